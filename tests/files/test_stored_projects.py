"""Between them, these format 2 projects use all that one can store. They must never be renewed."""

from pathlib import Path

import pytest
from pytest import approx
from tables import values

from kmeans_gui.core.work import finish
from kmeans_gui.encoding.recipe import Recipe
from kmeans_gui.files.project import archive
from kmeans_gui.table.conditions import Condition
from kmeans_gui.table.steps.filter import Filter, LeaveOut
from kmeans_gui.table.steps.group import Group

FIXTURES = Path(__file__).parent.parent / "fixtures"
# A row with no cluster has gaps, is left out, has no weight, is trimmed or has no direction.
REASONS = {-1: "g", -2: "x", -3: "w", -4: "t", -5: "d"}

LABELS = {
    1: "2xx2131x12331x1x213w3g23211121313311323211321233x32212121313",
    2: "211232121131123122113123232321212132322222121331222233123131",
    3: "23t2112111211233223d112t22222132132131321112223223123222212t",
    4: "133212321211322213331211121322321321312112133133231233122233",
    5: "331232123233321233313g33323221312223332333332332233232321223",
    6: "331232153234421244414g34323521354423342344344434233232425244",
    7: "331232153234321244414g34323521354423342344344434233234425244",
    8: "11221211112112111111112111",
}
NAMES = {
    1: ("Treated", "<b> & 二", ""),
    2: ("Manhattan", "<b> & 二", ""),
    3: ("Cosine", "<b> & 二", ""),
    4: ("Correlation", "", "Manhattan"),
    5: ("Dragged", "", "Correlation"),
    6: ("Dragged", "", "Correlation", "", ""),
    7: ("Improved", "", "Correlation", "", ""),
    8: ("Rolled up", ""),
}
ERRORS = {
    1: 421.28666,
    2: 78.819942,
    3: 0.098367635,
    4: 10.634526,
    5: 245868.29,
    6: 18.406948,
    7: 18.394046,
    8: 80.51954,
}
SETTINGS = {
    1: {
        "columns": (0, 1, 2, 3, 4, 5, 6, 7),
        "treats": (
            (0, "rank"),
            (1, "log"),
            (2, "number"),
            (3, "category"),
            (5, "ordered"),
            (7, "days"),
        ),
        "importances": ((1, 2.5),),
        "orders": (("S", "M", "L"),),
        "weight": 8,
        "left_out": b"`\x00\x00\x00\x00\x00\x00\x00",
    },
    2: {
        "columns": (1, 2, 3),
        "missing": "mean",
        "uncapped": (1,),
        "init": "kmeans++",
        "distance": "manhattan",
        "min_size": 15,
        "max_size": 25,
        "seed": 7,
    },
    3: {
        "columns": (6, 8),
        "scale": "minmax",
        "missing": "skip",
        "init": "farthest",
        "distance": "cosine",
        "trim": 3,
        "seed": 7,
    },
    4: {
        "columns": (1, 7, 8),
        "scale": "zscore",
        "missing": "zero",
        "init": "partition",
        "distance": "correlation",
        "equal_sizes": True,
        "seed": 7,
    },
    5: {"columns": (1, 7), "scale": "none", "centers": ((10.0, 20.0), (20.0, 40.0), (30.0, 60.0))},
    6: {"columns": (1, 7), "scale": "zscore", "k": 5, "init": "rows", "seed": 3},
    7: {"columns": (1, 7), "scale": "zscore", "k": 5, "init": "rows", "seed": 3},
    8: {
        "columns": (2, 3, 4, 5),
        "scale": "zscore",
        "k": 2,
        "init": "box",
        "max_iter": 50,
        "tol": 0.001,
        "moved": 1,
        "update": "hartigan",
        "empty": "random",
        "seed": 3,
    },
}


def stored(name):
    return finish(archive.load(FIXTURES / f"version-2-{name}.kmeans"))


def spelled(labels):
    return "".join(REASONS.get(label) or str(label + 1) for label in labels.tolist())


@pytest.fixture(scope="module", params=["as stored", "saved again"])
def state(request, tmp_path_factory):
    if request.param == "as stored":
        return stored("everything")
    path = tmp_path_factory.mktemp("again") / "p.kmeans"
    finish(archive.save(stored("everything"), path))
    return finish(archive.load(path))


def test_labels_names_and_errors(state):
    assert {result.serial: spelled(result.labels()) for result in state.results} == LABELS
    assert {result.serial: result.names for result in state.results} == NAMES
    assert {result.serial: result.clustering.error for result in state.results} == approx(ERRORS)


def test_settings(state):
    recipes = {serial: Recipe().edited(**settings) for serial, settings in SETTINGS.items()}
    assert {result.serial: result.recipe for result in state.results} == recipes


# 2 and 4 have size limits, and 3 set aside a row that is no farther out than one that it kept.
@pytest.mark.parametrize("serial", [1, 5, 6, 7, 8])
def test_a_stored_model_gives_its_own_labels(state, serial):
    result = state.results[serial - 1]
    rows, labels, distances = result.model.label(result.features())
    assert rows.used.tolist() == result.rows.used.tolist()
    assert labels.tolist() == result.clustering.labels.tolist()
    assert distances == approx(result.clustering.distances, abs=1e-7)


def test_edited_cells_and_missing_codes(state):
    table = state.results[0].table
    assert table.grid.cells.row(0)[:3] == ("133", "12.5", "62")
    assert table.grid.cells.row(-1)[:6] == ("101", "80", "33", "plus", "Agree", "M")
    assert (table.text(2)[3], table.text(2)[12]) == ("-999", "77")
    assert (values(table)[2][3], values(table)[2][12]) == (None, None)


def test_a_drag_an_improvement_and_renumbering(state):
    dragged, plain, improved = state.results[4:7]
    assert [step.kind for step in dragged.clustering.steps[:3]] == ["start", "iteration", "drag"]
    assert dragged.encoder.decode_centers(dragged.clustering.steps[2].centers)[0] == (200, 150)
    assert improved.clustering.steps[11].kind == "improvement"
    assert improved.clustering.improved_from == approx(18.406948)
    assert (plain.numbers, state.results[0].colors) == ((3, 2, 1, 0, 4), (1, 0, 2))


def test_the_roll_up_that_is_on_show(state):
    assert state.table.steps == (
        Filter(Condition("plan", "!=", "max")),
        LeaveOut(b"\x08" + bytes(7)),
        Group(("customer_id",), ("paid",), ("happy",), ("plan",), ("day",), latest=(20017,)),
    )
    filtered = state.results[0]
    assert filtered.table.steps == (Filter(Condition("day", "<", "2024-10-15")),)
    assert filtered.table.before is state.results[1].table
    assert not filtered.table.kept.all() and filtered.table.kept[filtered.rows.used].all()
    assert (state.result.serial, state.result.clustering.stop) == (8, "few_moved")
    assert (state.axes, state.choice.suggested, state.choice.practical) == ((2, 5), None, 4)


def test_a_picture():
    result = stored("picture").result
    photo = result.table.grid.photo
    assert (spelled(result.labels()), result.names) == ("21122112211", ("Red", "Blue"))
    assert photo.rows.tolist() == [[-1, 0, 1, 2], [3, 4, 5, 6], [7, 8, 9, 10]]
    assert photo.alpha.tolist() == [[0, 255, 255, 255], [255, 255, 128, 128], [255] * 4]
    assert photo.profile[36:40] == b"acsp"  # the signature of a color profile


def test_an_exercise_with_a_new_start_being_placed():
    state = stored("exercise")
    assert state.table.grid.is_coordinates and state.result is None
    assert (spelled(state.latest.labels()), state.latest.names) == ("1122", ("Near", ""))
    assert state.latest.recipe == Recipe().edited(
        columns=(1, 2), k=2, update="macqueen", centers=((1, 1), (2, 1))
    )
    assert state.recipe.method.centers == ((0, 0), (3, 3), (6, 5))
    assert (state.is_placing, state.colors, state.extra_k, state.axes) == (
        True,
        (2, 0, 1),
        1,
        None,
    )
