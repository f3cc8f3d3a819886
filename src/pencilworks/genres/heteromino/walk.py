"""Walks over sets of black cells, downhill in the number of answers."""

from __future__ import annotations

import math

from pencilworks.kit import (
    BLACK,
    EMPTY,
    MIRROR,
    SHADED,
    Draft,
    Grid,
    Order,
    Puzzle,
    Rng,
    any_bit,
    bitboard,
    differences,
    trominoes,
)

_COUNTED = 30
_REACH = 3
_PATIENCE = 30
_MOVES_A_CELL = 40


def blacked(rows: tuple[str, ...]) -> Puzzle:
    """The puzzle whose black cells are the `#` of these rows."""
    cells = tuple([BLACK if mark == SHADED else EMPTY for mark in "".join(rows)])
    return Puzzle("heteromino", len(rows), len(rows[0]), cells)


class Walk:
    """The steered walk. Its black cells always leave an answer, and the white ones in one area."""

    most_stalled: float = math.inf
    """The moves with no gain after which settling is given up."""

    def __init__(self, order: Order, rng: Rng, black: int = 0) -> None:
        self.order, self.rng, self.black = order, rng, black
        self.board = bitboard(order.size)

    def draft(self) -> Draft:
        puzzle = blacked(self.board.rows(self.black))
        return Draft(puzzle, self.order.work.answers(puzzle, 1)[0])

    def scatter(self, wanted: float) -> bool:
        """Add black cells at random, up to about `wanted`. False if no such board has an answer."""
        solvable = False
        for _ in range(20 + self.order.size.area):
            enough = self.black.bit_count() + 1.5 >= wanted
            if solvable and enough:
                break
            more = self.added(self.board.all) if not enough else self._evened(self.black)
            if self.count(more, 1):
                self.black, solvable = more, True
        return solvable

    def carve(self) -> bool:
        """Cut pieces out of an all-black board, for sizes too thin or small to scatter on."""
        board, size = self.board, self.order.size
        self.black = board.all
        for cells in self.rng.shuffled(trominoes.within(size.cells)):
            fewer = self.black & ~board.mask([*cells, *map(self.order.image, cells)])
            if self.count(fewer, 1):
                self.black = fewer
        return self.black != board.all

    def settle(self) -> Draft | None:
        """Blacken cells where two answers differ. When moving no longer helps, add more."""
        size, work, stalled = self.order.size, self.order.work, 0
        count = self.count(self.black, _COUNTED)
        answers = work.answers(blacked(self.board.rows(self.black)), 2)
        for _ in range(_MOVES_A_CELL * size.area):
            if len(answers) == 1:
                return Draft(blacked(self.board.rows(self.black)), answers[0])
            if (stalled := stalled + 1) > self.most_stalled:
                break
            spot = any_bit(self.board.mask(differences(*answers)), self.rng)
            adding = stalled > _PATIENCE
            black = self.added(spot) if adding else self.moved(spot)
            found = self.count(black, min(count + 1, _COUNTED))
            if 0 < found <= count:
                stalled = 0 if adding or found < count else stalled
                self.black, count = black, found
                answers = work.answers(blacked(self.board.rows(black)), 2)
        return None

    def moved(self, spot: int) -> int:
        """With a black cell from nearby moved to this spot."""
        near = self.near(spot, _REACH)
        movable = near & self.black or self.black
        return self.black & ~self._orbit(movable) | self._orbit(spot) if movable else 0

    def added(self, spots: int, beside: int = -1) -> int:
        """With one of these cells black, and as many more of `beside` as a tiling needs."""
        return self._evened(self.black | self._orbit(spots), beside)

    def near(self, cells: int, steps: int) -> int:
        for _ in range(steps):
            cells = self.board.grown(cells)
        return cells

    def count(self, black: int, limit: int) -> int:
        """The answers up to `limit`, or 0 for a board that the walk must not visit."""
        order, board = self.order, self.board
        white = board.all & ~black
        order.work.spend(5)
        if not white or white.bit_count() % 3:
            return 0
        if min(order.size) > 1 and not board.is_connected(white):
            return 0
        # One answer is its own mirror image, so no piece of it crosses an axis between cells.
        if order.symmetry == MIRROR and order.size.width % 2 == 0:
            half = Grid(order.size.height, order.size.width // 2)
            left = blacked(tuple([row[: half.width] for row in board.rows(black)]))
            if not order.work.count(left, 1):
                return 0
        return order.work.count(blacked(board.rows(black)), limit)

    def _evened(self, black: int, beside: int = -1) -> int:
        while (white := self.board.all & ~black).bit_count() % 3:
            black |= self._orbit(white & beside or white)
        return black

    def _orbit(self, cells: int) -> int:
        """One of these cells at random, with its image."""
        return self.board.mask(self.order.orbit(self.board.cell(any_bit(cells, self.rng))))
