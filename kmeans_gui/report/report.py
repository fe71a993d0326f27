"""The report: the finding first, and the method last."""

from pathlib import Path

from PySide6.QtGui import QImage

from kmeans_gui.core import story
from kmeans_gui.core.analysis import stability
from kmeans_gui.findings import method_notes
from kmeans_gui.findings.number_formats import center_texts, line_of
from kmeans_gui.plot.view import View
from kmeans_gui.report.command import START_FILE, command_for
from kmeans_gui.report.content import Content
from kmeans_gui.report.drawing import Illustrated
from kmeans_gui.report.figures import figures_of
from kmeans_gui.report.page import is_paged, write_page
from kmeans_gui.text.language import say, tr

MOST_COLUMNS, MOST_CLUSTERS = 100, 40  # in its tables of figures; a workbook has them all


def report(path: Path, content: Content, view: View) -> Illustrated:
    figures = figures_of(content, view)
    return Illustrated(
        list(figures.values()),
        lambda images: _write(path, content, dict(zip(figures, images, strict=True))),
    )


def _write(path: Path, content: Content, images: dict[str, QImage]) -> None:
    result, about, encoder = content.result, content.about, content.result.encoder
    profiles = about.profiles[:MOST_COLUMNS]
    centers = result.clustering.centers
    columns = list(zip(encoder.coders, encoder.spans, strict=True))[:MOST_COLUMNS]
    command = command_for(content.features, result)
    source = result.table.source
    widest = max(len(about.profiles), len(encoder.coders))
    write_page(
        path,
        source.path,
        "report.html",
        tr("Clusters in {file}", file=source.name),
        images,
        words=_words(content),
        finding=content.finding(),
        result=result,
        about=about,
        choice=content.choice,
        tabled=range(min(result.k, MOST_CLUSTERS)),
        is_cut=widest > MOST_COLUMNS or result.k > MOST_CLUSTERS,
        profiles=[(each, line_of(each)) for each in profiles],
        centers=[(coder.name, center_texts(coder, centers[:, span])) for coder, span in columns],
        omissions=method_notes.omissions(result),
        method=method_notes.method(result),
        command=command if command and (command.fits_a_page or not is_paged(path)) else None,
    )


def _words(content: Content) -> dict[str, str]:
    found = content.result.clustering
    return {
        "errors": tr(
            "Sum of squared errors: {sse}. Total distance: {total}.",
            sse=found.sse,
            total=found.total_distance,
        ),
        "clusters": tr("Who they are"),
        "cluster": tr("Cluster"),
        "rows": say(story.size_title(found)),
        "share": tr("Share"),
        "traits": tr("What sets it apart, against all the rows"),
        "typical": tr("Typical rows"),
        "profiles": tr("Every column by cluster"),
        "key": tr(
            "Means and shares, the most separating first. Orange is above that of all the rows, "
            "and blue is "
            "below. Grey names were not clustered on."
        ),
        "cut": tr("The tables are cut short here. A workbook of the labeled rows has more."),
        "all": tr("All rows"),
        "separation": tr("Separation"),
        "rules": tr("Rules of thumb"),
        "rule": tr("Rule"),
        "covers": tr("Covers"),
        "right": tr("Right"),
        "trust": tr("How far to trust them"),
        "stability": tr("Stability"),
        "resampling": say(stability.METHOD),
        "centers": tr("Centers"),
        "choice": tr("Choose k"),
        "omissions": tr("Left out, and other notes"),
        "method": tr("Method"),
        "repeat": tr("This command repeats the result:"),
        "project": tr("No command can repeat this result. Save it as a project instead."),
        "start": tr("It reads these starting centers from {file}:", file=START_FILE),
    }
