"""The cards, whose names can be typed over."""

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFocusEvent, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QToolTip, QWidget

from kmeans_gui.plot.charts.cards import Cards
from kmeans_gui.plot.colors import theme_of
from kmeans_gui.text.formats import capitalized
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.profiles.finding_view import FindingView


class NameEdit(QLineEdit):
    """Lies over the name that the card paints, and is seen only while it is in use."""

    renamed = Signal(int, str)

    def __init__(self, cluster: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._cluster = cluster
        self.setAccessibleName(tr("Name of cluster {n}", n=cluster + 1))
        self.setProperty("role", "name")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.editingFinished.connect(self._rename)
        self.returnPressed.connect(self.clearFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self._select)  # after the click that brought the focus

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            super().paintEvent(event)
        elif self.underMouse():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QColor(theme_of(self.window().palette()).border))
                painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)

    def _select(self) -> None:
        if not self.isModified():
            self.selectAll()

    def _rename(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.renamed.emit(self._cluster, self.text())


class CardView(FindingView):
    renamed = Signal(int, str)

    def __init__(self) -> None:
        super().__init__()
        self.names: list[NameEdit] = []

    def arrange(self) -> None:
        super().arrange()
        if not isinstance(cards := self.chart, Cards):
            return
        if len(self.names) != len(cards.clusters):
            w.empty(self)
            self.names = [NameEdit(cluster, self) for cluster in cards.clusters]
            for name in self.names:
                name.renamed.connect(self.renamed)
                name.show()
            w.join_tab_order(self)
        for cluster, (name, box) in enumerate(zip(self.names, cards.boxes(self.area), strict=True)):
            name.setGeometry(cards.name_box(box).adjusted(-5, 0, 0, 0).toRect())
            if not name.isModified() and name.text() != cards.result.name(cluster):
                name.setText(cards.result.name(cluster))

    def event(self, event: QEvent) -> bool:
        """A card's tooltip has its traits, with their figures."""
        cards = vars(self).get("chart")
        if not (isinstance(event, QHelpEvent) and isinstance(cards, Cards)):
            return super().event(event)
        for cluster, box in enumerate(cards.boxes(self.area)):
            if box.contains(event.pos()):
                traits = cards.findings.traits[cluster]
                text = "\n".join(capitalized(say(each.with_figures())) for each in traits)
                QToolTip.showText(event.globalPos(), w.tip(text), self, box.toRect())
        return True
