import numpy as np
import pytest
from numpy.testing import assert_allclose
from pytest import approx
from tables import clustered, features_of, from_text

from kmeans_gui import kmeans
from kmeans_gui.core.analysis import scores
from kmeans_gui.core.analysis.choose_k import sweep
from kmeans_gui.core.arrays import frozen
from kmeans_gui.core.points import Points
from kmeans_gui.core.settings import Settings
from kmeans_gui.core.work import finish
from kmeans_gui.findings.groups import groups_of
from kmeans_gui.plot.density import MARGIN, Density
from kmeans_gui.plot.regions import regions
from kmeans_gui.plot.view import make_view

RNG = np.random.default_rng


def choose(data, most=8):
    return finish(sweep(Points.of(data), Settings(), most))


def plain_scores(data, labels, k):
    groups, silhouettes = [data[labels == j] for j in range(k)], []
    for point, own in zip(data, labels, strict=True):
        means = [np.linalg.norm(group - point, axis=1).mean() for group in groups]
        size, outside = len(groups[own]), min(np.delete(means, own))
        inside = means[own] * size / max(size - 1, 1)
        silhouettes.append((outside - inside) / max(inside, outside) if size > 1 else 0)
    within = sum(group.var(axis=0).sum() * len(group) for group in groups)
    between = data.var(axis=0).sum() * len(data) - within
    centers = [group.mean(axis=0) for group in groups]
    spreads = [np.linalg.norm(g - c, axis=1).mean() for g, c in zip(groups, centers, strict=True)]

    def likeness(i, j):
        return (spreads[i] + spreads[j]) / np.linalg.norm(centers[i] - centers[j])

    worst = [max(likeness(i, j) for j in range(k) if j != i) for i in range(k)]
    return np.mean(silhouettes), between / (k - 1) / (within / (len(data) - k)), np.mean(worst)


@pytest.mark.parametrize("width", [1, 3, 40])
def test_scores_follow_their_definitions(width):
    data = RNG(width).standard_t(2, (900, width))
    for score in choose(data, 4).scores[1:]:
        found = score.silhouette, score.calinski_harabasz, score.davies_bouldin
        assert found == approx(plain_scores(data, kmeans(data, score.k).labels, score.k))


def test_a_large_silhouette_is_an_estimate():
    data = np.append(RNG(0).random(30_000), 1e3)[:, None]
    found = scores.silhouette(Points.of(data), kmeans(data, 2))
    assert found.mean == approx(1, abs=0.01) and found.estimated


def test_small_clusters_beside_big_ones_are_counted():
    means = np.repeat([(0, 0), (8, 0), (60, 0), (60, 12), (72, 6)], [800, 800, 50, 50, 50], axis=0)
    choice = choose(means + RNG(0).normal(size=means.shape))
    assert choice.suggested == 5 != max(choice.scores, key=lambda s: s.silhouette or 0).k


@pytest.mark.parametrize("shape", ["uniform", "normal", "exponential", "lognormal"])
@pytest.mark.parametrize("size", [(600, 1), (600, 2), (300, 8)])
def test_one_cloud_has_no_clear_clusters(shape, size):
    choice = choose(getattr(RNG(3), shape)(size=size))
    assert choice.suggested is None and "no clear clusters" in str(choice.notes[0])
    smallest = [min(score.shares) for score in choice.scores]
    assert choice.practical > 1 and smallest[choice.practical - 1] >= min(0.05, max(smallest[1:]))


@pytest.mark.parametrize("size", [(100, 1), (300, 2), (100, 5), (1000, 5)])
def test_random_answers_are_no_clusters_but_two_camps_are(size):
    answers = RNG(1).integers(1, 6, size).astype(float)
    assert choose(answers).suggested is None
    answers[::2] += 9
    assert choose(answers).suggested == 2


def test_a_few_far_rows_are_no_reason_for_a_k():
    means = np.repeat([(0, 0), (9, 0), (40, 40), (-30, 60)], [200, 200, 5, 2], axis=0)
    choice = choose(means + RNG(0).normal(size=means.shape))
    assert choice.suggested is None or min(choice.scores[choice.suggested - 1].shares) > 0.02


def test_a_textbooks_eight_points_are_too_few_to_test():
    choice = choose(np.array([[2.0, 10], [2, 5], [8, 4], [5, 8], [7, 5], [6, 4], [1, 2], [4, 9]]))
    assert (choice.suggested, choice.practical) == (None, 3) and "too few" in str(choice.notes[0])
    assert sum(share for *_, share in choice.scores[2].flows) == 1


PEOPLE = "who,town,age,pay\nA,Oslo,20,90\nB,Oslo,22,94\nC,Rome,24,92\nD,Rome,60,10\nE,Rome,64,14\n"


def test_known_groups():
    table = from_text(PEOPLE)
    run, groups = clustered(table), groups_of(table, 1)
    assert (counts := groups.breakdown(run).counts[:-1]).tolist() == [[2, 1], [0, 2]]
    # Of ten pairs, two are together in both, and four in each.
    assert scores.adjusted_rand(counts) == approx((2 - 1.6) / (4 - 1.6))


def test_regions_hold_the_places_nearest_their_center():
    centers, places = RNG(0).random((30, 2)), RNG(1).random((500, 2))
    cells = regions(centers, np.zeros(2), np.ones(2))
    for place in places:
        cell = cells[((centers - place) ** 2).sum(axis=1).argmin()] - place
        following = np.roll(cell, -1, axis=0)
        assert (cell[:, 0] * following[:, 1] >= cell[:, 1] * following[:, 0]).all()
    areas = [
        (c[:, 0] * np.roll(c[:, 1], -1) - c[:, 1] * np.roll(c[:, 0], -1)).sum() / 2 for c in cells
    ]
    assert sum(areas) == approx(1)


@pytest.mark.parametrize("width", [3, 40])
def test_principal_components_match_the_svd(width):
    data = RNG(0).normal(size=(300, width)) * np.geomspace(5, 1, width)
    view = make_view(features_of(data, scale="none"), None)
    left, sizes, _ = np.linalg.svd(data - data.mean(axis=0), full_matrices=False)
    assert_allclose(np.abs(view.x), np.abs(left[:, 0] * sizes[0]), atol=1e-2)
    assert f"{sizes[1] ** 2 / (sizes**2).sum():.0%}" in str(view.titles[1])


@pytest.mark.parametrize("axes", [(1, 0), None])
def test_a_click_takes_hidden_coordinates_from_the_rows_near_it(axes):
    data = np.repeat([(0, 0, 100), (10, 20, 700)], 20, axis=0) + RNG(0).normal(size=(40, 3))
    features = features_of(data, scale="zscore")
    view = make_view(features, axes)
    place = round(view.x[-1], 2), round(view.y[-1], 2)
    center = view.locate(place, (0.01, 0.01))
    assert_allclose(view.project(features.place([center]))[0], place)
    assert center[2] == approx(700, abs=30)


def test_density_shows_a_lone_row_and_blends_overlapping_clusters():
    x = np.append(np.full(300_000, 2.5), 8.5)
    styles = (np.arange(len(x)) >= 150_000).astype(np.int32)
    colors = np.array([(200, 0, 0), (0, 0, 200)])
    pixels = Density().draw(x, x, styles, colors, ((0, 10), (0, 10)), (10, 10), 1)[MARGIN:, MARGIN:]
    assert pixels[7, 2] == 0xFF640064
    assert pixels[1, 8] & 0xFFFFFF == 200 and pixels[1, 8] >> 24 > 100


def test_density_drawn_again_is_as_if_drawn_afresh():
    rng = np.random.default_rng(0)
    x, y = map(frozen, rng.normal(5, 3, (2, 3000)))
    colors, kept = rng.integers(256, size=(4, 3)), Density()
    for edge in (10, 10, 10, 12):
        frame = x, y, rng.integers(4, size=3000, dtype=np.int32), colors, ((0, edge), (0, 10))
        assert (kept.draw(*frame, (30, 20), 1) == Density().draw(*frame, (30, 20), 1)).all()
