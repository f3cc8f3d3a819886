"""What a genre's `generator` part is asked for, and what it hands back."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeVar

from pencilworks.compose.motif import Motif
from pencilworks.engine.solver import AnswerRows, Solver
from pencilworks.values import budget
from pencilworks.values.bitboard import bitboard
from pencilworks.values.errors import BudgetError
from pencilworks.values.grid import Cell, Grid, Symmetry
from pencilworks.values.puzzle import Puzzle

_CONFLICT = 3
_QUESTION = 30
_LARGE_AREA = 225

Reply = TypeVar("Reply")


class OutOfWork(BudgetError):
    """The work allowed for one puzzle is spent."""


class Work:
    """An allowance that is spent alike on every machine.

    The unit is what one cell adds to setting up the solver, a few microseconds. The solver is
    asked under the `variants`.
    """

    def __init__(
        self,
        allowed: int = 1 << 60,
        variants: frozenset[str] = frozenset(),
        patience: int = 1 << 60,
    ) -> None:
        self.allowed, self.spent, self.variants = allowed, 0, variants
        self._patience = min(patience, allowed // 3)

    @property
    def is_late(self) -> bool:
        """So much is spent that a style had better give way than fail."""
        return self.spent > self._patience

    def spend(self, units: int) -> None:
        budget.check()
        self.spent += units
        if self.spent > self.allowed:
            raise OutOfWork("the work allowed for one puzzle ran out")

    def rival(self, puzzle: Puzzle, answer: Sequence[str]) -> AnswerRows | None:
        """Another answer, or None with a proof that there is none."""
        return self._ask(puzzle, Solver.rival, answer)

    def answers(self, puzzle: Puzzle, limit: int) -> list[AnswerRows]:
        return self._ask(puzzle, Solver.answers, limit)

    def count(self, puzzle: Puzzle, limit: int) -> int:
        return self._ask(puzzle, Solver.count, limit)

    def conflicts(self, puzzle: Puzzle) -> int:
        """Those met in counting to two: a rough measure of difficulty, but a quick one."""
        return self._ask(puzzle, _conflicts, 2)

    def _ask(self, puzzle: Puzzle, question: Callable[..., Reply], argument: object) -> Reply:
        self.spend(_QUESTION + len(puzzle.cells))
        solver = Solver(puzzle, self.variants)
        # One conflict more than can be paid for, so that giving up always overspends.
        conflicts = (self.allowed - self.spent) // _CONFLICT + 1
        try:
            return question(solver, argument, work=conflicts)
        finally:
            self.spend(_CONFLICT * solver.work)


def _conflicts(solver: Solver, limit: int, *, work: int) -> int:
    solver.count(limit, work=work)
    return solver.work


@dataclass(frozen=True)
class Order:
    """One puzzle's size and look. `knobs` holds the caller's settings, and else the style's."""

    size: Grid
    crafted: bool = False
    symmetry: Symmetry | None = None
    knobs: Mapping[str, float] = field(default_factory=dict)
    work: Work = field(default_factory=Work)
    answer: AnswerRows | None = None
    """The answer to keep, if the setter drew one."""
    theme: str | None = None
    """The name of the theme that the puzzle is to have."""
    motif: Motif = field(default_factory=Motif)
    """What that theme says of the clues, in this attempt."""

    @property
    def is_large(self) -> bool:
        """Too large to solve the whole board again after each small change."""
        return self.size.area > _LARGE_AREA

    @property
    def variants(self) -> frozenset[str]:
        return self.work.variants

    def image(self, cell: Cell) -> Cell:
        """The cell that the symmetry pairs with this one, which may be itself."""
        return self.symmetry.cell(self.size, cell) if self.symmetry else cell

    def orbit(self, cell: Cell) -> tuple[Cell, ...]:
        """A cell with all its images, which are clued together."""
        found = [cell]
        for each in found:
            found += {x.cell(self.size, each) for x in self._symmetries}.difference(found)
        return tuple(sorted(found))

    def usable(self, cells: int) -> int:
        """Of the cells that could have a clue, as bits, those that symmetry and motif allow."""
        if not self._symmetries and not self.motif.clear:
            return cells
        return sum([orbit for orbit in self._open_orbits if orbit & cells == orbit])

    @cached_property
    def _symmetries(self) -> tuple[Symmetry, ...]:
        return (self.symmetry, *self.motif.symmetries) if self.symmetry else self.motif.symmetries

    @cached_property
    def _open_orbits(self) -> list[int]:
        orbits = filter(self.motif.clear.isdisjoint, set(map(self.orbit, self.size.cells)))
        return list(map(bitboard(self.size).mask, orbits))


class Knob(NamedTuple):
    """A setting for a puzzle's look, with the values that it may be given."""

    name: str
    least: float
    most: float
    slack: float
    """How far a puzzle may be from a value that the caller gave."""


class Draft(NamedTuple):
    """A puzzle with the answer that it is meant to have."""

    puzzle: Puzzle
    answer: AnswerRows


class Edit(NamedTuple):
    """One change to a draft: the result, the cells changed, and how to say it."""

    puzzle: Puzzle
    cells: tuple[Cell, ...]
    text: str
    answer: AnswerRows | None = None
    """What the intended answer becomes, if the change must touch it."""


def differences(answer: Sequence[str], rival: Sequence[str]) -> list[Cell]:
    return [
        (r, c)
        for r, (row, other) in enumerate(zip(answer, rival, strict=True))
        if row != other
        for c, mark in enumerate(row)
        if mark != other[c]
    ]
