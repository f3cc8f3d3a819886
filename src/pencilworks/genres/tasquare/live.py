"""A half-done Tasquare: what no further marks can mend, and the clues that are met."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from pencilworks.genres.groups import Group, cell_count, groups_of
from pencilworks.genres.half_done import box_round, is_sealed
from pencilworks.values.grid import Cell, cell_name, extent
from pencilworks.values.puzzle import QUESTION, Puzzle
from pencilworks.values.state import SHADED, WHITE, State
from pencilworks.values.violation import Violation, violation


def errors(puzzle: Puzzle, state: State) -> Iterator[Violation]:
    groups = groups_of(state)
    for group in groups.shaded:
        if not _fits_a_square(puzzle, state, group):
            text = f"The shaded group at {cell_name(group[0])} has no room to become a square."
            yield violation("csNotSquare", group, text)

    # An area with no white mark in it may still be shaded over.
    kept = [area for area in groups.white if any(state[cell] == WHITE for cell in area)]
    for area in sorted(kept, key=len)[:-1]:
        text = f"The white area at {cell_name(area[0])} is cut off from the other white cells."
        yield violation("cuDivide", area, text)

    for cell, number in puzzle.clues.items():
        shaded = [each for group in _beside(puzzle, state, cell) for each in group]
        final = is_sealed(puzzle, state, [cell, *shaded])
        if final and not shaded:
            text = f"The clue at {cell_name(cell)} has no neighbour left to shade."
            yield violation("nmNoSideShade", [cell], text)
        elif number != QUESTION and (len(shaded) > number or (final and len(shaded) < number)):
            yield violation(
                "nmSumSizeNe",
                [cell, *shaded],
                f"The {number} at {cell_name(cell)} touches groups of "
                f"{'only ' * (len(shaded) < number)}{cell_count(len(shaded), 'shaded')}.",
            )


def satisfied(puzzle: Puzzle, state: State) -> Iterator[Cell]:
    for cell, number in puzzle.clues.items():
        groups = _beside(puzzle, state, cell)
        squares = groups and all(max(extent(group)) ** 2 == len(group) for group in groups)
        if squares and number in (QUESTION, sum(map(len, groups))):
            yield cell


def _beside(puzzle: Puzzle, state: State, cell: Cell) -> list[Group]:
    holding = groups_of(state).holding
    groups = (holding[other] for other in puzzle.size.neighbours(cell) if state[other] == SHADED)
    return list({group[0]: group for group in groups}.values())


def _fits_a_square(puzzle: Puzzle, state: State, group: Group) -> bool:
    """Any square over a group holds one whose side is the group's longer extent."""
    box, side = box_round(group), max(extent(group))
    (top, left), (bottom, right) = box[0], box[-1]
    rows = range(max(bottom - side + 1, 0), min(top, puzzle.height - side) + 1)
    columns = range(max(right - side + 1, 0), min(left, puzzle.width - side) + 1)
    return any(
        all(WHITE not in row[c : c + side] for row in state.rows[r : r + side])
        for r, c in product(rows, columns)
    )
