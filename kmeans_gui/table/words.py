"""Columns as words: their different values, whatever their letter case and spacing."""

import re
from collections import Counter
from collections.abc import Mapping

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats
from kmeans_gui.table import numbers

_REAL_ANSWERS = ("none", "nil", "无")  # gaps among numbers, but answers among words
_NO_ANSWER = re.compile(
    r"(i )?(don'?t|don’t|do not) know.*|not sure|unsure|no (opinion|answer|response)|refused"
    r"|prefer not to (say|answer)|not applicable|does not apply|不知道|不清楚|不适用|拒绝回答"
)


def spelling(cell: str | float) -> str:
    return numbers.write(cell) if isinstance(cell, float) else " ".join(cell.split())


def key(cell: str | float) -> str:
    """What two cells share if they are the same word."""
    return spelling(cell).casefold()


def is_no_answer(word: str) -> bool:
    """Such as "Don't know", which has no place on a scale and counts as a gap there."""
    return bool(_NO_ANSWER.fullmatch(key(word)))


def is_gap(cells: pl.Expr, codes: tuple[str, ...]) -> pl.Expr:
    """Among words. `codes` are the user's own marks for a gap."""
    bare = cells.str.strip_chars()
    is_answer = bare.str.to_lowercase().is_in(_REAL_ANSWERS)
    return ((numbers.is_missing(bare) & ~is_answer) | bare.is_in(codes)).fill_null(True)


def count_words(cells: pl.Series, codes: tuple[str, ...] = ()) -> dict[str, int]:
    """Each word in its commonest spelling, the commonest first. Gaps and `codes` are left out."""
    found = cells.drop_nulls().alias("cell").value_counts()
    if cells.dtype == pl.String:
        found = found.filter(~is_gap(pl.col("cell"), codes))
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for cell, count in found.sort(["count", "cell"], descending=[True, False]).iter_rows():
        counts[spellings.setdefault(key(cell), spelling(cell))] += count
    return dict(counts.most_common())


def look_up(cells: pl.Series, values: Mapping[str, float]) -> Floats:
    """The value of each cell's word, or NaN. `values` is by `key`."""
    different = cells.drop_nulls().unique()
    found = pl.Series([values.get(key(cell), np.nan) for cell in different], dtype=pl.Float64)
    mapped = cells.replace_strict(different, found, default=np.nan, return_dtype=pl.Float64)
    return mapped.fill_null(np.nan).to_numpy()
