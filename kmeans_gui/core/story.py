"""The plain sentences that tell what a run did."""

from collections.abc import Sequence

from kmeans_gui.core.clustering import Clustering
from kmeans_gui.core.moments import Moment
from kmeans_gui.core.options import options_of
from kmeans_gui.core.settings import Settings
from kmeans_gui.core.step import Step
from kmeans_gui.text.formats import digits_for, number
from kmeans_gui.text.message import Message


def narrate(moment: Moment, steps: Sequence[Step], settings: Settings) -> Message:
    """What has just happened, at any moment but the end."""
    step = steps[moment.step]
    jumped = [center + 1 for center in step.jumped]
    facts = {"i": step.iteration, "changed": step.changed, "which": jumped, "n": len(jumped)}
    if moment.action == "start":
        return beginning(settings)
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


def beginning(settings: Settings) -> Message:
    """Where the starting centers came from."""
    if settings.searches:
        return Message("The program picked these starting centers. A search will follow.")
    if settings.is_random:
        return Message("The program picked these starting centers, from seed {n}.", n=settings.seed)
    if len(settings.centers) < settings.k:
        return _added_centers(settings)
    return Message("The centers are at their starting places. Next, each row joins the nearest.")


def _added_centers(settings: Settings) -> Message:
    placed = len(settings.centers)
    return Message(
        "You placed {placed} of {k} centers, and the program added {n}.",
        placed=placed,
        k=settings.k,
        n=settings.k - placed,
    )


def goal(settings: Settings) -> Message:
    """Where a center moves to."""
    if settings.has_medians:
        return Message("the median of its rows")
    return settings.metric.center_goal


def size_title(result: Clustering) -> Message:
    return Message("Rows") if result.weights is None else Message("Weight")


def on_method(settings: Settings) -> list[Message]:
    """What sets it apart from ordinary k-means, beyond its distance."""
    said = (
        []
        if settings.metric.is_euclidean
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
    """How the run went, and why it ended."""
    if result.stop == "stopped":
        return Message("Not converged: you stopped the run.")
    last = Message("{n} {n:iteration/iterations}", n=result.iterations)
    kinds = [step.kind for step in result.steps]
    if "improvement" not in kinds:
        course = last
    else:
        course = Message(
            "a start of {first} {first:iteration/iterations}, a search with {n} "
            "{n:improvement/improvements} and a last descent of {last}",
            first=kinds[: kinds.index("improvement")].count("iteration"),
            n=kinds.count("improvement"),
            last=last,
        )
    if result.stop == "max_iter":
        return Message("Not converged: the limit was reached after {course}.", course=course)
    if result.stop == "no_change" and course is not last:
        return Message("Converged after {course}.", course=course)
    why = {
        "no_change": Message("no row changed cluster"),
        "tolerance": Message("the centers moved less than the tolerance"),
        "few_moved": Message("few enough rows changed cluster"),
        "stalled": Message("rows still changed cluster, but the error no longer fell"),
    }[result.stop]
    return Message("Converged after {course}: {why}.", course=course, why=why)


def improvement(before: float, after: float) -> Message:
    if after >= before * (1 - 1e-9):
        return Message("Improve found nothing better.")
    digits = digits_for([before, after])
    return Message(
        "Improve lowered the error by {gain:.3g}%, from {before} to {after}.",
        gain=100 * (1 - after / before),
        before=number(before, digits),
        after=number(after, digits),
    )


def remarks(result: Clustering) -> list[Message]:
    """What else is worth knowing about how the result came about."""
    notes = []
    if result.improved_from is not None:
        notes.append(improvement(result.improved_from, result.error))
    if 0 < len(result.settings.centers) < result.settings.k:
        notes.append(_added_centers(result.settings))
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
