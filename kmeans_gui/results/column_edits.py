"""The user's steps that concern some columns. Each gives the next state."""

from collections.abc import Collection

from kmeans_gui.encoding.treatments import TREATMENTS
from kmeans_gui.encoding.treatments.ordered import own_order
from kmeans_gui.results.state import State


def ticked(state: State, positions: Collection[int], tick: bool = True) -> State:
    data = state.recipe.data
    columns = {*data.columns, *positions} if tick else set(data.columns) - set(positions)
    if columns == set(data.columns):
        return state
    weight = None if data.weight in columns else data.weight
    return state.edited(columns=tuple(sorted(columns)), weight=weight)


def treated(state: State, positions: Collection[int], treat: str | None) -> State:
    """Also ticks those that it suits. `treat` may be "weight", or None for automatic."""
    table, data = state.table, state.recipe.data
    if treat == "weight":
        position = min(positions)
        if table.columns[position].values is None:
            return state
        return ticked(state, [position], tick=False).edited(weight=position)
    treats = dict(data.treats)
    if treat is None:
        treats = {at: how for at, how in treats.items() if at not in positions}
        weight = None if data.weight in positions else data.weight
        capped = tuple(at for at in data.uncapped if at not in positions)
        return state.edited(treats=tuple(treats.items()), uncapped=capped, weight=weight)
    able = [position for position in positions if TREATMENTS[treat].suits(table, position)]
    if treat == "ordered":
        able = [at for at in able if table.columns[at].answers or own_order(table, at, data.orders)]
    treats |= dict.fromkeys(able, treat)
    return ticked(state, able).edited(treats=tuple(sorted(treats.items())))


def with_importance(state: State, positions: Collection[int], importance: float) -> State:
    importances = dict(state.recipe.data.importances) | dict.fromkeys(positions, importance)
    unusual = ((position, value) for position, value in importances.items() if value != 1)
    return state.edited(importances=tuple(sorted(unusual)))


def uncapped(state: State, positions: Collection[int]) -> State:
    return state.edited(uncapped=tuple(sorted({*state.recipe.data.uncapped, *positions})))


def ordered(state: State, order: tuple[str, ...]) -> State:
    """With a scale of the user's own, and every column that uses just its words ticked."""
    data = state.recipe.data
    block = columns_with(state, order)
    orders = (*(old for old in data.orders if set(old) != set(order)), order)
    treats = tuple((at, how) for at, how in data.treats if at not in block)
    return ticked(state, block).edited(orders=orders, treats=treats)


def columns_with(state: State, order: tuple[str, ...]) -> list[int]:
    columns = enumerate(state.table.columns)
    worded = (at for at, column in columns if column.values is None or column.strays)
    return [position for position in worded if own_order(state.table, position, [order])]
