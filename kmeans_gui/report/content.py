"""What a report says: first the finding, in a manager's words, and last the method."""

from dataclasses import dataclass

from kmeans_gui.core.analysis import stability
from kmeans_gui.core.analysis.choose_k import Choice
from kmeans_gui.core.arrays import Floats
from kmeans_gui.encoding.features import Features
from kmeans_gui.findings import traits
from kmeans_gui.findings.descriptions import Description
from kmeans_gui.results.result import Result
from kmeans_gui.text.message import Message

LEADING_COLUMNS = 3
OUT_OF_PROPORTION = 1.25  # a cluster's share of the money, over its share of the rows


@dataclass(frozen=True, eq=False)
class Content:
    features: Features
    result: Result
    about: Description
    choice: Choice | None

    def finding(self) -> list[Message]:
        result, about = self.result, self.about
        shares = result.clustering.sizes / result.clustering.sizes.sum()
        if result.k == 1:
            return [Message("All {n:,} rows are taken as one group.", n=len(result.rows.used))]
        said = [
            Message(
                "The {n:,} rows divide into {k} groups, which differ most in {columns}.",
                n=len(result.rows.used),
                k=result.k,
                columns=[each.name for each in about.profiles if each.used][:LEADING_COLUMNS],
            )
        ]
        return [*said, self._standing_out(shares), *self._trust()]

    def _standing_out(self, shares: Floats) -> Message:
        """The cluster that is worth most for its size, or else the largest."""
        if amount := traits.main_amount(self.about.profiles):
            worth = amount.totals[:-1] / amount.totals[-1]
            richest = int((worth - shares).argmax())
            if worth[richest] >= OUT_OF_PROPORTION * shares[richest]:
                return Message(
                    "{name} has {share:.0%} of the rows, but {worth}.",
                    name=self._call(richest),
                    share=shares[richest],
                    worth=self.about.worth(richest),
                )
        name = self._call(int(shares.argmax()))
        return Message("The largest is {name}, with {share:.0%}.", name=name, share=shares.max())

    def _call(self, cluster: int) -> Message:
        if name := self.result.name(cluster):
            return Message("“{name}”", name=name)
        return Message(
            "{title} ({traits})",
            title=self.result.title(cluster),
            traits=self.about.sentence(cluster),
        )

    def _trust(self) -> list[Message]:
        about = self.about
        said = []
        if about.silhouette and about.silhouette.mean > 0.5:
            said.append(Message("The groups stand well apart."))
        elif about.silhouette:
            said.append(
                Message(
                    "The groups shade into each other, so take them as a practical division rather "
                    "than as separate kinds."
                )
            )
        return said if about.stability is None else [*said, stability.summary(about.stability)]
