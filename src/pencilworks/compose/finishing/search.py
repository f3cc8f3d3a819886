"""The method for any idea: change the clues near a doubt until none is left, then take some back.

A doubt is a cell on which two answers differ. A change is kept if it leaves no more doubts, and now
and then if it leaves a few more, as in annealing.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, Protocol

from pencilworks.compose.finishing.idea import Commission, Idea, Moves
from pencilworks.compose.finishing.numbers import NumberMoves
from pencilworks.compose.looks import knobs_of, strays
from pencilworks.compose.order import Draft, Order
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import clue_kind
from pencilworks.values.parts import Part
from pencilworks.values.puzzle import QUESTION
from pencilworks.values.rng import Rng

_UNNUMBERED = 4
_HEAT = 3
_PATIENCE_A_CELL = 3
_SHORT_PATIENCE = 40
_BARE_STARTS = 2
_THINNINGS_TRIED = 3
_ADDING, _TRIES_TO_ADD = 3, 10
_THRIFT_A_CELL, _HASTE = 1000, 6
_FRUITLESS_A_CELL = 400


class Finisher(Protocol):
    """A genre's `finisher` part. A genre of numbers needs none."""

    moves: Callable[[Commission], Moves]


FINISHER = Part[Finisher]("finisher", Finisher)


class Trial(NamedTuple):
    """`cost` is 0 for a finished puzzle."""

    cost: int
    draft: Draft
    doubts: list[Cell]
    unnumbered: list[Cell]
    strays: dict[str, float]


class Finishing:
    """`knobs` are those that must be met. A `choosy` caller will drop most sketches."""

    uniform_draw = None

    def __init__(self, idea: Idea, order: Order, knobs: Mapping[str, float], choosy: bool) -> None:
        kind = idea.puzzle.kind
        if clue_kind(kind).numbered:  # How many the style would show, or veil, is no concern here.
            order = replace(order, knobs=knobs)
        self.order = order
        self._idea, self._knobs = idea, knobs
        self._thrift = order.size.area * _THRIFT_A_CELL // (_HASTE if choosy else 1)
        self._is_sparing = idea.thrifty or clue_kind(kind).numbered
        self._commission = commission = Commission(idea, order)
        own = clue_kind(kind).numbered and not kind.has(FINISHER.name)
        self._moves: Moves = NumberMoves(commission) if own else FINISHER.of(kind).moves(commission)
        self._failures = 0
        self.nearest: Trial | None = None

    @property
    def snag(self) -> list[Cell]:
        return self._commission.snag

    def objection(self) -> str | None:
        return self._moves.objection()

    def sketch(self, rng: Rng) -> Draft | None:
        """It has one answer already."""
        start = self._moves.start(rng)
        now = start and self._judged(start, math.inf, rng)
        patience = _SHORT_PATIENCE + _PATIENCE_A_CELL * self.order.size.area
        # Where places are given, numbering them may be enough.
        most = 0 if self._idea.places and self._failures < _BARE_STARTS else math.inf
        if not now or not (found := self._descended(now, most, patience, rng)):
            self._failures += 1
            commission, allowed = self._commission, self.order.work.allowed
            commission.patience = min(commission.patience * 3 // 2, allowed)
            return None
        found = self._spared(found, self._is_finished, rng)
        return self._shrunk(found, rng) if self._idea.thrifty else found

    def settle(self, draft: Draft, rng: Rng) -> Draft:
        return draft

    def sparse(self, sketch: Draft, rng: Rng) -> Draft:
        return sketch

    def harder(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None:
        # With nothing added there may be nothing to move, and a new clue can bring a new answer.
        is_adding = not self._moves.added(draft.puzzle) and bool(self._idea.usable)
        varied = self._moves.varied(draft, cell, is_adding, rng)
        now = varied and self._judged(varied, _SHORT_PATIENCE // 3, rng)
        found = now and self._descended(now, math.inf, _SHORT_PATIENCE // 4, rng)
        if found and found != draft:
            found = self._spared(found, lambda x: x != draft and self._is_finished(x), rng)
        return None if found == draft else found

    def easier(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None:
        """It may have several answers, but none that a solve finishes does."""
        moves, before = self._moves, self._moves.added(draft.puzzle)
        # Most changes only move clues, where one more is the surer help.
        for _ in range(_TRIES_TO_ADD if self._idea.usable and not rng.below(_ADDING) else 1):
            varied = moves.varied(draft, cell, True, rng)
            if varied and moves.added(varied.puzzle) > before:
                break
        return None if not varied or self._unnumbered(varied) else varied

    def tidied(self, draft: Draft, suits: Callable[[Draft], bool], rng: Rng) -> Draft:
        return self._spared(draft, suits, rng)

    def _descended(self, now: Trial, most: float, patience: int, rng: Rng) -> Draft | None:
        """With no more than `most` added. It gives up after `patience` changes with no new best."""
        moves, best, stalled = self._moves, now.cost, 0
        while now.cost and stalled < patience:
            stalled += 1
            self.order.work.spend(self.order.size.area // 4)
            cells = now.unnumbered if now.unnumbered and rng.bits(1) else now.doubts
            cell = rng.choice(cells or now.unnumbered or self.order.size.cells)
            if now.doubts or now.unnumbered or rng.below(3):
                varied = moves.varied(now.draft, cell, moves.added(now.draft.puzzle) < most, rng)
            else:
                varied = next(moves.thinned(now.draft, rng), None)
            if not varied or moves.added(varied.puzzle) > most:
                continue
            leeway = 0
            while rng.below(_HEAT + 1):
                leeway += 1
            now = self._judged(varied, now.cost + leeway, rng) or now
            if now.cost < best:
                best, stalled = now.cost, 0
        return None if now.cost else now.draft

    def _shrunk(self, best: Draft, rng: Rng) -> Draft:
        """Take back what is least missed, and mend the loss by moving the rest."""
        work, moves = self.order.work, self._moves
        stop_at = min(work.spent + self._thrift, work.allowed // 2)
        fruitless, gained_at = self.order.size.area * _FRUITLESS_A_CELL, work.spent
        while work.spent < min(stop_at, gained_at + fruitless) and moves.added(best.puzzle):
            work.spend(self.order.size.area)
            now = None
            for thinner in islice(moves.thinned(best, rng), _THINNINGS_TRIED):
                now = self._judged(thinner, now.cost - 1 if now else math.inf, rng) or now
            most = moves.added(now.draft.puzzle if now else best.puzzle)
            if now is None:
                # Nothing can go from this one, but something may from one like it.
                best = self._wandered(best, most, rng)
            elif found := self._descended(now, most, _SHORT_PATIENCE, rng):
                best, gained_at = self._spared(found, self._is_finished, rng), work.spent
        return best

    def _wandered(self, draft: Draft, most: int, rng: Rng) -> Draft:
        varied = self._moves.varied(draft, rng.choice(self.order.size.cells), False, rng)
        if varied and self._moves.added(varied.puzzle) <= most and self._is_finished(varied):
            return self._spared(varied, self._is_finished, rng)
        return draft

    def _spared(self, draft: Draft, suits: Callable[[Draft], bool], rng: Rng) -> Draft:
        """With nothing added that it can do without."""
        needed: set[tuple[Cell, ...]] = set()
        erasing, work = clue_kind(draft.puzzle.kind).numbered, self.order.work
        # A puzzle with a spare clue is better than none at all.
        half = (work.allowed - work.spent) // 2
        stop_at = work.spent + (half if erasing else min(half, self._thrift))
        while self._is_sparing:
            for thinner in self._moves.thinned(draft, rng):
                if work.spent > stop_at:
                    return draft
                # Erasing a number only adds answers, so one that is needed stays needed.
                gone = tuple(sorted(draft.puzzle.clues.keys() - thinner.puzzle.clues.keys()))
                if not (erasing and gone in needed) and suits(thinner):
                    draft = thinner
                    break
                needed.add(gone)
            else:
                break
        return draft

    def _is_finished(self, draft: Draft) -> bool:
        return not strays(draft, self._knobs) and self.order.work.rival(*draft) is None

    def _judged(self, draft: Draft, most: float, rng: Rng) -> Trial | None:
        """None if it costs more than `most`."""
        unnumbered, knobs = self._unnumbered(draft), knobs_of(draft.puzzle.kind)
        cost = _UNNUMBERED * len(unnumbered)
        for name, value in (astray := strays(draft, self._knobs)).items():
            cost += 1 + int(6 * abs(value - self._knobs[name]) / (knobs[name].slack or 1))
        room = int(min(most - cost, self.order.size.area))
        if room < 0 or not (found := self._commission.doubts(draft, room)):
            return None
        doubts, rivals = found
        # Any answer will do, and taking up a rival frees a search that is hemmed in.
        if rivals and not (self._idea.marks or self.order.symmetry or cost) and rng.bits(1):
            draft = Draft(draft.puzzle, rivals[-1])
        trial = Trial(cost + len(doubts), draft, doubts, unnumbered, astray)
        if self.nearest is None or trial.cost <= self.nearest.cost:
            self.nearest = trial
        return trial

    def _unnumbered(self, draft: Draft) -> list[Cell]:
        """The cells that show a `?` which nobody asked for."""
        puzzle, kept = draft.puzzle, self._idea.puzzle
        if self._knobs.get("questions") or QUESTION not in puzzle.cells:
            return []
        return [x for x, value in puzzle.clues.items() if value == QUESTION != kept[x]]
