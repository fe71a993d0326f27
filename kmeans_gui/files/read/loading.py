"""Gets the bytes of a file, unpacked if it is compressed."""

import bz2
import gzip
import io
import lzma
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from kmeans_gui.core import threads
from kmeans_gui.files import limits
from kmeans_gui.files.read.database import committed_pages
from kmeans_gui.text.message import Message, Problem

PIECE = 50_000_000
TELLING = 4 * PIECE  # once so much is unpacked, the rest is taken to swell as much
_PACKINGS: dict[bytes, Callable[[io.BytesIO], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d1AY&SY": bz2.open,
    rb"\xfd7zXZ": lzma.open,
}


def load(path: Path | None) -> bytes:
    if path is None or not (path.exists() or path.is_symlink()):
        raise Problem("There is no such file.")
    if path.is_dir():
        raise Problem("It is a folder.")
    limits.check(text=path.stat().st_size)
    data = path.read_bytes()
    return committed_pages(path) if data.startswith(b"SQLite format 3\0") else data


def unpacked(data: bytes) -> bytes:
    unpack = next((each for start, each in _PACKINGS.items() if re.match(start, data)), None)
    if unpack is None:
        return data
    packed = io.BytesIO(data)
    lines = 0
    with unpack(packed) as file, io.BytesIO() as out:
        while piece := file.read(PIECE):
            threads.checkpoint()
            out.write(piece)
            lines += piece.count(b"\n")
            growth = len(data) / packed.tell() if out.tell() >= TELLING else 1
            limits.check(int(lines * growth), text=int(2 * out.tell() * growth))
        return out.getvalue()


def why_unread(error: OSError) -> Message:
    if isinstance(error, PermissionError):  # as Windows says of a file that is held open
        return Message(
            "Another program, such as Excel, has it open, or you may not read it. Close it there, "
            "and try again."
        )
    return Message("{why}.", why=error.strerror)
