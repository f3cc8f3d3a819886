"""Regions that each hold two cells of one shading, and the changes that keep them so."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from pencilworks.kit import (
    HALF_TURN,
    Bitboard,
    Draft,
    Grid,
    Order,
    Puzzle,
    Rng,
    Symmetry,
    any_bit,
    bitboard,
    bits,
)

_PAIRINGS = 20


@dataclass(frozen=True)
class Partition:
    """Every change is made to a region's image too, so symmetric walls stay symmetric."""

    order: Order
    shaded: int
    regions: tuple[int, ...]

    @classmethod
    def of(cls, order: Order, draft: Draft) -> Partition:
        board = bitboard(order.size)
        regions = tuple(map(board.mask, draft.puzzle.regions))
        return cls(order, board.shading(draft.answer), regions)

    @classmethod
    def round_dominoes(cls, order: Order, shaded: int, rng: Rng) -> Partition | None:
        """Grow a region round each domino, then recut some so that dominoes cross walls."""
        partition = cls.grown(order, shaded, _seeds(order, shaded), rng)
        for cell in bits(shaded)[::2]:
            partition = partition and (partition.recut(cell, rng) or partition)
        return partition

    @classmethod
    def round_shapes(
        cls, order: Order, shaded: int, shapes: list[int], rng: Rng
    ) -> Partition | None:
        """Keep the shapes. Grow a part round every other shaded cell, and join those in pairs."""
        board, taken = bitboard(order.size), sum(shapes)
        halves = cls.grown(order, shaded, bits(shaded & ~taken), rng, taken)
        if halves is None:
            return None
        single, mates = list(halves.regions), dict[int, int]()
        for _ in range(_PAIRINGS * len(single) + 1):
            if not single:
                regions = {x | y for x, y in mates.items()}
                is_symmetric = all(image(order, x) in regions for x in regions)
                return cls(order, shaded, (*shapes, *sorted(regions))) if is_symmetric else None
            order.work.spend(5 + len(halves.regions) // 10)
            part = single[-1]
            if not (beside := halves.holding(board.grown(part) & ~part)):
                return None
            # It takes a mate, who may leave another single. In the end two singles meet.
            mate = rng.choice([x for x in beside if x not in mates] or beside)
            for pair in ((part, mate), (image(order, part), image(order, mate))):
                for each in pair:
                    if each in mates:
                        del mates[left := mates.pop(each)]
                        single += [each, left]
                mates |= {pair[0]: pair[1], pair[1]: pair[0]}
            single = [x for x in single if x not in mates]
        return None

    @classmethod
    def grown(
        cls, order: Order, shaded: int, seeds: Iterable[int], rng: Rng, taken: int = 0
    ) -> Partition | None:
        """Let the seeds take neighbouring cells at random until only the `taken` are left."""
        board, regions = bitboard(order.size), list(seeds)
        place = {region: index for index, region in enumerate(regions)}
        twins = [place[image(order, region)] for region in regions]
        free, growing = board.all & ~taken & ~sum(regions), list(range(len(regions)))
        own_images = board.mask(cell for cell in order.size.cells if order.image(cell) == cell)
        axis = own_images if order.symmetry else 0
        while growing:
            index = rng.choice(growing)
            room = board.grown(regions[index]) & free & (-1 if twins[index] == index else ~axis)
            if not room:
                growing.remove(index)
                continue
            bit = any_bit(room, rng)
            regions[index] |= bit
            regions[twins[index]] |= image(order, bit)
            free &= ~(regions[index] | regions[twins[index]])
        return None if free else cls(order, shaded, tuple(regions))

    @property
    def board(self) -> Bitboard:
        return bitboard(self.order.size)

    def puzzle(self) -> Puzzle:
        (height, width), cells = self.order.size, [0] * self.order.size.area
        for number, region in enumerate(self.regions):
            while region:
                index = region.bit_length() - 1
                cells[index - index // (width + 1)] = number
                region ^= 1 << index
        return Puzzle("norinori", height, width, tuple(cells))

    def draft(self) -> Draft:
        return Draft(self.puzzle(), self.board.rows(self.shaded))

    def is_answer(self, shaded: int) -> bool:
        """Whether a legal shading suits these regions and the symmetry."""
        two_each = all((region & shaded).bit_count() == 2 for region in self.regions)
        return two_each and image(self.order, shaded) == shaded

    def holding(self, cells: int) -> list[int]:
        """The regions that hold any of these cells."""
        return [region for region in self.regions if region & cells]

    def moved(self, cell: int, rng: Rng) -> Partition | None:
        """With an unshaded cell, and any that it would cut off, given to a neighbouring region."""
        board, (source,) = self.board, self.holding(cell)
        own = source & self.shaded
        kept = board.flood(own & -own, source & ~cell)
        targets = self.holding(board.grown(source & ~kept) & ~source)
        if own & ~kept or not targets:
            return None
        return self._given(source & ~kept, rng.choice(targets))

    def recut(self, cell: int, rng: Rng) -> Partition | None:
        """With the wall between a cell's region and one beside it drawn afresh."""
        board, (first,) = self.board, self.holding(cell)
        beside = self.holding(board.grown(first) & ~first)
        if not beside:
            return None
        second = rng.choice(beside)
        both = first | second
        if self.order.symmetry and image(self.order, both) & both:
            return None
        # Grow a part round each shaded cell, and join the four parts two and two.
        parts, free = bits(both & self.shaded), both & ~self.shaded
        while free:
            index = rng.below(4)
            if room := board.grown(parts[index]) & free:
                parts[index] |= any_bit(room, rng)
                free &= ~parts[index]
        for other in rng.shuffled(parts[1:]):
            one = parts[0] | other
            if board.is_connected(one) and board.is_connected(both & ~one):
                return self._replaced({first: one, second: both & ~one})
        return None

    def _given(self, cells: int, target: int) -> Partition | None:
        (source,) = self.holding(cells)
        if not self.order.symmetry:
            return self._replaced({source: source & ~cells, target: target | cells})
        mirrored, twin = image(self.order, cells), image(self.order, target)
        if cells & mirrored and twin != target:
            return None
        regions = [
            x & ~(cells | mirrored) | cells * (x == target) | mirrored * (x == twin)
            for x in self.regions
        ]
        changed = set(regions).difference(self.regions)
        sound = all(map(self.board.is_connected, changed))
        return replace(self, regions=tuple(regions)) if sound else None

    def _replaced(self, changes: dict[int, int]) -> Partition:
        order = self.order
        changes |= {image(order, old): image(order, new) for old, new in changes.items()}
        return Partition(order, self.shaded, tuple([changes.get(x, x) for x in self.regions]))


def hub(order: Order, shaded: int) -> tuple[int, int]:
    """Where a half turn has a cell at its centre: a bar through that, and the ring round the bar.

    That cell's region is its own image. The dominoes pair up, so a second region must be too.
    """
    board, (height, width) = bitboard(order.size), order.size
    if order.symmetry != HALF_TURN or not order.size.area % 2:
        return 0, 0
    centre = board.bit((height // 2, width // 2))
    bar = centre | board.grown(centre) & shaded
    return bar, board.framed(bar) & ~bar


def _seeds(order: Order, shaded: int) -> list[int]:
    """What the regions grow from: the dominoes, and the hub if there is one."""
    board, (bar, ring) = bitboard(order.size), hub(order, shaded)
    if not bar:
        return list(board.parts(shaded))
    if bar.bit_count() != 3 or (ring & shaded).bit_count() != 2 or not board.is_connected(ring):
        return []
    return [bar, ring, *board.parts(shaded & ~(bar | ring))]


def image(order: Order, cells: int) -> int:
    return cells if order.symmetry is None else turned(order.size, order.symmetry, cells)


@lru_cache(maxsize=4096)
def turned(size: Grid, symmetry: Symmetry, cells: int) -> int:
    board = bitboard(size)
    return board.mask(symmetry.cell(size, cell) for cell in board.cells(cells))
