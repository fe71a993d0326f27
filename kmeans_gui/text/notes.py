"""The sentences that a project stores. It holds their codes, so the wording is free to change.

A code and the names of its arguments are part of the project format, and stay as they are.
"""

from typing import Any

from kmeans_gui.text.message import Message

WORDING = {
    # How a file was read.
    "lines_above": Message(
        "{n} {n:line/lines} above the table {n:is/are} left out, starting “{text}”."
    ),
    "row_under_header": Message("The row “{text}” under the header is left out."),
    "no_header": Message("There is no header row, so the columns are numbered."),
    "numbers_as_header": Message("The row “{text}” is taken for the header."),
    "header_one_short": Message(
        "The header is one name short, so the first column names the rows."
    ),
    "encoding_guessed": Message(
        "The text's encoding was guessed to be {name}. If names look garbled, choose another in "
        "the import options, or with --encoding."
    ),
    "short_line": Message(
        "Line {line} has too few cells. Blanks cannot show which is missing, "
        "so the last is taken to be."
    ),
    "other_sheets": Message("“{name}” is read. The file also has {others}."),
    "totals": Message("{n} {n:row/rows} of totals {n:is/are} left out, starting “{text}”."),
    "second_table": Message(
        "Another table follows the first, from “{text}”. Its {n:,} rows are left out."
    ),
    "empty_rows": Message("{n:,} empty {n:row/rows} within the table {n:is/are} left out."),
    "remark_rows": Message(
        "{n} {n:row/rows} of notes or repeated names {n:is/are} left out, starting “{text}”."
    ),
    "unclear_mark": Message(
        "In {names}, the mark in “{cell}” could be for decimals or for thousands. It is "
        "read as {value}; if that is wrong, set the decimal mark."
    ),
    "stray_words": Message(
        "In {name}, {n:,} {n:cell is not a number/cells are not numbers} and "
        "{n:counts as a gap/count as gaps}, starting with “{text}” in row {row:,}."
    ),
    "mixed_units": Message(
        "{name} mixes units, as in {cells}. The numbers are read as they are written."
    ),
    "flags": Message(
        "In {names}, numbers with a flag or unit, as in “{cell}”, are read without it."
    ),
    "text_around_points": Message("The text around the points is left out: “{text}”."),
    "distinct_colors": Message(
        "Its {pixels:,} pixels have {n:,} different colors. Each color is a row, and counts as "
        "often as it occurs."
    ),
    "size_line": Message("The first line, “{text}”, gives the table's size, and is left out."),
    "hidden_rows": Message("{n:,} hidden {n:row is/rows are} used like the others."),
    "hidden_rows_skipped": Message("{n:,} hidden {n:row is/rows are} left out."),
    "code_is_gap": Message("{code} is taken for a code that means “missing” in {names}."),
    "rolled_up": Message("{n:,} rows are grouped into {groups:,}, one for each {name}."),
    "not_rolled_up": Message("{n:,} {n:row has/rows have} no {name}, and {n:is/are} left out."),
    "not_spread": Message("{n:,} {n:row has/rows have} no {name}, and {n:is/are} under no column."),
    "not_fitted_across": Message(
        "These values of {name} were not clustered, so their rows do not count: {names}."
    ),
    "rows_repeated": Message("{n:,} {n:row/rows} of {file} {n:is/are} in an earlier file too."),
    "not_transposed": Message("Only numbers become rows, so these are left out: {names}."),
    "appended": Message("{n:,} {n:row/rows} of {names} {n:is/are} appended."),
    "columns_lacking": Message("{file} has no column {names}, so its rows have gaps there."),
    "declared_roles": Message("The file marks {names} as no measurements."),
    "unread_columns": Message("Left out for having over 38 digits: {names}."),
    "clock_hours": Message("In {names}, a time such as 1:30 is read as 1.5 hours."),
    "clock_minutes": Message("In {names}, a time such as 1:30 is read as 1.5 minutes."),
    # Questions.
    "doubt_code": Message(
        "In {names}, {code} occurs {n:,} {n:time/times}. Is it a real value, or a code for "
        "“missing”?"
    ),
    "doubt_totals": Message(
        "{n} {n:row seems/rows seem} to sum up others, starting “{text}”. "
        "{n:Is it a total/Are they totals}?"
    ),
    "doubt_second_table": Message(
        "After a blank row, “{text}” looks like a header. Does another table begin there?"
    ),
    "doubt_mark": Message("In {names}, is the mark in “{cell}” for decimals or for thousands?"),
    "doubt_dates": Message("In {names}, does “{cell}” have the day or the month first?"),
    # Why a column starts unticked.
    "row_names": Message("row names"),
    "earlier_result": Message("an earlier result"),
    "empty": Message("empty"),
    "date": Message("a date"),
    "text": Message("text"),
    "constant": Message("constant"),
    "mostly_empty": Message("mostly empty"),
    "too_many_gaps": Message("too many gaps"),
    "identifier": Message("an ID or code"),
    "category": Message("a category"),
    "row_counter": Message("counts the rows"),
    "year": Message("a year"),
    "known_groups": Message("known groups"),
    "bookkeeping": Message("bookkeeping"),
    "survey_weight": Message("a weight"),
    "declared_meta": Message("a description"),
    "beside_places": Message("not a place"),
    "unlike_units": Message("mixed units"),
    "counted_twice": Message("counted twice"),
    "beside_spread": Message("a summary"),
    "pixel_counts": Message("a weight"),
    # Choosing k.
    "silhouettes_estimated": Message("Silhouettes are estimated from a sample of {n:,} rows."),
    "no_clear_clusters": Message(
        "K-means finds no clear clusters up to k = {most}. There may still be groups that overlap, "
        "or are not round."
    ),
    "too_few_rows": Message("{n} {n:row is/rows are} too few to test for clear clusters."),
    "k_practical": Message(
        "k = {k} is a practical choice, whose smallest cluster has {share:.0%} of the rows."
    ),
    "k_splinter": Message(
        "But its smallest cluster has only {share:%} of the rows, which may be too few to act on."
    ),
    "k_suggested": Message("k = {k} is suggested, with a silhouette of {silhouette:.2f}."),
    "k_best_by_both": Message("The error bends most there, and the silhouette is highest."),
    "k_best_by_bend": Message(
        "The error bends most there, which outweighs the higher silhouette at k = {highest}."
    ),
    "k_best_by_silhouette": Message(
        "That is the highest, which outweighs the sharper bend in the error at k = {sharpest}."
    ),
    "k_best_on_balance": Message(
        "The error bends more at k = {sharpest} and the silhouette is higher at k = {highest}, but "
        "it does best on the two together."
    ),
    "k_passed_cloud": Message(
        "k = {best} scores better, but it was passed over: one cloud of rows with no groups could "
        "give such clusters."
    ),
    "k_passed_few": Message(
        "k = {best} scores better, but it was passed over: it has a cluster with too few rows to "
        "test."
    ),
    "try_higher_k": Message("The silhouette is best at the end of the range, so try higher too."),
    # A sentence from a version 1 project that has no code.
    "verbatim": Message("{text}"),
}


class Note(Message):
    def __init__(self, code: str, /, **arguments: Any) -> None:
        super().__init__(WORDING[code].template, **arguments)
        self.code = code
