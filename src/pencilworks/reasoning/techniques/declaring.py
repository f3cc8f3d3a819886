"""A technique's declaration, and what it hands back when it finds something."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import NamedTuple, Protocol

from pencilworks.reasoning.efforts import ASSUMPTION_COST
from pencilworks.reasoning.steps import ASSUMPTION
from pencilworks.reasoning.techniques.position import Position
from pencilworks.reasoning.techniques.words import Words
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Edge
from pencilworks.values.parts import Part
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, state_of, untouched

MOST_CASES = 6
"""The most cases that a reader will follow in one step."""


class Example(NamedTuple):
    """A puzzle with one answer, and marks from which a hint uses the technique.

    `grid` and `marks` are rows parted by `/`; `walls` and `joins` are like `r1c1|r1c2 r1c1|r2c1`.
    """

    grid: str
    marks: str = ""
    walls: str = ""
    joins: str = ""

    def puzzle(self, genre: str) -> Puzzle:
        return Puzzle.from_grid(genre, self.grid.split("/"))

    def board(self, genre: str) -> tuple[Puzzle, State]:
        return self.puzzle(genre), self.state(genre)

    def state(self, genre: str) -> State:
        puzzle = self.puzzle(genre)
        rows = tuple(self.marks.replace("/", " ").split()) or untouched(puzzle).rows
        return state_of(puzzle, State(rows, _edges(self.walls), _edges(self.joins)), close=False)


def _edges(text: str) -> frozenset[Edge]:
    found = (map(int, each) for each in re.findall(r"r(\d+)c(\d+)\|r(\d+)c(\d+)", text))
    return frozenset(((a - 1, b - 1), (c - 1, d - 1)) for a, b, c, d in found)


class Option(NamedTuple):
    """One of the cases that a finding goes through: the marks that it would make."""

    words: Words
    shaded: int = 0
    white: int = 0
    joins: int = 0
    walls: int = 0
    possible: bool = True


class Finding(NamedTuple):
    """What a technique saw. The slots of its `words`, and its `cases`, are the witness.

    It may repeat marks that are there already. If it `fails`, or one of its marks is the opposite
    of one on the board, then the position has no answer.
    """

    words: Words
    shaded: int = 0
    white: int = 0
    joins: int = 0
    walls: int = 0
    cites: int = 0
    """The cells and edges whose marks it rests on. Those that are still open are ignored."""
    clues: int = 0
    """The clues that it rests on: numbers, black cells, or any cell of each region."""
    covers: int = 0
    """The cells of which it matters that they need a piece."""
    cases: Sequence[Option] = ()
    fails: bool = False


Sites = Callable[[Position], int]
Finder = Callable[[Position, int], Finding | int | None]


@dataclass(frozen=True, eq=False, kw_only=True)
class Technique:
    """One thing that a player sees."""

    name: str
    cost: float
    """How hard it is to see, from 1 for what the rules say outright. The cheapest is used first."""
    lesson: str
    example: Example
    at: Sites
    """The cells at which it is worth looking."""
    find: Finder
    """Looks at one of them. Where there is nothing to see it returns None or, to be left in peace
    until one of them or an edge beside it is marked, the cells that it looked at."""
    unless: Collection[str] = ()
    """The variants under which it does not hold."""
    afterword: str = ""
    """If given, it is done within the step that makes it possible, which gains this sentence."""


class Taught(Protocol):
    TECHNIQUES: Sequence[Technique]
    """Cheapest first, as `declared_in` gives them."""


TECHNIQUES = Part[Taught]("techniques", Taught)


def techniques_of(kind: Genre) -> Sequence[Technique]:
    """Empty if the genre has no such part."""
    return part.TECHNIQUES if (part := TECHNIQUES.find(kind)) else ()


def technique(
    name: str,
    *,
    cost: float,
    at: Sites,
    lesson: str,
    example: Example,
    unless: Collection[str] = (),
    afterword: str = "",
) -> Callable[[Finder], Technique]:
    """Declare the function below as a technique's `find`."""
    return lambda find: Technique(
        name=name,
        cost=cost,
        lesson=lesson,
        example=example,
        at=at,
        find=find,
        unless=unless,
        afterword=afterword,
    )


def assumption(example: Example) -> Technique:
    """The last resort, which every genre lists with an example of its own."""
    return Technique(
        name=ASSUMPTION,
        cost=ASSUMPTION_COST,
        lesson=(
            "When nothing else goes on, suppose one mark and follow it with the other techniques. "
            "If that breaks a rule, the opposite mark is right."
        ),
        example=example,
        at=lambda now: 0,
        find=lambda now, cell: None,
    )


def declared_in(*sources: ModuleType | Technique) -> tuple[Technique, ...]:
    """These techniques and those of these modules, cheapest first and else as they are written."""
    named = (vars(each).values() if isinstance(each, ModuleType) else [each] for each in sources)
    found = dict.fromkeys(each for some in named for each in some if isinstance(each, Technique))
    return tuple(sorted(found, key=lambda each: each.cost))
