"""A worked solution: every iteration's distances and sums, as a student would hand them in."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from kmeans_gui.core import story
from kmeans_gui.core.moments import Moment, moments_of
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.row_names import row_names
from kmeans_gui.findings.working import Mean, Working, distance_writer, place_texts, worked_moments
from kmeans_gui.plot.charts.pictures import Picture, scene_chart
from kmeans_gui.plot.scene import scene_at
from kmeans_gui.plot.view import View
from kmeans_gui.report.drawing import Illustrated
from kmeans_gui.report.page import ZOOM, write_page
from kmeans_gui.results.result import Result
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message, Problem

MOST_ROWS, MOST_CLUSTERS, MOST_ITERATIONS = 200, 8, 40
FIGURE = QSize(340, 290)


@dataclass(frozen=True)
class _Part:
    news: list[Message]  # what happened to the centers since the part before
    heading: str
    story: str
    centers: list[str]
    rows: list[tuple[str, list[str], int, bool]]  # name, distances, cluster, whether that is new
    move: str
    means: list[Mean]
    figure: str


def solution(path: Path, result: Result, view: View) -> Illustrated:
    moments = worked_moments(result, whole=not result.recipe.method.searches)
    steps = result.clustering.steps
    if len(view.x) > MOST_ROWS or result.k > MOST_CLUSTERS or len(moments) > MOST_ITERATIONS:
        raise Problem(
            "A worked solution has room for {rows} rows, {k} clusters and {n} iterations. Export "
            "the working as CSV or Excel instead.",
            rows=MOST_ROWS,
            k=MOST_CLUSTERS,
            n=MOST_ITERATIONS,
        )
    moves = [m.step for m in moments if m.action == "assign" and steps[m.step].changed]
    charts = (scene_chart(scene_at(result, view, Moment("move", step))) for step in moves)
    return Illustrated(
        [Picture(chart, FIGURE * ZOOM, zoom=ZOOM, margin=2) for chart in charts],
        lambda images: _write(
            path, view.features, result, moments, dict(zip(map(str, moves), images, strict=True))
        ),
    )


def _write(
    path: Path,
    features: Features,
    result: Result,
    moments: Sequence[Moment],
    images: dict[str, QImage],
) -> None:
    found, source = result.clustering, result.table.source
    names = row_names(features.table, features.rows.used)
    places = place_texts(features, features.points.as_centers(slice(None)))
    rows = [f"{name} {place}" for name, place in zip(names, places, strict=True)]
    parts: list[_Part] = []
    seen = 0
    for moment in moments:
        before = [cluster for _, _, cluster, _ in parts[-1].rows] if parts else []
        news = _news(result, seen, moment.step) if parts or not found.settings.searches else []
        parts.append(_part(features, result, moment, rows, before, news))
        seen = moment.step
    members = (
        np.array(names)[result.labels_of(features) == cluster].tolist()
        for cluster in range(result.k)
    )
    opening = Message(
        "{n} {n:row is/rows are} divided into {k} {k:cluster/clusters}, by the {distance} distance "
        "on "
        "{columns}.",
        n=len(names),
        k=result.k,
        distance=found.settings.metric.title,
        columns=features.encoder.names,
    )
    write_page(
        path,
        source.path,
        "solution.html",
        tr("Worked solution: {file}", file=source.name),
        images,
        result=result,
        opening=[
            opening,
            features.encoder.scale_note(),
            *story.on_method(found.settings),
            Message("A search found these starting centers:")
            if found.settings.searches
            else Message("The starting centers are:"),
        ],
        start=parts[0].centers
        if found.settings.searches
        else place_texts(features, found.steps[0].centers),
        parts=parts,
        ending=[*_news(result, seen, len(found.steps)), story.ending(found)],
        answer=zip(
            (Message("{names:all}", names=each) for each in members),
            place_texts(features, found.centers),
            strict=True,
        ),
        words={
            "row": tr("Distance from"),
            "cluster": tr("Cluster"),
            "result": tr("Result"),
            "center": tr("Center"),
            "error": tr(
                "{name}: {value}", name=found.settings.metric.error_title, value=found.error
            ),
        },
    )


def _news(result: Result, after: int, before: int) -> list[Message]:
    """Of the drags and improvements between two steps."""
    steps = result.clustering.steps
    between = (at for at in range(after + 1, before) if steps[at].kind != "iteration")
    return [
        story.narrate(moments_of(steps[at], at)[0], steps, result.recipe.method) for at in between
    ]


def _part(
    features: Features,
    result: Result,
    moment: Moment,
    rows: list[str],
    before: list[int],
    news: list[Message],
) -> _Part:
    steps = result.clustering.steps
    working = Working.at(features, result.recipe.method, steps, moment)
    distances = working.distances()
    labels = working.labels().tolist()
    write = distance_writer(distances)
    is_last = moment.action == "reassign"
    return _Part(
        news=news,
        heading=tr("Once more") if is_last else tr("Iteration {i}", i=steps[moment.step].iteration),
        story=say(story.narrate(moment, steps, result.recipe.method))
        if is_last
        else tr(
            "Each row joins its nearest center, which is marked. An arrow shows a change of "
            "cluster."
        ),
        centers=place_texts(features, working.centers),
        rows=[
            (name, list(map(write, own)), cluster, cluster != earlier)
            for name, own, cluster, earlier in zip(
                rows, distances, labels, before or labels, strict=True
            )
        ],
        move=tr("A center with no rows jumps to a row. The others move to their rows' means.")
        if steps[moment.step].jumped
        else tr("Each center moves to {goal}.", goal=story.goal(result.recipe.method)),
        means=working.means(result.k),
        figure=str(moment.step),
    )
