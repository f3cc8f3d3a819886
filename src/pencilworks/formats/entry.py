"""One puzzle as it was read, with whatever came with it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pencilworks.errors import InputError
from pencilworks.genre import Genre, find_genre
from pencilworks.grid import Edge, Grid
from pencilworks.puzzle import Puzzle, regions_within
from pencilworks.state import State

Marks = State | tuple[str, ...]
"""Plain rows, or a `State` where the input could hold walls and joins."""


@dataclass(frozen=True)
class Entry:
    puzzle: Puzzle
    answer: Marks | None = None
    """What the input offers as the answer, right or wrong."""
    state: Marks | None = None
    """A player's progress."""
    fields: Mapping[str, Any] = field(default_factory=dict)
    """The fields of a JSON record that are not read here."""
    warnings: tuple[str, ...] = ()
    place: str = ""
    """Where it was found, such as `book.txt, line 3`; empty for a lone link."""
    rule_change: str | None = None
    """The text of a link's variant flag."""
    inner_walls: frozenset[Edge] = frozenset()
    """Walls drawn inside a region. They have no effect, but converting keeps them."""

    @property
    def marks(self) -> Marks | None:
        """What there is to check: the answer, or else the progress."""
        return self.state if self.answer is None else self.answer


def walled_entry(kind: Genre, size: Grid, walls: set[Edge]) -> Entry:
    """The puzzle whose regions these walls enclose."""
    puzzle = Puzzle(kind.name, *size, regions_within(size, walls))
    return Entry(puzzle, inner_walls=frozenset((a, b) for a, b in walls if puzzle[a] == puzzle[b]))


def agreed_genre(named: str, asked: str | None) -> Genre:
    """The genre that an input names, which the caller may repeat but not contradict."""
    kind = find_genre(named)
    if asked is not None and find_genre(asked) is not kind:
        raise InputError(f"this is a {kind.title} puzzle, not {find_genre(asked).title}")
    return kind


def rule_change_warning(text: str) -> str:
    said = f" ({text[:60]!r})" if text else ""
    return f"the puzzle is flagged as a variant{said}; the standard rules are used"
