"""What must hold for every registered distance."""

import numpy as np
import pytest
from engines import labels_in, own_labels
from numpy.testing import assert_allclose
from pytest import approx
from tables import clustered, from_text, prepared, reopened, text_of

from kmeans_gui import kmeans
from kmeans_gui.core.distances import DISTANCES
from kmeans_gui.files.write import formula
from kmeans_gui.findings import method_notes
from kmeans_gui.findings.spreads import spreads_of

RNG = np.random.default_rng(2)
DATA = (RNG.normal(size=(90, 4)) * 3 + 1).round(2)
GAPPY = np.where(RNG.random(DATA.shape) < 0.08, "", DATA.astype(str))
PLAN = RNG.choice(["basic", "plus", "max", ""], len(DATA))
TABLE = from_text(text_of(**dict(zip("abcd", GAPPY.T, strict=True)), plan=PLAN))
NUMBERS = (0, 1, 2, 3)
every_distance = pytest.mark.parametrize("name", DISTANCES)


def test_each_has_a_title_of_its_own():
    assert len({str(each.title) for each in DISTANCES.values()}) == len(DISTANCES)


@every_distance
def test_it_is_told_by_its_own_words(name):
    result, distance = clustered(TABLE, columns=NUMBERS, distance=name), DISTANCES[name]
    assert f"{distance.title} distance" in str(method_notes.method(result)[0])
    assert spreads_of(result).errors[-1] == approx(result.clustering.error)


@every_distance
@pytest.mark.parametrize("missing", ["use", "skip"])
def test_the_nearest_center_is_that_of_least_cost(name, missing):
    distance = DISTANCES[name]
    points = prepared(TABLE, columns=NUMBERS, distance=name, missing=missing)[0].points
    nearest = distance.nearest(points, DATA[:3])
    for centers in (DATA[:3], DATA[3:6]):
        nearest.place(centers)
        nearest.assign()
        costs = distance.all_costs(points, centers)
        assert nearest.labels.tolist() == costs.argmin(axis=1).tolist()
        assert_allclose(nearest.costs(), costs.min(axis=1), atol=1e-9)


@every_distance
def test_only_the_euclidean_one_says_that_it_is(name):
    found, distance = kmeans(DATA, 3, distance=name), DISTANCES[name]
    straight = np.linalg.norm(DATA - found.centers[found.labels], axis=1)
    assert distance.is_euclidean == np.allclose(found.distances, straight)
    assert found.error == approx((found.distances**distance.power).sum())
    assert found.converged


@every_distance
def test_only_those_that_compare_shapes_ignore_a_rows_size(name):
    distance = DISTANCES[name]
    small, large = (
        distance.all_costs(prepared(table, scale="none")[0].points, DATA[:3])
        for table in (
            from_text(text_of(**dict(zip("abcd", DATA.T * n, strict=True)))) for n in (1, 2)
        )
    )
    assert distance.compares_shapes == np.allclose(small, large)


@every_distance
def test_a_project_keeps_it(name, tmp_path):
    result = clustered(TABLE, columns=NUMBERS, distance=name)
    again = reopened(result, tmp_path)
    assert again.model.method.distance is DISTANCES[name]
    assert_allclose(again.model.label(again.features())[2], result.clustering.distances)


@every_distance
@pytest.mark.parametrize("dialect", ["sqlite", "postgres", "mysql", "excel"])
@pytest.mark.parametrize("more", [{}, {"trim": 5}, {"importances": ((1, 9.0),)}], ids=str)
def test_its_expression_gives_the_same_labels(name, dialect, more, monkeypatch):
    monkeypatch.setattr(formula, "LETTERS", 100_000)  # a correlation is too long for a real cell
    distance = DISTANCES[name]
    columns = NUMBERS if distance.compares_shapes else (*NUMBERS, 4)
    result = clustered(TABLE, columns=columns, distance=name, **more)
    assert labels_in(dialect, result) == own_labels(result)
