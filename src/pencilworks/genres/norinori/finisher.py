"""Finishing an idea for a Norinori: walls and dominoes are changed together.

A change may leave regions at fault, with other than two shaded cells or with a given wall inside.
Further changes push the faults about until they cancel, as a region of one beside one of three do.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pencilworks.genres.norinori import crafting, dominoes
from pencilworks.genres.norinori.partition import Partition, image
from pencilworks.genres.norinori.walls import Walls
from pencilworks.kit import (
    SHADED,
    WHITE,
    Cell,
    Commission,
    Draft,
    Puzzle,
    Rng,
    any_bit,
    bitboard,
    names,
)

_MENDS_A_CELL = 40
_SHORT_MEND = 25
_COST_OF_A_CHANGE = 10
_COLD = 12
_DRAWINGS = 12


def moves(commission: Commission) -> WallMoves:
    return WallMoves(commission)


class _Board(NamedTuple):
    regions: list[int]
    shaded: int


class WallMoves:
    def __init__(self, commission: Commission) -> None:
        idea, order = commission.idea, commission.order
        self._commission, self._order, self._board = commission, order, bitboard(order.size)
        self._walls = Walls(idea, order)
        self._needed = self._board.mask(idea.marks.cells(SHADED)) if idea.marks else 0
        self._barred = self._board.mask(idea.marks.cells(WHITE)) if idea.marks else 0

    def objection(self) -> str | None:
        board, walls = self._board, self._walls
        if tiny := [x for x in walls.regions() if x.bit_count() < 2]:
            return f"the region at {names(board.cells(tiny[0]))} has no room for two shaded cells"
        if stuck := sum(map(walls.inside, walls.finest())):
            return f"the wall at {names(board.cells(stuck))} can part no two regions"
        if not walls.usable:
            return self._commission.clash(self._puzzle(walls.regions()))
        return self._commission.clash(self._commission.idea.puzzle, frozenset(["no-regions"]))

    def start(self, rng: Rng) -> Draft | None:
        order, board = self._order, self._board
        if found := self._round_pattern(rng) or self._as_given():
            return found
        whole = [x for x in board.parts(self._needed) if x.bit_count() == 2]
        shaded = dominoes.greedy(order, rng, sum(whole), barred=self._barred)
        now = _Board(self._walls.regions(), shaded)
        return self._mended(now, _MENDS_A_CELL * order.size.area, rng)

    def varied(self, draft: Draft, cell: Cell, may_add: bool, rng: Rng) -> Draft | None:
        before = self._read(draft)
        spot = self._board.bit(cell)
        for _ in range(rng.below(3)):
            spot = any_bit(self._board.grown(spot), rng)
        for tries in range(_SHORT_MEND):
            now = self._changed(before, spot, rng)
            if now != before:
                if now.regions != before.regions and self._faults(now)[0]:
                    found = self._solved(now.regions, draft)
                else:
                    found = self._mended(now, _SHORT_MEND, rng)
                return found if found and found.puzzle != draft.puzzle else None
            if tries % 2:
                spot = any_bit(self._board.grown(spot), rng)
        return None

    def thinned(self, draft: Draft, rng: Rng) -> Iterator[Draft]:
        """Two regions become one, if the solver finds that an answer is left."""
        regions = self._read(draft).regions
        pairs = [a | b for a in regions for b in regions if a < b and self._board.grown(a) & b]
        for both in rng.shuffled([x for x in pairs if not self._walls.inside(x)]):
            if found := self._solved(self._walls.carved(regions, both), draft):
                yield found

    def added(self, puzzle: Puzzle) -> int:
        cells, width = puzzle.cells, puzzle.width
        down = sum([a != b for a, b in zip(cells, cells[width:], strict=False)])
        across = sum([cells[i] != cells[i - 1] for i in range(len(cells)) if i % width])
        return down + across - len(self._commission.idea.walls)

    def _as_given(self) -> Draft | None:
        """The draft itself, if it has nothing to gain by being cut further."""
        regions = self._walls.regions()
        if any(map(self._walls.inside, regions)):
            return None
        found = self._commission.answered(self._puzzle(regions))
        return (
            found if found and self._commission.doubts(found, self._order.size.area // 5) else None
        )

    def _round_pattern(self, rng: Rng) -> Draft | None:
        """A pattern with nothing else to keep is drawn round as a theme's figures are."""
        idea, order = self._commission.idea, self._order
        outline = {x for x in order.size.edges if len(idea.usable.intersection(x)) == 1}
        if idea.marks or idea.thrifty or not outline or idea.walls != outline:
            return None
        if order.work.count(self._puzzle(self._walls.regions()), 2) == 1:
            return None  # It is a puzzle as it stands.
        shapes = list(self._board.parts(self._board.all & ~self._walls.usable))
        drafts = (crafting.round_shapes(order, shapes, rng) for _ in range(_DRAWINGS))
        return next(filter(None, drafts), None)

    def _solved(self, regions: list[int], like: Draft) -> Draft | None:
        """The solver finds answers that differ along a chain of regions, as mending cannot."""
        if any(x.bit_count() < 2 or self._walls.inside(x) for x in regions):
            return None
        found = self._commission.answered(self._puzzle(regions), like.answer)
        shaded = self._board.shading(found.answer) if found else 0
        return found if image(self._order, shaded) == shaded else None

    def _mended(self, now: _Board, changes: int, rng: Rng) -> Draft | None:
        total, faulty = self._faults(now)
        for _ in range(changes):
            if not total:
                break
            changed = self._changed(now, any_bit(faulty, rng), rng)
            after, cells = self._faults(changed) if changed != now else (total, faulty)
            if after <= total or not rng.below(_COLD ** (after - total)):
                now, total, faulty = changed, after, cells
        if total and changes > _SHORT_MEND:
            self._commission.snag = self._board.cells(faulty)
        return None if total else Draft(self._puzzle(now.regions), self._board.rows(now.shaded))

    def _faults(self, now: _Board) -> tuple[int, int]:
        """How many there are, and the cells to change."""
        cells = self._needed & ~now.shaded
        total, inside = 2 * cells.bit_count(), self._walls.inside
        for region in now.regions:
            if off := (region & now.shaded).bit_count() - 2:
                total, cells = total + abs(off), cells | region
            if walled := inside(region):
                total, cells = total + walled.bit_count() // 2, cells | walled
        return total, cells

    def _changed(self, now: _Board, spot: int, rng: Rng) -> _Board:
        self._order.work.spend(_COST_OF_A_CHANGE)
        walls, (regions, shaded) = self._walls, now
        own = next(x for x in regions if x & spot)
        way = rng.below(8)
        if way < 2 or not own & walls.usable:
            return _Board(regions, self._relaid(shaded, spot, rng))
        beside = walls.reach(own) & ~own
        if way < 4 and beside:
            # A cell goes from one region to the other.
            outer = any_bit(walls.reach(spot) & beside or beside, rng)
            other = next(x for x in regions if x & outer)
            inner = any_bit(walls.reach(outer) & own, rng)
            cut = other | inner if (spot == inner and rng.below(4)) or rng.bits(1) else own | outer
            return _Board(self._carved(regions, cut, shaded), shaded)
        if way < 7 and beside:
            outer = any_bit(beside, rng)
            own |= next(x for x in regions if x & outer)
            regions = walls.carved(regions, own)
        if (own & shaded).bit_count() > 2 or walls.inside(own):
            regions = self._carved(regions, self._part(own, spot, shaded, rng), shaded)
        return _Board(regions, shaded)

    def _carved(self, regions: list[int], cut: int, shaded: int) -> list[int]:
        """Crumbs with no shading that the cut leaves go with it, where the given walls allow."""
        carved = self._walls.carved(regions, cut)
        crumbs = [x for x in carved if not x & (shaded | cut) and x not in regions]
        more = cut | sum(x for x in crumbs if self._walls.reach(x) & cut)
        if more == cut or self._walls.inside(more):
            return carved
        return self._walls.carved(regions, more)

    def _part(self, area: int, spot: int, shaded: int, rng: Rng) -> int:
        """Grown at random from a cell, to two shaded cells and a little further."""
        part, walls = spot, self._walls
        while True:
            full = (part & shaded).bit_count() >= 2
            room = walls.reach(part) & area & ~part & ~walls.across(part)
            room &= ~shaded if full else -1
            if not room or (full and not rng.below(3)):
                return part
            part |= any_bit(room, rng)

    def _relaid(self, shaded: int, spot: int, rng: Rng) -> int:
        """With the dominoes round a cell lifted, and some laid again."""
        board, order = self._board, self._order
        near = board.grown(spot) if rng.bits(1) else board.framed(spot)
        lifted = board.flood(near, shaded)
        if lifted and rng.bits(1):
            lifted = board.flood(any_bit(lifted, rng), lifted)
        room = board.grown(near | lifted)
        left = shaded & ~(lifted | image(order, lifted))
        most = left.bit_count() + lifted.bit_count() + rng.choice((-2, 0, 0, 2, 4))
        barred = self._barred | ~(room | image(order, room))
        return dominoes.greedy(order, rng, left, most + bool(order.symmetry), barred)

    def _read(self, draft: Draft) -> _Board:
        regions, width = [0] * (max(draft.puzzle.cells) + 1), draft.puzzle.width
        for index, region in enumerate(draft.puzzle.cells):
            regions[region] |= 1 << (index + index // width)
        return _Board(sorted(regions), self._board.shading(draft.answer))

    def _puzzle(self, regions: list[int]) -> Puzzle:
        return Partition(self._order, 0, tuple(regions)).puzzle()
