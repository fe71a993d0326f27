"""The grammar of each command."""

import argparse
import contextlib
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

from kmeans_gui.cli.arguments import COMMANDS, Parser
from kmeans_gui.core.options import flag, options_of
from kmeans_gui.encoding.recipe import OPTIONS, Preparation
from kmeans_gui.encoding.treatments import TREATMENTS
from kmeans_gui.table.questions import ROW_KEYS


def command_parser(command: str) -> Parser:
    parser = Parser(prog=f"kmeans-gui {command}", description=COMMANDS[command])
    parser.set_defaults(command=command)
    add = parser.add_argument
    if command in ("show", "explain", "sql", "apply"):
        add("project", type=Path, help="a .kmeans project with a result")
        add("--result", type=int, metavar="N", help="a kept result (default: the last one shown)")
    if command in ("run", "inspect", "choose-k", "apply"):
        add("file", type=Path, help="a table in any supported format")
        _add_reading(parser)
    if command in ("run", "inspect", "choose-k"):
        _add_steps(parser)
    if command in ("run", "choose-k"):
        _add_shaping(parser)
    if command == "choose-k":
        _add_options(parser, [*options_of(Preparation), "distance", "center", "seed"])
        add("--max-k", type=int, default=10, metavar="N", help="the largest k to try (default: 10)")
    if command == "run":
        add("-k", type=int, help="the number of clusters")
        add("--centers", type=Path, metavar="FILE", help="starting centers, in original units")
        add("--start-rows", nargs="+", metavar="ROW", help="start at these rows, by name or number")
        _add_options(parser, [name for name in OPTIONS if name != "k"])
        add("--improve", action="store_true", help="then search on for a better result")
        add("--numbers", nargs="+", type=int, metavar="N", help="new numbers for the clusters")
        add("--save-project", type=Path, metavar="P", help="write a .kmeans project")
        add("--report", type=Path, metavar="R", help="write an .html or .pdf report")
        add(
            "--working",
            type=Path,
            metavar="OUT",
            help="write every iteration's distances, as a table or an .html or .pdf solution",
        )
        add(
            "--animation",
            type=Path,
            metavar="OUT",
            help="write the run as a .gif, or its steps as .pdf or .html",
        )
    if command == "apply":
        _add_pairs(parser, "--match", "NAME=NEW", str, "a column's name in the new file")
        _add_pairs(parser, "--times", "NAME=FACTOR", _factor, "multiply a column's new values")
        add("--add", action="store_true", help="first put the new rows under the project's own")
    if command in ("run", "show", "apply"):
        purpose = "write labeled rows as .csv, .tsv, .xlsx or .parquet, or a picture as .png"
        add("-o", "--output", type=Path, metavar="OUT", required=command == "apply", help=purpose)
    if command == "sql":
        add("--table", default="", metavar="NAME", help="the table whose rows are to be labeled")
        add(
            "--dialect",
            default="postgres",
            metavar="D",
            help="such as sqlite, duckdb, spark or excel (default: postgres)",
        )
    if command not in ("apply", "sql"):
        add("--json", action="store_true", help="print one JSON object and nothing else")
    return parser


def _add_shaping(parser: Parser) -> None:
    add = parser.add_argument
    add("--columns", nargs="+", metavar="NAME", help="the columns to cluster on")
    _add_pairs(parser, "--treat", "NAME=HOW", _treat, f"HOW is one of {', '.join(TREATMENTS)}")
    _add_pairs(
        parser, "--importance", "NAME=W", _factor, "multiply its part of the squared distance"
    )
    add("--order", nargs="+", action="append", metavar="WORD", help="answers, from low to high")
    add(
        "--no-cap",
        nargs="+",
        metavar="NAME",
        help="leave these columns' far-out values as they are",
    )
    add("--row-weight", metavar="NAME", help="the column with the rows' weights")


def _add_steps(parser: Parser) -> None:
    group = parser.add_argument_group("steps (which shape the table first)")
    add = group.add_argument
    add("--append", nargs="+", action="extend", type=Path, metavar="FILE", help="stack more files")
    _add_pairs(group, "--match", "NAME=OTHER", str, "a column's name in an appended file")
    add("--transpose", action="store_true", help="make the columns the rows")
    add("--rename", nargs="+", action="extend", metavar="OLD=NEW", help="give a column a new name")
    add("--calculate", action="append", metavar='"NAME=FORMULA"', help="add a column")
    add("--where", action="append", metavar='"NAME OP VALUE"', help="cluster only these rows")
    for name, purpose in {
        "per": "make one row for each value of these columns",
        "sum": "with --per: the sum",
        "mean": "with --per: the mean",
        "distinct": "with --per: the number of different values",
        "since": "with --per: the days since the last date",
        "commonest": "with --per: the commonest word",
    }.items():
        add(f"--{name}", nargs="+", action="extend", metavar="NAME", help=purpose)
    add("--across", metavar="NAME", help="with --per: a column for each value, of one sum or mean")


def _treat(text: str) -> str:
    if text not in TREATMENTS:
        raise ValueError
    return text


def _add_options(parser: Parser, names: list[str]) -> None:
    for name in names:
        declared = OPTIONS[name]
        if declared.default is False:
            parser.add_argument(flag(name), action="store_true", help=str(declared.purpose))
            continue
        default = declared.default or declared.off or 0
        parser.add_argument(
            flag(name),
            type=int if declared.default is None else type(declared.default),
            choices=list(declared.words) or None,
            metavar=None if declared.words else "N",
            help=f"{declared.purpose} (default: {default})",
        )


def _add_pairs(
    parser: argparse._ActionsContainer,
    name: str,
    form: str,
    convert: Callable[[str], Any],
    purpose: str,
) -> None:
    def pair(text: str) -> tuple[str, Any]:
        key, sign, value = text.rpartition("=")
        with contextlib.suppress(ValueError):
            if sign:
                return key, convert(value)
        raise argparse.ArgumentTypeError(f"write {form} ({purpose}), not “{text}”")

    parser.add_argument(name, nargs="+", action="extend", type=pair, metavar=form, help=purpose)


def _factor(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ValueError
    return float(text)


def _add_reading(parser: Parser) -> None:
    add = parser.add_argument_group("reading (each is detected unless given)").add_argument
    add("--separator", metavar="S", help="a character, or comma, semicolon, tab, bar, space, none")
    add("--decimal", choices=[".", ","], metavar="MARK", help="the decimal mark: . or ,")
    add("--encoding", metavar="NAME", help="such as utf-8, cp1252 or gb18030")
    add("--header-row", type=int, metavar="N", help="the row with the names, or 0 for none")
    add("--sheet", metavar="NAME", help="a sheet, variable, table or member of the file")
    add(
        "--missing-codes",
        nargs="+",
        action="extend",
        metavar="CODE",
        help="cells that mean a gap, or none to take no number for one",
    )
    add("--keep-codes", nargs="+", metavar="NAME", help="take no number in these columns for a gap")
    for word in ("yes", "no"):
        purpose = f"answer {word}: NAME=VALUE means a gap, or rows are {', '.join(ROW_KEYS)}"
        add(f"--{word}", nargs="+", action="extend", metavar="KEY", help=purpose)
    add("--skip-hidden", action="store_true", help="leave out a workbook's hidden rows")
    add("--date-order", choices=["dmy", "mdy"], help="for dates such as 01/02/2024")
