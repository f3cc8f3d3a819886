"""A whole solve by techniques: the easiest step near the last one, and assumptions last."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from pencilworks.engine.ladder import active_rungs, fixpoint
from pencilworks.engine.scout import Scout
from pencilworks.engine.solver import Solver
from pencilworks.reasoning.efforts import MOST_CHOICES
from pencilworks.reasoning.techniques.assuming import Assumer
from pencilworks.reasoning.techniques.declaring import techniques_of
from pencilworks.reasoning.techniques.player import Line, Player
from pencilworks.reasoning.techniques.position import Position
from pencilworks.reasoning.techniques.trials import Refutation
from pencilworks.reasoning.techniques.view import View
from pencilworks.values import budget
from pencilworks.values.facts import NOTHING
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, with_marks


class Advance(NamedTuple):
    """A step before it is put into words."""

    lead: Line | Refutation
    afterwords: list[Line]
    choices: int
    """How many places, up to a few, offered a step as easy."""
    on: int
    off: int


class Solve:
    """Goes on from a state that leaves an answer.

    With `active`, a bit set of rungs, it makes only the marks that those rungs reach.
    """

    def __init__(
        self, puzzle: Puzzle, variants: frozenset[str], start: State, active: int | None = None
    ) -> None:
        self.view = view = View(puzzle, variants)
        self._active, self._near = active, 1
        self.start = view.position(start)
        allowed = -1 if active is None else ~self._goal.open
        self.player = Player(techniques_of(puzzle.kind), self.start, allowed)

    @property
    def state(self) -> State:
        return self.view.state(self.player.now)

    def advances(
        self, *, direct: bool = False, nested: bool = True, choices: int = MOST_CHOICES
    ) -> Iterator[Advance]:
        """Until nothing more is forced, or only what `direct` or `nested` forbids would go on.

        Counting fewer `choices` changes no step, and spares looking over the rest of the board.
        """
        player = self.player
        while player.now.open & player.allowed:
            budget.check()
            leads: Sequence[Line | Refutation] = player.easiest(self._near, choices)
            if not leads and (direct or not (leads := self._refutations(nested))):
                return
            lead, before = leads[0], player.now
            assert not (isinstance(lead, Line) and lead.fails), f"{lead.technique.name} is wrong"
            player.mark(lead.on, lead.off)
            afterwords = player.afterwords(lead.on | lead.off)
            on, off = player.now.on ^ before.on, player.now.off ^ before.off
            self._near = before.board.spots(on | off)
            yield Advance(lead, afterwords, len(leads), on, off)

    def lowest_rung(self, advance: Advance) -> str:
        """Of the newest advance."""
        now = self.player.now
        self._scout.catch_up(now.on ^ advance.on, now.off ^ advance.off)
        return self._scout.lowest_rung(advance.on, advance.off)

    @cached_property
    def _scout(self) -> Scout:
        board = self.view.board
        active = active_rungs(board.puzzle.kind) if self._active is None else self._active
        return Scout(board.puzzle, board.variants, active, board.mark_at)

    @cached_property
    def _goal(self) -> Position:
        """With every mark that is to be made."""
        puzzle, variants = self.view.puzzle, self.view.board.variants
        if self._active is None:
            # The marks that have been made rule out no answer, and spare the solver its search.
            state = self.state
            facts = Solver(puzzle, variants, state=state).forced()
        else:
            state = self.view.state(self.start)
            facts = NOTHING.plus(*(fixpoint(puzzle, variants, self._active, state) or {}).values())
        return self.view.position(with_marks(state, facts.marks, facts.walls, facts.joins))

    @cached_property
    def _assumer(self) -> Assumer:
        return Assumer(self.player, self._scout, self._goal.on, self._goal.off)

    def _refutations(self, nested: bool) -> list[Refutation]:
        assumer, near = self._assumer, self._near
        if not assumer.unproved:
            return []
        if (found := assumer.single(near)) or not nested:
            return found
        return [assumer.nested(near) or Refutation(*assumer.nearest(near), [], 0, 0)]
