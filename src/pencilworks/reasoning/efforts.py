"""What a step costs a player, and the score of a whole solve. docs/explaining.md has the method."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

ASSUMPTION_COST = 6
OFF_THE_SCALE = 20
"""The least score of a puzzle that needs many assumptions, or one inside another."""
MOST_CHOICES = 3
"""So many places to go on are compared, and counted toward how hard a step is to find."""
_MOST_ASSUMPTIONS = 4
_UNTOLD_LINES = 10_000


class Scale(NamedTuple):
    """The parameters that are fitted to people's levels, by `benchmarks.grading`."""

    growth: float = 2
    """By how much each point of a technique's cost multiplies the weight of a step."""
    scarcity: float = 0.5
    """How much more a step weighs if there is no other as easy."""
    steps: int = 30
    """How many of the heaviest steps count."""


SCALE = Scale()


class Effort(NamedTuple):
    """One step, as far as grading cares."""

    technique: str
    cost: float
    choices: int
    """How many places offered a step as easy, counting only the first few."""
    left: float
    """The share of the board that was still open before it."""
    lines: int = 0
    """In its refutation, if it makes an assumption that can be told."""
    is_nested: bool = False

    @property
    def is_direct(self) -> bool:
        return not self.lines and not self.is_nested

    def weight(self, scale: Scale = SCALE) -> float:
        lacking = 1 - min((self.choices - 1) / (MOST_CHOICES - 1), 1) if self.cost > 1 else 0
        length = 1 if self.is_direct else math.sqrt(self.lines or _UNTOLD_LINES)
        return math.pow(scale.growth, self.cost - 1) * length * (1 + scale.scarcity * lacking)


def is_off_the_scale(efforts: Sequence[Effort]) -> bool:
    assumptions = [each for each in efforts if not each.is_direct]
    return len(assumptions) > _MOST_ASSUMPTIONS or any(each.is_nested for each in assumptions)


def on_the_scale(efforts: Iterable[Effort]) -> list[Effort]:
    """Up to the step that takes a solve off the scale. The score depends on no later one."""
    found = []
    for each in efforts:
        found.append(each)
        if not each.is_direct and is_off_the_scale(found):
            break
    return found


def score_of(efforts: Iterable[Effort], scale: Scale = SCALE) -> float:
    """It never falls as steps are added."""
    efforts = on_the_scale(efforts)
    if is_off_the_scale(efforts):
        return round(OFF_THE_SCALE + 2 * efforts[-1].left, 2)
    heaviest = sorted([each.weight(scale) for each in efforts], reverse=True)[: scale.steps]
    return round(min(math.sqrt(sum(heaviest)) / 2, OFF_THE_SCALE - 0.01), 2)
