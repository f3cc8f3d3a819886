"""Answers that few clues can pin down, as a setter's are."""

from pencilworks.kit import Bitboard, Cell, Order, bitboard, bits

_UNSEEN, _BARE = 2, 4


def slack(order: Order, shaded: int) -> tuple[int, int]:
    """How many clues an answer wastes or cannot have, roughly, and the cells where it does.

    Every square must touch a clue, as must every gap with room for another.
    """
    board = bitboard(order.size)
    outline = board.grown(shaded) & ~shaded
    seen = board.grown(order.usable(outline))
    gaps = sum(x for x in bits(board.all & ~shaded & ~outline) if fits(board, shaded, x))
    unseen = shaded & ~board.flood(seen, shaded) | gaps & ~seen
    bare = board.mask([*order.motif.places, *_open_corners(order)]) & ~outline
    total = gaps.bit_count() + _UNSEEN * len(list(board.parts(unseen))) + _BARE * bare.bit_count()
    return total, gaps | unseen | bare


def _open_corners(order: Order) -> list[Cell]:
    """Packing fills the corners with squares, but setters like to put clues there."""
    bottom, right = order.size.height - 1, order.size.width - 1
    pairs: list[list[Cell]] = [[], [(0, 0), (bottom, right)], [(0, right), (bottom, 0)]]
    return pairs[int(order.knobs.get("open_corners", 0))]


def fits(board: Bitboard, shaded: int, square: int) -> bool:
    if not square or board.grown(square) & shaded:
        return False
    white = board.all & ~(shaded | square)
    return bool(white) and board.is_connected(white)
