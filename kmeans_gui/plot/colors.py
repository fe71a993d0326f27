"""The colors and shapes of clusters, and the light and dark surroundings."""

import functools
from dataclasses import dataclass

from PySide6.QtGui import QColor, QPalette

# From the palettes of Okabe and Ito and of Paul Tol, which color-blind people can tell apart.
_LIGHT = "#0072b2 #e69f00 #009e73 #cc79a7 #d55e00 #56b4e9 #4b3aa8 #999933 #882255 #5f6b7a"
_DARK = "#3d9be0 #f0ad1e #1fbf92 #e08cbb #f2662e #9ad8fb #9a8cf5 #c4c450 #d1558f #b4bfcc"
SHAPES = ("o", "t1", "s", "d", "t", "p", "star")


@dataclass(frozen=True)
class Theme:
    dark: bool
    paper: str
    panel: str
    line: str  # between the parts of a page
    border: str  # around a control
    ink: str
    muted: str
    accent: str
    grey: str  # rows in no cluster
    caution: str

    def cluster(self, color: int) -> QColor:
        """Color -1 is for rows in no cluster."""
        return QColor(self.grey if color < 0 else _cluster_color(color, self.dark))


LIGHT = Theme(
    dark=False,
    paper="#ffffff",
    panel="#f6f7f9",
    line="#e5e8ec",
    border="#d3d8df",
    ink="#1c2330",
    muted="#646e7e",
    accent="#1764c8",
    grey="#8d96a3",
    caution="#fdf6e0",
)
DARK = Theme(
    dark=True,
    paper="#16191f",
    panel="#1d2128",
    line="#2c323c",
    border="#3d4450",
    ink="#e6e9ef",
    muted="#9ba5b4",
    accent="#3b86e0",
    grey="#7d8796",
    caution="#3b331c",
)


def theme_of(palette: QPalette) -> Theme:
    return DARK if palette.window().color().lightness() < 128 else LIGHT


def shape(color: int) -> str:
    return SHAPES[max(color, 0) % len(SHAPES)]


def mix(base: QColor | str, other: QColor | str, share: float) -> QColor:
    a, b = QColor(base), QColor(other)
    return QColor(
        round(a.red() + share * (b.red() - a.red())),
        round(a.green() + share * (b.green() - a.green())),
        round(a.blue() + share * (b.blue() - a.blue())),
    )


def ink_on(fill: QColor) -> str:
    is_bright = 0.3 * fill.red() + 0.6 * fill.green() + 0.1 * fill.blue() > 152
    return "#10141c" if is_bright else "white"


def heat(theme: Theme, contrast: float) -> QColor:
    """Orange above the mean and blue below, in full at two standard deviations."""
    return mix(
        theme.paper, "#e8772e" if contrast > 0 else "#3d8fdd", 0.7 * min(abs(contrast) / 2, 1)
    )


@functools.cache
def _cluster_color(color: int, dark: bool) -> str:
    chosen = (_DARK if dark else _LIGHT).split()
    if color < len(chosen):
        return chosen[color]
    lightness = (0.36, 0.48, 0.58)[color % 3] + (0.12 if dark else 0)
    return QColor.fromHslF(color * 0.381966 % 1, 0.62, lightness).name()
