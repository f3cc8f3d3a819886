"""Making a drawing neat and unique at once.

Rivals are remembered, each as the cells in which it differs from the answer. So most changes that
would let one back in are refused without asking the solver.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator

from pencilworks.genres.norinori import dominoes
from pencilworks.genres.norinori.drawing import Change, Drawing
from pencilworks.genres.norinori.fitting import Fitting
from pencilworks.genres.norinori.partition import Partition, image
from pencilworks.kit import Draft, Rng, any_bit, bits

_ANSWERS = 6
_TRIES_A_RIVAL = 120
_COST_OF_A_RIVAL, _MORE_A_BOUT = 4, 0.4
"""Of letting one back in. It rises where rivals keep coming, or two would take turns for ever."""
_MOST_COST = 12
_BOUTS_TO_RELAY = 25
"""Laying dominoes again brings new rivals and smaller regions, so it is the last resort."""
_PATIENCE = 70
"""With less, roomy regions are given up, and those that are left are smaller than a setter's."""
_FIRM_TURNS = 12


class Setting:
    def __init__(self, drawing: Drawing, rng: Rng) -> None:
        self._drawing, self._rng = drawing, rng
        self._order, self._board = drawing.order, drawing.board
        self._rivals: list[int] = []
        self._bouts = Counter[int]()  # For each cell, how often a rival on it was opposed.

    def foresee(self, near: int) -> None:
        """Remember the rivals that move just one of the dominoes on these cells."""
        self._rivals += dominoes.shifts(self._order.size, self._drawing.shaded, near)

    def neat_changes(self, near: int, tries: int, boldness: float = 0) -> Iterator[Change]:
        """Those that pass by the Metropolis rule, and let no rival back in."""
        for change in self._drawing.changes(near, tries):
            cost = self._drawing.cost(change) - boldness
            if cost < math.inf and cost <= self._luck() and not any(self._revived(change)):
                yield change

    def neaten(self, tries_a_cell: int) -> None:
        for change in self.neat_changes(self._board.all, tries_a_cell * self._order.size.area):
            self._drawing.draw(change.values())

    def polished(self, tries_a_cell: int, most_conflicts: float) -> Draft:
        """Neaten a drawing that has one answer, and take back each change that allows another.

        Past `most_conflicts`, one that gives the solver more trouble is taken back too.
        """
        drawing, work = self._drawing, self._order.work

        def trouble(draft: Draft) -> float:
            is_free = most_conflicts == math.inf
            return 0 if is_free else max(work.conflicts(draft.puzzle), most_conflicts)

        draft = drawing.partition().draft()
        least = trouble(draft)
        for change in self.neat_changes(self._board.all, tries_a_cell * self._order.size.area):
            drawing.draw(change.values())
            changed = drawing.partition().draft()
            if rival := work.rival(*changed):
                self._rivals += self._apart(self._board.shading(rival))
            elif (now := trouble(changed)) <= least:
                draft, least = changed, now
                continue
            drawing.draw(change.keys())
        return draft

    def settled(self) -> Draft | None:
        """Move walls against rivals until there is none, or it seems hopeless."""
        for turn in range(_PATIENCE + self._order.size.area // 2):
            for rival in self._rng.shuffled(self._rivals):
                if self._fits(rival, {}) and rival in self._rivals:
                    if self._order.is_large and turn > _FIRM_TURNS:
                        self._drawing.release(rival)
                    self._oppose(rival)
            self._order.work.spend(len(self._rivals))
            draft = self._drawing.partition().draft()
            answers = self._order.work.answers(draft.puzzle, _ANSWERS)
            if len(answers) == 1:
                return Draft(draft.puzzle, answers[0])
            found = (x for rows in answers for x in self._apart(self._board.shading(rows)))
            self._rivals = list(dict.fromkeys([*self._rivals, *found]))
        return None

    def _oppose(self, rival: int) -> None:
        """Make the cheapest of some changes that shut it out, or else change the answer."""
        drawing, best, least = self._drawing, None, math.inf
        other = drawing.shaded ^ rival
        self._bouts.update(bits(rival))
        bouts = max(self._bouts[x] for x in bits(rival))
        for change in drawing.changes(self._board.grown(rival), _TRIES_A_RIVAL):
            if all((x & other).bit_count() == 2 for x in change.values()):
                continue
            if (cost := drawing.cost(change) - self._luck()) < least:
                cost += (_COST_OF_A_RIVAL + _MORE_A_BOUT * bouts) * sum(self._revived(change))
                best, least = (change, cost) if cost < least else (best, least)
        if least > _MOST_COST and not self._order.answer and self._rng.bits(1):
            is_stuck = best is None and bouts > _BOUTS_TO_RELAY
            is_hemmed_in = is_stuck or self._board.grown(rival) & drawing.held
            if self._relay(rival) if is_hemmed_in else self._adopt(rival):
                return
        if best:
            drawing.draw(best.values())

    def _adopt(self, rival: int) -> bool:
        twin = image(self._order, rival)
        if twin != rival and twin & self._reach(rival):
            return False
        self._toggle(rival | twin)
        return True

    def _relay(self, rival: int) -> bool:
        """Lay the dominoes near it again, and cut new regions for them."""
        order, drawing, rng = self._order, self._drawing, self._rng
        near = self._board.framed(self._board.grown(any_bit(rival, rng)))
        loose = sum(drawing.holding((near | image(order, near)) & ~drawing.held))
        kept = [x for x in drawing.partition().regions if not x & loose]
        shaded = Fitting(order, kept, rng).relaid(drawing.shaded, rival & near)
        if not shaded or not (cut := Partition.round_shapes(order, shaded, kept, rng)):
            return False
        drawing.draw(cut.regions[len(kept) :])
        self._toggle(shaded ^ drawing.shaded)
        return True

    def _toggle(self, cells: int) -> None:
        self._drawing.shaded ^= cells
        near = self._board.grown(self._board.grown(cells))
        self._rivals = [x for x in self._rivals if not x & near]
        self.foresee(self._board.grown(near))

    def _revived(self, change: Change) -> Iterator[bool]:
        """For each rival that a change touches, whether it lets that back in."""
        moved = sum(old & ~new for old, new in change.items())
        for rival in [x for x in self._rivals if x & moved]:
            yield self._fits(rival, change) and not self._fits(rival, {})

    def _fits(self, rival: int, change: Change) -> bool:
        other = self._drawing.shaded ^ rival
        for region in self._drawing.holding(rival):
            if (change.get(region, region) & other).bit_count() != 2:
                return False
        return True

    def _apart(self, other: int) -> Iterator[int]:
        """Where another answer differs, in parts that are each a rival on their own."""
        differing = other ^ self._drawing.shaded
        while differing:
            part, before = differing & -differing, 0
            while part != before:
                part, before = differing & self._reach(part), part
            differing ^= part
            yield part

    def _reach(self, cells: int) -> int:
        """The cells whose shading is bound up with theirs, by a domino or a region."""
        beside = self._board.grown(cells)
        partners = self._board.grown(beside & self._drawing.shaded & ~cells)
        return beside | partners | sum(self._drawing.holding(cells))

    def _luck(self) -> float:
        return -math.log(1 - self._rng.fraction())
