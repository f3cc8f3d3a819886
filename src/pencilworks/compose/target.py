"""A difficulty or a rung to aim at, and how far a draft is from it."""

from __future__ import annotations

import math
from bisect import bisect_right
from typing import NamedTuple

from pencilworks.compose.order import Draft, Work
from pencilworks.engine.explainer import Explainer
from pencilworks.engine.ladder import active_rungs
from pencilworks.reasoning.grade import DIFFICULTIES, Grade, effort, grade
from pencilworks.reasoning.ladder import climb
from pencilworks.values.facts import Facts
from pencilworks.values.genre import PROBE, Genre
from pencilworks.values.grid import Cell, Grid
from pencilworks.values.state import OPEN, untouched

_BLOCKED = 1000
# A score is partly a mean, so one step may be a little above the tier.
_STEP_SLACK = 1.1
_CLIMB_COST = 4
_GRADE_COST = 12


class Reading(NamedTuple):
    """`miss` is 0 on target. A draft that is too hard has `cells` where it is; no other has."""

    miss: float
    cells: list[Cell]
    grade: Grade | None = None


class Target:
    """Scores from `low` up to `high`, on a puzzle that the rungs `up_to` finish."""

    def __init__(self, kind: Genre, tiers: tuple[str, ...], up_to: str | None, work: Work) -> None:
        bounds = (0, *kind.tiers, math.inf)
        self.low = bounds[DIFFICULTIES.index(tiers[0])]
        self.high = bounds[DIFFICULTIES.index(tiers[-1]) + 1]
        self.up_to = up_to
        if self.high < math.inf:
            allowed = kind.ladder[: kind.rung_order(up_to or PROBE) + 1]
            cheap = [x for x in allowed if _least_effort(kind, x) < self.high * _STEP_SLACK]
            self.up_to = cheap[-1] if cheap else allowed[0]
        self._kind, self._work = kind, work

    def doubts(self, draft: Draft) -> list[Cell]:
        """The cells that the rungs leave open."""
        self._work.spend(_CLIMB_COST * draft.puzzle.size.area)
        return climb(draft.puzzle, up_to=self.up_to).state.cells(OPEN)

    def read(self, draft: Draft) -> Reading:
        """Without `up_to`, the draft must be known to have one answer."""
        hardest: list[Cell] = []
        if self.up_to:
            left, hardest = self._attempt(draft)
            if left:
                return Reading(_BLOCKED + left, hardest)
        self._work.spend(_GRADE_COST * draft.puzzle.size.area)
        found = grade(draft.puzzle)
        if found.score >= self.high:
            return Reading(found.score - self.high + 0.01, hardest, found)
        return Reading(max(self.low - found.score, 0), [], found)

    def _attempt(self, draft: Draft) -> tuple[int, list[Cell]]:
        """Solve until a step is too hard: how much is left then, and where the trouble lies."""
        if self.high == math.inf:
            left = self.doubts(draft)
            return len(left), left
        puzzle, kind = draft.puzzle, self._kind
        rungs = active_rungs(kind, self.up_to)
        explainer = Explainer(puzzle, frozenset(), rungs, untouched(puzzle))
        self._work.spend(_GRADE_COST * puzzle.size.area)
        most, hardest = 0.0, list[Cell]()
        for each in explainer.inferences(trim=False, splits=False):
            if (cost := effort(kind, each.rung, each.length, each.open)) > most:
                most, hardest = cost, _cells(each.sets)
            if most >= self.high * _STEP_SLACK:
                return len(explainer.state.cells(OPEN)) + len(hardest), hardest
        left = explainer.state.cells(OPEN)
        return len(left), _frontier(puzzle.size, left) or hardest


def hardest_tier(kind: Genre, up_to: str) -> str:
    """The highest grade of a puzzle that these rungs finish. A probe can be of any length."""
    if up_to == PROBE:
        return DIFFICULTIES[-1]
    most = effort(kind, up_to, length=0, choices=1)
    return DIFFICULTIES[bisect_right(kind.tiers, most)]


def _least_effort(kind: Genre, rung: str) -> float:
    return effort(kind, rung, length=1, choices=1 << 20)


def _frontier(size: Grid, left: list[Cell]) -> list[Cell]:
    """The open cells beside settled ones, where a solve would go on; all, if there are none."""
    still_open = set(left)
    return [x for x in left if not still_open.issuperset(size.neighbours(x))] or left


def _cells(sets: Facts) -> list[Cell]:
    return [*sets.shaded, *sets.white, *(cell for edge in sets.walls + sets.joins for cell in edge)]
