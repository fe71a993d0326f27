"""Pages under a row of tabs."""

from PySide6.QtWidgets import QFrame, QStackedWidget, QTabBar, QWidget

from kmeans_gui.ui import widgets as w


class Tabs(QFrame):
    """A `QTabWidget` would repaint all of its page whenever any label on it changed."""

    def __init__(self, name: str, role: str = "") -> None:
        """With the role "top" the tabs are left for the top bar, and "pills" are a lesser kind."""
        super().__init__()
        self.bar = w.named(QTabBar(), name)
        self.bar.setProperty("role", role)
        self._pages = QStackedWidget()
        self.bar.setExpanding(False)
        self.bar.setUsesScrollButtons(False)
        self.bar.currentChanged.connect(self._pages.setCurrentIndex)
        above = [] if role == "top" else [w.row(self.bar, w.STRETCH)]
        self.setLayout(w.column(*above, self._pages, gap=12 if role == "pills" else 0))

    def add(self, page: QWidget, title: str, shown: bool = True) -> None:
        """A tab that is not `shown` appears when it is first turned to."""
        self._pages.addWidget(page)
        self.bar.setTabVisible(self.bar.addTab(title), shown)

    @property
    def current(self) -> QWidget | None:
        return self._pages.currentWidget()

    def put_away(self, page: QWidget) -> None:
        self.bar.setTabVisible(self._pages.indexOf(page), False)

    def turn_to(self, page: QWidget) -> None:
        if not self.bar.isTabVisible(index := self._pages.indexOf(page)):
            self.bar.setTabVisible(index, True)
            self.bar.resize(self.width(), self.bar.height())  # or it would scroll to make room
        self.bar.setCurrentIndex(index)

    def hasHeightForWidth(self) -> bool:
        """Or a wrapped label on any page would make that page's whole height a minimum."""
        return False
