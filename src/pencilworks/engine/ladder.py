"""A genre's rungs run to a fixpoint, and the plain search that measures them."""

from __future__ import annotations

from collections.abc import Iterable

from pencilworks.engine import _solver
from pencilworks.engine.problem import Problem
from pencilworks.engine.solver import NO_LIMIT, AnswerRows
from pencilworks.values import budget
from pencilworks.values.facts import Facts
from pencilworks.values.genre import SEARCH, Genre
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State


def active_rungs(kind: Genre, up_to: str | None = None, without: Iterable[str] = ()) -> int:
    """The rungs to run, as the kernel's bit set."""
    top = kind.ladder.index(kind.checked_rung(up_to)) if up_to else len(kind.rungs)
    off = {
        kind.checked_rung(rung)
        for rung in ([without] if isinstance(without, str) else without or ())
    }
    return sum(1 << i for i, rung in enumerate(kind.ladder[: top + 1]) if rung not in off)


def fixpoint(
    puzzle: Puzzle, variants: frozenset[str], active: int, state: State
) -> dict[str, Facts] | None:
    """The marks that each rung adds to a state; None if the rungs find a contradiction."""
    problem, ladder = Problem(puzzle, variants, state, for_ladder=True), puzzle.kind.ladder
    written = _solver.climb(problem.kernel, len(ladder) - 1, active, problem.givens, budget.check)
    if written is None:
        return None
    return dict(zip(ladder, map(problem.describe, written), strict=True))


def finishing_rung(puzzle: Puzzle, variants: frozenset[str] = frozenset()) -> str:
    """The lowest rung that finishes a puzzle with one answer, or else `search`."""
    problem, ladder = Problem(puzzle, variants, for_ladder=True), puzzle.kind.ladder
    marks = len(problem.marks.places())
    for top, rung in enumerate(ladder):
        active = (2 << top) - 1
        found = _solver.climb(problem.kernel, len(ladder) - 1, active, problem.givens, budget.check)
        if sum(map(len, found or ())) == marks:
            return rung
    return SEARCH


def plain_search(
    puzzle: Puzzle, variants: frozenset[str], active: int, limit: int | None, cap: int | None
) -> tuple[list[AnswerRows], int, bool]:
    """The answers found, the branch points met, and whether the cap on those was reached."""
    problem = Problem(puzzle, variants, for_ladder=True)
    most, allowed = (NO_LIMIT if each is None else min(each, NO_LIMIT) for each in (limit, cap))
    searched = _solver.plain_search(
        problem.kernel, len(puzzle.kind.rungs), active, 0, most, allowed, budget.check
    )
    found = searched.found
    return list(map(problem.marks.read, found.answers)), searched.branch_points, found.gave_up


def branch_points(puzzle: Puzzle, active: int, cap: int, refusing: int = 0) -> tuple[int, bool]:
    """Those of a whole search, and whether the cap on them was reached.

    If the puzzle has one answer, `plain_search` for two meets the same, but judges each full board.
    The clauses of the `refusing` rungs deduce nothing, but end a branch that breaks one.
    """
    problem, rungs = Problem(puzzle, frozenset(), for_ladder=True), len(puzzle.kind.rungs)
    searched = _solver.plain_search(
        problem.kernel, rungs, active, refusing, -1, min(cap, NO_LIMIT), budget.check
    )
    return searched.branch_points, searched.found.gave_up
