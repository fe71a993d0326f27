"""A cursor over a run's steps. Watching live and replaying are the same thing."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from kmeans_gui.core.moments import Moment, all_moments, moments_of
from kmeans_gui.core.step import Step

DELAYS = (1500, 750, 320, 100, 0)  # milliseconds for each half-step, from slow to instant
USUAL = 2
INSTANT = len(DELAYS) - 1
WATCHED_ROWS = 50_000  # larger tables start at the instant speed
FOLLOWED_ROWS = 100  # the figures of so few can follow the cursor at once


class Playback(QObject):
    moved = Signal()  # the cursor, or whether it is playing
    grew = Signal()  # the steps; sent no more often than the cursor could move
    rested = Signal()  # `resting` is up to date

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.steps: list[Step] = []
        self.moments: list[Moment] = []
        self.position = -1
        self.playing = False
        self.speed = USUAL
        self.instant_delay = 60  # milliseconds between pictures while work goes on at full speed
        self._is_small = False
        self._wanted = 0  # beyond `position` while the steps are still to come
        self.resting: Moment | None = None  # a moment before the end that the cursor has stayed on
        self._rest = QTimer(self, singleShot=True, interval=60)
        self._rest.timeout.connect(self._on_rest)
        self.moved.connect(self._await_rest)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tick)
        self._growth = QTimer(self, singleShot=True)
        self._growth.timeout.connect(self._on_growth)

    @property
    def moment(self) -> Moment | None:
        return self.moments[self.position] if self.position >= 0 else None

    @property
    def is_complete(self) -> bool:
        return bool(self.moments) and self.moments[-1].action == "end"

    @property
    def is_at_end(self) -> bool:
        return self.is_complete and self.position == len(self.moments) - 1

    @property
    def delay(self) -> int:
        """From the usual speed up, a long run hurries through its later, smaller steps."""
        hurry = 1 + max(self.position - 10, 0) / 5 if self.speed >= USUAL else 1
        return round(DELAYS[self.speed] / hurry)

    def suit(self, rows: int, is_picture: bool) -> None:
        """Sets the pace for a table of so many rows."""
        self._is_small = rows <= FOLLOWED_ROWS
        self.instant_delay = max(60, rows // 2500)
        self.speed = INSTANT if rows > WATCHED_ROWS and not is_picture else min(self.speed, USUAL)

    def clear(self) -> None:
        self.steps, self.moments = [], []
        self.position, self._wanted, self.playing, self.resting = -1, 0, False, None
        self.grew.emit()
        self.moved.emit()

    def add(self, step: Step) -> None:
        self.moments += moments_of(step, len(self.steps))
        self.steps.append(step)
        if not self._growth.isActive():
            self._growth.start(self.instant_delay)
        if self.position < self._wanted < len(self.moments):
            self.seek(self._wanted)

    def set_steps(self, steps: Sequence[Step], complete: bool, at_end: bool = False) -> None:
        """Replaces the history. The cursor stays where it is, or goes to the end."""
        self._growth.stop()
        self.steps = list(steps)
        if self.resting and self.resting.step >= len(steps):
            self.resting = None
        self.moments = [m for index, step in enumerate(steps) for m in moments_of(step, index)]
        if complete:
            self.moments = all_moments(steps)
        self.position = min(self.position, len(self.moments) - 1)
        self.grew.emit()
        skip = at_end or (self.playing and self.speed == INSTANT)
        self.seek(len(self.moments) - 1 if skip else self._wanted)

    def seek(self, position: int) -> None:
        self._wanted = max(position, 0)
        self.position = min(self._wanted, len(self.moments) - 1)
        if self.is_at_end:
            self._wanted = self.position
            self.playing = False
        self.moved.emit()

    def step(self, by: int) -> None:
        self.playing = False
        self.seek(max(self.position, 0) + by)

    def play(self) -> None:
        self.playing = True
        self._timer.start(self.delay or self.instant_delay)
        self.seek(0 if self.is_at_end else self.position)

    def pause(self) -> None:
        self.playing = False
        self.moved.emit()

    def set_speed(self, speed: int) -> None:
        self.speed = speed
        self._timer.start(self.delay)
        self.moved.emit()

    def _await_rest(self) -> None:
        self._rest.start()
        if self.moment is None or self.is_at_end or self._is_small:
            self._on_rest()

    def _on_rest(self) -> None:
        is_hurried = self.playing and self.speed == INSTANT
        self.resting = None if self.is_at_end or is_hurried else self.moment
        self.rested.emit()

    def _on_growth(self) -> None:
        self.grew.emit()
        if self._wanted > self.position:
            self.seek(self._wanted)

    def _tick(self) -> None:
        if self.playing:
            self._timer.start(max(self.delay, 15) if self.delay else self.instant_delay)
            ahead = self.position + 1 if self.speed < INSTANT else len(self.moments) - 1
            if self.position < ahead < len(self.moments):
                self.seek(ahead)
