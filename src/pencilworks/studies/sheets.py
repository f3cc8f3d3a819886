"""Tables as CSV, with one number to a cell and no text that a spreadsheet would run."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator

from pencilworks.studies.figures import Value, kind_of
from pencilworks.studies.results import Table

_STARTS_A_FORMULA = ("=", "+", "-", "@")
_BOUNDS = {"at_least": "at least", "at_most": "at most"}


def csv_text(table: Table) -> str:
    columns = [each for name in table.columns for each in _spread(table, name)]
    columns.append(["basis", *[table.basis] * len(table.rows)])
    sheet = io.StringIO()
    csv.writer(sheet).writerows(map(_inert, row) for row in zip(*columns, strict=True))
    return sheet.getvalue()


def _spread(table: Table, name: str) -> Iterator[list[Value]]:
    """A column as several, each under its heading: its values, its bounds, then its intervals."""
    values = [row.get(name) for row in table.rows]
    figures = [each if isinstance(each, dict) else {"value": each} for each in values]
    unit = next((f" ({each['unit']})" for each in figures if "unit" in each), "")
    yield [name + unit, *(each.get("count", each.get("value")) for each in figures)]
    for kind, words in _BOUNDS.items():
        if kind in map(kind_of, figures):
            yield [f"{name} {words}", *(each.get(kind) for each in figures)]
    if any("n" in each for each in figures):
        for part in ("low", "high", "n"):
            yield [f"{name} {part}", *(each.get(part) for each in figures)]


def _inert(value: Value) -> Value:
    risky = isinstance(value, str) and value.lstrip().startswith(_STARTS_A_FORMULA)
    return f"'{value}" if risky else value
