"""A clean table loses nothing and raises no question, whatever its names, signs and order."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tables import from_text, names, text_of, ticked, values

MEASURES = """Jan,Floor,Growth (%),Net,Employees,Study day,Cash on hand,Spend on ads,Full time pay
Bid,Madrid,Target,Hours/year,Thickness,Final weight,Wgt,home_games,number,Rent,Start,End
Sample weight,Kosten pro Jahr,Prior Year Revenue,built_area,去年,Maths,Q1,Q2,收入,温度""".replace(
    "\n", ","
).split(",")
PEOPLE = ["Ann", "Min", "Max", "Suma", "Sum", "Mean", "N", "All", "World", "Total", "Average"]
RANGES = [(-15, 30), (-9, 9), (0, 100), (20, 150), (1400, 2150), (1980, 2036), (15_000, 60_000)]
PUPILS = "Name,Maths,English\nAnn,55,70\nBen,61,52\nCara,72,64\nDev,48,88\nEve,80,75\n"


@given(
    st.integers(0, 2**32),
    st.lists(st.sampled_from(MEASURES), min_size=1, max_size=6, unique=True),
    st.integers(5, 80),
    st.sampled_from([None, 1, -1]),
)
def test_a_generated_table(seed, measures, rows, direction):
    rng = np.random.default_rng(seed)
    sizes = rng.lognormal(0, 1.5, rows) if rng.random() < 0.3 else np.ones(rows)
    cells = np.array([rng.uniform(*rng.choice(RANGES), rows) * sizes for _ in measures])
    cells = cells.round(rng.choice([0, 0, 2]))
    if direction:
        cells = cells[:, cells[0].argsort()[::direction]]
    people = [f"p{row}" for row in range(rows)]
    people[rng.integers(1, rows - 1)] = rng.choice(PEOPLE)
    written = {name: [f"{v:.15g}" for v in own] for name, own in zip(measures, cells, strict=True)}
    table = from_text(text_of(who=people, **written))
    assert (names(table), values(table)) == (["who", *measures], cells.tolist())
    assert (ticked(table), table.doubts, table.notes) == (measures, (), ())


@pytest.mark.parametrize(
    "text",
    [
        "Customer,Q1,Q2,Q3\nAcme,5000,5200,5400\nB,800,700,900\nC,300,350,200\nD,5,4,6\nE,1,2,1\n",
        ",Q1,Q2,Q3\nAcme,5000,5200,5400\nB,800,700,900\nC,300,350,200\nD,5,4,6\nE,1,2,1\n",
        "Rent,Deposit\n2000,2001\n517,455\n843,351\n796,963\n",
        "q1,q2,q3,q4\n0,1,2,3\n3,2,1,1\n2,0,3,3\n1,3,1,2\n",
        "Name,Maths\nAnn,absent\nBen,55\nCy,70\nDi,80\n",
        "Name,Maths,Art\nAnn,absent,ill\nBen,55,3\nCy,70,5\nDi,80,4\n",
        PUPILS + "\nEd,absent,absent\nFlo,40,45\nHal,90,85\n",
        "who,x,y\n" + "a,79.21,1.01\n" * 3,
        PUPILS + "Zed,absent,\n",
        PUPILS + "Min,67,52\n",
        PUPILS + "Suma,69,60\n",
    ],
)
def test_a_real_row_that_looks_like_something_else(text):
    header, *rows = filter(None, text.splitlines())
    table = from_text(text)
    assert (table.grid.headers, len(table), table.doubts) == ((*header.split(","),), len(rows), ())


@pytest.mark.parametrize("step", [1, 1 / 3, 0.37, 1250])
@pytest.mark.parametrize("first", [0, 1])
def test_even_steps_add_up_by_chance(step, first):
    for rows in range(3, 30):
        steps = np.arange(first, first + rows) * step
        table = from_text(text_of(who=[f"p{row}" for row in range(rows)], x=steps, y=steps * 7))
        assert (len(table), table.doubts) == (rows, ())
