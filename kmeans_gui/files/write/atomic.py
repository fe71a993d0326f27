"""Writes a file whole or not at all."""

import contextlib
import errno
import os
import stat
import sys
import uuid
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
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
    with _draft(path, inputs, endings):
        pass


@contextlib.contextmanager
def replacing(
    path: Path, inputs: Iterable[Path | None], endings: Sequence[str] = ()
) -> Iterator[BinaryIO]:
    """A temporary file that takes the place of `path` if the block ends well."""
    with _draft(path, inputs, endings) as (file, draft, target):
        yield file
        file.flush()
        os.fsync(file.fileno())
        file.close()
        if target.exists():
            _copy_access(target, draft)
        threads.checkpoint()
        draft.replace(target)


@contextlib.contextmanager
def _draft(
    path: Path, inputs: Iterable[Path | None], endings: Sequence[str]
) -> Iterator[tuple[BinaryIO, Path, Path]]:
    """An open file beside the target, its path, and the target's without any links."""
    try:
        _check_name(path, inputs, endings)
        target = Path(os.path.realpath(path))
        is_new = not os.path.lexists(target)
        if not is_new and not (stat.S_ISREG(target.stat().st_mode) and os.access(target, os.W_OK)):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        draft = target.with_name(f".{uuid.uuid4().hex[:12]}.part")
        opener = partial(os.open, mode=0o666 if is_new else 0o600)  # an older file may be private
        try:
            with open(draft, "xb", opener=opener) as file:
                yield file, draft, target
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()
    except OSError as error:
        raise Problem(
            "Cannot write {file}: {why}. Any older file is unchanged. "
            "Check that the disk has room and that no other program has the file open.",
            file=path.name,
            why=error.strerror or str(error),
        ) from error


def _check_name(path: Path, inputs: Iterable[Path | None], endings: Sequence[str]) -> None:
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
    if path.exists() and any(_is_same_file(path, other) for other in inputs if other):
        raise Problem(
            "{file} is an input, and is never overwritten. Choose another name.", file=path.name
        )


def _is_same_file(one: Path, other: Path) -> bool:
    """Some network drives give every file the number 0, so there only the paths can tell."""
    try:
        if one.stat().st_ino:
            return one.samefile(other)
        return os.path.realpath(one) == os.path.realpath(other)
    except OSError:
        return False


def _copy_access(old: Path, new: Path) -> None:
    """The group's rights go only with the group."""
    facts = old.stat()
    mode = stat.S_IMODE(facts.st_mode)
    if sys.platform != "win32" and new.stat().st_gid != facts.st_gid:
        try:
            os.chown(new, -1, facts.st_gid)
        except PermissionError:
            mode &= ~stat.S_IRWXG
    new.chmod(mode)
