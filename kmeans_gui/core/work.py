"""Long work is a generator: it yields what is worth showing, and returns its answer."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

Answer = TypeVar("Answer")


def finish(
    work: Generator[Any, None, Answer], each: Callable[[Any], object] = lambda _: None
) -> Answer:
    """Runs `work` to its end, passing what it yields to `each`."""
    while True:
        try:
            item = next(work)
        except StopIteration as end:
            answer: Answer = end.value
            return answer
        each(item)
