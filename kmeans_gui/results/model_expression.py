"""A result's model as one expression over a table's columns. It becomes SQL or a formula."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.expressions import All, Expression, IsGap, case, extreme, sum_of
from kmeans_gui.encoding.encoder import Encoder
from kmeans_gui.encoding.rows import most_gaps
from kmeans_gui.results.result import Result
from kmeans_gui.table.cell_expressions import number_in
from kmeans_gui.table.conditions import condition_expression
from kmeans_gui.table.steps.filter import conditions_of
from kmeans_gui.table.steps.group import are_spread
from kmeans_gui.text.message import Problem

MOST_TERMS = 10_000  # clusters times columns
SLACK = 1e-5  # of the reach: what a column of single precision may add to a row's distance


@dataclass(frozen=True)
class _Row:
    """A `SymbolicRow`."""

    encoder: Encoder
    features: list[Expression]

    def differences(self, center: Floats, length: Callable[[Floats], Floats]) -> list[Expression]:
        columns = zip(self.encoder.coders, self.features, self.encoder.spans, strict=True)
        return [
            coder.difference_expression(feature, center[span], length)
            for coder, feature, span in columns
        ]


def cluster_of(result: Result) -> Expression:
    """The number of the nearest center, from 1, or a gap for a row that gets none."""
    table, model, coders = result.table, result.model, result.encoder.coders
    if result.k * len(coders) > MOST_TERMS:
        raise Problem("The model is too large for one statement. Label the rows with this program.")
    values = [coder.value_expression(table).named("value") for coder in coders]
    features = [
        coder.feature_expression(value).named("feature")
        for coder, value in zip(coders, values, strict=True)
    ]
    distance = model.method.distance
    row = _Row(model.encoder, features)
    costs = [cost.named("cost") for cost in distance.cost_expressions(row, model.centers)]
    least = extreme("least", costs).named("least")
    nearest = case([(cost, number) for number, cost in enumerate(costs, 1)], subject=least)

    needs = [condition_expression(*each) for each in conditions_of(table)]
    if math.isfinite(model.reach):
        needs.append(least.joined("<=", _reach(result) ** distance.power))
    if (weight := result.recipe.data.weight) is not None:
        needs.append(number_in(table, weight).joined(">", 0))
    spread = are_spread(table, result.encoder.positions)
    if (most := most_gaps(len(coders), result.rows.missing, spread)) is not None:
        gaps = sum_of([case([(IsGap(value), 1)], 0) for value in values]).named("gaps")
        needs.append(gaps.joined("<=", min(most, len(coders) - distance.fewest_values)))
    return case([(All(tuple(needs)), nearest)]) if needs else nearest


def _reach(result: Result) -> float:
    """The farthest row that was kept lies right at the model's reach, where rounding would decide.

    So there is some slack, but never as far as a row that was set aside.
    """
    model = result.model
    distances = replace(model, reach=math.inf).label(result.features())[2]
    beyond = distances[distances > model.reach].min(initial=math.inf)
    return float(min(model.reach * (1 + SLACK), (model.reach + beyond) / 2))
