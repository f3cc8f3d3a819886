"""A half-done Norinori: what no further marks can mend, and the regions that are full."""

from __future__ import annotations

from collections.abc import Iterator

from pencilworks.genres.groups import groups_of
from pencilworks.genres.half_done import is_sealed
from pencilworks.values.grid import Cell, cell_name
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import SHADED, WHITE, State
from pencilworks.values.violation import Violation, violation


def errors(puzzle: Puzzle, state: State) -> Iterator[Violation]:
    for group in groups_of(state).shaded:
        first = cell_name(group[0])
        if len(group) > 2:
            text = f"The {len(group)} shaded cells joined to {first} are more than a domino."
            yield violation("csGt2", group, text)
        elif len(group) == 1 and is_sealed(puzzle, state, group):
            yield violation("csLt2", group, f"The shaded cell {first} has no partner left.")
    for region in puzzle.regions:
        marks = [state[cell] for cell in region]
        name = f"The region at {cell_name(region[0])}"
        if marks.count(SHADED) > 2:
            text = f"{name} has {marks.count(SHADED)} shaded cells, not 2."
            yield violation("bkShadeGt2", region, text)
        elif len(region) - marks.count(WHITE) < 2:
            yield violation("bkShadeLt2", region, f"{name} has no room for 2 shaded cells.")


def satisfied(puzzle: Puzzle, state: State) -> Iterator[Cell]:
    """Every cell of each region that has its two."""
    for region in puzzle.regions:
        if sum(state[cell] == SHADED for cell in region) == 2:
            yield from region
