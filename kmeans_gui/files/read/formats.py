"""Which reader a file needs. It is known by how it starts, since names mislead."""

import contextlib
import io
import re
import zipfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from kmeans_gui.files import limits
from kmeans_gui.files.read.arff import read_arff
from kmeans_gui.files.read.arrays import read_numpy
from kmeans_gui.files.read.database import read_sqlite
from kmeans_gui.files.read.decoding import decode
from kmeans_gui.files.read.delimited import read_text
from kmeans_gui.files.read.loading import unpacked
from kmeans_gui.files.read.matlab import read_matlab
from kmeans_gui.files.read.parquet import read_arrow, read_parquet
from kmeans_gui.files.read.picture import read_picture
from kmeans_gui.files.read.readstat import read_statistics
from kmeans_gui.files.read.records import read_json
from kmeans_gui.files.read.sheets import as_sheet, choose_largest
from kmeans_gui.files.read.web_page import read_excel_xml, read_web_page
from kmeans_gui.files.read.workbook import read_workbook
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Message, Problem

SUFFIXES = """csv tsv txt dat data tab gz bz2 xz zip xlsx xlsm xlsb xls ods html htm json jsonl
ndjson parquet arrow feather db sqlite sqlite3 npy npz mat arff sav zsav dta sas7bdat xpt
png jpg jpeg"""
START = 100_000  # bytes within which a file shows what it is
UTF8_NAME = 0x800  # the flag of a member of a zip
_ZIP = rb"PK\x03\x04"
_READERS: dict[bytes, Callable[[bytes, Options], Grid]] = {
    _ZIP + rb"|\xd0\xcf\x11\xe0": read_workbook,
    rb"PAR1[\x00-\x1f]": read_parquet,
    rb"ARROW1\0|\xff{4}..\0\0": read_arrow,
    rb"SQLite format 3\0": read_sqlite,
    rb"\x89PNG\r\n|\xff\xd8\xff": read_picture,
    rb"\x93NUMPY": read_numpy,
    rb"MATLAB 5\.\d MAT-file": read_matlab,
    rb"\$FL[23]@": partial(read_statistics, "read_sav"),
    rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01": partial(read_statistics, "read_dta"),
    rb"\0{12}\xc2\xea\x81\x60": partial(read_statistics, "read_sas7bdat"),
    rb"HEADER RECORD\*{7}LIB": partial(read_statistics, "read_xport"),
}
_TEXT_READERS: dict[bytes, Callable[[bytes, Options], Grid]] = {
    rb"(?i)(\s|%[^\n]*\n)*+@relation\s": read_arff,
    rb'\s*(\{\s*"|\[\s*(\{|\[[^\n]*\]\s*[,\]]|\[\s*\n))': read_json,
    rb"\s*(<[?!][^>]*>\s*)*+<(\w+:)?Workbook\b": read_excel_xml,
    rb"(?i)\s*<(\?xml|!doctype|!--|html|head|meta|style|table|div|body)\b": read_web_page,
}
_OTHER_PICTURES = rb"(?s)GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|.{4}ftyp(heic|avif|mif1)|BM.{4}\0{4}"
_UNREAD = {
    rb"RD[XA][23]\n|[XA]\n\0\0\0": Message(
        "It is an R data file. In R, save the table with write.csv."
    ),
    _OTHER_PICTURES: Message(
        "It is a kind of picture that this program does not read. Save it as PNG or JPEG."
    ),
    rb"MATLAB 7\.3": Message("It is a version 7.3 MATLAB file. Save it again with the option -v7."),
    rb"\x80[\x02-\x05]": Message(
        "It is a Python pickle, which is not safe to open. Save it as CSV or Parquet."
    ),
    rb"\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!\x1a": Message(
        "It is packed in a way that this program does not read. Unpack it first."
    ),
}
_FOREIGN = {
    rb"\x89HDF": "HDF5",
    rb"CDF[\x01\x02]": "NetCDF",
    rb"FEA1": "Feather 1",
    rb"%PDF-": "PDF",
    rb".{4}Standard (Jet|ACE) DB": "Access",
    rb".{8}DUCK\x40": "DuckDB",
    rb"Obj\x01": "Avro",
    rb"[\x03\x30\x31\x83\x8b\xf5].[\x01-\x0c][\x01-\x1f].{8}\0\0": "dBase",
    # A label, and then the numbers of columns with their values. Clock times look the same.
    rb"(?!\S+( \d\d?:[0-5]\d)+\s*\n)[-+\d.,]+( qid:\d+)?( \d+:[-+\d.eE]+){2,}\s*[\n#]": "libsvm",
}
_FOREIGN_MEMBERS = {
    "word/document.xml": "Word",
    "ppt/presentation.xml": "PowerPoint",
    "Index/Document.iwa": "Numbers",
    "internal.sqlite": "JASP",
    "analyses.json": "JASP",
    "data.bin": "jamovi",
}
_NO_TABLES = {"zip", "npz", "png", "jpg", "jpeg"}  # in a zip
_WORKBOOK_MEMBERS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}


def read_bytes(data: bytes, name: str, options: Options) -> Grid:
    data = unpacked(data)
    if re.match(_ZIP, data):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if _WORKBOOK_MEMBERS.isdisjoint(archive.namelist()):
                return _read_zip(archive, options)
    return _reader(data, name)(data, options)


def _reader(data: bytes, name: str) -> Callable[[bytes, Options], Grid]:
    start = data[:START]
    suffix = PurePath(name).suffix.lower()
    for pattern, why in _UNREAD.items():
        if re.match(pattern, start):
            raise Problem("{why}", why=why)
    for pattern, kind in _FOREIGN.items():
        if re.match(pattern, start, re.DOTALL):
            raise _foreign(kind)
    letters = re.sub(rb"^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)", b"", start).replace(b"\0", b"")
    for readers, text in ((_READERS, start), (_TEXT_READERS, letters)):
        for pattern, reader in readers.items():
            if re.match(pattern, text, re.DOTALL):
                return reader
    if suffix == ".mat" and b"\0" in data[:20]:  # version 4 has no signature
        return read_matlab
    return read_json if suffix == ".json" and letters.lstrip().startswith(b"[") else read_text


def _foreign(kind: str) -> Problem:
    return Problem("It is in the format of {kind}. Export its table as CSV or Excel.", kind=kind)


def _member_names(archive: zipfile.ZipFile) -> list[str]:
    """Windows writes them in its own code page, and does not say which."""
    entries = archive.infolist()
    if any(entry.flag_bits & UTF8_NAME for entry in entries):
        return archive.namelist()
    written = "/\n".join(archive.namelist()).encode("cp437")
    with contextlib.suppress(Problem):
        if len(names := decode(written, None).data.decode().split("/\n")) == len(entries):
            return names
    return archive.namelist()


def _read_zip(archive: zipfile.ZipFile, options: Options) -> Grid:
    """The largest table in it. If there is only one, the options' sheet is one of that table's."""
    for member, kind in _FOREIGN_MEMBERS.items():
        if member in archive.namelist():
            raise _foreign(kind)
    members = dict(zip(_member_names(archive), archive.infolist(), strict=True))
    sizes = {
        name: entry.file_size
        for name, entry in members.items()
        if PurePath(entry.filename).suffix[1:].lower() in set(SUFFIXES.split()) - _NO_TABLES
        and not re.search(r"(?i)(^|/)(\.|__MACOSX|read.?me|licen[cs]e)", entry.filename)
    }
    inner = options if len(sizes) == 1 else replace(options, sheet=None)
    name = choose_largest(sizes, Options() if len(sizes) == 1 else options)
    limits.check(text=2 * sizes[name])
    data = unpacked(archive.read(members[name]))
    grid = _reader(data, name)(data, inner)
    return grid if len(sizes) == 1 else as_sheet(grid, name, list(sizes), options)
