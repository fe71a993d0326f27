"""A result's model as one expression over a table's columns. It becomes SQL or a formula."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.expressions import All, Expression, IsGap, case, extreme, sum_of
from kmeans_gui.encoding.encoder import Encoder
from kmeans_gui.encoding.rows import most_gaps
from kmeans_gui.results.result import Result
from kmeans_gui.table.cell_expressions import number_in
from kmeans_gui.table.steps.conditions import condition_expression
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Problem

MOST_TERMS = 10_000  # clusters times columns


@dataclass(frozen=True)
class _Row:
    """A `SymbolicRow`."""

    table: Table
    encoder: Encoder

    def features(self) -> list[Expression]:
        return self.differences(np.zeros(self.encoder.width), np.abs)

    def differences(self, center: Floats, length: Callable[[Floats], Floats]) -> list[Expression]:
        pairs = zip(self.encoder.coders, self.encoder.spans, strict=True)
        return [
            coder.difference_expression(self.table, center[span], length) for coder, span in pairs
        ]


def cluster_of(result: Result) -> Expression:
    """The number of the nearest center, from 1, or a gap for a row that gets none."""
    table, model, coders = result.table, result.model, result.encoder.coders
    if result.k * len(coders) > MOST_TERMS:
        raise Problem("The model is too large for one statement. Label the rows with this program.")
    distance = model.method.distance
    costs = [distance.cost_expression(_Row(table, model.encoder), each) for each in model.centers]
    least = extreme("least", costs)
    nearest = case([(cost, number) for number, cost in enumerate(costs, 1)], subject=least)

    needs = [condition_expression(table, each) for each in result.recipe.data.conditions]
    if math.isfinite(model.reach):
        needs.append(least.joined("<=", model.reach**distance.power))
    if (weight := result.recipe.data.weight) is not None:
        needs.append(number_in(table, weight).joined(">", 0))
    if (most := most_gaps(len(coders), result.rows.missing)) is not None:
        gaps = sum_of([case([(IsGap(coder.value_expression(table)), 1)], 0) for coder in coders])
        needs.append(gaps.joined("<=", min(most, len(coders) - distance.fewest_values)))
    return case([(All(tuple(needs)), nearest)]) if needs else nearest
