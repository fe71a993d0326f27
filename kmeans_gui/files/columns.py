"""Judges a column of numbers: is it a measurement, or something that only looks like one?"""

import re

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.message import Message
from kmeans_gui.files.table import Column

COUNTING_ROWS = 20  # fewer rows may well be 1, 2, 3, … and still be data
_IDENTIFIER = re.compile(
    r"(^|\s)(id|ids|uid|uuid|code|zip|zipcode|postcode|postal|plz|phone|telephone|tel|mobile|fax"
    r"|sku|isbn|ean|ssn|iban|fips|barcode|identifier)( no| number)?$|^id\s"
    r"|^(index|row|rowid|rownames|row names|unnamed \d+|(customer|user|cust|order|student)id)$"
    r"|(编号|序号|学号|工号|代码|编码|邮编|电话|手机号?|账号|卡号|单号|证号)$"
)
_NUMBERED = re.compile(r"(^|\s)(no|nr|number|key|serial|account|ref)$|^$")
_DATED = re.compile(r"(^|\s)(date|datetime|timestamp|dob|datum)(\s|$)|日期|时间戳")
_YEAR = re.compile(r"^(year|yr|jahr|année|年份?|年度)$")
_CLASS = re.compile(r"^(class|label|category|类别|标签)$")
_EXPORTED = re.compile(r"(cluster|distance)(_\d+)?")


def judge(name: str, before: str, cells: pl.Series, values: Floats, strays: int) -> Column:
    """`before` is the name of the column to the left. `values` has at least one number."""
    gaps = np.isnan(values)
    present = values[~gaps] if gaps.any() else values
    low, high = present.min(), present.max()
    identity = _identity(name, cells, present, low, high)
    reason = identity
    if _EXPORTED.fullmatch(name) and (name.startswith("cluster") or before.startswith("cluster")):
        reason, identity = Message("an earlier result"), None
    elif reason is None and low == high:
        reason = Message("constant")
    elif reason is None and len(present) < len(values) / 2:
        reason = Message("mostly empty")
    code = None if reason else _code(present, low) or _code(present, high)
    return Column(name, values, len(values) - len(present), reason, bool(identity), code, strays)


def _identity(
    name: str, cells: pl.Series, present: Floats, low: float, high: float
) -> Message | None:
    if (present[:100] % 1).any() or low < 0 or (np.floor(present) != present).any():
        return None
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()))
    n = len(present)

    def distinct() -> bool:
        return n > 1 and high - low >= n - 1 and pl.Series(present).n_unique() == n

    if _IDENTIFIER.search(words) or (_NUMBERED.search(words) and distinct()):
        return Message("an ID or code")
    if cells.dtype == pl.String and _is_padded(cells):
        return Message("an ID or code")
    if _DATED.search(words) or _is_date(present, low, high):
        return Message("a date")
    if _YEAR.match(words) and 1000 <= low <= high <= 2200:
        return Message("a date")
    if _CLASS.match(words) and high - low < 100:
        return Message("a category")
    if n >= COUNTING_ROWS and high - low == n - 1 and distinct():
        return Message("counts the rows")
    return None


def _is_padded(cells: pl.Series) -> bool:
    return bool(cells.str.contains(r"^\s*0[0-9]+\s*$").any())


def _is_date(present: Floats, low: float, high: float) -> bool:
    """Whether all are written like 20240131."""
    if not 19000101 <= low <= high <= 21001231:
        return False
    month, day = present // 100 % 100, present % 100
    return bool(((month >= 1) & (month <= 12) & (day >= 1) & (day <= 31)).all())


def _code(present: Floats, extreme: float) -> float | None:
    """`extreme`, if it looks like -999 or -200, repeats, and lies far from the other values."""
    if not re.fullmatch(r"-9+|99+|-([1-9])\1\1+|-[1-9]00+", f"{extreme:.15g}"):
        return None
    others = present[present != extreme]
    if len(present) - len(others) < 2 or len(others) < 3:
        return None
    gap = np.abs(others - extreme).min()
    far = gap > 3 * others.std() > 0 or extreme < 0 <= others.min()
    return float(extreme) if far else None
