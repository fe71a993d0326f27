"""New rows are read as the fitted ones were, and mean the same, or are refused by name."""

import numpy as np
import pytest
import xlsxwriter
from tables import clustered, from_file, from_text

from kmeans_gui.core.work import finish
from kmeans_gui.files.project import archive
from kmeans_gui.files.read.new_rows import read_like
from kmeans_gui.results import new_rows
from kmeans_gui.results.state import State
from kmeans_gui.table.table import Options, Source

SHARES = [0.21, 0.23, 0.25, 0.56, 0.58, 0.9]
LABELS = [0, 0, 0, 1, 1, 2]


def column(form, factor=1, name="x"):
    return f"n|{name}\n" + "".join(f"r|{form.format(share * factor)}\n" for share in SHARES)


def applied(fitted, new, **corrections):
    """The new rows' labels, or the objection."""
    source = Source("new.csv", text=new) if isinstance(new, str) else Source.file(new)
    table = finish(read_like(fitted, source, Options()))
    matches = new_rows.match_columns(fitted, table, new_rows.Corrections(**corrections))
    if objections := [str(match.objection) for match in matches if match.objection]:
        return objections[0]
    return new_rows.label(fitted, table, matches).labels().tolist()


def fit(text, **options):
    return clustered(from_text(text, **options), k=3)


@pytest.mark.parametrize(
    "old, new",
    [
        (column("{:.2f}"), column("{:.0%}")),
        (column("{:.0%}"), column("{:.2f}")),
        (column("{:.0%}"), column("{:.0f}", 100)),
        (column("{:.0f}", 100), column("{:.0%}")),
        (column("${:.2f}"), column("{:.0f}¢", 100)),
        (column("${:.2f}"), column("USD {:.2f}")),
        (column("${:.2f}"), column("{:.2f}")),
        (column("{:.2f}").replace(".", ","), column("{:.3f}").replace("0.", "00.")),
    ],
)
def test_what_is_certain_is_converted(old, new):
    assert applied(fit(old), new) == LABELS


@pytest.mark.parametrize(
    "old, new, cause, factor",
    [
        (column("${:.2f}"), column("¥{:.0f}", 150), "x is in ¥, but was in $", 1 / 150),
        (column("${:.2f}"), column("€{:.2f}"), "x is in €", 1),
        (column("{:.2f}"), column("{:.0f}", 100), "Most of x is far", 0.01),
        (column("{:.0f}", 100), column("{:.2f}"), "Most of x is far", 100),
    ],
)
def test_what_is_not_is_refused_with_a_way_to_go_on(old, new, cause, factor):
    assert cause in applied(fit(old), new)
    assert applied(fit(old), new, factors={"x": factor}) == LABELS


def test_cents_are_noticed_within_a_long_tail():
    dollars = np.random.default_rng(0).lognormal(3, 2.5, 400)
    old, new = ("x\n" + "\n".join(f"{v:.2f}" for v in dollars * unit) for unit in (1, 100))
    assert np.median(dollars * 100) < dollars.max() and "far" in applied(fit(old), new)


@pytest.mark.parametrize("new, labels", [("0.9", [2]), ("1.2", [2]), ("0\n0.2\n500", [0, 0, 2])])
def test_a_few_rows_and_a_few_far_ones_are_labeled(new, labels):
    assert applied(fit(column("{:.2f}")), f"x\n{new}\n") == labels


def test_a_renamed_column_is_named_and_can_be_matched():
    fitted, new = fit(column("{:.2f}")), column("{:.2f}", name="share")
    assert "no column “x”" in applied(fitted, new)
    assert applied(fitted, new, matches={"X": "share"}) == LABELS


def test_the_mark_and_the_codes_are_those_that_were_saved(tmp_path):
    text = column("{:.3f}", 10).replace(".", ",")
    state = State.of(fit(text, decimal=",", missing=("-1",)))
    finish(archive.save(state, tmp_path / "p.kmeans"))
    fitted = finish(archive.load_result(tmp_path / "p.kmeans"))
    assert applied(fitted, text + "r|-1\n") == [*LABELS, -1]


def test_the_header_row_is_the_one_that_was_chosen_unless_it_has_moved():
    plain = "n,7\n" + column("{:.2f}").partition("\n")[2].replace("|", ",")
    fitted = fit("Survey,1\n" + plain, header=2)
    assert applied(fitted, "Survey,2\n" + plain) == LABELS
    fitted = fit("a|b\n1|2\n" + column("{:.2f}"), header=3)
    assert applied(fitted, column("{:.2f}")) == LABELS


def test_the_sheet_is_the_fitted_one_if_the_file_has_it(tmp_path):
    def book(name, **sheets):
        with xlsxwriter.Workbook(tmp_path / name) as workbook:
            for title, cells in sheets.items():
                workbook.add_worksheet(title).write_column(0, 0, ["x", *cells])
        return tmp_path / name

    both = book("both.xlsx", Plan=SHARES[::-1], Real=SHARES)
    fitted = clustered(from_file(both, sheet="Real"), k=3)
    assert applied(fitted, both) == applied(fitted, book("other.xlsx", May=SHARES)) == LABELS


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8"])
def test_a_chosen_encoding_holds_unless_the_file_is_unicode(tmp_path, encoding):
    text = column("{:.2f}", name="Доля")
    (tmp_path / "old.csv").write_text(text, "cp1251")
    (tmp_path / "new.csv").write_text(text, encoding)
    fitted = clustered(from_file(tmp_path / "old.csv", encoding="cp1251"), k=3)
    assert applied(fitted, tmp_path / "new.csv") == LABELS


def test_a_code_that_was_found_in_the_fitted_rows_is_a_gap_in_too_few_new_ones():
    fitted = fit("x\n1\n2\n-999\n3\n8\n9\n")
    assert applied(fitted, "x\n-999\n9\n") == [-1, fitted.labels()[-1]]


def test_a_rows_label_does_not_depend_on_its_batch():
    days = "last\n15/01/2023\n20/01/2023\n15/12/2023\n20/12/2023\n"
    fitted = clustered(from_text(days), columns=(0,))
    assert applied(fitted, "last\n05/01/2023\n12/01/2023\n") == [fitted.labels()[0]] * 2
    fitted = fit("x\n1\n2\n3\n8\n9\n")
    assert min(applied(fitted, "x\n-999\n1\n2\n8\n9\n")) == 0
    fitted = clustered(from_text("who,t\na,42:14\nb,43:36\nc,59:05\nd,1:01:40\n"))
    assert applied(fitted, "who,t\ne,0:42:00\nf,1:00:00\n") == fitted.labels()[[0, 3]].tolist()


def test_whole_numbers_settle_no_mark_for_new_rows():
    fitted = clustered(from_text("name;x\nA;100\nB;200\nC;1800\nD;1900\n"))
    new = finish(read_like(fitted, Source("new.csv", text="name;x\nA;1.850\nB;900\n"), Options()))
    assert "1.850" in str(new.notes)
