"""The command line's grammar. It imports nothing heavy, so that mistakes are answered at once."""

import argparse
import io
import re
import sys
from pathlib import Path
from typing import Any, NoReturn

from kmeans_gui import __version__
from kmeans_gui.core.recipe import CHOICES, Recipe

COMMANDS = {
    "run": "cluster a file, and print a summary",
    "inspect": "show how a file is read, column by column",
    "choose-k": "score a range of k, and suggest one",
    "apply": "label new rows with a saved project's centers",
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        message = re.sub(r"^argument ", "Option ", message)
        self.exit(2, f"{message[0].upper()}{message[1:]}. See {self.prog} --help.\n")


def parse(words: list[str]) -> argparse.Namespace:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if words and words[0] in COMMANDS:
        return _command_parser(words[0]).parse_args(words[1:])
    listing = "\n".join(f"  kmeans-gui {name:9} {purpose}" for name, purpose in COMMANDS.items())
    parser = _Parser(
        prog="kmeans-gui",
        description="K-means clustering that you can watch. With no command, opens the window.",
        epilog=f"commands (each has --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.set_defaults(command=None)
    parser.add_argument("file", nargs="?", type=Path, help="a data file or a project to open")
    parser.add_argument("--self-test", action="store_true", help="check that this copy works")
    parser.add_argument("--version", action="version", version=f"kmeans-gui {__version__}")
    return parser.parse_args(words)


def _command_parser(command: str) -> _Parser:
    parser = _Parser(prog=f"kmeans-gui {command}", description=COMMANDS[command])
    parser.set_defaults(command=command)
    add = parser.add_argument

    def setting(name: str, purpose: str, **how: Any) -> None:
        field = name.replace("-", "_")
        default = getattr(Recipe, field)
        how = how or {"choices": CHOICES[field]}
        add(f"--{name}", default=default, help=f"{purpose} (default: {default})", **how)

    if command == "apply":
        add("project", type=Path, help="a .kmeans project with a result")
    add("file", type=Path, help="a table in any supported format")
    if command in ("run", "choose-k"):
        add("--columns", nargs="+", metavar="NAME", help="the columns to cluster on")
        setting("scale", "how to scale the columns")
        setting("missing", "skip rows with gaps, or fill the gaps")
        setting("seed", "for every random choice", type=int)
    if command == "choose-k":
        add("--max-k", type=int, default=10, metavar="N", help="the largest k to try (default: 10)")
    if command == "run":
        add("-k", type=int, help="the number of clusters")
        add("--centers", type=Path, metavar="FILE", help="starting centers, in original units")
        setting("init", "the automatic start")
        setting("update", "move centers after each pass, or after each row")
        setting("empty", "which row an empty cluster's center jumps to")
        setting("max-iter", "the iteration limit", type=int, metavar="N")
        setting("tol", "also stop when the centers' moves add up to less", type=float, metavar="T")
        setting("moved", "also stop when at most N rows change cluster", type=int, metavar="N")
        add("--improve", action="store_true", help="then search on for a better result")
        add("--save-project", type=Path, metavar="P", help="write a .kmeans project")
        add("--report", type=Path, metavar="R", help="write an .html or .pdf report")
    if command in ("run", "apply"):
        purpose = "write labeled rows as .csv, .tsv, .xlsx or .parquet"
        add("-o", "--output", type=Path, metavar="OUT", required=command == "apply", help=purpose)
    if command != "apply":
        add("--json", action="store_true", help="print one JSON object and nothing else")

    add = parser.add_argument_group("reading (each is detected unless given)").add_argument
    add("--separator", metavar="S", help="a character, or comma, semicolon, tab, bar, space, none")
    add("--decimal", choices=[".", ","], metavar="MARK", help="the decimal mark: . or ,")
    add("--encoding", metavar="NAME", help="such as utf-8, cp1252 or gb18030")
    add("--header-row", type=int, metavar="N", help="the row with the names, or 0 for none")
    add("--sheet", metavar="NAME", help="a workbook's sheet, or a MATLAB variable")
    add("--missing-codes", nargs="+", action="extend", metavar="CODE", help="cells that mean a gap")
    return parser
