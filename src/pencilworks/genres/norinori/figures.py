"""Figures of one or more regions, which a theme lays on the board and the search leaves alone."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pencilworks.genres.norinori.partition import image, turned
from pencilworks.kit import HALF_TURN, MIRROR, Cell, Grid, Order, Rng, Symmetry, bitboard, extent

Figure = Sequence[Iterable[Cell]]
"""The cells of each of its regions."""

Laid = tuple[int, ...]
"""A figure's regions on a board, in rising order."""

LARGEST_AREA = 625
"""Every copy must be fitted at once, which gets slow."""

_TURNS = [Symmetry(*each) for each in product((False, True), repeat=3)]
_ECHOES = (Symmetry(), Symmetry(), HALF_TURN, MIRROR, Symmetry(flip_rows=True))
_MOST_COVER = 0.62
_TRIES_A_COPY = 40


class Family(NamedTuple):
    """A board has copies of just one of these figures."""

    figures: Sequence[Figure]
    cells_a_copy: int
    """There is a copy for every so many cells of the board."""
    fewest: int = 1

    def copies(self, size: Grid) -> int:
        # A large board has less freedom to spare.
        return max(min(size.area, 75 + size.area // 4) // self.cells_a_copy, self.fewest)


def _block(top: int, left: int, height: int, width: int) -> set[Cell]:
    return {(top + r, left + c) for r, c in Grid(height, width).cells}


def _drawn(rows: str) -> Figure:
    return [[(r, c) for r, row in enumerate(rows.split()) for c, x in enumerate(row) if x == "#"]]


def _cup(depth: int, width: int) -> Figure:
    return [_block(0, 0, depth, width) - _block(0, 1, depth - 1, width - 2)]


def _ring(height: int, width: int) -> Figure:
    island = _block(1, 1, height, width)
    return [_block(0, 0, height + 2, width + 2) - island, island]


def _elbows(side: int, count: int) -> Figure:
    return [_block(n, n, 1, side - n) | _block(n, n, side - n, 1) for n in range(count)]


def _stripes(length: int, count: int) -> Figure:
    return [_block(r, 0, 1, length) for r in range(count)]


def _stairs(steps: int, count: int) -> Figure:
    return [{(n // 2, (n + 1) // 2 + 2 * x) for n in range(steps)} for x in range(count)]


def _pinwheel(breadth: int, length: int) -> Figure:
    wide, tall = (breadth, length), (length, breadth)
    corners = (0, 0, *wide), (0, length, *tall), (length, breadth, *wide), (breadth, 0, *tall)
    return [_block(*each) for each in corners]


_SHAPES = ("## ##", "####", "### #..", "### .#.", "##. .##", "### #.. #..", "#### #...", "### ###")
FAMILIES = {
    "repeats": Family(list(map(_drawn, _SHAPES)), 16, fewest=3),
    "cups": Family([_cup(2, 3), _cup(2, 4), _cup(3, 3)], 25, fewest=2),
    "rings": Family([_ring(1, 2), _ring(1, 3), _ring(2, 2)], 50),
    "elbows": Family([_elbows(4, 3), _elbows(5, 3), _elbows(5, 4), _elbows(6, 3)], 70),
    "stripes": Family([_stripes(*x) for x in product((4, 5, 6, 7, 10), (3, 4, 5))][1:-1], 90),
    "stairs": Family([_stairs(5, 3), _stairs(6, 3), _stairs(7, 3)], 70),
    "pinwheel": Family([_pinwheel(1, 4), _pinwheel(1, 5), _pinwheel(1, 6), _pinwheel(2, 4)], 70),
}


def laid(name: str, order: Order, taken: int, rng: Rng) -> list[int] | None:
    """The regions of enough copies of one figure, off the `taken` cells. Often they face about."""
    size, board = order.size, bitboard(order.size)
    wanted, copies = FAMILIES[name].copies(size), set[Laid]()
    if order.is_large:
        wanted += wanted // 2 + 1  # Some will have to be given up.
    figures = [x for x in _orientations(name, size) if wanted * sum(x[0]).bit_count() < _room(size)]
    if not figures:
        return None
    turns, echo = rng.choice(figures), rng.choice(_ECHOES)
    for _ in range(_TRIES_A_COPY * wanted):
        order.work.spend(10)
        figure = rng.choice(turns)
        height, width = extent(board.cells(sum(figure)))
        corner = board.bit((_offset(size.height - height, rng), _offset(size.width - width, rng)))
        own = [x * corner for x in figure]
        echoed = [turned(size, echo, x) for x in own]
        group = {tuple(sorted(x)) for x in (own, echoed)}
        group |= {tuple(sorted(image(order, x) for x in each)) for each in group}
        cells = sum(map(sum, group))
        is_apart = cells.bit_count() == len(group) * sum(own).bit_count() and not cells & taken
        if is_apart and all(x.bit_count() > 1 for x in board.parts(board.all & ~(taken | cells))):
            copies, taken = copies | group, taken | cells
        if len(copies) >= wanted:
            return [region for each in sorted(copies) for region in each]
    return None


def found(name: str, size: Grid, regions: Iterable[int]) -> int:
    """The cells of a figure's copies, or 0 if no figure of the family has enough."""
    present, best = set(regions), 0
    corners = defaultdict(list)
    for region in present:
        corners[region // (region & -region)].append(region & -region)

    def copies(figure: Laid) -> Iterator[int]:
        first = figure[0] & -figure[0]
        for corner in corners[figure[0] // first]:
            if all(x * corner // first in present for x in figure):
                yield sum(figure) * corner // first

    for turns in _orientations(name, size):
        cells = 0
        for copy in (x for figure in turns for x in copies(figure)):
            cells |= copy
        if cells.bit_count() >= FAMILIES[name].copies(size) * sum(turns[0]).bit_count():
            best = max(best, cells, key=int.bit_count)
    return best


def _room(size: Grid) -> float:
    return _MOST_COVER * size.area


def _offset(room: int, rng: Rng) -> int:
    """Setters like the edges and the middle."""
    return rng.below(room + 1) if rng.bits(1) else rng.choice((0, room // 2, room))


@lru_cache(maxsize=32)
def _orientations(name: str, size: Grid) -> list[list[Laid]]:
    """For each figure that fits, every way to turn it in the top left corner."""
    board, figures = bitboard(size), []
    for figure in FAMILIES[name].figures:
        box = extent(cell for region in figure for cell in region)
        turns = {
            tuple(sorted(board.mask(turn.cell(box, cell) for cell in x) for x in figure))
            for turn in _TURNS
            if size.holds((turn.grid(box).height - 1, turn.grid(box).width - 1))
        }
        figures += [sorted(turns)] if turns else []
    return figures
