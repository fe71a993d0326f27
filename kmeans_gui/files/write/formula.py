"""A result's model as a spreadsheet formula. An error value stands for a gap."""

from itertools import chain
from typing import assert_never

from xlsxwriter.utility import xl_col_to_name

from kmeans_gui.core import expressions as e
from kmeans_gui.results.model_expression import cluster_of
from kmeans_gui.results.result import Result
from kmeans_gui.table.dates import SPREADSHEET_DAYS
from kmeans_gui.table.table import Column, Table
from kmeans_gui.text.message import Problem

LETTERS, NESTING = 8192, 60  # Excel's limits, less what encloses a chain of IF
PAIRS = 126  # that a SWITCH takes
_FUNCTIONS: dict[e.Function, str] = {
    "abs": "ABS", "sqrt": "SQRT", "ln": "LN", "power": "POWER", "floor": "INT",
    "least": "MIN", "greatest": "MAX",
}  # fmt: skip


def formula_for(result: Result) -> str:
    """Excel 2019 cannot name a value, so each is written out wherever it is used."""
    return "=" + _Writer(result.table).write(e.Otherwise(cluster_of(result), e.Constant("")))


class _Writer:
    def __init__(self, table: Table) -> None:
        self._table = table

    def write(self, expression: e.Expression) -> str:
        text = self._text(_shortened(expression))
        if len(text) >= LETTERS:
            raise _too_long()
        return text

    def _text(self, expression: e.Expression) -> str:
        write, call = self.write, self._call
        match expression:
            case e.Constant(constant):
                return _constant(constant)
            case e.Named(_, value):
                return self._term(value)
            case e.Cell(position):
                return f"${xl_col_to_name(position)}2"
            case e.NumberIn(cell, is_any_type):
                if is_any_type:
                    return f"IF(ISBLANK({write(cell)}),NA(),{write(cell)}*1)"
                return f"IF(ISNUMBER({write(cell)}),{write(cell)},NA())"
            case e.WordIn():
                return self._word(expression)
            case e.DayIn(cell, if_number):
                serial = e.call("floor", e.NumberIn(cell))
                return self._term(if_number or serial - SPREADSHEET_DAYS)
            case e.MonthStart(year, month):
                return f"(DATE({write(year)},{write(month)},1)-{SPREADSHEET_DAYS})"
            case e.Binary(sign, left, right):
                sides = zip(map(write, (left, right)), expression.brackets(), strict=True)
                return sign.join(f"({side})" if needed else side for side, needed in sides)
            case e.Call(function, arguments):
                return call(_FUNCTIONS[function], *arguments)
            case e.Otherwise(value, fallback):
                return call("IFERROR", value, fallback)
            case e.Unless(value, code):
                return call("IF", value.joined("=", code), e.GAP, value)
            case e.IsGap(value):
                return call("ISERROR", value)
            case e.All(tests):
                return call("AND", *tests)
            case e.Case(branches, default, None):
                if len(branches) > NESTING:
                    raise _too_long()
                opened = "".join(f"IF({write(test)},{write(then)}," for test, then in branches)
                return opened + write(default) + ")" * len(branches)
            case e.Case(branches, default, subject):
                assert subject
                switch = call("SWITCH", subject, *chain(*branches[:PAIRS]))
                rest = e.case(branches[PAIRS:], default, subject)
                return switch if rest == e.GAP else f"IFERROR({switch},{write(rest)})"
            case e.Pick():
                return write(expression.as_case())
        assert_never(expression)

    def _term(self, expression: e.Expression) -> str:
        text = self.write(expression)
        return f"({text})" if isinstance(expression, e.Binary) else text

    def _call(self, function: str, *arguments: e.Expression) -> str:
        return f"{function}({','.join(map(self.write, arguments))})"

    def _word(self, word: e.WordIn) -> str:
        """TRIM joins a word's parts by single spaces, but knows no other blank."""
        if isinstance(word.cell, e.Cell):
            _check_words(self._table.columns[word.cell.position], word.is_cased)
        text = self.write(word.cell)
        for blank in word.blanks:
            text = (
                f'SUBSTITUTE({text},{"CHAR" if blank.isascii() else "UNICHAR"}({ord(blank)})," ")'
            )
        for letter in word.letters:
            if letter.lower() != letter.casefold() or letter == "Σ":  # whose place decides
                text = f'SUBSTITUTE({text},"{letter}","{letter.casefold()}")'
        return f"LOWER(TRIM({text}))"


def _check_words(column: Column, is_cased: bool) -> None:
    if is_cased:
        raise Problem(
            "A formula cannot tell the words of {name} apart by their letter case. "
            "Use SQL, or Label new rows.",
            name=column.name,
        )
    if column.treat == "days":
        raise Problem(
            "A spreadsheet holds dates as numbers, so a formula cannot take {name} "
            "for words. Use Label new rows.",
            name=column.name,
        )


def _shortened(expression: e.Expression) -> e.Expression:
    """Takes a feature and its difference from a center in one step, since letters are scarce."""
    match expression:
        case e.Binary(
            "-",
            e.Named(_, e.Binary("/", e.Binary("-", place, e.Constant(float(offset))), spread)),
            e.Constant(float(center)),
        ) if isinstance(spread, e.Constant) and isinstance(spread.value, float):
            return (place - (offset + center * spread.value)) / spread
        case e.Pick(e.Named(_, e.Case(words, e.GAP, subject)), numbers):
            by_place: dict[e.Expression, float]
            by_place = {e.Constant(place): number for place, number in enumerate(numbers)}
            return e.case([(word, by_place[place]) for word, place in words], subject=subject)
    return expression


def _constant(value: float | str | None) -> str:
    if isinstance(value, str):
        return '"' + value.replace('"', '""') + '"'
    if value is None:
        return "NA()"
    return f"({value:.15G})" if value < 0 else f"{value:.15G}"


def _too_long() -> Problem:
    return Problem("The model does not fit in one cell. Use SQL, or Label new rows.")
