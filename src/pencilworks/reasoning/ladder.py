"""What the rungs of a ladder settle, and how much search they save."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pencilworks.engine.ladder import active_rungs, fixpoint, plain_search
from pencilworks.solving.check import check
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.facts import Facts
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import Answer, Puzzle
from pencilworks.values.state import OPEN, State, state_of, untouched, with_marks


@dataclass(frozen=True)
class Fixpoint:
    """Where some rungs stop.

    `written` names the rung that wrote each cell: the highest that it took to get there from the
    marks before it. `share` is the part of the untouched board's open cells that is settled.
    """

    state: State
    written: Mapping[Cell, str]
    share: float
    solved: bool
    contradiction: bool = False


@dataclass(frozen=True)
class Search:
    """What a plain search found. If it was `capped`, both numbers are only lower bounds."""

    answers: tuple[Answer, ...]
    branch_points: int
    capped: bool


def climb(
    puzzle: Puzzle,
    *,
    up_to: str | None = None,
    without: Iterable[str] = (),
    state: State | Sequence[str] | None = None,
    variants: Iterable[str] = (),
    timeout: float | None = None,
) -> Fixpoint:
    """Run the rungs up to `up_to` (all by default), less those in `without`, to their fixpoint."""
    kind, start = puzzle.kind, state_of(puzzle, state)
    rules, active = kind.checked_variants(variants), active_rungs(kind, up_to, without)
    with budget.limit(timeout):
        by_rung = fixpoint(puzzle, rules, active, start)
    end, written = _settled(puzzle, start, by_rung or {})
    at_first = len(untouched(puzzle).cells(OPEN))
    share = 1 - len(end.cells(OPEN)) / at_first if at_first else 1.0
    # The rungs that did not run still judge a full board.
    broken = by_rung is None or (end.finished and not check(puzzle, end, variants=rules).valid)
    return Fixpoint(end, written, share, end.finished and not broken, broken)


def _settled(
    puzzle: Puzzle, start: State, by_rung: dict[str, Facts]
) -> tuple[State, dict[Cell, str]]:
    """The state with every rung's marks, and the rung that wrote each cell."""
    end, written = start, dict[Cell, str]()
    # A piece belongs to the first rung that, with those below it, closes it; or to a higher one
    # that made a join in it.
    for rung, facts in by_rung.items():
        if facts.marks or facts.walls or facts.joins:
            before = end.cells(OPEN)
            end = state_of(puzzle, with_marks(end, facts.marks, facts.walls, facts.joins))
            written.update((cell, rung) for cell in before if end[cell] != OPEN)
    joined_by = {
        cell: rung for rung, facts in by_rung.items() for join in facts.joins for cell in join
    }
    for cells in mark_kind(puzzle.kind).pieces(end.rows):
        if cells[0] in written:
            rungs = [written[cells[0]], *(joined_by[cell] for cell in cells if cell in joined_by)]
            written.update(dict.fromkeys(cells, max(rungs, key=puzzle.kind.rung_order)))
    return end, written


def search(
    puzzle: Puzzle,
    *,
    up_to: str | None = None,
    without: Iterable[str] = (),
    limit: int | None = 2,
    cap: int | None = 200_000,
    variants: Iterable[str] = (),
    timeout: float | None = None,
) -> Search:
    """Backtrack for up to `limit` answers, with these rungs between branches and no learning.

    It stops rather than pass `cap` branch points. Whichever rungs run, the answers are the same.
    """
    if min(limit or 0, cap or 0) < 0:
        raise InputError("a limit on answers or branch points cannot be negative")
    kind = puzzle.kind
    rules, active = kind.checked_variants(variants), active_rungs(kind, up_to, without)
    with budget.limit(timeout):
        found, branch_points, capped = plain_search(puzzle, rules, active, limit, cap)
    return Search(tuple(Answer(puzzle, rows) for rows in found), branch_points, capped)
