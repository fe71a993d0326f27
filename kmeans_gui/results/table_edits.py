"""Lets the centers, and any result, follow an edit of the table."""

from collections.abc import Sequence
from dataclasses import replace

from kmeans_gui.core.settings import Center
from kmeans_gui.core.work import finish
from kmeans_gui.encoding.fitting import prepare
from kmeans_gui.results.result import run
from kmeans_gui.results.state import State
from kmeans_gui.table.edits import Edit
from kmeans_gui.table.left_out import carried_over
from kmeans_gui.text.message import Problem


def after_edit(state: State, edit: Edit, shown: Sequence[Center], colors: Sequence[int]) -> State:
    """The user's own start stays. Without one, the centers that are `shown` become the start.

    A result is worked out again from there, and takes the place of that of an earlier edit.
    """
    old, placed = state.result, state.recipe.method.centers
    keeps_start = placed and not (old and old.clustering.was_steered)
    left_out = carried_over(state.recipe.data.left_out, state.table, edit.origins)
    new = replace(state, table=edit.table).edited(left_out=left_out)
    new = new.placed(placed if keeps_start else shown, colors)
    if old is None:
        return new
    try:
        result = finish(run(prepare(edit.table, *new.recipe.shaping), new.recipe, colors))
    except Problem:  # too few rows are left, which the next Run will say
        return new
    if old.table.source.is_edited:
        new = replace(new, results=tuple(each for each in new.results if each is not old))
    return new.keeping(replace(result, names=old.names))
