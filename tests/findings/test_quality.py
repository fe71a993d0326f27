"""Whether clusters are distinct, whether they come back, and what they hang on."""

import numpy as np
import pytest
from tables import clustered, from_array, from_file, from_text, text_of

from kmeans_gui.core.work import finish
from kmeans_gui.files.samples import SAMPLES
from kmeans_gui.findings.findings import describe

RNG = np.random.default_rng


def quality_of(table, **settings):
    result = clustered(table, **settings)
    return result, finish(describe(result.features(), result)).quality


def verdict(quality):
    return " ".join(map(str, quality.verdict()))


def test_real_groups_are_stable_and_a_split_one_is_not():
    data = RNG(0).normal(size=(300, 6)) + 20 * (np.arange(300) < 100)[:, None]
    _, quality = quality_of(from_array(data), k=2)
    assert quality.stability.tolist() == [1, 1] and "in the other scale" in verdict(quality)
    result, quality = quality_of(from_array(data), k=3)
    whole = result.labels()[0]
    assert quality.stability[whole] > 0.9 > 0.75 > np.delete(quality.stability, whole).max()
    assert "1 of the 3 clusters comes back" in verdict(quality)


@pytest.mark.parametrize(
    "file, is_cut",
    [("moons.csv", True), ("uneven.csv", True), ("groups.csv", False), ("customers.csv", False)],
)
def test_a_border_through_dense_ground_is_said(file, is_cut):
    sample = next(each for each in SAMPLES if each.file == file)
    _, quality = quality_of(from_file(sample.path), k=sample.k)
    assert ("dense ground" in verdict(quality)) == is_cut == bool(quality.warnings())
    assert ("distinct" in str(quality.distinctness()[0])) != is_cut


def test_twins_that_one_column_splits():
    rng, group = RNG(1), np.arange(400) % 2
    numbers = {name: (10 * group + rng.normal(0, 1, 400)).round(2) for name in "abcd"}
    table = from_text(text_of(**numbers, member=rng.choice(["yes", "no"], 400)))
    _, quality = quality_of(table, k=2, columns=tuple(range(5)))
    assert [quality.hangs_on(cluster) for cluster in range(2)] == [[], []]
    _, quality = quality_of(table, k=4, columns=tuple(range(5)))
    assert all("member" in quality.hangs_on(cluster) for cluster in range(4))
    assert "are twins, split by little but “member”" in verdict(quality)


def test_clusters_that_a_figure_parts_are_no_twins():
    rng, group = RNG(1), np.arange(400) % 2
    numbers = {name: (10 * group + rng.normal(0, 1, 400)).round(2) for name in "abcd"}
    table = from_text(text_of(**numbers, days=rng.choice([40, 240], 400) + rng.normal(0, 5, 400)))
    _, quality = quality_of(table, k=4, columns=tuple(range(5)))
    assert "days" in quality.hangs_on(0) and "twins" not in verdict(quality)


@pytest.mark.parametrize("scale", ["none", "zscore"])
def test_clusters_that_need_their_scale(scale):
    rng, group = RNG(0), np.arange(300) % 2
    data = np.column_stack([rng.normal(0, 500, 300), *(group + rng.normal(0, 0.1, (3, 300)))])
    _, quality = quality_of(from_array(data), scale=scale)
    assert quality.hangs_on(0) == (["c0", "scale"] if scale == "none" else ["scale"])


def test_a_bad_start_is_not_blamed_on_a_column():
    sample = next(each for each in SAMPLES if each.centers)
    _, quality = quality_of(from_file(sample.path), k=sample.k, centers=sample.centers)
    lost = np.flatnonzero(quality.trials[0].indices < 0.6)
    assert len(lost) and not any(map(quality.hangs_on, lost)) and quality.warnings()
