"""The rules, as plainly as they can be written. Everything else is tested against them."""

from collections.abc import Iterator

from pencilworks import Puzzle, State, Violation
from pencilworks.kit import Cell, areas, cell_name


def count_at(cell: Cell, shaded: set[Cell]) -> int:
    """The number that a cell would carry."""
    r, c = cell
    if cell in shaded:
        return len(shaded & {(r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1)})
    return len(shaded & {(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)})


def check(puzzle: Puzzle, state: State, variants: frozenset[str]) -> Iterator[Violation]:
    shaded = set(state.cells("#"))
    if not shaded:
        yield Violation("brNoShade", (), "No cell is shaded.")
    for group in areas(shaded):
        if len(group) > 1:
            text = f"The shaded {cell_name(group[0])} has a shaded neighbour."
            yield Violation("csAdjacent", tuple(group), text)
    for group in sorted(areas(state.cells(".?")), key=len)[:-1]:
        yield Violation("cuDivideRB", tuple(group), f"The white {cell_name(group[0])} is cut off.")
    for cell, number in puzzle.clues.items():
        if number >= 0 and (found := count_at(cell, shaded)) != number:
            code = "nmShadeDiagNe" if cell in shaded else "nmUnshadeAdjNe"
            yield Violation(code, (cell,), f"The {number} at {cell_name(cell)} counts {found}.")
