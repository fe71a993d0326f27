"""Renews the pictures of the README and the guide from the real window.

xvfb-run -a -s "-screen 0 1600x1000x24" .venv/bin/python packaging/screenshots.py
"""

import io
import tempfile
import time
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from kmeans_gui.files.samples import SAMPLES
from kmeans_gui.plot.figure import png
from kmeans_gui.table.steps.calculate import Calculate
from kmeans_gui.table.steps.group import Group
from kmeans_gui.table.steps.rename import Rename
from kmeans_gui.text.language import LANGUAGES
from kmeans_gui.ui import preferences
from kmeans_gui.ui.application import Program, prepare_application
from kmeans_gui.ui.workspace import Workspace

DOCS = Path(__file__).resolve().parent.parent / "docs"
IMAGES = DOCS / "images"
FRAME = 0.08  # seconds
START = (3.0, 9.5), (5.5, 3.5), (7.0, 0.5), (5.5, 8.5), (14.0, 0.5)


def film(workspace: Workspace, seconds: float) -> list[Image.Image]:
    frames = []
    for _ in range(round(seconds / FRAME)):
        end = time.monotonic() + FRAME
        frames.append(workspace.window.grab().toImage())
        while time.monotonic() < end or workspace.session.jobs.is_busy():
            QApplication.processEvents()
    return [Image.open(io.BytesIO(png(frame))).convert("RGB") for frame in frames]


def animation(workspace: Workspace) -> None:
    session = workspace.session
    open_sample(workspace, "groups.csv")
    frames = film(workspace, 0.6)
    for center in START:
        session.document.edit(centers=(*session.document.recipe.method.centers, center))
        frames += film(workspace, 0.5)
    session.runner.run()
    frames += film(workspace, 7)
    sheet = Image.new("RGB", (frames[0].width, 2 * frames[0].height))
    sheet.paste(frames[0])
    sheet.paste(frames[-1], (0, frames[0].height))
    colors = sheet.quantize(255, Image.Quantize.MEDIANCUT)
    first, *rest = (frame.quantize(palette=colors, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        IMAGES / "watch.gif", save_all=True, append_images=rest, duration=1000 * FRAME, loop=0
    )


def photograph(workspace: Workspace, path: Path) -> None:
    film(workspace, 0.6)[-1].save(path, optimize=True)


def open_sample(workspace: Workspace, file: str) -> None:
    workspace.session.storage.open_sample(next(each for each in SAMPLES if each.file == file))
    film(workspace, 0.3)


def exercise(workspace: Workspace, language: str) -> None:
    open_sample(workspace, "exercise.txt")
    for _ in range(3):
        workspace.actions.trigger("step")
        film(workspace, 0.4)
    photograph(workspace, DOCS / "guide" / f"exercise-{language}.png")


def first_clustering(workspace: Workspace, language: str) -> None:
    open_sample(workspace, "groups.csv")
    workspace.session.document.edit(k=5, centers=START)
    for action in ("run", "last"):
        workspace.actions.trigger(action)
        film(workspace, 0.4)
    photograph(workspace, DOCS / "guide" / f"plot-{language}.png")


def segmentation(workspace: Workspace, language: str) -> None:
    open_sample(workspace, "customers.csv")
    workspace.views.turn_to(workspace.data)
    photograph(workspace, DOCS / "guide" / f"data-{language}.png")
    workspace.views.turn_to(workspace.choose_k)
    photograph(workspace, DOCS / "guide" / f"choose-k-{language}.png")
    workspace.choose_k.use.click()
    workspace.views.turn_to(workspace.profiles)
    photograph(workspace, DOCS / "guide" / f"profiles-{language}.png")


def shaping(workspace: Workspace, language: str) -> None:
    open_sample(workspace, "orders.csv")
    grouping = Group(("customer ID",), ("amount",), (), ("order ID",), ("date",), ("country",))
    old = "sum of amount", "distinct order ID", "days since date"
    new = (
        ("Revenue", "Orders", "Days idle") if language == "en" else ("消费额", "订单数", "未购天数")
    )
    names = Rename(tuple(zip(old, new, strict=True)))
    workspace.session.storage.reshape([Calculate("amount", "quantity * price"), grouping, names])
    workspace.views.turn_to(workspace.data)
    photograph(workspace, DOCS / "guide" / f"steps-{language}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, scratch)
        prepare_application()
        for language in LANGUAGES:
            preferences.put("language", language)
            program = Program(Path(scratch, "recovery"))
            program.workspace.window.resize(1280, 720)
            if language == "en":
                animation(program.workspace)
            first_clustering(program.workspace, language)
            exercise(program.workspace, language)
            segmentation(program.workspace, language)
            shaping(program.workspace, language)
            program.session.shut_down()
            program.workspace.window.hide()
