"""Pictures for a file. They need the window's thread, which the rest of the writing does not."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtGui import QImage

from kmeans_gui.plot.charts.pictures import Picture


@dataclass(frozen=True)
class Illustrated:
    """A file that can be written once its pictures are drawn."""

    pictures: Sequence[Picture]
    write: Callable[[list[QImage]], object]

    def write_now(self) -> None:
        self.write([picture.image() for picture in self.pictures])
