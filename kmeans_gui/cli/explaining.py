"""Prints the description of a result, for people or as JSON."""

from typing import Any

import polars as pl

from kmeans_gui.cli.printing import print_json, print_table
from kmeans_gui.findings import sheets, summaries
from kmeans_gui.findings.descriptions import Description
from kmeans_gui.findings.number_formats import profile_texts
from kmeans_gui.findings.profiles import AnyProfile, NumberProfile
from kmeans_gui.results.result import Result


def print_description(result: Result, about: Description, as_json: bool) -> None:
    assert about.rules is not None
    rules = about.rules.rules
    sizes = sheets.sizes(result).to_list()
    if as_json:
        clusters = [
            {
                "number": cluster + 1,
                "name": result.name(cluster) or None,
                "rows": sizes[cluster],
                "description": str(about.sentence(cluster)),
                "stability": None if about.stability is None else about.stability[cluster],
                "rule": str(rules[cluster].text),
            }
            for cluster in range(result.k)
        ]
        columns = list(map(_facts, about.profiles))
        return print_json(
            [], clusters=clusters, columns=columns, rules_agreement=about.rules.agreement
        )

    for cluster in range(result.k):
        share = sizes[cluster] / sum(sizes)
        traits = about.traits[cluster]
        facts = {
            "Size": f"{sizes[cluster]:,} ({share:.0%})",
            "Worth": about.worth(cluster),
            "Traits": "; ".join(str(trait.with_figures()) for trait in traits)
            or about.sentence(cluster),
            "Typical": about.typical and about.typical[cluster],
            "Rule": rules[cluster].text,
            "Stability": about.stability_of(cluster),
        }
        print(result.title(cluster))
        print(*(f"  {name:10}{fact}" for name, fact in facts.items() if fact), sep="\n", end="\n\n")
    print(about.rules.verdict())
    lines = [
        [
            each.name,
            each.used,
            f"{each.separation:.0%}",
            *(text.replace("\n", ", ") for text in profile_texts(each)),
        ]
        for each in about.profiles
    ]
    print_table(["column", "used", "separation", *summaries.titles(result, str), "all rows"], lines)


def _facts(profile: AnyProfile) -> dict[str, Any]:
    facts = {"name": profile.name, "used": profile.used, "separation": profile.separation}
    if isinstance(profile, NumberProfile):
        figures = {"means": profile.means, "medians": profile.medians, "totals": profile.totals}
        return facts | {
            key: pl.Series(v[:-1], nan_to_null=True).to_list() for key, v in figures.items()
        }
    return facts | {"shares": dict(zip(profile.words, profile.shares[:-1].T.tolist(), strict=True))}
