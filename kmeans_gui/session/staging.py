"""Decides what the plot shows now."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QObject, Signal

from kmeans_gui.core.arrays import Floats, Ints
from kmeans_gui.core.methods.method import EUCLIDEAN, Method
from kmeans_gui.core.settings import Center
from kmeans_gui.encoding.features import Features
from kmeans_gui.plot.scene import RowStyles, Scene, legend_of, names_of, trail_of
from kmeans_gui.plot.view import View
from kmeans_gui.results.result import Result
from kmeans_gui.session.coloring import Request, labeler_for, style_rows
from kmeans_gui.session.document import Document
from kmeans_gui.session.highlight import Highlight
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.session.playback import INSTANT, Playback
from kmeans_gui.session.preparer import Preparer
from kmeans_gui.session.runner import Runner
from kmeans_gui.text.language import tr

BRIEF = 2e7  # multiplications that can be done between two frames


class Stage(QObject):
    """Centers are always current. On large data the colors follow as fast as they can."""

    changed = Signal()

    def __init__(
        self,
        jobs: Jobs,
        document: Document,
        preparer: Preparer,
        highlight: Highlight,
        playback: Playback,
        runner: Runner,
    ) -> None:
        super().__init__(jobs)
        self._jobs, self._document, self._preparer = jobs, document, preparer
        self._highlight, self._playback, self._runner = highlight, playback, runner
        self.picture: Scene | None = None
        self.is_warm = False  # the kernels are loaded, so brief work need not leave this thread
        self._dragged: tuple[Features, Floats] | None = None
        self._previewed: Scene | None = None
        self._placed: tuple[object, Floats] = (None, np.empty((0, 0)))
        self._styles: tuple[Features, RowStyles] | None = None
        self._names: tuple[object, object, tuple[tuple[int, str], ...]] = (None, None, ())
        self._final: tuple[object, Ints] = (None, np.empty(0, np.int32))
        self._asked: Request | None = None
        self._labeler: tuple[object, Callable[[Floats], Ints]] | None = None
        for signal in (document.changed, preparer.changed, highlight.changed, playback.moved):
            signal.connect(self.refresh)

    @property
    def is_coloring(self) -> bool:
        return self._jobs.is_busy("styles")

    def centers(self) -> list[Center]:
        """The centers on show, in original units."""
        features, placed = self._preparer.features, self._document.recipe.method.centers
        if features is None or self.picture is None:
            return []
        if self._playback.moment is None and not any(None in center for center in placed):
            return list(placed)
        return features.encoder.decode_centers(self.picture.centers)

    def drag(self, centers: list[Center] | None) -> None:
        """Previews `centers` without changing the document, or with None ends the preview."""
        features = self._preparer.features
        self._dragged = (features, features.place(centers)) if centers and features else None
        self.refresh()

    def preview(self, scene: Scene | None) -> None:
        """Shows the outcome of an edit that is not made yet, or with None ends that."""
        self._previewed = scene
        self.refresh()

    def refresh(self) -> None:
        view, features = self._preparer.view, self._preparer.features
        if self._previewed:
            self.picture = self._previewed
            self.changed.emit()
        elif view is None:
            self.picture = self._styles = self._labeler = self._asked = None
            self.changed.emit()
        elif features is not None:
            self.picture = self._compose(view)
            self.changed.emit()
        # Otherwise the old picture stays while the new one is prepared.

    def _compose(self, view: View) -> Scene:
        features = view.features
        playback = self._playback
        outcome = self._runner.outcome
        moment, steps = playback.moment, playback.steps
        coloring = earlier = labels = None
        ranks: list[tuple[int, ...]] = [(), ()]
        if self._dragged and self._dragged[0] is features:
            centers = coloring = self._dragged[1]
            moment = None
        elif moment is None:
            centers = coloring = self._place(features)
        else:
            centers = steps[moment.shown].centers
            if moment.action == "end" and outcome:
                labels = self._labels_of(outcome, features)
            elif moment.coloring is not None:
                coloring = steps[moment.coloring].centers
                ranks[0] = moment.ranks(steps)
            hurried = playback.playing and playback.speed == INSTANT
            if (before := moment.earlier(steps)) is not None and not hurried:
                earlier = steps[before].centers
                ranks[1] = steps[before + 1].ranks
        method = Method.of(self._document.recipe.method)
        if len(centers) < self._document.recipe.method.k:  # limits hold only once all are placed
            method = method.unbound
        colors = self._runner.colors[: len(centers)]
        selection, groups = self._highlight.selection, self._highlight.coloring
        self._ask(
            Request(
                features, method, coloring, earlier, tuple(ranks), labels, colors, selection, groups
            )
        )

        if self._styles is None or self._styles[0] is not features:
            self._styles = features, RowStyles(np.zeros(len(features.points), np.int32), ())
        if groups:
            legend = tuple(enumerate(groups.values))
        elif outcome and moment:
            legend = legend_of(outcome)
        else:
            legend = tuple((c, tr("Cluster {number}", number=i)) for i, c in enumerate(colors, 1))
        trail = trail_of(steps, moment.shown) if moment else ()
        if outcome and moment and moment.action == "end" and outcome.was_searched:
            trail = ()
        if self._names[0] is not features or self._names[1] is not selection:
            self._names = features, selection, names_of(features, selection)
        return Scene(
            view,
            self._styles[1],
            centers,
            colors,
            legend,
            trail,
            groups is None,
            method,
            self._names[2],
            outcome.names if outcome else (),
        )

    def _labels_of(self, result: Result, features: Features) -> Ints:
        """The same array each time, so that the rows are not styled again."""
        if self._final[0] is not result.clustering:
            self._final = result.clustering, result.labels_of(features)
        return self._final[1]

    def _place(self, features: Features) -> Floats:
        key = features, self._document.recipe.method.centers
        if self._placed[0] != key:
            self._placed = key, features.place(key[1])
        return self._placed[1]

    def _ask(self, request: Request) -> None:
        """One request at a time: when it is answered, `refresh` asks for the latest."""
        if request.matches(self._asked) or self.is_coloring:
            return
        self._asked = request
        features = request.features
        if self._labeler is None or self._labeler[0] != (features, request.method):
            self._labeler = (features, request.method), labeler_for(features, request.method)
        label = self._labeler[1]
        brief = (
            self.is_warm
            and request.method == EUCLIDEAN
            and features.points.data.size * (len(request.colors) + 30) < BRIEF
        )

        def show(styles: RowStyles) -> None:
            self._styles = features, styles
            if not brief:
                self.refresh()

        self._jobs.start(Job("styles", lambda: style_rows(request, label), show), at_once=brief)
