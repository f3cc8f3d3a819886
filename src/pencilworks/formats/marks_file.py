"""A file of marks for a puzzle that was given separately."""

from __future__ import annotations

import json
from contextlib import suppress
from itertools import dropwhile, islice
from typing import Any

from pencilworks.formats import headings, links, rows
from pencilworks.formats.entry import Entry
from pencilworks.formats.lines import Block, Line, LineError, Lines
from pencilworks.formats.marks import looks_like_marks, read_rows
from pencilworks.formats.record import with_marks
from pencilworks.formats.scanning import Scanner
from pencilworks.values.errors import InputError
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, as_state, state_of


def read_marks_file(lines: Lines, name: str, puzzle: Puzzle, wanted: str) -> State:
    """`wanted` says which to prefer where there is both an `answer` and a `state`."""
    try:
        block = Block()
        while line := lines.take():
            block.add(line)
        entry = _entry(block, puzzle)
        if entry.puzzle != puzzle:
            raise InputError("it holds a different puzzle")
        marks = entry.marks if wanted == "answer" else entry.state or entry.answer
        if marks is None:
            raise InputError(f"it holds the puzzle, but no {wanted}")
        state_of(puzzle, marks)
    except InputError as error:
        joint = ", " if isinstance(error, LineError) else ": "
        raise InputError(f"{name or f'the {wanted}'}{joint}{error}") from None
    return marks


def _entry(block: list[Line], puzzle: Puzzle) -> Entry:
    text = "\n".join(line.text for line in block)
    if not text.strip():
        raise InputError("it is empty")
    value: Any = None
    with suppress(ValueError, RecursionError):
        value = json.loads(text)
    if isinstance(value, list) and all(isinstance(row, str) and "/" not in row for row in value):
        return with_marks(Entry(puzzle), {"answer": value})
    if isinstance(value, dict) and value.keys().isdisjoint(("link", "grid")):
        return with_marks(Entry(puzzle), value)
    if not _is_bare(block, puzzle):
        return _saved_puzzle(text, puzzle)
    return Entry(puzzle, as_state(read_rows(puzzle, _rows_of_marks(block, puzzle) or block[:1])))


def _is_bare(block: list[Line], puzzle: Puzzle) -> bool:
    """Rows of marks may have a title, a label or a size, but no board of their own."""
    texts = [line.text.strip().lower() for line in block if not rows.is_blank(line.text)]
    if any(text.startswith(("{", "pzprv")) or links.links_in(text) for text in texts):
        return False
    for index, text in enumerate(texts):
        label, _ = headings.labelled(text) or ("", "")
        starts_marks = label in ("answer", "state") or text == f"{puzzle.height} {puzzle.width}"
        if starts_marks and index > puzzle.height:
            return False
    return True


def _rows_of_marks(block: list[Line], puzzle: Puzzle) -> list[Line]:
    def is_title(line: Line) -> bool:
        return not looks_like_marks(puzzle, line.text)

    filled = [line for line in block if line.text.strip(" ")]
    found = list(dropwhile(is_title, filled))
    janko_size = found and found[0].text.split() == [str(puzzle.height), str(puzzle.width)]
    return found[1:] if janko_size and len(found) > puzzle.height else found


def _saved_puzzle(text: str, puzzle: Puzzle) -> Entry:
    first, *others = islice(Scanner(Lines([text]), puzzle.genre, ""), 2)
    if isinstance(first, InputError):
        raise first
    if others:
        raise InputError("it holds more than one puzzle")
    solved = first.fields.get("answers")
    if first.marks is None and isinstance(solved, list) and solved:
        return with_marks(first, {"answer": solved[0]})
    return first
