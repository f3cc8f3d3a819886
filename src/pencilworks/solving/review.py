"""Look over a player's board. A review goes by the rules alone, so it gives nothing away.

A genre's optional `live` part has `errors(puzzle, state)`, which yields only what no further marks
can mend, and `satisfied(puzzle, state)`, the cells of the clues that are met. It may also name as
`OBVIOUS` the highest rung that players fill in without thought. A genre with no such part shows
errors once every cell is decided.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pencilworks.engine.solver import Solver
from pencilworks.solving.check import check
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, state_of
from pencilworks.values.violation import Violation


@dataclass(frozen=True)
class Review:
    solved: bool
    errors: tuple[Violation, ...]
    satisfied: tuple[Cell, ...]


def review(puzzle: Puzzle, marks: State | Sequence[str] | None) -> Review:
    """Undecided cells count as white toward `solved`, and stray joins do not count against it."""
    state = state_of(puzzle, marks)
    verdict = check(puzzle, replace(state, joins=frozenset()))
    live = puzzle.kind.part("live") if puzzle.kind.has("live") else None
    if verdict.valid or state.finished:
        errors = verdict.violations
    else:
        errors = tuple(live.errors(puzzle, state)) if live else ()
    return Review(verdict.valid, errors, tuple(live.satisfied(puzzle, state)) if live else ())


def can_be_finished(puzzle: Puzzle, marks: State | Sequence[str] | None = None) -> bool:
    """Whether some answer has all of these marks. Unlike a review, this solves the puzzle."""
    return Solver(puzzle, frozenset(), state=state_of(puzzle, marks)).count(1) > 0


def obvious_rung(kind: Genre) -> str:
    named = getattr(kind.part("live"), "OBVIOUS", None) if kind.has("live") else None
    return named or kind.ladder[0]
