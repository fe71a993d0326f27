"""Writes a result's labels: its rows as a table or a workbook, or its picture in k colors."""

from collections.abc import Generator, Iterable
from pathlib import Path

from kmeans_gui.files.write import picture, writing
from kmeans_gui.findings.workbook import labeled_book
from kmeans_gui.results.result import Result
from kmeans_gui.text.message import Message, Say


def write_labels(
    path: Path, result: Result, inputs: Iterable[Path | None], say: Say, is_fitted: bool
) -> Generator[float, None, list[Message]]:
    """Yields the share done, and returns notes. A result of new rows is not `is_fitted`."""
    if path.suffix.lower() == picture.SUFFIX:
        picture.write_picture(path, result, inputs)
        return []
    book = labeled_book(result, path, say, is_fitted)
    return (yield from writing.write(path, book, result.table.grid.found, inputs))
