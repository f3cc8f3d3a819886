"""What a deduction concludes, or rests on."""

from __future__ import annotations

from itertools import chain
from typing import NamedTuple

from pencilworks.values.grid import Cell, Edge

Piece = tuple[str, tuple[Cell, ...]]
"""A letter and its cells."""


class Facts(NamedTuple):
    """Some things that are known about a board, sorted by kind."""

    shaded: tuple[Cell, ...] = ()
    white: tuple[Cell, ...] = ()
    letters: tuple[tuple[Cell, str], ...] = ()
    walls: tuple[Edge, ...] = ()
    joins: tuple[Edge, ...] = ()
    placed: tuple[Piece, ...] = ()
    struck: tuple[Piece, ...] = ()
    clues: tuple[Cell, ...] = ()
    """Numbers, `?` clues and black cells; for a region, its first cell."""
    covers: tuple[Cell, ...] = ()
    """Cells that need a piece."""

    @property
    def marks(self) -> tuple[tuple[int, int, str], ...]:
        """The marked cells, as row, column and answer character."""
        marks = [(r, c, "#") for r, c in self.shaded] + [(r, c, ".") for r, c in self.white]
        return tuple(sorted(marks + [(r, c, letter) for (r, c), letter in self.letters]))

    def plus(self, *others: Facts) -> Facts:
        return Facts._make(tuple(chain(*kind)) for kind in zip(self, *others, strict=True))


NOTHING = Facts()
