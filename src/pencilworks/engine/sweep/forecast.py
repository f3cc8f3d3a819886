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
from pencilworks.values.grid import Grid

_PROBE_MEMORY = 256 << 20
_MOST_PROBED = 150_000
"""No probe is made that promises more states than this."""
_MOST_SLACK = 256 << 20
"""Lost to part-filled chunks, of which there can be only so many."""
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
        records = 8 * states * (_key_words(plan) + sums * words_for(math.ceil(bits)))
        return records + min(0.3 * records, _MOST_SLACK)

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
    found, row_states = Forecast(0, 1, 1, 0), 1
    # The widest probe would cost too large a share of a board that is barely wider.
    widths = (3, 6, 9, 12) if width > 13 else (3, 6, 9)
    for narrow in sorted({min(each, width) for each in widths}):
        if found.peak_states(narrow) > _MOST_PROBED:
            break
        size = Grid(max(9, narrow), narrow)
        sums = summed(packed(plan_of(size)), _PROBE_MEMORY)
        before, row_states = row_states, max(1, sums.row_states)
        growth = (row_states / before) ** (1 / (narrow - found.width))
        bits_per_cell = sums.count.bit_length() / size.area
        found = Forecast(narrow, max(1, sums.peak_states), growth, bits_per_cell)
    return found
