"""What the window shows before any data is open. It imports little, so that it is up at once."""

import csv
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from kmeans_gui.files.samples import SAMPLES, Sample
from kmeans_gui.plot.colors import theme_of
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import preferences
from kmeans_gui.ui.widgets import STRETCH, button, column, empty, frame, grid, label, row, tip


class SampleCard(QPushButton):
    def __init__(self, sample: Sample, color: int) -> None:
        super().__init__(autoDefault=True)
        self.setAccessibleName(say(sample.title))
        self.setProperty("role", "card")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedSize(250, 150)
        texts = label(say(sample.title), "strong", False), label(say(sample.lesson), "muted", False)
        self.setLayout(column(STRETCH, *texts, margin=11, gap=0))
        self._color = color
        rows = list(csv.reader(sample.path.read_text(encoding="utf-8").splitlines()[1:]))
        numeric = [[float(cell) for cell in cells if cell[-1:].isdigit()] for cells in rows]
        self._x, self._y = ([cells[axis] for cells in numeric if cells] for axis in sample.axes)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        area = QRectF(40, 14, self.width() - 80, 72)
        color = QColor(theme_of(self.window().palette()).cluster(self._color))
        color.setAlpha(170)
        left, bottom = min(self._x), min(self._y)
        across, up = area.width() / (max(self._x) - left), area.height() / (max(self._y) - bottom)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(color, 3.4, c=Qt.PenCapStyle.RoundCap))
            for x, y in zip(self._x, self._y, strict=True):
                painter.drawPoint(
                    area.bottomLeft() + QPointF((x - left) * across, (bottom - y) * up)
                )


class Welcome(QWidget):
    asked = Signal(str)  # an action, by name
    sample_chosen = Signal(object)
    file_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        cards = [SampleCard(sample, color) for color, sample in enumerate(SAMPLES)]
        for card, sample in zip(cards, SAMPLES, strict=True):
            card.clicked.connect(self._sender(self.sample_chosen.emit, sample))
        self._recent = row(gap=14)
        ways = row(
            button((tr("Open a file…"), partial(self.asked.emit, "open")), "main"),
            button((tr("Paste cells"), partial(self.asked.emit, "paste")), "framed"),
            button((tr("Draw data…"), partial(self.asked.emit, "draw")), "framed"),
            label(tr("or drop a CSV, Excel or other data file here"), "muted", False),
            STRETCH,
            gap=8,
        )
        page = column(
            column(
                label(tr("K-means"), "title"),
                label(tr("Find the groups in your data, and watch how they are found."), "muted"),
                gap=0,
            ),
            ways,
            column(label(tr("Samples"), "heading"), grid(cards[:3], cards[3:], gap=(12, 12))),
            self._recent,
            gap=18,
        )
        middle = frame(page)
        middle.setFixedWidth(3 * 250 + 2 * 12)
        self.setLayout(column(STRETCH, row(STRETCH, middle, STRETCH), STRETCH))

    @staticmethod
    def _sender(emit: Callable[[object], None], value: object) -> Callable[[], None]:
        return lambda: emit(value)

    def showEvent(self, _: QShowEvent) -> None:
        empty(self._recent)
        if paths := preferences.recent_files()[:4]:
            self._recent.addWidget(label(tr("Recent"), "heading", False))
        for path in paths:
            name = self.fontMetrics().elidedText(path.name, Qt.TextElideMode.ElideMiddle, 155)
            link = button((name, self._sender(self.file_chosen.emit, path)), "link")
            link.setToolTip(tip(str(path)))
            self._recent.addWidget(link)
        self._recent.addStretch()
