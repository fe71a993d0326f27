"""Saves and opens the zip that holds a project."""

import io
import json
import zipfile
import zlib
from collections.abc import Generator
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import polars as pl

from kmeans_gui.files import limits
from kmeans_gui.files.project import schema, version_1, version_2
from kmeans_gui.files.project.packing import pack
from kmeans_gui.files.project.unpacking import unpack
from kmeans_gui.files.read.loading import why_unread
from kmeans_gui.files.read.parquet import read_frame
from kmeans_gui.files.write.atomic import replacing
from kmeans_gui.results.result import Result
from kmeans_gui.results.state import State
from kmeans_gui.text.message import Message, Problem

SUFFIX = ".kmeans"


def is_project(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def save(state: State, path: Path) -> Generator[float, None, None]:
    project, members = pack(state)
    text = msgspec.json.format(msgspec.json.encode(project, enc_hook=_plain), indent=1)
    with (
        replacing(path, [state.table.source.path], [SUFFIX]) as file,
        zipfile.ZipFile(file, "w") as archive,
    ):
        archive.writestr("project.json", text, zipfile.ZIP_DEFLATED)
        for done, (name, frame) in enumerate(members.items()):
            yield 0.1 + 0.9 * done / len(members)
            packed = io.BytesIO()
            frame.write_parquet(packed, compression_level=1, statistics=False)
            archive.writestr(name, packed.getbuffer())


def load(path: Path) -> Generator[float, None, State]:
    try:
        with zipfile.ZipFile(path) as archive:
            return (yield from _load(archive))
    except Problem as problem:
        why = problem.message
    except MemoryError:
        why = Message("There is not enough free memory.")
    except (Exception, pl.exceptions.PanicException) as error:  # damage can surface anywhere
        why = Message("It is damaged, or is not a project.")
        if isinstance(error, OSError) and error.filename:
            why = why_unread(error)
    raise Problem("Cannot read {file}. {why}", file=path.name, why=why)


def load_result(path: Path, serial: int | None = None) -> Generator[float, None, Result]:
    """The kept result with that serial, or else the one that was last on show."""
    return result_in((yield from load(path)), path, serial)


def result_in(state: State, path: Path, serial: int | None) -> Result:
    if state.latest is None:
        raise Problem("{file} has no result.", file=path.name)
    kept = {result.serial: result for result in state.results}
    if serial is not None and serial not in kept:
        raise Problem(
            "{file} has no result {n}, only {kept:all}.", file=path.name, n=serial, kept=list(kept)
        )
    return state.latest if serial is None else kept[serial]


def _load(archive: zipfile.ZipFile) -> Generator[float, None, State]:
    def member(name: str) -> pl.DataFrame:
        return read_frame(archive.read(name))

    limits.check(text=sum(entry.file_size for entry in archive.infolist()))
    text = archive.read("project.json")
    version = msgspec.json.decode(text, type=schema.Heading).version
    if version > schema.VERSION:
        raise Problem("It was saved by a newer version of this program. Please update.")
    if version == 1:
        return version_1.migrate(text, member)
    if version == 2:
        return unpack(version_2.migrate(text), member)
    return unpack(msgspec.json.decode(text, type=schema.Project), member)


def _plain(value: np.generic) -> Any:
    return value.item()


def table_name(path: Path) -> str:
    """The name of the table in a project of the present format, without opening all of it."""
    try:
        with zipfile.ZipFile(path) as archive:
            return str(json.loads(archive.read("project.json"))["tables"][0]["name"])
    except (OSError, ValueError, LookupError, zipfile.BadZipFile, zlib.error):
        return path.name
