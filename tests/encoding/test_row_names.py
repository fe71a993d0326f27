"""Rows are found by name or number, and a center can start on one that is clustered."""

import pytest
from tables import from_text, prepared

from kmeans_gui.encoding.row_names import centers_at, find_rows
from kmeans_gui.text.message import Problem

TABLE = from_text("who,x,y\nAnn,1.5,2\nann,3,4\nBo,,\nCy,9,7\n")


def test_centers_on_rows():
    rows = find_rows(TABLE, ["ann", "CY", "#1"])
    assert centers_at(prepared(TABLE)[0], rows) == ((3, 4), (9, 7), (1.5, 2))


@pytest.mark.parametrize("word, cause", [("ANN", "Several"), ("5", "No row"), ("Bo", "has gaps")])
def test_a_row_that_will_not_do(word, cause):
    with pytest.raises(Problem, match=cause):
        centers_at(prepared(TABLE)[0], find_rows(TABLE, [word]))
