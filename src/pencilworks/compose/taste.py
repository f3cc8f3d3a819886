"""Which numbers a setter likes to show, and where."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from pencilworks.compose.order import Order
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import QUESTION
from pencilworks.values.rng import Rng

_CLUE = 20
_CHANCE = 10
_QUIET_LINE = 6
_PAIR = 7
_FAVOUR = 3
_MOST_POLISHED = 200
_SLANTS = ((1, 1), (1, -1), (1, 2), (2, 1), (1, -2), (2, -1))


@dataclass(frozen=True)
class Taste:
    """Points for a clue. One with 10 more than another is always erased after it."""

    numbers: Mapping[int, int] = field(default_factory=dict)
    edge: int = 0
    corner: int = 0
    chequer: int = 0
    """For being on one colour of a chessboard."""
    clearing: int = 0
    """Taken off for being in one patch of the board, which so tends to stay empty."""
    crowding: int = 0
    """Taken off for each other clue that is near it but not in line with it."""
    quiet_lines: int = 0
    """The percentage of rows and columns that are avoided."""
    pairs: int = 0
    """The percentage of cells that are favoured together with a neighbour."""
    polish: int = 0
    """How many changes to try for each 100 cells, in search of fewer and better clues."""


class Liking:
    """A taste for one board. Each leaning is drawn stronger or weaker, as setters differ."""

    def __init__(self, taste: Taste, order: Order, rng: Rng) -> None:
        self._taste, self._questions = taste, order.knobs.get("questions", 0)
        size, leanings = order.size, (taste.edge, taste.corner, taste.quiet_lines, taste.pairs)
        edge, corner, quiet, paired = (rng.below(2 * each + 1) for each in leanings)
        chequer = rng.below(4 * taste.chequer + 1) - 2 * taste.chequer
        rows, columns = ([rng.below(100) < quiet for _ in range(side)] for side in size)
        pairs = rng.shuffled(size.edges)[: size.area * paired // 200]
        favoured = {cell for pair in pairs for cell in pair}
        self._numbers = {
            n: x + rng.below(2 * _FAVOUR + 1) - _FAVOUR for n, x in taste.numbers.items()
        }
        self.polishes = min(size.area, _MOST_POLISHED) * taste.polish // 100
        clearing, centre = rng.below(2 * taste.clearing + 1), rng.choice(size.cells)
        self._cells: dict[Cell, int] = {}
        for r, c in size.cells:
            sides = (r in (0, size.height - 1)) + (c in (0, size.width - 1))
            points = (0, edge, corner)[sides] + _PAIR * ((r, c) in favoured)
            points += chequer * ((r + c) % 2)
            points -= clearing * ((r - centre[0]) ** 2 + (c - centre[1]) ** 2 <= size.area // 9)
            self._cells[r, c] = points - _QUIET_LINE * (rows[r] + columns[c])

    def worth(self, clues: Mapping[Cell, int], rng: Rng) -> float:
        """The mean of some clues' points, and a little luck."""
        return self._points(clues) / len(clues) + _CHANCE * rng.fraction()

    def clutter(self, clues: Mapping[Cell, int]) -> int:
        """Less for a puzzle with fewer clues, and better ones."""
        crowded = sum((r + down, c + across) in clues for r, c in clues for down, across in _SLANTS)
        total = _CLUE * (len(clues) + self.unveiled(clues)) + self._taste.crowding * crowded
        return total - self._points(clues)

    def unveiled(self, clues: Mapping[Cell, int]) -> int:
        """How many more of them should be `?`."""
        wanted = round(self._questions * len(clues) / 100)
        return max(wanted - list(clues.values()).count(QUESTION), 0)

    def _points(self, clues: Mapping[Cell, int]) -> int:
        return sum(self._cells[x] + self._numbers.get(n, 0) for x, n in clues.items())
