"""Reads SPSS, Stata and SAS files."""

import codecs
import contextlib
import datetime
import io
import re
from dataclasses import replace
from typing import Any

import polars as pl

from kmeans_gui.files import limits
from kmeans_gui.files.read.cells import flat, grid_of_objects, typed_grid
from kmeans_gui.files.read.decoding import wrong_encoding
from kmeans_gui.table import numbers
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note

_UNICODE_STATA = re.compile(rb"<stata_dta><header><release>1(1[89]|[2-9])")  # since Stata 14
# The formats that SPSS, SAS and Stata show numbers in.
_DURATION = re.compile(r"[DM]?TIME|HHMM|MMSS")
_DATE = re.compile(r"%-?(t[cCd]|d)|\w*(DATE|DA\d*$|DT|TM|YY|YMD|TOD)")


def read_statistics(reader: str, data: bytes, options: Options) -> Grid:
    """`reader` names one of pyreadstat's. Codes and user-missing values are kept for exports."""
    import pyreadstat

    given = {"encoding": _iconv_name(options.encoding)} if options.encoding else {}
    keeping = {} if reader == "read_xport" else {"user_missing": True}

    def read(**settings: Any) -> Any:
        return getattr(pyreadstat, reader)(io.BytesIO(data), **given, **settings)

    try:
        _, about = read(metadataonly=True, output_format="dict")
        limits.check(about.number_rows or 0, about.number_columns, copies=2)
        columns, about = read(output_format="dict", disable_datetime_conversion=True, **keeping)
        for name, form in about.original_variable_types.items():
            if _DURATION.match(form or ""):  # as a time of day, it would wrap at 24 hours
                columns[name] = list(map(_duration, columns[name]))
            elif _DATE.match(form or ""):
                with contextlib.suppress(OverflowError, ValueError):  # then its numbers stay
                    columns |= read(output_format="dict", usecols=[name], **keeping)[0]
    except (UnicodeError, pyreadstat.ReadstatError) as error:
        if not isinstance(error, UnicodeError) and "encoding" not in str(error):
            raise
        raise wrong_encoding(options.encoding or "UTF-8") from None

    made = [_column(name, list(cells), about) for name, cells in columns.items()]
    grid = typed_grid(list(columns), [own for own, _ in made], [cells for _, cells in made])
    is_declared = reader != "read_dta" or bool(_UNICODE_STATA.match(data))
    encoding = options.encoding or about.file_encoding or ("utf-8" if is_declared else "cp1252")
    texts = (cells.cast(pl.String) for cells in grid.cells if not cells.dtype.is_numeric())
    in_doubt = not (is_declared or options.encoding) and any(
        t.str.contains(r"[^\x00-\x7f]").any() for t in texts
    )
    notes = (Note("encoding_guessed", name=encoding),) if in_doubt else ()
    return replace(grid, found=Options(encoding=encoding), notes=notes)


def _duration(seconds: Any) -> Any:
    return (
        datetime.timedelta(seconds=seconds)
        if isinstance(seconds, float) and abs(seconds) < 1e12
        else None
    )


def _iconv_name(encoding: str) -> str:
    try:
        return (
            codecs.lookup(encoding).name.replace("euc_", "euc-").replace("mac-roman", "macintosh")
        )
    except LookupError:
        raise Problem("There is no encoding called {name}.", name=encoding) from None


def _column(name: str, cells: list[Any], about: Any) -> tuple[pl.Series, pl.Series]:
    """A variable's own values, and its cells."""
    is_text = about.readstat_variable_types[name] == "string"
    cells = [None if cell != cell else cell for cell in cells]
    if not is_text and name in about.missing_user_values:  # Stata and SAS write these as .a to .z
        grid = grid_of_objects([name], [[f".{c}" if isinstance(c, str) else c for c in cells]])
        own = grid.cells.to_series()
        cells = [None if isinstance(cell, str) else cell for cell in cells]
        return own, _shown(name, _series(name, cells, about), about)
    own = known = _series(name, cells, about)
    for span in about.missing_ranges.get(name, ()):
        known = known.set(
            known.is_between(pl.lit(span["lo"]), pl.lit(span["hi"])).fill_null(False), None
        )
    return own, _shown(name, known, about)


def _series(name: str, cells: list[Any], about: Any) -> pl.Series:
    column = pl.Series(cells, strict=False)
    if not column.dtype.is_float():
        return column
    is_single = about.readstat_variable_types[name] == "float"
    return numbers.whole_if_possible(column.cast(pl.Float32) if is_single else column)


def _shown(name: str, column: pl.Series, about: Any) -> pl.Series:
    """Codes that all have labels are words, unless they are ordered or questions share them."""
    labels = about.variable_value_labels.get(name)
    if not labels:
        return flat(column)
    is_ordered = about.variable_measure.get(name) == "ordinal"
    is_shared = list(about.variable_value_labels.values()).count(labels) > 1
    is_rating = len(labels) >= 3 and (is_ordered or is_shared)
    if is_rating or not set(column.drop_nulls().unique()) <= set(labels):
        return flat(column)
    return pl.Series([labels.get(code) for code in column], dtype=pl.Categorical)
