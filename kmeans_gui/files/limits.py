"""How much the program takes on. Anything beyond is refused before it is attempted."""

import psutil

from kmeans_gui.text.message import Problem

MAX_ROWS = 50_000_000
MAX_COLUMNS = 20_000
BYTES_A_CELL = 48


def free_memory() -> int:
    return int(psutil.virtual_memory().available)


def check(rows: int = 0, columns: int = 0, text: int = 0) -> None:
    """Refuses a table of this shape, or with this many bytes of text, if it is too big."""
    if rows > MAX_ROWS:
        raise Problem("It has {n:,} rows, and the limit is {most:,}.", n=rows, most=MAX_ROWS)
    if columns > MAX_COLUMNS:
        raise Problem(
            "It has {n:,} columns, and the limit is {most:,}.", n=columns, most=MAX_COLUMNS
        )
    needed, free = rows * columns * BYTES_A_CELL + 2 * text, free_memory()
    if needed > free:
        raise Problem(
            "It needs about {needed:.1f} GB of memory, and {free:.1f} GB is free.",
            needed=needed / 1e9,
            free=free / 1e9,
        )
