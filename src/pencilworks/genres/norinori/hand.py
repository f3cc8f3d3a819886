"""A setter's hand: how much each trait of a region, or of the walls, is disliked.

Walls are drawn with odds that fall as their cost rises. The costs come from a manner.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache

from pencilworks.kit import Bitboard

_NAMED_SIZES = {2: "two cells", 3: "three cells", 4: "four cells", 5: "five cells", 6: "six cells"}

Traits = Mapping[str, int]


class Hand:
    def __init__(self, board: Bitboard, costs: Mapping[str, float]) -> None:
        self._board, self._costs, self._regions = board, costs, dict[int, float]()

    def region(self, cells: int) -> float:
        """Infinite unless the cells are connected."""
        if cells not in self._regions:
            is_whole = self._board.is_connected(cells)
            cost = self._cost(region_traits(self._board, cells)) if is_whole else math.inf
            self._regions[cells] = cost
        return self._regions[cells]

    def walls(self, east: int, south: int) -> float:
        """Of the cells with a wall to their right, and those with one below."""
        return self._cost(wall_traits(self._board, east, south))

    def _cost(self, traits: Traits) -> float:
        total = 0.0
        for name, count in traits.items():
            total += self._costs[name] * count
        return total


def region_traits(board: Bitboard, cells: int) -> Traits:
    stride, area = board.stride, cells.bit_count()
    sides = cells ^ cells << 1
    corners = (sides ^ sides << stride).bit_count()
    pairs = cells & cells >> 1
    blocks = (pairs & pairs >> stride).bit_count()
    left, right, up, down = cells << 1, cells >> 1, cells << stride, cells >> stride
    passages = left & right | up & down | (left | right) & (up | down)
    shape, height, width = _cornered(stride, cells)
    is_on_edge = bool(cells & _rim(board))
    traits = {
        "cells past six": max(area - 6, 0),
        "cells past ten": max(area - 10, 0),
        "cells past sixteen": max(area - 16, 0),
        "corners": corners,
        "corners past eight": max(corners - 8, 0),
        "room in the box": height * width - area,
        "length past four": max(height, width, 4) - 4,
        "length past seven": max(height, width, 7) - 7,
        "blocks of four": blocks,
        "holes": 1 - area + pairs.bit_count() + (cells & down).bit_count() - blocks,  # By Euler.
        "dead ends": (cells & ~passages).bit_count(),
        "small on the edge": area <= 3 and is_on_edge,
        "large on the edge": max(area - 6, 0) * is_on_edge,
    }
    if area in _NAMED_SIZES:
        traits[_NAMED_SIZES[area]] = 1
    if corners == 4 and area > 3:
        traits["broad rectangles" if blocks else "bars"] = 1
    elif corners == 4 and area == 3:
        traits["bars of three"] = 1
    elif 4 < area <= 12 and _is_symmetric(stride, shape):
        traits["symmetric shapes"] = 1
    if area in (7, 8):
        traits["seven or eight cells"] = 1
    return traits


def wall_traits(board: Bitboard, east: int, south: int) -> Traits:
    stride, rim = board.stride, _rim(board)
    tall, wide = east & east >> stride, south & south >> 1
    taller, wider = tall & east >> 2 * stride, wide & south >> 2
    tallest, widest = taller & taller >> 3 * stride, wider & wider >> 3
    left, right, above, below = east & rim, east & rim >> 1, south & rim, south & rim >> stride
    return {
        "crossings": (tall & wide).bit_count(),
        "walls of three": taller.bit_count() + wider.bit_count(),
        "walls of six": tallest.bit_count() + widest.bit_count(),
        "walls to the edge": (left & right).bit_count() + (above & below).bit_count(),
        "walls along the edge": (left ^ right).bit_count() + (above ^ below).bit_count(),
        "upright walls": east.bit_count() - south.bit_count(),
    }


def _cornered(stride: int, cells: int) -> tuple[int, int, int]:
    """A connected shape moved to the top left corner, and its height and width."""
    shape = cells = cells >> ((cells & -cells).bit_length() - 1) // stride * stride
    height = columns = 0
    while cells:
        height, columns, cells = height + 1, columns | cells % (1 << stride), cells >> stride
    return shape // (columns & -columns), height, columns.bit_count()


@lru_cache(maxsize=1 << 14)
def _is_symmetric(stride: int, shape: int) -> bool:
    """Whether a half turn or some mirror leaves a shape in the top left corner as it is."""
    _, height, width = _cornered(stride, shape)
    rows = [f"{shape >> r * stride & (1 << width) - 1:0{width}b}" for r in range(height)]
    mirrored, columns = [x[::-1] for x in rows], list(map("".join, zip(*rows, strict=True)))
    turned = [x[::-1] for x in columns[::-1]]
    return rows in (rows[::-1], mirrored, mirrored[::-1], columns, turned)


@lru_cache(maxsize=16)
def _rim(board: Bitboard) -> int:
    height, width = size = board.size
    return board.mask((r, c) for r, c in size.cells if r in (0, height - 1) or c in (0, width - 1))
