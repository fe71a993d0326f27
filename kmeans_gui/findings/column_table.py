"""The table of every column by cluster. It is made here once, for all that show it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Literal

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices
from kmeans_gui.findings.findings import Findings
from kmeans_gui.findings.groups import Breakdown
from kmeans_gui.findings.number_formats import figure_texts, share_texts, whole_texts
from kmeans_gui.findings.profiles import AnyProfile, NumberProfile
from kmeans_gui.findings.significance import Significance, significance
from kmeans_gui.results.result import Result
from kmeans_gui.text.formats import aligner, digits_for, number, percent
from kmeans_gui.text.message import Message, Say, verbatim

Figure = Literal["typical", "mean", "median", "total", "share", "paper"]
FIGURES: dict[Figure, Message] = {
    "typical": Message("Typical values and shares"),
    "mean": Message("Means"),
    "median": Message("Medians"),
    "total": Message("Totals and counts"),
    "share": Message("Shares of the total"),
}
MARKS = {1: " ▲", -1: " ▼", 0: ""}
NO_TEST, ROUGH = " †", " ‡"
LONGEST = 60  # letters in a name that is shown whole
TYPICAL = Message(
    "Numbers are means. A “typical” one is the mean as it was clustered, such as on a log scale, "
    "where far-out values count less."
)


@dataclass(frozen=True, eq=False)
class Line:
    """Arrays have a place for each cluster, and a last one for all the rows."""

    name: Message  # of its column
    detail: Message | None = None  # the figure or the word that it gives
    values: Floats | None = None  # None for a heading
    write: Callable[[Floats], list[str]] = whole_texts
    contrasts: Floats | None = None  # of the values, in standard deviations
    marks: Indices | None = None  # (k,)
    profile: AnyProfile | None = None
    is_first: bool = True  # of its column's lines

    @property
    def short_name(self) -> Message:
        is_long = self.profile and len(self.profile.name) > LONGEST
        return verbatim(self.profile.short_name) if self.profile and is_long else self.name


@dataclass(frozen=True, eq=False)
class ColumnTable:
    result: Result
    findings: Findings
    figure: Figure = "typical"
    most_words: int | None = None  # of a column; the rarer ones are then added up

    @cached_property
    def lines(self) -> list[Line]:
        """Their texts are written only when they are asked for."""
        profiles = self.findings.profiles
        if self.figure == "paper":
            profiles = sorted(profiles, key=lambda each: (not each.used, each.position))
        lines = [*self._sizes(), *(line for each in profiles for line in self._lines_of(each))]
        return [*lines, *self._distances()] if self.figure == "paper" else lines

    def headers(self, say: Say) -> list[str]:
        """Of the clusters, of all the rows, and of what is said of a whole column."""
        last = (
            [Message("Test"), Message("p")] if self.figure == "paper" else [Message("Separation")]
        )
        titles = map(self.result.title, range(self.result.k))
        return [say(title) for title in (*titles, Message("All rows"), *last)]

    def cells(self, line: Line) -> list[str]:
        """One under each of the `headers`."""
        texts = [""] * (self.result.k + 1) if line.values is None else line.write(line.values)
        for cluster, mark in enumerate(() if line.marks is None else line.marks.tolist()):
            texts[cluster] += MARKS[mark]
        profile = line.profile if line.is_first else None
        if self.figure != "paper":
            return [*texts, percent(profile.separation) if profile else ""]
        if not (profile and (test := self.test(line))):
            return [*texts, "", ""]
        return [*texts, test.text, test.p_text + NO_TEST * profile.used + ROUGH * test.is_rough]

    def test(self, line: Line) -> Significance | None:
        is_tested = self.figure == "paper" and line.is_first
        return significance(line.profile) if line.profile and is_tested else None

    def notes(self) -> list[Message]:
        """How to read it."""
        if self.figure == "paper":
            notes = [
                Message("Mean ± standard deviation, or rows (share)."),
                Message("† The clusters were chosen to differ on this column, so p is no test."),
            ]
            if any(test and test.is_rough for test in map(self.test, self.lines)):
                notes.append(Message("‡ Too few rows are expected in its cells for p to be exact."))
            return notes
        notes = [Message("Separation is how much of a column's variation the clusters explain.")]
        if self.figure == "typical":
            notes.insert(0, TYPICAL if self.has_skewed else Message("Numbers are means."))
        if any(line.marks is not None and line.marks.any() for line in self.lines):
            notes.append(
                Message(
                    "▲ and ▼ mark a difference from the other rows that is unlikely to be chance, "
                    "in a column that was not clustered on."
                )
            )
        return notes

    @property
    def has_skewed(self) -> bool:
        """Whether any typical values are not the means."""
        profiles = self.findings.profiles
        return any(isinstance(each, NumberProfile) and each.is_skewed for each in profiles)

    @cached_property
    def _rows(self) -> Floats:
        counts = np.bincount(self.result.clustering.labels, minlength=self.result.k)
        return np.append(counts, counts.sum()).astype(np.float64)

    def _sizes(self) -> Iterator[Line]:
        name, sizes = Message("Rows"), self._rows
        yield Line(name, None, sizes)
        if self.result.rows.weights is not None:
            name, sizes = Message("Weight"), self.result.clustering.sizes.astype(np.float64)
            yield Line(name, None, sizes := np.append(sizes, sizes.sum()))
        yield Line(name, Message("share"), sizes / sizes[-1], share_texts, is_first=False)

    def _lines_of(self, profile: AnyProfile) -> Iterator[Line]:
        first = Line(verbatim(profile.name), profile=profile)
        if isinstance(profile, NumberProfile):
            first = self._numbers(replace(first, name=profile.title(profile.name)), profile)
        yield first
        under = Line(first.name, profile=profile, is_first=False)
        if profile.breakdown:
            yield from self._words(under, profile, profile.breakdown)
        if profile.bases[-1] < self._rows[-1]:
            bases = profile.bases.astype(np.float64)
            yield replace(under, detail=Message("rows with a value"), values=bases)

    def _numbers(self, line: Line, profile: NumberProfile) -> Line:
        figure, is_flag = self.figure, profile.meaning == "flag"
        if figure in ("total", "share"):
            if not profile.adds_up:
                return line
            if figure == "total":
                return replace(line, values=profile.totals)
            return replace(line, values=profile.totals / profile.totals[-1], write=share_texts)
        if figure == "paper":
            write = partial(_counts_and_shares, profile.totals)
            write = write if is_flag else partial(_means_and_deviations, profile)
            return replace(line, values=profile.means, write=write)
        line = replace(line, write=partial(figure_texts, profile))
        if figure == "median" and not is_flag:
            contrasts = profile.contrasts_of(profile.medians)
            return replace(line, values=profile.medians, contrasts=contrasts)
        if figure == "typical" and profile.is_skewed:
            detail = Message("typical")
            return replace(line, detail=detail, values=profile.typical, contrasts=profile.contrasts)
        marks = self.findings.marks.get((profile.position, None))
        contrasts = profile.contrasts_of(profile.means)
        return replace(line, values=profile.means, contrasts=contrasts, marks=marks)

    def _words(self, under: Line, profile: AnyProfile, breakdown: Breakdown) -> Iterator[Line]:
        commonest = np.argsort(-breakdown.counts[-1], kind="stable").tolist()
        most = self.most_words or len(commonest)
        rare = commonest[most:] if len(commonest) > most + 1 else []
        contrasts = breakdown.contrasts
        for word in sorted(set(commonest) - set(rare)):
            line = replace(under, detail=verbatim(breakdown.words[word]))
            line = self._of_counts(line, breakdown, [word])
            if self.figure in ("typical", "mean", "median"):
                marks = self.findings.marks.get((profile.position, word))
                line = replace(line, contrasts=contrasts[:, word], marks=marks)
            yield line
        if rare:
            others = Message("{n} others", n=len(rare))
            yield self._of_counts(replace(under, detail=others), breakdown, rare)

    def _of_counts(self, line: Line, breakdown: Breakdown, words: list[int]) -> Line:
        counts = breakdown.counts[:, words].sum(axis=1)
        if self.figure == "total":
            return replace(line, values=counts)
        if self.figure == "share":
            return replace(line, values=counts / counts[-1], write=share_texts)
        write = partial(_counts_and_shares, counts) if self.figure == "paper" else share_texts
        return replace(line, values=breakdown.shares[:, words].sum(axis=1), write=write)

    def _distances(self) -> Iterator[Line]:
        spreads, result = self.findings.spreads, self.result
        yield (heading := Line(Message("Distances, after scaling")))
        under = replace(heading, write=_distance_texts, is_first=False)
        yield replace(under, detail=result.recipe.method.metric.error_title, values=spreads.errors)
        yield replace(under, detail=Message("mean in a cluster"), values=spreads.mean_distances)
        yield replace(
            under, detail=Message("largest in a cluster"), values=spreads.largest_distances
        )
        for cluster, apart in enumerate(spreads.between):
            detail = Message("to center {number}", number=cluster + 1)
            yield replace(under, detail=detail, values=np.append(apart, np.nan))


def _counts_and_shares(counts: Floats, shares: Floats) -> list[str]:
    pairs = zip(whole_texts(counts), share_texts(shares), strict=True)
    return [share and f"{count} ({share})" for count, share in pairs]


def _means_and_deviations(profile: NumberProfile, means: Floats) -> list[str]:
    """With the deviation of a sample, as papers give it."""
    sizes = np.where(profile.evidence > 1 + 1e-9, profile.evidence, np.nan)
    deviations = profile.deviations * np.sqrt(sizes / (sizes - 1))
    known = means[~np.isnan(means)].tolist()
    write = aligner([*known, *deviations.tolist()], digits_for(known))
    pairs = zip(map(write, means.tolist()), map(write, deviations.tolist()), strict=True)
    texts = [f"{mean} ± {spread}" if spread else mean for mean, spread in pairs]
    return [text.replace(",", "") for text in texts] if profile.meaning == "year" else texts


def _distance_texts(values: Floats) -> list[str]:
    return ["" if np.isnan(value) else number(value, 4) for value in values.tolist()]
