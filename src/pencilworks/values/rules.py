"""A genre's `rules` part: the plain checker that every engine is tested against."""

from collections.abc import Callable, Iterable
from typing import Protocol

from pencilworks.values.grid import Cell
from pencilworks.values.parts import Part
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State
from pencilworks.values.violation import Violation

Check = Callable[[Puzzle, State, frozenset[str]], Iterable[Violation]]


class Rules(Protocol):
    check: Check
    """Every broken rule of a final answer, under some variants. Undecided cells are white.

    If it also takes `final`, then with `final=False` it gives what no further marks can mend.
    """
    satisfied_clues: Callable[[Puzzle, State], Iterable[Cell]] | None = None
    check_shapes: Callable[[State, frozenset[str]], Iterable[Violation]] | None = None
    """The half of `check` that holds whatever the clues are. It speeds up brute force."""
    check_clues: Check | None = None
    """The other half."""
    CLUES_STAND_ALONE: bool = False
    """Whether `check_clues` judges each clue without regard to the others."""


RULES = Part[Rules]("rules", Rules)
