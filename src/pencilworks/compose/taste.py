"""Which numbers a setter likes to show, and where."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from pencilworks.compose.order import Order
from pencilworks.values.grid import HALF_TURN, Cell
from pencilworks.values.puzzle import QUESTION
from pencilworks.values.rng import Rng

_CLUE = 20
_CHANCE = 10
_QUIET_LINE = 6
_PAIR = 7
_FAVOUR = 3
_MOST_POLISHED = 200
_FIGURE_POLISH = 16
_LARGE_NUMBER, _ABOVE_USUAL = 7, 3
_CLEAR_EDGE_ODDS = 9
_IN_SIGHT = 6
_ALL_EDGE, _USUAL_SIDE, _LONG_SIDE = 3, 10, 15
_MIDWAY = 2
"""Setters favour the edge and the middle, and so leave the ring at this depth emptier."""
_ODDNESS = 20
_OFFBEAT = {(0, 3): -3, (3, 0): -3}
"""Left to chance, clues stand three apart more often than a setter's do."""
_SLANTS = ((1, 1), (1, 2), (2, 1))
_RHYTHMS = (((0, 1), (1, 0)), ((0, 1), (1, 0), (1, 1)), ((0, 2), (2, 0)), ((2, 2),))

Clues = Mapping[Cell, int]


@dataclass(frozen=True)
class Taste:
    """Points for a clue. One with 10 more than another is always erased after it."""

    numbers: Mapping[int, int] = field(default_factory=dict)
    edge: int = 0
    """A large number earns these off the edge instead: from 7 up, or well above the usual one."""
    corner: int = 0
    chequer: int = 0
    """For being on one colour of a chessboard."""
    clearing: int = 0
    """Taken off for being in one patch of the board, or on its edge, to keep that empty."""
    crowding: int = 0
    """Taken off for each other clue that is near it and either equal or not in line with it."""
    quiet_lines: int = 0
    """The percentage of rows and columns that are avoided."""
    pairs: int = 0
    """The percentage of cells that are favoured together with a neighbour."""
    polish: int = 0
    """How many changes to try for each 100 cells, in search of fewer and better clues."""
    rhythm: int = 0
    """For each other clue at the board's favourite step: beside it, or two away in any line."""
    echo: int = 0
    """For each equal number in line with it or opposite it, and each next number touching it."""


class Liking:
    """A taste for one board. Each leaning is drawn stronger or weaker, as setters differ."""

    def __init__(self, taste: Taste, order: Order, rng: Rng) -> None:
        self._taste, self._questions = taste, order.knobs.get("questions", 0)
        size, leanings = order.size, (taste.corner, taste.quiet_lines, taste.pairs)
        corner, quiet, paired = (rng.below(2 * each + 1) for each in leanings)
        edge = taste.edge // 2 + rng.below(taste.edge + 1)
        # A small board is mostly edge, and on a large one the edge is easily outnumbered.
        reach = max(min(*size, _LONG_SIDE) - _ALL_EDGE, 0)
        edge, corner = (each * reach // (_USUAL_SIDE - _ALL_EDGE) for each in (edge, corner))
        chequer = rng.below(4 * taste.chequer + 1) - 2 * taste.chequer
        rows, columns = ([rng.below(100) < quiet for _ in range(side)] for side in size)
        pairs = rng.shuffled(size.edges)[: size.area * paired // 200]
        favoured = {cell for pair in pairs for cell in pair}
        self._numbers = {
            n: x + rng.below(2 * _FAVOUR + 1) - _FAVOUR for n, x in taste.numbers.items()
        }
        self._usual = order.knobs.get("usual_number")
        self._large = self._usual + _ABOVE_USUAL if self._usual else _LARGE_NUMBER
        # Every other clue blurs a figure.
        polish = max(taste.polish, _FIGURE_POLISH * bool(order.motif.clear))
        self.polishes = min(size.area, _MOST_POLISHED) * polish // 100
        clearing, centre = rng.below(2 * taste.clearing + 1), rng.choice(size.cells)
        clears_edge = not rng.below(_CLEAR_EDGE_ODDS)
        self._cells: dict[Cell, int] = {}
        self._inward: dict[Cell, int] = {}
        for r, c in size.cells:
            sides = (r in (0, size.height - 1)) + (c in (0, size.width - 1))
            points = (0, edge, corner)[sides] + _PAIR * ((r, c) in favoured)
            points -= edge * (min(r, c, size.height - 1 - r, size.width - 1 - c) == _MIDWAY) // 3
            points += chequer * ((r + c) % 2)
            is_in_patch = (r - centre[0]) ** 2 + (c - centre[1]) ** 2 <= size.area // 9
            points -= clearing * (bool(sides) if clears_edge else is_in_patch)
            self._cells[r, c] = points - _QUIET_LINE * (rows[r] + columns[c])
            self._inward[r, c] = -edge if sides else edge
        self._size, self._echo = size, rng.below(2 * taste.echo + 1)
        self._steps = dict.fromkeys(_SLANTS, -taste.crowding) | _OFFBEAT
        rhythm = rng.below(2 * taste.rhythm + 1)
        self._steps |= {x: self._steps.get(x, 0) + rhythm for x in rng.choice(_RHYTHMS)}

    def worth(self, clues: Clues, rng: Rng, others: Clues | None = None) -> float:
        """The mean of some clues' points beside the others, and a little luck."""
        return self.points(clues, others or {}) / len(clues) + _CHANCE * rng.fraction()

    def points(self, clues: Clues, others: Clues) -> int:
        """What some clues add to a board that has the others."""
        total = 0
        for cell, number in clues.items():
            total += self._cells[cell] + self._numbers.get(number, 0) - self._oddness(number)
            total += self._inward[cell] * (number >= self._large)
            total += self._company(cell, number, others) if others else 0
        return total

    def clutter(self, clues: Clues) -> float:
        """Less for a puzzle with fewer clues, and better ones."""
        company = sum(self._company(cell, number, clues) for cell, number in clues.items())
        return _CLUE * (len(clues) + self.unveiled(clues)) - self.points(clues, {}) - company / 2

    def unveiled(self, clues: Clues) -> int:
        """How many more of them should be `?`."""
        wanted = round(self._questions * len(clues) / 100)
        return max(wanted - list(clues.values()).count(QUESTION), 0)

    def _oddness(self, number: int) -> int:
        """How far a number is from the size that is usual on this board, if it has one."""
        if not self._usual or number == QUESTION:
            return 0
        return int(_ODDNESS * abs(number - self._usual) / (number + self._usual))

    def _company(self, cell: Cell, number: int, others: Clues) -> int:
        total, opposite = 0, HALF_TURN.cell(self._size, cell)
        for other, value in others.items():
            down, across = step = abs(other[0] - cell[0]), abs(other[1] - cell[1])
            total += self._steps.get(step, 0)
            total -= self._taste.crowding * (value == number != QUESTION and max(step) <= 2)
            if max(step) <= 1:
                total += self._echo * (abs(value - number) == 1)
            elif value == number:
                is_in_line = not down * across and down + across <= _IN_SIGHT
                total += self._echo * (is_in_line or other == opposite)
        return total
