"""The order in which Tab visits controls."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLayout, QSplitter, QWidget


def controls_in(widget: QWidget) -> Iterator[QWidget]:
    """The visible controls that Tab stops at, in the order of their layouts."""

    def walk(layout: QLayout) -> Iterator[QWidget]:
        items = [layout.itemAt(index) for index in range(layout.count())]
        present = list(filter(None, items))
        if isinstance(layout, QFormLayout):  # it lists its rows in the order they were added
            present.sort(key=lambda item: item.geometry().y())
        for item in present:
            if inner := item.layout():
                yield from walk(inner)
            elif child := item.widget():
                yield child

    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield widget
        return
    layout = widget.layout()
    children = walk(layout) if layout else (c for c in widget.children() if isinstance(c, QWidget))
    if isinstance(widget, QSplitter):
        children = filter(None, map(widget.widget, range(widget.count())))
    for child in children:
        if child.isVisible():
            yield from controls_in(child)
