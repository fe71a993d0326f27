"""A result's model as a spreadsheet formula. An error value stands for a gap."""

from typing import assert_never

from xlsxwriter.utility import xl_col_to_name

from kmeans_gui.core import expressions as e
from kmeans_gui.results.model_expression import cluster_of
from kmeans_gui.results.result import Result
from kmeans_gui.table.dates import date_of
from kmeans_gui.text.message import Problem

LETTERS, NESTING = 8192, 60  # Excel's limits, less what encloses a chain of IF
_FUNCTIONS: dict[e.Function, str] = {
    "abs": "ABS", "sqrt": "SQRT", "ln": "LN", "power": "POWER", "lower": "LOWER",
    "least": "MIN", "greatest": "MAX",
}  # fmt: skip


def formula_for(result: Result) -> str:
    cells = {c.name: f"${xl_col_to_name(at)}2" for at, c in enumerate(result.table.columns)}

    def write(expression: e.Expression) -> str:
        match expression:
            case e.Constant(constant):
                return _constant(constant)
            case e.NumberIn(column):
                return f"IF(ISNUMBER({cells[column]}),{cells[column]},NA())"
            case e.WordIn(column, is_cased):
                if is_cased:
                    raise Problem(
                        "A formula cannot tell the words of {name} apart by their letter case. "
                        "Use SQL, or Label new rows.",
                        name=column,
                    )
                if result.table.columns[result.table.find(column)].treat == "days":
                    raise Problem(
                        "A spreadsheet holds dates as numbers, so a formula cannot take {name} "
                        "for words. Use Label new rows.",
                        name=column,
                    )
                return f"LOWER(TRIM({cells[column]}))"
            case e.DaysBefore(day, column):
                return f"(DATE({date_of(day):%Y,%m,%d})-INT({write(e.NumberIn(column))}))"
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
            case e.Case(branches, default, subject):
                pairs = [f"{write(test)},{write(outcome)}" for test, outcome in branches]
                if subject:
                    return f"IFERROR(SWITCH({write(subject)},{','.join(pairs)}),{write(default)})"
                if len(pairs) > NESTING:
                    raise _too_long()
                return "".join(f"IF({pair}," for pair in pairs) + write(default) + ")" * len(pairs)
        assert_never(expression)

    def call(function: str, *arguments: e.Expression) -> str:
        return f"{function}({','.join(map(write, arguments))})"

    formula = call("=IFERROR", cluster_of(result), e.Constant(""))
    if len(formula) > LETTERS:
        raise _too_long()
    return formula


def _constant(value: float | str | None) -> str:
    if isinstance(value, str):
        return '"' + value.replace('"', '""') + '"'
    if value is None:
        return "NA()"
    return f"({value:.15G})" if value < 0 else f"{value:.15G}"


def _too_long() -> Problem:
    return Problem("The model does not fit in one cell. Use SQL, or Label new rows.")
