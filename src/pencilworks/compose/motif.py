"""What a theme says of the clues."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pencilworks.values.grid import Cell, Symmetry
from pencilworks.values.rng import Rng


@dataclass(frozen=True)
class Motif:
    """For a genre of numbers or black cells. A symmetry adds the images of its cells."""

    places: frozenset[Cell] = frozenset()
    """The cells that must have a clue."""
    clear: frozenset[Cell] = frozenset()
    """The cells that must not, so that the figure stands out."""
    pinned: Mapping[Cell, int] = field(default_factory=dict)
    """The places that must show a certain number."""
    numbers: tuple[int, ...] | None = None
    """The only numbers that may be shown."""
    symmetries: tuple[Symmetry, ...] = ()
    """Those that the places of numbers have, besides any that was asked for."""
    pick: Callable[[Mapping[Cell, int], Rng], Motif | None] | None = None
    """Finds the motif among all the numbers of a random answer, if it is there."""
