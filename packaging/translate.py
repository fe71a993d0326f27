"""Brings the translations up to date with the source, and compiles them.

Fill in what is new with Qt Linguist (`pyside6-linguist`), then run this again.
"""

import subprocess
from pathlib import Path

import PySide6

ROOT = Path(__file__).resolve().parent.parent
TOOLS = Path(PySide6.__file__).parent


def extract(catalog: Path) -> None:
    sources = sorted((ROOT / "kmeans_gui").rglob("*.py"))
    options = "-silent -no-obsolete -locations none -tr-function-alias tr+=Message,tr+=Problem"
    subprocess.run([TOOLS / "lupdate", *options.split(), *sources, "-ts", catalog], check=True)


def release(catalog: Path) -> None:
    subprocess.run([TOOLS / "lrelease", "-silent", catalog], check=True)


if __name__ == "__main__":
    for path in (ROOT / "resources" / "translations").glob("*.ts"):
        extract(path)
        release(path)
