"""Reading a pattern: rows of `#` and `.` that pick out some cells of a board."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from itertools import dropwhile

from pencilworks.formats import sources
from pencilworks.formats.entry import Entry
from pencilworks.formats.lines import Block, Line
from pencilworks.formats.reading import entries_in_text
from pencilworks.formats.rows import is_ruling, looks_like_row, split_row, without_padding
from pencilworks.formats.variants import warn_of_unused
from pencilworks.values.errors import InputError
from pencilworks.values.grid import MAX_SIDE, Cell, Grid, checked_grid
from pencilworks.values.kinds import clue_kind
from pencilworks.values.phrases import counted
from pencilworks.values.puzzle import BLACK_SIGNS, EMPTY, EMPTY_SIGNS, Puzzle
from pencilworks.values.state import SHADED, WHITE, State

Rows = tuple[str, ...]

_LEFT_OUT = EMPTY_SIGNS | {"0"}
_SIGNS = dict.fromkeys([*BLACK_SIGNS, "?", "1"], SHADED) | dict.fromkeys(_LEFT_OUT, WHITE)
_WORD = re.compile(r"[^\W\d_xX]{2}")


def pattern_of(given: object, what: str) -> Rows:
    """From a list of rows, a text or a file; or from a puzzle, for the places of its clues."""
    if isinstance(given, Puzzle):
        return _places(given, what)
    if isinstance(given, str | os.PathLike):
        return _loaded(given, what)
    if not isinstance(given, Sequence) or not all(isinstance(row, str) for row in given):
        raise InputError(f"a {what} is a list of rows of # and ., or a file of them")
    return _drawn([Line(number, text) for number, text in enumerate(given, 1)], what)


def size_of(rows: Rows) -> Grid:
    return Grid(len(rows), len(rows[0]))


def cells_of(rows: Rows) -> frozenset[Cell]:
    return frozenset(State(rows).cells(SHADED))


def _places(puzzle: Puzzle, what: str) -> Rows:
    if clue_kind(puzzle.kind).has_regions:
        raise InputError(f"a {puzzle.kind.title} has no clue cells to take as a {what}")
    return puzzle.size.rows("".join([WHITE if x == EMPTY else SHADED for x in puzzle.cells]))


def _loaded(source: sources.Source, what: str) -> Rows:
    block = Block()
    with sources.opened(source) as lines:
        try:
            while line := lines.take():
                block.add(line)
            return _drawn_or_saved(block, what)
        except InputError as error:
            place = "" if sources.is_text(source) else f"{sources.name_of(source)}: "
            raise InputError(f"{place}{error}") from None


def _drawn_or_saved(lines: Sequence[Line], what: str) -> Rows:
    """Words above the rows are a title, or else the start of a puzzle in one of its formats."""
    filled = [x for x in lines if x.text.strip(" `") and not is_ruling(x.text)]
    rows = list(dropwhile(_is_worded, filled))
    try:
        return _drawn(rows, what)
    except InputError:
        if not any(_is_worded(line) or line.text.strip() == "{" for line in filled[:1]):
            raise
        saved = entries_in_text("\n".join(line.text for line in lines))
        first = next(saved)
        if not isinstance(first, Entry):
            if rows:
                raise
            raise first from None
    if next(saved, None):
        raise InputError(f"it holds several puzzles, but a {what} comes from one")
    warn_of_unused(first, what, ())
    return _places(first.puzzle, what)


def _is_worded(line: Line) -> bool:
    return bool(_WORD.search(line.text)) and ("/" in line.text or not looks_like_row(line.text))


def _drawn(lines: Sequence[Line], what: str) -> Rows:
    if len(lines) > MAX_SIDE:
        raise InputError(f"the {what} is past the limit of {MAX_SIDE} rows")
    table = list(map(split_row, lines))
    # A spreadsheet's blank field is a cell that is left out, unless those are written as dots.
    if any(_LEFT_OUT.intersection(token) for row in table for token in row.tokens):
        table = without_padding(table)
    rows = ["".join(token or WHITE for token in row.tokens) for row in table]
    if not any(rows):
        raise InputError(f"the {what} is empty")
    checked_grid(len(rows), max(map(len, rows)))
    shapes = {line.text.rstrip() for line in lines}
    if _LEFT_OUT.isdisjoint("".join(rows)) and len(shapes) > 1 and " " in "".join(shapes):
        raise InputError(f"spaces do not count as cells in a {what}: write . for each empty one")
    for r, row in enumerate(rows, 1):
        for c, sign in enumerate(row, 1):
            if sign not in _SIGNS:
                raise InputError(f"r{r}c{c} of the {what} is {sign!r}, not # or .")
        if len(row) != len(rows[0]):
            cells = counted(len(row), "cell")
            raise InputError(f"row {r} of the {what} has {cells}, not {len(rows[0])}")
    return tuple("".join(map(_SIGNS.__getitem__, row)) for row in rows)
