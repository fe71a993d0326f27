"""Corrects how a file is read, with a preview of the outcome."""

import re
from collections.abc import Callable, Generator
from dataclasses import replace
from encodings.aliases import aliases
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from kmeans_gui.files.detect.kinds import HEAD
from kmeans_gui.files.detect.separators import NAMED
from kmeans_gui.findings import sheets
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.table import numbers
from kmeans_gui.table.table import Options, Source, Table
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.number_edit import NumberEdit
from kmeans_gui.ui.sheet_view import Copy, SheetView
from kmeans_gui.ui.widgets import Notes, combo, form, label, named, row, set_items


def _separators() -> dict[str, str]:
    return {
        ",": tr("Comma"),
        ";": tr("Semicolon"),
        "\t": tr("Tab"),
        "space": tr("Spaces"),
        "|": tr("Bar"),
        NAMED["none"]: tr("No separator"),
    }


def _encodings() -> dict[str, str]:
    """The usual ones by what they are for, and then every other that Python knows."""
    usual = {
        "utf-8": "Unicode", "utf-16": "Unicode", "cp1252": tr("Western"), "gb18030": "简体中文",
        "cp950": "繁體中文", "cp932": "日本語", "cp949": "한국어", "cp1251": "Кириллица",
        "cp1250": tr("Central European"), "cp1254": "Türkçe", "cp1253": "Ελληνικά",
        "cp1255": "עברית", "cp1256": "العربية", "cp874": "ไทย",
    }  # fmt: skip
    others = sorted(
        name for name in set(aliases.values()) if not re.search("codec|rot_13|mbcs", name)
    )
    return {name: f"{name} ({use})" for name, use in usual.items()} | {
        name: name for name in others if name.replace("_", "-") not in usual
    }


def _marks() -> dict[str, str]:
    return {".": tr("Point, as in 1,234.5"), ",": tr("Comma, as in 1.234,5")}


def describe_reading(table: Table) -> str:
    """How a table was read, in one line."""
    found = table.grid.found
    facts = {
        tr("Sheet"): found.sheet,
        tr("Header row"): found.header or None,
        tr("Separator"): found.separator and _separators().get(found.separator, found.separator),
        tr("Decimal mark"): _marks()[found.decimal or "."],
        tr("Codes for missing"): "; ".join(table.options.missing),
    }
    said = [tr("{name}: {value}", name=name, value=fact) for name, fact in facts.items() if fact]
    return "  ·  ".join([tr("{n:,} {n:row/rows}", n=len(table)), *said])


class ImportDialog(Dialog):
    chosen = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        jobs: Jobs,
        source: Source,
        table: Table | None,
        read: Callable[[Options], Generator[float, None, Table]],
        copy: Copy,
    ) -> None:
        """`table` is the present reading of `source`, if there is one."""
        super().__init__(parent, tr("Import options"))
        self._jobs, self._source = jobs, source
        self._table, self._reader = table, read
        asked, found = (table.options, table.grid.found) if table else (Options(), Options())
        names = table.grid.sheets if table else ()

        def chooser(name: str, field: str, choices: dict[str, str]) -> QComboBox:
            used, given = getattr(found, field), getattr(asked, field)
            usual = (
                tr("Detected: {what}", what=choices.get(used, used))
                if used and not given
                else tr("Detect")
            )
            box = combo(name)
            box.setMinimumContentsLength(22)
            set_items(
                box, [(usual, None), *((text, value) for value, text in choices.items())], given
            )
            box.currentIndexChanged.connect(self._schedule)
            return box

        self.separator = chooser(tr("Separator"), "separator", _separators())
        self.decimal = chooser(tr("Decimal mark"), "decimal", _marks())
        encodings = _encodings()
        if asked.encoding:
            encodings.setdefault(asked.encoding, asked.encoding)
        self.encoding = chooser(tr("Encoding"), "encoding", encodings)
        self.sheet = chooser(tr("Sheet or variable"), "sheet", {name: name for name in names})
        orders = {
            "dmy": tr("Day first, as in 31/12/2024"),
            "mdy": tr("Month first, as in 12/31/2024"),
        }
        self.date_order = chooser(tr("Dates"), "date_order", orders)
        self.detect_codes = QCheckBox(tr("Also find codes such as -999"))
        self.detect_codes.setChecked(asked.detect_codes)
        self.detect_codes.toggled.connect(self._schedule)
        self.skip_hidden = QCheckBox(tr("Leave out hidden rows"))
        self.skip_hidden.setChecked(asked.skip_hidden)
        self.skip_hidden.toggled.connect(self._schedule)
        self._asked = asked
        self.header = NumberEdit(tr("Header row (0 for none)"), 0, HEAD, tr("Detect"))
        self.header.set_value(asked.header)
        self.header.entered.connect(self._schedule)
        self.missing = named(QLineEdit("; ".join(asked.missing)), tr("Codes for missing"))
        self.missing.setPlaceholderText("-999; 9999")
        self.missing.textEdited.connect(self._schedule)

        self._summary = label(role="muted")
        self._notes = Notes()
        self.preview = SheetView(tr("Preview"), copy)
        self._timer = QTimer(self, singleShot=True, interval=150)
        self._timer.timeout.connect(self._read)
        left = form(self.separator, self.decimal, self.encoding, self.date_order)
        right = form(self.header, self.sheet, self.missing)
        right.addRow("", self.detect_codes)
        right.setRowVisible(self.sheet, bool(names))
        if table is not None:
            left.setRowVisible(self.separator, source.is_at_hand and found.separator is not None)
            left.setRowVisible(self.encoding, bool(source.path) and found.encoding is not None)
            right.setRowVisible(self.header, source.is_at_hand and found.header is not None)
        if table and source.is_at_hand and any("hidden" in note.code for note in table.notes):
            right.addRow("", self.skip_hidden)
        self.arrange(
            row(left, right, gap=24), self._notes, self._summary, self.preview, size=(780, 540)
        )
        self.accepted.connect(self._choose)
        self.finished.connect(self._stop)
        if table is not None:
            self._show(table)
        else:
            self._read()

    def options(self) -> Options:
        codes = map(str.strip, self.missing.text().replace(", ", ";").split(";"))
        return replace(
            self._asked,
            separator=self.separator.currentData(),
            decimal=self.decimal.currentData(),
            encoding=self.encoding.currentData(),
            header=None if self.header.value is None else int(self.header.value),
            sheet=self.sheet.currentData(),
            missing=tuple(filter(None, codes)),
            detect_codes=self.detect_codes.isChecked(),
            keep_codes=self._asked.keep_codes if self.detect_codes.isChecked() else (),
            date_order=self.date_order.currentData(),
            skip_hidden=self.skip_hidden.isChecked(),
        )

    def _choose(self) -> None:
        if self._table is None or self.options() != self._table.options:
            self.chosen.emit(self.options())

    def _stop(self) -> None:
        self._timer.stop()
        self._jobs.cancel("preview")

    def _schedule(self) -> None:
        self._timer.start()

    def _read(self) -> None:
        source = self._source
        options = self.options()
        self._summary.setText(tr("Reading {file}…", file=source.name))
        self._jobs.start(
            Job(
                "preview",
                lambda: self._reader(options),
                self._show,
                failed=self._refuse,
                owner=self,
            )
        )

    def _refuse(self, why: Message) -> None:
        self.allow(False)
        self._summary.clear()
        self._notes.show_notes([(say(why), "caution", ())])
        self.preview.show_sheet(None)

    def _show(self, table: Table) -> None:
        def style(line: int, position: int) -> dict[int, Any]:
            column = table.columns[position]
            if line < 0:
                return {Qt.ItemDataRole.DisplayRole: column.name}
            if column.values is None or column.identifier:
                return {Qt.ItemDataRole.ForegroundRole: QColor(self.preview.theme.muted)}
            return {
                Qt.ItemDataRole.DisplayRole: numbers.write(column.values[line]).replace("nan", "")
            }

        self.allow(True)
        self._summary.setText(
            tr(
                "{n:,} {n:row/rows}. Numbers are shown as they are understood, with a point "
                "before the decimals. Grey cells are not used as numbers.",
                n=len(table),
            )
        )
        role = "caution" if table.has_unclear_mark else "muted"
        self._notes.show_notes([(say(note), role, ()) for note in table.notes[:4]])
        self.preview.show_sheet(sheets.own_rows(table), style)
