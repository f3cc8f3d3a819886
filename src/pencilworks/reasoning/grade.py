"""How hard a puzzle is, from the steps that solve it. See docs/explaining.md for the method."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pencilworks.engine.ladder import finishing_rung
from pencilworks.engine.solver import Solver
from pencilworks.reasoning.efforts import (
    ASSUMPTION_COST,
    Effort,
    is_off_the_scale,
    on_the_scale,
    score_of,
)
from pencilworks.reasoning.solves import reasoner_for
from pencilworks.reasoning.steps import ASSUMPTION
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre
from pencilworks.values.puzzle import Puzzle

DIFFICULTIES = ("easy", "medium", "hard", "expert")


@dataclass(frozen=True)
class Grade:
    """`rung` is the highest that the solve needs, and `longest` its longest refutation in lines."""

    difficulty: str
    score: float
    rung: str
    steps: int
    longest: int
    direct: bool = True
    """Whether no step makes an assumption."""
    techniques: Mapping[str, int] = field(default_factory=dict, compare=False)
    """How many of `explain`'s steps use each."""
    hardest: int | None = field(default=None, compare=False)
    """Its index among those steps, if there are any."""


class Rating(NamedTuple):
    """The part of a grade that labels a puzzle. It is much quicker to find for the hardest."""

    difficulty: str
    score: float
    rung: str


def grade(puzzle: Puzzle, *, variants: Iterable[str] = (), timeout: float | None = None) -> Grade:
    """Grade a puzzle that has one answer. Its rotations and mirror images grade the same."""
    rules = puzzle.kind.checked_variants(variants)
    with budget.limit(timeout):
        _check_unique(puzzle, rules)
        reasoner = reasoner_for(puzzle, rules)
        told = scored = list(reasoner.efforts())
        if not reasoner.is_upright:
            scored = list(reasoner_for(puzzle.canonical(), rules).efforts())
        return Grade(
            *rating_of(puzzle, scored, rules),
            steps=len(scored),
            longest=max((each.lines for each in scored), default=0),
            direct=all(each.is_direct for each in scored),
            techniques=dict(Counter(each.technique for each in told).most_common()),
            hardest=max(range(len(told)), key=lambda index: told[index].weight(), default=None),
        )


def rate(puzzle: Puzzle) -> Rating:
    _check_unique(puzzle)
    return rating_of(puzzle, scored_efforts(puzzle))


def scored_efforts(puzzle: Puzzle, variants: frozenset[str] = frozenset()) -> list[Effort]:
    """Those that the score depends on, of a puzzle that is known to have one answer."""
    puzzle = puzzle.canonical()
    reasoner = reasoner_for(puzzle, variants)
    efforts = on_the_scale(reasoner.efforts(nested=False))
    if not (reasoner.state.finished or is_off_the_scale(efforts)):
        efforts.append(Effort(ASSUMPTION, ASSUMPTION_COST, 1, reasoner.left, is_nested=True))
    return efforts


def rating_of(
    puzzle: Puzzle, efforts: list[Effort], variants: frozenset[str] = frozenset()
) -> Rating:
    score = score_of(efforts)
    return Rating(difficulty_of(puzzle.kind, score), score, finishing_rung(puzzle, variants))


def difficulty_of(kind: Genre, score: float) -> str:
    return DIFFICULTIES[bisect_right(kind.tiers, score)]


def _check_unique(puzzle: Puzzle, variants: frozenset[str] = frozenset()) -> None:
    if (answers := Solver(puzzle, variants).count(2)) != 1:
        has = "several answers" if answers else "no answer"
        raise InputError(f"only a puzzle with one answer can be graded, and this has {has}")
