"""Dresses the application in the light or the dark theme."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from kmeans_gui.bundled import RESOURCES
from kmeans_gui.plot.colors import DARK, LIGHT, mix
from kmeans_gui.ui import preferences

ColorRole = QPalette.ColorRole


def apply_theme() -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system = "dark" if application.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
    theme = DARK if (preferences.get("theme", "") or system) == "dark" else LIGHT
    button = mix(theme.panel, "white", 0.07 if theme.dark else 0.8)
    disabled = mix(theme.panel, theme.muted, 0.6)
    palette = QPalette(button, QColor(theme.panel))
    for roles, color in {
        (ColorRole.Base, ColorRole.ToolTipBase): theme.paper,
        (ColorRole.AlternateBase,): theme.panel,
        (
            ColorRole.Text,
            ColorRole.WindowText,
            ColorRole.ButtonText,
            ColorRole.ToolTipText,
        ): theme.ink,
        (ColorRole.PlaceholderText,): theme.grey,
        (ColorRole.Highlight, ColorRole.Link, ColorRole.Accent): theme.accent,
        (ColorRole.HighlightedText,): "white",
    }.items():
        for role in roles:
            palette.setColor(role, QColor(color))
    for role in (ColorRole.Text, ColorRole.WindowText, ColorRole.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, disabled)
    application.setPalette(palette)
    sheet = (RESOURCES / "window.qss").read_text(encoding="utf-8")
    blends = {
        "hover": mix(theme.panel, theme.muted, 0.12),
        "selected": mix(theme.paper, theme.accent, 0.18 if theme.dark else 0.11),
        "pressed": mix(theme.accent, "black", 0.14),
        "caution_line": mix(theme.caution, "#d9a400", 0.3),
        "disabled": disabled,
    }
    colors = vars(theme) | {name: color.name() for name, color in blends.items()}
    application.setStyleSheet(sheet % (colors | {"controls": (RESOURCES / "controls").as_posix()}))
