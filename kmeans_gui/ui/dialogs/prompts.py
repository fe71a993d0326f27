"""The system's file dialogs, and short questions."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from kmeans_gui.files.project import archive
from kmeans_gui.files.read import formats
from kmeans_gui.text.language import tr
from kmeans_gui.ui import preferences

MessageButton = QMessageBox.StandardButton


def _folder() -> Path:
    return Path(preferences.get("folder", "") or Path.home())


def existing_file(
    parent: QWidget, title: str, projects: bool = False, tables: bool = True
) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(_folder()), _kinds(projects, tables))
    return Path(name) if name else None


def existing_files(parent: QWidget, title: str) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, title, str(_folder()), _kinds(False, True))
    return list(map(Path, names))


def _kinds(projects: bool, tables: bool) -> str:
    endings = formats.SUFFIXES.split() if tables else []
    if projects:
        endings.append(archive.SUFFIX[1:])
    patterns = " ".join(f"*.{ending}" for ending in endings)
    return tr("Supported files") + f" ({patterns});;" + tr("All files") + " (*)"


def new_file(parent: QWidget, title: str, stem: str, endings: Sequence[str]) -> Path | None:
    names = {".xlsx": "Excel", ".parquet": "Parquet", archive.SUFFIX: tr("Project")}
    kinds = {f"{names.get(ending, ending[1:].upper())} (*{ending})": ending for ending in endings}
    suggestion = _folder() / f"{stem}{endings[0]}"
    name, kind = QFileDialog.getSaveFileName(parent, title, str(suggestion), ";;".join(kinds))
    if not name:
        return None
    path = Path(name)
    ending = kinds.get(kind, endings[0])
    if path.suffix.lower() not in endings:
        path = path.with_name(path.name + ending)
    elif path.suffix == endings[0] != ending:  # the kind was changed, and the name was left
        path = path.with_suffix(ending)
    question = tr("{file} already exists. Replace it?", file=path.name)
    if path != Path(name) and path.exists() and not confirm(parent, question):
        return None
    preferences.put("folder", str(path.parent))
    return path


def _ask(
    parent: QWidget,
    text: str,
    buttons: MessageButton,
    default: MessageButton,
    titles: dict[MessageButton, str] | None = None,
) -> int:
    box = QMessageBox(QMessageBox.Icon.Question, tr("K-means"), text, buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(default)
    for button, title in (titles or {}).items():
        box.button(button).setText(title)
    answer = box.exec()
    box.deleteLater()
    return answer


def confirm(parent: QWidget, question: str) -> bool:
    return (
        _ask(parent, question, MessageButton.Yes | MessageButton.No, MessageButton.No)
        == MessageButton.Yes
    )


def about_unsaved(parent: QWidget) -> Literal["save", "discard", "cancel"]:
    text = tr("Your work is not saved. Save it as a project first?")
    answer = _ask(
        parent,
        text,
        MessageButton.Save | MessageButton.Discard | MessageButton.Cancel,
        MessageButton.Save,
    )
    if answer == MessageButton.Save:
        return "save"
    return "discard" if answer == MessageButton.Discard else "cancel"


def about_changed_file(parent: QWidget, name: str) -> Literal["copy", "replace", "cancel"]:
    text = tr(
        "{file} has been changed by something else since you opened or saved it. "
        "Replacing it would lose those changes.",
        file=name,
    )
    titles = {MessageButton.Save: tr("Save as…"), MessageButton.Yes: tr("Replace")}
    answer = _ask(
        parent,
        text,
        MessageButton.Save | MessageButton.Yes | MessageButton.Cancel,
        MessageButton.Save,
        titles,
    )
    if answer == MessageButton.Save:
        return "copy"
    return "replace" if answer == MessageButton.Yes else "cancel"
