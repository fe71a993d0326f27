"""Labels the rows of another table with a result."""

from collections.abc import Generator
from dataclasses import replace

from kmeans_gui.files.read.reading import read
from kmeans_gui.table.result import Run
from kmeans_gui.table.table import Options, Source, Table


def label_new_rows(
    run: Run, earlier: Table, source: Source, options: Options
) -> Generator[float, None, tuple[Table, Run]]:
    """Columns are matched by name. The `earlier` table's missing-value codes still count."""
    codes = (*earlier.options.missing, *options.missing)
    table = yield from read(source, replace(options, missing=codes))
    columns = [table.numbers(table.find(name), allow_empty=True) for name in run.features.names]
    return table, run.applied_to(columns)
