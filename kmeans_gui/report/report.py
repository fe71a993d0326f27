"""The report: the finding first, and the method last."""

from itertools import count
from pathlib import Path

from PySide6.QtGui import QImage

from kmeans_gui.core.analysis.choose_k import Choice
from kmeans_gui.encoding.features import Features
from kmeans_gui.findings import method_notes
from kmeans_gui.findings.column_table import ColumnTable
from kmeans_gui.findings.findings import Findings
from kmeans_gui.findings.number_formats import center_texts
from kmeans_gui.plot.charts.table_picture import notes_on
from kmeans_gui.plot.view import View
from kmeans_gui.report.command import START_FILE, command_for
from kmeans_gui.report.drawing import Illustrated
from kmeans_gui.report.figures import Figure, figures_of
from kmeans_gui.report.page import is_paged, write_page
from kmeans_gui.results.result import Result
from kmeans_gui.text.language import prose, say, tr

# In its tables. A workbook has them all.
MOST_LINES, MOST_WORDS, MOST_CLUSTERS = 150, 8, 40
ACROSS, PAGE_LINES = 8, 36  # with more clusters than fit across, each part keeps to a page


def report(
    path: Path, result: Result, findings: Findings, view: View, choice: Choice | None = None
) -> Illustrated:
    named = findings.named(result, say)
    parts = figures_of(named, findings, view, choice)
    numbers = count(1)
    numbered = {part: [(next(numbers), each) for each in own] for part, own in parts.items()}
    pictures = [figure.picture for own in parts.values() for figure in own]
    return Illustrated(
        pictures, lambda images: _write(path, view.features, named, findings, numbered, images)
    )


def _write(
    path: Path,
    features: Features,
    result: Result,
    findings: Findings,
    parts: dict[str, list[tuple[int, Figure]]],
    images: list[QImage],
) -> None:
    encoder, centers, source = result.encoder, result.clustering.centers, result.table.source
    table = ColumnTable(result, findings, most_words=MOST_WORDS)
    most = MOST_LINES if result.k <= ACROSS else PAGE_LINES
    is_cut = len(table.lines) > most or result.k > MOST_CLUSTERS
    columns = list(zip(encoder.coders, encoder.spans, strict=True))[:most]
    command = command_for(features, result)
    write_page(
        path,
        source.path,
        "report.html",
        tr("Clusters in {file}", file=source.name),
        {f"figure{number}": image for number, image in enumerate(images, 1)},
        words=_words(result),
        result=result,
        parts=parts,
        verdict=prose(findings.quality.verdict() if findings.quality else []),
        rules=findings.rules,
        tabled=range(min(result.k, MOST_CLUSTERS)),
        across=ACROSS,
        table_lines=[(line, table.cells(line)) for line in table.lines[:most]],
        key=prose(notes_on(table)),
        is_cut=is_cut,
        centers=[(coder.name, center_texts(coder, centers[:, span])) for coder, span in columns],
        omissions=method_notes.omissions(result),
        method=prose(method_notes.method(result)),
        command=command if command and (command.fits_a_page or not is_paged(path)) else None,
    )


def _words(result: Result) -> dict[str, str]:
    found = result.clustering
    return {
        "errors": tr(
            "Sum of squared errors: {sse}. Total distance: {total}.",
            sse=found.sse,
            total=found.total_distance,
        ),
        "figure": tr("Figure"),
        "cluster": tr("Cluster"),
        "profiles": tr("Every column by cluster"),
        "cut": tr("The tables are cut short here. A workbook of the labeled rows has more."),
        "all": tr("All rows"),
        "separation": tr("Separation"),
        "rules": tr("Rules of thumb"),
        "rule": tr("Rule"),
        "covers": tr("Covers"),
        "right": tr("Right"),
        "rule key": tr(
            "“Covers” is the share of a cluster's rows that meet its rule. “Right” is the share of "
            "the rows meeting it that are in the cluster."
        ),
        "trust": tr("How far to trust them"),
        "centers": tr("Centers"),
        "choice": tr("Choose k"),
        "omissions": tr("Left out, and other notes"),
        "method": tr("Method"),
        "repeat": tr("This command repeats the result:"),
        "project": tr("No command can repeat this result. Save it as a project instead."),
        "start": tr("It reads these starting centers from {file}:", file=START_FILE),
    }
