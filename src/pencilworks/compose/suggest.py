"""Single edits that make a draft unique, or bring it closest."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from pencilworks.compose import number_edits
from pencilworks.compose.generator import LAYOUT
from pencilworks.compose.order import Edit
from pencilworks.engine.solver import AnswerRows, Solver
from pencilworks.reasoning import records
from pencilworks.solving.check import check
from pencilworks.solving.solve import find_conflict, forced_marks
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import clue_kind, mark_kind
from pencilworks.values.phrases import as_sentence
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import OPEN, State, state_of

MOST_COUNTED = 200

_CONFLICTS_AN_EDIT = 20_000
_FEWEST_TRIED = 200
_CELLS_TRIED = 150_000
_TIES_BROKEN = 40


@dataclass(frozen=True)
class Suggestion:
    """An edit of these `cells`, the `puzzle` that it gives, and how many `answers` that has."""

    puzzle: Puzzle
    text: str
    cells: tuple[Cell, ...]
    answers: int
    exact: bool
    """False if counting stopped there, and there may be more."""
    answer: AnswerRows | None = None
    """What the intended answer becomes, if the edit must touch it."""

    @property
    def unique(self) -> bool:
        return self.answers == 1

    def record(self) -> dict[str, Any]:
        """The edited puzzle's record, with the edit."""
        name = "count" if self.exact else "at_least"
        counts = {"unique": self.unique, name: str(self.answers), "exact": self.exact}
        cells = records.cells(self.cells)
        return records.record(self.puzzle, {"text": self.text, "cells": cells, **counts})


def suggest(
    puzzle: Puzzle,
    answer: State | Sequence[str] | None = None,
    *,
    limit: int = 5,
    timeout: float | None = None,
) -> list[Suggestion]:
    """Up to `limit` edits, those that leave the fewest answers first, all keeping `answer`.

    If some make the draft unique, only those are given. There are none for a draft that is unique
    already, or that no edit which was tried improves.
    """
    if type(limit) is not int or limit < 1:
        raise InputError(f"the limit on suggestions is a whole number from 1 up, not {limit!r}")
    with budget.limit(timeout):
        marks = mark_kind(puzzle.kind)
        intended = None if answer is None else marks.as_answer(state_of(puzzle, answer))
        broken = check(puzzle, intended).violations if intended else ()
        before = 0 if broken else Solver(puzzle).count(MOST_COUNTED)
        if before == 1:
            return []
        if broken:
            doubts = [cell for each in broken for cell in each.cells]
        else:
            doubts = _undecided(puzzle) if before else _conflicting(puzzle)
        found = _ranked(_edits(puzzle, intended, doubts), before, limit)
        if broken and not found:
            raise InputError(f"no single edit makes the intended answer legal: {broken[0].message}")
        if found and found[0].unique:
            return [each for each in found if each.unique][:limit]
        return _ties_broken(found, limit, len(doubts) if before else puzzle.size.area + 1)


def _undecided(puzzle: Puzzle) -> list[Cell]:
    return forced_marks(puzzle, frozenset()).cells(OPEN)


def _conflicting(puzzle: Puzzle) -> list[Cell]:
    conflict = find_conflict(puzzle, frozenset())
    return list(conflict.cells) if conflict else []


def _edits(puzzle: Puzzle, intended: AnswerRows | None, doubts: list[Cell]) -> Iterator[Edit]:
    edits = number_edits.edits if clue_kind(puzzle.kind).numbered else LAYOUT.of(puzzle.kind).edits
    most = max(_FEWEST_TRIED, _CELLS_TRIED // puzzle.size.area)
    for edit in islice(edits(puzzle, intended, doubts), most):
        budget.check()
        if intended is None or check(edit.puzzle, edit.answer or intended):
            yield edit


def _ranked(edits: Iterator[Edit], before: int, limit: int) -> list[Suggestion]:
    """The edits that leave fewer answers than `before`, or too many to tell."""
    found: list[Suggestion] = []
    seen: set[Puzzle] = set()
    for edit in edits:
        bar = found[limit - 1].answers if len(found) >= limit else before or MOST_COUNTED
        if bar == 1:
            break
        count = 0 if edit.puzzle in seen else _count(edit.puzzle, bar)
        seen.add(edit.puzzle)
        if 0 < count < bar or count == MOST_COUNTED:
            text, exact = as_sentence(edit.text), count < MOST_COUNTED
            found.append(Suggestion(edit.puzzle, text, edit.cells, count, exact, edit.answer))
            found.sort(key=lambda each: each.answers)
    return found


def _count(puzzle: Puzzle, limit: int) -> int:
    """0 also for an edit that is too hard to judge, since nobody would want to solve that."""
    try:
        return Solver(puzzle).count(limit, work=_CONFLICTS_AN_EDIT)
    except BudgetError:
        budget.check()
        return 0


def _ties_broken(found: list[Suggestion], limit: int, undecided: int) -> list[Suggestion]:
    """Edits that leave too many answers to count go by how few cells they leave undecided."""
    counted = [each for each in found if each.exact][:limit]
    tied = [each for each in found if not each.exact][:_TIES_BROKEN] if len(counted) < limit else []
    left = {each: len(_undecided(each.puzzle)) for each in tied}
    better = sorted((each for each in tied if left[each] < undecided), key=left.__getitem__)
    return (counted + better)[:limit]
