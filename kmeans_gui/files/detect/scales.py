"""Recognizes answers that stand on a scale, and gives each its number."""

import math
import re
from collections import Counter
from collections.abc import Collection, Mapping
from itertools import pairwise

import numpy as np

from kmeans_gui.table.table import Answers
from kmeans_gui.table.words import is_no_answer

# Each scale runs from low to high. A bar parts its levels, and a comma the words for one level.
_SCALES = [
    "strongly disagree, completely disagree, totally disagree, disagree strongly, 非常不同意, "
    "完全不同意, 很不同意, 强烈反对, 非常不赞同, 完全不符合, 非常不符合"
    "|disagree, 不同意, 不赞同, 不符合, 反对"
    "|somewhat disagree, slightly disagree, tend to disagree, disagree somewhat, 不太同意, "
    "比较不同意, 有点不同意, 不太赞同, 不太符合, 比较不符合"
    "|neutral, neither agree nor disagree, neither agree or disagree, neither, undecided, 一般, "
    "中立, 不确定, 不一定, 说不清"
    "|somewhat agree, slightly agree, tend to agree, agree somewhat, 有点同意, 比较同意, 基本同意, "
    "比较赞同, 比较符合, 基本符合"
    "|agree, 同意, 赞同, 符合"
    "|strongly agree, completely agree, totally agree, agree strongly, 非常同意, 完全同意, 很同意, "
    "非常赞同, 完全符合, 非常符合",
    "never, 从不, 从来不, 从未, 从来没有|almost never, very rarely, hardly ever, 几乎不, 极少"
    "|rarely, seldom, 很少|occasionally, 偶尔|sometimes, 有时, 有时候|about half the time"
    "|often, frequently, 经常, 常常|usually, most of the time, very often, very frequently, 频繁"
    "|almost always, 几乎总是|always, 总是, 一直",
    "never|rarely|yearly, annually, once a year, 每年|quarterly, 每季度"
    "|monthly, once a month, 每月|fortnightly"
    "|weekly, once a week, 每周|several times a week|daily, every day, once a day, 每天"
    "|several times a day",
    "extremely dissatisfied, completely dissatisfied"
    "|very dissatisfied, very unsatisfied, not at all satisfied, 非常不满意, 很不满意"
    "|dissatisfied, unsatisfied, not satisfied, 不满意"
    "|somewhat dissatisfied, slightly dissatisfied, somewhat unsatisfied, not very satisfied, "
    "不太满意, 比较不满意"
    "|neutral, neither satisfied nor dissatisfied, neither, 一般, 中立"
    "|slightly satisfied|somewhat satisfied, fairly satisfied, moderately satisfied, "
    "比较满意, 基本满意"
    "|satisfied, 满意|very satisfied, 非常满意, 很满意|extremely satisfied, completely satisfied",
    "not at all important, not important at all, very unimportant, 非常不重要, 完全不重要, 很不重要"
    "|not important, unimportant, 不重要"
    "|not very important, not too important, not so important, somewhat unimportant, 不太重要"
    "|slightly important, 有点重要|neutral, neither important nor unimportant, 一般"
    "|somewhat important, moderately important, fairly important, 比较重要|important, 重要"
    "|very important, 很重要|extremely important, essential, 非常重要, 极其重要",
    "extremely unlikely|very unlikely, not at all likely, 非常不可能|unlikely, not likely, 不可能"
    "|somewhat unlikely, not very likely, 不太可能|neutral, neither likely nor unlikely, 一般"
    "|somewhat likely, 比较可能|likely, 可能|very likely, 很可能|extremely likely, 非常可能",
    "very poor, very bad, terrible, 非常差, 很差|poor, bad, 差, 不及格|below average, 较差"
    "|fair, 及格|average, ok, neutral, 一般, 中|above average, 较好|good, 好, 良, 良好"
    "|very good, 很好|excellent, 非常好, 优, 优秀",
    "none, 无|very low, 很低, 非常低|low, 低|较低|medium, moderate, middle, 中, 中等, 一般"
    "|较高|high, 高|very high, 很高, 非常高",
    "none|mild|moderate|severe|very severe",
    "very difficult, very hard, 非常难, 很难|difficult, hard, 难|somewhat difficult, 较难"
    "|neutral, neither easy nor difficult, moderate, 一般|somewhat easy, 较容易|easy, 容易"
    "|very easy, 非常容易, 很容易",
    "not at all|not very, not very much|slightly, a little|somewhat|moderately"
    "|quite a bit, a lot|very, very much|extremely, a great deal",
    "no, n, false, 否, 不是, 没有|yes, y, true, 是, 有",
]
_LEVELS = [
    {
        spelling: level
        for level, words in enumerate(scale.split("|"))
        for word in words.split(", ")
        for spelling in (word, word.replace(" ", "_"))
    }
    for scale in _SCALES
]
_NO_AND_YES = _LEVELS[-1]
_NUMBERED = re.compile(
    r"(\d{1,2})(?:\.0)?(?:\s*[-–—.:=)(（、 ]\s*[^\d\s].*)?|\D+[(（](\d{1,2})[)）]"
)
_NEGATION = re.compile(r"\b(not?|never|none|dis|un|poor|low|least|worst|bad)|不|没|差|低")
_DEGREE = re.compile(
    r"\b(not|never|none|very|poor|good|low|high|agree|satisfied|important|likely)\b|不|非常|很"
)
_BAND = re.compile(
    r"(?P<under>(under|below|less than|<) ?)?(over |more than |> ?)?[$€£]?(?P<low>\d+(\.\d+)?)k?"
    r"( ?(-|–|~|to) ?[$€£]?(?P<high>\d+(\.\d+)?)k?)?"
    r"(\+| (or|and) (more|older|over|above)| years( old)?|[岁元万]?(以[上下])?)"
)
MOST_LEVELS = 11  # as from 0 to 10


def find_scales(columns: Mapping[int, Collection[str]]) -> dict[int, Answers]:
    """The columns, of those whose words are given by `key`, that hold a scale.

    Columns on one known scale are numbered alike, from 1, by the levels that any of them uses.
    """
    found: dict[int, Answers] = {}
    members: dict[int, list[int]] = {}
    used: dict[int, set[int]] = {}
    blocks = Counter(map(frozenset, columns.values()))
    for position, words in columns.items():
        answers = {word for word in words if not is_no_answer(word)}
        scale = next((i for i, levels in enumerate(_LEVELS) if answers <= levels.keys()), None)
        if len(answers) < 2:
            continue
        if scale is not None:
            members.setdefault(scale, []).append(position)
            used.setdefault(scale, set()).update(_LEVELS[scale][word] for word in answers)
        elif numbered := _bands(answers) or _numbered(answers, blocks[frozenset(words)] > 1):
            found[position] = numbered
    for scale, positions in members.items():
        found |= dict.fromkeys(positions, _counted(_LEVELS[scale], sorted(used[scale])))
    return found


def _counted(levels: dict[str, int], used: list[int]) -> Answers:
    """A level that is not used gets a number between its neighbors', for the sake of new rows."""
    if len(used) < 2:
        return ()
    if levels is _NO_AND_YES:  # so that a mean is the share of yes
        return tuple((word, float(level)) for word, level in levels.items())
    knots = [used[0] - 1, *used, used[-1] + 1]
    numbers = np.interp(list(levels.values()), knots, range(len(knots)))
    return tuple(zip(levels, numbers.tolist(), strict=True))


def _bands(words: set[str]) -> Answers:
    """Ranges such as `under 18`, `18-24` and `25+`, which must not overlap."""
    ends = {}
    for word in words:
        if not (match := _BAND.fullmatch(word.replace(",", ""))):
            return ()
        low, high = float(match["low"]), float(match["high"] or "inf")
        ends[word] = (-math.inf, low) if match["under"] or word.endswith("以下") else (low, high)
    order = sorted(words, key=ends.__getitem__)
    are_apart = all(ends[a][1] <= ends[b][0] for a, b in pairwise(order))
    is_sound = are_apart and len(words) > 2 and all(low < high for low, high in ends.values())
    return tuple((word, float(number)) for number, word in enumerate(order, 1)) if is_sound else ()


def _numbered(words: set[str], is_shared: bool) -> Answers:
    """Answers that carry their numbers, as `1 - Not at all`, or numbers between labeled ends.

    `1. White, 2. Black` is no scale, unless other questions have the same answers.
    """
    if not is_shared and not any(word.isdecimal() or _DEGREE.search(word) for word in words):
        return ()
    matches = {word: _NUMBERED.fullmatch(word) for word in words}
    numbers = {word: int(match[1] or match[2]) for word, match in matches.items() if match}
    values = sorted(set(numbers.values()))
    if len(values) < 2 or len(values) < len(numbers) or values[-1] - values[0] >= MOST_LEVELS:
        return ()
    if bare := words - numbers.keys():
        numbers |= _ends(bare, values)
    is_worded = any(not word.replace(".", "").isdecimal() for word in words)
    if len(numbers) < len(words) or not is_worded:
        return ()
    return tuple((word, float(number)) for word, number in sorted(numbers.items()))


def _ends(words: set[str], values: list[int]) -> dict[str, int]:
    """Words just below and above `values`, and perhaps one in a hole among them."""
    holes = sorted(set(range(values[0], values[-1])) - set(values))
    if len(words) != 2 + len(holes) or len(holes) > 1 or values[0] not in (1, 2):
        return {}
    places = [values[0] - 1, *holes, values[-1] + 1]
    for levels in _LEVELS:
        if words <= levels.keys():
            return dict(zip(sorted(words, key=levels.__getitem__), places, strict=True))
    lows = [word for word in words if _NEGATION.search(word)]
    if holes or len(lows) != 1:
        return {}
    return dict(zip([*lows, *(words - set(lows))], places, strict=True))
