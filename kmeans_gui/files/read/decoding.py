"""Turns a file's bytes into the UTF-8 that polars reads."""

import codecs
import locale
import re
from dataclasses import dataclass

import chardet

from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note

# A few short words fit many legacy encodings, so more candidates would spoil Western files.
LIKELY = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "gb18030"]
GLANCE = 1_000_000  # bytes that show how lines end


@dataclass(frozen=True)
class Text:
    data: bytes  # UTF-8, with LF or CRLF line ends
    encoding: str  # of the file
    notes: tuple[Note, ...] = ()


def decode(data: bytes, given: str | None) -> Text:
    if b"\0" in data:  # instruments pad with it; by fours, so that UTF-16 stays in step
        data = data.replace(b"\0" * 4, b"")
    elif data.isascii() and given in (None, "utf-8"):  # it is UTF-8 already
        return Text(_tidy(data), "utf-8")
    among = [*LIKELY, locale.getencoding()]
    encoding = (
        given
        or chardet.detect(
            data, include_encodings=among, max_bytes=len(data) + 1, no_match_encoding=None
        )["encoding"]
    )
    if not encoding:
        raise Problem(
            "It is no kind of table that this program reads. If it is text after all, choose its "
            "encoding in the import options, or with --encoding."
        )
    try:
        text = data.decode(encoding).replace("\0", "").encode()
    except LookupError:
        raise Problem("There is no encoding called {name}.", name=encoding) from None
    except UnicodeError:
        raise wrong_encoding(encoding) from None
    is_guess = not given and not is_unicode(encoding)
    return Text(
        _tidy(text), encoding, (Note("encoding_guessed", name=encoding),) if is_guess else ()
    )


def wrong_encoding(name: str) -> Problem:
    return Problem(
        "It is not {name} text. Choose its encoding in the import options, or with --encoding.",
        name=name,
    )


def is_unicode(encoding: str) -> bool:
    return encoding.lower().startswith(("utf", "ascii"))


def _tidy(data: bytes) -> bytes:
    """Turns a lone carriage return into a line end, except inside a quoted cell."""
    data = data.removeprefix(codecs.BOM_UTF8).removesuffix(b"\x1a")
    if not re.search(rb"\r(?!\n)", data[: data.find(b"\n", GLANCE) + 1 or None]):
        return data
    quoted_or_end = rb'((?<![^\r\n,;\t|])"(?:[^"]|"")*+")|\r+\n?'
    return re.sub(quoted_or_end, lambda match: match[1] or b"\n", data)
