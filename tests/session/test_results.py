"""Kept results, undo, and the phases of a run."""

from dataclasses import replace

import numpy as np
import polars as pl
import pytest
from pytest import approx

from kmeans_gui.results.state import KEPT
from kmeans_gui.session.phases import Computing, Idle, Revealing, Waiting

# Four tight groups of 9, 7, 5 and 3 rows. The first two lie near each other.
GROUPS = "x\n" + "".join(
    f"{place + i / 10}\n"
    for place, size in [(0, 9), (10, 7), (50, 5), (100, 3)]
    for i in range(size)
)


def looks(result, x):
    """The number, color and name of the cluster around `x`."""
    cluster = int(np.abs(result.centers[:, 0] - x).argmin())
    return cluster + 1, result.colors[cluster], result.name(cluster)


def large(desk, tmp_path):
    rng = np.random.default_rng(0)
    means = np.repeat([(0, 0), (100, 0), (120, 0)], 30_000, axis=0)
    pl.DataFrame(means + rng.normal(size=means.shape)).write_parquet(tmp_path / "large.parquet")
    desk.open(tmp_path / "large.parquet")


def test_clusters_keep_their_number_color_and_name(desk):
    desk.open(GROUPS)
    desk.run(k=3)
    for cluster, name in enumerate(["Near", "Middle", "Far"]):
        desk.document.rename(cluster, name)
    three, four = desk.document.result, desk.run(k=4)
    assert [looks(four, x) for x in (0, 50, 100)] == [looks(three, x) for x in (0, 50, 100)]
    assert looks(four, 10) == (4, 3, "")  # by size it would have been the second
    assert four.labels()[[0, 9, 16, 21]].tolist() == [0, 3, 1, 2]


def test_a_name_does_not_pass_to_a_cluster_of_mostly_other_rows(desk):
    desk.open(GROUPS)
    desk.run(k=4)
    desk.document.rename(0, "Nine")
    assert desk.run(k=1).names == ()
    assert desk.run(k=3).names == ("Nine", "", "")


def test_placed_centers_keep_their_numbers_and_take_the_names_of_their_rows(desk):
    desk.open(GROUPS)
    desk.run(k=3)
    desk.document.rename(2, "Far")
    result = desk.run(centers=((100.0,), (0.0,), (50.0,)))
    assert (result.names, result.colors) == (("Far", "", ""), (0, 1, 2))


def test_going_back_restores_the_settings_and_a_repeat_is_not_kept_twice(desk):
    desk.open(GROUPS)
    first, second = desk.run(k=2), desk.run(k=3, scale="minmax")
    desk.runner.return_to(first)
    assert desk.document.recipe == first.recipe and desk.session.playback.is_at_end
    assert desk.session.preparer.features.encoder is first.encoder
    assert desk.run() is first and desk.document.state.results == (first, second)


def test_the_list_stays_short_but_loses_no_name(desk):
    desk.open(GROUPS)
    desk.run(k=4)
    desk.document.rename(3, "Three")
    for seed in range(KEPT + 2):
        desk.run(k=1, seed=seed)
    kept = desk.document.state.results
    assert len(kept) == KEPT and kept[0].names[3] == "Three" and kept[-1].serial == KEPT + 3


def test_undo_after_improve_on_a_large_table(desk, tmp_path):
    large(desk, tmp_path)
    trapped = desk.run(k=3, scale="none", centers=((0.0, -1.0), (0.0, 1.0), (110.0, 0.0)))
    desk.runner.improve()
    assert desk.finish().clustering.sse < trapped.clustering.sse / 2
    desk.document.undo()
    assert desk.document.result is trapped
    assert desk.session.playback.steps == list(trapped.clustering.steps)


def test_a_new_code_for_gaps_is_one_more_step(desk):
    desk.open("x\n1\n2\n-999\n8\n9\n-999\n")
    table = desk.document.table
    first = desk.run(k=2)
    desk.storage.reopen(replace(table.options, missing=("-999",)))
    desk.wait()
    assert desk.document.result is None and desk.document.table.grid.cells is table.grid.cells
    assert sorted(desk.run().centers.ravel()) == approx([1.5, 8.5])
    desk.document.undo()
    desk.document.undo()
    assert (desk.document.table, desk.document.result) == (table, first)
    assert desk.document.can_undo()


def test_the_phases_of_a_run(desk, tmp_path):
    large(desk, tmp_path)
    desk.session.playback.set_speed(0)
    desk.document.edit(scale="minmax")
    desk.runner.run()
    assert isinstance(desk.runner.phase, Waiting)
    desk.wait(lambda: isinstance(desk.runner.phase, Computing))
    desk.wait(lambda: isinstance(desk.runner.phase, Revealing))
    assert desk.document.result is None
    assert desk.finish().encoder.scale == "minmax" and isinstance(desk.runner.phase, Idle)


def test_an_edit_abandons_a_run(desk):
    desk.open("groups.csv")
    desk.runner.run()
    desk.wait(lambda: isinstance(desk.runner.phase, Revealing))
    desk.document.edit(k=2)
    assert desk.finish() is None and not desk.session.playback.steps


@pytest.mark.parametrize("change", [{"columns": (0, 1)}, {"scale": "minmax"}])
def test_a_sweep_lasts_only_as_long_as_its_points(desk, change):
    sweeper = desk.session.sweeper
    desk.open("iris.csv")
    sweeper.start(4)
    desk.wait()
    scores = sweeper.scores
    desk.document.edit(k=2)
    assert len(scores) == 4 and sweeper.scores == scores and desk.document.state.choice.suggested
    desk.document.edit(**change)
    assert (sweeper.scores, desk.document.state.choice) == ([], None)
    sweeper.use(3)
    assert desk.finish().clustering.sse != approx(scores[2].sse)


def test_a_sweep_that_is_under_way_ends_with_its_points(desk, tmp_path):
    large(desk, tmp_path)
    desk.session.sweeper.start(6)
    desk.document.edit(columns=(1,))
    desk.wait()
    assert (desk.session.sweeper.scores, desk.document.state.choice) == ([], None)


def test_names_come_back_from_any_kept_result(desk):
    desk.open(GROUPS)
    desk.run(k=4)
    desk.document.rename(3, "Far")
    desk.run(k=1)
    assert "Far" in desk.run(k=3).names


def test_a_forgotten_results_serial_is_not_used_again(desk):
    desk.open(GROUPS)
    desk.run(k=2), desk.run(k=3)
    desk.document.forget_result()
    assert desk.run(k=4).serial == 3


def test_a_new_step_ends_what_could_be_redone(desk):
    desk.open("x\n1\n2\n9\n")
    desk.document.edit(k=2)
    desk.document.undo()
    assert desk.document.can_redo()
    desk.document.edit(seed=4)
    assert not desk.document.can_redo()
