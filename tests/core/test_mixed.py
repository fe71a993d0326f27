"""Categories, gaps and weights, against a slow and obvious reference."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from pytest import approx

from kmeans_gui import kmeans
from kmeans_gui.core import threads
from kmeans_gui.core.analysis.scores import silhouette
from kmeans_gui.core.clustering import cluster
from kmeans_gui.core.methods.descent import Descent
from kmeans_gui.core.methods.mixed import MixedPartition
from kmeans_gui.core.points import FeatureLayout, Points
from kmeans_gui.core.settings import Settings
from kmeans_gui.core.work import finish

WORDS, HOT = 4, 1.3


def made(seed, rows, weighted):
    """Points of three numbers and a category, the same with every feature, and the weights."""
    rng = np.random.default_rng(seed)
    data = np.column_stack(
        [rng.normal(size=(rows, 3)) + np.array([0, 1e6, 0]), rng.integers(WORDS, size=rows)]
    )
    data[:, 1:][rng.random((rows, 3)) < 0.15] = np.nan
    words = np.where(np.isnan(data[:, 3:]), np.nan, HOT * (data[:, 3:] == np.arange(WORDS)))
    weights = rng.uniform(0.1, 3, rows) if weighted else np.ones(rows)
    layout = FeatureLayout.of([1, 1, 1, WORDS], [0, 0, 0, HOT])
    points = Points.of(data, weights if weighted else None, layout)
    return points, np.hstack([data[:, :3], words]), weights


def squares(rows, centers):
    return np.nansum((rows[:, None] - centers) ** 2, axis=2)


def means(rows, weights, labels, k):
    """NaN where no row of a cluster has a column."""
    members = (labels == np.arange(k)[:, None]) * weights
    present = members @ ~np.isnan(rows)
    return members @ np.nan_to_num(rows) / np.where(present > 0, present, np.nan)


def error(rows, weights, labels, k):
    return weights @ np.nansum((rows - means(rows, weights, labels, k)[labels]) ** 2, axis=1)


def run(points, **settings):
    return finish(cluster(points, np.empty((0, points.width)), Settings(**settings)))


@given(st.integers(0, 2**32), st.integers(30, 300), st.integers(1, 6), st.booleans())
def test_each_step_is_the_plain_one(seed, count, k, weighted):
    points, rows, weights = made(seed, count, weighted)
    partition = MixedPartition(points, points.as_centers(slice(k)))
    for _ in range(8):
        partition.assign()
        table = squares(rows, partition.centers)
        assert_allclose(table[np.arange(count), partition.labels], table.min(axis=1), atol=1e-9)
        assert partition.error == approx(weights @ table.min(axis=1))
        expected = means(rows, weights, partition.labels, k)
        assume(not np.isnan(expected).any())
        partition.move()
        assert_allclose(partition.centers, expected, atol=1e-7)


@pytest.mark.parametrize("update", ["lloyd", "macqueen", "hartigan"])
@pytest.mark.parametrize("init", ["best", "kmeans++", "rows", "box"])
def test_every_start_and_rule_ends_at_a_fixed_point(init, update):
    points, rows, weights = made(1, 150, weighted=True)
    result = run(points, k=4, init=init, update=update)
    assert_array_equal(result.labels, squares(rows, result.centers).argmin(axis=1))
    assert_allclose(result.centers, means(rows, weights, result.labels, 4), atol=1e-7)
    assert result.sse == approx(error(rows, weights, result.labels, 4))
    assert_allclose(result.sizes, np.bincount(result.labels, weights))


def test_after_hartigan_no_single_move_helps():
    points, rows, weights = made(2, 60, weighted=True)
    result = run(points, k=4, init="rows", update="hartigan")
    for row, other in np.ndindex(60, 4):
        labels = result.labels.copy()
        labels[row] = other
        assert error(rows, weights, labels, 4) >= result.sse * (1 - 1e-7)
    assert result.sse < run(points, k=4, init="rows").sse


def test_any_number_of_threads_gives_the_same_bytes(monkeypatch):
    points, answers = made(3, 150_000, weighted=True)[0], set()
    for count in (1, 3):
        monkeypatch.setattr(threads, "count", count)
        result = run(points, k=8, max_iter=6)
        answers.add((result.centers.tobytes(), result.labels.tobytes()))
    assert len(answers) == 1


@pytest.mark.parametrize("update", ["lloyd", "hartigan"])
def test_a_whole_weight_counts_as_repeated_rows(update):
    rng = np.random.default_rng(4)
    data = rng.normal(size=(90, 2)) + 6 * rng.integers(3, size=(90, 1))
    times = rng.integers(1, 5, 90)
    weighted = kmeans(data, 3, weights=times, update=update)
    repeated = kmeans(data.repeat(times, axis=0), 3, update=update)
    assert_allclose(weighted.centers, repeated.centers)
    assert_allclose(weighted.sizes, repeated.sizes)
    assert weighted.sse == approx(repeated.sse)


def test_by_default_a_run_goes_on_until_it_converges():
    data = np.linspace(0, 1, 20_000)[:, None]
    result = kmeans(data, 30, init=data[:30])
    assert result.stop == "no_change" and result.iterations > 300


def test_a_limit_binds_the_search_too():
    data = np.random.default_rng(0).random((200, 2))
    limited = kmeans(data, 9, max_iter=1)
    assert limited.sse == kmeans(data, 9, "kmeans++", max_iter=1).sse > kmeans(data, 9).sse


def test_a_descent_that_only_passes_a_tied_row_around_ends():
    class Restless(MixedPartition):
        def assign(self):
            return super().assign() or 1

    points = made(5, 40, weighted=False)[0]
    partition = Restless(points, points.as_centers(slice(3)))
    descent = Descent(partition, Settings(max_iter=1000), np.random.default_rng(0))
    assert len(list(descent)) < 1000 and descent.stop == "stalled"


def test_the_silhouette_of_many_words_is_that_of_their_features():
    rng = np.random.default_rng(0)
    rows = np.column_stack([rng.integers(80, size=200), rng.normal(size=200)])
    points = Points.of(rows, layout=FeatureLayout.of([80, 1], [1, 0]))
    result = finish(cluster(points, np.empty((0, 81)), Settings(k=3)))
    assert np.allclose(silhouette(points, result).values, silhouette(points.plain(), result).values)
