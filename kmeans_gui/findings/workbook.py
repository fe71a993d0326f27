"""What a workbook of labeled rows has beside them."""

from pathlib import Path

import polars as pl

from kmeans_gui.findings import method_notes, sheets
from kmeans_gui.findings.findings import outline
from kmeans_gui.findings.rules import find_rules
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.findings.table_sheets import figure_sheets, rule_sheet
from kmeans_gui.results.result import Result
from kmeans_gui.text.message import Message, Say

MOST_FIGURES = 100_000  # clusters times columns, up to which profiles are worth their time


def labeled_book(result: Result, path: Path, say: Say = str, is_fitted: bool = True) -> list[Sheet]:
    """Only a workbook has more than the rows. New rows were not fitted, and get the centers."""
    if path.suffix.lower() != ".xlsx":
        return [sheets.labeled_rows(result)]
    book = [sheets.labeled_rows(result), sheets.centers(result)]
    if not is_fitted:
        return book
    if result.k * len(result.table.columns) <= MOST_FIGURES:
        findings = outline(result)
        book += figure_sheets(result, findings, say)
        book.append(rule_sheet(result, find_rules(result, findings.profiles), say))
    lines = [
        say(line)[:30_000]
        for line in [*method_notes.method(result), *method_notes.omissions(result)]
    ]
    return [*book, Sheet("Method", [say(Message("Method"))], [pl.Series(lines)])]
