"""Making puzzles under variants, of which a genre's own way of drawing answers knows nothing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from typing import Protocol

from pencilworks.compose.generator import NUMBERS
from pencilworks.compose.numbering import Numbering
from pencilworks.compose.order import Draft, Order
from pencilworks.engine.solver import AnswerRows, Solver
from pencilworks.solving.check import check
from pencilworks.values.bitboard import bitboard
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Cell, Grid
from pencilworks.values.parts import Part
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rng import Rng

_SHARE_FOR_MATTERING = 20
_STROKES_A_REDRAW = 6
_SIDES = (1, 1, 1, 2, 2, 3)
_LARGEST_NUMBER = 15
"""Left to chance, an answer is one huge group with crumbs in it."""


class Varied(Protocol):
    """A genre's `variants` part, which only `generate` needs. See docs/generating.md."""

    objection: Callable[[frozenset[str]], str | None] | None = None
    clues: Callable[[Sequence[str], frozenset[str]], dict[Cell, int]] | None = None


VARIED = Part[Varied]("variants", Varied)


def unfitness(kind: Genre, variants: Sequence[str]) -> str | None:
    """Why these variants leave no puzzle to make, if the genre says so."""
    part = VARIED.find(kind) if variants else None
    return part.objection(frozenset(variants)) if part and part.objection else None


def suits_its_variants(draft: Draft, order: Order) -> bool:
    """Whether its answer is the only one and, while there is work to spare, the variants matter."""
    work = order.work
    if work.answers(draft.puzzle, 2) != [draft.answer]:
        return False
    is_choosy = not order.answer and work.spent < work.allowed // _SHARE_FOR_MATTERING
    if not is_choosy or not check(draft.puzzle, draft.answer).valid:
        return True
    return Solver(draft.puzzle).rival(draft.answer) is not None


class Painting(Numbering):
    """Numbering of answers that are painted by small strokes, each kept if the rules allow it."""

    def __init__(
        self, kind: Genre, order: Order, doubts: Callable[[Draft], list[Cell]] | None
    ) -> None:
        self._kind = kind
        self._blank, self._board = Puzzle.blank(kind.name, *order.size), bitboard(order.size)
        part = copy(NUMBERS.of(kind))
        part.draws_uniformly, part.draw, part.redraw = None, self._painted, self._repainted
        if (varied := VARIED.find(kind)) and (clues := varied.clues):
            part.clues = lambda rows: clues(rows, order.variants)
        super().__init__(kind, order, doubts, part)

    def _painted(self, order: Order, rng: Rng) -> AnswerRows:
        """A standard answer is a good start, where the variants allow it."""
        rows = tuple(NUMBERS.of(self._kind).draw(order, rng) or ())
        if not (rows and self._is_legal(rows)):
            [rows] = order.work.answers(self._blank, 1)
        return self._stroked(rows, rng.shuffled(order.size.cells), rng)

    def _repainted(self, order: Order, rows: Sequence[str], cell: Cell, rng: Rng) -> AnswerRows:
        """Where a rival differs, it often helps to take that cell as the rival has it."""
        board = self._board
        flipped = board.rows(board.shading(rows) ^ board.bit(cell))
        if rng.below(4) and self._may_follow(flipped, tuple(rows)):
            return flipped
        near = board.cells(board.framed(board.bit(cell)))
        return self._stroked(tuple(rows), [rng.choice(near) for _ in range(_STROKES_A_REDRAW)], rng)

    def _stroked(self, rows: AnswerRows, cells: Sequence[Cell], rng: Rng) -> AnswerRows:
        for cell in cells:
            painted = self._board.rows(self._stroke(self._board.shading(rows), cell, rng))
            rows = painted if self._may_follow(painted, rows) else rows
        return rows

    def _stroke(self, shaded: int, cell: Cell, rng: Rng) -> int:
        """With one cell flipped, or a small block shaded apart from all other shading."""
        board = self._board
        if rng.below(2):
            return shaded ^ board.bit(cell)
        block = board.block_over(cell, Grid(rng.choice(_SIDES), rng.choice(_SIDES)), rng)
        return shaded & ~board.flood(board.grown(block), shaded) | block

    def _may_follow(self, painted: AnswerRows, rows: AnswerRows) -> bool:
        self.order.work.spend(self.order.size.area // 2 + 1)
        largest = self._largest_number(painted)
        is_modest = largest <= self.order.knobs.get("max_number", _LARGEST_NUMBER)
        return (is_modest or largest <= self._largest_number(rows)) and self._is_legal(painted)

    def _largest_number(self, rows: AnswerRows) -> int:
        return max(self._part.clues(rows).values(), default=0)

    def _is_legal(self, rows: AnswerRows) -> bool:
        return check(self._blank, rows, variants=self.order.variants).valid
