"""Answers found one by one by the solver, which is quick at any size when they are few."""

from __future__ import annotations

from functools import cached_property

from pencilworks.engine.solver import AnswerRows, Solver
from pencilworks.engine.sweep.upright import Upright
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError

GLANCE = 100, 10_000
LONGER_LOOK = 2_000, 200_000
"""The answers and the conflicts that the solver is allowed before each try at a sweep."""


class Listing:
    def __init__(self, board: Upright, limit: int) -> None:
        self._board, self._limit = board, limit
        self.found = 0

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self._board.puzzle, self._board.variants)

    def ends(self, most: int, work: int | None = None) -> bool:
        """Whether all the answers were found, within `most` of them and `work` conflicts a try."""
        most = min(most, self._limit)
        while self.found <= most:
            # A search that is cut short reports nothing, so the bound is raised in steps.
            goal = min(4 * self.found + 1, most) + 1
            try:
                self.found = self._solver.count(goal, work=work)
            except BudgetError:
                budget.check()
                return False
            if self.found < goal:
                return True
        return False

    def answers(self) -> list[AnswerRows]:
        """All of them, once it has ended."""
        return self._solver.answers(None)
