"""Findings as sheets: for a workbook, and for pasting into one or into a document."""

import html
import re
from collections.abc import Sequence

import numpy as np
import polars as pl

from kmeans_gui.findings.column_table import FIGURES, ColumnTable, Line
from kmeans_gui.findings.findings import Findings
from kmeans_gui.findings.rules import Rules
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.results.result import Result
from kmeans_gui.text.message import Message, Say

NAMES = 2  # columns before the figures: a line's name and its detail


def texts_of(table: ColumnTable, lines: Sequence[Line], say: Say) -> list[list[str]]:
    """The headers and then the lines, as they are shown."""
    body = ([*_names(line, say), *table.cells(line)] for line in lines)
    return [[say(Message("Column")), "", *table.headers(say)], *body]


def text_sheet(title: str, texts: list[list[str]]) -> Sheet:
    headers, *body = texts
    cells = [pl.Series(column, dtype=pl.String) for column in zip(*body, strict=True)]
    return Sheet(title, headers, [column.replace("", None) for column in cells])


def number_sheet(title: str, table: ColumnTable, say: Say) -> Sheet:
    """With the figures unrounded, each in a format that shows it as the window does."""
    texts = texts_of(table, table.lines, say)
    names = text_sheet(title, texts).cells[:NAMES]
    blank = np.full(table.result.k + 1, np.nan)
    figures = np.array([blank if line.values is None else line.values for line in table.lines])
    separations = [
        line.profile.separation if line.profile and line.is_first else np.nan
        for line in table.lines
    ]
    numbers = [
        pl.Series(np.array(column), nan_to_null=True).round_sig_figs(13)
        for column in (*figures.T, separations)
    ]
    formats = {
        (row, column): _format_like(text)
        for row, line in enumerate(texts[1:])
        for column, text in enumerate(line)
        if text and column >= NAMES
    }
    return Sheet(title, texts[0], [*names, *numbers], formats=formats)


def figure_sheets(result: Result, findings: Findings, say: Say) -> list[Sheet]:
    """The table as the window first shows it, with each other figure, and for a paper."""
    titles = dict(zip(FIGURES, ("Profiles", "Means", "Medians", "Totals", "Shares"), strict=True))
    tables = {figure: ColumnTable(result, findings, figure) for figure in titles}
    if not tables["typical"].has_skewed:
        del tables["mean"]  # they are the typical values
    paper = ColumnTable(result, findings, "paper")
    return [
        *(number_sheet(titles[figure], own, say) for figure, own in tables.items()),
        text_sheet("Statistics", texts_of(paper, paper.lines, say)),
    ]


def as_html(texts: list[list[str]], notes: str) -> str:
    """Word and Excel paste it as a table. Excel is told to keep names as text."""

    def row(cells: list[str], tag: str) -> str:
        is_text = [tag == "th" or at < NAMES for at in range(len(cells))]
        styles = ["mso-number-format:'\\@'" if own else "text-align:right" for own in is_text]
        return "".join(
            f'<{tag} style="{style}">{html.escape(_as_text(cell) if own else cell)}</{tag}>'
            for cell, style, own in zip(cells, styles, is_text, strict=True)
        )

    rows = "".join(f"<tr>{row(cells, 'td' if at else 'th')}</tr>" for at, cells in enumerate(texts))
    return (
        '<meta charset="utf-8"><table border="1" cellpadding="4" style="border-collapse:collapse">'
        f"{rows}</table><p>{html.escape(notes)}</p>"
    )


def rule_sheet(result: Result, rules: Rules, say: Say) -> Sheet:
    headers = Message("Cluster"), Message("Rule"), Message("Covers"), Message("Right")
    cells = [
        pl.Series([say(result.title(cluster)) for cluster in range(result.k)]),
        pl.Series([say(rule.text) for rule in rules.rules]),
        pl.Series([rule.covered for rule in rules.rules]),
        pl.Series([rule.right for rule in rules.rules]),
    ]
    formats = {(row, column): "0%" for row in range(result.k) for column in (2, 3)}
    return Sheet("Rules", list(map(say, headers)), cells, formats=formats)


def _names(line: Line, say: Say) -> tuple[str, str]:
    return say(line.name), say(line.detail) if line.detail else ""


def _as_text(cell: str) -> str:
    """Other spreadsheets ignore Excel's style, and would run what looks like a formula."""
    return "\N{NO-BREAK SPACE}" + cell if cell.startswith(("=", "+", "-", "@")) else cell


def _format_like(text: str) -> str:
    """Excel's number format for a figure such as 1,294 or 4.5% ▲."""
    found = re.fullmatch(r"[<>-]?([\d,]+)(\.\d+)?(%?)( .)?", text)
    if not found:
        return "General"
    whole, decimals, sign, mark = found.groups("")
    pattern = ("#,##0" if "," in whole else "0") + re.sub(r"\d", "0", decimals) + sign
    return f'{pattern}"{mark}"' if mark else pattern
