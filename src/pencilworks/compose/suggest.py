"""Edits that make a draft unique, or bring it closer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pencilworks.compose.edit_search import EditSearch, Gain
from pencilworks.compose.standing import MOST_COUNTED as MOST_COUNTED
from pencilworks.engine.solver import AnswerRows
from pencilworks.formats import results
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import mark_kind
from pencilworks.values.phrases import as_sentence
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, state_of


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
    undecided: int | None = None
    """On how many cells the answers differ, if they are too many to count and that was found."""
    conflicts: int = 0
    """If there is still no answer: at least so many sets of clues clash, and share no clue."""
    complete: bool = True
    """False if time ran out, so that a better edit may have been missed."""

    @property
    def unique(self) -> bool:
        return self.answers == 1

    def record(self) -> dict[str, Any]:
        """The edited puzzle's record, with the edit."""
        name = "count" if self.exact else "at_least"
        counts = {"unique": self.unique, name: str(self.answers), "exact": self.exact}
        edit = {"text": self.text, "cells": results.cells(self.cells)}
        left = {"undecided": self.undecided, "conflicts": self.conflicts}
        return results.record(self.puzzle, {**edit, **counts, **left, "complete": self.complete})


def suggest(
    puzzle: Puzzle,
    answer: State | Sequence[str] | None = None,
    *,
    limit: int = 5,
    timeout: float | None = None,
) -> list[Suggestion]:
    """Up to `limit` edits that bring a draft closer to unique, best first, all keeping `answer`.

    If some make the draft unique, only those are given, and a unique draft gets none. After
    `timeout` seconds come the best so far, which are not `complete`, or else a `BudgetError`.
    """
    if type(limit) is not int or limit < 1:
        raise InputError(f"the limit on suggestions is a whole number from 1 up, not {limit!r}")
    marks, complete = mark_kind(puzzle.kind), True
    with budget.limit(timeout):
        intended = None if answer is None else marks.as_answer(state_of(puzzle, answer))
        search = EditSearch(puzzle, intended, limit)
        try:
            search.run()
        except BudgetError:
            if not search.gains:
                raise
            complete = False
    if search.broken and not search.gains:
        why = search.broken[0].message
        raise InputError(f"no single edit makes the intended answer legal: {why}")
    found = [_suggestion(gain, complete) for gain in search.gains]
    unique, possible = [x for x in found if x.unique], [x for x in found if x.answers]
    return unique or possible or found


def _suggestion(gain: Gain, complete: bool) -> Suggestion:
    _, edit, left = gain
    return Suggestion(
        edit.puzzle,
        as_sentence(edit.text),
        edit.cells,
        left.answers,
        left.exact,
        edit.answer,
        undecided=None if left.undecided is None else len(left.undecided),
        conflicts=len(left.clashes.conflicts),
        complete=complete,
    )
