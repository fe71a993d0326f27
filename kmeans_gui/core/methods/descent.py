"""One descent: assign and move until a stop rule holds."""

from collections.abc import Generator

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.kernels.row_moves import move_rows
from kmeans_gui.core.methods.partition import Partition
from kmeans_gui.core.recipe import Empty, Recipe
from kmeans_gui.core.step import Step, Stop
from kmeans_gui.text.message import Problem

# Up to this many cells every mean is added up afresh, so that ties fall as they do by hand.
SMALL = 20_000


def descend(
    partition: Partition, recipe: Recipe, rng: np.random.Generator
) -> Generator[Step, None, Stop]:
    """Yields each iteration. At the end, every row of `partition` is with its nearest center."""
    small = partition.points.data.size <= SMALL
    iteration = 0
    stop: Stop | None = None
    while stop is None:
        iteration += 1
        if recipe.update != "lloyd" and iteration > 1:
            changed = _move_row_by_row(partition, recipe.update == "hartigan")
        else:
            changed = partition.assign()
        if not changed and not small:
            partition.recount()
            partition.move()
            changed = partition.assign()
        if small or iteration == recipe.max_iter:
            partition.recount()
        sse_assigned = partition.sse
        jumped: tuple[int, ...] = ()
        while (shift := partition.move() if changed else 0.0) is None:
            jumped = _refill(partition, recipe.empty, rng)
        stop = None if jumped else _settled(recipe, changed, shift)
        if stop is None and iteration == recipe.max_iter:
            stop = "max_iter"
        elif stop in ("tolerance", "few_moved"):
            partition.recount()
            partition.move()
        centers = partition.centers.copy()
        yield Step(
            "iteration", centers, iteration, sse_assigned, partition.sse, changed, shift, jumped
        )
    partition.assign()
    return stop


def _settled(recipe: Recipe, changed: int, shift: float) -> Stop | None:
    if not changed:
        return "no_change"
    if shift < recipe.tol:
        return "tolerance"
    return "few_moved" if changed <= recipe.moved else None


def _move_row_by_row(partition: Partition, hartigan: bool) -> int:
    points, centers = partition.points, partition.centers.copy()
    sizes = partition.sizes()
    changed = 0
    for span in threads.spans(len(points), 20_000_000 // (centers.size + 50)):
        threads.checkpoint()
        rows = np.arange(span.start, span.stop, dtype=np.int32)
        changed += move_rows(
            points.data, points.weights, rows, partition.labels, centers, sizes, hartigan
        )
    if changed:
        partition.restart()
    return changed


def _refill(partition: Partition, rule: Empty, rng: np.random.Generator) -> tuple[int, ...]:
    """Gives each empty cluster one row, never another cluster's last, and returns them."""
    data, labels = partition.points.data, partition.labels
    sizes = np.bincount(labels, minlength=len(partition.centers))
    empty = np.flatnonzero(sizes == 0).tolist()
    squares = partition.squares()
    appeal = squares.copy() if rule == "farthest" else (1 + rng.random(len(data))) * (squares > 0)
    appeal[sizes[labels] == 1] = 0
    for cluster in empty:
        threads.checkpoint()
        row = appeal.argmax()
        if not appeal[row]:
            raise Problem("The rows are too close together to make {k} clusters.", k=len(sizes))
        alike = np.flatnonzero(squares == squares[row])
        appeal[alike[(data[alike] == data[row]).all(axis=1)]] = 0
        donor, labels[row] = labels[row], cluster
        sizes[donor] -= 1
        if sizes[donor] == 1:
            appeal[labels == donor] = 0
    partition.restart()
    return tuple(empty)
