"""Tries a range of k. It suggests one if the rows fall into groups, and always a practical one."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.core.analysis import scores
from kmeans_gui.core.analysis.one_cloud import is_one_cloud
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.clustering import Clustering, cluster, conclude
from kmeans_gui.core.methods.starts import distinct_rows
from kmeans_gui.core.points import Points
from kmeans_gui.core.settings import MAX_K, Settings
from kmeans_gui.core.step import Step, Stop
from kmeans_gui.core.work import finish
from kmeans_gui.text.notes import Note

BEYOND = 2  # values of k past the range that are tried unseen, to judge an elbow at its end
TESTED = 3  # of the best values of k
# A test needs this many rows for each cluster, or fewer if the clusters are very distinct.
ROWS_EACH, DISTINCT, DISTINCT_ROWS_EACH = 7, 0.7, 2
TESTABLE_ROWS = 30  # with fewer, finding no groups says nothing
SPLINTER_ROWS = 10  # fewer rows are no group, unless they are a fifth of an even share
USABLE_SHARE = 0.05  # of the rows, for a cluster that is worth acting on
USABLE_KS = range(3, 9)
THIN_FLOW = 0.002


@dataclass(frozen=True, eq=False)
class Score:
    k: int
    sse: float  # the error, which by another distance is not a sum of squares
    silhouette: float | None
    calinski_harabasz: float | None
    davies_bouldin: float | None
    shares: tuple[float, ...] = ()  # of the rows, in each cluster
    flows: tuple[tuple[int, int, float], ...] = ()  # a cluster of k - 1, one of these, their share

    def is_splinter(self, share: float) -> bool:
        """Too small to act on. Among many clusters, a third of an even share will do."""
        return share < min(USABLE_SHARE, 1 / (3 * self.k))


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
    notes: tuple[Note, ...]  # what is suggested comes first
    practical: int | None = None  # None only in a project from before it was given


def sweep(points: Points, like: Settings, max_k: int) -> Generator[Trial, None, Choice]:
    """Yields the best clustering for each k from 1 to `max_k`, as far as the rows allow.

    It takes the seed, the distance and the kind of center from the settings that it is `like`.
    """
    base = Settings(k=max_k, seed=like.seed, distance=like.distance, center=like.center)
    rng = np.random.default_rng(like.seed)
    seen = base.metric.seen(points)
    most = len(distinct_rows(seen, min(max_k + BEYOND, MAX_K), rng))
    trials: list[Trial] = []
    errors: list[float] = []
    fewer = None
    for k in range(1, most + 1):
        result = finish(cluster(points, np.empty((0, points.width)), replace(base, k=k)))
        errors.append(result.error)
        if k <= max_k:
            score = _score(points, result, fewer, errors[0])
            trials.append(Trial(score, result.settings, result.steps, result.stop))
            yield trials[-1]
        fewer = result

    def centers(k: int) -> Floats:
        return base.metric.seen_centers(trials[k - 1].steps[-1].centers)

    found = tuple(trial.score for trial in trials)
    n = len(points)
    bends = _bends(errors)
    ranked = sorted(found[1:], key=lambda s: -bends[s.k] * max(s.silhouette or 0, 0.01))
    tested = [score for score in ranked if _can_be_tested(score, n)][:TESTED]
    clear = (s for s in tested if not is_one_cloud(seen, centers(s.k), rng))
    suggested = next(clear, None)
    practical = _practical(ranked, suggested, n) or found[0]
    if suggested:
        notes = [Note("k_suggested", k=suggested.k, silhouette=suggested.silhouette)]
        notes.append(_reason(suggested, ranked, bends, n))
        if suggested.is_splinter(smallest := min(suggested.shares)):
            notes.append(Note("k_splinter", share=smallest))
    elif n < TESTABLE_ROWS:
        notes = [Note("too_few_rows", n=n)]
    else:
        notes = [Note("no_clear_clusters", most=len(found))]
    if practical is not suggested:
        notes.append(Note("k_practical", k=practical.k, share=min(practical.shares)))
    notes += _remarks(found, suggested, most, n)
    return Choice(found, suggested.k if suggested else None, tuple(notes), practical.k)


def _score(points: Points, result: Clustering, fewer: Clustering | None, total: float) -> Score:
    """`fewer` has one cluster less, and `total` is the SSE of just one."""
    silhouette = scores.silhouette(points, result)
    whole = result.sizes.sum()
    flows = []
    is_euclidean = result.settings.metric.is_euclidean
    if fewer:
        shares = scores.cross_table(fewer.labels, result.labels, result.weights) / whole
        flows = [
            (a, b, round(shares[a, b], 4)) for a, b in np.argwhere(shares >= THIN_FLOW).tolist()
        ]
    return Score(
        k=len(result.centers),
        sse=result.error,
        silhouette=silhouette.mean if silhouette else None,
        calinski_harabasz=scores.calinski_harabasz(result, total) if is_euclidean else None,
        davies_bouldin=scores.davies_bouldin(result) if is_euclidean else None,
        shares=tuple((result.sizes / whole).tolist()),
        flows=tuple(flows),
    )


def _bends(errors: list[float]) -> dict[int, float]:
    """From k = 2 on: how sharp the elbow is. Unlike the silhouette, it sees small clusters beside
    big ones.

    On a log-log plot a single cloud's error falls in a straight line, so the elbow is the slope
    into k over the slope after it.
    """
    ks = np.arange(1, len(errors) + 1)
    logs = np.log(np.maximum(errors, errors[0] * 1e-12 + 1e-300))
    slopes = np.maximum(-np.diff(logs) / np.diff(np.log(ks)), 1e-9)  # slopes[k - 2] leads into k

    def bend(k: int) -> float:
        after = slopes[k - 1 : k - 1 + BEYOND]
        return float(slopes[k - 2] / (after.mean() if len(after) else 1.0))

    return {k: bend(k) for k in range(2, len(errors) + 1)}


def _can_be_tested(score: Score, n: int) -> bool:
    if score.silhouette is None:
        return False
    each = DISTINCT_ROWS_EACH if score.silhouette > DISTINCT else ROWS_EACH
    fewest = max(min(SPLINTER_ROWS, n / score.k / 5), DISTINCT_ROWS_EACH)
    return n >= each * score.k and round(min(score.shares) * n) >= fewest


def _practical(ranked: list[Score], suggested: Score | None, n: int) -> Score | None:
    """The suggested k if it has no splinter, and else the best of a usual number of segments."""
    if suggested and not suggested.is_splinter(min(suggested.shares)):
        return suggested
    usable = [score for score in ranked if min(score.shares) >= max(USABLE_SHARE, 1.5 / n)]
    usual = (score for score in usable if score.k in USABLE_KS and score.silhouette is not None)
    return next(usual, None) or max(usable or ranked, key=lambda s: min(s.shares), default=None)


def _reason(suggested: Score, ranked: list[Score], bends: dict[int, float], n: int) -> Note:
    if (best := ranked[0]) is not suggested:
        return Note("k_passed_cloud" if _can_be_tested(best, n) else "k_passed_few", best=best.k)
    sharpest = max(ranked, key=lambda score: bends[score.k]).k
    highest = max(ranked, key=lambda score: score.silhouette or 0).k
    code = {
        (True, True): "k_best_by_both",
        (True, False): "k_best_by_bend",
        (False, True): "k_best_by_silhouette",
        (False, False): "k_best_on_balance",
    }[best.k == sharpest, best.k == highest]
    return Note(code, sharpest=sharpest, highest=highest)


def _remarks(found: Sequence[Score], suggested: Score | None, most: int, n: int) -> Iterator[Note]:
    """`most` is the highest k that the rows allow."""
    last = found[-1]
    is_best_at_end = last is max(found, key=lambda score: score.silhouette or 0)
    if is_best_at_end and last is not suggested and last.k < most and n >= TESTABLE_ROWS:
        yield Note("try_higher_k")
    if n > scores.EXACT_ROWS:
        yield Note("silhouettes_estimated", n=scores.SAMPLE_ROWS)
