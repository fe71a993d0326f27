"""An expression as SQL, with its named values gathered into stages."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import assert_never

from sqlglot import exp

from kmeans_gui.core import expressions as e
from kmeans_gui.files.write.sql_dialects import DATABASES
from kmeans_gui.files.write.sql_layouts import Stage

NESTING = 16  # calls within calls, since SQLite parses only so deep
_BLANKS = [sign for sign in map(chr, range(0x3001)) if sign.isspace() and sign != " "]
_BLANK_RUN = "[ " + "".join(rf"\x{{{ord(blank):x}}}" for blank in _BLANKS) + "]+"
# Once no tab is left, one can mark each space, so that those which follow a space can be found.
_SINGLE_SPACES = [*((blank, " ") for blank in _BLANKS), (" ", " \t"), ("\t ", ""), ("\t", "")]
_DATE = "'____-__-__%'"


@dataclass(frozen=True)
class _Value:
    sql: str
    stage: int  # from 0


class Writer:
    """For one statement. `cell` gives a column's SQL, and no column's name has the `prefix`."""

    def __init__(self, dialect: str, cell: Callable[[int], str], prefix: str) -> None:
        self._key, self._dialect = dialect, DATABASES[dialect]
        self._cell, self._prefix = cell, prefix
        self._names: dict[e.Named, str] = {}
        self._values: dict[str, _Value] = {}
        self._counts: Counter[str] = Counter()

    def write(self, expression: e.Expression) -> str:
        write = self.write
        match expression:
            case e.Constant(value):
                return self._string(value) if isinstance(value, str) else _number(value)
            case e.Named(name, value):
                if expression not in self._names:
                    self._names[expression] = self._keep(name, write(value))
                return self._names[expression]
            case e.Cell(position):
                return self._cell(position)
            case e.NumberIn(cell, is_any_type):
                return self._number_in(write(cell), is_any_type)
            case e.WordIn():
                return self._word_in(expression)
            case e.DayIn(cell, None):
                return self._dialect.day.format(write(cell))
            case e.DayIn(cell, if_number):
                assert if_number
                text = self._dialect.text.format(write(cell))
                date = f"CASE WHEN {text} LIKE {_DATE} THEN SUBSTRING({text}, 1, 10) END"
                return f"COALESCE({self._dialect.day.format(date)}, {write(if_number)})"
            case e.MonthStart(year, month):
                return f"({write(e.month_start(year, month))})"
            case e.Binary(sign, left, right):
                sides = zip(map(write, (left, right)), expression.brackets(), strict=True)
                return f" {sign} ".join(f"({side})" if needed else side for side, needed in sides)
            case e.Call(function, arguments):
                return self._call(function, list(map(write, arguments)))
            case e.Otherwise(value, fallback):
                return f"COALESCE({write(value)}, {write(fallback)})"
            case e.Unless(value, code):
                return f"NULLIF({write(value)}, {_number(code)})"
            case e.IsGap(value):
                return f"{write(value)} IS NULL"
            case e.All(tests):
                return " AND ".join(map(write, tests))
            case e.Case():
                return self._case(expression)
            case e.Pick(place, numbers):
                if not self._dialect.pick:
                    return write(expression.as_case())
                return self._dialect.pick.format(write(place), ", ".join(map(_number, numbers)))
        assert_never(expression)

    def stages(self, answer: str) -> list[Stage]:
        """What must be worked out before the `answer`, which was written here."""
        stages: list[Stage] = []
        needed = self._used_in(answer)
        for number in reversed(range(len({value.stage for value in self._values.values()}))):
            own = {name: v.sql for name, v in self._values.items() if v.stage == number}
            needed -= own.keys()
            stages.insert(0, Stage(own, [name for name in self._values if name in needed]))
            needed = needed.union(*map(self._used_in, own.values()))
        return stages

    def _keep(self, stem: str, sql: str) -> str:
        """Its name. It goes into the first stage that has all that it uses."""
        self._counts[stem] += 1
        name = f"{self._prefix}{stem}{self._counts[stem]}"
        stage = max((self._values[used].stage + 1 for used in self._used_in(sql)), default=0)
        self._values[name] = _Value(sql, stage)
        return name

    def _used_in(self, sql: str) -> set[str]:
        return set(re.findall(rf"\b{self._prefix}[a-z]+\d+", sql)) & self._values.keys()

    def _string(self, text: str) -> str:
        """A blank is given by its number, since it may not survive copying."""
        if any(sign in _BLANKS for sign in text):
            signs = [self._dialect.character(sign) for sign in text]
            return signs[0] if len(signs) == 1 else self._dialect.joined.format(*signs)
        return self._dialect.string_prefix + exp.Literal.string(text).sql(self._key)

    def _double(self, sql: str) -> str:
        return f"CAST({sql} AS {self._dialect.double})"

    def _number_in(self, cell: str, is_any_type: bool) -> str:
        if is_any_type and not self._dialect.casts_anything:
            text = self._dialect.text.format(cell)
            booleans = f"WHEN {text} = 'true' THEN '1' WHEN {text} = 'false' THEN '0'"
            cell = f"CASE {booleans} WHEN {text} NOT LIKE {_DATE} THEN {text} END"
        is_number = self._dialect.is_number.format(cell, double=self._dialect.double)
        return f"CASE WHEN {is_number} THEN {self._double(cell)} END"

    def _word_in(self, word: e.WordIn) -> str:
        """TRIM knows only the space, and LOWER may know only ASCII."""
        dialect = self._dialect
        sql = dialect.text.format(self.write(word.cell))
        changes = [(letter, letter.casefold()) for letter in word.letters]
        if dialect.spaced:
            sql = dialect.spaced.format(sql, self._string(_BLANK_RUN))
        else:
            changes = _SINGLE_SPACES + changes
        for count, (old, new) in enumerate(changes, 1):
            sql = f"REPLACE({sql}, {self._string(old)}, {self._string(new)})"
            if dialect.keeps_text and count % NESTING == 0:
                sql = self._keep("text", sql)
        sql = f"TRIM({sql})" if word.is_cased else f"LOWER(TRIM({sql}))"
        return self._keep("word", sql) if dialect.keeps_text else sql

    def _call(self, function: e.Function, arguments: list[str]) -> str:
        template = self._dialect.functions.get(function, function.upper() + "({0})")
        rows = ", ".join(f"({each})" for each in arguments)
        return template.format(", ".join(arguments), rows=rows)

    def _case(self, case: e.Case) -> str:
        def outcome(value: e.Expression) -> str:
            is_float = isinstance(value, e.Constant) and isinstance(value.value, float)
            is_cast = is_float and self._dialect.has_only_decimals
            return self._double(self.write(value)) if is_cast else self.write(value)

        parts = ["CASE", *([self.write(case.subject)] if case.subject else [])]
        parts += [f"WHEN {self.write(test)} THEN {outcome(then)}" for test, then in case.branches]
        if case.default != e.GAP:
            parts.append(f"ELSE {outcome(case.default)}")
        return " ".join([*parts, "END"])


def _number(value: float | None) -> str:
    """A float has an exponent, since some databases take 1.5 for a decimal of limited digits."""
    if value is None:
        return "NULL"
    text = f"{value}e0" if "." in str(value) and "e" not in str(value) else str(value)
    return f"({text})" if text.startswith("-") else text
