import itertools
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose
from pytest import approx
from tables import clustered, features_of, from_text

from kmeans_gui import kmeans
from kmeans_gui.core import story
from kmeans_gui.core.kernels.jit import without_release
from kmeans_gui.core.work import finish
from kmeans_gui.results import result as results


def line(*numbers, **settings):
    start = tuple((float(x),) for x in settings.pop("start"))
    table = from_text("x\n" + "\n".join(map(str, numbers)))
    return clustered(table, **{"k": len(start), "centers": start, **settings})


def test_a_worked_example_step_by_step():
    result = line(0, 2, 3, 10, 11, start=[0, 2]).clustering
    places = [[0, 2], [0, 6.5], [5 / 3, 10.5], [5 / 3, 10.5]]
    assert_allclose([step.centers.ravel() for step in result.steps], places)
    figures = [(s.changed, s.error_assigned, s.error, s.shift) for s in result.steps[1:]]
    assert_allclose(figures, [(5, 146, 65, 4.5), (2, 45.5, 31 / 6, 17 / 3), (0, 31 / 6, 31 / 6, 0)])
    assert str(story.ending(result)) == "Converged after 3 iterations: no row changed cluster."


@pytest.mark.parametrize(
    "rule, stop, iterations",
    [
        ({"max_iter": 1}, "max_iter", 1),
        ({"tol": 4.6}, "tolerance", 1),
        ({"moved": 2}, "few_moved", 2),
    ],
)
def test_stop_rules(rule, stop, iterations):
    result = line(0, 2, 3, 10, 11, start=[0, 2], **rule).clustering
    assert (result.stop, result.iterations, result.converged) == (
        stop,
        iterations,
        stop != "max_iter",
    )
    assert result.labels.tolist() == [0, 0, 0, 1, 1]


@pytest.mark.parametrize("start", [[0, 10, 1000], [5, 5, 5], [0.5, 1e100, -1e100]])
@pytest.mark.parametrize("empty", ["farthest", "random"])
def test_an_empty_cluster_jumps_and_that_is_not_convergence(start, empty):
    result = line(0, 1, 10, 11, start=start, empty=empty, tol=1e300).clustering
    assert result.steps[1].jumped and not result.steps[-1].jumped
    assert result.sizes.min() > 0 and "jumped" in str(story.remarks(result)[0])


def test_placed_centers_keep_their_numbers_and_the_rest_are_added():
    run = line(0, 1, 2, 50, 51, 100, start=[100], k=3)
    assert run.clustering.steps[0].centers[0] == 100 and run.clustering.sizes[0] == 1


def test_automatic_results_are_numbered_by_size():
    data = np.array([[0.0], [1], [2], [50], [51], [100]])
    for seed in range(6):
        result = kmeans(data, 3, init="kmeans++", seed=seed)
        assert result.labels.tolist() == [0, 0, 0, 1, 1, 2]


def test_row_by_row_rules():
    found = [
        line(0, 4, 7, start=[2, 7], update=u).clustering.sse
        for u in ("lloyd", "macqueen", "hartigan")
    ]
    assert found == approx([8, 8, 4.5])


@pytest.mark.parametrize("seed", range(8))
def test_best_finds_the_optimum_that_brute_force_does(seed):
    data = np.random.default_rng(seed).normal(size=(9, 2))
    labels = np.array(list(itertools.product(range(3), repeat=9)))
    members = labels[:, None, :] == np.arange(3)[:, None]
    explained = ((members @ data) ** 2).sum(axis=2) / np.maximum(members.sum(axis=2), 1)
    assert kmeans(data, 3).sse == approx((data**2).sum() - explained.sum(axis=1).max())


@pytest.mark.parametrize("each", [30, 1200])
def test_best_finds_every_cluster_of_a_grid_and_a_tiny_far_one(each):
    rng = np.random.default_rng(0)
    means = np.array([*itertools.product(range(0, 60, 10), repeat=2), (900, 900)], float)
    truth = np.append(np.repeat(np.arange(36), each), [36, 36])
    result = kmeans(means[truth] + rng.normal(size=(len(truth), 2)) * 0.8, 37)
    assert len(set(zip(truth, result.labels, strict=True))) == 37 == len(set(result.labels))
    assert result.converged


def test_improve_escapes_a_trap_and_says_so():
    trapped = line(0, 1, 10, 11, 20, 21, start=[0, 1, 15])
    better = finish(results.improve(trapped.features(), trapped))
    assert (trapped.clustering.sse, better.clustering.sse) == approx((101, 1.5))
    assert any(step.jumped for step in better.clustering.steps if step.kind == "improvement")
    assert "98.5%" in str(story.remarks(better.clustering)[0])
    assert "nothing better" in str(
        story.remarks(finish(results.improve(better.features(), better)).clustering)[0]
    )


def test_scales_and_gaps():
    a, b = np.array([1.0, 2, 3, np.nan]), np.array([0.0, 10, 20, 90])
    data = np.column_stack([a, b])
    skipped = features_of(data, missing="skip")
    assert (skipped.encoder.scale, skipped.rows.used.tolist()) == ("zscore", [0, 1, 2])
    assert_allclose(skipped.points.data[:, 1], [-(1.5**0.5), 0, 1.5**0.5])
    assert features_of(np.column_stack([a, a * 5])).encoder.scale == "none"
    assert_allclose(features_of(data, scale="minmax", missing="mean").points.data[3], [0.5, 1])


def test_macqueen_moves_the_centers_after_each_row():
    # After the first pass the centers are 0 and 9.2. Once 2 and 4 have left, one at a time, the
    # centers are 2 and 13.3, which takes 6 along in the same pass. Lloyd needs another for it.
    rules = [line(0, 2, 4, 6, 14, 20, start=[0, 2], update=u) for u in ("lloyd", "macqueen")]
    lloyd, macqueen = ([step.changed for step in each.clustering.steps[1:]] for each in rules)
    assert (lloyd, macqueen) == ([6, 2, 1, 0], [6, 3, 0])


@pytest.mark.parametrize("empty, targets", [("farthest", {9}), ("random", {0, 1, 3, 9})])
def test_where_an_empty_center_jumps(empty, targets):
    runs = (line(0, 1, 3, 9, start=[2, 100], empty=empty, seed=seed) for seed in range(30))
    assert {run.clustering.steps[1].centers[1, 0] for run in runs} == targets


@pytest.mark.parametrize(
    "data, k, settings, cause",
    [
        ([[1], [1], [2]], 3, {}, "only 2 different rows"),
        ([[0.0], [-0.0]], 2, {}, "only 1 different row"),
        ([[1], [np.nan]], 1, {}, "gap"),
        ([[1e200], [2e200]], 1, {}, "too large"),
        ([1, 2], 1, {}, "rows and columns"),
        ([["a"]], 1, {}, "table of numbers"),
        ([[1], [2]], 0, {}, "k must be"),
        ([[1], [2]], 1.5, {}, "k must be"),
        ([[1], [2]], 1, {"init": "nope"}, "init must be one of"),
        ([[1], [2]], 1, {"init": [[1, 2]]}, "shape"),
        ([[1], [2]], 1, {"tol": -1}, "Tolerance"),
    ],
)
def test_bad_input_names_the_cause(data, k, settings, cause):
    with pytest.raises(ValueError, match=cause):
        kmeans(data, k, **settings)


def test_the_function_needs_no_qt_and_survives_a_damaged_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("KMEANS_CACHE", str(tmp_path))
    code = (
        "import sys, numpy as np; from kmeans_gui import kmeans;"
        "from kmeans_gui.core.kernels.exact import distance_table as table;"
        "out = np.zeros((1, 1)); table(out + 1, out + 4, out);"
        "print(out[0, 0], 'PySide6' in sys.modules)"
    )
    for _ in range(2):
        assert subprocess.check_output([sys.executable, "-c", code], text=True) == "9.0 False\n"
        (cached,) = tmp_path.glob("*/*")
        cached.write_bytes(cached.read_bytes()[:900] + b"damage" + cached.read_bytes()[906:])


def test_kernels_with_one_name_keep_their_own_code(tmp_path, monkeypatch):
    monkeypatch.setenv("KMEANS_CACHE", str(tmp_path / "cache"))
    for module, factor in {"double": 2, "triple": 3}.items():
        (tmp_path / f"{module}.py").write_text(
            "from kmeans_gui.core.kernels.jit import kernel\n"
            f"@kernel\ndef scale(x):\n    return {factor} * x\n"
        )
    code = "import double, triple; print(double.scale(5), triple.scale(5))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path).split() == [
        b"10",
        b"15",
    ]


def test_kernels_are_kept_for_any_release_of_macos():
    assert without_release("arm64-apple-darwin24.1.0") == without_release(
        "arm64-apple-darwin25.0.0"
    )
    assert without_release("arm64-apple-darwin24.1.0") != without_release(
        "x86_64-apple-darwin24.1.0"
    )
