"""How a genre declares a theme."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import KW_ONLY, dataclass

from pencilworks.compose.finishing.idea import Idea
from pencilworks.compose.motif import Motif
from pencilworks.compose.order import Draft, Order
from pencilworks.values.grid import Grid
from pencilworks.values.rng import Rng

NO_THEME = "none"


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
    least_side_unasked: int = 0
    """Smaller boards have so few puzzles with it that they get it only when it is asked for."""
    is_square: bool = False
    """Whether the board must be."""
    shows: Callable[[Draft], bool] | None = None
    """Whether a draft still has the theme, if changes can wear it away."""
    suits: Callable[[Collection[int]], bool] | None = None
    """Whether it can be shown with only these numbers."""
    suits_experts: bool = True
    """Whether an expert puzzle is given it unasked. Under some themes few drafts get that far."""

    def fits(self, size: Grid) -> bool:
        return min(size) >= self.least_side and (size.height == size.width or not self.is_square)
