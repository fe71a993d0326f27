"""Each method against a slow, obvious reference."""

import itertools

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from pytest import approx
from scipy.optimize import linprog

from kmeans_gui import kmeans
from kmeans_gui.core.analysis.scores import silhouette
from kmeans_gui.core.clustering import cluster
from kmeans_gui.core.methods import limits
from kmeans_gui.core.methods.method import MOST_COSTS, Method
from kmeans_gui.core.points import FeatureLayout, Points
from kmeans_gui.core.settings import Settings
from kmeans_gui.core.work import finish

SEEDS = st.integers(0, 10**6)


def cost(distance, row, center):
    has = ~np.isnan(row)
    row, center = row[has], center[has]
    if distance == "correlation":
        row, center = row - row.mean(), center - center.mean()
    if distance in ("cosine", "correlation"):
        return 1 - row @ center / np.linalg.norm(row) / np.linalg.norm(center)
    return (np.abs(row - center) ** (1 if distance == "manhattan" else 2)).sum()


def costs(distance, data, centers):
    return np.array([[cost(distance, row, center) for center in centers] for row in data])


def rows_of(seed, gaps=False, whole=False):
    rng = np.random.default_rng(seed)
    data = rng.normal(size=(rng.integers(12, 90), rng.integers(4, 8))) * 3 + 1
    data = data.round() if whole else data
    if gaps:
        data[np.arange(0, len(data), 3), rng.integers(data.shape[1], size=-(-len(data) // 3))] = (
            np.nan
        )
    weights = rng.integers(1, 4, len(data)).astype(float)
    return (
        data,
        weights,
        Points.of(data, weights, FeatureLayout.plain(data.shape[1]) if gaps else None),
    )


def run(points, **settings):
    return finish(cluster(points, np.empty((0, points.width)), Settings(init="rows", **settings)))


@pytest.mark.parametrize("distance", ["euclidean", "manhattan", "cosine", "correlation"])
@given(SEEDS, st.booleans(), st.integers(0, 4))
def test_rows_join_the_nearest_and_the_worst_are_set_aside(distance, seed, gaps, trim):
    data, weights, points = rows_of(seed, gaps)
    found = run(points, k=3, distance=distance, trim=trim, seed=seed)
    table = costs(distance, data, found.centers)
    least, kept = table.min(axis=1), found.labels >= 0
    assert set(np.flatnonzero(~kept)) == set(np.argsort(-least)[:trim])
    assert_allclose(table[kept, found.labels[kept]], least[kept], atol=1e-9)
    assert found.error == approx(weights[kept] @ least[kept])
    assert found.sizes.sum() == weights[kept].sum()


@given(SEEDS, st.booleans(), st.booleans(), st.integers(0, 3))
def test_manhattan_centers_are_medians_at_every_step(seed, gaps, whole, trim):
    data, weights, points = rows_of(seed, gaps, whole)
    data = data if whole else data * 1e-9 + 1e3  # so close that sorting must take care
    points = Points.of(data, weights, points.layout)
    found = finish(
        cluster(points, points.as_centers(slice(3)), Settings(k=3, distance="manhattan", trim=trim))
    )
    for before, step in itertools.pairwise(found.steps):
        table = costs("manhattan", data, before.centers)
        gaps_to_next = np.diff(np.sort(table, axis=1), axis=1)[:, 0]
        if (
            step.jumped
            or (gaps_to_next > 0).sum() != (gaps_to_next > 1e-12).sum()
            or not step.changed
        ):
            return
        labels = table.argmin(axis=1)
        worst = np.argsort(table.min(axis=1), kind="stable")[len(data) - trim :]
        if whole and gaps and (trim or not gaps_to_next.all()):
            return  # a gap's filled start is no whole number, so rounding decides its ties
        labels[worst] = -1
        for c, j in np.ndindex(step.centers.shape):
            own = (labels == c) & ~np.isnan(data[:, j])
            if own.any():
                assert step.centers[c, j] == np.median(
                    data[own, j].repeat(weights[own].astype(int))
                )


def test_manhattan_with_a_category():
    data = np.array([[0.0, 0], [1, 0], [5, 1], [20, 2], [21, 2], [22, 2]])
    points = Points.of(data, layout=FeatureLayout.of([1, 3], [0, 2**0.5]))
    found = run(points, k=2, distance="manhattan")
    assert sorted(found.centers[:, 0]) == [1, 21] and found.error == approx(1 + 4 + 2 + 2)


@pytest.mark.parametrize("distance", ["cosine", "correlation"])
@given(SEEDS)
def test_a_center_has_the_mean_direction(distance, seed):
    data, weights, points = rows_of(seed)
    found = run(points, k=3, distance=distance, seed=seed)
    units = data - data.mean(axis=1, keepdims=True) * (distance == "correlation")
    units /= np.linalg.norm(units, axis=1, keepdims=True)
    for c, center in enumerate(found.centers):
        own = found.labels == c
        assert cost(distance, weights[own] @ units[own], center) == approx(0, abs=1e-9)


def least_cost(table, low, high):
    n, k = table.shape
    sizes = np.tile(np.eye(k), n)
    bounds = np.vstack([sizes, -sizes]), np.concatenate([high, -low])
    return linprog(table.ravel(), *bounds, np.kron(np.eye(n), np.ones(k)), np.ones(n)).fun


@given(SEEDS, st.booleans())
def test_size_limits_cost_what_a_linear_program_finds(seed, whole):
    rng = np.random.default_rng(seed)
    n, k = rng.integers(6, 140), rng.integers(2, 6)
    low = rng.integers(0, n // k + 1, k)
    high = low + rng.integers(0, n // 2, k)
    assume(high.sum() >= n)
    prices = np.zeros(k + 1)
    for _ in range(2):  # the second begins with the prices of the first
        table = rng.lognormal(size=(n, k)) + rng.normal(size=k)
        table = table.round() if whole else table
        labels = limits.assign_within(table, low, high, prices)
        sizes = np.bincount(labels, minlength=k)
        assert (low <= sizes).all() and (sizes <= high).all()
        assert table[np.arange(n), labels].sum() == approx(least_cost(table, low, high), abs=1e-7)


def test_prices_from_a_sample_change_nothing(monkeypatch):
    table = np.random.default_rng(0).lognormal(size=(9000, 4)) + np.arange(4)
    bounds = np.full(4, 2000), np.full(4, 2400)
    sampled = limits.assign_within(table, *bounds, np.zeros(5))
    monkeypatch.setattr(limits, "PRICED_ROWS", 10**9)
    assert np.array_equal(sampled, limits.assign_within(table, *bounds, np.zeros(5)))


@given(SEEDS, st.sampled_from(["euclidean", "manhattan"]), st.integers(0, 2))
def test_equal_sizes_end_at_their_best_assignment(seed, distance, trim):
    data, weights, points = rows_of(seed, gaps=seed % 2)
    found = run(points, k=4, distance=distance, equal_sizes=True, trim=trim, seed=seed)
    sizes = np.bincount(found.labels + 1, minlength=5)
    assert sizes[0] == trim and np.ptp(sizes[1:]) <= 1
    table = np.column_stack([np.zeros(len(data)), costs(distance, data, found.centers)])
    low, high = (np.array([trim, *[size] * 4]) for size in (sizes[1:].min(), sizes[1:].max()))
    assert found.error == approx(least_cost(table * weights[:, None], low, high))


@pytest.mark.parametrize("distance", ["manhattan", "cosine"])
def test_the_silhouette_follows_the_distance(distance):
    data = rows_of(1)[0]
    found = kmeans(data, 3, distance=distance)
    apart, values = costs(distance, data, data), []
    for row, own in enumerate(found.labels):
        means = [
            apart[row, found.labels == c].sum() / (size - (c == own))
            for c, size in enumerate(found.sizes)
        ]
        inside = means.pop(own)
        values.append((min(means) - inside) / max(min(means), inside))
    assert silhouette(Points.of(data), found).mean == approx(np.mean(values))


@given(st.lists(st.integers(-30, 300), min_size=5, max_size=11, unique=True), st.integers(2, 4))
def test_one_column_is_cut_exactly(values, k):
    line = np.sort(values).astype(float)
    cuts = itertools.combinations(range(1, len(line)), k - 1)
    best = min(sum(part.var() * len(part) for part in np.split(line, each)) for each in cuts)
    assert kmeans(np.array(values)[:, None], k).sse == approx(best)


@pytest.mark.parametrize("rows", [600, 30_000], ids=["whole", "sampled"])
def test_the_search_serves_every_method(rows):
    rng = np.random.default_rng(0)
    truth = np.arange(rows) % 6
    middles = 30 * np.eye(6)
    data = middles[truth] + rng.normal(size=(rows, 6))
    noisy = np.vstack([data, rng.uniform(-400, 400, (rows // 20, 6))])
    for found in (
        kmeans(data, 6, distance="manhattan"),
        kmeans(data, 6, distance="correlation"),
        kmeans(data, 6, max_size=rows // 6),
        kmeans(noisy, 6, trim=rows // 20),
    ):
        assert len({*zip(truth, found.labels, strict=False)}) == 6 == len(set(found.labels[:rows]))


def test_improve_goes_deeper():
    data = np.random.default_rng(3).random((700, 6))
    assert kmeans(data, 20, improve=True).sse < kmeans(data, 20).sse * (1 - 1e-4)


@pytest.mark.parametrize("update", ["macqueen", "hartigan"])
@given(SEEDS)
def test_repeated_rows_leave_no_cluster_empty(update, seed):
    data = np.random.default_rng(seed).integers(1, 4, (40, 2))
    assert kmeans(data, 6, init="box", update=update, seed=seed).sizes.all()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"min_size": 3}, "4 rows cannot make 2 clusters"),
        ({"trim": 3}, "too few"),
        ({"distance": "cosine"}, "no direction"),
        ({"distance": "manhattan", "update": "hartigan"}, "only for Euclidean"),
    ],
)
def test_refusals(options, cause):
    with pytest.raises(ValueError, match=cause):
        kmeans([[0, 0], [1, 2], [3, 1], [5, 5]], 2, **options)


def test_size_limits_are_refused_past_the_stated_number_of_costs():
    even = Method(equal_sizes=True)
    assert even.limits(MOST_COSTS // 100, 100)[0][0] == MOST_COSTS // 100**2
    with pytest.raises(ValueError, match="rows times clusters"):
        even.limits(MOST_COSTS // 100, 101)


def test_a_start_is_not_drawn_to_rows_that_will_be_set_aside():
    data = np.append(np.random.default_rng(0).normal(size=200), [1e4, -1e4])[:, None]
    starts = [kmeans(data, 3, "kmeans++", 1, seed=seed, trim=2).steps[0] for seed in range(20)]
    assert sum(np.abs(start.centers).max() > 100 for start in starts) < 5
