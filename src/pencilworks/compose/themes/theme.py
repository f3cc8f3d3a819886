"""How a genre declares a theme."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from pencilworks.compose.finishing.idea import Idea
from pencilworks.compose.order import Draft, Order
from pencilworks.values.grid import Cell
from pencilworks.values.rng import Rng

NO_THEME = "none"


@dataclass(frozen=True)
class Motif:
    """Where clues go, for any genre of numbers or black cells. The symmetry adds their images."""

    places: frozenset[Cell] = frozenset()
    """The cells that must have a clue."""
    clear: frozenset[Cell] = frozenset()
    """The cells that must not, so that the figure stands out."""


@dataclass(frozen=True)
class Theme:
    """A named rule with random choices. It is called again for each fresh attempt."""

    name: str
    description: str
    lay: Callable[[Order, Rng], Motif | Idea | Draft | None]
    """A `Draft` stands in for the genre's own `sketch`. None is a try that failed."""
    _: KW_ONLY
    share: float = 0
    """The percentage of crafted puzzles that are given it unasked."""
    least_side: int = 5
    """The shortest side of a board that has room for it."""
    shows: Callable[[Draft], bool] | None = None
    """Whether a draft still has the theme, if changes can wear it away."""
