"""Could chance have made a column differ so much between the clusters?"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.analysis.p_values import chi_square_tail, f_tail
from kmeans_gui.core.arrays import Floats, Indices
from kmeans_gui.findings.groups import Breakdown
from kmeans_gui.findings.profiles import AnyProfile, NumberProfile
from kmeans_gui.text.formats import number

FALSE_MARKS = 0.05  # the share of the marks that chance may be expected to have made
MOST_CHANCE = 0.01  # of any one, however many others are real
FEWEST_ROWS = 5  # for a mean to be marked, and to be expected in most cells of a chi-square test
# By a column's position, and a word's place or None for the mean: for each cluster 1, -1 or 0.
Marks = dict[tuple[int, int | None], Indices]


@dataclass(frozen=True)
class Significance:
    symbol: str
    degrees: tuple[float, ...]
    value: float
    p: float
    mean_squares: tuple[float, ...] = ()  # between and within the clusters
    is_rough: bool = False  # too few rows are expected in its cells

    @property
    def text(self) -> str:
        degrees = ", ".join(f"{each:.0f}" for each in self.degrees)
        return f"{self.symbol}({degrees}) = {number(self.value, 3)}"

    @property
    def p_text(self) -> str:
        return f"{self.p:.3f}" if self.p >= 0.001 else "< 0.001"


def significance(profile: AnyProfile) -> Significance | None:
    """One-way ANOVA or Pearson's chi-square, of the column's own values. None if undefined."""
    sizes = profile.weights[:-1] / profile.weights[-1] * profile.evidence[-1]
    filled = np.flatnonzero(sizes)
    if len(filled) < 2:
        return None
    if isinstance(profile, NumberProfile) and profile.meaning != "flag":
        return _anova(sizes[filled], profile.means[filled], profile.deviations[filled])
    assert profile.groups
    return _chi_square(sizes[filled, None] * profile.groups.shares[filled])


def _anova(sizes: Floats, means: Floats, deviations: Floats) -> Significance | None:
    degrees = len(sizes) - 1, float(sizes.sum()) - len(sizes)
    if degrees[1] < 1 or not deviations.any():
        return None
    between = float(sizes @ (means - np.average(means, weights=sizes)) ** 2) / degrees[0]
    within = float(sizes @ deviations**2) / degrees[1]
    f = between / within
    return Significance("F", degrees, f, f_tail(f, *degrees), (between, within))


def _chi_square(counts: Floats) -> Significance | None:
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / counts.sum()
    if not (degrees := (len(counts) - 1) * (counts.shape[1] - 1)):
        return None
    value = float(((counts - expected) ** 2 / expected).sum())
    is_rough = bool(np.mean(expected < FEWEST_ROWS) > 0.2)
    return Significance("χ²", (degrees,), value, chi_square_tail(value, degrees), (), is_rough)


def find_marks(profiles: Sequence[AnyProfile]) -> Marks:
    """Where a cluster differs from the other rows, in a column that had no say in the clusters.

    Benjamini and Hochberg's rule allows for how many figures are looked at.
    """
    scores: dict[tuple[int, int | None], Floats] = {}
    for each in (each for each in profiles if not each.used):
        if isinstance(each, NumberProfile) and each.meaning == "flag" and each.groups:
            scores[each.position, None] = _share_scores(each.groups, each.evidence)[:, 1]
        elif isinstance(each, NumberProfile):
            scores[each.position, None] = _mean_scores(each)
        if each.breakdown:
            for word, own in enumerate(_share_scores(each.breakdown, each.evidence).T):
                scores[each.position, word] = own
    sizes = -np.sort(-np.abs(list(scores.values())), axis=None)
    chances = np.array([math.erfc(size / math.sqrt(2)) for size in sizes.tolist()])
    allowed = FALSE_MARKS * np.arange(1, len(sizes) + 1) / max(len(sizes), 1)
    passed = sizes[chances <= np.minimum(allowed, MOST_CHANCE)]
    least = passed.min(initial=np.inf)
    return {key: (own >= least).astype(np.int64) - (own <= -least) for key, own in scores.items()}


def _mean_scores(profile: NumberProfile) -> Floats:
    """(k,) normal scores. The larger of two deviations keeps one far value from making a mark."""
    sizes = profile.evidence[:-1]
    others = 1 - profile.weights[:-1] / profile.weights[-1]
    deviations = np.fmax(profile.deviations[:-1], profile.deviations[-1])
    errors = deviations * np.sqrt(np.maximum(others, 0) / np.maximum(sizes, 1))
    can_tell = (errors > 0) & (sizes >= FEWEST_ROWS) & (profile.evidence[-1] - sizes >= FEWEST_ROWS)
    apart = profile.means[:-1] - profile.means[-1]
    return np.where(can_tell, apart / np.where(can_tell, errors, 1), 0.0)


def _share_scores(breakdown: Breakdown, evidence: Floats) -> Floats:
    """(k, words) normal scores, by the likelihood ratio with Yates's correction."""
    sizes, overall = evidence[:-1, None], breakdown.shares[-1]
    others = np.maximum(evidence[-1] - sizes, 0)
    excess = breakdown.excess[:-1] * sizes
    excess = np.sign(excess) * np.maximum(np.abs(excess) - 0.5, 0)
    expected = np.array(
        [sizes * overall, sizes * (1 - overall), others * overall, others * (1 - overall)]
    )
    seen = expected + np.array([excess, -excess, -excess, excess])
    ratios = np.divide(seen, expected, out=np.ones_like(seen), where=(seen > 0) & (expected > 0))
    scores: Floats = np.sqrt(np.maximum(2 * (seen * np.log(ratios)).sum(axis=0), 0))
    return np.sign(excess) * scores
