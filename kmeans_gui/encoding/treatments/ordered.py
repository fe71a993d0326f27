"""Words that stand for numbers: a known scale, or one that the user has put in order."""

from typing import Self

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.expressions import Expression
from kmeans_gui.encoding.treatments.treatment import Orders, Reading, Wording
from kmeans_gui.table import words
from kmeans_gui.table.cell_expressions import look_up
from kmeans_gui.table.table import Answers, Table
from kmeans_gui.text.message import Message, Problem


class Ordered(Reading, frozen=True, tag="scale"):
    answers: Answers
    labels: tuple[tuple[float, str], ...]  # the commonest word for each number that was fitted

    key = "ordered"
    wording = Wording(
        title=Message("Ordered scale"),
        tag=Message("scale"),
        note=Message("Used as ordered scales: {names}."),
        axis=Message("{name}"),
    )

    @staticmethod
    def suits(table: Table, position: int) -> bool:
        """It may still need its words to be put in order."""
        column = table.columns[position]
        is_worded = column.values is None or bool(column.strays)
        return is_worded and column.gaps < len(table) and table.has_few_words(position)

    @classmethod
    def fit(cls, table: Table, position: int, orders: Orders) -> Self:
        column = table.columns[position]
        if not (answers := own_order(table, position, orders) or column.answers):
            raise Problem("Put the words of {name} in order first.", name=column.name)
        numbers = dict(answers)
        keys = {word: words.key(word) for word in reversed(table.word_counts(position))}
        labels = {numbers[key]: word for word, key in keys.items() if key in numbers}
        return cls(answers, tuple(sorted(labels.items())))

    def read(self, table: Table, position: int) -> Floats:
        return words.look_up(table.word_cells(position), self._numbers())

    def expression(self, table: Table, position: int) -> Expression:
        return look_up(table, position, self._numbers())

    def number_of(self, word: str) -> float | None:
        return dict(self.answers).get(words.key(word))

    def words(self) -> dict[float, str]:
        return dict(self.labels)

    def _numbers(self) -> dict[str, float]:
        """A cell may also hold the number itself."""
        return {words.key(number): number for _, number in self.answers} | dict(self.answers)


def own_order(table: Table, position: int, orders: Orders) -> Answers:
    """The last of the user's scales that has all of a column's words, or nothing."""
    if not orders or not table.has_few_words(position):
        return ()
    counts = table.word_counts(position)
    used = {words.key(word) for word in counts if not words.is_no_answer(word)}
    for order in reversed(list(orders)):
        if used and used <= set(map(words.key, order)):
            return tuple((words.key(word), float(number)) for number, word in enumerate(order, 1))
    return ()


def words_to_order(table: Table, position: int) -> list[str]:
    """A column's words, and any more that other questions with the same answers have."""
    found = {words.key(word): word for word in table.word_counts(position)}
    own = set(found)
    for other, column in enumerate(table.columns):
        if column.values is None and column.treat in ("category", "ordered"):
            theirs = {words.key(word): word for word in table.word_counts(other)}
            if 2 * len(own & theirs.keys()) > max(len(own), len(theirs)):
                found = theirs | found
    return [word for word in found.values() if not words.is_no_answer(word)]
