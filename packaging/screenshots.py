"""Renews the README's picture and animation from the real window.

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
from kmeans_gui.ui.application import Program, prepare_application
from kmeans_gui.ui.workspace import Workspace

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
FRAME = 0.08  # seconds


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
    session.storage.open_sample(SAMPLES[0])
    frames = film(workspace, 1)[3:]
    for center in [(3.0, 9.5), (5.5, 3.5), (7.0, 0.5), (5.5, 8.5), (14.0, 0.5)]:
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


def picture(workspace: Workspace) -> None:
    session = workspace.session
    session.storage.open_sample(SAMPLES[2])
    film(workspace, 0.3)
    session.runner.run()
    session.runner.skip_to_end()
    film(workspace, 1)
    for cluster, name in enumerate(["Short bill", "Heavy", "Long bill"]):
        session.document.rename(cluster, name)
    workspace.show_view(workspace.profiles)
    film(workspace, 0.5)[-1].save(IMAGES / "profiles.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, scratch)
        prepare_application()
        program = Program(Path(scratch, "recovery"))
        program.workspace.window.resize(1280, 720)
        IMAGES.mkdir(exist_ok=True)
        animation(program.workspace)
        picture(program.workspace)
        program.workspace.session.shut_down()
