"""Turns a file's bytes into the UTF-8 that polars reads."""

import codecs
import locale
import re
from collections import deque

import chardet

from kmeans_gui.core import threads
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note

PIECE = 200_000  # bytes; working in pieces keeps the window's thread from waiting
# Short words fit many legacy encodings, so only the likely ones may compete.
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "gb18030"]


def decode(data: bytes, given: str | None) -> tuple[bytes, str, list[Note]]:
    """The text with LF or CRLF line ends, its encoding, and a note if that is a guess."""
    encoding, spans = given or _detect(data), threads.spans(len(data), PIECE)
    try:
        name = encoding or "latin-1"
        "".encode(name)  # refuses codecs that are not for text
        pieces = map(str.encode, codecs.iterdecode((data[span] for span in spans), name))
        if codecs.lookup(name).name == "utf-8":
            deque(pieces, maxlen=0)  # only checked, since a copy would be the same
        elif given or name != "ascii":
            data = b"".join(pieces)
    except LookupError:
        raise Problem("There is no encoding called {name}.", name=encoding) from None
    except UnicodeError:
        raise Problem("It is not {name} text. Choose another encoding.", name=encoding) from None
    if not encoding or (b"\0" in data and not given):
        raise Problem(
            "It has binary content, and is no kind of table that this program reads. "
            "If it is text after all, choose its encoding."
        )
    data = data.replace(b"\0", b"") if b"\0" in data else data
    data = data.removeprefix(codecs.BOM_UTF8).removesuffix(b"\x1a")
    if re.search(rb"\r(?!\n)", data[: data.find(b"\n", 5 * PIECE) + 1 or None]):
        data = _mend_line_ends(data)
    guessed = not given and not is_unicode(encoding)
    return data, encoding, [Note("encoding_guessed", name=encoding)] if guessed else []


def is_unicode(encoding: str) -> bool:
    return encoding.lower().startswith(("utf", "ascii"))


def _detect(data: bytes) -> str | None:
    """Plain ASCII says nothing about an encoding, so chardet is shown where there is more."""
    pieces = (span.start for span in threads.spans(len(data), PIECE) if not data[span].isascii())
    start = next(pieces, 0)
    # Whole lines, at even places for the sake of UTF-16.
    first, last = data.rfind(b"\n", 0, start), data.find(b"\n", start + 2 * PIECE)
    lines = data[max(first, 0) & ~1 : last + 1 & ~1 if last > 0 else None]
    likely = [*ENCODINGS, locale.getencoding()]
    return chardet.detect(lines, include_encodings=likely, max_bytes=len(lines) + 1)["encoding"]


def _mend_line_ends(data: bytes) -> bytes:
    """Turns a lone carriage return into a line end, except inside a quoted cell."""
    quoted_or_end = rb'((?<![^\r\n,;\t|])"(?:[^"]|"")*+")|\r+\n?'
    return re.sub(quoted_or_end, lambda match: match[1] or b"\n", data)
