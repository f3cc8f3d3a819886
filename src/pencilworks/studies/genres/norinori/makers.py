"""Regions grown round any two shaded cells, where the bank's are grown round a domino."""

from pencilworks.compose.order import Draft, Order
from pencilworks.genres.norinori import generator
from pencilworks.genres.norinori.partition import Partition
from pencilworks.studies.shelves import Maker
from pencilworks.values import budget
from pencilworks.values.bitboard import bits
from pencilworks.values.grid import Grid
from pencilworks.values.rng import Rng


def round_any_two(order: Order, shaded: int, rng: Rng) -> Partition:
    """Grow a part round each shaded cell, and join neighbouring parts two and two."""
    while True:
        budget.check()
        parts = Partition.grown(order, shaded, bits(shaded), rng)
        if parts and (regions := _paired(parts, rng)):
            return Partition(order, shaded, tuple(regions))


def _paired(parts: Partition, rng: Rng) -> list[int] | None:
    """The part with the fewest free neighbours chooses first. None if one is left with none."""
    beside = {x: parts.holding(parts.board.grown(x) & ~x) for x in rng.shuffled(parts.regions)}
    regions = []
    while beside:
        first = min(beside, key=lambda part: len(beside[part]))
        if not beside[first]:
            return None
        second = rng.choice(beside[first])
        regions.append(first | second)
        for taken in (first, second):
            for other in beside.pop(taken):
                beside[other].remove(taken)
    return regions


def _any_two(size: Grid, rng: Rng) -> Draft:
    order = Order(size)
    while True:
        budget.check()
        if sketch := generator.sketch(order, rng):
            shaded = Partition.of(order, sketch).shaded
            if board := generator.settle(order, round_any_two(order, shaded, rng).draft(), rng):
                return board


ANY_TWO = Maker(
    "any-two",
    "Up to 144 cells, an `any-two` board is made as the bank's are, but its regions begin round "
    "any two shaded cells that lie near each other, not round a domino.",
    _any_two,
    144,
)
