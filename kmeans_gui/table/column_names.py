"""What a column's name says, where more than the reading of files depends on it."""

import functools
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

SHORT = 32  # letters

_MONEY = re.compile(
    r"\b(sales|amount|revenue|spen[dt]|paid|purchases|charges|mnt)|金额|销售|消费"
    r"|^((order|invoice|line|grand) )?(total|value)( price| cost)?$"
)
_LEVEL = re.compile(
    r"\b(days (since|before)|recency|age|tenure|rate|ratio|per|percent(age)?|pct|share|mean|average"
    r"|avg|median|score|rating|rank|index|temperature|lat(itude)?|lon(gitude)?|lng)\b"
    r"|天数|年龄|率|比例|占比|平均|人均|评分|温度|经度|纬度"
)


@functools.lru_cache(maxsize=32_768)
def plain(name: str) -> str:
    """`IDNumber` as `id number`, and `km/h` as `km per h`."""
    name = name.replace("/", " per ")
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name)
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))


def is_money(name: str) -> bool:
    """Spent or earned, so that it adds up. A price or a balance does not."""
    return bool(_MONEY.search(plain(name)))


def is_level(name: str) -> bool:
    """Such as an age, a rate or the days since an order, whose sum means nothing."""
    return bool(_LEVEL.search(plain(name)))


def short_names(names: Sequence[str]) -> list[str]:
    """Long names without the words that they begin with alike, and cut if they are still long."""
    long = sorted(name for name in names if len(name) > SHORT)
    shared = dict.fromkeys(long, 0)
    for pair in pairwise(long):
        for name in pair:
            shared[name] = max(shared[name], len(_shared_start(*pair)))
    tails = [name[shared[name] :] if shared.get(name, 0) > SHORT / 2 else name for name in names]
    both_ends = [
        f"{_cut(name, SHORT // 2)} {_cut(tail)}" for name, tail in zip(names, tails, strict=True)
    ]
    return _unless_repeated(list(map(_cut, tails)), _unless_repeated(both_ends, names))


def _shared_start(first: str, second: str) -> str:
    """In whole words, and no further than the end of a sentence if it has one."""
    words = zip(
        *(re.findall(r"[^\W_]+[\W_]*|[\W_]+", name) for name in (first, second)), strict=False
    )
    start = "".join(word for word, _ in takewhile(lambda pair: pair[0] == pair[1], words))
    sentences = re.match(r".*[.?:。？：] ?", start)
    return sentences[0] if sentences else start


def _cut(name: str, most: int = SHORT) -> str:
    return name if len(name) <= most else name[: most - 1].rstrip() + "…"


def _unless_repeated(names: Sequence[str], others: Sequence[str]) -> list[str]:
    copies = Counter(names)
    return [
        own if own and copies[own] == 1 else other for own, other in zip(names, others, strict=True)
    ]
