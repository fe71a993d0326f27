"""Declares an option once. The command line, the window, projects and reports follow from it."""

import functools
import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from typing import Any, TypeVar

from kmeans_gui.text.message import Message, Problem

Value = TypeVar("Value")
MAX_WHOLE = 2**31 - 1


@dataclass(frozen=True)
class Option:
    """One of some `words`, a switch, or a number: a whole one unless its default is a float."""

    default: Any
    title: Message
    purpose: Message
    words: Mapping[str, Message] = field(default_factory=dict)
    low: int = 0
    high: int = MAX_WHOLE
    off: Message | None = None  # what the default stands for, if it is 0 or None

    def check(self, name: str, value: Any) -> None:
        if value is None and self.default is None:
            return
        if self.words:
            if value not in list(self.words):
                raise Problem(
                    "{name} must be one of {words}, not {word}.",
                    name=name,
                    words=list(self.words),
                    word=value,
                )
        elif isinstance(self.default, float):
            if not isinstance(value, Real) or not 0 <= float(value) < math.inf:
                raise Problem(
                    "{title} ({name}) must be zero or more, not {value}.",
                    title=self.title,
                    name=name,
                    value=value,
                )
        elif not isinstance(value, Integral) or not self.low <= int(value) <= self.high:
            raise Problem(
                "{name} must be a whole number from {low} to {high:,}, not {value}.",
                name=name,
                low=self.low,
                high=self.high,
                value=value,
            )


def option(default: Value, title: Message, purpose: Message, **details: Any) -> Value:
    """A field of a dataclass. `details` are those of `Option`."""
    return field(default=default, metadata={"option": Option(default, title, purpose, **details)})


@functools.cache
def options_of(part: Any) -> dict[str, Option]:
    """The options that a dataclass declares, by the names of their fields."""
    return {each.name: each.metadata["option"] for each in fields(part) if each.metadata}


def check_options(part: Any) -> None:
    for name, declared in options_of(part.__class__).items():
        if (value := getattr(part, name)) is not declared.default:
            declared.check(name, value)


def flag(name: str) -> str:
    """An option's name on the command line."""
    return "--" + name.replace("_", "-")
