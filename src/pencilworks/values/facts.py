"""Literals put back in the terms of the board."""

from __future__ import annotations

from pencilworks.values.grid import Cell, Edge

Piece = tuple[str, list[Cell]]
"""A letter and its cells."""


class Facts:
    """Some things that are known about a board, sorted by kind."""

    def __init__(self) -> None:
        self.shaded: list[Cell] = []
        self.white: list[Cell] = []
        self.letters: list[tuple[Cell, str]] = []
        self.walls: list[Edge] = []
        self.joins: list[Edge] = []
        self.placed: list[Piece] = []
        self.struck: list[Piece] = []
        self.clues: list[Cell] = []
        """Numbers, `?` clues and black cells; for a region, its first cell."""
        self.covers: list[Cell] = []
        """Cells that need a piece."""

    def extend(self, other: Facts) -> None:
        for name, items in vars(other).items():
            getattr(self, name).extend(items)

    @property
    def marks(self) -> list[tuple[int, int, str]]:
        """The marked cells, as row, column and answer character."""
        marks = [(r, c, "#") for r, c in self.shaded] + [(r, c, ".") for r, c in self.white]
        return sorted(marks + [(r, c, letter) for (r, c), letter in self.letters])
