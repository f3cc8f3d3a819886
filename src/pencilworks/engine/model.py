"""What a genre's `build` fills in: variables, and constraints rung by rung.

Cells are indices in reading order here. Constraints are given in bulk, as `Rows`: tables with a
row for each clue, cell or candidate, which the kernel combines without a loop in Python.

Members with a leading underscore are shared within the engine, but are not for genres.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from pencilworks.engine import _solver
from pencilworks.engine.marks import Candidates, Shading, Tiling
from pencilworks.engine.native import TRUE, Rows
from pencilworks.engine.rung import Rung
from pencilworks.values import budget
from pencilworks.values.facts import Facts
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import EMPTY, Puzzle


class Rule(NamedTuple):
    """One constraint of a model. Its row `i` is about the cells `about[i]`, or else cell `i`."""

    rung: str
    name: str
    about: Rows | None
    implied: Rows | None
    """What each row sets all at once, if it is an implication."""


class Model:
    """The constraints of one puzzle.

    In a `switchable` model each clue holds only under its own guard literal, so it can be dropped
    or cited. A model `for_ladder` gives each rung its exact strength; any other is tuned to search.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        variants: frozenset[str] = frozenset(),
        *,
        switchable: bool = False,
        for_ladder: bool = False,
    ) -> None:
        self.puzzle = puzzle
        self.variants = variants
        self.switchable = switchable
        self.for_ladder = for_ladder
        self.area = len(puzzle.cells)
        self._kind = kind = puzzle.kind
        self._board = _solver.Board(puzzle.height, puzzle.width)
        self._problem = _solver.Problem()
        self._rules: list[Rule] = []
        self._clue_guards: dict[int, int] = {}
        self._cover_guards: dict[int, int] = {}
        self._marks = Tiling(self) if kind.marks == "pieces" else Shading(self)
        kind.part("model").build(self)

    @property
    def shading(self) -> Shading:
        assert isinstance(self._marks, Shading)
        return self._marks

    @property
    def tiling(self) -> Tiling:
        assert isinstance(self._marks, Tiling)
        return self._marks

    @property
    def neighbours(self) -> Rows:
        """The cells beside each cell."""
        return self._board.neighbours

    @cached_property
    def clues(self) -> dict[int, int]:
        """What each clue cell holds."""
        return {cell: value for cell, value in enumerate(self.puzzle.cells) if value != EMPTY}

    @cached_property
    def regions(self) -> Rows:
        """The cells of each region."""
        cells = self.puzzle.cells
        return Rows.column(cells).inverted(max(cells) + 1)

    def rung(self, name: str) -> Rung:
        """Where to add the constraints of one rung."""
        budget.check()
        return Rung(self, name, list(self._kind.rungs).index(name))

    def variables(self, count: int) -> list[int]:
        first = self._problem.add_variables(count)
        return list(range(first, first + count))

    def guards(self, cells: Sequence[int]) -> list[int]:
        """For each clue cell, the literal that says its clue is in force."""
        return self._guards(self._clue_guards, cells)

    def region_guards(self) -> list[int]:
        """For each region, the literal that says its clue is in force."""
        if not self.switchable:
            return [TRUE] * len(self.regions)
        return self.guards([self.regions[region][0] for region in range(len(self.regions))])

    def candidates(
        self,
        shapes: Sequence[Sequence[Cell]],
        *,
        avoid: Sequence[int] = (),
        over: Sequence[int] | None = None,
    ) -> Candidates:
        """A variable for each way to lay a shape off `avoid`, and on one of `over` if given."""
        cells, kinds = self._board.place(shapes, avoid, over)
        return Candidates(self.variables(len(kinds)), cells, kinds)

    def rims(self, groups: Rows) -> Rows:
        """The cells beside each group of cells."""
        return groups.join(self.neighbours).without(groups)

    def at_offsets(self, cells: Sequence[int], offsets: Sequence[Cell]) -> Rows:
        """For each of these cells, those on the board that lie so many rows and columns from it."""
        size = self.puzzle.size
        moved = ([(r + dr, c + dc) for dr, dc in offsets] for r, c in map(size.cell, cells))
        return Rows([[size.offset(cell) for cell in row if size.holds(cell)] for row in moved])

    def _guards(self, made: dict[int, int], cells: Sequence[int]) -> list[int]:
        if not self.switchable:
            return [TRUE] * len(cells)
        new = [cell for cell in dict.fromkeys(cells) if cell not in made]
        made.update(zip(new, self.variables(len(new)), strict=True))
        return [made[cell] for cell in cells]

    @cached_property
    def _guarded(self) -> dict[int, tuple[bool, int]]:
        """For each guard, whether it is of a clue and not of a cover, and its cell."""
        clues = {guard: (True, cell) for cell, guard in self._clue_guards.items()}
        return clues | {guard: (False, cell) for cell, guard in self._cover_guards.items()}

    def _describe(self, literals: Sequence[int]) -> Facts:
        facts, guarded, width = Facts(), self._guarded, self.puzzle.width
        for literal in sorted(literals, key=abs):
            if literal in guarded:
                is_clue, cell = guarded[literal]
                (facts.clues if is_clue else facts.covers).append(divmod(cell, width))
            else:
                self._marks.describe(literal, facts)
        facts.clues.sort()
        return facts

    def _add_rule(self, rung: Rung, name: str, about: Rows | None, implied: Rows | None) -> int:
        self._rules.append(Rule(rung.name, name, about, implied))
        return self._problem.add_rule(rung.height)
