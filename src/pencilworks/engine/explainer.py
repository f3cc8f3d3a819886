"""The easiest next inference from a set of marks, again and again."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pencilworks.engine import _solver
from pencilworks.engine.problem import Problem
from pencilworks.engine.solver import Solver
from pencilworks.values import budget
from pencilworks.values.facts import NOTHING, Facts
from pencilworks.values.genre import SEARCH
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, with_marks

Line = _solver.Line


class Inference(NamedTuple):
    """A step that is not yet in words."""

    rung: str
    open: int
    """How many marks this rung could have made instead."""
    length: int
    """The lines in its refutations, apart from the assumptions."""
    sets: Facts
    needs: list[int]
    """The literals of old marks that went into completing the new ones."""
    proof: _solver.Inference | Facts
    """Where only a full search could show it, just what that search rests on."""


class Explainer:
    """Walks on from a state that leaves an answer. Each inference that it yields has been made."""

    def __init__(self, puzzle: Puzzle, variants: frozenset[str], active: int, start: State) -> None:
        self.problem = problem = Problem(puzzle, variants, start, switchable=True, for_ladder=True)
        self.made: list[Facts] = []
        """What each inference so far has set."""
        self._start, self._known = start, set(problem.givens)
        self._rungs = (*puzzle.kind.ladder, SEARCH)
        self._probing = bool(active >> len(puzzle.kind.rungs))
        spots = [place[0] for place in problem.marks.places()]
        self._kernel = _solver.Explainer(
            problem.kernel, len(puzzle.kind.rungs), active, spots, budget.check
        )
        self._kernel.give(problem.givens)

    @property
    def state(self) -> State:
        made = NOTHING.plus(*self.made)
        return with_marks(self._start, made.marks, made.walls, made.joins)

    def inferences(self, *, trim: bool, probes: bool, splits: bool) -> Iterator[Inference]:
        """All up to the fixpoint of the rungs or, with `splits`, until nothing more is forced.

        With `trim`, nothing that one cites is spare.
        """
        yield from self._by_rungs(trim)
        if not (probes and self._probing) or self.state.finished:
            return
        truths = self._forced()
        self._kernel.aim(truths)
        while True:
            yield from self._by_rungs(trim)
            truths = [each for each in truths if each not in self._known]
            if not splits or not truths:
                return
            split = self._kernel.split()
            yield self._make(split) if split else self._search(truths, trim)

    def _by_rungs(self, trim: bool) -> Iterator[Inference]:
        while found := self._kernel.next(trim):
            yield self._make(found)
            budget.check()

    def _forced(self) -> list[int]:
        """The marks that every answer has. A problem tuned to search finds them sooner."""
        own = self.problem
        solver = Solver(own.puzzle, own.variants, state=self._start)
        made = solver.problem.adopt(sorted(self._known.difference(own.givens)), own)
        return own.adopt(solver.forced_literals(made), solver.problem)

    def _make(self, found: _solver.Inference) -> Inference:
        sets, needs = self._mark(found.conclusion.sets)
        return Inference(self._rungs[found.rung], found.open, found.length, sets, needs, found)

    def _mark(self, literals: list[int]) -> tuple[Facts, list[int]]:
        """Make these marks and any that complete them; also return the old marks that took."""
        self._known.update(literals)
        sets, literals, needs = self.problem.marks.complete(literals, self._known)
        self._known.update(literals)
        self._kernel.give(literals)
        self.made.append(sets)
        return sets, needs

    def _search(self, truths: list[int], trim: bool) -> Inference:
        own = self.problem
        truth = min(truths, key=own.marks.order)
        if trim:
            solver = Solver(own.puzzle, own.variants, switchable=True, state=self.state)
            grounds = solver.contradiction(solver.problem.adopt([-truth], own))
            assert grounds is not None, "a mark that every answer has was not forced"
        else:
            grounds = own.describe(self._known)
        return Inference(SEARCH, 1, 0, *self._mark([truth]), grounds)
