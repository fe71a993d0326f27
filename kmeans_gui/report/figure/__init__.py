"""The plot and the small charts, without any interaction."""

import PySide6.QtWidgets  # noqa: F401  (first, or pyqtgraph would look for PyQt)
