"""Rows that are left out by hand, as a bit for each row of the table."""

from collections.abc import Sequence

import numpy as np

from kmeans_gui.core.arrays import Flags, Indices
from kmeans_gui.table.table import Table


def wanted_rows(table: Table, left_out: bytes = b"") -> Flags | None:
    """Those that pass its filters, and are not left out. None stands for all."""
    if not left_out:
        return table.kept
    wanted = ~_unpack(left_out, len(table))
    return wanted if table.kept is None else wanted & table.kept


def leaving_out(left_out: bytes, rows: Indices, table: Table) -> bytes:
    """`left_out` with more rows in it."""
    flags = _unpack(left_out, len(table))
    flags[rows] = True
    return np.packbits(flags).tobytes()


def carried_over(left_out: bytes, table: Table, origins: Sequence[int | None]) -> bytes:
    """`left_out` for a table whose rows come from these places in `table`, or are new."""
    flags = _unpack(left_out, len(table))
    kept = [origin is not None and flags[origin] for origin in origins]
    return np.packbits(kept).tobytes() if any(kept) else b""


def _unpack(bits: bytes, rows: int) -> Flags:
    if not bits:
        return np.zeros(rows, bool)
    return np.unpackbits(np.frombuffer(bits, np.uint8), count=rows).astype(bool)
