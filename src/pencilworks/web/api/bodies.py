"""The bodies of requests: the command's puzzle record, and what a job adds to it."""

from __future__ import annotations

from pydantic import BaseModel, Field

from pencilworks.formats.entry import Entry
from pencilworks.formats.record import read_record
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Edge, Grid
from pencilworks.values.puzzle import Puzzle
from pencilworks.web.limits import MAX_SIDE


def check_side(size: Grid, most: int = MAX_SIDE, what: str = "the server’s limit") -> None:
    if max(size) > most:
        raise InputError(f"a {size} board is past {what} of {most}x{most}; use the command line")


class PuzzleBody(BaseModel):
    """A puzzle record: `link`, or `genre` and `grid`. Unknown fields are ignored."""

    version: int | None = None
    link: str | None = Field(None, examples=["https://puzz.link/p?tasquare/4/4/h5j.j1g2g"])
    genre: str | None = None
    grid: list[str] | None = Field(None, description="Rows of space-separated tokens.")
    title: str = Field("", max_length=1000)
    author: str = Field("", max_length=1000)

    def entry(self) -> Entry:
        entry = read_record(self.model_dump(exclude_none=True))
        check_side(entry.puzzle.size)
        return entry

    def puzzle(self) -> Puzzle:
        return self.entry().puzzle


class Position(PuzzleBody):
    """A puzzle with a player's marks."""

    state: list[str] | None = Field(None, description="Answer rows, with `?` where undecided.")
    walls: list[Edge] | None = None
    joins: list[Edge] | None = None
