"""The strip above the plot: what is on its axes, and the next step."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QWidget

from kmeans_gui.plot.charts import matrix
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.widgets import button, combo, frame, label, row, set_items

PRINCIPAL = -1


class PlotHeader(QWidget):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self._session = session
        self._document = session.document
        self._shown: object = ()
        self.pickers = combo(tr("Horizontal axis")), combo(tr("Vertical axis"))
        self.hint = label(role="hint")
        for picker in self.pickers:
            picker.setMinimumContentsLength(13)
            picker.setMinimumWidth(60)
            picker.activated.connect(lambda _, picker=picker: self._pick(picker))
        x, y = (label(letter, "heading", False) for letter in "XY")
        self.hint.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._start_over = button(actions["start_over"], "framed")
        self._leave_out = button(actions["leave_out"], "framed")
        self._start_here = button(actions["start_at_rows"], "framed")
        self._pairs = button(actions["pairs"], "toggle", icon_only=True)
        self._photo = button(actions["photo"], "toggle", icon_only=True)
        self._edit = button(actions["edit_points"], "toggle", icon_only=True)
        self.fit = button(actions["fit"], "framed")
        self.axes = frame(row(x, self.pickers[0], y, self.pickers[1]))
        self.fit.hide()
        layout = row(
            self.axes,
            self.hint,
            self._start_here,
            self._leave_out,
            self._start_over,
            self.fit,
            self._pairs,
            self._photo,
            self._edit,
            button(actions["side_pane"], icon_only=True),
        )
        layout.setStretch(1, 1)
        layout.setContentsMargins(12, 2, 6, 0)
        self.setLayout(layout)
        self.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 6)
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
        self.hint.setText(hint := next_step(self._session))
        self.hint.setMinimumWidth(self.hint.fontMetrics().horizontalAdvance(hint) * 3 // 5 + 1)
        table = self._document.table
        self._photo.setVisible(bool(table and table.grid.photo))
        self._edit.setVisible(self._session.editor.can_edit())
        has_selection = self._session.highlight.selection is not None
        selection = self._session.highlight.selection
        is_start = selection is not None and len(selection) == self._document.recipe.method.k > 1
        self._start_here.setVisible(is_start)
        self._leave_out.setVisible(has_selection and not is_start)
        is_free = not has_selection and not self._session.editor.is_drawing
        self._start_over.setVisible(self._session.runner.result is not None and is_free)
        view = self._session.preparer.view
        if view is self._shown:
            return
        self._shown = view
        names = view.features.encoder.names if view else ()
        self._pairs.setVisible(len(names) in matrix.COLUMNS and not (table and table.grid.photo))
        for axis, picker in enumerate(self.pickers):
            items = [(name, place) for place, name in enumerate(names)] if len(names) > axis else []
            if len(names) > 2:
                items.insert(0, (tr("Component {n}", n=axis + 1), PRINCIPAL))
            set_items(picker, items, view.axes[axis] if view and view.axes else PRINCIPAL)
            picker.setEnabled(len(names) > 1)


def next_step(session: Session) -> str:
    state = session.document.state if session.document.is_open else None
    if state is None or session.editor.is_drawing:
        return ""
    settings = state.recipe.method
    if session.preparer.features is None:
        return "" if session.preparer.problem else tr("Preparing the data…")
    if session.runner.is_running:
        return "" if session.playback.playing else tr("Take a step, or press Run")
    if session.highlight.selection is not None or state.result:
        return ""
    if len(settings.centers) == settings.k:
        return tr("Now press Run")
    if settings.centers or state.is_starting_over:
        return tr("Place center {n} of {k}", n=len(settings.centers) + 1, k=settings.k)
    return tr("Click to place centers, or just press Run")
