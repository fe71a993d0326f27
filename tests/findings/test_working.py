import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tables import from_text, prepared

from kmeans_gui import kmeans
from kmeans_gui.core.work import finish
from kmeans_gui.encoding.fitting import prepare
from kmeans_gui.encoding.recipe import Recipe
from kmeans_gui.files.read.reading import read
from kmeans_gui.findings.working import Working, place_texts, worked_moments, working_sheet
from kmeans_gui.results.result import run
from kmeans_gui.table.table import Options, Source
from kmeans_gui.text.message import Problem


def worked(text, **settings):
    table = finish(read(Source("typed", text=text), Options()))
    recipe = Recipe().edited(**{"columns": table.ticked, **settings})
    features = prepare(table, recipe.data)
    result = finish(run(features, recipe))
    steps = result.clustering.steps
    each = [Working.at(features, recipe.method, steps, m) for m in worked_moments(result)]
    return features, result, each


def test_the_sums_are_those_of_a_hand():
    features, result, each = worked("A(0, 1), B(-2, 3), C(9, 9)", k=2, centers=((0, 0), (9, 5)))
    first, second = each[0].means(2)
    assert str(first.members) == "A, B"
    assert first.sums == ["x = (0 + (-2)) / 2 = -1", "y = (1 + 3) / 2 = 2"]
    assert second.sums == ["x = 9", "y = 9"]
    row = [cells[2] for cells in working_sheet(features, result).cells]
    assert row == [1, "C", pytest.approx(162**0.5), 4, 2]


def test_weights_gaps_and_an_empty_cluster():
    text = "x,y,z,w\n1,1,,3\n5,3,2,1\n50,9,7,1\n"
    start = ((0, 0, 0), (900, 0, 0))
    _, _, each = worked(text, k=2, centers=start, columns=(0, 1, 2), weight=3, scale="none")
    first, second = each[0].means(2)
    assert first.sums == ["x = (3 × 1 + 1 × 5) / 4 = 2", "y = (3 × 1 + 1 × 3) / 4 = 1.5", "z = 2"]
    assert str(second.members) == "#3"


@given(
    st.lists(st.integers(0, 8), min_size=6, max_size=12).filter(lambda v: len(set(v)) > 3),
    st.integers(0, 99),
)
def test_ties_fall_as_in_the_run_although_clusters_are_renumbered(values, seed):
    _, _, each = worked(" ".join(map(str, values)), k=3, init="rows", seed=seed)
    for working in each:
        if not working.step.jumped:
            means = [np.array(values)[working.labels() == c].mean() for c in range(3)]
            assert means == pytest.approx(working.step.centers[:, 0])


def test_rules_with_no_table_of_distances_say_so():
    with pytest.raises(Problem, match="Lloyd"):
        worked("1 2 8 9", k=2, update="macqueen")


@pytest.mark.parametrize("seed", range(5))
def test_the_textbook_starts(seed):
    data = np.array([[0.0], [1], [2], [10], [11], [30]])
    farthest = kmeans(data, 3, init="farthest", seed=seed).steps[0].centers.ravel()
    assert sorted(np.digitize(farthest, [5, 20])) == [0, 1, 2] and set(farthest) <= set(
        data.ravel()
    )
    parts = kmeans(data, 3, init="partition", seed=seed).steps[0].centers.ravel()
    assert parts.mean() == pytest.approx(data.mean())
    assert set(2 * parts) <= {a + b for a in data.ravel() for b in data.ravel() if a != b}


@pytest.mark.parametrize(
    "text, place",
    [
        ("a,b\n1,2\n3,5\n", "(1, 2)"),
        ("a,b\n1,u\n3,u\n", ""),
        ("a,b,c,d,e\n1,2,3,4,5\n5,7,7,8,9\n", ""),
    ],
)
def test_only_a_short_place_of_numbers_is_written(text, place):
    table = from_text(text)
    features = prepared(table, columns=tuple(range(len(table.columns))), scale="none")[0]
    assert place_texts(features, features.points.as_centers(slice(1))) == [place]
