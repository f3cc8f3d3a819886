"""The themes of Heteromino."""

from pencilworks.genres.heteromino import blocks
from pencilworks.kit import Grid, Motif, Order, Rng, Symmetry, Theme, bitboard, figure

_QUARTER_TURN = Symmetry(flip_rows=True, transpose=True)
_ARMS = ("###", "####", "### #..", "##. .##", "#### #...", "### #.. #..", "##.. .###")
_TRIES = 40


def _pinwheel(order: Order, rng: Rng) -> Motif | None:
    """One shape in four turns, in the largest square at the centre."""
    board, side = bitboard(order.size), min(order.size)
    square, (top, left) = Grid(side, side), ((x - side) // 2 for x in order.size)
    shapes = blocks.turnings(blocks.shape_of(rng.choice(_ARMS[: side - 5])))
    for _ in range(_TRIES):
        down, across, black = rng.below(side // 2), rng.below(side // 2), 0
        arm = [(down + r, across + c) for r, c in rng.choice(shapes)]
        for _ in range(4 if all(map(square.holds, arm)) else 0):
            arm = [_QUARTER_TURN.cell(square, cell) for cell in arm]
            cells = board.mask((top + r, left + c) for r, c in arm)
            black |= 0 if cells & board.framed(black) else cells
        places = frozenset(board.cells(black))
        is_whole = len(places) == 4 * len(arm) and places.issuperset(map(order.image, places))
        if is_whole and board.is_connected(board.all & ~black):
            return Motif(places, frozenset(board.cells(board.grown(black) ^ black)))
    return None


def _repeated(name: str, description: str, share: float) -> Theme:
    return Theme(
        name, description, blocks.sketch, share=share, least_side=7, shows=blocks.has_enough
    )


THEMES = [
    _repeated("blocks", "One block of black cells is repeated.", 10),
    _repeated("bars", "Black cells form straight bars of one length.", 8),
    Theme("pinwheel", "Four black shapes turn round the centre.", _pinwheel, share=3, least_side=7),
    figure("diagonals", share=5),
    figure("ring"),
    figure("frame"),
    figure("lattice"),
]
