"""Random answers in a genre of numbers, and the clues that each may have."""

from __future__ import annotations

from pencilworks.compose.generator import NumberGenerator
from pencilworks.compose.order import Order
from pencilworks.counting.sample import sampler
from pencilworks.engine.solver import AnswerRows
from pencilworks.values.bitboard import bitboard
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import EMPTY, QUESTION, Puzzle
from pencilworks.values.rng import Rng

Clues = dict[Cell, int]

_DRAWS = 8
_TINY_AREA = 15
_LISTED_ANSWERS = 200


class Answers:
    def __init__(self, kind: Genre, part: NumberGenerator, order: Order) -> None:
        self._kind, self._part, self._order = kind, part, order
        uniform = self._part.draws_uniformly
        self.is_uniform = bool(
            uniform and not (order.theme or order.motif.numbers) and uniform(order)
        )
        self._numbered: tuple[AnswerRows, Clues] = (), {}
        self.uniform_draw: AnswerRows | None = None
        """The latest answer that was drawn with equal chance from all there are."""

    def drawn(self, rng: Rng) -> AnswerRows:
        order = self._order
        order.work.spend(order.size.area)
        if self.is_uniform:
            self.uniform_draw = sampler(self._kind.name, order.size).draw(rng)
            return self.uniform_draw
        # The genre's own way may miss the few answers that suit a tiny or thin board.
        for _ in range(0 if order.size.area <= _TINY_AREA and rng.below(2) else _DRAWS):
            if rows := self._part.draw(order, rng):
                return tuple(rows)
        blank = Puzzle.blank(self._kind.name, *order.size)
        return rng.choice(order.work.answers(blank, _LISTED_ANSWERS))

    def redrawn(self, answer: AnswerRows, cell: Cell, rng: Rng) -> AnswerRows | None:
        assert self._part.redraw is not None
        rows = self._part.redraw(self._order, answer, cell, rng)
        return None if rows and self.misfits(rows) else rows

    def fitted(self, rows: AnswerRows, rng: Rng) -> AnswerRows | None:
        """Drawn again wherever it does not suit the motif."""
        assert self._part.redraw is not None
        misfits = self.misfits(rows)
        for _ in range(self._order.size.area):
            if not misfits:
                return rows
            other = self._part.redraw(self._order, rows, rng.choice(misfits), rng)
            if other and len(fewer := self.misfits(other)) <= len(misfits):
                rows, misfits = other, fewer
        return None

    def misfits(self, answer: AnswerRows) -> list[Cell]:
        """The places of the motif that cannot have their clue."""
        motif = self._order.motif
        numbers = self.numbers(answer) if motif.places else {}
        return sorted(
            x
            for x in motif.places
            if x not in numbers or numbers[x] != motif.pinned.get(x, numbers[x])
        )

    def numbers(self, answer: AnswerRows) -> Clues:
        """All that the symmetry, knobs and motif allow."""
        if answer != self._numbered[0]:
            order, clues = self._order, self._part.clues(answer)
            if most := order.knobs.get("max_number"):
                clues = {cell: x for cell, x in clues.items() if x <= most}
            if only := order.motif.numbers:
                veil = QUESTION if order.knobs.get("questions") else EMPTY
                clues = {cell: x if x in only else veil for cell, x in clues.items()}
            board = bitboard(order.size)
            usable = order.usable(board.mask(x for x in clues if clues[x] != EMPTY))
            clues = {cell: x for cell, x in clues.items() if usable & board.bit(cell)}
            self._numbered = answer, clues
        return self._numbered[1]
