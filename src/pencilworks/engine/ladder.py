"""A genre's rungs run to a fixpoint, and the plain search that measures them."""

from __future__ import annotations

from collections.abc import Iterable

from pencilworks.engine import _solver
from pencilworks.engine.model import Model
from pencilworks.engine.solver import NO_LIMIT, AnswerRows
from pencilworks.values import budget
from pencilworks.values.facts import Facts
from pencilworks.values.genre import Genre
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
    model, ladder = Model(puzzle, variants, for_ladder=True), puzzle.kind.ladder
    givens = model._marks.literals(state)
    fine, written = _solver.climb(model._problem, len(ladder) - 1, active, givens, budget.check)
    if not fine:
        return None
    return {
        rung: model._describe([literal for literal, by in written if by == height])
        for height, rung in enumerate(ladder)
    }


def plain_search(
    puzzle: Puzzle, variants: frozenset[str], active: int, limit: int | None, cap: int | None
) -> tuple[list[AnswerRows], int, bool]:
    """The answers found, the branch points met, and whether the cap on those was reached."""
    model = Model(puzzle, variants, for_ladder=True)
    most, allowed = (NO_LIMIT if each is None else min(each, NO_LIMIT) for each in (limit, cap))
    found, branch_points, capped = _solver.plain_search(
        model._problem, len(puzzle.kind.rungs), active, most, allowed, budget.check
    )
    return list(map(model._marks.read, found)), branch_points, capped
