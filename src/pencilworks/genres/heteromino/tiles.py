"""Black blocks that stand in rows and columns, each turned its own way."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, product

from pencilworks.genres.heteromino.blocks import set_apart, shape_of, turnings
from pencilworks.kit import Grid, Motif, Order, Rng, bitboard, extent

_SHAPES = {
    2: ("## #.",),
    3: (
        *("### #..", "### .#.", "##. .##", "#.# ###", "### #.. #..", "### .#. .#."),
        *("##. .#. .##", "#.. ##. .##", ".#. ### .#.", "### #.# #..", "### .#. ###"),
    ),
    4: ("#### #...", "#### .#..", "#..# ####", "#### #... #...", "#### #... #... #..."),
}
"""For each side of a square box, the blocks that reach across it."""

_LEAST_SHARE, _MOST_SHARE = 0.17, 0.32
_OTHER_CELLS = 3
"""About the percentage of cells that are black but in no block."""
_COMPARED = 4
_ROOM_FOR_TWO = 6
_TRIES = 40


def lay(order: Order, rng: Rng) -> Motif | None:
    """Of a few layouts, the one that comes nearest to the density."""
    wanted = (order.knobs["density"] - _OTHER_CELLS) * order.size.area / 100
    layouts = islice(_layouts(order, rng), _COMPARED)
    black = min(layouts, key=lambda each: abs(each.bit_count() - wanted), default=0)
    return set_apart(order.size, black) if black else None


def _layouts(order: Order, rng: Rng) -> Iterator[int]:
    board = bitboard(order.size)
    for _ in range(_TRIES):
        black = _blocks(order, rng)
        is_fair = _LEAST_SHARE <= black.bit_count() / order.size.area <= _MOST_SHARE
        if is_fair and board.is_connected(board.all & ~black):
            yield black


def _blocks(order: Order, rng: Rng) -> int:
    """Copies of one, or of two that alternate as on a chessboard."""
    board, side, black = bitboard(order.size), rng.choice((2, 3, 3, 3, 4)), 0
    rows, columns = (_starts(length, side, rng) for length in order.size)
    is_mixed = len(rows) * len(columns) >= _ROOM_FOR_TWO and rng.bits(1)
    shapes = [shape_of(rng.choice(_SHAPES[side])) for _ in range(1 + is_mixed)]
    for (i, top), (j, left) in product(enumerate(rows), enumerate(columns)):
        if not black & board.block((top, left), Grid(side, side)):
            turned = rng.choice(turnings(shapes[(i + j) % len(shapes)]))
            down, across = ((side - x + rng.bits(1)) // 2 for x in extent(turned))
            cells = [(top + down + r, left + across + c) for r, c in turned]
            own, image = board.mask(cells), board.mask(map(order.image, cells))
            if own == image or not own & board.framed(image):
                black |= own | image
    return black


def _starts(length: int, side: int, rng: Rng) -> list[int]:
    """Where the boxes begin along one side: evenly spaced, and centred."""
    choices = [
        list(range(margin, length - margin - side + 1, side + gap))
        for margin, gap in product(range(3), range(1, 5))
        if length - 2 * margin > side and (length - 2 * margin + gap) % (side + gap) == 0
    ]
    return rng.choice(choices) if choices else []
