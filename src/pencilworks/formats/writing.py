"""Write a puzzle in any format. Title, author and marks go where the format has room for them."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence

from pencilworks.formats.entry import Entry
from pencilworks.formats.grid_writing import write_janko, write_text
from pencilworks.formats.penpa_writing import write_edit_link, write_solve_link
from pencilworks.formats.puzzlink import variant_flag, write_link
from pencilworks.formats.pzprv3 import write_pzprv3
from pencilworks.formats.record import puzzle_record, state_record
from pencilworks.formats.variants import honouring
from pencilworks.values.errors import InputError, warn
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import BareRows, State, as_state, state_of


def _write_link(entry: Entry) -> str:
    flag = variant_flag(entry.variants) or entry.rule_change
    return write_link(entry.puzzle, flag, entry.inner_walls)


def _write_json(entry: Entry) -> str:
    record = puzzle_record(entry.puzzle)
    if entry.answer is not None:
        record["answer"] = list(entry.rows_of(entry.answer))
    if entry.progress is not None:
        record |= state_record(entry.progress)
    return json.dumps({**record, **entry.fields})


_WRITERS: dict[str, Callable[[Entry], str]] = {
    "link": _write_link,
    "pzprv3": write_pzprv3,
    "penpa": write_solve_link,
    "penpa-edit": write_edit_link,
    "text": write_text,
    "janko": write_janko,
    "json": _write_json,
}
FORMATS = tuple(_WRITERS)
_KEEPING_VARIANTS = ("link", "json")


def write(
    puzzle: Puzzle,
    format: str,
    *,
    answer: State | Sequence[str] | None = None,
    state: State | Sequence[str] | None = None,
    variants: Iterable[str] = (),
) -> str:
    """The text has no final line end. A Penpa+ link can check an answer only if it is given one."""
    entry = honouring(Entry(puzzle, _marks(puzzle, answer), _marks(puzzle, state)), variants)
    text = write_entry(entry, format)
    for loss in losses(entry, format):
        warn(loss)
    return text


def losses(entry: Entry, format: str) -> list[str]:
    """A warning, if what is written will be taken for a puzzle with other rules."""
    if format in _KEEPING_VARIANTS or not entry.variants:
        return []
    lost = " and ".join(sorted(entry.variants))
    return [f"{format} has no room for the variant {lost}, so it reads as a standard puzzle"]


def write_entry(entry: Entry, format: str) -> str:
    if format not in _WRITERS:
        raise InputError(f"unknown format {format[:40]!r}; the formats are: {', '.join(FORMATS)}")
    return _WRITERS[format](entry)


def _marks(puzzle: Puzzle, marks: State | Sequence[str] | None) -> State | None:
    if marks is None:
        return None
    given, normal = as_state(marks), state_of(puzzle, marks)
    return as_state(normal.rows) if isinstance(given, BareRows) else given
