"""Starts, steps and stops runs, and keeps the timeline true to the document."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject

from kmeans_gui.core.clustering import conclude, resume
from kmeans_gui.core.settings import Center, Settings
from kmeans_gui.core.step import Step
from kmeans_gui.results import result as results
from kmeans_gui.results.cluster_identity import keep_identities
from kmeans_gui.results.result import Result, palette
from kmeans_gui.session.document import Document
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.session.phases import (
    Computing,
    Idle,
    Phase,
    Revealing,
    Task,
    Waiting,
    asks_the_same,
)
from kmeans_gui.session.playback import INSTANT, Playback
from kmeans_gui.session.preparer import Preparer
from kmeans_gui.text.message import Message

WATCHED_PIXELS = 1_000_000  # a larger picture starts at the instant speed


class Runner(QObject):
    """A result reaches the document when the cursor reaches its end, not before it is seen."""

    def __init__(
        self, jobs: Jobs, document: Document, preparer: Preparer, playback: Playback
    ) -> None:
        super().__init__(jobs)
        self._jobs, self._document = jobs, document
        self._preparer, self._playback = preparer, playback
        self.phase: Phase = Idle()
        document.opened.connect(self._on_opened)
        document.changed.connect(self._follow_document)
        preparer.changed.connect(self._follow_document)
        playback.moved.connect(self._reveal)

    @property
    def is_running(self) -> bool:
        return isinstance(self.phase, Computing | Revealing)

    @property
    def is_paused(self) -> bool:
        playback = self._playback
        return bool(playback.moments) and not (playback.playing or playback.is_at_end)

    @property
    def takes_clicks(self) -> bool:
        """Whether the plot shows a start, which clicks add to."""
        return self.can_run() and not self.is_running and self._document.result is None

    @property
    def result(self) -> Result | None:
        """The result that views show and exports write: up to date, and not being replaced."""
        return None if self.is_running else self._document.result

    @property
    def outcome(self) -> Result | None:
        """Where the timeline ends, which the cursor may not have reached yet."""
        return self.phase.result if isinstance(self.phase, Revealing) else self.result

    @property
    def colors(self) -> tuple[int, ...]:
        """Of the centers on show."""
        if isinstance(self.phase, Computing):
            return self.phase.task.colors
        if result := self.outcome:
            return result.colors
        return palette(self._document.state.colors, self._document.recipe.method.k)

    def can_run(self) -> bool:
        return self._preparer.features is not None

    def can_step(self) -> bool:
        return self.can_run() and not self._playback.is_at_end

    def can_improve(self) -> bool:
        return self.can_run() and self.result is not None

    def can_steer(self) -> bool:
        """Whether the cursor is within a run: past its start, and short of its limit."""
        playback, limit = self._playback, self._document.recipe.method.max_iter
        if playback.moment is None or not playback.position or playback.is_at_end:
            return False
        return not limit or playback.steps[playback.moment.shown].iteration < limit

    def can_undo_drag(self) -> bool:
        return isinstance(self.phase, Computing | Revealing) and self.phase.task.before is not None

    def undo_drag(self) -> None:
        assert isinstance(self.phase, Computing | Revealing) and self.phase.task.before
        self._jobs.cancel("run")
        phase, steps, position = self.phase.task.before
        self._playback.clear()
        self.phase = phase
        self._playback.set_steps(steps, complete=True)
        self._playback.seek(position)

    def can_stop(self) -> bool:
        return self.is_running or self._playback.playing

    def run(self) -> None:
        """Carries on with a run that is paused, and otherwise starts afresh when it can."""
        if not self.can_run():
            self.phase = Waiting(self._document.state)
            return
        if not self.is_running or self._playback.playing:
            self._settle_start()
            self._begin()
        self._playback.play()

    def run_or_pause(self) -> None:
        """Within a run, or its history, it pauses and resumes."""
        if self._playback.playing or self.is_paused:
            self.play_or_pause()
        else:
            self.run()

    def start_over(self) -> None:
        """Leaves any run or result, for centers to be clicked on the plot."""
        self._document.commit(self._document.state.starting_over())
        self._rest()

    def play_start(self, settings: Settings) -> None:
        """Runs from just this random start."""
        self._document.edit(**vars(settings))
        self._begin()
        self._playback.play()

    def steer(self, number: int, center: Center) -> None:
        """Goes on from the step on screen, with one center dragged elsewhere."""
        state, features, playback = self._document.state, self._preparer.features, self._playback
        assert features is not None and playback.moment is not None
        steps = playback.steps[: playback.moment.shown + 1]
        colors = self.colors
        place = features.place([center])[0]

        def work() -> Generator[Step, None, Result]:
            found = yield from resume(features.points, state.recipe.method, steps, number, place)
            return Result.of(features, state.recipe, found, colors)

        before = (self.phase, playback.steps, playback.position) if playback.is_complete else None
        self._compute(Task(state, features, colors, before=before), work)
        playback.set_steps(steps, complete=False, at_end=True)
        playback.seek(len(playback.moments))

    def play_or_pause(self) -> None:
        if self._playback.playing:
            self._playback.pause()
        elif self._playback.moments:
            self._playback.play()
        else:
            self.run()

    def step(self) -> None:
        if self._playback.moments or self.is_running:
            self._playback.step(1)
            return
        self._settle_start()
        self._begin()

    def skip_to_end(self) -> None:
        self._playback.seek(2**31)

    def improve(self) -> None:
        result, features = self._document.result, self._preparer.features
        assert result is not None and features is not None
        task = Task(self._document.state, features, result.colors, result)
        self._compute(task, lambda: results.improve(features, result))
        self._playback.set_steps(result.clustering.steps, complete=False, at_end=True)
        self._playback.play()

    def stop(self) -> None:
        """Ends the run at the step on screen, or a search at the best that it has found."""
        phase, was_playing = self.phase, self._playback.playing
        self._playback.pause()
        if not isinstance(phase, Computing | Revealing):
            return
        task = phase.task
        steps = self._steps_to_keep(task, was_playing)
        inherited = len(task.improves.clustering.steps) if task.improves else 1
        if isinstance(phase, Revealing) and len(steps) == len(self._playback.steps):
            self.skip_to_end()
        elif len(steps) <= inherited:
            self._rest()
        else:
            colors = self.colors
            job = Job("run", lambda: _cut_short(task, steps, colors), self.keep, failed=self._fail)
            self._jobs.start(job)

    def keep(self, result: Result) -> None:
        """Shows a finished result, in the place of any run."""
        self._jobs.cancel("run")
        self.phase = Idle()
        self._document.commit(self._document.state.keeping(result))
        self._follow_document()  # a result that was kept already changes no state

    def return_to(self, result: Result) -> None:
        """Shows a kept result, in the place of any run."""
        self._document.show(result)
        self._rest()

    def _steps_to_keep(self, task: Task, was_playing: bool) -> list[Step]:
        playback = self._playback
        unwatched = task.state.recipe.method.searches or playback.speed == INSTANT
        if task.improves or (was_playing and unwatched) or playback.moment is None:
            return list(playback.steps)
        return playback.steps[: playback.moment.shown + 1]

    def _settle_start(self) -> None:
        """A random start differs each time."""
        self._document.commit(self._document.state.ready_to_run().reseeded(self.is_running))

    def _begin(self) -> None:
        state, features = self._document.state, self._preparer.features
        assert features is not None
        task = Task(state, features, palette(state.colors, state.recipe.method.k))
        self._compute(task, lambda: results.run(features, state.recipe, state.colors))
        self._playback.clear()

    def _compute(self, task: Task, run: Callable[[], Generator[Step, None, Result]]) -> None:
        def work() -> Generator[Step, None, Result]:
            result = yield from run()
            return keep_identities(task.features, result, task.state)

        def done(result: Result) -> None:
            self.phase = Revealing(task, result)
            self._playback.set_steps(result.clustering.steps, complete=True)

        self.phase = Computing(task)
        self._jobs.start(Job("run", work, done, self._playback.add, self._fail))

    def _reveal(self) -> None:
        if isinstance(self.phase, Revealing) and self._playback.is_at_end:
            self.keep(self.phase.result)

    def _fail(self, message: Message) -> None:
        self._rest()
        self._jobs.failed.emit(message)

    def _rest(self) -> None:
        """Drops any run in progress, and shows the document's own result if it has one."""
        self._jobs.cancel("run")
        result = self._document.result
        self.phase = Idle(result.clustering if result else None)
        if result:
            self._playback.set_steps(result.clustering.steps, complete=True, at_end=True)
        else:
            self._playback.clear()

    def _follow_document(self) -> None:
        state = self._document.state
        match self.phase:
            case Computing(task) | Revealing(task) if not task.is_wanted(state):
                self._rest()
            case Idle(shown) if shown is not (state.result and state.result.clustering):
                self._rest()
            case Waiting(asked) if not asks_the_same(state, asked) or self._preparer.problem:
                self._rest()
            case Waiting() if self.can_run():
                self.run()

    def _on_opened(self) -> None:
        table = self._document.state.table
        photo = table.grid.photo
        self._playback.suit(len(table), photo is not None and photo.rows.size <= WATCHED_PIXELS)
        self._rest()


def _cut_short(task: Task, steps: Sequence[Step], colors: Sequence[int]) -> Result:
    """The result of the `steps` so far, whose centers have these `colors`."""
    recipe = task.state.recipe
    is_dragged = any(step.kind == "drag" for step in steps)
    by_size = not (recipe.method.centers or task.improves or is_dragged)
    found = conclude(task.features.points, recipe.method, steps, "stopped", by_size)
    if task.improves:
        found = replace(found, improved_from=task.improves.clustering.error)
    return keep_identities(
        task.features, Result.of(task.features, recipe, found, colors), task.state
    )
