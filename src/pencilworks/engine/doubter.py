"""The questions of a search that changes a puzzle's clues thousands of times."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from pencilworks.engine.solver import AnswerRows, Solver
from pencilworks.values.grid import Cell


class Doubter(Solver):
    """Past `work` conflicts a question has no reply, for a hard puzzle is not worth the wait."""

    gave_up = False
    asked = 0

    def like(
        self, answer: Sequence[str] | None, work: int, dropped: Collection[Cell] = ()
    ) -> AnswerRows | None:
        """An answer, like this one where that comes easily. It must be switchable to drop clues."""
        problem = self.problem
        if answer:
            self._learner.suggest([-literal for literal in problem.marks.differing(answer)])
        off = {problem.clue_guards[problem.puzzle.size.offset(cell)] for cell in dropped}
        return self._first([-x if x in off else x for x in problem.givens], None, work)

    def doubts(
        self, answer: Sequence[str], most: int, work: int
    ) -> tuple[list[Cell], AnswerRows | None] | None:
        """The cells on which some other answer differs from this one, and one such answer.

        None if there are more than `most`. With no cells, the answer is proved to be the only one.
        """
        marks, cells, rival = self.problem.marks, set[Cell](), None
        shared, stop_at = marks.differing(answer), self.work + work
        while shared:
            self._learner.suggest(shared if rival else [-literal for literal in shared])
            if not (found := self._first(self.problem.givens, shared, stop_at - self.work)):
                break
            rival, same = found, set(marks.differing(found))
            for r, (row, other) in enumerate(zip(answer, found, strict=True)):
                if row != other:
                    cells.update([(r, c) for c, mark in enumerate(row) if mark != other[c]])
            if len(cells) > most:
                return None
            shared = [literal for literal in shared if literal in same]
        return None if self.gave_up else (sorted(cells), rival)

    def _first(self, assumed: list[int], some: list[int] | None, work: int) -> AnswerRows | None:
        found = self._learner.answers(assumed, some, 1, max(work, 0), True)
        self.gave_up, self.asked = found.gave_up, self.asked + 1
        return self.problem.marks.read(found.answers[0]) if found.answers else None
