"""A way to shade a few cells, as it would be drawn.

A way is never followed up. It is its own cells, any partner that one of them cannot do without,
and the cells that these leave white.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, repeat
from typing import NamedTuple

from pencilworks.genres.norinori.techniques.cells import (
    beside,
    beside_two,
    lone,
    regions_of,
    whole_regions,
)
from pencilworks.kit import MOST_CASES, Layout, Position, bits, per_position, per_puzzle

MOST_CELLS = 12  # Of a region whose pairs are gone through.


class Way(NamedTuple):
    chosen: int
    shaded: int
    """With the partners."""
    white: int
    cites: int
    """The marks and, in `clues`, the regions that leave those partners no alternative."""
    clues: int


class Grounds(NamedTuple):
    cites: int
    clues: int


def _left_white(board: Layout, shaded: int, new: int) -> tuple[int, int]:
    """By new shading: beside its dominoes, between it and other shading, and in full regions.

    Also those of the new cells that have no partner yet.
    """
    shaded |= new
    stride, (rim, regions) = board.stride, _surroundings(board, new)
    left, right, above, below = shaded << 1, shaded >> 1, shaded << stride, shaded >> stride
    across, down = left | right, above | below
    paired, white = new & (across | down), rim & (across & down | left & right | above & below)
    if paired:
        white |= beside(board, paired | rim & shaded)
    for region in regions:
        if (region & shaded).bit_count() > 1:
            white |= region
    return white ^ white & shaded, new ^ paired


@per_puzzle
def _surroundings(board: Layout, cells: int) -> tuple[int, list[int]]:
    return beside(board, cells), regions_of(board, cells)


def _why_white(now: Position, new: int, white: int) -> Grounds:
    """What it takes, beyond the new shading, for it to leave these open cells white."""
    board = now.board
    cites, clues, shaded = beside(board, new) & now.shaded, 0, now.shaded | new
    white &= now.open & ~beside(board, new & beside(board, shaded) | cites)
    between = white & beside_two(board, shaded)
    for region in regions_of(board, white & ~between):
        cites, clues = cites | region & now.shaded, clues | region
    return Grounds(cites | beside(board, between) & now.shaded, clues)


def grounds_of(now: Position, way: Way, white: int) -> Grounds:
    """What a way's partners rest on, and such of these cells as it leaves white."""
    cites, clues = _why_white(now, way.shaded, white & way.white)
    return Grounds(cites | way.cites, clues | way.clues)


@per_position
def way_of(now: Position, chosen: int) -> Way:
    board = now.board
    white, single = _left_white(board, now.shaded, chosen)
    free, rim = now.open ^ now.open & (white | chosen), 0
    for cell in bits(single):
        sides = _surroundings(board, cell)[0]
        rim |= sides if (sides & free).bit_count() == 1 else 0
    if not rim:
        return Way(chosen, chosen, white, 0, 0)
    cites, clues = _why_white(now, chosen, rim & white)
    shaded = chosen | rim & free
    return Way(chosen, shaded, _left_white(board, now.shaded, shaded)[0], cites | rim, clues)


def unpaired(now: Position, region: int, pair: int) -> tuple[int, int]:
    """Which of a region's two cells would have no shaded neighbour, and which more than one."""
    board, shaded = now.board, now.shaded | pair
    crowded = beside_two(board, shaded)
    partners = shaded | now.open ^ now.open & (region | crowded)
    return pair ^ pair & beside(board, partners), pair & crowded


def all_pairs(now: Position, region: int) -> Iterator[int]:
    """Those that its own marks allow a region, which must not be overfull."""
    shaded = region & now.shaded
    rest = combinations(bits(region & now.open), 2 - shaded.bit_count())
    return map(sum, rest, repeat(shaded))


def bare_way(now: Position, pair: int) -> Way:
    """With no partners added."""
    return Way(pair, pair, _left_white(now.board, now.shaded, pair)[0], 0, 0)


def pairs_of(now: Position, region: int, most: int = MOST_CASES) -> list[int] | None:
    """The pairs that a region can shade, or None if they or its cells are too many."""
    shaded, found = region & now.shaded, []
    if (shaded | region & now.open).bit_count() > MOST_CELLS or shaded.bit_count() > 2:
        return None
    for pair in all_pairs(now, region):
        if unpaired(now, region, pair) == (0, 0):
            found.append(pair)
            if len(found) > most:
                return None
    return found


def until_fewer(now: Position, region: int) -> int:
    """Every open cell that bears on the pairs that a region can shade."""
    return region & now.open and _two_steps(now.board, region ^ region & now.white) & now.open


@per_puzzle
def _two_steps(board: Layout, cells: int) -> int:
    return board.near(cells, 2)


def why_no_other_pairs(now: Position, region: int, pairs: list[int]) -> int:
    """The marks that leave a region only these pairs."""
    board, cells = now.board, 0
    for pair in all_pairs(now, region):
        if pair not in pairs:
            cells |= pair
    rim = beside(board, cells)
    return region | rim | beside(board, rim & now.open & ~region) & now.shaded


@per_position
def ways_of(now: Position, region: int) -> list[Way]:
    """Each way to shade a region, or none at all if they are many."""
    return [way_of(now, pair) for pair in pairs_of(now, region) or []]


def agreed(now: Position, ways: list[Way]) -> tuple[int, int]:
    """The open cells that all of these ways shade, and those that all leave white."""
    shaded = white = now.open if ways else 0
    for way in ways:
        shaded, white = shaded & way.shaded, white & way.white
    return shaded, white


@per_position
def cramped(now: Position) -> int:
    """The open cells near a lone shaded cell or a small region. Elsewhere some domino fits."""
    unwhite, (small, large) = now.open | now.shaded, _by_size(now.board)
    for region in large:
        if region & now.open and (region & unwhite).bit_count() <= MOST_CELLS:
            small |= region
    return now.board.near(small & unwhite | lone(now), 3) & now.open


@per_puzzle
def _by_size(board: Layout) -> tuple[int, list[int]]:
    """The cells of the regions that always count as small, and the regions to be measured."""
    large = [x for x in board.regions if x.bit_count() > MOST_CELLS or not board.is_large]
    return board.all ^ sum(large), large


def in_plain_sight(now: Position, ways: Iterable[Way]) -> int:
    """Every open cell that bears on these ways, or on the rules that they break as drawn."""
    marks = 0
    for way in ways:
        marks |= way.shaded | way.white & now.open
    return (now.board.near(marks, 2) | whole_regions(now.board, marks)) & now.open


def in_sight(now: Position, cells: int) -> int:
    """Every open cell that bears on the ways to shade some of these cells, or on their faults."""
    return _sight(now.board, cells, _regions_beside(now.board, cells) & now.open) & now.open


@per_puzzle
def _regions_beside(board: Layout, cells: int) -> int:
    return whole_regions(board, board.grown(cells))


@per_puzzle
def _sight(board: Layout, cells: int, filled: int) -> int:
    return board.near(whole_regions(board, board.grown(filled | board.near(cells, 3))), 2)
