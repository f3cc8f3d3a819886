"""Positions in the bank's puzzles at which one technique is the next step.

They are found by solving, so they stay right when the bank or a technique changes.
"""

from __future__ import annotations

import time
from dataclasses import dataclass
from functools import cache

from pencilworks.compose.bank import bank
from pencilworks.reasoning.explain import hint
from pencilworks.reasoning.lessons import checked_technique
from pencilworks.reasoning.solves import reasoner_for
from pencilworks.reasoning.steps import ASSUMPTION
from pencilworks.reasoning.techniques.declaring import techniques_of
from pencilworks.values import budget
from pencilworks.values.genre import find_genre
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, untouched

PATIENCE = 4.0
"""Seconds of search. What it has solved is remembered, so the next search gets further."""


@dataclass(frozen=True)
class Practice:
    puzzle: Puzzle
    state: State
    difficulty: str | None
    """A bank puzzle's. None for the lesson's own example."""
    cut_short: bool = False
    """Whether time ran out before the bank was searched to its end."""


def practice(genre: str, technique: str, skip: int = 0) -> Practice:
    """The first such position after `skip` others, starting again after the last.

    Small and easy crafted puzzles come first. With none, it is the lesson's own example.
    """
    kind, started = find_genre(genre), time.monotonic()
    checked_technique(kind, technique)
    (declared,) = (each for each in techniques_of(kind) if each.name == technique)
    # An afterword is done within other steps, so no solve ever stops before it.
    shelf = [] if declared.afterword else bank(genre)
    found: list[Practice] = []
    cut_short = False
    for each in sorted(shelf, key=lambda x: (x.style != "crafted", x.puzzle.size.area, x.score)):
        budget.check()
        if cut_short := time.monotonic() - started > PATIENCE:
            break
        if technique in _used(each.puzzle) and (state := _position(each.puzzle, technique)):
            found.append(Practice(each.puzzle, state, each.difficulty))
            if len(found) > skip:
                break
    if found:
        return found[skip % len(found)]
    return Practice(*declared.example.board(kind.name), None, cut_short)


@cache
def _used(puzzle: Puzzle) -> frozenset[str]:
    """Up to the first assumption, and that too."""
    reasoner = reasoner_for(puzzle)
    names = frozenset(each.technique for each in reasoner.efforts(direct=True))
    return names if reasoner.state.finished else names | {ASSUMPTION}


@cache
def _position(puzzle: Puzzle, technique: str) -> State | None:
    """A hint knows no last step to stay near, so it is asked whether it would take this one."""
    state = untouched(puzzle)
    for step in reasoner_for(puzzle).steps(direct=True):
        if step.technique == technique and _is_next(puzzle, state, technique):
            return state
        state = step.applied(puzzle, state)
    return state if technique == ASSUMPTION and _is_next(puzzle, state, technique) else None


def _is_next(puzzle: Puzzle, state: State, technique: str) -> bool:
    step = hint(puzzle, state).step
    return step is not None and step.technique == technique
