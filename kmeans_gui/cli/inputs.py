"""Turns the command line's arguments into a table and a recipe."""

from argparse import Namespace
from importlib import import_module
from threading import Thread
from typing import Any

from kmeans_gui.core.settings import Center
from kmeans_gui.core.work import finish
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.recipe import OPTIONS, Recipe
from kmeans_gui.encoding.row_names import centers_at, find_rows
from kmeans_gui.encoding.treatments.ordered import own_order
from kmeans_gui.files.project import archive
from kmeans_gui.files.read.centers import read_start
from kmeans_gui.files.read.reading import read, read_alike, reread
from kmeans_gui.files.read.reshaping import reshaped, with_appended
from kmeans_gui.table.questions import ROW_KEYS, codes_in
from kmeans_gui.table.steps.append import Append
from kmeans_gui.table.steps.arranging import Wishes, arranged
from kmeans_gui.table.steps.group import PARTS, Group
from kmeans_gui.table.steps.transpose import Transpose
from kmeans_gui.table.table import Options, Source, Table
from kmeans_gui.table.words import key
from kmeans_gui.text.message import Problem


def options_from(arguments: Namespace) -> Options:
    codes = arguments.missing_codes or ()
    return Options(
        separator=arguments.separator,
        decimal=arguments.decimal,
        encoding=arguments.encoding,
        header=arguments.header_row,
        sheet=arguments.sheet,
        missing=tuple(code for code in codes if code != "none"),
        detect_codes="none" not in codes,
        keep_codes=tuple(name.strip() for name in arguments.keep_codes or ()),
        date_order=arguments.date_order,
        skip_hidden=arguments.skip_hidden,
        yes=tuple(key.strip() for key in arguments.yes or ()),
        no=tuple(key.strip() for key in arguments.no or ()),
    )


def table_from(arguments: Namespace) -> Table:
    if arguments.calculate:  # the parser is slow to load, and reading leaves Python idle
        Thread(target=import_module, args=["kmeans_gui.table.formulas.evaluating"]).start()
    options = options_from(arguments)
    if not archive.is_project(arguments.file):
        table = finish(read(Source.file(arguments.file), options))
    else:
        table = finish(archive.load(arguments.file)).table
        table = table if options == Options() else finish(reread(table, options))
    source = table.stages[0]
    for name in options.keep_codes:
        source.find(name)
    for answer in {*options.yes, *options.no} - {*ROW_KEYS}:
        name = answer.rpartition("=")[0].strip()
        if not name or not codes_in([answer], source.columns[source.find(name)].name):
            raise Problem(
                "“{key}” answers no question. Write NAME=NUMBER, or one of {keys:all}.",
                key=answer,
                keys=ROW_KEYS,
            )
    return _with_steps(table, arguments)


def table_and_recipe(arguments: Namespace) -> tuple[Table, Recipe]:
    table = table_from(arguments)
    treats = {table.find(name): how for name, how in arguments.treat or ()}
    importances = {table.find(name): value for name, value in arguments.importance or ()}
    orders = tuple(map(tuple, arguments.order or ()))
    weight = table.find(arguments.row_weight) if arguments.row_weight else None
    columns = tuple(dict.fromkeys(map(table.find, arguments.columns or ())))
    ordered = _ordered_columns(table, orders)
    if not columns:  # a column that the user has said something about is wanted
        wanted = {*table.ticked, *treats, *importances, *ordered}
        columns = tuple(sorted(position for position in wanted if position != weight))
    given = {name: getattr(arguments, name, None) for name in OPTIONS}
    return table, Recipe().edited(
        **{name: value for name, value in given.items() if value is not None},
        columns=columns,
        treats=tuple(sorted(treats.items())),
        importances=tuple(sorted(importances.items())),
        uncapped=tuple(sorted(map(table.find, arguments.no_cap or ()))),
        orders=orders,
        weight=weight,
    )


def centers_from(arguments: Namespace, features: Features) -> tuple[Center, ...]:
    if arguments.centers and arguments.start_rows:
        raise Problem("Give either --centers or --start-rows.")
    if arguments.centers:
        return read_start(Source.file(arguments.centers), features)
    words = arguments.start_rows
    return centers_at(features, find_rows(features.table, words)) if words else ()


def _ordered_columns(table: Table, orders: tuple[tuple[str, ...], ...]) -> set[int]:
    ordered = set()
    for order in orders:
        fitting = {at for at in range(len(table.columns)) if own_order(table, at, [order])}
        if len(set(map(key, order))) < max(len(order), 2):
            raise Problem("An order needs two words or more, each once.")
        if not fitting:
            raise Problem("No column uses just the words {words:all}.", words=list(order))
        ordered |= fitting
    return ordered


def _with_steps(table: Table, arguments: Namespace) -> Table:
    if arguments.append:
        first = table.stages[0]
        others = tuple(finish(read_alike(Source.file(path), first)) for path in arguments.append)
        more = Append(others, tuple(arguments.match or ()))
        table = reshaped(table, with_appended(table.steps, more))
    elif arguments.match:
        raise Problem("--match names a column of a file that is given with --append.")
    if arguments.transpose:
        table = Transpose().take(table)
    parts: dict[str, Any] = {
        field: tuple(getattr(arguments, option[2:]) or ()) for field, (option, _) in PARTS.items()
    }
    if not arguments.per and (arguments.across or any(parts.values())):
        raise Problem("Say with --per what each row is to stand for, such as a customer.")
    group = Group(tuple(arguments.per), **parts, across=arguments.across) if arguments.per else None
    typed = arguments.rename, arguments.calculate, arguments.where
    renames, calculations, conditions = (list(each or ()) for each in typed)
    return arranged(table, Wishes(renames, calculations, conditions, group))
