"""Connected groups of cells on a board, finished or not."""

from __future__ import annotations

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from pencilworks.values.grid import Cell, Grid, areas, extent
from pencilworks.values.state import OPEN, SHADED, WHITE, State

Group = list[Cell]


@dataclass(frozen=True)
class Groups:
    """The connected groups of each colour in reading order. Undecided cells count as white."""

    shaded: list[Group]
    white: list[Group]
    holding: dict[Cell, Group]


# Brute force shows the same shadings to many puzzles. An entry goes when its state does.
_known: WeakKeyDictionary[State, Groups] = WeakKeyDictionary()


def groups_of(state: State) -> Groups:
    groups = _known.get(state)
    if groups is None:
        shaded, white = areas(state.cells(SHADED)), areas(state.cells(WHITE + OPEN))
        holding = {cell: group for group in (*shaded, *white) for cell in group}
        groups = _known[state] = Groups(shaded, white, holding)
    return groups


def groups_holding(state: State, characters: str) -> dict[Cell, Group]:
    """For each cell that shows one of these characters, its connected group of such cells."""
    return {cell: group for group in areas(state.cells(characters)) for cell in group}


def is_sealed(state: State, cells: Group) -> bool:
    """Whether every cell beside these is decided."""
    size = Grid(len(state.rows), len(state.rows[0]))
    return all(state[other] != OPEN for cell in cells for other in size.neighbours(cell))


def is_rectangle(group: Group) -> bool:
    return extent(group).area == len(group)


def box_round(group: Group) -> Group:
    """The cells of a group's bounding box, in reading order."""
    rows, columns = zip(*group, strict=True)
    across = range(min(columns), max(columns) + 1)
    return [(r, c) for r in range(min(rows), max(rows) + 1) for c in across]
