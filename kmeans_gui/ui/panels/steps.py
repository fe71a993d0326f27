"""The working of the step on screen: each row's distances, and the sums for the new centers."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from PySide6.QtWidgets import QHeaderView

from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.moments import Moment
from kmeans_gui.core.step import Step
from kmeans_gui.encoding.row_names import row_names
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.findings.working import ONE_BY_ONE, Mean, Working, distance_writer, place_texts
from kmeans_gui.plot.colors import mix
from kmeans_gui.plot.fonts import strong
from kmeans_gui.session.jobs import Job
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.icons import swatch
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.sheet_model import HEADER, RIGHT, Role, Roles
from kmeans_gui.ui.sheet_view import Copy, SheetView

MOST_ROWS, MOST_DISTANCES, MOST_MEANS = 2000, 40_000, 30
PLACE_LETTERS = 12  # beyond which a center's place takes a line for each column


@dataclass(frozen=True, eq=False)
class _Figures:
    working: Working
    points: Indices  # those that are listed
    distances: Floats | None  # None before the rows are first assigned
    labels: Ints
    before: Ints  # the labels that they had
    means: list[Mean]


class StepsPanel(Panel):
    def __init__(self, session: Session, copy: Copy) -> None:
        super().__init__(session)
        self._rows: Indices = np.empty(0, np.int64)
        self.title, self.note = w.label(role="heading"), w.label(role="muted")
        self.distances = SheetView(tr("Distances"), copy, fitted=True)
        self.distances.make_compact()
        self.distances.selectionModel().selectionChanged.connect(self._select)
        self._sums_title = w.label(tr("New centers"), "heading", False)
        self.sums = SheetView(tr("New centers"), copy, fitted=True)
        self.sums.horizontalHeader().hide()
        self.sums.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.sums.wrap_text()
        parts = self.title, self.distances, self._sums_title, self.sums, self.note
        self.setLayout(w.column(*parts, w.STRETCH, margin=12, gap=4))
        session.playback.rested.connect(self.follow)

    @property
    def _moment(self) -> Moment | None:
        playback = self.session.playback
        return playback.moment if playback.is_at_end else playback.resting

    def subject(self) -> object:
        moment, session = self._moment, self.session
        step = moment and session.playback.steps[moment.step]
        return moment, step, session.preparer.features, self.document.recipe.method

    def redraw(self) -> None:
        features, settings = self.session.preparer.features, self.document.recipe.method
        moment = self._moment
        steps = list(self.session.playback.steps)
        self.session.jobs.cancel("steps")
        if features and not self.session.playback.moments and settings.centers:
            moment = Moment("start", 0)
            steps = [Step("start", features.place(settings.centers))]
        if features is None or moment is None:
            self._show_nothing(tr("Step through a run, and its working appears here."))
            return
        if settings.update != "lloyd" and moment.action in ("assign", "move") and moment.step > 1:
            self._show_nothing(say(ONE_BY_ONE))
            return
        points = np.arange(min(len(features.points), MOST_ROWS, MOST_DISTANCES // settings.k))

        def work() -> _Figures:
            working = Working.at(features, settings, steps, moment)
            labels = before = working.labels(points)
            assigning = Moment("assign", moment.step) if moment.action == "move" else moment
            if (earlier := assigning.earlier(steps)) is not None:
                before = Working.at(
                    features, settings, steps, Moment("assign", earlier + 1)
                ).labels(points)
            distances = None if moment.action == "start" else working.distances(points)
            means = working.means(MOST_MEANS) if moment.action == "move" else []
            return _Figures(working, points, distances, labels, before, means)

        colors = self.session.runner.colors
        job = Job("steps", work, lambda figures: self._show(figures, colors), owner=self)
        self.session.jobs.start(
            job, self.session.stage.is_warm and features.points.data.size < 5000
        )

    def _show_nothing(self, why: str) -> None:
        for part in (self.title, self.distances, self._sums_title, self.sums):
            part.hide()
        self.note.setText(why)

    def _show(self, figures: _Figures, colors: tuple[int, ...]) -> None:
        features, distances = figures.working.features, figures.distances
        self.title.setText(tr("Distance to each center"))
        self._show_distances(figures, colors)
        self._show_sums(figures.means, colors)
        self.title.show()
        self.distances.show()
        notes = [tr("The distances appear with the next step.")] if distances is None else []
        if features.encoder.scale != "none":
            notes.append(tr("Figures are measured after scaling."))
        if len(figures.points) < len(features.points):
            notes.append(tr("The first {n:,} rows are listed.", n=len(figures.points)))
        self.note.setText(" ".join(notes))

    def _show_distances(self, figures: _Figures, colors: tuple[int, ...]) -> None:
        features = figures.working.features
        centers = figures.working.centers
        theme = self.distances.theme
        self._rows = features.rows.used[figures.points]
        names = row_names(features.table, self._rows)
        places = place_texts(features, centers)
        if max(map(len, places)) > PLACE_LETTERS:
            places = [place.replace(" ", "\n") for place in places]
        is_known = figures.distances is not None
        distances = (
            np.full((len(names), len(centers)), np.nan)
            if figures.distances is None
            else figures.distances
        )
        write = distance_writer(distances)
        bold = strong(self.distances.font())

        def style(line: int, column: int) -> Roles:
            cluster = column - 1
            if line == HEADER:
                title = f"{column}\n{places[cluster]}".strip()
                return {Role.DisplayRole: title} if column else {}
            if not column:
                place = place_texts(features, features.points.as_centers(slice(line, line + 1)))[0]
                return {Role.DisplayRole: f"{names[line][:20]} {place}"}
            text = write(distances[line, cluster])
            if not is_known or cluster != figures.labels[line]:
                return {Role.DisplayRole: text, Role.TextAlignmentRole: RIGHT}
            arrow = "→ " if cluster != figures.before[line] else ""
            return {
                Role.DisplayRole: arrow + text,
                Role.FontRole: bold,
                Role.BackgroundRole: mix(theme.paper, theme.cluster(colors[cluster]), 0.25),
            }

        cells = [pl.Series(names), *(pl.Series(each, nan_to_null=True) for each in distances.T)]
        self.distances.show_sheet(
            Sheet("", ["", *(str(c + 1) for c in range(len(centers)))], cells), style
        )

    def _show_sums(self, means: list[Mean], colors: tuple[int, ...]) -> None:
        texts = [
            "\n".join([tr("Center {n}, from {rows}", n=n, rows=mean.members), *mean.sums])
            for n, mean in enumerate(means, 1)
        ]

        def style(line: int, _: int) -> Roles:
            icon = swatch(colors[line], self.sums.theme)
            return (
                {} if line == HEADER else {Role.DisplayRole: texts[line], Role.DecorationRole: icon}
            )

        self.sums.show_sheet(Sheet("", [""], [pl.Series(texts, dtype=pl.String)]), style)
        self._sums_title.setVisible(bool(means))
        self.sums.setVisible(bool(means))

    def _select(self) -> None:
        self.session.highlight.select(self._rows[self.distances.selected_rows()])
