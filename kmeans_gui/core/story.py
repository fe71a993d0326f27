"""The plain sentences that tell what a run did."""

from collections.abc import Sequence

from kmeans_gui.core.clustering import Clustering
from kmeans_gui.core.moments import Moment
from kmeans_gui.core.options import options_of
from kmeans_gui.core.settings import Settings
from kmeans_gui.core.step import Step
from kmeans_gui.text.message import Message


def narrate(moment: Moment, steps: Sequence[Step], settings: Settings) -> Message:
    """What has just happened, at any moment but the end."""
    step = steps[moment.step]
    jumped = [center + 1 for center in step.jumped]
    facts = {"i": step.iteration, "changed": step.changed, "which": jumped, "n": len(jumped)}
    if moment.action == "start":
        return Message(
            "The centers are at their starting places. Next, each row joins the nearest."
        )
    if moment.action == "drag":
        return Message("You moved center {which}. The run goes on from there.", **facts)
    if moment.action == "reassign":
        return Message(
            "The run ends after iteration {i}. For the result, each row joins its nearest center "
            "once more.",
            **facts,
        )
    if moment.action == "jump":
        facts["gain"] = 100 * (1 - step.error / step.error_assigned)
        if jumped:
            return Message(
                "The search moved {n:center/centers} {which} elsewhere, "
                "which lowered the error by {gain:.3g}%.",
                **facts,
            )
        return Message(
            "The search shifted the borders, which lowered the error by {gain:.3g}%.", **facts
        )
    if moment.action == "move" and jumped:
        return Message(
            "Iteration {i}: {n:center/centers} {which} had no rows, and jumped to a row.",
            **facts,
        )
    if moment.action == "move":
        return Message("Iteration {i}: each center moved to {goal}.", goal=goal(settings), **facts)
    if steps[moment.shown].kind != "iteration" and settings.has_limits:
        return Message(
            "Iteration {i}: the rows joined the nearest centers that the size limits allow.",
            **facts,
        )
    if steps[moment.shown].kind != "iteration" and settings.trim:
        return Message(
            "Iteration {i}: the rows joined their nearest centers, but for the {trim:,} that fit "
            "worst.",
            trim=settings.trim,
            **facts,
        )
    if steps[moment.shown].kind != "iteration":
        return Message("Iteration {i}: every row joined its nearest center.", **facts)
    if not step.changed:
        return Message("Iteration {i}: no row changed cluster.", **facts)
    return Message("Iteration {i}: {changed:,} {changed:row/rows} changed cluster.", **facts)


def goal(settings: Settings) -> Message:
    """Where a center moves to."""
    if settings.has_medians:
        return Message("the median of its rows")
    if settings.distance in ("cosine", "correlation"):
        return Message("the mean direction of its rows")
    return Message("the mean of its rows")


def error_title(settings: Settings) -> Message:
    return Message("Error (SSE)") if settings.distance == "euclidean" else Message("Total distance")


def on_method(settings: Settings) -> list[Message]:
    """What sets it apart from ordinary k-means, beyond its distance."""
    said = (
        []
        if settings.distance == "euclidean"
        else [Message("Each center is {goal}.", goal=goal(settings))]
    )
    if settings.equal_sizes:
        said.append(Message("The clusters were held to equal sizes."))
    if settings.min_size:
        said.append(
            Message("Each cluster had to have at least {n:,} {n:row/rows}.", n=settings.min_size)
        )
    if settings.max_size:
        said.append(
            Message("Each cluster could have at most {n:,} {n:row/rows}.", n=settings.max_size)
        )
    return said


def unusual_choices(settings: Settings) -> list[Message]:
    """In a word or two each, apart from k, the start and the limit."""
    return [
        declared.words.get(value, declared.title)
        for name, declared in options_of(Settings).items()
        if name not in ("k", "init", "seed", "max_iter")
        and (value := getattr(settings, name)) != declared.default
    ]


def on_new_rows(settings: Settings) -> list[Message]:
    said = []
    if settings.has_limits:
        said.append(Message("Size limits cannot bind new rows, so each joins its nearest center."))
    if settings.trim:
        said.append(
            Message("A new row is set aside if it is farther out than any row that was kept.")
        )
    return said


def ending(result: Clustering) -> Message:
    """Why the run ended."""
    n = result.iterations
    return {
        "no_change": Message(
            "Converged after {n} {n:iteration/iterations}: no row changed cluster.", n=n
        ),
        "tolerance": Message(
            "Converged after {n} {n:iteration/iterations}: "
            "the centers moved less than the tolerance.",
            n=n,
        ),
        "few_moved": Message(
            "Converged after {n} {n:iteration/iterations}: few enough rows changed cluster.", n=n
        ),
        "stalled": Message(
            "Converged after {n} {n:iteration/iterations}: rows still changed cluster, but the "
            "error no longer fell.",
            n=n,
        ),
        "max_iter": Message(
            "Not converged: the limit of {n} {n:iteration/iterations} was reached.", n=n
        ),
        "stopped": Message("Not converged: you stopped the run."),
    }[result.stop]


def remarks(result: Clustering) -> list[Message]:
    """What else is worth knowing about how the result came about."""
    notes = []
    if (before := result.improved_from) is not None:
        if result.error < before * (1 - 1e-9):
            gain = 100 * (1 - result.error / before)
            notes.append(
                Message(
                    "Improve lowered the error by {gain:.3g}%, from {before} to {after}.",
                    gain=gain,
                    before=before,
                    after=result.error,
                )
            )
        else:
            notes.append(Message("Improve found nothing better."))
    empty = {c + 1 for step in result.steps if step.kind == "iteration" for c in step.jumped}
    if empty:
        notes.append(
            Message(
                "{n:Center/Centers} {which} had no rows at some point, and jumped to a row.",
                n=len(empty),
                which=sorted(empty),
            )
        )
    return notes


def caption(moment: Moment, result: Clustering) -> Message:
    """For any moment of a run that has ended."""
    return (
        ending(result) if moment.action == "end" else narrate(moment, result.steps, result.settings)
    )
