"""A difficulty or a rung to aim at, and how far a draft is from it."""

from __future__ import annotations

import math
from typing import NamedTuple

from pencilworks.compose.order import Draft, Work
from pencilworks.reasoning.grade import DIFFICULTIES, Rating, rating_of, scored_efforts
from pencilworks.reasoning.ladder import climb
from pencilworks.reasoning.solves import reasoner_for
from pencilworks.values.genre import PROBE, Genre
from pencilworks.values.grid import Cell, Grid
from pencilworks.values.state import OPEN

_BLOCKED = 1000
_CLIMB_COST = 4
_GRADE_COST = 30


class Reading(NamedTuple):
    """`miss` is 0 on target. A draft that is too hard has `cells` where it is; no other has."""

    miss: float
    cells: list[Cell]
    grade: Rating | None = None


class Target:
    """Scores from `low` up to `high`, on a puzzle that the rungs `up_to` finish."""

    def __init__(self, kind: Genre, tiers: tuple[str, ...], up_to: str | None, work: Work) -> None:
        bounds = (0, *kind.tiers, math.inf)
        self.low = bounds[DIFFICULTIES.index(tiers[0])]
        self.high = bounds[DIFFICULTIES.index(tiers[-1]) + 1]
        self.up_to = up_to or (PROBE if self.high < math.inf else None)
        self._work = work

    def doubts(self, draft: Draft) -> list[Cell]:
        """The cells that the rungs leave open."""
        self._work.spend(_CLIMB_COST * draft.puzzle.size.area)
        return climb(draft.puzzle, up_to=self.up_to).state.cells(OPEN)

    def read(self, draft: Draft) -> Reading:
        """Without `up_to`, the draft must be known to have one answer."""
        puzzle, hardest = draft.puzzle, list[Cell]()
        if self.up_to and (left := self.doubts(draft)):
            return Reading(2 * _BLOCKED + len(left), _frontier(puzzle.size, left))
        self._work.spend(_GRADE_COST * puzzle.size.area)
        if self.high == math.inf:
            efforts = scored_efforts(puzzle)
        else:
            reasoner, efforts, heaviest = reasoner_for(puzzle), [], 0.0
            for each in reasoner.efforts(direct=True):
                efforts.append(each)
                if each.weight() > heaviest:
                    heaviest, hardest = each.weight(), reasoner.latest
            if left := reasoner.state.cells(OPEN):
                return Reading(_BLOCKED + len(left), _frontier(puzzle.size, left))
            efforts = efforts if reasoner.is_upright else scored_efforts(puzzle)
        found = rating_of(puzzle, efforts)
        if found.score >= self.high:
            return Reading(found.score - self.high + 0.01, hardest, found)
        return Reading(max(self.low - found.score, 0), [], found)


def _frontier(size: Grid, left: list[Cell]) -> list[Cell]:
    """The open cells beside settled ones, where a solve would go on; all, if there are none."""
    still_open = set(left)
    return [x for x in left if not still_open.issuperset(size.neighbours(x))] or left
