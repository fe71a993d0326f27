"""The strip above the plot: what is on its axes, and the next step."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QWidget

from kmeans_gui.plot.charts import matrix
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.widgets import button, combo, label, row, set_items

PRINCIPAL = -1


class PlotHeader(QWidget):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self._session, self._document = session, session.document
        self._shown: object = ()
        self.pickers = combo(tr("Horizontal axis")), combo(tr("Vertical axis"))
        self.hint = label(role="hint")
        for picker in self.pickers:
            picker.setMinimumContentsLength(13)
            picker.activated.connect(lambda _, picker=picker: self._pick(picker))
        x, y = (label(letter, "heading", False) for letter in "XY")
        self.hint.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._start_over = button(actions["start_over"], "framed")
        self._leave_out = button(actions["leave_out"], "framed")
        self._pairs = button(actions["pairs"], "toggle", icon_only=True)
        fit, fold = (button(actions[name], icon_only=True) for name in ("fit", "side_pane"))
        layout = row(
            x,
            self.pickers[0],
            y,
            self.pickers[1],
            self.hint,
            self._leave_out,
            self._start_over,
            self._pairs,
            fit,
            fold,
        )
        layout.setStretch(4, 1)
        layout.setContentsMargins(12, 2, 6, 0)
        self.setLayout(layout)
        self.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 6)
        session.changed.connect(self._refresh)
        self._refresh()

    def _pick(self, picker: QComboBox) -> None:
        chosen, mine = picker.currentData(), self.pickers.index(picker)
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
        self.hint.setText(self._next_step())
        has_selection = self._session.highlight.selection is not None
        self._leave_out.setVisible(has_selection)
        self._start_over.setVisible(self._session.runner.result is not None and not has_selection)
        view = self._session.preparer.view
        if view is self._shown:
            return
        self._shown, names = view, view.features.encoder.names if view else ()
        self._pairs.setVisible(len(names) in matrix.COLUMNS)
        for axis, picker in enumerate(self.pickers):
            items = [(name, place) for place, name in enumerate(names)] if len(names) > axis else []
            if len(names) > 2:
                items.insert(0, (tr("Component {n}", n=axis + 1), PRINCIPAL))
            set_items(picker, items, view.axes[axis] if view and view.axes else PRINCIPAL)
            picker.setEnabled(len(names) > 1)

    def _next_step(self) -> str:
        session, settings = self._session, self._document.recipe.method
        if session.preparer.features is None:
            return "" if session.preparer.problem else tr("Preparing the data…")
        if session.runner.is_running:
            return "" if session.playback.playing else tr("Step on, or press Run")
        if session.highlight.selection is not None:
            return ""
        if self._document.result:
            return ""
        if len(settings.centers) == settings.k:
            return tr("Now press Run")
        if settings.centers or self._document.state.set_aside:
            return tr("Place center {n} of {k}", n=len(settings.centers) + 1, k=settings.k)
        return tr("Click to place centers, or just press Run")
