"""Small building blocks. Text set through them is never taken for markup."""

import html
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAction,
    QCursor,
    QIcon,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QScrollArea,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QStyleOptionToolButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

Box = TypeVar("Box", bound=QBoxLayout)
Widget = TypeVar("Widget", bound=QWidget)
STRETCH = None
ELIDED = Qt.TextElideMode.ElideRight
FIELD_HEIGHT = 30
COMBO_CHROME = 32  # pixels of a combo box that its frame, padding and arrow take
Link = tuple[str, Callable[[], object]]
Notice = tuple[str, str, Sequence[Link]]  # the text, its role, and its remedies


class Button(QToolButton):
    def __init__(self, role: str = "") -> None:
        super().__init__()
        self.setIconSize(QSize(16, 16))
        self.setProperty("role", role)

    def hold_menu(self, menu: QMenu, is_split: bool = False) -> None:
        """A split button opens it only from its arrow."""
        modes = QToolButton.ToolButtonPopupMode
        self.setMenu(menu)
        self.setPopupMode(modes.MenuButtonPopup if is_split else modes.InstantPopup)
        self.setProperty("menu", "split" if is_split else "whole")
        menu.installEventFilter(self)

    def eventFilter(self, menu: QObject, event: QEvent) -> bool:
        """Keeps its menu within the window, and forgets a pointer that left by way of the menu."""
        if event.type() == QEvent.Type.Hide:
            is_under = self.rect().contains(self.mapFromGlobal(QCursor.pos()))
            self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, is_under)
            self.update()
        if event.type() == QEvent.Type.Show and isinstance(menu, QMenu):
            right = self.mapToGlobal(self.rect().topRight()).x()
            if menu.geometry().right() > self.window().geometry().right():
                menu.move(right - menu.width() + 1, menu.y())
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        opens_at_once = self.popupMode() == QToolButton.ToolButtonPopupMode.InstantPopup
        if self.property("menu") and (
            event.key() == Qt.Key.Key_Down or (is_enter and opens_at_once)
        ):
            self.showMenu()
        elif is_enter:
            self.click()
        else:
            super().keyPressEvent(event)


class _MainButton(Button):
    def paintEvent(self, _: QPaintEvent) -> None:
        """With its icon and text in the middle. Qt would put them at the left."""
        option = QStyleOptionToolButton()
        self.initStyleOption(option)
        option.text, option.icon = "", QIcon()
        room = 0 if self.icon().isNull() else self.iconSize().width() + 6
        left = (self.width() - room - self.fontMetrics().horizontalAdvance(self.text())) // 2
        with QPainter(self) as painter:
            self.style().drawComplexControl(
                QStyle.ComplexControl.CC_ToolButton, option, painter, self
            )
            box = QRect(left, 0, self.iconSize().width(), self.height())
            self.icon().paint(painter, box, mode=QIcon.Mode.Selected)
            painter.setPen(Qt.GlobalColor.white)
            box = self.rect().adjusted(left + room, 0, 0, 0)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, self.text())


class _ComboBox(QComboBox):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A shortcut whose action is disabled arrives here, and Ctrl+End would act as End."""
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        """A long value ends in dots. Qt would cut it in mid-letter."""
        super().initStyleOption(option)
        room = self.width() - COMBO_CHROME
        option.currentText = self.fontMetrics().elidedText(option.currentText, ELIDED, room)


class ElidedLabel(QLabel):
    """Muted and at the right. It is cut short where it lacks the room."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", "muted")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, _: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), ELIDED, self.width())
        place = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.drawText(self.rect(), place, text)


def tip(text: str) -> str:
    """A tooltip that shows `text` as it is."""
    return f"<qt>{html.escape(text)}</qt>".replace("\n", "<br>") if text else ""


def menu_text(text: str) -> str:
    return text.replace("&", "&&")


def room_on_screen(window: QWidget) -> QSize:
    return window.screen().availableSize() - QSize(0, 40)  # less a title bar


def named(widget: Widget, name: str) -> Widget:
    """Gives a control the name that screen readers say."""
    widget.setAccessibleName(name)
    return widget


def label(text: str = "", role: str = "", wrap: bool = True) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    if wrap:
        made.setMinimumWidth(40)  # or one long name would widen its panel
    return made


def set_role(widget: QWidget, role: str) -> None:
    """For a widget that is on screen already. Roles are styled in `window.qss`."""
    if (widget.property("role") or "") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say it, wherever the focus is."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def button(source: QAction | Link, role: str = "", icon_only: bool = False) -> Button:
    made = (_MainButton if role == "main" else Button)(role)
    if isinstance(source, QAction):
        made.setDefaultAction(source)
    else:
        made.setText(menu_text(source[0]))
        made.clicked.connect(lambda: source[1]())
    if role == "link":
        made.setCursor(Qt.CursorShape.PointingHandCursor)
    elif role and not icon_only:
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return made


def offer(action: QAction, role: str) -> Button:
    """A button that is there only while its action can be used."""
    made = button(action, role)
    made.hide()
    action.enabledChanged.connect(made.setVisible)
    return made


def menu_button(
    text: str, menu: QMenu, role: str = "", usual: Callable[[], object] | None = None
) -> Button:
    """With a `usual` thing to do, a click does that, and the arrow opens the menu."""
    made = Button(role)
    made.setText(text)
    made.hold_menu(menu, is_split=usual is not None)
    if usual:
        made.clicked.connect(lambda: usual())
    return made


def popup_menu(parent: QWidget) -> QMenu:
    """For one use."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def combo(name: str, items: Iterable[tuple[str, Any]] = ()) -> QComboBox:
    made = named(_ComboBox(minimumContentsLength=8, maxVisibleItems=20), name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumWidth(80)  # so its letters are only what it would like
    made.setItemDelegate(QStyledItemDelegate(made))  # which follows the style sheet
    # On Linux, Qt gives a combo box's value as its name. Screen readers then look for its label.
    unseen = QLabel(menu_text(name), made)
    unseen.hide()
    unseen.setBuddy(made)
    set_items(made, items)
    return made


def set_items(box: QComboBox, items: Iterable[tuple[str, Any]], chosen: Any = None) -> None:
    """Fills `box` with (text, value) pairs unless it has them already, and chooses one."""
    items = list(items)
    if items != [(box.itemText(i), box.itemData(i)) for i in range(box.count())]:
        box.clear()
        for text, value in items:
            box.addItem(text, value)
    box.setCurrentIndex(max(box.findData(chosen), 0))


def _fill(box: Box, items: Sequence[QWidget | QLayout | None], margin: int, gap: int) -> Box:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(gap)
    for item in items:
        if item is STRETCH:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


def column(*items: QWidget | QLayout | None, margin: int = 0, gap: int = 6) -> QVBoxLayout:
    return _fill(QVBoxLayout(), items, margin, gap)


def row(*items: QWidget | QLayout | None, margin: int = 0, gap: int = 6) -> QHBoxLayout:
    return _fill(QHBoxLayout(), items, margin, gap)


def grid(*lines: Sequence[QWidget], gap: tuple[int, int]) -> QGridLayout:
    made = QGridLayout()
    made.setHorizontalSpacing(gap[0])
    made.setVerticalSpacing(gap[1])
    for line, cells in enumerate(lines):
        for place, cell in enumerate(cells):
            made.addWidget(cell, line, place)
    return made


def form(*fields: QWidget, label_width: int = 0) -> QFormLayout:
    """Each field beside its accessible name."""
    made = QFormLayout(verticalSpacing=8, horizontalSpacing=8)
    made.setContentsMargins(0, 0, 0, 0)
    made.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for field in fields:
        title = QLabel(field.accessibleName())
        title.setMinimumSize(label_width, FIELD_HEIGHT)
        title.setBuddy(field)
        for unseen in field.findChildren(QLabel):
            unseen.deleteLater()
        made.addRow(title, field)
    return made


def parts_of(widget: QWidget) -> list[QWidget]:
    """Never ask a layout for its items. PySide keeps their wrappers after Qt has freed them, and
    then gives one for a new widget at the same address, or aborts."""
    return widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)


def empty(widget: QWidget) -> None:
    for old in parts_of(widget):
        old.hide()
        old.deleteLater()


def join_tab_order(container: QWidget) -> None:
    """Tab reaches new controls where their container is. Qt puts them after all the others."""
    policy, last = container.focusPolicy(), container
    container.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # or Qt would not order by it
    for control in container.findChildren(QWidget):
        if control.focusPolicy() & Qt.FocusPolicy.TabFocus and control.window() is last.window():
            QWidget.setTabOrder(last, control)
            last = control
    container.setFocusPolicy(policy)


def frame(layout: QLayout, role: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


class ScrollArea(QScrollArea):
    def __init__(self, layout: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.content = frame(layout)
        self.setWidget(self.content)
        for part in (self.content, self.viewport()):
            part.setAutoFillBackground(False)


class FittedArea(ScrollArea):
    """No taller than what it holds. It scrolls only if it lacks the room."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        wrapped = self.content.heightForWidth(self.width())
        return QSize(100, wrapped if wrapped >= 0 else self.content.sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(40, min(self.sizeHint().height(), 36))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().eventFilter(watched, event)


class Notes(QWidget):
    """Sentences in place, each with the one-click remedies that it has."""

    def __init__(self, is_wide: bool = False) -> None:
        """If it `is_wide`, the remedies stand beside their sentence instead of under it."""
        super().__init__()
        self._is_wide = is_wide
        self._box = column()
        self._shown: object = None
        self.setLayout(self._box)

    def show_notes(self, notes: Sequence[Notice]) -> None:
        """A role is "muted", "news" or "caution"."""
        key = [(text, role, [name for name, _ in links]) for text, role, links in notes]
        if key == self._shown:
            return
        self._shown = key
        empty(self)
        self._box.setSpacing(
            2 if all(role == "muted" for _, role, _ in notes) and self._is_wide else 6
        )
        for text, role, links in notes:
            boxed = role != "muted"
            look = "framed" if boxed and self._is_wide else "link"
            parts = label(text, "" if boxed else role), *(button(link, look) for link in links)
            margin = 9 if boxed else 0
            box = (
                row(*parts, margin=margin)
                if self._is_wide
                else column(*parts, margin=margin, gap=2)
            )
            self._box.addWidget(frame(box, role))
        join_tab_order(self)
        self.setVisible(bool(notes))
