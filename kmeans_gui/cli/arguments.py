"""The command line when it names no command. The window waits for it, so it stays light."""

import argparse
import re
from pathlib import Path
from typing import Any, NoReturn

from kmeans_gui import __version__
from kmeans_gui.text.formats import capitalized

COMMANDS = {
    "run": "cluster a file, and print a summary",
    "inspect": "show how a file is read, column by column",
    "choose-k": "score a range of k, and suggest one",
    "show": "print or export the result that a project holds",
    "explain": "describe a project's clusters: profiles, rules and stability",
    "sql": "print a project's model as one SELECT, or as a spreadsheet formula",
    "apply": "label new rows with a saved project's centers",
}


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        message = re.sub(r"^argument ", "Option ", message)
        self.exit(2, f"{capitalized(message)}. See {self.prog} --help.\n")


def main_parser() -> Parser:
    listing = "\n".join(f"  kmeans-gui {name:9} {purpose}" for name, purpose in COMMANDS.items())
    parser = Parser(
        prog="kmeans-gui",
        description="K-means clustering that you can watch. With no command, opens the window.",
        epilog=f"commands (each has --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, help="a data file or a project to open")
    parser.add_argument("--self-test", action="store_true", help="check that this copy works")
    parser.add_argument("--version", action="version", version=f"kmeans-gui {__version__}")
    return parser
