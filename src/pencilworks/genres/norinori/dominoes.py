"""Shadings of dominoes that do not touch."""

from functools import lru_cache

from pencilworks.kit import HALF_TURN, Grid, Order, Rng, Symmetry, any_bit, bitboard, bits

_REFILLS_A_CELL = 20


@lru_cache(maxsize=16)
def layings(size: Grid, symmetry: Symmetry | None) -> dict[int, list[int]]:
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
    board, on_cell = bitboard(order.size), layings(order.size, order.symmetry)
    free = board.all & ~board.grown(shaded) & ~barred
    for laying in rng.shuffled([x for bit in bits(free) for x in on_cell[bit] if not x & ~free]):
        if shaded.bit_count() >= most:
            break
        if not laying & ~free:
            shaded, free = shaded | laying, free & ~board.grown(laying)
    return shaded


def packed(order: Order, rng: Rng, fixed: int = 0, most: int | None = None, barred: int = 0) -> int:
    """A greedy shading, made denser by lifting one domino and refilling. `fixed` ones stay."""
    on_cell = layings(order.size, order.symmetry)
    most = order.size.area // 2 if most is None else most
    shaded = greedy(order, rng, fixed, most, barred)
    for _ in range(_REFILLS_A_CELL * order.size.area):
        if shaded == fixed or shaded.bit_count() >= most:
            break
        order.work.spend(4)
        lifted = next(x for x in on_cell[any_bit(shaded & ~fixed, rng)] if not x & ~shaded)
        refilled = greedy(order, rng, shaded & ~lifted, most, barred)
        if refilled.bit_count() >= shaded.bit_count():
            shaded = refilled
    return shaded


def shifts(size: Grid, shaded: int, near: int) -> list[int]:
    """Each way to move one domino on these cells a little, as the cells that change."""
    board, on_cell, found = bitboard(size), layings(size, None), list[int]()
    for domino in board.parts(shaded, near):
        room = board.framed(board.grown(domino)) & ~board.grown(shaded ^ domino)
        moved = {x for bit in bits(room) for x in on_cell[bit] if not x & ~room}
        found += [x ^ domino for x in sorted(moved - {domino})]
    return found


def middle(order: Order, rng: Rng) -> int:
    """Dominoes to start from where some cell is its own image, for its region must be too."""
    board, (height, width) = bitboard(order.size), order.size
    if order.symmetry is None or width % 2 == 0:
        return 0
    if order.symmetry != HALF_TURN:
        return board.block((rng.below(height - 1), width // 2), Grid(2, 1)) if height > 1 else 0
    if height % 2 == 0 or min(height, width) < 3:
        return 0
    down, across = rng.choice([(0, 1), (1, 0)])
    centre = height // 2, width // 2
    r, c = centre[0] + down, centre[1] + across
    cells = [(r, c), rng.choice([x for x in order.size.neighbours((r, c)) if x != centre])]
    return board.mask([*cells, *map(order.image, cells)])
