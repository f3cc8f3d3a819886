"""The clause-learning search over one puzzle."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pencilworks.engine import _solver
from pencilworks.engine.problem import Problem
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError
from pencilworks.values.facts import Facts
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State

AnswerRows = tuple[str, ...]

NO_LIMIT = 1 << 62
_CORE_WORK = 30_000  # Conflicts to spend in all on making a contradiction small.
_LARGEST_SHRUNK = 400


class Solver:
    """Answers any number of questions about a puzzle, and remembers what it learns.

    If it is `switchable`, `rival` may keep only some `clues`, named by their cells (a region by
    its first). A dropped black cell may or may not be covered. `work` is a limit in conflicts, the
    same on every machine; past it `BudgetError` is raised. The rungs in `without` deduce nothing.
    Only answers that keep the marks of `state` count.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        variants: frozenset[str] = frozenset(),
        *,
        switchable: bool = False,
        without: Iterable[str] = (),
        state: State | None = None,
    ) -> None:
        self.problem = Problem(puzzle, variants, state, switchable=switchable)
        off = sum(1 << puzzle.kind.ladder.index(rung) for rung in set(without))
        self._learner = _solver.Learner(self.problem.kernel, off, budget.check)

    @property
    def work(self) -> int:
        """The conflicts met so far."""
        return self._learner.conflicts

    def answers(self, limit: int | None = 2, *, work: int | None = None) -> list[AnswerRows]:
        found = self._ask(self.problem.givens, None, limit, work)
        return list(map(self.problem.marks.read, found.answers))

    def count(self, limit: int | None, *, work: int | None = None) -> int:
        """How many answers there are, counting no further than `limit`."""
        return self._ask(self.problem.givens, None, limit, work, keep=False).count

    def rival(
        self, answer: Sequence[str], *, clues: Iterable[Cell] | None = None, work: int | None = None
    ) -> AnswerRows | None:
        """An answer other than this one, and like it where that comes easily."""
        problem, assumed = self.problem, self.problem.givens
        if clues is not None:
            assert problem.switchable, "only a switchable solver can drop clues"
            kept = set(map(problem.puzzle.size.offset, clues))
            guards = [x if cell in kept else -x for cell, x in problem.clue_guards.items()]
            assumed = [*guards, *problem.cover_guards.values(), *problem.marked]
        differing = problem.marks.differing(answer)
        self._learner.suggest([-literal for literal in differing])
        found = self._ask(assumed, differing, 1, work).answers
        return problem.marks.read(found[0]) if found else None

    def forced(self) -> Facts:
        """The marks that every answer shares."""
        return self.problem.describe(self.forced_literals([]))

    def forced_literals(self, assumed: list[int]) -> list[int]:
        return self._learner.forced(self.problem.givens + assumed)

    def contradiction(self, against: Sequence[int] = ()) -> Facts | None:
        """A small set of marks, and of clues if it is switchable, that no answer keeps.

        None if there is an answer. The literals of `against` are assumed too but left out.
        """
        fixed = list(against)
        if self._ask(fixed + self.problem.givens, None, 1, None, keep=False).count:
            return None
        kept, stop_at = set(self._learner.core()).difference(fixed), self.work + _CORE_WORK
        for literal in sorted(kept, key=abs) if len(kept) <= _LARGEST_SHRUNK else ():
            if literal not in kept or self.work > stop_at:
                continue
            trial = fixed + sorted(kept - {literal}, key=abs)
            found = self._search(trial, None, 1, _CORE_WORK // 20, keep=False)
            if not found.count and not found.gave_up:
                kept.intersection_update(self._learner.core())
        return self.problem.describe(kept)

    def _ask(
        self,
        assumptions: list[int],
        some: list[int] | None,
        limit: int | None,
        work: int | None,
        keep: bool = True,
    ) -> _solver.Found:
        found = self._search(assumptions, some, limit, work, keep)
        if found.gave_up:
            raise BudgetError(f"the search gave up after {work} conflicts")
        return found

    def _search(
        self,
        assumptions: list[int],
        some: list[int] | None,
        limit: int | None,
        work: int | None,
        keep: bool = True,
    ) -> _solver.Found:
        """Answers that keep the assumptions and a literal of `some`, until the work runs out."""
        most = NO_LIMIT if limit is None else min(limit, NO_LIMIT)
        return self._learner.answers(assumptions, some, most, -1 if work is None else work, keep)
