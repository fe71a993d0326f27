"""The font of the window and its charts. It is bundled, so that layouts are the same everywhere."""

import functools

from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication

from kmeans_gui.bundled import RESOURCES

FAMILY = "Inter"
SIZE, SMALL = 13, 12  # pixels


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


def sized(font: QFont, pixels: float) -> QFont:
    made = QFont(font)
    made.setPixelSize(round(pixels))
    return made


def strong(font: QFont) -> QFont:
    made = QFont(font)
    made.setWeight(QFont.Weight.DemiBold)
    return made
