"""Turns a file's bytes into the UTF-8 that polars reads."""

import codecs
import contextlib
import locale
import re
from dataclasses import dataclass

import chardet

from kmeans_gui.core import threads
from kmeans_gui.files.detect.kinds import excerpt
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note

PIECE = 200_000  # bytes; working in pieces keeps the window's thread from waiting
# Short words fit many legacy encodings, so the others compete only if none of these fits.
LIKELY = ["ascii", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "gb18030"]
LEGACY = (
    "cp1252 gb18030 cp950 cp932 cp949 cp1251 cp1250 cp1254 cp1253 cp1255 cp1256 cp874 mac_roman"
)
OFFERED = 5


@dataclass(frozen=True)
class Text:
    data: bytes  # UTF-8, with LF or CRLF line ends
    encoding: str  # of the file
    notes: tuple[Note, ...] = ()
    readings: tuple[tuple[str, str], ...] = ()  # as in `Grid`


def decode(data: bytes, given: str | None) -> Text:
    if b"\0" in data:  # instruments pad with it; by fours, so that UTF-16 stays in step
        data = data.replace(b"\0" * 4, b"")
    elif data.isascii() and given in (None, "utf-8"):  # there is nothing to decode
        return Text(_tidy(data), "utf-8")
    encoding = (
        given or _guess(data, [*LIKELY, locale.getencoding()]) or _guess(data, LEGACY.split())
    )
    if not encoding:
        raise Problem(
            "It has binary content, and is no kind of table that this program reads. "
            "If it is text after all, choose its encoding."
        )
    try:
        "".encode(encoding)  # refuses codecs that are not for text
        pieces = (data[span] for span in threads.spans(len(data), PIECE))
        text = b"".join(map(str.encode, codecs.iterdecode(pieces, encoding))).replace(b"\0", b"")
    except LookupError:
        raise Problem("There is no encoding called {name}.", name=encoding) from None
    except UnicodeError:
        raise wrong_encoding(encoding) from None
    if given or is_unicode(encoding):
        return Text(_tidy(text), encoding)
    readings = () if is_own(encoding) else _readings(data, encoding)
    return Text(_tidy(text), encoding, (Note("encoding_guessed", name=encoding),), readings)


def _guess(data: bytes, among: list[str]) -> str | None:
    return chardet.detect(
        data, include_encodings=["utf-8", *among], max_bytes=len(data) + 1, no_match_encoding=None
    )["encoding"]


def wrong_encoding(name: str) -> Problem:
    return Problem(
        "It is not {name} text. Choose its encoding in the import options, or with --encoding.",
        name=name,
    )


def is_unicode(encoding: str) -> bool:
    return encoding.lower().startswith(("utf", "ascii"))


def is_own(encoding: str) -> bool:
    """Whether it is the system's. GB18030 only adds to the code page of Chinese Windows."""
    own, other = (codecs.lookup(name).name for name in (locale.getencoding(), encoding))
    return own == other or (own, other) == ("gbk", "gb18030")


def _readings(data: bytes, guess: str) -> tuple[tuple[str, str], ...]:
    """Some words as they were read, and as other encodings would read them, the likeliest first."""
    head = data[: data.find(b"\n", PIECE) + 1 or None]
    cells = re.findall(rb"[^,;\t\r\n\x80-\xff]{0,20}[\x80-\xff][^,;\t\r\n]*", head)
    sample = b"\n".join(dict.fromkeys(cells[:500]))
    ranked = chardet.detect_all(
        sample, ignore_threshold=True, include_encodings=["utf-8", *LEGACY.split()]
    )
    found: dict[str, str] = {}
    for name in [guess, *(each["encoding"] for each in ranked if each["encoding"])]:
        with contextlib.suppress(UnicodeError):
            found.setdefault(excerpt(sample.decode(name).split("\n")[:4]), name)
    return tuple((name, words) for words, name in found.items() if words)[:OFFERED]


def _tidy(data: bytes) -> bytes:
    """Turns a lone carriage return into a line end, except inside a quoted cell."""
    data = data.removeprefix(codecs.BOM_UTF8).removesuffix(b"\x1a")
    if not re.search(rb"\r(?!\n)", data[: data.find(b"\n", 5 * PIECE) + 1 or None]):
        return data
    quoted_or_end = rb'((?<![^\r\n,;\t|])"(?:[^"]|"")*+")|\r+\n?'
    return re.sub(quoted_or_end, lambda match: match[1] or b"\n", data)
