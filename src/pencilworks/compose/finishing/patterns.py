"""Reading a pattern: rows of `#` and `.` that pick out some cells of a board."""

from __future__ import annotations

import os
from collections.abc import Sequence

from pencilworks.formats import sources
from pencilworks.formats.reading import load_entry
from pencilworks.values.errors import InputError
from pencilworks.values.grid import MAX_SIDE, Cell, Grid, checked_grid
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import BLACK_SIGNS, EMPTY, EMPTY_SIGNS, Puzzle
from pencilworks.values.state import SHADED, WHITE, State

Rows = tuple[str, ...]

_SIGNS = dict.fromkeys([*BLACK_SIGNS, "?"], SHADED) | dict.fromkeys(EMPTY_SIGNS, WHITE)


def pattern_of(given: object, what: str) -> Rows:
    """From a list of rows, a text or a file; or a puzzle or link, for the places of its clues."""
    if isinstance(given, str) and "://" in given:
        given = load_entry(given).puzzle
    if isinstance(given, Puzzle):
        if clue_kind(given.kind).has_regions:
            raise InputError(f"a {given.kind.title} has no clue cells to take as a {what}")
        return given.size.rows("".join([WHITE if x == EMPTY else SHADED for x in given.cells]))
    if isinstance(given, str | os.PathLike):
        return _loaded(given, what)
    if not isinstance(given, Sequence) or not all(isinstance(row, str) for row in given):
        raise InputError(f"a {what} is a list of rows of # and ., or a file of them")
    return _checked(given, what)


def size_of(rows: Rows) -> Grid:
    return Grid(len(rows), len(rows[0]))


def cells_of(rows: Rows) -> frozenset[Cell]:
    return frozenset(State(rows).cells(SHADED))


def _loaded(source: sources.Source, what: str) -> Rows:
    texts: list[str] = []
    with sources.opened(source) as lines:
        try:
            while len(texts) <= MAX_SIDE and (line := lines.take()):
                texts += [line.text] if line.text.strip() else []
            return _checked(texts, what)
        except InputError as error:
            place = "" if sources.is_text(source) else f"{sources.name_of(source)}: "
            raise InputError(f"{place}{error}") from None


def _checked(texts: Sequence[str], what: str) -> Rows:
    rows = ["".join(text.replace(",", " ").split()) for text in texts]
    if not any(rows):
        raise InputError(f"the {what} is empty")
    if len(rows) > MAX_SIDE:
        raise InputError(f"the {what} is past the limit of {MAX_SIDE} rows")
    checked_grid(len(rows), max(map(len, rows)))
    for r, row in enumerate(rows, 1):
        for c, sign in enumerate(row, 1):
            if sign not in _SIGNS:
                raise InputError(f"r{r}c{c} of the {what} is {sign!r}, not # or .")
        if len(row) != len(rows[0]):
            raise InputError(f"row {r} of the {what} has {len(row)} cells, not {len(rows[0])}")
    return tuple("".join(map(_SIGNS.__getitem__, row)) for row in rows)
