"""Finding a shading for a board on which some regions are drawn already."""

from __future__ import annotations

from collections.abc import Sequence

from pencilworks.genres.norinori import dominoes
from pencilworks.kit import Order, Rng, any_bit, bitboard, bits

_ROOM_FOR_TWO = 6
_PATIENCE = 80


class Fitting:
    def __init__(self, order: Order, shapes: Sequence[int], rng: Rng) -> None:
        self._order, self._rng, self._board = order, rng, bitboard(order.size)
        gaps = list(self._board.parts(self._board.all & ~sum(shapes)))
        # A gap of a few cells can only be one region.
        self._shapes = [*shapes, *(x for x in gaps if x.bit_count() < _ROOM_FOR_TWO)]
        self._held = sum(self._shapes)
        self._gaps = [x for x in gaps if not x & self._held]

    def shading(self, fixed: int, most: int) -> int | None:
        """Of about `most` cells, with two in each shape. The `fixed` dominoes stay."""
        shaded = dominoes.packed(self._order, self._rng, fixed, most)
        patience = _PATIENCE * max(self._order.size.area // 100, 1)
        return self._mended(shaded, self._faults(shaded, self._board.all), fixed, most, patience)

    def relaid(self, shaded: int, spot: int) -> int | None:
        """Like a shading that suits already, but laid again round one of these cells."""
        return self._mended(shaded, [spot], 0, shaded.bit_count(), _PATIENCE // 8)

    def _mended(
        self, shaded: int, faults: list[int], fixed: int, most: int, patience: int
    ) -> int | None:
        order, board, rng = self._order, self._board, self._rng
        fewest, stalled = len(faults), 0
        while faults and stalled < patience + fewest:
            order.work.spend(60 + 3 * len(self._shapes))
            spot = board.cell(any_bit(rng.choice(faults), rng))
            near = board.framed(board.mask(order.orbit(spot)))
            near = board.grown(near) if rng.bits(1) else near
            refilled = self._filled(
                shaded & ~board.flood(near, shaded) | fixed, most + 2 * rng.below(3)
            )
            changed = board.framed(board.framed(refilled ^ shaded))
            now = [x for x in faults if not x & changed] + self._faults(refilled, changed)
            # The denser the shading, the fewer rivals it has.
            lost = max(min(shaded.bit_count(), most) - refilled.bit_count(), 0) // 2
            if len(now) + lost <= len(faults) + (not rng.below(8)):
                shaded, faults = refilled, now
            fewest, stalled = min(fewest, len(faults)), 0 if len(faults) < fewest else stalled + 1
        return None if faults else shaded

    def _filled(self, shaded: int, most: int) -> int:
        """The shapes are served first, and none is given too much."""
        board, layings = self._board, dominoes.layings(self._order.size, self._order.symmetry)
        wanting = [x for x in self._shapes if (x & shaded).bit_count() < 2]
        for shape in self._rng.shuffled(wanting):
            free = board.all & ~board.grown(shaded)
            for each in self._rng.shuffled(x for bit in bits(shape & free) for x in layings[bit]):
                more = shaded | each
                if not each & ~free and all((x & more).bit_count() <= 2 for x in self._shapes):
                    shaded, free = more, free & ~board.grown(each)
        return dominoes.greedy(self._order, self._rng, shaded, most, self._held)

    def _faults(self, shaded: int, near: int) -> list[int]:
        """Shapes and gaps that no regions could suit, and rivals that no wall could shut out."""
        faults = [x for x in self._shapes if x & near and (x & shaded).bit_count() != 2]
        counts = {x: (x & shaded).bit_count() for x in self._gaps if x & near}
        faults += [x for x, count in counts.items() if count % 2 or not count]
        reach = self._board.framed(self._board.grown(near)) & self._held
        for shift in dominoes.shifts(self._order.size, shaded, reach):
            if shift & near and not shift & ~self._held:
                others = ((shaded ^ shift) & x for x in self._shapes if x & shift)
                faults += [shift] * all(x.bit_count() == 2 for x in others)
        return faults
