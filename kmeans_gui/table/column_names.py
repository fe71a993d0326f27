"""What a column's name says, where more than the reading of files depends on it."""

import functools
import re

_MONEY = re.compile(
    r"\b(sales|amount|revenue|spen[dt]|paid|purchases|charges|mnt)|金额|销售|消费"
    r"|^((order|invoice|line|grand) )?(total|value)( price| cost)?$"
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
