"""Boards whose black cells are copies of one block, with a few single cells to even the count."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from itertools import product

from pencilworks.genres.heteromino.walk import Walk
from pencilworks.kit import (
    MIRROR,
    Cell,
    Draft,
    Grid,
    Motif,
    Order,
    Rng,
    Symmetry,
    any_bit,
    bitboard,
    extent,
)

Shape = tuple[Cell, ...]

BLOCKS = {
    "blocks": ("## #.", "## ##", "### #..", "### .#.", "##. .##", "#.# ###", "### #.. #.."),
    "bars": ("###", "###", "####"),
}
"""For each theme, the blocks that it chooses among."""

_TURNS = [Symmetry(*each) for each in product((False, True), repeat=3)]
_LEAST_SHARE = 0.14
_TIDY_SHARE, _TIDY_AREA, _WIDE_TIDY_SHARE = 0.75, 110, 0.66
"""The wide white spaces of a larger board need more single cells."""
_MIRRORED_TIDY_SHARE = 0.5
"""It takes many other cells to stop pieces from crossing the axis."""
_TRIES = 30


def shape_of(rows: str) -> Shape:
    cells = ((r, c) for r, row in enumerate(rows.split()) for c, x in enumerate(row) if x == "#")
    return tuple(cells)


@lru_cache(maxsize=256)
def turnings(shape: Shape) -> list[Shape]:
    """Every way to lay it down, in the top left corner."""
    top, left = map(min, zip(*shape, strict=True))
    cells = [(r - top, c - left) for r, c in shape]
    return sorted({tuple(sorted(turn.cell(extent(cells), x) for x in cells)) for turn in _TURNS})


def set_apart(size: Grid, black: int) -> Motif:
    """These cells black, with no other black cell beside them."""
    board = bitboard(size)
    return Motif(frozenset(board.cells(black)), frozenset(board.cells(board.grown(black) ^ black)))


def sketch(order: Order, rng: Rng) -> Draft | None:
    walk = BlockWalk(order, rng, 0, shape_of(rng.choice(BLOCKS[str(order.theme)])))
    wanted = order.knobs["density"] * order.size.area / 100
    draft = walk.settle() if walk.scatter(wanted) else None
    return draft if draft and is_tidy(draft) else None


def resumed(order: Order, rng: Rng, black: int) -> BlockWalk:
    board = bitboard(order.size)
    return BlockWalk(
        order, rng, black, tuple(board.cells(max(board.parts(black), key=int.bit_count)))
    )


def is_tidy(draft: Draft, reach: float = 1) -> bool:
    """Whether blocks that come three times or more are most of the black, and fill some room.

    Less is asked of a theme whose `reach` is only a part of the board.
    """
    board = bitboard(draft.puzzle.size)
    black = board.shading(draft.answer)
    forms = Counter(turnings(tuple(board.cells(x)))[0] for x in board.parts(black))
    repeated = sum(len(x) * copies for x, copies in forms.items() if min(len(x), copies) > 2)
    share = _TIDY_SHARE if board.size.area <= _TIDY_AREA else _WIDE_TIDY_SHARE
    if draft.puzzle.moved(MIRROR) == draft.puzzle:
        share = _MIRRORED_TIDY_SHARE
    return repeated >= reach * max(share * black.bit_count(), _LEAST_SHARE * board.size.area)


class BlockWalk(Walk):
    """Blocks are moved and added whole. No two touch, even at a corner."""

    most_stalled = 60  # By then the board has no room for another block.

    def __init__(self, order: Order, rng: Rng, black: int, shape: Shape) -> None:
        super().__init__(order, rng, black)
        self._shapes = turnings(shape)

    def moved(self, spot: int) -> int:
        near = self.near(spot, 3) & self.black or self.black
        singles = self._singles(self.black)
        near = near & singles or singles if singles and self.rng.bits(1) else near
        lifted = self.board.flood(self._orbit(near), self.black)
        left = self.black & ~lifted
        if lifted & singles:
            return self._evened(left, self.near(spot, 1))
        return self._with_block(left, self.near(spot, 1) if self.rng.bits(1) else lifted)

    def added(self, spots: int, beside: int = -1) -> int:
        """With another block in place of the single cells or, now and then, with more of those."""
        free = spots & ~self.board.grown(self.black)
        if free and spots != self.board.all and self.rng.bits(1):
            return self._evened(self.black | self._orbit(free), beside)
        return self._with_block(self.black & ~self._singles(self.black), spots)

    def count(self, black: int, limit: int) -> int:
        singles = self._singles(black)
        blocks = list(self.board.parts(black & ~singles))
        self.order.work.spend(3 * len(blocks))
        is_few = singles.bit_count() <= len(blocks) + 2
        is_alike = all(turnings(tuple(self.board.cells(x))) == self._shapes for x in blocks)
        return super().count(black, limit) if blocks and is_few and is_alike else 0

    def _with_block(self, black: int, spots: int) -> int:
        """With one more on some of these cells, or 0 if none is found to fit."""
        order, board, singles = self.order, self.board, self._singles(black)
        barred = board.framed(black & ~singles) | board.grown(singles)
        order.work.spend(20)
        for _ in range(_TRIES):
            shape, (row, column) = (
                self.rng.choice(self._shapes),
                board.cell(any_bit(spots, self.rng)),
            )
            top, left = self.rng.choice(shape)
            cells = [(row - top + r, column - left + c) for r, c in shape]
            if all(map(order.size.holds, cells)):
                own, image = board.mask(cells), board.mask(map(order.image, cells))
                if not own & barred and (own == image or not own & board.framed(image)):
                    return self._evened(black | own | image, self.near(own, 3))
        return 0

    def _evened(self, black: int, beside: int = -1) -> int:
        while (self.board.all & ~black).bit_count() % 3:
            if not (free := self.board.all & ~self.board.grown(black)):
                return 0
            black |= self._orbit(free & beside or free)
        return black

    def _singles(self, black: int) -> int:
        stride = self.board.stride
        return black & ~(black << 1 | black >> 1 | black << stride | black >> stride)
