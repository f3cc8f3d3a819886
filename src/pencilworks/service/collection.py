"""The puzzles that the page offers: the bank, or a publisher's own collection in its place."""

from __future__ import annotations

from collections.abc import Sequence
from contextvars import ContextVar

from pencilworks.compose.bank import bank
from pencilworks.formats.results import Fields
from pencilworks.values.genre import find_genre
from pencilworks.values.grid import parse_size

own: ContextVar[Sequence[Fields] | None] = ContextVar("own", default=None)
"""Records with a `difficulty`. A static site sets it; the server never does."""


def offered(genre: str, size: str | None = None, difficulty: str | None = None) -> list[Fields]:
    collection = own.get()
    if collection is None:
        return [each.record() for each in bank(genre, size=size, difficulty=difficulty)]
    name, grid = find_genre(genre).name, None if size is None else parse_size(size)
    return [
        each
        for each in collection
        if each["genre"] == name
        and grid in (None, (each["height"], each["width"]))
        and difficulty in (None, each["difficulty"])
    ]
