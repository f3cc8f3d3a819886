"""Sets of cells as the bits of one integer, for generators and techniques.

Each row is followed by a bit that is never set, so that a shift sideways cannot wrap.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from pencilworks.values.grid import Cell, Grid
from pencilworks.values.rng import Rng
from pencilworks.values.state import SHADED, WHITE

_CHARACTERS = str.maketrans("01", WHITE + SHADED)
_ROWS_AT_HAND, _MOST_CHEAP_BITS = 10, 1000


class Bitboard:
    """The masks of one size of board."""

    def __init__(self, size: Grid) -> None:
        self.size = size
        self.stride = size.width + 1
        self.all = self.block((0, 0), size)

    def bit(self, cell: Cell) -> int:
        return 1 << (cell[0] * self.stride + cell[1])

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(map(self.bit, set(cells)))

    def cells(self, mask: int) -> list[Cell]:
        """In reading order."""
        return [self.cell(bit) for bit in bits(mask)]

    def cell(self, bit: int) -> Cell:
        return divmod(bit.bit_length() - 1, self.stride)

    def block(self, corner: Cell, size: Grid) -> int:
        """A rectangle, which must fit on the board."""
        return _block(self.stride, *size) << (corner[0] * self.stride + corner[1])

    def block_at(self, corner: int, size: Grid) -> int:
        """The rectangle with this top left cell, or 0 if it overhangs the board."""
        block = _block(self.stride, *size) * corner
        return 0 if size.width > self.size.width or block & ~self.all else block

    def block_over(self, cell: Cell, size: Grid, rng: Rng) -> int:
        """A random placing of a rectangle on a cell, pushed back where it overhangs the board."""
        top = min(max(cell[0] - rng.below(size.height), 0), self.size.height - size.height)
        left = min(max(cell[1] - rng.below(size.width), 0), self.size.width - size.width)
        return self.block((top, left), size) if min(top, left) >= 0 else 0

    def grown(self, mask: int) -> int:
        """With every cell that shares an edge with it."""
        stride = self.stride
        return (mask | mask << 1 | mask >> 1 | mask << stride | mask >> stride) & self.all

    def framed(self, mask: int) -> int:
        """With every cell that shares an edge or a corner with it."""
        wide = (mask | mask << 1 | mask >> 1) & self.all
        return (wide | wide << self.stride | wide >> self.stride) & self.all

    def flood(self, seeds: int, within: int) -> int:
        """All of `within` that is connected to one of `seeds` in it."""
        stride, seeds = self.stride, seeds & within
        # A shift costs as much as the bits below a mask, so those far above the seeds are dropped.
        far = seeds.bit_length() - _ROWS_AT_HAND * stride
        if far > _MOST_CHEAP_BITS and (moved := seeds >> far) << far == seeds:
            reached = _flood(moved, within >> far, stride)
            if not reached & (1 << stride) - 1:
                return reached << far
            seeds = reached << far
        return _flood(seeds, within, stride)

    def parts(self, mask: int, touching: int = -1) -> Iterator[int]:
        """The connected parts of a mask, or just those that hold a cell of `touching`."""
        seeds = mask & touching
        while seeds:
            part = self.flood(seeds & -seeds, mask)
            seeds ^= seeds & part
            yield part

    def is_connected(self, mask: int) -> bool:
        return self.flood(mask & -mask, mask) == mask

    def is_rectangle(self, part: int) -> bool:
        top, left = self.cell(part & -part)
        bottom, right = self.cell(part)
        size = Grid(bottom - top + 1, right - left + 1)
        return size.area == part.bit_count() and part == self.block((top, left), size)

    def shading(self, rows: Sequence[str]) -> int:
        """The `#` cells of an answer."""
        text = WHITE.join(rows)[::-1]
        return int("".join(["1" if mark == SHADED else "0" for mark in text]), 2)

    def rows(self, shaded: int) -> tuple[str, ...]:
        (height, width), stride = self.size, self.stride
        text = f"{shaded:0{height * stride}b}"[::-1].translate(_CHARACTERS)
        return tuple([text[start : start + width] for start in range(0, height * stride, stride)])


@lru_cache(maxsize=32)
def bitboard(size: Grid) -> Bitboard:
    return Bitboard(size)


def _flood(reached: int, within: int, stride: int) -> int:
    before = 0
    while reached != before:
        before = reached
        reached |= within & (before << 1 | before >> 1 | before << stride | before >> stride)
    return reached


@lru_cache(maxsize=1024)
def _block(stride: int, height: int, width: int) -> int:
    return sum(((1 << width) - 1) << (row * stride) for row in range(height))


def bits(mask: int) -> list[int]:
    """Each cell of a mask as a mask of its own, in reading order."""
    found = []
    while mask:
        found.append(last := 1 << mask.bit_length() - 1)
        mask ^= last
    return found[::-1]


def places(mask: int) -> list[int]:
    """The number of each bit of a mask, the highest first."""
    found = []
    while mask:
        found.append(last := mask.bit_length() - 1)
        mask ^= 1 << last
    return found


def any_bit(mask: int, rng: Rng) -> int:
    """One cell of a mask, at random."""
    for _ in range(rng.below(mask.bit_count())):
        mask &= mask - 1
    return mask & -mask
