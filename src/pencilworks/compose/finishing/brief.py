"""What a setter brings to `generate`: a draft, a pattern, the cells to use, and the numbers."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from pencilworks.compose.finishing.patterns import Rows, pattern_of, size_of
from pencilworks.formats.entry import Entry
from pencilworks.formats.puzzlink import write_link
from pencilworks.formats.reading import load_entry
from pencilworks.formats.record import read_record, state_record
from pencilworks.formats.variants import refusing
from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Edge, Grid, Size, parse_size
from pencilworks.values.kinds import clue_kind, mark_kind
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import SHADED, WHITE, State, state_of, untouched

SETTINGS = ("draft", "marks", "pattern", "usable", "numbers")
_LARGEST = 40_000


@dataclass(frozen=True)
class Brief:
    """Checked, and in one form however it was given, so that a seed gives the same puzzle."""

    draft: Puzzle | None = None
    inner_walls: frozenset[Edge] = frozenset()
    marks: State | None = None
    pattern: Rows | None = None
    usable: Rows | None = None
    numbers: tuple[int, ...] | None = None

    @classmethod
    def of(cls, kind: Genre, given: Mapping[str, Any]) -> Brief | None:
        """From the `SETTINGS` among a request's. None if it has none of them."""
        draft, marks, pattern, usable, numbers = map(given.get, SETTINGS)
        if all(given.get(name) is None for name in SETTINGS):
            return None
        if draft is None and marks is not None:
            raise InputError("marks are made on a draft, so give the draft too")
        entry = None if draft is None else _entry(kind, draft)
        return cls(
            entry.puzzle if entry else None,
            entry.inner_walls if entry else frozenset(),
            _marks(entry.puzzle, _drawn(entry) if marks is None else marks) if entry else None,
            None if pattern is None else pattern_of(pattern, "pattern"),
            None if usable is None else pattern_of(usable, "map of usable cells"),
            None if numbers is None else _numbers(kind, numbers),
        )

    @property
    def words(self) -> list[str]:
        """Its parts, to follow `with` in a message."""
        parts = {"this draft": self.draft, "this pattern": self.pattern}
        if any(WHITE in row for row in self.usable or ()):
            parts["these usable cells"] = self.usable
        numbers = [f"numbers {','.join(map(str, self.numbers))}"] if self.numbers else []
        return [name for name, given in parts.items() if given] + numbers

    def size(self, asked: Size | None) -> Size | None:
        """The board's, on which every part must agree."""
        sizes: dict[str, Grid] = {} if asked is None else {"the size": parse_size(asked)}
        sizes |= {"the draft": self.draft.size} if self.draft else {}
        sizes |= {"the pattern": size_of(self.pattern)} if self.pattern else {}
        sizes |= {"the map of usable cells": size_of(self.usable)} if self.usable else {}
        first = next(iter(sizes), "")
        for name, size in sizes.items():
            if size != sizes[first]:
                raise InputError(f"{first} is {sizes[first]}, but {name} is {size}")
        return sizes.get(first)

    def settings(self) -> dict[str, Any]:
        """As JSON, with only what was given."""
        lists = {"pattern": self.pattern, "usable": self.usable, "numbers": self.numbers}
        found: dict[str, Any] = {}
        if self.draft:
            found["draft"] = {"link": write_link(self.draft, None, self.inner_walls)}
            found["draft"] |= state_record(self.marks) if self.marks else {}
        return found | {name: list(given) for name, given in lists.items() if given}


def _entry(kind: Genre, draft: object) -> Entry:
    if isinstance(draft, str | os.PathLike):
        entry = load_entry(draft, kind.name)
    elif isinstance(draft, Mapping):
        entry = refusing(read_record(draft, kind.name))
    elif isinstance(draft, Puzzle | Entry):
        entry = Entry(draft) if isinstance(draft, Puzzle) else draft
    else:
        raise InputError(
            f"a draft is a puzzle, a record, a link or a file, not {type(draft).__name__}"
        )
    if entry.puzzle.kind is not kind:
        raise InputError(f"the draft is a {entry.puzzle.kind.title}, not a {kind.title}")
    return entry


def _drawn(entry: Entry) -> State | None:
    """A file's shading counts as its answer too if it is legal, but says nothing of the rest."""
    state, answer = entry.state, entry.answer
    is_same = state and answer and state.cells(SHADED) == answer.cells(SHADED)
    return state if is_same and mark_kind(entry.puzzle.kind).shades else entry.marks


def _marks(puzzle: Puzzle, marks: Any) -> State | None:
    state = state_of(puzzle, marks)
    return None if marks is None or state == state_of(puzzle, untouched(puzzle)) else state


def _numbers(kind: Genre, numbers: object) -> tuple[int, ...]:
    if not clue_kind(kind).numbered:
        raise InputError(f"{kind.title} has no numbers to choose from")
    given: list[Any] = [numbers]
    if isinstance(numbers, str):
        parts = re.split(r"[,\s]+", numbers.strip(", "))
        given = [int(x) if re.fullmatch("[0-9]{1,9}", x) else x for x in parts]
    elif isinstance(numbers, Iterable):
        given = list(numbers) or [""]
    for number in given:
        if type(number) is not int or not 1 <= number <= _LARGEST:
            raise InputError(
                f"the numbers are a list such as 3,4,6, each from 1 to {_LARGEST:,}; "
                f"{str(number)[:20]!r} is not one"
            )
    return tuple(sorted(set(given)))
