"""A first look at the cells of a file's first rows."""

import re
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
import polars as pl
from numpy.typing import NDArray

from kmeans_gui.table import numbers

HEAD = 600  # rows that are looked at
FOOT = 20  # last rows that may be footnotes
EMPTY, MISSING, NUMBER, WORD = range(4)
TextRows: TypeAlias = Sequence[Sequence[str]]
Kinds: TypeAlias = NDArray[np.int8]

# How a comment or a footnote begins.
REMARK = (
    r"(?i)^\s*(#+(\s|$)|// |```|(sources?|notes?|quelle|fuente|资料来源|数据来源|注|备注)\s*[:：])"
)
_DETAIL = re.compile(r"\s*[^\W\d][^:=\d]*(: | = |：)")


def kinds_of(rows: TextRows) -> Kinds:
    """(rows, widest): EMPTY, MISSING, NUMBER or WORD for each cell."""
    cells = pl.Series([cell for row in rows for cell in row], dtype=pl.String).str.strip_chars()
    missing, point, comma, _ = numbers.survey(numbers.without_flags(cells)).to_numpy().T
    missing = missing | cells.str.contains(r"^[<>≤≥~≈] ?[0-9.,]+$").to_numpy()  # such as <0.5
    lengths = np.array([len(row) for row in rows], int)
    kinds = np.zeros((len(rows), lengths.max(initial=0)), np.int8)
    found = np.select(
        [(cells == "").to_numpy(), point | comma, missing], [EMPTY, NUMBER, MISSING], WORD
    )
    kinds[np.arange(kinds.shape[1]) < lengths[:, None]] = found
    return kinds


def has_other_shape(table: Kinds, heading: Kinds, below: Kinds) -> bool:
    """Whether a row of words and the row below it cannot be two more rows of a table."""
    has_numbers, has_words = ((table == kind).any(axis=0) for kind in (NUMBER, WORD))
    is_numeric = (table == NUMBER).mean(axis=0) >= 0.5
    unused = ~table.any(axis=0) & (heading != EMPTY)
    lacking = is_numeric & (heading == EMPTY) & (below == EMPTY)
    turned = (below == NUMBER) & has_words & ~has_numbers
    return bool((unused | lacking | turned).any())


def is_remark(row: Sequence[str]) -> bool:
    return bool(row and re.match(REMARK, row[0]))


def is_detail(row: Sequence[str]) -> bool:
    """A line such as `Pixels: 24` or `NAME = demo`, however it was split."""
    return bool(_DETAIL.match(" ".join(row[:8])[:200]))


def excerpt(row: Sequence[object]) -> str:
    text = ", ".join(
        " ".join(str(cell)[:200].split()) for cell in row[:20] if cell not in (None, "")
    )
    return text if len(text) <= 40 else text[:39] + "…"
