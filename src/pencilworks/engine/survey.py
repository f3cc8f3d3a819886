"""How far a draft is from one answer: what its answers leave open, or where its clues clash."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Sequence
from itertools import permutations
from typing import NamedTuple

from pencilworks.engine.marks import Shading
from pencilworks.engine.solver import AnswerRows, Solver
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import mark_kind
from pencilworks.values.rng import Rng

_TRIAL_WORK = 100
_LARGEST_SHRUNK = 60


class Clashes(NamedTuple):
    """Why a draft has no answer."""

    conflicts: list[list[Cell]]
    """The cells of sets of clues that cannot all hold, and that share no clue. Smallest first."""
    dropped: int
    """How many clues were dropped to leave an answer. Fewer may do."""


class Doubts(NamedTuple):
    """With no cells, an answer is proved to be the only one."""

    cells: list[Cell]
    rivals: list[AnswerRows]
    """Other answers, which between them differ in all those cells."""


class Survey(Solver):
    """A solver that says what it has found when its `work` runs out. None is no limit."""

    gave_up = False
    """Whether the latest search for one answer ran out of work."""
    asked = 0
    """How many such searches it has made."""

    def tally(self, limit: int, work: int | None) -> tuple[int, bool]:
        """How many answers were found, up to `limit`, and whether the search gave up first."""
        found = self._search(self.problem.givens, None, limit, work, keep=False)
        return found.count, found.gave_up

    def examples(self, limit: int, work: int | None) -> list[AnswerRows]:
        found = self._search(self.problem.givens, None, limit, work)
        return list(map(self.problem.marks.read, found.answers))

    def scattered(self, count: int, rng: Rng, work: int) -> list[AnswerRows]:
        """Answers from random starts, since those that one search lists are nearly alike."""
        marks, stop_at = self.problem.marks.places().values(), self.work + work
        found: list[AnswerRows] = []
        while len(found) < count and self.work < stop_at:
            self._learner.suggest([mark if rng.bits(1) else -mark for mark in marks])
            if not (one := self.examples(1, stop_at - self.work)):
                break
            found += one
        return found

    def like(
        self, answer: Sequence[str] | None, work: int | None, dropped: Collection[Cell] = ()
    ) -> AnswerRows | None:
        """An answer, like this one where that comes easily. It must be switchable to drop clues."""
        problem = self.problem
        if answer:
            self._learner.suggest([-literal for literal in problem.marks.differing(answer)])
        off = {problem.clue_guards[problem.puzzle.size.offset(cell)] for cell in dropped}
        return self._first([-x if x in off else x for x in problem.givens], None, work)

    def doubts(
        self, answer: Sequence[str], work: int | None, most: float = math.inf
    ) -> Doubts | None:
        """Where other answers differ from this one. None if in over `most` cells, or it gave up."""
        stop_at = None if work is None else self.work + work
        shared, cells, rivals = self._changes(answer), set[Cell](), list[AnswerRows]()
        while shared:
            # The first rival is sought near the answer, and each later one as far off as may be.
            self._learner.suggest([x if rivals else -x for x in shared])
            left = None if stop_at is None else max(stop_at - self.work, 0)
            if not (rival := self._first(self.problem.givens, list(shared), left)):
                return None if self.gave_up else Doubts(sorted(cells), rivals)
            rivals.append(rival)
            for literal in shared.keys() - self.problem.marks.differing(rival):
                cells.update(shared.pop(literal))
            if len(cells) > most:
                return None
        return Doubts(sorted(cells), rivals)

    def undecided(
        self, work: int | None, seen: list[AnswerRows] | None = None
    ) -> list[Cell] | None:
        """The doubts about any one answer. The answers that show them are added to `seen`."""
        spent, answer = self.work, self.like(None, work)
        left = None if work is None else work - (self.work - spent)
        if not answer or not (found := self.doubts(answer, left)):
            return None
        if seen is not None:
            seen += [answer, *found.rivals]
        return found.cells

    def clashes(self, work: int) -> Clashes:
        """For a switchable survey. `work` is allowed for finding each conflict."""
        kept, cores = set(self.problem.givens), []
        while kept and self._holds(kept, work) is False:
            cores.append(self._shrunk(set(self._learner.core())))
            if not cores[-1]:
                break
            kept -= cores[-1]
        for core in cores:
            for clue in sorted(core) if len(core) <= _LARGEST_SHRUNK else ():
                if self._holds({clue, *kept}, _TRIAL_WORK):
                    kept.add(clue)
        conflicts = [self.problem.clue_cells(self.problem.describe(core)) for core in cores]
        return Clashes(sorted(conflicts, key=len), len(self.problem.givens) - len(kept))

    def _first(
        self, assumed: list[int], some: list[int] | None, work: int | None
    ) -> AnswerRows | None:
        found = self._search(assumed, some, 1, work)
        self.gave_up, self.asked = found.gave_up, self.asked + 1
        return self.problem.marks.read(found.answers[0]) if found.answers else None

    def _changes(self, answer: Sequence[str]) -> dict[int, Sequence[Cell]]:
        """Each literal that would change an answer, and the cell or piece that it would change."""
        marks, puzzle = self.problem.marks, self.problem.puzzle
        if isinstance(marks, Shading):
            return dict(zip(marks.differing(answer), zip(puzzle.size.cells), strict=True))
        joins, pieces = marks.places(), mark_kind(puzzle.kind).pieces(answer)
        return {-joins[x]: cells for cells in pieces for x in permutations(cells, 2) if x in joins}

    def _holds(self, clues: Iterable[int], work: int) -> bool | None:
        found = self._search(sorted(clues), None, 1, work, keep=False)
        return None if found.gave_up else found.count > 0

    def _shrunk(self, core: set[int]) -> set[int]:
        for clue in sorted(core) if len(core) <= _LARGEST_SHRUNK else ():
            if clue in core and self._holds(core - {clue}, _TRIAL_WORK) is False:
                core.intersection_update(self._learner.core())
        return core
