"""Walls as a setter would draw them: whole stretches are moved, and neat ones are preferred."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from pencilworks.genres.norinori.hand import Hand
from pencilworks.genres.norinori.partition import Partition, image
from pencilworks.kit import Bitboard, Grid, Rng, bits

Change = dict[int, int]
"""What each of a few regions becomes."""

_REACHES = (0, 0, 0, 1, 1, 2, 3, 9)


class Drawing:
    """Regions that each keep two shaded cells. Those on the `held` cells do not change."""

    def __init__(self, partition: Partition, hand: Hand, held: int, rng: Rng) -> None:
        self.order, self.board, self.shaded = partition.order, partition.board, partition.shaded
        self._hand, self.held, self._rng = hand, held, rng
        self._owners = [0] * (self.board.all.bit_length() + self.board.stride)
        self._walls = 0, 0
        self.draw(partition.regions)

    def partition(self) -> Partition:
        return Partition(self.order, self.shaded, tuple(filter(None, dict.fromkeys(self._owners))))

    def holding(self, cells: int) -> Iterator[int]:
        """The regions that hold any of these cells."""
        while cells:
            yield (region := self._owners[cells.bit_length() - 1])
            cells &= ~region

    def release(self, cells: int) -> None:
        """Let the regions on these cells change after all."""
        self.held &= ~sum(self.holding(cells | image(self.order, cells)))

    def changes(self, near: int, tries: int) -> Iterator[Change]:
        """Each lays a box on a wall, and gives one side all that is in it, or only that."""
        board, owners, random = self.board, self._owners, self._rng.bits
        spots = [x.bit_length() - 1 for x in bits(near & ~self.held)]
        steps, (rows, columns) = (1, -1, board.stride, -board.stride), _spans(board)
        self.order.work.spend(2 * tries + len(spots) // 4)
        for _ in range(tries if spots else 0):
            spot = spots[random(24) % len(spots)]
            own, other = owners[spot], owners[spot + steps[random(2)]]
            if own == other or not other or other & self.held:
                continue
            r, c = divmod(spot, board.stride)
            both, box = own | other, rows[r][random(6)] & columns[c][random(6)]
            taken = other | own & box if random(1) else both & box
            if (taken & self.shaded).bit_count() == 2 and taken != own:
                change = {own: both ^ taken, other: taken}
                if whole := self._doubled(change) if self.order.symmetry else change:
                    yield whole

    def cost(self, change: Change) -> float:
        """What it adds. Infinite if it would cut a region in two."""
        region, added = self._hand.region, 0.0
        for old, new in change.items():
            added += region(new) - region(old)
        if added == math.inf:
            return added
        walls = self._walled(*self._walls, change.values())
        added += self._hand.walls(*walls) - self._cost_of_walls
        return added / 2 if self.order.symmetry else added

    def draw(self, regions: Collection[int]) -> None:
        """In place of others that covered the same cells."""
        self._walls = self._walled(*self._walls, regions)
        self._cost_of_walls = self._hand.walls(*self._walls)
        for region in regions:
            for cell in bits(region):
                self._owners[cell.bit_length() - 1] = region

    def _walled(self, east: int, south: int, regions: Iterable[int]) -> tuple[int, int]:
        every, stride = self.board.all, self.board.stride
        for region in regions:
            east = east & ~region | region & (every ^ region) >> 1
            south = south & ~region | region & (every ^ region) >> stride
        return east, south

    def _doubled(self, change: Change) -> Change | None:
        """With the same done to the images, unless the two are at odds."""
        order, moved = self.order, 0
        gains = [(old, new & ~old) for old, new in change.items()]
        gains += [(image(order, old), image(order, cells)) for old, cells in gains]
        for _, cells in gains:
            moved |= cells
        doubled = {old: old & ~moved for old, _ in gains}
        for old, cells in gains:
            doubled[old] |= cells
        two_each = all((x & self.shaded).bit_count() == 2 for x in doubled.values())
        return doubled if two_each and sum(doubled.values()) == sum(doubled) else None


@lru_cache(maxsize=4)
def _spans(board: Bitboard) -> tuple[list[list[int]], list[list[int]]]:
    """For each row, 64 bands of rows that hold it, and likewise for each column."""
    height, width = board.size

    def stretches(at: int, side: int) -> list[range]:
        return [range(max(at - x, 0), min(at + y + 1, side)) for x in _REACHES for y in _REACHES]

    return [
        [board.block((x.start, 0), Grid(len(x), width)) for x in stretches(r, height)]
        for r in range(height)
    ], [
        [board.block((0, x.start), Grid(height, len(x))) for x in stretches(c, width)]
        for c in range(width)
    ]
