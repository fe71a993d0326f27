"""The fast kernels against a slow, obvious Lloyd's algorithm."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from kmeans_gui import kmeans
from kmeans_gui.core import threads
from kmeans_gui.core.methods import bounded
from kmeans_gui.core.methods.bounded import BoundedPartition
from kmeans_gui.core.points import Points


def squares(data, centers):
    return ((data[:, None] - centers) ** 2).sum(axis=2)


def plain_lloyd(data, centers, limit):
    """(centers, iterations), or None if a cluster empties."""
    previous = None
    for iteration in range(1, limit + 1):
        labels = squares(data, centers).argmin(axis=1)
        if np.array_equal(labels, previous):
            return centers, iteration
        if len(set(labels)) < len(centers):
            return None
        centers = np.array([data[labels == j].mean(axis=0) for j in range(len(centers))])
        previous = labels
    return centers, limit


KINDS = {
    "normal": lambda rng, shape: rng.normal(size=shape),
    "heavy": lambda rng, shape: rng.standard_cauchy(shape),
    "tiny": lambda rng, shape: rng.random(shape) * 1e-30,
    "huge": lambda rng, shape: rng.random(shape) * 1e100,
    "far apart": lambda rng, shape: rng.random(shape) + 1e7 * rng.integers(3, size=(shape[0], 1)),
    "uneven": lambda rng, shape: rng.random(shape) * 10.0 ** rng.integers(-6, 6, shape[1]),
    "ties": lambda rng, shape: rng.integers(5, size=shape).astype(float),
    "timestamps": lambda rng, shape: rng.integers(50, size=shape) + 1.7e12,
}


@st.composite
def problems(draw, kinds=tuple(KINDS), widths=(1, 2, 3, 4, 5, 7, 17, 70)):
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    shape = draw(st.integers(1, 700)), draw(st.sampled_from(widths))
    data = KINDS[draw(st.sampled_from(kinds))](rng, shape)
    distinct = rng.permutation(np.unique(data, axis=0))
    return data, distinct[: draw(st.integers(1, 40))]


@given(problems(kinds=("normal", "heavy", "tiny", "huge", "uneven", "ties")), st.integers(1, 30))
def test_same_answer_as_the_plain_algorithm(problem, limit):
    data, start = problem
    expected = plain_lloyd(data, start, limit)
    assume(
        expected and not (data.shape[1] > 2 and data.max() == 4)
    )  # long sums break ties by order
    result = kmeans(data, len(start), init=start, max_iter=limit)
    assert_allclose(result.centers, expected[0], rtol=1e-9, atol=1e-12 * np.abs(data).max())
    assert result.iterations == expected[1]
    assert_array_equal(result.labels, squares(data, result.centers).argmin(axis=1))
    assert result.sse == pytest.approx(squares(data, result.centers).min(axis=1).sum(), rel=1e-12)


@pytest.mark.parametrize(
    "thresholds",
    [{}, {"MANY": 1, "WIDE": 1, "CALM": 2, "NARROW": 0}, {"MANY": 2, "CROWD": 0, "SURVEY": 5}],
    ids=["margins", "a bound for every center", "radii"],
)
@given(problem=problems())
def test_bounds_never_change_a_label(monkeypatch, thresholds, problem):
    for name, value in thresholds.items():
        monkeypatch.setattr(bounded, name, value)
    data, start = problem
    state = BoundedPartition(Points.of(data), start)
    for _ in range(25):
        state.assign()
        table = squares(data, state.centers)
        own = table[np.arange(len(data)), state.labels]
        assert_allclose(own, table.min(axis=1), rtol=1e-14)
        assert state.error == pytest.approx(own.sum(), rel=1e-3, abs=1e-300)
        if state.move() is None:
            break


def test_ties_go_to_the_lowest_number():
    data = np.tile(np.arange(-3.0, 4)[:, None], (1, 80))
    state = bounded.nearest(Points.of(data), data[[4, 2, 4, 6]])
    assert state.labels.tolist() == [1, 1, 1, 0, 0, 0, 3]


@pytest.mark.parametrize("shape, k", [((60_000, 3), 12), ((6000, 70), 40), ((300, 2), 9)])
def test_any_number_of_threads_gives_the_same_bytes(monkeypatch, shape, k):
    data, answers = np.random.default_rng(1).normal(size=shape), set()
    for count in (1, 2, 7):
        monkeypatch.setattr(threads, "count", count)
        result = kmeans(data, k, max_iter=25)
        answers.add((result.centers.tobytes(), result.labels.tobytes(), result.sse))
    assert len(answers) == 1


@given(
    problems(widths=(1, 2, 9)),
    st.sampled_from(["best", "kmeans++", "rows", "box"]),
    st.sampled_from(["lloyd", "macqueen", "hartigan"]),
)
def test_every_start_and_rule_ends_at_a_fixed_point(problem, init, update):
    data, k = problem[0][:200], min(len(problem[1]), len(np.unique(problem[0][:200], axis=0)), 8)
    result = kmeans(data, k, init=init, update=update)
    assert result.converged and result.sizes.min() > 0
    assert_allclose(result.distances**2, squares(data, result.centers).min(axis=1), rtol=1e-12)
    means = [data[result.labels == j].mean(axis=0) for j in range(k)]
    assert_allclose(result.centers, means, rtol=1e-9, atol=1e-12 * np.abs(data).max())


@given(problems(), st.randoms(use_true_random=False))
def test_bounds_hold_when_centers_are_put_anywhere(problem, random):
    data, centers = problem
    state, centers = BoundedPartition(Points.of(data), centers, labels_only=True), centers.copy()
    for _ in range(12):
        share = random.choice([1e-4, 0.05, 1, 1e9])
        centers[random.randrange(len(centers))] += share * (random.choice(data) - data[0])
        state.place(centers)
        state.assign()
        table = squares(data, centers)
        assert_allclose(table[np.arange(len(data)), state.labels], table.min(axis=1), rtol=1e-9)
