"""What counts as a number in a cell, and what its value is."""

import re
from typing import NamedTuple

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats

EXACT_DIGITS = 15  # that a float holds of any whole number
_MISSING = (
    r"(?i)^(|na|n/a|n\.a\.?|nan|null|none|nil|missing|<na>|\\n|nd|n\.d\.?|k\.a\.|\?+|\.+|…"
    r"|:( [a-z]{1,3})?|[-–—−/*]+|#[a-z/0]+[!?]?|#name\?|#getting_data|#wert!|#+|err:\d+"
    r"|缺失|无|空|暂无|[(（](跳过|空)[)）])$"
)
_LOOKALIKES = dict(
    zip(
        "０１２３４５６７８９．，＋－％（）＄￥−–—‐‑’\u00a0\u202f\u2009\u3000",
        "0123456789.,+-%()$¥-----'    ",
        strict=True,
    )
)
_UNIT = (
    r"(?:%|‰|(?:US|R|A|C|HK|NT|NZ|S)?[$¢£¤¥₠-₿]|USD|EUR|GBP|CHF|JPY|CNY|RMB|CAD|AUD|INR"
    r"|[SND][EOK]K|kr\.?|zł|Kč|元)"
)
# A sign, brackets and a unit, in any order that people write them, around the digits.
_DRESSED = (
    rf"^(?:\( ?)?(?:[-+] ?(?:{_UNIT} ?)?|{_UNIT} ?(?:\( ?|[-+])?)?"
    r"([0-9.,](?:[0-9.,' ]*[0-9.,])?(?:[eED][-+]?[0-9]+)?)"
    rf" ?\)? ?(?:{_UNIT})?-? ?\)?$"
)
_NEGATIVE = r"^[^0-9]*[-(]|-[ )]*$"
# No letter here is also a size, as k and bn are.
_LETTER_FLAG = r"[bcdefprsuz]{1,3}|[EPR]"
_FLAG = rf" (?:{_LETTER_FLAG})| ?(?:[*†‡]+|\+|\([a-z]{{1,2}}\)|\[\w{{1,2}}\])"
_MEASURE = (
    r"(?:[kmµ]?g|lbs?|oz|[kcm]?m[²³23]?|ft|km/h|mph|m[lL]|min|ms|°[CF]?|kWh?|kcal|hrs?|hours?"
    r"|days?|months?|years?|yrs?|pcs|岁|公斤|千克|厘米|米|分钟|天|次)"
)
_FLAGGED = rf"^(.*[0-9%])(?:{_FLAG}| ?{_MEASURE})\s*$"


class Parsed(NamedTuple):
    values: Floats  # NaN for a gap
    units: dict[str, str]  # the first cell with each currency or percent sign, and "" for none
    flagged: str | None = None  # the first cell with a flag


def _digits(mark: str) -> str:
    """Digits with `mark` before the decimals, and thousands marks only in their places."""
    point, other = (r"\.", ",") if mark == "." else (",", r"\.")
    whole = rf"[0-9]+|[1-9][0-9]{{0,2}}(?:[{other}' ][0-9]{{3}})+"
    if mark == ".":
        whole += r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"  # lakh and crore
    return rf"^(?:(?:{whole})(?:{point}[0-9]*)?|{point}[0-9]+)(?:[eED][-+]?[0-9]+)?$"


def _tidy(cells: pl.Expr) -> pl.Expr:
    tidy = cells.str.replace_many(_LOOKALIKES).str.strip_chars()
    return tidy.str.replace(rf"^(?:{_UNIT} *-|- *{_UNIT})$", "0")  # an accountant's zero


def is_missing(cells: pl.Expr) -> pl.Expr:
    return cells.str.strip_chars().str.contains(_MISSING).fill_null(True)


def survey(cells: pl.Series) -> pl.DataFrame:
    """For each cell: whether it is `missing`, a number with a decimal `point`, one with a decimal
    `comma`, and whether it is `marked` with either. A marked cell that is both is ambiguous."""
    cell, digits = pl.col("cell"), pl.col("digits")
    frame = cells.to_frame("cell").with_columns(digits=_tidy(cell).str.extract(_DRESSED))
    return frame.select(
        missing=is_missing(cell),
        point=digits.str.contains(_digits(".")).fill_null(False),
        comma=digits.str.contains(_digits(",")).fill_null(False),
        marked=digits.str.contains("[.,]").fill_null(False),
    )


def is_number(cells: pl.Series) -> pl.Series:
    facts = survey(cells)
    return facts["point"] | facts["comma"]


def without_flags(cells: pl.Series) -> pl.Series:
    """`312 p` as 312. Statistics offices mark provisional figures so. Also `4+` and `5 kg`."""
    return cells.str.replace(_FLAGGED, "$1")


def with_spaced_flags(cells: pl.Series) -> pl.Series:
    return cells.str.replace(rf"([0-9])({_LETTER_FLAG})\s*$", "$1 $2")


def parse(cells: pl.Series, mark: str) -> pl.Series:
    """The cells as floats, with null for whatever is not a finite number."""
    return pl.Series(read(cells, mark).values, nan_to_null=True)


def read(cells: pl.Series, mark: str, flags: bool = False) -> Parsed:
    """Of text. The slow pass takes on only the cells that are no plain numbers."""
    values = _parse_plain(cells, mark)
    gaps = np.isnan(values)
    if np.count_nonzero(gaps) == cells.null_count():
        return Parsed(values, {})
    rest = np.flatnonzero(gaps & cells.is_not_null().to_numpy())
    written = cells.gather(rest)
    bare = without_flags(written) if flags else written
    dressed = _parse_dressed(bare, mark)
    values[rest] = np.where(dressed.is_finite().fill_null(False), dressed.to_numpy(), np.nan)
    flagged = written.filter((bare != written) & dressed.is_not_null())
    sign = rf"{_UNIT}|{_MEASURE}$" if flags else _UNIT
    has_signs = written.filter(dressed.is_not_null()).str.contains(f"{sign}|[％＄￥]").any()
    units = _units(cells.filter(np.abs(values) > 0), sign) if has_signs else {}
    return Parsed(values, units, flagged[0].strip() if len(flagged) else None)


def _parse_plain(cells: pl.Series, mark: str) -> Floats:
    if mark == ",":  # swapped, since a point is then between thousands
        cells = cells.str.replace_many({",": ".", ".": ","})
    values = cells.cast(pl.Float64, strict=False).to_numpy()
    return np.where(np.isinf(values), np.nan, values)


def _units(cells: pl.Series, sign: str) -> dict[str, str]:
    found = _tidy(pl.lit(cells)).str.extract(f"({sign})").fill_null("")
    signs = pl.select(found.str.replace(r"(lb|hr|hour|day|month|year|yr)s", "$1")).to_series()
    return {signs[first]: cells[first].strip() for first in signs.arg_unique()}


def _parse_dressed(cells: pl.Series, mark: str) -> pl.Series:
    cell, digits = pl.col("cell"), pl.col("digits")
    changes = {",": "", ".": "", "'": "", " ": "", "D": "e", mark: "."}
    size = digits.str.replace_many(changes).cast(pl.Float64, strict=False)
    balanced = cell.str.contains("(", literal=True) == cell.str.contains(")", literal=True)
    return (
        cells.to_frame("cell")
        .select(_tidy(cell))
        .with_columns(digits=cell.str.extract(_DRESSED))
        .select(
            pl.when(digits.str.contains(_digits(mark)) & balanced).then(
                pl.when(cell.str.contains(_NEGATIVE)).then(-size).otherwise(size)
            )
        )
        .to_series()
    )


def whole_if_possible(values: pl.Series) -> pl.Series:
    """For formats that store every number as a float, so that 1 is not written back as 1.0."""

    def are_whole(some: pl.Series) -> bool:
        return ((some == some.floor()) & (some.abs() < 2**53)).all()

    return values.cast(pl.Int64) if are_whole(values.head(100)) and are_whole(values) else values


def write(value: float, mark: str = ".") -> str:
    """A float as a person would type it, without losing a digit."""
    return re.sub(r"\.0$", "", repr(float(value))).replace(".", mark)


def write_briefly(value: float) -> str:
    """With enough digits to find its cell by."""
    return write(round(value, 2) if abs(value) >= 1000 else float(f"{value:.6g}"))
