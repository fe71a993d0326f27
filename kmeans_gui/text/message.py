"""Sentences as plain values: worded once in English, translated where they are shown."""

import string
from collections.abc import Callable
from typing import Any

from kmeans_gui.text.formats import number, percent

LISTED = 6


class Message:
    """An English template and its arguments.

    Templates use `str.format` fields. `{n:row/rows}` picks a word by count, a float prints as
    `number` does or with `:%` as `percent` does, and a list prints its first few items, or with
    `:all` every one. Arguments may be messages themselves.
    """

    def __init__(self, template: str, /, **arguments: Any) -> None:
        self.template = template
        self.arguments = arguments

    def about(self, **arguments: Any) -> "Message":
        """The same sentence, with these arguments."""
        return Message(self.template, **arguments)

    def render(self, translate: Callable[[str], str] = str) -> str:
        return _Formatter(translate).vformat(translate(self.template), (), self.arguments)

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Message({self.render()!r})"


COMMA = Message(", ")  # in a list


Say = Callable[[Message], str]  # puts a message in some language


def verbatim(text: str) -> Message:
    """The user's own text, where a message is expected."""
    return Message("{text}", text=text)


class Problem(ValueError):
    """Bad input, with a sentence that names the cause."""

    def __init__(self, template: str, /, **arguments: Any) -> None:
        self.message = Message(template, **arguments)
        super().__init__(str(self.message))


class _Formatter(string.Formatter):
    def __init__(self, translate: Callable[[str], str]) -> None:
        self._translate = translate

    def format_field(self, value: Any, format_spec: str) -> str:
        if "/" in format_spec:
            return format_spec.split("/")[0 if value == 1 else 1]
        if isinstance(value, Message):
            return value.render(self._translate)
        if isinstance(value, list | tuple):
            shown = value if format_spec == "all" or len(value) == LISTED + 1 else value[:LISTED]
            text = COMMA.render(self._translate).join(self.format_field(item, "") for item in shown)
            if len(shown) == len(value):
                return text
            more = Message("{first} and {n:,} more", first=text, n=len(value) - LISTED)
            return more.render(self._translate)
        if isinstance(value, float) and not format_spec:
            return number(value)
        return percent(value) if format_spec == "%" else format(value, format_spec)
