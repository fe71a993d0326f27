"""The finding in one sentence, and the column that matters to it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.findings.profiles import AnyProfile, NumberProfile
from kmeans_gui.results.result import Result
from kmeans_gui.table.column_names import is_money
from kmeans_gui.table.steps.group import SUM_OF
from kmeans_gui.text.message import Message

LEADING_COLUMNS = 2
OUT_OF_PROPORTION = 0.05  # between a cluster's two shares; or half as much again, if they are small


@dataclass(frozen=True, eq=False)
class Amount:
    """Something that the clusters have shares of: a column's total, or its rows with one word."""

    profile: AnyProfile
    shares: Floats  # (k,); below zero for a cluster that makes a loss
    word: str | None = None

    @property
    def title(self) -> Message:
        name = self.profile.short_name
        if self.word is None:
            return Message("{name}", name=name)
        return Message("{name}: {value}", name=name, value=self.word)

    def part(self, cluster: int) -> Message:
        wording = Message("{share:%} of all {name}")
        if self.word is not None:
            wording = Message("{share:%} of those with {name} = {word}")
        name = self.profile.short_name.removeprefix(SUM_OF)
        return wording.about(share=self.shares[cluster], name=name, word=self.word)


def amounts_in(profiles: Sequence[AnyProfile]) -> list[Amount]:
    """In the table's order."""
    amounts = []
    for each in sorted(profiles, key=lambda each: each.position):
        if isinstance(each, NumberProfile):
            if each.adds_up:
                word = "1" if each.meaning == "flag" else None
                amounts.append(Amount(each, each.totals[:-1] / each.totals[-1], word))
        elif len(each.breakdown.words) == 2:
            counts = each.breakdown.counts[:, (at := each.breakdown.leading)]
            amounts.append(Amount(each, counts[:-1] / counts[-1], each.breakdown.words[at]))
    return amounts


def chosen_amount(result: Result, amounts: Sequence[Amount]) -> Amount | None:
    """The user's choice, or else the money with the largest total, or else a known outcome."""
    money: dict[Amount, float] = {}
    outcomes = []
    for amount in amounts:
        profile = amount.profile
        if profile.name == result.amount:
            return amount
        if isinstance(profile, NumberProfile) and not amount.word and _is_money(profile):
            money[amount] = profile.totals[-1]
        elif amount.word and result.table.columns[profile.position].reason_code == "known_groups":
            outcomes.append(amount)
    return max(money, key=money.__getitem__, default=next(iter(outcomes), None))


def _is_money(profile: NumberProfile) -> bool:
    """Rather than a rating from 1 to 5 or 7 of something about money."""
    return is_money(profile.name) and not set(profile.quantiles[-1].tolist()) <= set(range(1, 8))


def row_shares(result: Result) -> Floats:
    shares: Floats = result.clustering.sizes / result.clustering.sizes.sum()
    return shares


def headline(result: Result, profiles: Sequence[AnyProfile], amount: Amount | None) -> Message:
    """It calls the clusters by their names."""
    if result.k == 1:
        return Message("All {n:,} rows are taken as one cluster.", n=len(result.rows.used))
    shares = row_shares(result)
    if amount and (richest := _richest(shares, amount.shares)) is not None:
        wording = Message("“{name}” has {share:%} of the rows, and {part}.")
        if result.rows.weights is not None:
            wording = Message("“{name}” has {share:%} of the weight, and {part}.")
        name = result.name(richest) or result.title(richest)
        return wording.about(name=name, share=shares[richest], part=amount.part(richest))
    return Message(
        "The {n:,} rows divide into {k} clusters, which differ most in {columns}.",
        n=len(result.rows.used),
        k=result.k,
        columns=_both([each.short_name for each in profiles if each.used][:LEADING_COLUMNS]),
    )


def _richest(shares: Floats, worth: Floats) -> int | None:
    """The cluster that has most for its size. A small one with a third beats a large with half."""
    is_rich = worth - shares >= np.clip(shares / 2, 0.02, OUT_OF_PROPORTION)
    ratios = np.divide(worth, shares, out=np.ones(len(shares)), where=is_rich & (shares > 0))
    return int((worth * np.log(ratios)).argmax()) if is_rich.any() else None


def _both(names: list[str]) -> Message | list[str]:
    if len(names) < 2:
        return names
    return Message("{one} and {other}", one=names[0], other=names[1])
