"""The ways to use a column. Each has a file, and is registered by its place in a union here."""

from typing import TypeAlias, get_args

from kmeans_gui.encoding.treatments.category import Category
from kmeans_gui.encoding.treatments.days import Days
from kmeans_gui.encoding.treatments.log import Log
from kmeans_gui.encoding.treatments.number import Number
from kmeans_gui.encoding.treatments.ordered import Ordered
from kmeans_gui.encoding.treatments.rank import Rank
from kmeans_gui.encoding.treatments.treatment import Treatment

AnyReading: TypeAlias = Number | Ordered | Days
AnyCurve: TypeAlias = Log | Rank

_NUMBER, *_OTHER_READINGS = get_args(AnyReading)
TREATMENTS: dict[str, type[Treatment]] = {
    each.key: each for each in (_NUMBER, *get_args(AnyCurve), Category, *_OTHER_READINGS)
}
