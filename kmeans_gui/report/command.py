"""The command that repeats a result exactly, where there is one."""

import csv
import io
import re
import shlex
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from kmeans_gui.core.options import flag
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.recipe import OPTIONS, Preparation, Recipe
from kmeans_gui.encoding.treatments.ordered import own_order
from kmeans_gui.results.result import Result
from kmeans_gui.table import numbers
from kmeans_gui.table.steps.arranging import step_arguments
from kmeans_gui.table.table import Options, Table

START_FILE = "start.csv"
LINE = 84  # letters that fit across a page


@dataclass(frozen=True)
class Command:
    text: str  # in lines that its shell reads as one
    start: str  # the text of the file with its starting centers, if it needs one

    @property
    def fits_a_page(self) -> bool:
        """A line that a page breaks is copied as two."""
        return all(map(_fits, f"{self.text}\n{self.start}".split("\n")))


def command_for(
    features: Features, result: Result, windows: bool = sys.platform == "win32"
) -> Command | None:
    """None if only the project can repeat the result."""
    table = result.table
    recipe = _repeatable(features, result)
    steps = step_arguments(table)
    if recipe is None or steps is None or recipe.data.left_out:
        return None
    if not (table.source.is_from_file and table.options.flags):
        return None
    if any(isinstance(place, tuple) for center in recipe.method.centers for place in center):
        return None  # a file has no way to say a blend of words
    file = table.source.name
    is_packaged = windows and getattr(sys, "frozen", False)  # its window's program cannot print
    words = ["kmeans-gui-cli" if is_packaged else "kmeans-gui", "run"]
    words += [f"./{file}" if file.startswith("-") else file, "-k", str(result.k)]
    words += [word for option, values in steps for word in (option, *map(_value, values))]
    words += _shaping(table, recipe.data)
    for name, declared in OPTIONS.items():
        if name != "k" and (recipe.get(name) != declared.default or name == "seed"):
            words += (
                [flag(name)] if recipe.get(name) is True else [flag(name), str(recipe.get(name))]
            )
    if recipe.method.centers:
        words += ["--centers", START_FILE]
    elif result.numbers:
        words += ["--numbers", *(str(number + 1) for number in result.numbers)]
    words += _reading(table.options)
    quoted = map(_quote_for_cmd if windows else shlex.quote, words)
    return Command(_wrapped(list(quoted), "^" if windows else "\\"), _start_file(recipe))


def _repeatable(features: Features, result: Result) -> Recipe | None:
    """A run that was steered, by Stop, Improve or a drag, is repeated from the last such place."""
    recipe, found, encoder = result.recipe, result.clustering, result.encoder
    if found.was_steered:
        descent = found.steps[found.last_of("improvement", "drag") :]
        if len(descent) < 2 or any(step.jumped for step in descent[1:]):
            return None  # it was stopped between two descents, or may have drawn a random row
        limit = None if found.converged else len(descent) - 1
        return recipe.edited(
            centers=tuple(encoder.decode_centers(descent[0].centers)), max_iter=limit
        )
    placed = recipe.method.centers
    completed = encoder.decode_centers(features.place(placed))
    pairs = zip(placed, completed, strict=True)
    return recipe.edited(centers=tuple(whole if None in own else own for own, whole in pairs))


def _quote_for_cmd(word: str) -> str:
    """Within quotes only a percent sign is special, so each is put outside them and escaped."""
    if re.fullmatch(r"[\w./=+-]+", word):
        return word
    parts = (re.sub(r'(\\*)("|$)', lambda m: 2 * (m[1] + m[2]), part) for part in word.split("%"))
    return "^%".join(f'"{part}"' if part else "" for part in parts)


def _fits(line: str) -> bool:
    return sum(1 if letter.isascii() else 2 for letter in line) <= LINE + 2


def _wrapped(words: list[str], continuation: str) -> str:
    lines = [words[0]]
    for word in words[1:]:
        if _fits(f"{lines[-1]} {word} {continuation}"):
            lines[-1] += f" {word}"
        else:
            lines.append(f"  {word}")
    return f" {continuation}\n".join(lines)


def _start_file(recipe: Recipe) -> str:
    out = io.StringIO()
    for center in recipe.method.centers:
        cells = (numbers.write(place) if isinstance(place, float) else place for place in center)
        csv.writer(out, lineterminator="\n").writerow(cells)
    return out.getvalue()


def _shaping(table: Table, data: Preparation) -> list[str]:
    def name(position: int) -> str:
        return table.columns[position].name

    ticked = set(data.columns)
    given: list[tuple[str, Sequence[str]]] = [
        ("--columns", [*map(name, data.columns)]),
        ("--treat", [f"{name(at)}={how}" for at, how in data.treats if at in ticked]),
        (
            "--importance",
            [f"{name(at)}={value!r}" for at, value in data.importances if at in ticked],
        ),
        ("--no-cap", [name(at) for at in data.uncapped if at in ticked]),
        *(("--order", order) for order in data.orders if _is_used(table, data, order)),
        ("--row-weight", [] if data.weight is None else [name(data.weight)]),
        ("--keep-codes", table.options.keep_codes),
        ("--yes", table.options.yes),
        ("--no", table.options.no),
    ]
    return [word for option, values in given if values for word in (option, *map(_value, values))]


def _is_used(table: Table, data: Preparation, order: tuple[str, ...]) -> bool:
    return any(own_order(table, position, [order]) for position in data.columns)


def _value(text: str) -> str:
    """Outer spaces do not count in a name, and one keeps "-x" from being taken for an option."""
    return f" {text}" if text.startswith("-") else text


def _reading(options: Options) -> list[str]:
    given = {
        "separator": options.separator,
        "decimal": options.decimal,
        "encoding": options.encoding,
        "header-row": options.header,
        "sheet": options.sheet,
        "date-order": options.date_order,
    }
    words = [f"--{name}={value}" for name, value in given.items() if value is not None]
    words += ["--skip-hidden"] if options.skip_hidden else []
    codes = options.missing if options.detect_codes else (*options.missing, "none")
    return words + [f"--missing-codes={code}" for code in codes]
