"""Placing centers, running, stepping, and undoing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMainWindow

from kmeans_gui.core.settings import Center
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui.actions import Actions, Availability
from kmeans_gui.ui.dialogs.centers import CentersDialog
from kmeans_gui.ui.number_edit import is_all_typed


class RunCommands:
    def __init__(
        self,
        window: QMainWindow,
        session: Session,
        actions: Actions,
        show_plot: Callable[[], None],
        is_watched: Availability,
    ) -> None:
        self._window, self._session = window, session
        self._document, self._runner = session.document, session.runner
        self._show_plot, self._is_watched = show_plot, is_watched
        self._add_runs(actions)
        self._add_starts(actions)

    def _add_runs(self, actions: Actions) -> None:
        add, runner, playback = actions.add, self._runner, self._session.playback

        def can_go_back() -> bool:
            return playback.position > 0

        def run_face() -> tuple[str, str]:
            if playback.playing:
                return tr("Pause"), "pause"
            return tr("Resume") if runner.is_paused else tr("Run"), "play"

        add("run", "", partial(self._compute, runner.run_or_pause), runner.can_run, "Ctrl+R F5")
        actions.vary("run", run_face)
        add("stop", tr("Stop"), self._session.stop, self._session.can_stop, "Esc")
        improve = partial(self._compute, runner.improve)
        add("improve", tr("Improve"), improve, runner.can_improve).setToolTip(
            tr("Search for some seconds for a lower error.")
        )
        step = add("step", tr("Next step"), self._step, runner.can_step, "Ctrl+Right")
        step.setIconText(tr("Step ›"))
        add("step_back", tr("Back"), partial(self._go_back, 1), can_go_back, "Ctrl+Left", "back")
        add("first", tr("Go to the start"), partial(self._go_back, 2**31), can_go_back, "Ctrl+Home")
        add(
            "last",
            tr("Go to the end"),
            runner.skip_to_end,
            lambda: playback.moments and not playback.is_at_end,
            "Ctrl+End",
        )

    def _add_starts(self, actions: Actions) -> None:
        add, runner, document = actions.add, self._runner, self._document

        def has_start() -> bool:
            return runner.takes_clicks and bool(document.recipe.method.centers)

        def can_start_over() -> bool:
            return runner.can_run() and (
                has_start() or not document.state.is_placing or runner.is_running
            )

        def can_undo() -> bool:
            return runner.can_undo_drag() or document.can_undo()

        add("start_over", "", self._start_over, can_start_over)
        actions.vary(
            "start_over", lambda: (tr("Clear centers") if has_start() else tr("Place centers"), "")
        )
        add("centers", tr("Type centers…"), self._type_centers, runner.can_run)
        add("undo", tr("Undo"), self._undo, can_undo, "Ctrl+Z", "undo")
        add("redo", tr("Redo"), document.redo, document.can_redo, "Ctrl+Shift+Z Ctrl+Y", "redo")

    def _compute(self, start: Callable[[], None]) -> None:
        """Away from the plot there is nothing to watch, so the result comes at once."""
        if is_all_typed(self._window):
            start()
            if self._session.playback.playing and not self._is_watched():
                self._runner.skip_to_end()

    def _step(self) -> None:
        if is_all_typed(self._window):
            self._show_plot()
            self._runner.step()

    def _go_back(self, moments: int) -> None:
        self._show_plot()
        self._session.playback.step(-moments)

    def _undo(self) -> None:
        (self._runner.undo_drag if self._runner.can_undo_drag() else self._document.undo)()

    def _start_over(self) -> None:
        self._session.highlight.select(None)
        self._session.editor.turn(False)
        self._runner.start_over()
        self._show_plot()

    def _type_centers(self) -> None:
        features, document = self._session.preparer.features, self._document
        assert features is not None

        def start_from(centers: tuple[Center, ...]) -> None:
            if centers:
                document.edit(centers=centers, k=len(centers))
            else:
                document.commit(document.state.starting_from(document.recipe.method.init))

        dialog = CentersDialog(self._window, features, self._session.stage.centers())
        dialog.chosen.connect(start_from)
        dialog.open_until(document.table_changed)
