"""Geometric layouts of clues, which know nothing of a genre."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from pencilworks.compose.motif import Motif
from pencilworks.compose.order import Order
from pencilworks.compose.themes.theme import Theme
from pencilworks.values.bitboard import bitboard
from pencilworks.values.grid import HALF_TURN, MIRROR, QUARTER_TURN, Cell, Grid, Symmetry
from pencilworks.values.rng import Rng

_CLUSTERS = (
    ((0, 0), (0, 1)),
    ((0, 0), (1, 1)),
    ((0, 0), (0, 1), (0, 2)),
    ((0, 0), (0, 1), (1, 0)),
    ((0, 0), (1, 1), (2, 2)),
    ((0, 0), (1, 1), (0, 2)),
)
_CORNERS = (((0, 0), (1, 1)), ((0, 1), (1, 0)), ((0, 0), (0, 2), (2, 0)), ((0, 0), (2, 2)))
_FOLDS = (Symmetry(transpose=True), Symmetry(True, True, True))
_CELLS_A_CLUSTER, _CELLS_A_FAR_CLUSTER = 22, 80


def figure(name: str, share: float = 0) -> Theme:
    """One of the geometric themes, by its name in docs/generating.md."""
    return replace(_FIGURES[name], share=share)


def standing_out(size: Grid, cells: Iterable[Cell]) -> Motif:
    """Those of the cells that are on the board, with no other clue beside them."""
    board, places = bitboard(size), frozenset(filter(size.holds, cells))
    return Motif(places, frozenset(board.cells(board.grown(board.mask(places)))) - places)


def _ring(order: Order, rng: Rng) -> Motif:
    """An octagon round the centre, from a diamond to nearly a square. Lengths are half cells."""
    height, width = size = order.size
    inset = 2 * rng.below(1 + (min(size) - 3) // 3)
    tall, wide = height - 1 - inset, width - 1 - inset
    cut = 2 * max(min(tall, wide) // 2 - rng.below(2), 1)
    offsets = {(r, c): (abs(2 * r - height + 1), abs(2 * c - width + 1)) for r, c in size.cells}
    reach = {x: max(r - tall, c - wide, r + c - tall - wide + cut) for x, (r, c) in offsets.items()}
    return standing_out(size, (cell for cell in size.cells if reach[cell] == 0))


def _frame(order: Order, rng: Rng) -> Motif:
    height, width = size = order.size
    inset, step = rng.below(2 + (min(size) > 10)), 2 + (min(size) > 6) * rng.below(2)
    rows, columns = _spaced(height, inset, step), _spaced(width, inset, step)
    sides = (rows[0], rows[-1]), (columns[0], columns[-1])
    cells = [(r, c) for r in rows for c in columns if r in sides[0] or c in sides[1]]
    line = [(r, c) for r, c in size.cells if min(r, c, height - 1 - r, width - 1 - c) == inset]
    motif = standing_out(size, cells)
    return replace(motif, clear=motif.clear.union(line) - motif.places)


def _diagonals(order: Order, rng: Rng) -> Motif:
    """Two or more slanting lines, as far from the centre on one side as on the other."""
    height, width = size = order.size
    gap, falls = 5 + rng.below(3), rng.bits(1)
    gap += (gap + height + width) % 2
    slants = {x: 2 * (x[0] + (width - 1 - x[1] if falls else x[1])) for x in size.cells}
    lines = [x for x in size.cells if (slants[x] - height - width + 2) % (2 * gap) == gap]
    return standing_out(size, lines)


def _lattice(order: Order, rng: Rng) -> Motif:
    size, step = order.size, 2 + (min(order.size) > 6)
    rows, columns = (_spaced(side, rng.below(2), step) for side in size)
    return standing_out(size, [(r, c) for r in rows for c in columns])


def _clusters(order: Order, rng: Rng) -> Motif | None:
    size, board = order.size, bitboard(order.size)
    shape, across, flip = rng.choice(_CLUSTERS), rng.bits(1), rng.choice((1, -1))
    shape = tuple((flip * c, r) if across else (r, flip * c) for r, c in shape)
    taken, copies, wanted = (
        0,
        0,
        max(min(size.area // _CELLS_A_CLUSTER, 6 + size.area // _CELLS_A_FAR_CLUSTER), 3),
    )
    for top, left in rng.shuffled(size.cells):
        cells = [(top + r, left + c) for r, c in shape]
        if copies < wanted and all(map(size.holds, cells)):
            own, image = board.mask(cells), board.mask(map(order.image, cells))
            near = board.framed(taken if own == image else taken | image)
            if not own & near and not image & board.framed(taken):
                taken, copies = taken | own | image, copies + 1 + (own != image)
    clear = frozenset(board.cells(board.framed(taken) & ~taken))
    return Motif(frozenset(board.cells(taken)), clear) if copies >= wanted else None


def _corners(order: Order, rng: Rng) -> Motif:
    size, shape = order.size, rng.choice(_CORNERS)
    flips = [Symmetry(rows, columns) for rows in (False, True) for columns in (False, True)]
    return standing_out(size, [flip.cell(size, cell) for flip in flips for cell in shape])


def _pinwheel(order: Order, rng: Rng) -> Motif:
    return Motif(symmetries=(QUARTER_TURN,))


def _mirrors(order: Order, rng: Rng) -> Motif:
    return Motif(symmetries=(MIRROR, HALF_TURN))


def _fold(order: Order, rng: Rng) -> Motif:
    return Motif(symmetries=(rng.choice(_FOLDS),))


def _spaced(side: int, inset: int, step: int) -> list[int]:
    """Lines about `step` apart, alike from either end."""
    span = side - 1 - 2 * inset
    gaps = max(round(span / step), 1)
    if span % 2 > gaps % 2:  # No line is in the middle of an even side.
        gaps += 1 if span >= 2 * (gaps + 1) else -1
    half = [inset + turn * span // gaps for turn in range(gaps // 2 + 1)]
    return sorted({*half, *(side - 1 - x for x in half)})


_FIGURES = {
    each.name: each
    for each in (
        Theme("ring", "Clues form a ring round the centre.", _ring),
        Theme("frame", "Evenly spaced clues run round the board.", _frame),
        Theme("diagonals", "Clues stand in slanting lines.", _diagonals),
        Theme("lattice", "Clues stand in evenly spaced rows and columns.", _lattice),
        Theme("clusters", "One small group of clues is repeated.", _clusters, least_side=6),
        Theme("corners", "The four corners are clued alike.", _corners, least_side=7),
        Theme("pinwheel", "Clues keep their places in a quarter turn.", _pinwheel, is_square=True),
        Theme("mirrors", "Clues are mirrored both across and down.", _mirrors),
        Theme("fold", "Clues are mirrored in a diagonal.", _fold, is_square=True),
    )
}
