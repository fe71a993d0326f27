"""The source and the steps that made the table, in a row that runs on over several lines."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from kmeans_gui.plot.colors import theme_of
from kmeans_gui.plot.fonts import SMALL, font
from kmeans_gui.table.steps.filter import LeaveOut
from kmeans_gui.table.steps.transpose import Transpose
from kmeans_gui.table.table import Table
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.commands.steps import StepCommands

HEIGHT, WIDEST, PADDING, GAP, LINE_GAP = 50, 300, 12, 22, 8
ADDING = "calculate condition group transpose append"


class Chip(QPushButton):
    def __init__(self, title: str, summary: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.title, self.summary = title, summary
        self._lines = (title, font(is_strong=True)), (summary, font(SMALL))
        self.setProperty("role", "card")
        self.setAccessibleName(title)
        self.setAccessibleDescription(summary)
        self.setToolTip(w.tip(f"{title}\n{summary}"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(True)  # so that Enter presses it

    def sizeHint(self) -> QSize:
        width = max(QFontMetrics(own).horizontalAdvance(text) for text, own in self._lines)
        return QSize(min(width + 2 * PADDING + 2, WIDEST), HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = theme_of(self.window().palette())
        with QPainter(self) as painter:
            for (text, own), ink, baseline in zip(
                self._lines, (theme.ink, theme.muted), (22, 39), strict=True
            ):
                painter.setFont(own)
                painter.setPen(QColor(ink))
                shown = painter.fontMetrics().elidedText(text, w.ELIDED, self.width() - 2 * PADDING)
                painter.drawText(PADDING, baseline, shown)


class StepRow(QWidget):
    def __init__(self, actions: Actions, commands: StepCommands) -> None:
        super().__init__()
        self._actions, self._commands = actions, commands
        self.chips: list[Chip] = []
        self.add = w.menu_button(tr("+ Add a step"), actions.list_in(QMenu(self), ADDING), "framed")
        self.add.setParent(self)

    def show_table(self, table: Table) -> None:
        for chip in self.chips:
            chip.hide()
            chip.deleteLater()
        first, *later = table.stages
        size = tr(
            "{n:,} {n:row/rows}, {m:,} {m:column/columns}", n=len(first), m=len(first.columns)
        )
        size = say(first.steps[-1].title()) + " · " + size if first.steps else size
        self.chips = [Chip(first.source.name, size, self)]
        self.chips[0].clicked.connect(partial(self._show_menu, self.chips[0], None))
        for stage in later:
            step = stage.steps[-1]
            self.chips.append(chip := Chip(say(step.title()), say(step.summary(stage)), self))
            chip.clicked.connect(partial(self._show_menu, chip, stage))
        for chip in self.chips:
            chip.stackUnder(self.add)
            chip.show()
        w.join_tab_order(self)
        self._arrange()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(theme_of(self.window().palette()).muted))
            for chip in self.chips:
                after = chip.geometry().adjusted(chip.width(), 0, GAP, 0)
                painter.drawText(after, Qt.AlignmentFlag.AlignCenter, "›")

    def _arrange(self) -> None:
        x = y = 0
        for part in (*self.chips, self.add):
            size = part.sizeHint()
            if x and x + size.width() > self.width():
                x, y = 0, y + HEIGHT + LINE_GAP
            part.setGeometry(x, y + (HEIGHT - size.height()) // 2, size.width(), size.height())
            x += size.width() + GAP
        self.setFixedHeight(y + HEIGHT)
        self.update()

    def _show_menu(self, chip: Chip, stage: Table | None) -> None:
        """For the step that made this `stage`, or else for the source."""
        menu = w.popup_menu(self)
        if stage is None:
            self._actions.list_in(menu, "options append")
        else:
            place = len(stage.steps) - 1
            if not isinstance(stage.steps[-1], LeaveOut | Transpose):
                menu.addAction(tr("Edit…"), partial(self._commands.edit, place))
            menu.addAction(tr("Remove this step"), partial(self._commands.remove, place))
        chip.destroyed.connect(menu.close)
        menu.popup(chip.mapToGlobal(chip.rect().bottomLeft()))
