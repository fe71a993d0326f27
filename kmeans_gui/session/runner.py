"""Starts, steps and stops runs, and keeps the timeline true to the document."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject

from kmeans_gui.core.clustering import conclude
from kmeans_gui.core.recipe import Recipe
from kmeans_gui.session.document import Document
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.session.playback import INSTANT, USUAL, Playback
from kmeans_gui.table import result as runs
from kmeans_gui.table.result import Run
from kmeans_gui.text.message import Message

WATCHED_ROWS = 50_000  # larger tables start at the instant speed


class Runner(QObject):
    """A result reaches the document when the cursor reaches its end, not before it is seen."""

    def __init__(self, jobs: Jobs, document: Document, playback: Playback) -> None:
        super().__init__(jobs)
        self._jobs, self._document, self._playback = jobs, document, playback
        self._recipe: Recipe | None = None  # of the run in progress
        self._pending: Run | None = None  # computed, and waiting for the cursor
        self._shown: object = None  # the finished result that the timeline holds
        self._improving: Run | None = None
        self._awaited: Recipe | None = None
        document.opened.connect(self._on_opened)
        document.changed.connect(self._follow_document)
        playback.moved.connect(self._reveal)

    @property
    def is_running(self) -> bool:
        return self._recipe is not None

    @property
    def result(self) -> Run | None:
        """The result that views show and exports write: up to date, and not being replaced."""
        return None if self.is_running else self._document.run

    @property
    def outcome(self) -> Run | None:
        """Where the timeline ends, which the cursor may not have reached yet."""
        return self._pending or self.result

    @property
    def colors(self) -> tuple[int, ...]:
        """Of the centers on show."""
        run = self.outcome or self._improving
        return (run.recipe if run else self._document.recipe).palette

    def can_run(self) -> bool:
        return self._document.features is not None

    def can_step(self) -> bool:
        return self.can_run() and not self._playback.is_at_end

    def can_improve(self) -> bool:
        return self.can_run() and self.result is not None

    def can_stop(self) -> bool:
        return self.is_running or self._playback.playing

    def next_action(self) -> str:
        """What a step forward will show."""
        playback, recipe = self._playback, self._document.recipe
        if playback.moment is None:
            return "assign" if len(recipe.centers) == recipe.k else "start"
        ahead = playback.moments[playback.position + 1 : playback.position + 2]
        return ahead[0].action if ahead else "end" if playback.is_complete else "assign"

    def run_when_ready(self) -> None:
        """Runs as soon as the features for the present recipe are prepared."""
        self._awaited = self._document.recipe
        self._follow_document()

    def run(self) -> None:
        """Carries on with a run that is paused, and otherwise starts afresh."""
        if not self.is_running or self._playback.playing:
            self._begin()
        self._playback.play()

    def play_or_pause(self) -> None:
        if self._playback.playing:
            self._playback.pause()
        elif self._playback.moments:
            self._playback.play()
        else:
            self.run()

    def step(self) -> None:
        if not self._playback.moments and not self.is_running:
            self._begin()
            # Automatic centers have not been seen yet, so they are the first thing to show.
            self._playback.seek(int(self.next_action() == "assign"))
        else:
            self._playback.step(1)

    def skip_to_end(self) -> None:
        self._playback.seek(2**31)

    def improve(self) -> None:
        run = self._document.run
        assert run is not None
        self._recipe, self._improving, self._shown = run.recipe, run, None
        self._playback.set_steps(run.result.steps, complete=False, at_end=True)
        self._launch(lambda: runs.improve(run))
        self._playback.play()

    def stop(self) -> None:
        """Ends the run at the step on screen, or a search at the best that it has found."""
        playback, recipe, features = self._playback, self._recipe, self._document.features
        was_playing = playback.playing
        playback.pause()
        if recipe is None or features is None:
            return
        pending, improving, moment = self._pending, self._improving, playback.moment
        searching = improving or (was_playing and (recipe.searches or playback.speed == INSTANT))
        steps = playback.steps if searching or not moment else playback.steps[: moment.shown + 1]
        if pending and len(steps) == len(playback.steps):
            self.skip_to_end()
        elif len(steps) <= (len(improving.result.steps) if improving else 1):
            self._abandon()
        else:
            own = pending.recipe if pending else recipe
            by_size = not own.centers and not improving

            def work() -> Run:
                result = conclude(features.points, own, steps, "stopped", by_size)
                return Run(
                    features,
                    replace(result, improved_from=improving.result.sse if improving else None),
                )

            self._jobs.start(
                Job("run", work, lambda run: self._finish(run, True), failed=self._fail)
            )

    def _begin(self) -> None:
        features, recipe = self._document.features, self._document.recipe
        assert features is not None
        self._recipe, self._pending, self._improving, self._shown = recipe, None, None, None
        self._playback.clear()
        self._launch(lambda: runs.run(features, recipe))

    def _launch(self, work: Callable[[], Any]) -> None:
        self._jobs.start(Job("run", work, self._finish, self._playback.add, self._fail))

    def _finish(self, run: Run, at_end: bool = False) -> None:
        self._pending = run
        self._playback.set_steps(run.result.steps, complete=True, at_end=at_end)

    def _fail(self, message: Message) -> None:
        self._abandon()
        self._jobs.failed.emit(message)

    def _reveal(self) -> None:
        if (run := self._pending) and self._playback.is_at_end:
            self._recipe = self._pending = self._improving = None
            self._shown = run.result
            self._document.set_run(run)

    def _abandon(self) -> None:
        """Drops any run in progress, and shows the document's own result if it has one."""
        self._jobs.cancel("run")
        self._recipe = self._pending = self._improving = None
        run = self._document.run
        self._shown = run and run.result
        if run:
            self._playback.set_steps(run.result.steps, complete=True, at_end=True)
        else:
            self._playback.clear()

    def _follow_document(self) -> None:
        run = self._document.run
        if self.is_running:
            undone = self._improving and (run and run.result) is not self._improving.result
            if self._recipe != self._document.recipe or undone:
                self._abandon()
        elif (run and run.result) is not self._shown:
            self._abandon()
        if self._awaited and self.can_run():
            awaited, self._awaited = self._awaited, None
            if awaited is self._document.recipe:
                self.run()

    def _on_opened(self) -> None:
        rows = len(self._document.table or ())
        self._playback.instant_delay = max(60, rows // 2500)
        self._playback.speed = INSTANT if rows > WATCHED_ROWS else min(self._playback.speed, USUAL)
        self._abandon()

    def show(self, run: Run) -> None:
        """Shows a result that was made elsewhere."""
        self._abandon()
        self._document.set_run(run)
