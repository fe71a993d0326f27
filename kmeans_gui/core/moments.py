"""A run's history as half-steps to watch."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kmeans_gui.core.step import Step


@dataclass(frozen=True)
class Moment:
    action: Literal["start", "assign", "move", "jump", "drag", "reassign", "end"]
    step: int  # the step that it belongs to

    @property
    def shown(self) -> int:
        """The step whose centers are drawn."""
        return self.step - 1 if self.action == "assign" else self.step

    @property
    def coloring(self) -> int | None:
        """The step whose centers color the rows."""
        if self.action == "start":
            return None
        return self.step - 1 if self.action in ("assign", "move") else self.step

    def ranks(self, steps: Sequence[Step]) -> tuple[int, ...]:
        """What decided the ties among those colors."""
        return steps[self.step].ranks if self.action in ("assign", "move") else ()

    def earlier(self, steps: Sequence[Step]) -> int | None:
        """If rows have just changed cluster: the step whose centers they had before."""
        is_news = self.action in ("assign", "reassign") and steps[self.shown].kind == "iteration"
        return self.shown - 1 if is_news else None


def all_moments(steps: Sequence[Step]) -> list[Moment]:
    """Of a run that has ended. If its centers had just moved, the rows are assigned once more."""
    last = len(steps) - 1
    moments = [moment for index, step in enumerate(steps) for moment in moments_of(step, index)]
    if moments[-1].action == "move":
        moments.append(Moment("reassign", last))
    return [*moments, Moment("end", last)]


def moments_of(step: Step, index: int) -> list[Moment]:
    if step.kind == "start":
        return [Moment("start", index)]
    if step.kind == "improvement":
        return [Moment("jump", index)]
    if step.kind == "drag":
        return [Moment("drag", index)]
    return [Moment("assign", index)] + ([Moment("move", index)] if step.changed else [])
