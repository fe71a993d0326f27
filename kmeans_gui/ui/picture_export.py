"""Writes a file with pictures, and draws them one at a time so that the window stays alive."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QImage

from kmeans_gui.report.drawing import Illustrated
from kmeans_gui.session.jobs import Job
from kmeans_gui.session.session import Session
from kmeans_gui.text.message import Message


def illustrate(session: Session, path: Path, plan: Callable[[], Any]) -> None:
    """`plan` is a job's work, and answers with an `Illustrated`."""
    job = partial(Job, f"write pictures {path}", label=Message("Writing {file}…", file=path.name))

    def draw(file: Illustrated, images: list[QImage]) -> None:
        if len(images) == len(file.pictures):
            session.storage.write(path, partial(file.write, images))
            return

        def draw_next(_: None) -> None:
            draw(file, [*images, file.pictures[len(images)].image()])

        # An empty job lets events through, shows the progress and can be cancelled.
        session.jobs.start(job(lambda: None, draw_next, progress=len(images) / len(file.pictures)))

    session.jobs.start(job(plan, lambda file: draw(file, [])))
