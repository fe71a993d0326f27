"""What must hold for every registered treatment, on each column that it suits."""

import numpy as np
import pytest
from engines import labels_in, own_labels
from numpy.testing import assert_allclose
from tables import clustered, from_text, prepared, reopened, text_of

from kmeans_gui.encoding.recipe import OPTIONS
from kmeans_gui.encoding.treatments import TREATMENTS
from kmeans_gui.findings.data_notes import treatment_notes
from kmeans_gui.plot.view import make_view
from kmeans_gui.text.message import Problem

ROWS, GAPS = 120, [4, 50]
RNG = np.random.default_rng(1)


def cells(values):
    """Few different values, so that a formula fits in a cell."""
    column = RNG.choice(np.array(values, object), ROWS)
    column[GAPS] = ""
    return column


TABLE = from_text(
    text_of(
        x=RNG.normal(size=ROWS).round(3),
        y=RNG.normal(size=ROWS).round(3),
        paid=cells([0, 1.5, 4, 11, 60, 300]),
        plan=cells(["basic", "plus", "max"]),
        happy=cells(["Disagree", "Neutral", "Agree"]),
        day=cells(["2024-01-15", "2024-06-20", "2024-07-21", "2024-07-30"]),
    )
)
CASES = [
    (key, position)
    for key, treatment in TREATMENTS.items()
    for position in range(2, len(TABLE.columns))
    if treatment.suits(TABLE, position) and (key != "ordered" or TABLE.columns[position].answers)
]
every_case = pytest.mark.parametrize("key, position", CASES)


def settings(key, position, **more):
    return {"columns": (0, 1, position), "treats": ((position, key),), "scale": "zscore", **more}


def fitted(key, position, **more):
    return prepared(TABLE, **settings(key, position, **more))[0]


def test_each_is_tried_and_has_words_of_its_own():
    assert {key for key, _ in CASES} == set(TREATMENTS)
    for part in ("title", "tag", "note"):
        words = [getattr(treatment.wording, part) for treatment in TREATMENTS.values()]
        assert len({each and each.template for each in words}) == len(TREATMENTS)


@every_case
def test_it_is_told_by_its_own_words(key, position):
    features, name = fitted(key, position), TABLE.columns[position].name
    wording = TREATMENTS[key].wording
    assert features.encoder.blocks[-1].treatment is TREATMENTS[key]
    told = list(map(str, treatment_notes(features.encoder)))
    assert told == ([wording.note.template.format(names=name)] if wording.note else [])
    assert name in str(make_view(features, (0, 2)).titles[1])


@every_case
def test_back_undoes_forward(key, position):
    features = fitted(key, position, missing="skip")
    coder, rows = features.encoder.coders[-1], features.rows.used
    points = features.points.as_centers(slice(None))
    values = coder.read(TABLE, position)[rows]
    decoded = features.encoder.decode(points)[-1]
    if coder.hot:
        assert decoded.tolist() == [coder.words[int(value)] for value in values]
    else:
        assert_allclose(decoded, values, atol=1e-9)
        assert (np.diff(points[values.argsort(), -1]) >= 0).all()
    assert_allclose(features.place(features.encoder.decode_centers(points)), points, atol=1e-9)


@every_case
def test_importance_multiplies_its_part_of_the_squared_distance(key, position):
    plain, weighty = (
        fitted(key, position, importances=importances).points.as_centers(slice(None)).var(axis=0)
        for importances in ((), ((position, 4.0),))
    )
    assert plain[2:].sum() > 0
    assert_allclose(weighty, [*plain[:2], *(4 * plain[2:])])


@every_case
@pytest.mark.parametrize("missing", OPTIONS["missing"].words)
def test_a_gap_stays_one_unless_it_is_filled(key, position, missing):
    features = fitted(key, position, missing=missing)
    gaps = features.rows.used[np.isnan(features.points.data[:, -1])]
    assert gaps.tolist() == (GAPS if missing == "use" else [])
    assert len(features.points) == ROWS - len(GAPS) * (missing == "skip")


@every_case
def test_a_project_keeps_it(key, position, tmp_path):
    result = clustered(TABLE, **settings(key, position))
    again = reopened(result, tmp_path)
    assert again.encoder == result.encoder and again.recipe == result.recipe
    assert_allclose(again.features().points.data, result.features().points.data)


@every_case
@pytest.mark.parametrize("dialect", ["sqlite", "postgres", "mysql", "excel"])
@pytest.mark.parametrize("missing", ["use", "mean"])
def test_its_expression_gives_the_same_labels(key, position, dialect, missing):
    weighty = ((position, 1.5),)  # so that it decides some rows, and the other columns some
    result = clustered(TABLE, **settings(key, position, missing=missing, importances=weighty))
    if (
        dialect == "excel"
        and result.encoder.coders[-1].hot
        and TABLE.columns[position].name == "day"
    ):
        with pytest.raises(Problem, match="holds dates as numbers"):
            labels_in(dialect, result)
    else:
        assert labels_in(dialect, result) == own_labels(result)


@pytest.mark.parametrize("key", [key for key, position in CASES if position == 2])
def test_its_expression_caps_as_the_program_does(key):
    paid = [1e9, *RNG.choice([0, 1.5, 4, 11, 60], 399)]
    table = from_text(text_of(x=RNG.normal(size=400).round(3), paid=paid))
    result = clustered(table, columns=(0, 1), treats=((1, key),), k=4, trim=3)
    assert labels_in("sqlite", result) == own_labels(result)
