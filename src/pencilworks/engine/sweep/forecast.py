"""Estimates the memory that a blank board needs, before it is swept.

States multiply by a steady factor with each column, and counts lengthen steadily with each cell.
Both rates are measured on narrow boards, so a genre need not know its own.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from pencilworks.engine.sweep.packing import connection_bits, packed, words_for
from pencilworks.engine.sweep.plan import Plan
from pencilworks.engine.sweep.running import RANKING_SPAN, summed, tallied_marks
from pencilworks.grid import Grid

_PROBE_MEMORY = 256 << 20
_SMALL_PROBE = 12_000
"""A probe with fewer states than this is cheap enough to follow with a wider one."""
_SPARE_BITS = 12
"""What the kernel adds to a count's length, to be sure that it cannot overflow."""


@dataclass(frozen=True)
class Forecast:
    width: int
    states: int
    """The peak at that width."""
    growth: float
    """The factor for each further column."""
    bits_per_cell: float

    def peak_states(self, width: int) -> float:
        return self.states * self.growth ** (width - self.width)

    def counting_bytes(self, plan: Plan, stats: bool) -> float:
        states = self.peak_states(plan.size.width)
        bits = self.bits_per_cell * plan.size.area + math.log2(states + 1) + _SPARE_BITS
        sums = 1 + len(tallied_marks(plan)) if stats else 1
        return 8 * states * (_key_words(plan) + sums * words_for(math.ceil(bits)))

    def ranking_bytes(self, plan: Plan) -> float:
        height, width = plan.size
        # The first and last rows have few states, and a completion is half a count on average.
        cuts = max(1, height - 3) * math.ceil(width / RANKING_SPAN)
        words = _key_words(plan) + self.bits_per_cell * plan.size.area / 128 + 0.5
        index_bytes = 9
        return cuts * self.peak_states(width) * (8 * words + index_bytes)


def _key_words(plan: Plan) -> int:
    return words_for(connection_bits(plan) + plan.bits)


def forecast(plan_of: Callable[[Grid], Plan], width: int) -> Forecast:
    """Probes have a multiple of three rows, so that pieces of three cells can fill them."""

    def probe(narrow: int, before: Forecast | None) -> Forecast:
        size = Grid(max(9, narrow), narrow)
        sums = summed(packed(plan_of(size)), _PROBE_MEMORY)
        states = max(1, sums.peak_states)
        growth = (states / before.states) ** (1 / (narrow - before.width)) if before else 1
        return Forecast(narrow, states, growth, sums.count.bit_length() / size.area)

    if width <= 9:
        return probe(width, None)
    found = probe(9, probe(6, None))
    return probe(12, found) if width > 13 and found.states < _SMALL_PROBE else found
