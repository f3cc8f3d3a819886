"""Cutting a board into regions, where some edges must be walls and some must not.

A set of edges is two bitboards: the cells left of its upright edges, and those above the others.
"""

from pencilworks.genres.norinori.partition import image
from pencilworks.kit import Idea, Order, bitboard


class Walls:
    def __init__(self, idea: Idea, order: Order) -> None:
        self._order = order
        self._board = board = bitboard(order.size)
        self.usable = board.mask(idea.usable)
        self._east = board.mask(a for a, b in idea.walls if a[0] == b[0])
        self._south = board.mask(a for a, b in idea.walls if a[0] != b[0])
        east, south = self._within(board.all)
        self._open = east & ~self._east, south & ~self._south
        east, south = self._within(self.usable)
        self._free = self._open[0] & east, self._open[1] & south
        self._glued = self._open[0] & ~east, self._open[1] & ~south

    def regions(self) -> list[int]:
        """Those that the given walls enclose."""
        return sorted(self._parts(self._board.all, *self._open))

    def finest(self) -> list[int]:
        """The regions if every edge that may be a wall were one."""
        return self._parts(self._board.all, *self._glued)

    def inside(self, region: int) -> int:
        """The cells on both sides of each given wall that lies inside a region."""
        stride = self._board.stride
        east, south = region & region >> 1 & self._east, region & region >> stride & self._south
        return east | east << 1 | south | south << stride

    def across(self, cells: int) -> int:
        """The cells that face these over a given wall."""
        return self._step(cells, self._east, self._south)

    def reach(self, cells: int) -> int:
        """With those beside them over an edge that may be a wall or not."""
        return cells | self._step(cells, *self._free)

    def carved(self, regions: list[int], cut: int) -> list[int]:
        """With some cells made a region, and their image too, as far as the edges allow."""
        cuts = (cut, image(self._order, cut)) if self._order.symmetry else (cut,)
        if cuts[0] & cuts[-1]:
            cuts = (cuts[0] | cuts[-1],)
        both, kept, area = sum(cuts), [], 0
        east, south = self._glued
        for region in regions:
            if not region & both:
                kept.append(region)
                continue
            area |= region
            left = self._within(region & ~both)
            east, south = east | left[0], south | left[1]
        for joined in map(self._within, cuts):
            east, south = east | joined[0], south | joined[1]
        return sorted(kept + self._parts(area, east & self._open[0], south & self._open[1]))

    def _within(self, cells: int) -> tuple[int, int]:
        return cells & cells >> 1, cells & cells >> self._board.stride

    def _step(self, cells: int, east: int, south: int) -> int:
        stride = self._board.stride
        sideways = (cells & east) << 1 | cells >> 1 & east
        return sideways | (cells & south) << stride | cells >> stride & south

    def _parts(self, area: int, east: int, south: int) -> list[int]:
        found = []
        while area:
            part, before = area & -area, 0
            while part != before:
                part, before = part | self._step(part, east, south), part
            found.append(part)
            area &= ~part
        return found
