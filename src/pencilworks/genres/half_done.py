"""Groups on a board that is still being solved, for the genres' `live` parts."""

from __future__ import annotations

from pencilworks.genres.groups import Group
from pencilworks.values.grid import Cell, areas
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import OPEN, State


def groups_holding(state: State, characters: str) -> dict[Cell, Group]:
    """For each cell that shows one of these characters, its connected group of such cells."""
    return {cell: group for group in areas(state.cells(characters)) for cell in group}


def is_sealed(puzzle: Puzzle, state: State, cells: Group) -> bool:
    """Whether every cell beside these is decided."""
    return all(state[other] != OPEN for cell in cells for other in puzzle.size.neighbours(cell))


def box_round(group: Group) -> Group:
    """The cells of a group's bounding box, in reading order."""
    rows, columns = zip(*group, strict=True)
    across = range(min(columns), max(columns) + 1)
    return [(r, c) for r in range(min(rows), max(rows) + 1) for c in across]
