"""Lets the user's choices follow the columns, when a table is read again or its steps change."""

from dataclasses import replace

from msgspec.structs import replace as replace_fields

from kmeans_gui.encoding.encoder import Encoder
from kmeans_gui.encoding.recipe import Recipe
from kmeans_gui.results.result import Result
from kmeans_gui.results.state import State
from kmeans_gui.table.steps.append import appended_to
from kmeans_gui.table.steps.rename import Rename
from kmeans_gui.table.table import Table


def with_table(state: State, table: Table) -> State:
    old, data = state.table, state.recipe.data
    if _without_renames(table) is _without_renames(old):
        return _renamed(state, table)
    places = {key: at for at, key in enumerate(_identities(table))}
    moved = {at: places[key] for at, key in enumerate(_identities(old)) if key in places}
    stays = all(moved.get(at) == at for at in data.columns)
    if stays and state.recipe.method.centers:
        columns = data.columns
    else:  # a tick is the user's where it is not as it began
        own = {
            moved[at]: at in data.columns for at in {*data.columns} ^ {*old.ticked} if at in moved
        }
        columns = tuple(at for at in range(len(table.columns)) if own.get(at, at in table.ticked))
    weight = None if data.weight is None else moved.get(data.weight)
    data = replace(
        data,
        columns=tuple(at for at in columns if at != weight),
        treats=tuple((moved[at], how) for at, how in data.treats if at in moved),
        importances=tuple((moved[at], value) for at, value in data.importances if at in moved),
        uncapped=tuple(moved[at] for at in data.uncapped if at in moved),
        weight=weight,
        left_out=data.left_out if _begins_with_rows_of(table, old) else b"",
    )
    state = state if stays else replace(state.edited(centers=()), axes=())
    return replace(state, table=table, recipe=Recipe(data, state.recipe.method))


def _without_renames(table: Table) -> Table:
    """The table before any renames that its steps end in."""
    while table.before is not None and isinstance(table.steps[-1], Rename):
        table = table.before
    return table


def _identities(table: Table) -> list[tuple[bool, str, bool]]:
    """Each column by whether it is the source's, its first name, and whether it has numbers."""
    first: dict[int, str] = {}
    for stage in table.same_rows:
        first = dict(enumerate(column.name for column in stage.columns)) | first
    is_own = bool(table.own_width)
    return [(is_own, first[at], column.values is None) for at, column in enumerate(table.columns)]


def _begins_with_rows_of(table: Table, old: Table) -> bool:
    """As it does with the same rows, or with another file under them."""
    mine, theirs = appended_to(table), appended_to(old)
    is_longer = len(mine) > len(theirs) and mine[: len(theirs)] == theirs and table.own_width
    return table.has_rows_of(old) or bool(is_longer and old.own_width)


def _renamed(state: State, table: Table) -> State:
    """Only names differ, so the results still hold."""
    old, names = state.table, [column.name for column in table.columns]

    def renamed(result: Result) -> Result:
        coders = (replace_fields(each, name=names[each.position]) for each in result.encoder.coders)
        return replace(
            result,
            table=table,
            encoder=Encoder.of_columns(coders, result.encoder.scale),
            clustering=replace(result.clustering),  # what was found about the old one has old names
            amount=names[old.find(result.amount)] if old.has(result.amount) else "",
        )

    return replace(
        state,
        table=table,
        results=tuple(renamed(each) if each.table is old else each for each in state.results),
        sweeps=tuple(
            replace(each, table=table) if each.table is old else each for each in state.sweeps
        ),
    )
