"""How a puzzle is meant to solve, and how far a draft is from that."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pencilworks.compose.generator import generator_of
from pencilworks.compose.headway import Headway
from pencilworks.compose.order import Draft, Order, Work
from pencilworks.compose.variants import suits_its_variants
from pencilworks.engine.ladder import finishing_rung
from pencilworks.reasoning.efforts import (
    ASSUMPTION_COST,
    MOST_CHOICES,
    OFF_THE_SCALE,
    SCALE,
    Effort,
    is_off_the_scale,
    score_of,
)
from pencilworks.reasoning.grade import DIFFICULTIES, Rating, difficulty_of, scored_efforts
from pencilworks.reasoning.ladder import climb
from pencilworks.reasoning.solves import Reasoner, reasoner_for
from pencilworks.reasoning.steps import ASSUMPTION
from pencilworks.reasoning.techniques.declaring import Technique, techniques_of
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Cell, Grid
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import OPEN

BLOCKED = 1000
"""The least miss of a draft whose solve does not get to the end."""

_CLIMB_COST = 4
_SOLVE_COST = 40
_ASSUMING_COST = 60

_ROOM_FOR_STYLE = 49
_OPENING_STEPS, _OPENING_COST = 3, 2.5
_VARIETY, _WORTH_NOTING = 3, 2.5
_FLAW = 0.3
_EASED_STEPS, _KEPT_STEPS = 3, 6
# On a large board every step that counts is as dear as it may be, and has others beside it.
_ENDLESS = [Effort("", math.inf, MOST_CHOICES, 1)] * SCALE.steps


class Reading(NamedTuple):
    """`miss` is 0 on target. A draft that is too hard has `cells` where it is; no other has."""

    miss: float
    cells: list[Cell]
    efforts: list[Effort] | None = None
    """Those that its score depends on, unless it is blocked."""
    lacks_technique: bool = False
    is_passable: bool = False
    """Whether it meets the request, though perhaps not the style."""
    crux: Sequence[Cell] = ()
    """Where its heaviest steps are, if that is known."""


@dataclass(frozen=True)
class Target:
    kind: Genre
    order: Order
    tiers: tuple[str, ...]
    up_to: str | None = None
    direct: bool = False
    needs: str | None = None
    ceiling: float = math.inf
    """The highest cost of a technique that the solve may use."""
    is_firm: bool = False
    """Whether the style holds however late it is, since a plainer attempt will follow."""

    @cached_property
    def low(self) -> float:
        return (0, *self.kind.tiers)[DIFFICULTIES.index(self.tiers[0])]

    @cached_property
    def high(self) -> float:
        top = OFF_THE_SCALE if self.order.crafted else math.inf
        return (*self.kind.tiers, top)[DIFFICULTIES.index(self.tiers[-1])]

    @property
    def is_bounded(self) -> bool:
        """Whether a draft can be too hard for it."""
        return self.direct or self.high < math.inf

    @property
    def endgame(self) -> int | None:
        """The most cells that may be open at the first assumption, if the style limits that."""
        order, share = self.order, generator_of(self.kind).CRAFTED_HEADWAY
        if not share or not order.crafted or self.direct or order.is_large or order.work.is_late:
            return None
        return int(order.size.area * (100 - share) / 100)

    def techniques(self, ceiling: float = math.inf) -> list[Technique]:
        """The direct ones that it allows, up to a cost. Easing, which asks, knows no variants."""
        if self.order.variants:
            return []
        most = min(ceiling, self.ceiling)
        return [x for x in techniques_of(self.kind) if x.cost <= most and x.name != ASSUMPTION]

    def doubts(self, draft: Draft) -> list[Cell]:
        """The cells that the rungs `up_to` leave open."""
        self.order.work.spend(_CLIMB_COST * draft.puzzle.size.area)
        return climb(draft.puzzle, up_to=self.up_to, variants=self.order.variants).state.cells(OPEN)

    def read(self, draft: Draft) -> Reading:
        """Unless the target is bounded or has `up_to`, the draft must be known to be unique."""
        puzzle, work = draft.puzzle, self.order.work
        if self.up_to and (left := self.doubts(draft)):
            return Reading(2 * BLOCKED + len(left), _frontier(puzzle.size, left))
        if self.is_bounded and not self.direct and work.rival(*draft):
            return Reading(math.inf, list(puzzle.size.cells))
        work.spend(_SOLVE_COST * puzzle.size.area)
        if not self.is_bounded:
            return self._judged(draft, scored_efforts(puzzle, work.variants), [])
        reasoner, efforts, places = reasoner_for(puzzle, work.variants), [], []
        for each in self._efforts(reasoner):
            efforts.append(each)
            places.append(reasoner.latest)
            if not each.is_direct:
                work.spend(_ASSUMING_COST * puzzle.size.area)
            if each.cost > self.ceiling or (not each.is_direct and is_off_the_scale(efforts)):
                return Reading(BLOCKED + each.left * puzzle.size.area, places[-1])
        if reasoner.left and (left := reasoner.state.cells(OPEN)):
            return Reading(BLOCKED + len(left), _frontier(puzzle.size, left))
        if not reasoner.is_upright:
            heaviest = max(range(len(efforts)), key=lambda i: efforts[i].weight(), default=None)
            efforts = scored_efforts(puzzle, work.variants)
            places = [[] if heaviest is None else places[heaviest]] * len(efforts)
        return self._judged(draft, efforts, places)

    def rating(self, draft: Draft, reading: Reading) -> Rating | None:
        """Of a draft that is on target. None if it fails a last check, which is rare."""
        assert reading.efforts is not None
        if (self.is_bounded or self.order.is_large) and self.order.work.rival(*draft):
            return None
        if self.order.variants and not suits_its_variants(draft, self.order):
            return None
        score, rung = score_of(reading.efforts), finishing_rung(draft.puzzle, self.order.variants)
        return Rating(difficulty_of(self.kind, score), score, rung)

    def fitting_ceiling(self, efforts: Sequence[Effort] = _ENDLESS) -> float:
        """The highest cost to which the dearer steps could be cut for the score to be in range."""
        costs = sorted({each.cost for each in self.techniques()}, reverse=True)
        # The dearest techniques are the slowest to look for, and only an expert puzzle needs them.
        high = self.high if self.low >= self.kind.tiers[-1] else min(self.high, self.kind.tiers[-1])
        for cost in costs:
            if score_of(x._replace(cost=min(x.cost, cost), lines=0) for x in efforts) < high:
                break
        return cost

    def _efforts(self, reasoner: Reasoner) -> Iterator[Effort]:
        """Looking for an assumption on an open board is slow, for us as for a player."""
        if (endgame := self.endgame) is not None:
            yield from reasoner.efforts(direct=True, nested=False)
            if len(reasoner.state.cells(OPEN)) > endgame:
                return
        yield from reasoner.efforts(direct=self.direct, nested=False)

    def _judged(self, draft: Draft, efforts: list[Effort], places: list[list[Cell]]) -> Reading:
        score = score_of(efforts)
        heaviest = sorted(range(len(places)), key=lambda i: -efforts[i].weight())
        lack = self._lack(draft, efforts, score)
        if score >= self.high:
            cells = [cell for index in heaviest[:_EASED_STEPS] for cell in places[index]]
            miss = score - self.high + 0.01 + lack
            return Reading(miss, cells or list(draft.puzzle.size.cells), efforts, bool(lack))
        miss, cells = max(self.low - score, 0) + lack, []
        is_passable = not miss
        if self.minds_style:
            steep = [i for i, x in enumerate(efforts[:_OPENING_STEPS]) if x.cost > _OPENING_COST]
            cells = places[steep[0]] if steep else []
            miss += _FLAW * (len(steep) + self._sameness(efforts, score))
        crux = [cell for index in heaviest[:_KEPT_STEPS] for cell in places[index][:1]]
        return Reading(miss, cells, efforts, bool(lack), is_passable, crux)

    @property
    def minds_style(self) -> bool:
        order = self.order
        fits = order.size.area >= _ROOM_FOR_STYLE and bool(techniques_of(self.kind))
        return order.crafted and fits and (self.is_firm or not order.work.is_late)

    def _sameness(self, efforts: list[Effort], score: float) -> int:
        """How many more techniques a hard puzzle should have among its harder steps."""
        if max(score, self.low) < self.kind.tiers[1] or self.ceiling < math.inf:
            return 0
        return max(_VARIETY - len({x.technique for x in efforts if x.cost >= _WORTH_NOTING}), 0)

    def _lack(self, draft: Draft, efforts: list[Effort], score: float) -> float:
        """0 if it needs the technique. Else less for using it more, and for being harder."""
        if self.needs is None or is_needed(self.needs, draft.puzzle, efforts, self.order.work):
            return 0
        return 1 / (1 + sum(each.technique == self.needs for each in efforts)) + 1 / (1 + score)


def is_needed(name: str, puzzle: Puzzle, efforts: Sequence[Effort], work: Work) -> bool:
    """Whether the other techniques, up to the cost of a solve's dearest step, fail to finish."""
    is_used = any(each.technique == name for each in efforts)
    if name == ASSUMPTION:
        return is_used
    level = max((each.cost for each in efforts), default=0)
    allowed = [each for each in techniques_of(puzzle.kind) if each.cost <= level]
    # An afterword is done within other steps, so it is seldom a step of its own.
    is_used = is_used or any(each.afterword for each in allowed if each.name == name)
    others = [each for each in allowed if each.name != name]
    if not is_used or level >= ASSUMPTION_COST:
        return False
    # Where techniques stall can depend on their order, so the board is turned as it is for a grade.
    return Headway(puzzle.canonical(), others, work).left > 0


def _frontier(size: Grid, left: list[Cell]) -> list[Cell]:
    """The open cells beside settled ones, where a solve would go on; all, if there are none."""
    still_open = set(left)
    return [x for x in left if not still_open.issuperset(size.neighbours(x))] or left
