"""Which columns are to blame for skipped rows."""

from collections.abc import Sequence

import numpy as np

from kmeans_gui.table.table import Column


def gappiest(columns: Sequence[Column], ticked: Sequence[int], share: float) -> list[int]:
    """The fewest of the gappiest `ticked` columns to untick so that at most `share` of the rows is
    skipped. One column always stays."""
    order = sorted(ticked, key=lambda position: columns[position].gaps)
    skipped = np.zeros(1, bool)
    for place, position in enumerate(order):
        values = columns[position].values
        if values is not None and columns[position].gaps:
            skipped = skipped | np.isnan(values)
            if place and np.count_nonzero(skipped) > share * len(values):
                return order[place:][::-1]
    return []
