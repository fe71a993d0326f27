"""The strip above the plot: what is on its axes, and what can be done with it."""

from PySide6.QtWidgets import QComboBox, QMenu, QWidget

from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions

PRINCIPAL = -1
HEIGHT = 52
ON_SELECTION = "start_at_rows leave_out delete_rows | deselect"


class PlotHeader(QWidget):
    def __init__(self, session: Session, actions: Actions, display: QMenu) -> None:
        super().__init__()
        self._session = session
        self._document = session.document
        self._shown: object = ()
        self.pickers = across, up = w.combo(tr("Horizontal axis")), w.combo(tr("Vertical axis"))
        for picker in self.pickers:
            picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            picker.setMinimumWidth(60)
            picker.setMaximumWidth(220)
            picker.activated.connect(lambda _, picker=picker: self._pick(picker))
        self._against = w.label(tr("against"), "muted", False)
        self.axes = w.frame(w.row(up, self._against, across, gap=8))
        self.selection = w.menu_button("", actions.list_in(QMenu(self), ON_SELECTION), "framed")
        self.place = w.button(actions["start_over"], "framed")
        self._start_over = actions["start_over"]
        self._start_over.changed.connect(self._refresh)
        self.display = w.menu_button(tr("Display"), display, "quiet")
        fit = w.offer(actions["fit"], "quiet")
        layout = w.row(self.axes, w.STRETCH, fit, self.selection, self.place, self.display)
        layout.setContentsMargins(16, 0, 12, 0)
        self.setLayout(layout)
        self.setFixedHeight(HEIGHT)
        self.setMinimumWidth(400)
        session.changed.connect(self._refresh)
        self._refresh()

    def _pick(self, picker: QComboBox) -> None:
        chosen = picker.currentData()
        mine = self.pickers.index(picker)
        view = self._session.preparer.view
        if chosen == PRINCIPAL or view is None:
            self._document.set_axes(None)
            return
        axes = list(view.axes or (0, 1))
        if axes[1 - mine] == chosen:
            axes.reverse()
        axes[mine] = chosen
        self._document.set_axes(tuple(view.features.encoder.positions[axis] for axis in axes))

    def _refresh(self) -> None:
        rows = self._session.highlight.selection
        self.selection.setVisible(rows is not None)
        self.place.setVisible(rows is None and self._start_over.isEnabled())
        if rows is not None:
            self.selection.setText(tr("{n:,} {n:row/rows} selected", n=len(rows)))
        view = self._session.preparer.view
        if view is self._shown:
            return
        self._shown = view
        names = view.features.encoder.names if view else ()
        for axis, picker in enumerate(self.pickers):
            items = [(name, place) for place, name in enumerate(names)]
            if len(names) > 2:
                items.insert(0, (tr("Component {n}", n=axis + 1), PRINCIPAL))
            w.set_items(picker, items, view.axes[axis] if view and view.axes else PRINCIPAL)
            picker.setVisible(len(names) > axis)
        self._against.setVisible(len(names) > 1)
