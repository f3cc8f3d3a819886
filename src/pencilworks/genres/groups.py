"""A board's shaded and white groups, as the rule checkers see them."""

from __future__ import annotations

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from pencilworks.values.grid import Cell, areas, extent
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


def is_rectangle(group: Group) -> bool:
    return extent(group).area == len(group)


def cell_count(count: int, kind: str = "") -> str:
    """`1 cell`, `3 shaded cells`."""
    return f"{count} {kind} cell{'' if count == 1 else 's'}".replace("  ", " ")
