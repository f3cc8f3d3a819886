"""How hard a puzzle is, from the steps that solve it. See docs/explaining.md for the method."""

from __future__ import annotations

import math
from bisect import bisect_right
from dataclasses import dataclass

from pencilworks.engine.explainer import Explainer
from pencilworks.engine.ladder import active_rungs
from pencilworks.engine.solver import Solver
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.genre import PROBE, SEARCH, Genre
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import untouched

DIFFICULTIES = ("easy", "medium", "hard", "expert")

_HARDEST_STEPS = 8
_PLENTY_OPEN = 4
_FULL_SEARCH_LINES = 400


@dataclass(frozen=True)
class Grade:
    """`rung` is the highest that the solve needs, and `longest` its longest refutation in lines."""

    difficulty: str
    score: float
    rung: str
    steps: int
    longest: int


def grade(puzzle: Puzzle, *, timeout: float | None = None) -> Grade:
    """Grade a puzzle that has one answer. Its rotations and mirror images grade the same."""
    kind = puzzle.kind
    with budget.limit(timeout):
        if (answers := Solver(puzzle).count(2)) != 1:
            has = "several answers" if answers else "no answer"
            raise InputError(f"only a puzzle with one answer can be graded, and this has {has}")
        # Ties between steps go by position, so every orientation is solved as the same one.
        puzzle = puzzle.canonical()
        explainer = Explainer(puzzle, frozenset(), active_rungs(kind), untouched(puzzle))
        made = list(explainer.inferences(trim=False, splits=True))
    efforts = [effort(kind, each.rung, each.length, each.open) for each in made]
    hardest = sorted(efforts, reverse=True)[:_HARDEST_STEPS]
    score = round((max(hardest, default=0) + sum(hardest) / _HARDEST_STEPS) / 2, 2)
    return Grade(
        DIFFICULTIES[bisect_right(kind.tiers, score)],
        score,
        max((each.rung for each in made), key=kind.rung_order, default=kind.ladder[0]),
        len(made),
        max((each.length for each in made), default=0),
    )


def effort(kind: Genre, rung: str, length: int, choices: int) -> float:
    """What one step costs a player: more for a higher rung, a longer refutation, fewer choices."""
    if rung == SEARCH:
        weight = 20 + 2 * math.sqrt(length or _FULL_SEARCH_LINES)
    elif rung == PROBE:
        weight = 1 + 3 * math.sqrt(length)
    else:
        weight = 1 + 2 * kind.rung_order(rung) / max(len(kind.rungs) - 1, 1)
    scarcity = (_PLENTY_OPEN - min(choices, _PLENTY_OPEN)) / (_PLENTY_OPEN - 1)
    return weight * (1 + scarcity / 4)
