"""Small building blocks. Text set through them is never taken for markup."""

import contextlib
import html
import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QScrollArea,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

Box = TypeVar("Box", bound=QBoxLayout)
Widget = TypeVar("Widget", bound=QWidget)
STRETCH = None
Link = tuple[str, Callable[[], object]]
Note = tuple[str, str, Sequence[Link]]  # the text, its role, and its remedies


class _Button(QToolButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class _SpinBox(QSpinBox):
    def event(self, event: QEvent) -> bool:
        """Leaves Undo and the like to the window. A text field would take them for itself."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            if command and event.key() not in map(ord, "ACVX"):
                return False
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past a setting must not change it


class _ComboBox(QComboBox):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A shortcut whose action is disabled arrives here, and Ctrl+End would act as End."""
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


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


def button(source: QAction | Link, role: str = "", icon_only: bool = False) -> QToolButton:
    made = _Button()
    made.setProperty("role", role)
    if isinstance(source, QAction):
        made.setDefaultAction(source)
    else:
        made.setText(menu_text(source[0]))
        made.clicked.connect(lambda: source[1]())
    made.setAccessibleName(made.text())
    if role == "link":
        made.setCursor(Qt.CursorShape.PointingHandCursor)
    elif not icon_only:
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return made


def combo(name: str, items: Iterable[tuple[str, Any]] = ()) -> QComboBox:
    made = named(_ComboBox(minimumContentsLength=8, maxVisibleItems=20), name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumWidth(80)  # so its letters are only what it would like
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


def spin(name: str, low: int, high: int) -> QSpinBox:
    made = named(_SpinBox(minimum=low, maximum=high), name)
    made.setKeyboardTracking(False)
    return made


class DecimalEdit(QLineEdit):
    """A number of any size. A spin box would round one such as 1e-9 away."""

    entered = Signal(float)  # 0 for an empty field

    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__(placeholderText=placeholder)
        self.setAccessibleName(name)
        self._value = 0.0
        self.editingFinished.connect(self.interpretText)

    def set_value(self, value: float) -> None:
        self._value = value
        self.setText(f"{value:.15g}" if value else "")

    def interpretText(self) -> None:
        """Anything but a number from zero up goes back to what the field held."""
        with contextlib.suppress(ValueError):
            value = float(self.text().replace(",", ".") or 0)
            if self.isModified() and 0 <= value < math.inf:
                self.set_value(value)
                self.entered.emit(value)
        self.set_value(self._value)


def set_quietly(box: Any, value: float) -> None:
    if box.value() != value:
        with QSignalBlocker(box):
            box.setValue(value)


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


def form(*fields: QWidget) -> QFormLayout:
    """Each field beside its accessible name."""
    made = QFormLayout(verticalSpacing=5)
    made.setContentsMargins(0, 0, 0, 0)
    made.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for field in fields:
        made.addRow(field.accessibleName(), field)
    return made


def empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if old := item.widget():
            old.hide()
            old.deleteLater()


def frame(layout: QLayout, role: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def scrolled(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(frame(layout))
    return area


class Notes(QWidget):
    """Sentences in place, each with the one-click remedies that it has."""

    def __init__(self) -> None:
        super().__init__()
        self._box = column()
        self._shown: object = None
        self.setLayout(self._box)

    def height_at(self, width: int) -> int:
        boxes = (self._box.itemAt(at) for at in range(self._box.count()))
        parts = [part for box in boxes if box and (part := box.widget())]
        return sum(part.heightForWidth(width) + self._box.spacing() for part in parts)

    def show_notes(self, notes: Sequence[Note]) -> None:
        """A role is "muted", "news" or "caution"."""
        key = [(text, role, [name for name, _ in links]) for text, role, links in notes]
        if key == self._shown:
            return
        self._shown = key
        empty(self._box)
        for text, role, links in notes:
            boxed = role != "muted"
            parts = label(text, "" if boxed else role), *(button(link, "link") for link in links)
            self._box.addWidget(frame(column(*parts, margin=7 if boxed else 0, gap=1), role))
        self.setVisible(bool(notes))
