"""Line icons, in a tone that suits both themes."""

import functools

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from kmeans_gui.plot.colors import Theme

_PATHS = {
    "open": "M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",
    "samples": "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z",
    "save": "M5 4h11l3 3v13H5zM8 4v5h7V4M8 20v-6h8v6",
    "play": "M8 5l11 7-11 7z",
    "pause": "M8 5v14M16 5v14",
    "stop": "M6 6h12v12H6z",
    "next": "M9 5l7 7-7 7",
    "back": "M15 5l-7 7 7 7",
    "first": "M17 5l-7 7 7 7M6 5v14",
    "last": "M7 5l7 7-7 7M18 5v14",
    "improve": "M11 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4",
    "export": "M12 4v11M7 10l5 5 5-5M5 20h14",
    "report": "M6 3h9l4 4v14H6zM9 12h7M9 16h7",
    "undo": "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
    "redo": "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4",
    "present": "M3 5h18v11H3zM12 16v4M8 20h8",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    "picture": "M4 5h16v14H4zM4 16l5-5 4 4 3-2 4 3M15.5 9h.1",
    "pane": "M4 5h16v14H4zM14 5v14",
    "pairs": "M4 4h6v6H4zM4 14h6v6H4zM14 14h6v6h-6z",
    "close": "M6 6l12 12M18 6L6 18",
    "down": "M5 9l7 7 7-7",
}


def _pixmap(name: str, color: str, opacity: float) -> QPixmap:
    svg = (
        f'<svg viewBox="0 0 24 24"><path d="{_PATHS[name]}" stroke="{color}" opacity="{opacity}" '
        f'fill="{color if name in ("play", "stop") else "none"}" stroke-width="2" '
        'stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(svg.encode()).render(painter)
    return pixmap


@functools.cache
def icon(name: str, color: str = "#778396") -> QIcon:
    made = QIcon(_pixmap(name, color, 1))
    made.addPixmap(_pixmap(name, "#778396", 0.35), QIcon.Mode.Disabled)
    return made


@functools.cache
def swatch(color: int, theme: Theme) -> QIcon:
    from kmeans_gui.plot.painting import paint_swatch

    pixmap = QPixmap(32, 32)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_swatch(painter, QPointF(16, 16), 22, color, theme)
    return QIcon(pixmap)
