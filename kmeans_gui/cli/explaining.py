"""Prints what is found about a result, for people or as JSON."""

from typing import Any

import numpy as np
import polars as pl

from kmeans_gui.cli.printing import print_json, print_table
from kmeans_gui.findings import sheets
from kmeans_gui.findings.column_table import ColumnTable
from kmeans_gui.findings.findings import Findings
from kmeans_gui.findings.headline import row_shares
from kmeans_gui.findings.profiles import AnyProfile, NumberProfile
from kmeans_gui.findings.table_sheets import texts_of
from kmeans_gui.findings.traits import Trait, sentence
from kmeans_gui.results.result import Result
from kmeans_gui.text.formats import capitalized, percent


def print_findings(result: Result, findings: Findings) -> None:
    rules, quality = findings.rules, findings.quality
    assert rules and quality
    result = findings.named(result, str)
    amount, sizes = findings.amount(result), sheets.sizes(result).to_list()
    print(findings.headline(result), *quality.verdict(), end="\n\n")
    for cluster, traits in enumerate(findings.traits):
        facts = {
            "Size": f"{sizes[cluster]:,} ({percent(row_shares(result)[cluster])})",
            "Worth": amount and amount.part(cluster),
            "Traits": "; ".join(str(each.with_figures()) for each in traits) or sentence(traits),
            "Typical": findings.typical and findings.typical[cluster],
            "Rule": rules.rules[cluster].text,
            "Stability": quality.stability is not None and f"{quality.stability[cluster]:.2f}",
            "Hangs on": ", ".join(quality.hangs_on(cluster)),
        }
        print(result.title(cluster))
        print(*(f"  {name:10}{fact}" for name, fact in facts.items() if fact), sep="\n", end="\n\n")
    print(rules.verdict())
    table = ColumnTable(result, findings)
    headers, *lines = texts_of(table, table.lines, str)
    print_table(headers, lines, first_figure=2)
    print(*table.notes())


def print_findings_as_json(result: Result, findings: Findings) -> None:
    rules, quality = findings.rules, findings.quality
    assert rules and quality
    named, sizes = findings.named(result, str), sheets.sizes(result).to_list()
    clusters = [
        {
            "number": cluster + 1,
            "name": result.name(cluster) or None,
            "suggested_name": capitalized(str(findings.suggested_names[cluster])),
            "rows": sizes[cluster],
            "description": str(sentence(traits)),
            "traits": list(map(_trait, traits)),
            "stability": None if quality.stability is None else quality.stability[cluster],
            "hangs_on": quality.hangs_on(cluster),
            "rule": str(rules.rules[cluster].text),
        }
        for cluster, traits in enumerate(findings.traits)
    ]
    print_json(
        quality.verdict(),
        headline=str(findings.headline(named)),
        clusters=clusters,
        columns=list(map(_facts, findings.profiles)),
        rules_agreement=rules.agreement,
    )


def _trait(trait: Trait) -> dict[str, Any]:
    return {
        "column": trait.profile.name,
        "direction": "high" if trait.is_high else "low",
        "value": trait.figures[trait.cluster],
        "overall": trait.figures[-1],
        "word": trait.value,
    }


def _facts(profile: AnyProfile) -> dict[str, Any]:
    facts = {"name": profile.name, "used": profile.used, "separation": profile.separation}
    if isinstance(profile, NumberProfile):
        figures = {"means": profile.means, "medians": profile.medians, "totals": profile.totals}
        return facts | {
            key: pl.Series(v[:-1], nan_to_null=True).to_list() for key, v in figures.items()
        }
    shares = np.nan_to_num(profile.breakdown.shares[:-1]).T.tolist()
    return facts | {"shares": dict(zip(profile.breakdown.words, shares, strict=True))}
