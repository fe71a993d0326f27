"""What counts as a number in a cell, and what its value is."""

import re

import polars as pl

_MISSING = (
    r"(?i)^(|na|n/a|n\.a\.?|nan|null|none|nil|missing|<na>|\\n|nd|n\.d\.?|k\.a\.|\?+|\.+|…|:"
    r"|[-–—−/*]+|#[a-z/0]+[!?]?|#name\?|#getting_data|#wert!|#+|err:\d+|缺失|无|空|暂无)$"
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


def parse(cells: pl.Series, mark: str) -> pl.Series:
    """The cells as floats, with null for whatever is not a finite number."""
    return parse_with_units(cells, mark)[0]


def parse_with_units(cells: pl.Series, mark: str) -> tuple[pl.Series, dict[str, str]]:
    """Also gives the first cell with each currency or percent sign, and under "" with none."""
    plain = cells if mark == "." else cells.str.replace(",", ".", literal=True)
    values, units = plain.cast(pl.Float64, strict=False), {}
    if mark == "," and (grouped := cells.str.contains(".", literal=True)).any():
        values = values.set(grouped.fill_null(False), None)
    if values.null_count() > cells.null_count():
        rest = (values.is_null() & cells.is_not_null()).arg_true()
        values = values.scatter(rest, _parse_dressed(cells.gather(rest), mark))
        if cells.gather(rest).str.contains(f"{_UNIT}|[％＄￥]").any():
            used = cells.filter(values != 0)
            signs = pl.select(
                _tidy(pl.lit(used)).str.extract(f"({_UNIT})").fill_null("")
            ).to_series()
            units = {signs[first]: used[first].strip() for first in signs.arg_unique()}
    finite = values.is_finite()
    return values if finite.all() else values.set(~finite.fill_null(True), None), units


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
    whole = ((values == values.floor()) & (values.abs() < 2**53)).all()
    return values.cast(pl.Int64) if whole else values


def write(value: float, mark: str = ".") -> str:
    """A float as a person would type it, without losing a digit."""
    return re.sub(r"\.0$", "", repr(float(value))).replace(".", mark)
