"""Writes a file whole or not at all."""

import contextlib
import errno
import os
import shutil
import uuid
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from kmeans_gui.core import threads
from kmeans_gui.text.message import Problem


@dataclass(frozen=True)
class Stamp:
    """A file as it was at one time, to tell whether something has changed it since."""

    path: Path
    size: int
    modified: int

    @staticmethod
    def of(path: Path) -> "Stamp":
        try:
            facts = path.stat()
        except OSError:
            return Stamp(path.absolute(), 0, 0)
        return Stamp(path.absolute(), facts.st_size, facts.st_mtime_ns)

    def is_outdated(self) -> bool:
        return self.path.exists() and Stamp.of(self.path) != self


def check_target(path: Path, inputs: Iterable[Path | None], endings: Sequence[str] = ()) -> None:
    """Refuses a place that cannot be written, is one of the `inputs` or lacks one of `endings`."""
    if endings and path.suffix.lower() not in endings:
        raise Problem(
            "Cannot write {file}: its name must end in {n:this/one of these}: {endings}.",
            file=path.name,
            n=len(endings),
            endings=endings,
        )
    if not path.absolute().parent.is_dir():
        raise Problem("Cannot write {file}: there is no such folder.", file=str(path))
    if path.is_dir():
        raise Problem("Cannot write {file}: it is a folder.", file=str(path))
    if path.exists() and any(p and p.exists() and path.samefile(p) for p in inputs):
        raise Problem(
            "{file} is an input, and is never overwritten. Choose another name.", file=path.name
        )


@contextlib.contextmanager
def replacing(
    path: Path, inputs: Iterable[Path | None], endings: Sequence[str] = ()
) -> Iterator[BinaryIO]:
    """A temporary file that takes the place of `path` if the block ends well."""
    check_target(path, inputs, endings)
    target = path.resolve()
    draft = target.with_name(f".{uuid.uuid4().hex[:12]}.part")
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        threads.checkpoint()
        draft.replace(target)
    except OSError as error:
        raise Problem(
            "Cannot write {file}: {why}. Any older file is unchanged. "
            "Check that the disk has room and that no other program has the file open.",
            file=path.name,
            why=error.strerror or str(error),
        ) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
