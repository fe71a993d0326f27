"""The font of the window and its charts. It is bundled, so that layouts are the same everywhere."""

import functools
from itertools import pairwise

from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication, QTextLayout, QTextOption

from kmeans_gui.bundled import RESOURCES

FAMILY = "Inter"
SIZE, SMALL, HEADING = 13, 12, 17  # pixels


@functools.cache
def use_bundled_font() -> None:
    """What it lacks, such as Chinese, comes from the system's fonts."""
    for path in sorted((RESOURCES / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(path))
    font = QFont(FAMILY)
    font.setPixelSize(SIZE)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setFeature(QFont.Tag("calt"), 0)  # or a name with -> in it would show an arrow
    QGuiApplication.setFont(font)


def font(pixels: float = SIZE, is_strong: bool = False) -> QFont:
    made = sized(QGuiApplication.font(), pixels)
    return strong(made) if is_strong else made


def wrapped(text: str, font: QFont, width: float, most: int | None = None) -> list[str]:
    """The lines that it takes. The last of at `most` so many keeps all that is left."""
    layout = QTextLayout(text, font)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    starts = []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        starts.append(2 * line.textStart())  # Qt counts in UTF-16
    layout.endLayout()
    units = text.encode("utf-16-le", "replace")
    spans = pairwise([*starts[:most], len(units)])
    return [units[start:end].decode("utf-16-le", "replace").strip() for start, end in spans]


def sized(font: QFont, pixels: float) -> QFont:
    made = QFont(font)
    made.setPixelSize(round(pixels))
    return made


def strong(font: QFont) -> QFont:
    made = QFont(font)
    made.setWeight(QFont.Weight.DemiBold)
    return made
