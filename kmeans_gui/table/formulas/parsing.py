"""Reads a formula into a tree, with sqlglot. No word is a keyword, so any name can be bare."""

import functools
import re
from itertools import pairwise
from typing import Any, ClassVar

from sqlglot import Dialect, Token, TokenType, exp, parser, tokens
from sqlglot.errors import ParseError, TokenError

from kmeans_gui.text.message import Message, Problem

LONGEST = 2000  # letters
TRUTHS = {"TRUE": 1.0, "FALSE": 0.0}
# As a Chinese keyboard or a European spreadsheet writes them. Each keeps its place in the text.
_SIGNS = str.maketrans("（），；“”＝＜＞＋－×÷;", '(),,""=<>+-*/,')
_QUOTED = re.compile(r'(\[(?:[^]]|]])*]|"[^"]*")')
_NO_VALUE = {
    (TokenType.L_PAREN, TokenType.COMMA),
    (TokenType.COMMA, TokenType.COMMA),
    (TokenType.COMMA, TokenType.R_PAREN),
}


class FormulaProblem(Problem):
    """With the place in the formula that it is about."""

    def __init__(self, why: Message, formula: str, start: int, end: int) -> None:
        marked = f"{formula[:start]}▸{formula[start:]}"
        whole = Message("{why} See the mark in: {formula}", why=why, formula=marked)
        super().__init__("{why}", why=whole)
        self.why, self.start, self.end = why, start, end


class _Spreadsheet(Dialect):
    class Tokenizer(tokens.Tokenizer):
        IDENTIFIERS: ClassVar = [("[", "]")]
        IDENTIFIER_ESCAPES: ClassVar = ["]"]
        QUOTES: ClassVar = ['"']
        STRING_ESCAPES: ClassVar = ['"']
        COMMENTS: ClassVar = []
        KEYWORDS: ClassVar = {
            "<>": TokenType.NEQ,
            "!=": TokenType.NEQ,
            "<=": TokenType.LTE,
            ">=": TokenType.GTE,
            "==": TokenType.EQ,
        }

    class Parser(parser.Parser):
        FUNCTIONS: ClassVar[Any] = {}
        FUNCTION_PARSERS: ClassVar[Any] = {}
        NO_PAREN_FUNCTION_PARSERS: ClassVar[Any] = {}
        BITWISE: ClassVar[Any] = {TokenType.AMP: exp.DPipe}
        EXPONENT: ClassVar[Any] = {TokenType.CARET: exp.Pow}


@functools.lru_cache(maxsize=64)
def parse(formula: str) -> exp.Expr:
    def refusal(why: Message, start: int, end: int) -> FormulaProblem:
        return FormulaProblem(why, formula, max(start, 0), min(end, len(formula)))

    if len(formula) > LONGEST:
        raise Problem("A formula may have at most {most:,} letters.", most=LONGEST)
    text = _tidy(formula)
    if not text.strip():
        raise Problem("Write a formula, such as [price] * [units].")
    if comma := _decimal_comma(formula):
        why = Message("Write a number with a decimal point, and no comma.")
        raise refusal(why, comma, comma + 1)
    try:
        found = _with_percents(_Spreadsheet().tokenize(text))
        for token, following in pairwise(found):  # sqlglot would pass over it
            if (token.token_type, following.token_type) in _NO_VALUE:
                raise refusal(Message("A value is missing."), following.start, following.end + 1)
        (tree,) = _Spreadsheet().parser().parse_into(exp.Condition, found, text)
    except TokenError:
        start = max(text.rfind("["), text.rfind('"'), 0)
        raise refusal(
            Message("A bracket or a quotation mark is not closed."), start, start + 1
        ) from None
    except ParseError as error:
        facts = error.errors[0]
        end = facts["col"]
        raise refusal(_why(facts["description"]), end - len(facts["highlight"]), end) from None
    except RecursionError:
        raise Problem("The formula has too many brackets within brackets.") from None
    assert tree is not None
    return tree


def names_in(formula: str) -> set[str]:
    """Of the columns that it uses."""
    found = parse(formula).find_all(exp.Column)
    return {each.name for each in found if each.this.quoted or each.name.upper() not in TRUTHS}


def place_of(node: exp.Expr) -> tuple[int, int]:
    """Where it begins and ends in the formula."""
    known = [each.meta for each in node.walk() if "start" in each.meta]
    return min((m["start"] for m in known), default=0), max(
        (m["end"] + 1 for m in known), default=0
    )


def _tidy(formula: str) -> str:
    """Without a leading =, and with plain signs outside names and text."""
    parts = _QUOTED.split(re.sub(r"\s", " ", formula))
    text = "".join(part if at % 2 else part.translate(_SIGNS) for at, part in enumerate(parts))
    return re.sub(r"^( *)=", r"\1 ", text)


def _decimal_comma(formula: str) -> int | None:
    """The place of a comma between digits that cannot be meant to separate arguments."""
    bare = _QUOTED.sub(lambda quoted: " " * len(quoted[0]), formula)
    comma = re.search(r"(?<=\d),\d", bare)
    has_call = re.search(r"\w\s*[(（]", bare)
    return comma.start() if comma and (";" in bare or not has_call) else None


def _with_percents(found: list[Token]) -> list[Token]:
    """10% is 0.1, and not the start of a remainder."""
    kept: list[Token] = []
    for token in found:
        if token.token_type == TokenType.MOD and kept and kept[-1].token_type == TokenType.NUMBER:
            kept[-1].text += "%"
        else:
            kept.append(token)
    return kept


def _why(description: str) -> Message:
    if description.startswith("Required keyword"):
        return Message("A value is missing after this sign.")
    if description.startswith("Expecting )"):
        return Message("A sign or a closing bracket is missing.")
    return Message("This was not expected. Put a name with blanks in brackets, and text in quotes.")
