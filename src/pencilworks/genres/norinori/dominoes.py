"""Shadings of dominoes that do not touch."""

from functools import lru_cache

from pencilworks.kit import Grid, Order, Rng, Symmetry, any_bit, bitboard, bits

_REFILLS_A_CELL = 20


@lru_cache(maxsize=16)
def _layings(size: Grid, symmetry: Symmetry | None) -> dict[int, list[int]]:
    """For each cell, the dominoes on it, each with its image.

    Symmetric walls leave one answer only if that answer is symmetric too.
    """
    board = bitboard(size)
    found: dict[int, list[int]] = {bit: [] for bit in bits(board.all)}
    for cells in size.edges:
        own = board.mask(cells)
        image = board.mask(symmetry.cell(size, cell) for cell in cells) if symmetry else own
        if own == image or not board.grown(own) & image:
            for bit in bits(own):
                found[bit].append(own | image)
    return found


def greedy(order: Order, rng: Rng, shaded: int = 0, most: int = 1 << 30, barred: int = 0) -> int:
    """Add dominoes at random, off the `barred` cells, until none fits or `most` are shaded."""
    board, layings = bitboard(order.size), _layings(order.size, order.symmetry)
    free = board.all & ~board.grown(shaded) & ~barred
    for laying in rng.shuffled([x for bit in bits(free) for x in layings[bit] if not x & ~free]):
        if shaded.bit_count() >= most:
            break
        if not laying & ~free:
            shaded, free = shaded | laying, free & ~board.grown(laying)
    return shaded


def packed(order: Order, rng: Rng, fixed: int = 0, most: int | None = None, barred: int = 0) -> int:
    """A greedy shading, made denser by lifting one domino and refilling. `fixed` ones stay."""
    layings = _layings(order.size, order.symmetry)
    most = order.size.area // 2 if most is None else most
    shaded = greedy(order, rng, fixed, most, barred)
    for _ in range(_REFILLS_A_CELL * order.size.area):
        if shaded == fixed or shaded.bit_count() >= most:
            break
        order.work.spend(4)
        lifted = next(x for x in layings[any_bit(shaded & ~fixed, rng)] if not x & ~shaded)
        refilled = greedy(order, rng, shaded & ~lifted, most, barred)
        if refilled.bit_count() >= shaded.bit_count():
            shaded = refilled
    return shaded
