"""Puts a column's words in the order that a reader expects."""

import math
import re
from collections.abc import Collection

_CALENDARS = (
    "january february march april may june july august september october november december",
    "monday tuesday wednesday thursday friday saturday sunday",
    "一月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 十二月",
    "周一 周二 周三 周四 周五 周六 周日",
    "星期一 星期二 星期三 星期四 星期五 星期六 星期日",
)
_NUMBER = re.compile(r"(\d+(?:,\d{3})*(?:\.\d+)?)")
_BELOW = re.compile(r"[<≤]|\b(under|below|up to|(less|fewer) than)\b|以下|小于|不足")
_ABOVE = re.compile(r"[>≥]|\b(over|above|more than)\b|以上|大于|超过")


def natural_order(words: Collection[str]) -> list[str]:
    """Months and weekdays by the calendar, numbers and ranges by size, and others by letter."""
    for calendar in map(str.split, _CALENDARS):
        places = {name: at for at, whole in enumerate(calendar) for name in (whole, whole[:3])}
        if all(word.casefold() in places for word in words):
            return sorted(words, key=lambda word: places[word.casefold()])
    return sorted(words, key=_by_size)


def _by_size(word: str) -> tuple[str, float, int, list[str | float]]:
    """By what stands before its first number, that number, a bound such as <, and the rest."""
    text = word.casefold()
    if re.fullmatch(r"[-+]?[\d.]*\d(e[-+]?\d+)?", text) and text.count(".") < 2:
        return "", float(text), 0, []
    side = bool(_ABOVE.search(text)) - bool(_BELOW.search(text))
    lead, *rest = _NUMBER.split(text)
    if not rest:
        return text, -math.inf, 0, []
    parts = [part if at % 2 else float(part.replace(",", "")) for at, part in enumerate(rest)]
    lead = _ABOVE.sub("", _BELOW.sub("", lead)).strip(" =$€£¥")
    return lead, float(parts[0]), side, parts
