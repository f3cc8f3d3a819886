"""Look over a player's board. A review goes by the rules alone, so it gives nothing away."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from inspect import signature
from typing import Protocol

from pencilworks.engine.solver import Solver
from pencilworks.solving.check import check
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Cell
from pencilworks.values.parts import Part
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rules import RULES
from pencilworks.values.state import State, state_of
from pencilworks.values.violation import Violation


class Live(Protocol):
    """A module in which a genre may keep its hooks for half-done boards, apart from its rules."""

    errors: Callable[[Puzzle, State], Iterable[Violation]]
    satisfied: Callable[[Puzzle, State], Iterable[Cell]]
    OBVIOUS: str | None = None


LIVE = Part[Live]("live", Live)


@dataclass(frozen=True)
class Review:
    solved: bool
    errors: tuple[Violation, ...]
    satisfied: tuple[Cell, ...]


def review(puzzle: Puzzle, marks: State | Sequence[str] | None) -> Review:
    """Undecided cells count as white toward `solved`, and stray joins do not count against it."""
    state = state_of(puzzle, marks)
    verdict = check(puzzle, replace(state, joins=frozenset()))
    rules, live = RULES.of(puzzle.kind), LIVE.find(puzzle.kind)
    satisfied = live.satisfied if live else rules.satisfied_clues
    errors: Iterable[Violation] = ()
    if verdict.valid or state.finished:
        errors = verdict.violations
    elif live:
        errors = live.errors(puzzle, state)
    elif "final" in signature(rules.check).parameters:
        half_done: Callable[..., Iterable[Violation]] = rules.check
        errors = half_done(puzzle, state, frozenset(), final=False)
    met = satisfied(puzzle, state) if satisfied else ()
    return Review(verdict.valid, tuple(errors), tuple(met))


def can_be_finished(puzzle: Puzzle, marks: State | Sequence[str] | None = None) -> bool:
    """Whether some answer has all of these marks. Unlike a review, this solves the puzzle."""
    return Solver(puzzle, frozenset(), state=state_of(puzzle, marks)).count(1) > 0


def obvious_rung(kind: Genre) -> str:
    live = LIVE.find(kind)
    return kind.obvious_rung or (live.OBVIOUS if live else None) or kind.ladder[0]
