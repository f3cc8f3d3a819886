"""Black shapes that stand in four turns, in the largest square at the centre."""

from __future__ import annotations

from pencilworks.genres.heteromino import blocks
from pencilworks.kit import Draft, Grid, Motif, Order, Rng, Symmetry, bitboard

_QUARTER_TURN = Symmetry(flip_rows=True, transpose=True)
_ARMS = ("###", "####", "### #..", "##. .##", "#### #...", "### #.. #..", "##.. .###")
_TRIES = 40
_WHEELS = 4
_OVERSHOOT = 7
"""About the percentage of cells that the last wheel and the single black cells add."""


def lay(order: Order, rng: Rng) -> Motif | None:
    """It has several shapes, so that it needs few black cells besides."""
    side, black = min(order.size), 0
    for _ in range(_WHEELS):
        if 100 * black.bit_count() < max(order.knobs["density"] - _OVERSHOOT, 1) * side**2:
            black = _armed(order, black, rng) or black
    return blocks.set_apart(order.size, black) if black else None


def is_tidy(draft: Draft) -> bool:
    """The ends of an oblong lie outside the square, and need black cells of their own."""
    return blocks.is_tidy(draft, min(draft.puzzle.size) / max(draft.puzzle.size))


def _armed(order: Order, taken: int, rng: Rng) -> int:
    """With four turns of one more shape, none touching another, or 0 if they find no room."""
    board, side = bitboard(order.size), min(order.size)
    square, (top, left) = Grid(side, side), ((x - side) // 2 for x in order.size)
    shapes = blocks.turnings(blocks.shape_of(rng.choice(_ARMS[: side - 5])))
    for _ in range(_TRIES):
        down, across, black = rng.below(side // 2), rng.below(side // 2), taken
        arm = [(down + r, across + c) for r, c in rng.choice(shapes)]
        for _ in range(4 if all(map(square.holds, arm)) else 0):
            arm = [_QUARTER_TURN.cell(square, cell) for cell in arm]
            cells = board.mask((top + r, left + c) for r, c in arm)
            if cells & board.framed(black):
                break
            black |= cells
        places = frozenset(board.cells(black ^ taken))
        is_whole = len(places) == 4 * len(arm) and places.issuperset(map(order.image, places))
        if is_whole and board.is_connected(board.all & ~black):
            return black
    return 0
