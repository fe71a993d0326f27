"""Columns as words: their different values, whatever their letter case and spacing."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats
from kmeans_gui.table import numbers

_REAL_ANSWERS = ("none", "nil", "无")  # gaps among numbers, but answers among words
_PAIRS = re.compile(r"(?i)(([a-z])/?\2 ?)+")
_NO_ANSWER = re.compile(
    r"(i )?(don'?t|don’t|do not) know.*|not sure|unsure|no (opinion|answer|response)|refused"
    r"|prefer not to (say|answer)|not applicable|does not apply|不知道|不清楚|不适用|拒绝回答"
)


def spelling(cell: str | float) -> str:
    return numbers.write(cell) if isinstance(cell, float) else " ".join(cell.split())


def key(cell: str | float) -> str:
    """What two cells share if they are the same word."""
    return spelling(cell).casefold()


def keys(spellings: pl.Series) -> pl.Series:
    """The same for many different cells, whose spacing is tidy already."""
    if _are_genotypes(spellings):
        return spellings
    if (spellings.str.len_bytes() == spellings.str.len_chars()).all():
        return spellings.str.to_lowercase()
    return pl.Series([cell.casefold() for cell in spellings], dtype=pl.String)


def is_no_answer(word: str) -> bool:
    """Such as "Don't know", which has no place on a scale and counts as a gap there."""
    return bool(_NO_ANSWER.fullmatch(key(word)))


def is_gap(cells: pl.Series, codes: tuple[str, ...]) -> pl.Series:
    """Among a column's words. `codes` are the user's own marks for a gap.

    `NA` is North America beside `EU`, and `-` is a blood group beside `+`.
    """
    bare = cells.str.strip_chars()
    looks_missing = pl.select(numbers.is_missing(pl.lit(bare))).to_series()
    others = bare.filter(~looks_missing)
    is_word = bare.str.to_lowercase().is_in(_REAL_ANSWERS)
    if others.str.contains("^[A-Z]{2}$").any() and others.str.contains("^[A-Z]{2,5}$").all():
        is_word |= bare.str.contains("^[A-Z]{2}$")
    if (others == "+").any():
        is_word |= bare.is_in(["-", "−", "--"])
    return ((looks_missing & ~is_word) | bare.is_in(codes)).fill_null(True)


def count_words(cells: pl.Series, codes: tuple[str, ...] = ()) -> dict[str, int]:
    """Each word in its commonest spelling, the commonest first. Gaps and `codes` are left out."""
    found = cells.drop_nulls().alias("cell").value_counts()
    same = key
    if cells.dtype == pl.String:
        found = found.filter(~is_gap(found["cell"], codes))
        same = spelling if _are_genotypes(found["cell"]) else key
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for cell, count in found.sort(["count", "cell"], descending=[True, False]).iter_rows():
        counts[spellings.setdefault(same(cell), spelling(cell))] += count
    return dict(counts.most_common())


def _are_genotypes(different: pl.Series) -> bool:
    """In AA, Aa and aa, the letter case is all that is said."""
    return len(different) < 100 and all(_PAIRS.fullmatch(cell.strip()) for cell in different)


def numbered(spellings: Sequence[str | float]) -> dict[str, int]:
    """By `key` or, if that would make two of them one, as they are spelled."""
    by_key = {key(word): number for number, word in enumerate(spellings)}
    is_cased = len(by_key) < len(set(map(spelling, spellings)))
    return {spelling(word): number for number, word in enumerate(spellings)} if is_cased else by_key


def find(values: Mapping[str, object], cell: str | float) -> str:
    """What a cell would be listed under."""
    return spelling(cell) if spelling(cell) in values else key(cell)


def look_up(cells: pl.Series, values: Mapping[str, float]) -> Floats:
    """The value of each cell's word, or NaN."""
    different = cells.drop_nulls().unique()
    found = [values.get(find(values, cell), np.nan) for cell in different]
    mapped = cells.replace_strict(
        different, pl.Series(found, dtype=pl.Float64), default=np.nan, return_dtype=pl.Float64
    )
    return mapped.fill_null(np.nan).to_numpy()
