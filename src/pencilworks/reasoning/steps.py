"""The parts of an explanation, as values."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from pencilworks.values.facts import NOTHING, Facts
from pencilworks.values.grid import Cell, Edge
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, state_of, with_marks

ASSUMPTION = "assumption"

Kind = Literal["deduce", "assume", "contradiction"]


def technique_title(name: str) -> str:
    """A technique's name as a heading: `only-square` is "Only square"."""
    return name.replace("-", " ").capitalize()


class Scene(NamedTuple):
    """Where a result of reasoning stands: on this board, after the first `taken` of these steps."""

    puzzle: Puzzle
    start: State
    steps: tuple[Step, ...] = ()
    taken: int = 0


class Staged:
    """A result that remembers its board, to draw itself in a notebook.

    The scene is no part of its value: it is not compared, and a changed copy does not keep it.
    """

    _scene: Scene | None = None

    def _staged(self, scene: Scene) -> Self:
        object.__setattr__(self, "_scene", scene)
        return self

    def _repr_html_(self) -> str:
        from pencilworks.publish.notebook import shown

        return shown(self, self._scene)


@dataclass(frozen=True)
class Case:
    """One of the ways that a step goes through, with the marks that it would make."""

    text: str
    sets: tuple[tuple[int, int, str], ...]
    walls: tuple[Edge, ...] = ()
    joins: tuple[Edge, ...] = ()
    possible: bool = True
    """False if the step rules it out, for the reason in its `text`."""


@dataclass(frozen=True)
class Step(Staged):
    """One deduction.

    A refutation lists its `substeps` in reading order: an `assume`, what follows from it, and a
    `contradiction`. Their marks hold only under that assumption. A refutation inside another is
    one `depth` further in, and is followed by the `deduce` that it proves.
    """

    rung: str
    """The lowest whose fixpoint, from the marks before the step, has all that it marks."""
    text: str
    because: tuple[Cell, ...]
    """The cells to look at."""
    sets: tuple[tuple[int, int, str], ...]
    """Row, column and answer character of each cell that it decides."""
    walls: tuple[Edge, ...] = ()
    joins: tuple[Edge, ...] = ()
    substeps: tuple[Step, ...] = ()
    kind: Kind = "deduce"
    depth: int = 0
    grounds: Facts = NOTHING
    """Everything that it rests on. It follows from these and the rules alone."""
    technique: str = ""
    """The name of one of its genre's `techniques`. A refutation's is `assumption`."""
    cases: tuple[Case, ...] = ()

    @property
    def is_direct(self) -> bool:
        """Whether it makes no assumption."""
        return self.technique != ASSUMPTION

    def applied(self, puzzle: Puzzle, state: State) -> State:
        """`state` with this step's marks."""
        return state_of(puzzle, with_marks(state, self.sets, self.walls, self.joins))
