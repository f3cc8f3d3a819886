"""The bodies of requests: the command's puzzle record, and what a job adds to it."""

from __future__ import annotations

from dataclasses import MISSING, dataclass, field
from typing import Any

from pencilworks.formats.entry import Entry
from pencilworks.formats.record import read_record
from pencilworks.formats.variants import setting_aside
from pencilworks.service.limits import MAX_SIDE
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Edge, Grid
from pencilworks.values.puzzle import Puzzle


def about(default: object = MISSING, **facts: object) -> Any:
    """A field with a `description`, `examples` or bounds: `ge`, `le`, `lt` and `max_length`."""
    return field(default=default, metadata=facts)


def check_side(size: Grid, most: int = MAX_SIDE, what: str = "the server’s limit") -> None:
    if max(size) > most:
        raise InputError(f"a {size} board is past {what} of {most}x{most}; use the command line")


@dataclass(kw_only=True)
class PuzzleBody:
    """A puzzle record: `link`, or `genre` and `grid`. Unknown fields are ignored."""

    version: int | None = None
    link: str | None = about(None, examples=["https://puzz.link/p?tasquare/4/4/h5j.j1g2g"])
    genre: str | None = None
    grid: list[str] | None = about(None, description="Rows of space-separated tokens.")
    title: str = about("", max_length=1000)
    author: str = about("", max_length=1000)
    variants: Any = about(None, description="Not followed: the reply has `warnings` instead.")

    def entry(self) -> Entry:
        record = {name: x for name, x in vars(self).items() if x is not None}
        entry = setting_aside(read_record(record))
        check_side(entry.puzzle.size)
        return entry

    def puzzle(self) -> Puzzle:
        return self.entry().puzzle


@dataclass(kw_only=True)
class Position(PuzzleBody):
    """A puzzle with a player's marks."""

    state: list[str] | None = about(None, description="Answer rows, with `?` where undecided.")
    walls: list[Edge] | None = None
    joins: list[Edge] | None = None
