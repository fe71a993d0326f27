"""Reads SPSS and Stata files."""

import io

import polars as pl

from kmeans_gui.files import limits
from kmeans_gui.files.read.cells import flat
from kmeans_gui.table import numbers
from kmeans_gui.table.table import Grid, Options


def read_spss(data: bytes, _: Options) -> Grid:
    return _from_readstat("read_sav", data)


def read_stata(data: bytes, _: Options) -> Grid:
    return _from_readstat("read_dta", data)


def _from_readstat(reader: str, data: bytes) -> Grid:
    import pyreadstat

    read = getattr(pyreadstat, reader)
    _, about = read(io.BytesIO(data), metadataonly=True, output_format="dict")
    limits.check(about.number_rows or 0, about.number_columns)
    frame, about = read(io.BytesIO(data), output_format="polars")
    columns, labelings = [], list(about.variable_value_labels.values())
    for column in frame:
        # Codes that all have labels are categories, unless they are ordered or are a rating scale
        # that several questions share.
        labels = about.variable_value_labels.get(column.name, {})
        ordered = about.variable_measure.get(column.name) == "ordinal"
        rating = len(labels) >= 3 and (ordered or labelings.count(labels) > 1)
        if labels and not rating and set(column.drop_nulls().unique()) <= set(labels):
            column = pl.Series([labels.get(code) for code in column], dtype=pl.Categorical)
        elif column.dtype.is_float():
            single = about.readstat_variable_types[column.name] == "float"
            column = numbers.whole_if_possible(column.cast(pl.Float32) if single else column)
        columns.append(flat(column))
    return Grid.of(frame.columns, columns)
