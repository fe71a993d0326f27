"""What `project.json` holds in format 3. Opening a project checks it against these types.

Later releases must read what this one wrote, so a new field needs a default that means what its
absence meant. That also holds for the `Recipe`, `Coder`, `Parsing` and `Options` inside.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from kmeans_gui.core.analysis.choose_k import Score
from kmeans_gui.core.step import Kind, Stop
from kmeans_gui.encoding.coders import Coder
from kmeans_gui.encoding.encoder import FittedScale
from kmeans_gui.encoding.recipe import Recipe
from kmeans_gui.table.dates import LAST_SHORT_YEAR, DateOrder
from kmeans_gui.table.parsing import Mark, Parsing
from kmeans_gui.table.steps.calculate import Calculate
from kmeans_gui.table.steps.filter import Filter, LeaveOut
from kmeans_gui.table.steps.group import Group
from kmeans_gui.table.steps.rename import Rename
from kmeans_gui.table.steps.transpose import Transpose
from kmeans_gui.table.table import Answers, ColumnKind, Options

VERSION = 3
Count = Annotated[int, Meta(ge=0, le=2**62)]
NonNegative = Annotated[float, Meta(ge=0)]
Arguments = dict[str, int | float | str | list[str]]


class Heading(Struct):
    """What every version begins with."""

    format: Literal["kmeans-gui project"]
    version: Annotated[int, Meta(ge=1)]
    written_by: str


class StoredNote(Struct):
    code: str
    arguments: Arguments


class StoredColumn(Struct):
    name: str
    parsing: Parsing | None  # None for text
    gaps: Count
    reason: StoredNote | None
    identifier: bool
    strays: Count
    treat: ColumnKind | None
    answers: Answers
    date_order: DateOrder | None
    repeats: bool
    last_short_year: int = LAST_SHORT_YEAR


class StoredPhoto(Struct):
    pixels: str  # the member with each pixel's `row`, and its `alpha` unless all are opaque
    width: Annotated[int, Meta(ge=1)]
    profile: bytes


class StoredAppend(Struct, tag="append"):
    tables: tuple[Count, ...]  # places in `Project.tables`
    matches: tuple[tuple[str, str], ...]


AnyStoredStep = StoredAppend | Transpose | Rename | Calculate | Filter | LeaveOut | Group


class StoredTable(Struct):
    name: str
    cells: str | None  # the member that holds them, which tables may share
    headers: tuple[str, ...]
    options: Options
    found: Options
    known_decimal: Mark | None
    row_names: bool
    layout_notes: tuple[StoredNote, ...]
    notes: tuple[StoredNote, ...]
    columns: tuple[StoredColumn, ...]
    ticked: tuple[Count, ...]
    is_typed: bool = False
    is_from_file: bool = True
    own: str | None = None  # the member with the source's own values, where those differ
    is_coordinates: bool = False
    photo: StoredPhoto | None = None
    doubts: tuple[StoredNote, ...] = ()
    steps: tuple[AnyStoredStep, ...] = ()  # all that made it
    before: Count | None = None  # the place of the table before the last of them, if that was kept
    shared: Count = 0  # its first so many columns have that one's cells, and are not in `cells`


class StoredStep(Struct):
    kind: Kind
    iteration: Count
    error_assigned: float = field(name="sse_assigned")
    error: float = field(name="sse")
    changed: Count
    shift: float
    jumped: tuple[Count, ...]
    ranks: tuple[Count, ...] = ()


class StoredEncoder(Struct):
    coders: tuple[Coder, ...]
    scale: FittedScale


class StoredResult(Struct):
    serial: Annotated[int, Meta(ge=1)]
    table: Count  # a place in `Project.tables`
    recipe: Recipe
    encoder: StoredEncoder
    gappy: Count
    steps: Annotated[tuple[StoredStep, ...], Meta(min_length=1)]
    stop: Stop
    sse: NonNegative
    improved_from: NonNegative | None
    colors: tuple[Count, ...]
    names: tuple[str, ...]
    numbers: tuple[Count, ...]
    error: NonNegative | None = None  # if it is not the SSE
    amount: str = ""


class StoredSweep(Struct):
    table: Count
    recipe: Recipe
    scores: tuple[Score, ...]
    suggested: Count | None
    notes: Annotated[tuple[StoredNote, ...], Meta(min_length=1)]
    practical: Count | None = None


class Project(Heading):
    tables: Annotated[tuple[StoredTable, ...], Meta(min_length=1)]  # the one in use comes first
    recipe: Recipe
    results: tuple[StoredResult, ...]
    current: Count
    set_aside: bool
    colors: tuple[Count, ...]
    extra_k: Count
    axes: tuple[Count, ...] | None
    sweeps: tuple[StoredSweep, ...]
    runs: Count
