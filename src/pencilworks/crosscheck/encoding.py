"""What a genre's `sat` part provides: a subclass of `Encoding`, under the name `Encoder`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from pencilworks.crosscheck.formula import FALSE, Assignment, Formula
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import SHADED, WHITE, State


@dataclass(frozen=True)
class Premises:
    """The part of a puzzle to encode. To solve it, that is all of it."""

    puzzle: Puzzle
    variants: frozenset[str]
    clues: frozenset[Cell]
    """The clues that count; any one cell of a region stands for it."""
    covers: frozenset[Cell]
    """The cells that some piece must cover."""

    @property
    def numbers(self) -> dict[Cell, int]:
        return {cell: value for cell, value in self.puzzle.clues.items() if cell in self.clues}


class Encoding(ABC):
    """Adds a genre's rules to a formula when made, and reads answers back from its models."""

    def __init__(self, formula: Formula, premises: Premises) -> None:
        self.formula = formula
        self.size = premises.puzzle.size

    def cut(self, model: Assignment) -> bool:
        """If a model breaks a rule that was left out, add clauses against it and say so."""
        return False

    @abstractmethod
    def rows(self, model: Assignment) -> tuple[str, ...]: ...

    @abstractmethod
    def choices(self, model: Assignment) -> list[int]:
        """Literals of a model that no other answer has all of."""

    @abstractmethod
    def literals(self, marks: State) -> list[int]:
        """One literal for each mark."""


class ShadingEncoding(Encoding):
    """One variable a cell, true where it is shaded."""

    def __init__(self, formula: Formula, premises: Premises) -> None:
        super().__init__(formula, premises)
        self._cells = {cell: formula.variable() for cell in self.size.cells}
        self._runs: dict[tuple[Cell, Cell, int], int] = {}

    def shaded(self, cell: Cell) -> int:
        """False off the board."""
        return self._cells.get(cell, FALSE)

    def shaded_in(self, model: Assignment) -> set[Cell]:
        return {cell for cell, variable in self._cells.items() if variable in model}

    def rows(self, model: Assignment) -> tuple[str, ...]:
        return self.size.rows("".join(SHADED if x > 0 else WHITE for x in self.choices(model)))

    def choices(self, model: Assignment) -> list[int]:
        return [variable if variable in model else -variable for variable in self._cells.values()]

    def literals(self, marks: State) -> list[int]:
        return [*self.all_shaded(marks.cells(SHADED)), *self.all_white(marks.cells(WHITE))]

    def all_shaded(self, cells: Iterable[Cell]) -> list[int]:
        return [self.shaded(cell) for cell in cells]

    def all_white(self, cells: Iterable[Cell]) -> list[int]:
        return [-self.shaded(cell) for cell in cells]

    def forbid(self, *literals: int) -> None:
        """Not all of these at once."""
        self.formula.add(*[-each for each in literals])

    def rim(self, group: Collection[Cell]) -> list[Cell]:
        """The cells of the board that share an edge with a group."""
        near = {other for cell in group for other in self.size.neighbours(cell)}
        return sorted(near.difference(group))

    def require_rectangles(self) -> None:
        """Groups are rectangles just when no 2x2 block has exactly three shaded cells."""
        for r in range(self.size.height - 1):
            for c in range(self.size.width - 1):
                block = self.all_shaded([(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)])
                for odd in block:
                    self.formula.add(*[x if x == odd else -x for x in block])

    def run(self, cell: Cell, step: Cell, length: int) -> int:
        """Holds when the line of shaded cells through `cell` along `step` has this length."""
        places = []
        for back in range(length):
            first = (cell[0] - back * step[0], cell[1] - back * step[1])
            places.append(self.run_from(first, step, length))
        return self.formula.some(places)

    def run_from(self, first: Cell, step: Cell, length: int) -> int:
        """Holds when such a line starts at `first`."""
        key = (first, step, length)
        if key not in self._runs:
            before, *line, after = self.all_shaded(
                (first[0] + k * step[0], first[1] + k * step[1]) for k in range(-1, length + 1)
            )
            self._runs[key] = self.formula.every([-before, *line, -after])
        return self._runs[key]

    def rectangle(self, cell: Cell, area: int) -> int:
        """Holds when `cell` lies in a shaded rectangle of this area, given that all groups are."""
        shapes = [
            self.formula.every(
                [self.run(cell, (1, 0), height), self.run(cell, (0, 1), area // height)]
            )
            for height in range(1, self.size.height + 1)
            if area % height == 0 and area // height <= self.size.width
        ]
        return self.formula.some(shapes)
