"""Tries a range of k, and suggests one or none."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.core.analysis import scores
from kmeans_gui.core.analysis.one_cloud import is_one_cloud
from kmeans_gui.core.clustering import Clustering, cluster, conclude
from kmeans_gui.core.methods.starts import distinct_rows
from kmeans_gui.core.points import Points
from kmeans_gui.core.settings import MAX_K, Settings
from kmeans_gui.core.step import Step, Stop
from kmeans_gui.core.work import finish
from kmeans_gui.text.notes import Note

BEYOND = 2  # values of k past the range that are tried unseen, to judge an elbow at its end


@dataclass(frozen=True, eq=False)
class Score:
    k: int
    sse: float
    silhouette: float | None
    calinski_harabasz: float | None
    davies_bouldin: float | None


@dataclass(frozen=True, eq=False)
class Trial:
    """One k, with enough of its clustering to bring it back in a single pass."""

    score: Score
    settings: Settings
    steps: tuple[Step, ...]
    stop: Stop

    def clustering(self, points: Points) -> Clustering:
        return conclude(points, self.settings, self.steps, self.stop)


@dataclass(frozen=True, eq=False)
class Choice:
    scores: tuple[Score, ...]
    suggested: int | None
    notes: tuple[Note, ...]  # the reason comes first


def sweep(points: Points, seed: int, max_k: int) -> Generator[Trial, None, Choice]:
    """Yields the best clustering for each k from 1 to `max_k`, as far as the rows allow."""
    base = Settings(k=max_k, seed=seed)
    rng = np.random.default_rng(seed)
    most = len(distinct_rows(points, min(max_k + BEYOND, MAX_K), rng))
    trials: list[Trial] = []
    errors: list[float] = []
    for k in range(1, most + 1):
        result = finish(cluster(points, np.empty((0, points.width)), replace(base, k=k)))
        errors.append(result.sse)
        if k <= max_k:
            silhouette = scores.silhouette(points, result)
            score = Score(
                k,
                result.sse,
                silhouette.mean if silhouette else None,
                scores.calinski_harabasz(result, errors[0]),
                scores.davies_bouldin(result),
            )
            trials.append(Trial(score, result.settings, result.steps, result.stop))
            yield trials[-1]

    found = tuple(trial.score for trial in trials)
    ranked = _rank(found, errors, len(points))
    clear = (
        k for k in ranked[:3] if not is_one_cloud(points, trials[k - 1].clustering(points), rng)
    )
    suggested = next(clear, None)
    notes = _explain(found, errors, suggested)
    if len(points) > scores.EXACT_ROWS:
        notes.append(Note("silhouettes_estimated", n=scores.SAMPLE_ROWS))
    return Choice(found, suggested, tuple(notes))


def _rank(found: tuple[Score, ...], errors: list[float], n: int) -> list[int]:
    """Values of k, best first, by the sharpness of the elbow and by the silhouette.

    On a log-log plot a single cloud's error falls in a straight line, so the elbow is the slope
    into k over the slope after it. Unlike the silhouette, that sees small clusters beside big ones.
    """
    ks = np.arange(1, len(errors) + 1)
    logs = np.log(np.maximum(errors, errors[0] * 1e-12 + 1e-300))
    slopes = np.maximum(-np.diff(logs) / np.diff(np.log(ks)), 1e-9)  # slopes[k - 2] leads into k
    merit = {}
    for score in found:
        # Clusters of just a few rows are chance, unless they are very distinct.
        if score.silhouette is not None and n >= (2 if score.silhouette > 0.7 else 7) * score.k:
            after = slopes[score.k - 1 : score.k - 1 + BEYOND]
            elbow = slopes[score.k - 2] / (after.mean() if len(after) else 1.0)
            merit[score.k] = elbow * max(score.silhouette, 0.01)
    return sorted(merit, key=lambda k: -merit[k])


def _explain(found: tuple[Score, ...], errors: list[float], k: int | None) -> list[Note]:
    if k is None:
        notes = [
            Note(
                "no_clear_clusters",
                most=len(found),
            )
        ]
    else:
        after = errors[k] / errors[k - 1] if k < len(errors) and errors[k - 1] else 1.0
        notes = [
            Note(
                "k_suggested",
                k=k,
                into=1 - errors[k - 1] / errors[k - 2],
                after=max(1 - after, 0.0),
                silhouette=found[k - 1].silhouette,
            )
        ]
    last = found[-1]
    if k != last.k < len(errors) and last is max(found, key=lambda score: score.silhouette or 0):
        notes.append(Note("try_higher_k"))
    return notes
