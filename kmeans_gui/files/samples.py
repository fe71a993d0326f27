"""The data that comes with the program."""

from dataclasses import dataclass
from pathlib import Path

from kmeans_gui.bundled import RESOURCES
from kmeans_gui.text.message import Message

FORMAT_SAMPLES = sorted((RESOURCES / "formats").iterdir())


@dataclass(frozen=True)
class Sample:
    file: str
    title: Message
    lesson: Message
    k: int
    axes: tuple[int, ...] = (0, 1)  # among the ticked columns, or none for the most telling view
    centers: tuple[tuple[float, ...], ...] = ()

    @property
    def path(self) -> Path:
        return RESOURCES / "samples" / self.file

    @property
    def thumbnail(self) -> Path | None:
        """A picture has one. That is a PNG, since the packaged Qt reads no JPEG."""
        return self.path.with_suffix(".png") if self.path.suffix == ".jpg" else None


SAMPLES = (
    Sample("groups.csv", Message("Five groups"), Message("Well apart. Start here."), 5),
    Sample("iris.csv", Message("Iris flowers"), Message("The textbook classic."), 3, (2, 3)),
    Sample("penguins.csv", Message("Palmer penguins"), Message("Real data, with gaps."), 3, (0, 2)),
    Sample(
        "trap.csv",
        Message("A trap"),
        Message("A bad start. Run, then Improve."),
        4,
        centers=((1.0, 8.5), (3.0, 5.5), (8.0, 4.5), (14.0, 2.0)),
    ),
    Sample(
        "exercise.txt",
        Message("An exercise"),
        Message("Nine points, to work by hand."),
        3,
        centers=((1.0, 2.0), (3.0, 1.0), (2.0, 4.0)),
    ),
    Sample("coffee.jpg", Message("A picture"), Message("A photo in eight colors."), 8, ()),
    Sample("customers.csv", Message("Customers"), Message("Numbers, words and gaps."), 4, ()),
    Sample("orders.csv", Message("Orders"), Message("To calculate on and group."), 4, ()),
    Sample("moons.csv", Message("Two moons"), Message("Shapes that k-means gets wrong."), 2),
    Sample("uneven.csv", Message("Big and small"), Message("Uneven sizes mislead it too."), 3),
)
