"""Cells, edges and the rectangle that holds them. All index arithmetic lives here."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pencilworks.values.errors import InputError

MAX_SIDE = 200

Cell = tuple[int, int]
"""Row and column, counted from 0."""

Edge = tuple[Cell, Cell]
"""The side that two adjacent cells share; the upper or left cell comes first."""


class Grid(NamedTuple):
    """The size of a board. A cell's index is its place in reading order."""

    height: int
    width: int

    def __str__(self) -> str:
        return f"{self.height}x{self.width}"

    @property
    def area(self) -> int:
        return self.height * self.width

    @property
    @lru_cache(maxsize=32)  # noqa: B019
    def cells(self) -> tuple[Cell, ...]:
        return tuple((r, c) for r in range(self.height) for c in range(self.width))

    @property
    @lru_cache(maxsize=32)  # noqa: B019
    def edges(self) -> tuple[Edge, ...]:
        """Inner edges: those within a row in reading order, then those between rows."""
        across = [((r, c), (r, c + 1)) for r, c in self.cells if c + 1 < self.width]
        down = [((r, c), (r + 1, c)) for r, c in self.cells if r + 1 < self.height]
        return (*across, *down)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def offset(self, cell: Cell) -> int:
        """The index of a cell."""
        return cell[0] * self.width + cell[1]

    def cell(self, index: int) -> Cell:
        return divmod(index, self.width)

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [(r, c) for r, c in around(cell) if 0 <= r < self.height and 0 <= c < self.width]

    def rows(self, text: str) -> tuple[str, ...]:
        """One character a cell, cut into rows."""
        width = self.width
        return tuple([text[start : start + width] for start in range(0, len(text), width)])


def checked_grid(height: int, width: int) -> Grid:
    """A grid within the limits, or an `InputError` that names them."""
    if type(height) is not int or type(width) is not int or min(height, width) < 1:
        raise InputError(f"a board needs at least 1 row and 1 column, not {height}x{width}")
    if max(height, width) > MAX_SIDE:
        raise InputError(f"a {height}x{width} board is past the limit of {MAX_SIDE}x{MAX_SIDE}")
    return Grid(height, width)


Size = int | str | tuple[int, int]
"""How callers name a size: `8`, `"6x9"` or `(6, 9)`, rows first."""


def parse_size(size: Size) -> Grid:
    if isinstance(size, tuple | list) and len(size) == 2:
        return checked_grid(*size)
    found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX×*]\s*(\d{1,9})\s*)?", str(size))
    if not found:
        raise InputError(f"cannot read the size {size!r}: write 8, or 6x9 with rows first")
    return checked_grid(int(found[1]), int(found[2] or found[1]))


def around(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The cells above, left of, right of and below a cell, on the board or off it."""
    r, c = cell
    return (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)


def edge(a: Cell, b: Cell) -> Edge:
    return (a, b) if a < b else (b, a)


def cell_name(cell: Cell) -> str:
    """A cell as people see it: `r3c5`, counted from 1."""
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def areas(
    cells: Iterable[Cell], joined: Callable[[Cell, Cell], bool] | None = None
) -> list[list[Cell]]:
    """The connected parts of `cells` in reading order, stepping only where `joined` allows."""
    left = set(cells)
    found = []
    for start in sorted(left):
        if start not in left:
            continue
        left.remove(start)
        part = [start]
        for cell in part:
            for other in around(cell):
                if other in left and (joined is None or joined(cell, other)):
                    left.remove(other)
                    part.append(other)
        found.append(sorted(part))
    return found


def extent(cells: Iterable[Cell]) -> Grid:
    """The size of the bounding box of some cells."""
    rows, columns = zip(*cells, strict=True)
    return Grid(max(rows) - min(rows) + 1, max(columns) - min(columns) + 1)


class Symmetry(NamedTuple):
    """One of the eight ways to lay a board down: flip rows, flip columns, then transpose."""

    flip_rows: bool = False
    flip_columns: bool = False
    transpose: bool = False

    def grid(self, grid: Grid) -> Grid:
        return Grid(grid.width, grid.height) if self.transpose else grid

    def cell(self, grid: Grid, cell: Cell) -> Cell:
        """Where a cell of `grid` lands."""
        r = grid.height - 1 - cell[0] if self.flip_rows else cell[0]
        c = grid.width - 1 - cell[1] if self.flip_columns else cell[1]
        return (c, r) if self.transpose else (r, c)

    def sources(self, grid: Grid) -> tuple[int, ...]:
        """For each index of the moved board, the index that it came from."""
        return _sources(self, grid)


@lru_cache(maxsize=64)
def _sources(symmetry: Symmetry, grid: Grid) -> tuple[int, ...]:
    landed = [symmetry.cell(grid, cell) for cell in grid.cells]
    return tuple(sorted(range(grid.area), key=landed.__getitem__))


SYMMETRIES = tuple(Symmetry(bool(n & 1), bool(n & 2), bool(n & 4)) for n in range(8))
MIRROR = Symmetry(flip_columns=True)
HALF_TURN = Symmetry(flip_rows=True, flip_columns=True)
QUARTER_TURN = Symmetry(flip_rows=True, transpose=True)


def edges_of(size: Grid, cells: Sequence[Cell]) -> tuple[set[Edge], set[Edge]]:
    """The inner edges of the board that lie round some cells, and those between them."""
    walls: set[Edge] = set()
    joins: set[Edge] = set()
    for cell in cells:
        for other in filter(size.holds, around(cell)):
            (joins if other in cells else walls).add(edge(cell, other))
    return walls, joins
