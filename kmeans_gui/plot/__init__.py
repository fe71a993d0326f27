"""Projections and charts, without any interaction, for the window and the report alike."""

import PySide6.QtWidgets  # noqa: F401  (first, or pyqtgraph would look for PyQt)
