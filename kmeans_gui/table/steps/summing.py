"""Sums up a column for each group. `groups` has each row's, from 0 to `count`."""

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices


def sums(values: Floats, groups: Indices, count: int) -> Floats:
    """It is 0 for a group with no rows, and a gap for one with only gaps."""
    totals, known = _totals(values, groups, count)
    gappy = groups[np.isnan(values)]
    totals[gappy[known[gappy] == 0]] = np.nan
    return totals


def means(values: Floats, groups: Indices, count: int) -> Floats:
    totals, known = _totals(values, groups, count)
    return totals / np.where(known > 0, known, np.nan)


def largest(values: Floats, groups: Indices, count: int) -> Floats:
    found = np.full(count, np.nan)
    np.fmax.at(found, groups, values)
    return found


def distinct(codes: Indices, groups: Indices, count: int) -> Indices:
    """`codes` are those of `Keys`."""
    owners, _, _ = _tally(codes, groups)
    return np.bincount(owners, minlength=count)


def commonest(codes: Indices, groups: Indices, count: int) -> Indices:
    """Or -1. Of two that are as common, it is the one that comes first in the table."""
    owners, own, times = _tally(codes, groups)
    order = np.lexsort((own, -times, owners))
    firsts = order[np.flatnonzero(np.diff(owners[order], prepend=-1))]
    found = np.full(count, -1)
    found[owners[firsts]] = own[firsts]
    return found


def _totals(values: Floats, groups: Indices, count: int) -> tuple[Floats, Indices]:
    if (gaps := np.isnan(values)).any():
        values, groups = values[~gaps], groups[~gaps]
    return np.bincount(groups, values, count).astype(np.float64), np.bincount(
        groups, minlength=count
    )


def _tally(codes: Indices, groups: Indices) -> tuple[Indices, Indices, Indices]:
    """Each pair of a group and a code that occurs, and how often."""
    width = int(codes.max(initial=0)) + 1
    pairs, times = np.unique((groups * width + codes)[codes >= 0], return_counts=True)
    return pairs // width, pairs % width, times
