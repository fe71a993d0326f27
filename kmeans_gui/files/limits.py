"""How much the program takes on. Anything beyond is refused before it is attempted."""

import contextlib
import math
from collections.abc import Iterator
from pathlib import Path

import psutil

from kmeans_gui.text.message import Problem

MAX_ROWS = 50_000_000
MAX_COLUMNS = 20_000
BYTES_A_CELL = 48
ALWAYS_FITS = 5_000_000  # bytes
# Threads and allocators take far more addresses than they use memory.
RESERVED, ADDRESSABLE = 400e6, 0.6
# By controller, for versions 2 and 1: where groups are, their limit's file, and what they use.
_CGROUPS = {
    "": ("/sys/fs/cgroup", "memory.max", "anon"),
    "memory": ("/sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss"),
}


def free_memory() -> int:
    """The least that the machine, the container and the process's own limits leave."""
    return int(max(min([psutil.virtual_memory().available, *_in_container(), *_in_process()]), 0))


def _in_container() -> Iterator[float]:
    with contextlib.suppress(OSError):
        for line in Path("/proc/self/cgroup").read_text().splitlines():
            _, controller, group = line.split(":", 2)
            if controller in _CGROUPS:
                root, limit, used = _CGROUPS[controller]
                for folder in (Path(group), *Path(group).parents):
                    yield _left_in(Path(root, *folder.parts[1:]), limit, used)


def _left_in(group: Path, limit: str, used: str) -> float:
    """Cached files are not counted as used, since they give way."""
    try:
        facts = dict(line.split() for line in (group / "memory.stat").read_text().splitlines())
        return int((group / limit).read_text()) - int(facts[used])
    except (OSError, ValueError, KeyError):  # there is no such group, or its limit is "max"
        return math.inf


def _in_process() -> Iterator[float]:
    if hasattr(psutil, "RLIMIT_AS"):
        process = psutil.Process()
        used = process.memory_info()
        for kind, taken in {psutil.RLIMIT_AS: used.vms, psutil.RLIMIT_DATA: used.data}.items():
            if (limit := process.rlimit(kind)[0]) != psutil.RLIM_INFINITY:
                yield (limit - taken - RESERVED) * ADDRESSABLE


def check(rows: int = 0, columns: int = 0, text: int = 0, copies: int = 1) -> None:
    """Refuses a table of this shape, or with this many bytes of text, if it is too big.

    Some readers hold several `copies` of each cell at once.
    """
    if rows > MAX_ROWS:
        raise Problem("It has about {n:,} rows, and the limit is {most:,}.", n=rows, most=MAX_ROWS)
    if columns > MAX_COLUMNS:
        raise Problem(
            "It has {n:,} columns, and the limit is {most:,}.", n=columns, most=MAX_COLUMNS
        )
    needed = copies * rows * columns * BYTES_A_CELL + 2 * text
    if needed > ALWAYS_FITS and needed > (free := free_memory()):
        raise Problem(
            "It needs about {needed:.1f} GB of memory, and {free:.1f} GB is free.",
            needed=needed / 1e9,
            free=free / 1e9,
        )
