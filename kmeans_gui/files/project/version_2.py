"""Brings `project.json` of format 2 up to date. Its conditions and roll-ups become steps."""

from typing import Any, TypeAlias

import msgspec

from kmeans_gui.files.project import schema

Json: TypeAlias = dict[str, Any]


def migrate(text: bytes) -> schema.Project:
    project = msgspec.json.decode(text)
    tables: list[Json] = project["tables"]
    for table in tables:
        table["steps"] = _steps_of(table.pop("rollup"))
    for user in (*project["results"], *project["sweeps"]):
        user["table"] = _filtered(tables, user["table"], user["recipe"])
    in_use = _filtered(tables, 0, project["recipe"])
    return msgspec.json.decode(
        msgspec.json.encode(_with_first(project, in_use)), type=schema.Project
    )


def _steps_of(rollup: Json | None) -> list[Json]:
    """Its source was not kept, so these are only for new rows and for the report's command."""
    if rollup is None:
        return []
    filters = [{"type": "filter", "condition": each} for each in rollup.pop("conditions", ())]
    by_hand = [{"type": "leave_out", "bits": bits}] if (bits := rollup.pop("left_out", "")) else []
    return [*filters, *by_hand, {**rollup, "type": "group", "per": [rollup["per"]]}]


def _filtered(tables: list[Json], place: int, recipe: Json) -> int:
    """The place of a table after the recipe's conditions, which is added if it is not there."""
    for condition in recipe["data"].pop("conditions", ()):
        before = tables[place]
        table = before | {
            "cells": None,
            "photo": None,
            "steps": [*before["steps"], {"type": "filter", "condition": condition}],
            "before": place,
            "shared": len(before["columns"]),
        }
        if table not in tables:
            tables.append(table)
        place = tables.index(table)
    return place


def _with_first(project: Json, first: int) -> Json:
    """With that table in the first place, where the one in use must be."""
    tables = project["tables"]
    tables[0], tables[first] = tables[first], tables[0]
    swapped = {0: first, first: 0}
    for key, users in {"before": tables, "table": project["results"] + project["sweeps"]}.items():
        for user in users:
            user[key] = swapped.get(user.get(key), user.get(key))
    return project
