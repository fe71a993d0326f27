"""What the window shows before any data is open. It imports little, so that it is up at once."""

import functools
import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from kmeans_gui.files.samples import SAMPLES, Sample
from kmeans_gui.plot.colors import theme_of
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import preferences
from kmeans_gui.ui.widgets import (
    STRETCH,
    ScrollArea,
    button,
    column,
    empty,
    frame,
    grid,
    join_tab_order,
    label,
    row,
    tip,
)

CARD = QSize(290, 88)
ACROSS = 3  # cards
THUMBNAIL = QRectF(12, 12, 96, 64)
GAP = 10


class SampleCard(QPushButton):
    def __init__(self, sample: Sample, color: int) -> None:
        super().__init__(autoDefault=True)
        self.setAccessibleName(say(sample.title))
        self.setProperty("role", "card")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedSize(CARD)
        texts = label(say(sample.title), "strong", False), label(say(sample.lesson), "muted")
        layout = column(STRETCH, *texts, STRETCH, gap=1)
        layout.setContentsMargins(round(THUMBNAIL.right()) + 14, 4, 8, 4)
        self.setLayout(layout)
        self._sample, self._color = sample, color

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            if self._sample.thumbnail:
                painter.drawPixmap(THUMBNAIL.toRect(), QPixmap(self._sample.thumbnail))
                return
            places = _places(self._sample)
            color = QColor(theme_of(self.window().palette()).cluster(self._color))
            color.setAlpha(170 if len(places) > 50 else 255)
            painter.setPen(QPen(color, 2.6 if len(places) > 50 else 6, c=Qt.PenCapStyle.RoundCap))
            for x, y in places:
                painter.drawPoint(
                    THUMBNAIL.bottomLeft() + QPointF(x * THUMBNAIL.width(), -y * THUMBNAIL.height())
                )


@functools.cache
def _places(sample: Sample) -> list[tuple[float, float]]:
    """Of its rows, from 0 to 1 each way. The real reader would take too long to load."""
    text = sample.path.read_text(encoding="utf-8").replace("),", "\n")
    rows = [re.findall(r"(?<![\w.])-?[\d.]+", line) for line in text.splitlines()]
    width = max(map(len, rows))
    shares = []
    for axis in sample.axes or (0, 1):
        values = [float(cells[axis]) for cells in rows if len(cells) == width]
        low, high = min(values), max(values)
        shares.append([(value - low) / (high - low) for value in values])
    return list(zip(*shares, strict=True))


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
        self._recent_files = frame(self._recent)
        ways = row(
            button((tr("Open a file…"), partial(self.asked.emit, "open")), "main"),
            button((tr("Paste cells"), partial(self.asked.emit, "paste")), "framed"),
            button((tr("Type an exercise…"), partial(self.asked.emit, "exercise")), "framed"),
            button((tr("Draw points"), partial(self.asked.emit, "draw")), "framed"),
            label(tr("or drop a data file or a picture here"), "muted", False),
            STRETCH,
            gap=8,
        )
        page = column(
            column(
                label(tr("K-means"), "title"),
                label(tr("Find the groups in your data, and watch how they are found."), "muted"),
                gap=2,
            ),
            ways,
            column(
                label(tr("Samples"), "heading"),
                grid(
                    *(cards[at : at + ACROSS] for at in range(0, len(cards), ACROSS)),
                    gap=(GAP, GAP),
                ),
            ),
            row(self._recent_files, STRETCH),
            gap=18,
        )
        middle = frame(page)
        middle.setFixedWidth(ACROSS * (CARD.width() + GAP) - GAP)
        self.setMinimumWidth(middle.width())
        self.setLayout(column(ScrollArea(column(STRETCH, row(STRETCH, middle, STRETCH), STRETCH))))

    @staticmethod
    def _sender(emit: Callable[[object], None], value: object) -> Callable[[], None]:
        return lambda: emit(value)

    def showEvent(self, _: QShowEvent) -> None:
        empty(self._recent_files)
        if paths := preferences.recent_files()[:4]:
            self._recent.addWidget(label(tr("Recent"), "heading", False))
        for path in paths:
            name = self.fontMetrics().elidedText(path.name, Qt.TextElideMode.ElideMiddle, 155)
            link = button((name, self._sender(self.file_chosen.emit, path)), "link")
            link.setToolTip(tip(str(path)))
            self._recent.addWidget(link)
        join_tab_order(self._recent_files)
