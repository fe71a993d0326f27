"""Runs fixed pieces of work on all cores, and lets the caller be cancelled between them.

The pieces never depend on the number of threads, so neither do the results.
"""

import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextvars import ContextVar
from typing import Any, TypeVar

Piece = TypeVar("Piece")
Answer = TypeVar("Answer")

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
_ASKED = os.environ.get("KMEANS_THREADS", "").strip()
count = min(int(_ASKED), 4 * CORES) if _ASKED.isdecimal() and int(_ASKED) else CORES
cancellation: ContextVar[threading.Event | None] = ContextVar("cancellation", default=None)


class Cancelled(BaseException):
    """Unwinds work whose `cancellation` event was set."""


def checkpoint() -> None:
    event = cancellation.get()
    if event is not None and event.is_set():
        raise Cancelled


def on_polite_kill(stop: Callable[[int], object]) -> None:
    """Calls `stop` with the number of any signal, not ignored, that asks the process to end."""
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda number, _: stop(number))


def spans(rows: int, size: int) -> list[slice]:
    size = max(size, 1)
    return [slice(start, min(start + size, rows)) for start in range(0, rows, size)]


def parallel(
    work: Callable[[Piece], Answer], pieces: Sequence[Piece], alone: bool = False
) -> list[Answer]:
    """`[work(piece) for piece in pieces]`, on the calling thread only if `alone`.

    The caller takes pieces too and never waits for a helper that has not started, so the window
    can draw while a run occupies the pool.
    """
    if alone or len(pieces) == 1:
        return list(map(work, _between_checkpoints(pieces)))
    answers: list[Any] = [None] * len(pieces)
    queue = iter(range(len(pieces)))

    def drain() -> None:
        for index in queue:
            checkpoint()
            answers[index] = work(pieces[index])

    helpers = [_pool.submit(drain) for _ in range(min(count, len(pieces)) - 1)]
    try:
        drain()
    finally:
        list(queue)  # after a failure, leave the helpers nothing more to take
        if started := [helper for helper in helpers if not helper.cancel()]:
            wait(started)
    for helper in started:
        helper.result()
    return answers


def _between_checkpoints(pieces: Sequence[Piece]) -> Iterator[Piece]:
    for piece in pieces:
        checkpoint()
        yield piece


_pool = ThreadPoolExecutor(max(count - 1, 8), thread_name_prefix="kernel")
