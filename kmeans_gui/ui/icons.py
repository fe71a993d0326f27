"""Line icons, in a tone that suits both themes."""

import functools

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from kmeans_gui.plot.colors import Theme

GREY = "#778396"
_PATHS = {
    "play": "M7 5l12 7-12 7z",
    "pause": "M8 5v14M16 5v14",
    "next": "M9 5l7 7-7 7",
    "back": "M15 5l-7 7 7 7",
    "down": "M5 9l7 7 7-7",
    "undo": "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
    "redo": "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4",
    "plus": "M12 6v12M6 12h12",
    "minus": "M6 12h12",
    "more": "M4 6h16M4 12h16M4 18h16",
    "close": "M6 6l12 12M18 6L6 18",
}


def _pixmap(name: str, color: str, opacity: float) -> QPixmap:
    svg = (
        f'<svg viewBox="0 0 24 24"><path d="{_PATHS[name]}" stroke="{color}" opacity="{opacity}" '
        f'fill="{color if name == "play" else "none"}" stroke-width="2" '
        'stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(svg.encode()).render(painter)
    return pixmap


@functools.cache
def icon(name: str) -> QIcon:
    """When selected it is white, for a button in the accent color."""
    made = QIcon(_pixmap(name, GREY, 1))
    made.addPixmap(_pixmap(name, GREY, 0.35), QIcon.Mode.Disabled)
    made.addPixmap(_pixmap(name, "white", 1), QIcon.Mode.Selected)
    return made


def disc(number: int, color: QColor) -> QIcon:
    from kmeans_gui.plot.painting import paint_disc

    pixmap = QPixmap(66, 66)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_disc(painter, QPointF(33, 33), 32, str(number), color)
    return QIcon(pixmap)


@functools.cache
def swatch(color: int, theme: Theme) -> QIcon:
    from kmeans_gui.plot.painting import paint_swatch

    pixmap = QPixmap(32, 32)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_swatch(painter, QPointF(16, 16), 18, color, theme)
    return QIcon(pixmap)
