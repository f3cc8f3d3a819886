"""What a genre's `build` fills in: variables, and constraints rung by rung.

Cells are indices in reading order here. Constraints are given in bulk, as `Rows`: tables with a
row for each clue, cell or candidate, which the kernel combines without a loop in Python.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from pencilworks.engine._solver import Rows
from pencilworks.engine.constraints import TRUE, Constraints
from pencilworks.engine.marks import Candidates, Shading, Tiling
from pencilworks.engine.rung import Rung
from pencilworks.values import budget
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import EMPTY, Puzzle


class Model:
    """Takes down the constraints of one puzzle.

    In a `switchable` model each clue holds only under its own guard literal, so it can be dropped
    or cited. A model `for_ladder` gives each rung its exact strength; any other is tuned to search.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        variants: frozenset[str],
        for_ladder: bool,
        made: Constraints,
        marks: Shading | Tiling,
    ) -> None:
        self.puzzle, self.variants, self.area = puzzle, variants, len(puzzle.cells)
        self.switchable, self.for_ladder = made.switchable, for_ladder
        self._made, self._marks, self._rungs = made, marks, list(puzzle.kind.rungs)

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
        return self._made.board.neighbours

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
        return Rung(self, self._made, name, self._rungs.index(name))

    def variables(self, count: int) -> list[int]:
        return self._made.variables(count)

    def guards(self, cells: Sequence[int]) -> list[int]:
        """For each clue cell, the literal that says its clue is in force."""
        return self._made.guards(self._made.clue_guards, cells)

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
        cells, kinds = self._made.board.place(shapes, avoid, over)
        return Candidates(self.variables(len(kinds)), cells, kinds)

    def rims(self, groups: Rows) -> Rows:
        """The cells beside each group of cells."""
        return groups.join(self.neighbours).without(groups)

    def touching(self, groups: Rows, labels: Sequence[int]) -> Rows:
        """For each group of cells, the later ones of its label that lie beside it but not on it."""
        return self._made.board.touching(groups, labels)

    def at_offsets(self, cells: Sequence[int], offsets: Sequence[Cell]) -> Rows:
        """For each of these cells, those on the board that lie so many rows and columns from it."""
        size = self.puzzle.size
        moved = ([(r + dr, c + dc) for dr, dc in offsets] for r, c in map(size.cell, cells))
        return Rows([[size.offset(cell) for cell in row if size.holds(cell)] for row in moved])
