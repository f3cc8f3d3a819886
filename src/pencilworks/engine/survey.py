"""How far a draft is from one answer: what its answers leave open, or where its clues clash."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import compress
from typing import NamedTuple

from pencilworks.engine.marks import Shading
from pencilworks.engine.solver import AnswerRows, Solver
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import clue_kind
from pencilworks.values.rng import Rng

_TRIAL_WORK = 100
_LARGEST_SHRUNK = 60


class Clashes(NamedTuple):
    """Why a draft has no answer."""

    conflicts: list[list[Cell]]
    """The cells of sets of clues that cannot all hold, and that share no clue. Smallest first."""
    dropped: int
    """How many clues were dropped to leave an answer. Fewer may do."""


class Survey(Solver):
    """A solver that says what it has found when its `work` runs out. None is no limit."""

    def tally(self, limit: int, work: int | None) -> tuple[int, bool]:
        """How many answers were found, up to `limit`, and whether the search gave up first."""
        found = self._learner.answers(self.problem.givens, None, limit, _allowed(work), False)
        return found.count, found.gave_up

    def examples(self, limit: int, work: int | None) -> list[AnswerRows]:
        found = self._learner.answers(self.problem.givens, None, limit, _allowed(work), True)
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

    def undecided(
        self, work: int | None, seen: list[AnswerRows] | None = None
    ) -> list[Cell] | None:
        """The cells on which the answers differ, or None if the search gave up.

        The answers that show it are added to `seen`.
        """
        marks, stop_at = self.problem.marks, None if work is None else self.work + work
        outputs = marks.cells if isinstance(marks, Shading) else marks.pieces.chosen
        shared: dict[int, int] | None = None
        while shared is None or shared:
            other = shared and [-outputs[at] if on else outputs[at] for at, on in shared.items()]
            self._learner.suggest(other or ())
            left = None if stop_at is None else max(stop_at - self.work, 0)
            found = self._learner.answers(
                self.problem.givens, other or None, 1, _allowed(left), True
            )
            if found.gave_up:
                return None
            if not found.count:
                break
            (values,) = found.answers
            if seen is not None:
                seen.append(marks.read(values))
            if shared is not None:
                shared = {at: on for at, on in shared.items() if values[at] == on}
            elif isinstance(marks, Shading):
                shared = dict(enumerate(values))
            else:
                shared = dict.fromkeys(compress(range(len(values)), values), 1)
        decided = set(shared or ())
        if not isinstance(marks, Shading):
            decided = {cell for at in decided for cell in marks.pieces.cells[at]}.union(
                marks.blacks
            )
        cells = self.problem.puzzle.size.cells
        return [cell for at, cell in enumerate(cells) if at not in decided]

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
        conflicts = sorted(map(self._cells, cores), key=len)
        return Clashes(conflicts, len(self.problem.givens) - len(kept))

    def _holds(self, clues: Iterable[int], work: int) -> bool | None:
        found = self._learner.answers(sorted(clues), None, 1, work, False)
        return None if found.gave_up else found.count > 0

    def _shrunk(self, core: set[int]) -> set[int]:
        for clue in sorted(core) if len(core) <= _LARGEST_SHRUNK else ():
            if clue in core and self._holds(core - {clue}, _TRIAL_WORK) is False:
                core.intersection_update(self._learner.core())
        return core

    def _cells(self, core: set[int]) -> list[Cell]:
        puzzle, facts = self.problem.puzzle, self.problem.describe(core)
        if clue_kind(puzzle.kind).has_regions:
            regions = puzzle.regions
            return sorted(cell for first in facts.clues for cell in regions[puzzle[first]])
        return sorted({*facts.covers, *facts.clues})


def _allowed(work: int | None) -> int:
    return -1 if work is None else work
