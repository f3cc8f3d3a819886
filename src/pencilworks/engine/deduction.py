"""What a genre's `wording` is given to put into words."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pencilworks.values.facts import Facts
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import Puzzle


class Deduction(NamedTuple):
    """A constraint that set some marks or, if it `fails`, cannot hold.

    Its sentence is in the present tense, without a capital or a full stop, so that it can follow
    "If r1c1 is shaded,". The parts of `sets` and `cites` come as lists of its own.
    """

    puzzle: Puzzle
    variants: frozenset[str]
    rule: str
    """The name that the model gave the constraint."""
    about: list[list[Cell]]
    """The cells that it is about, once for each of its rows that took part."""
    fails: bool
    sets: Facts
    cites: Facts
    via: list[tuple[str, list[Cell]]]
    """The name and cells of each constraint that first ruled hidden candidates in or out."""
    board: Mapping[Cell, str]
    """The cells that are marked when it is made."""
    regions: list[list[Cell]]
    """`puzzle.regions`, worked out once."""

    @property
    def cell(self) -> Cell:
        """The first cell that it is about."""
        return self.about[0][0]

    def through(self, rule: str) -> list[list[Cell]]:
        """The cells of each constraint of this name that prepared it."""
        return [cells for name, cells in self.via if name == rule]
