"""Judges a column of numbers: is it a measurement, or something that only looks like one?"""

import re

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats
from kmeans_gui.text.notes import Note

COUNTING_ROWS = 20  # fewer rows may well be 1, 2, 3, … and still be data
# Names are matched as lower-case words with single spaces.
_IDENTIFIER = re.compile(
    r"\b(id|ids|uid|uuid|(?<!of )code|zip|zipcode|postcode|postal|plz|sku|isbn|ean|ssn|iban|fips"
    r"|barcode|identifier)( no| number)?$|^id\b|^(rowid|rownames|row names|unnamed \d+)$"
    r"|^index level|[^\x00-\x7f]id$|(编号|序号|学号|工号|代码|编码|邮编|账号|卡号|单号|证号)$"
)
_IF_DISTINCT = re.compile(
    r"\b(no|nr|number|key|serial|account|ref)$|(nummer|num)$|^(index|row)$"
    r"|\w{3}(?<!pa|gr|ac|al|um|ip|lu|ol|qu|ov|ap|br|er|ro|am)id$"  # caseid, but not unpaid or lipid
)
_PHONE = re.compile(r"\b(phone|telephone|tel|mobile|fax)( no| number)?$|电话|手机")
_DATED = re.compile(
    r"\b(date|datetime|timestamp|time|dob|datum|day|month|period|joined|created|updated|born"
    r"|birthday|signup|since|start|end|at|on)\b|日期|时间"
)
# Spreadsheet day numbers, 202401, and seconds or milliseconds since 1970.
_DATE_RANGES = (15_000, 60_000), (190_001, 210_012), (6e8, 3e9), (6e11, 3e12)
_YEAR = re.compile(r"^(year|yr|jahr|année|年份?|年度)$")
_CLASS = re.compile(r"^(class|label|category|类别|标签)$")
_EXPORTED = re.compile(r"(cluster|distance)(_\d+)?")


def is_earlier_result(name: str, before: str) -> bool:
    """`before` is the name of the column to the left."""
    return bool(_EXPORTED.fullmatch(name)) and "cluster" in (name[:7], before[:7])


def identity(name: str, is_index: bool, cells: pl.Series, present: Floats) -> Note | None:
    """Why the numbers `present` are labels, if so. An index is an unnamed first column."""
    if present[:100].min() < 0 or (low := present.min()) < 0:
        return None
    n, high = len(present), present.max()
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()))
    if _DATED.search(words) and not re.search(r"\b(per|to|by)\b", words):
        dated = any(first <= low and high <= last for first, last in _DATE_RANGES)
        if dated or (
            cells.dtype == pl.String and cells.head(99).str.contains(r"^\d\d\.\d{4}$").all()
        ):
            return Note("date")
    if (present[:100] % 1).any() or (np.floor(present) != present).any():
        return None

    def distinct() -> bool:
        return n > 1 and high - low >= n - 1 and pl.Series(present).n_unique() == n

    named = _IDENTIFIER.search(words) or (_PHONE.search(words) and low >= 1e5)
    if named or ((is_index or _IF_DISTINCT.search(words)) and distinct()) or _is_padded(cells):
        return Note("identifier")
    if _is_date(present, low, high) or (_YEAR.match(words) and 1000 <= low <= high <= 2200):
        return Note("date")
    if _CLASS.match(words) and high - low < 100:
        return Note("category")
    if n >= COUNTING_ROWS and high - low == n - 1 and distinct():
        return Note("row_counter")
    return None


def _is_padded(cells: pl.Series) -> bool:
    """Whether zeros fill the cells out to one length. A single 05 among others is just a slip."""
    if cells.dtype != pl.String or not (padded := cells.str.contains(r"^\s*0[0-9]+\s*$")).any():
        return False
    lengths = cells.str.strip_chars().str.len_chars().to_numpy()
    short = lengths < lengths[padded.arg_max()]
    return bool(short.mean() < 0.02 or padded.sum() > len(cells) / 4)


def _is_date(present: Floats, low: float, high: float) -> bool:
    """Whether all are written like 20240131."""
    if not 19000101 <= low <= high <= 21001231:
        return False
    month, day = present // 100 % 100, present % 100
    return bool(((month >= 1) & (month <= 12) & (day >= 1) & (day <= 31)).all())


def missing_code(present: Floats, extreme: float) -> float | None:
    """`extreme`, if it looks like -999 or -200, repeats, and lies far from the other values."""
    if not re.fullmatch(r"-9+|99+|-([1-9])\1\1+|-[1-9]00+", f"{extreme:.15g}"):
        return None
    others = present[present != extreme].clip(-1e100, 1e100)
    if len(present) - len(others) < 2 or len(others) < 3:
        return None
    gap = np.abs(others - extreme).min()
    far = gap > 3 * others.std() > 0 or extreme < 0 <= others.min()
    return float(extreme) if far else None
