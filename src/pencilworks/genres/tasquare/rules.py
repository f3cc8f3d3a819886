"""The rules of Tasquare, in puzz.link's order."""

from __future__ import annotations

from collections.abc import Iterator

from pencilworks.genres.groups import Group, cell_count, groups_of, is_rectangle
from pencilworks.values.errors import InputError
from pencilworks.values.grid import cell_name, extent
from pencilworks.values.puzzle import QUESTION, Puzzle
from pencilworks.values.state import OPEN, SHADED, WHITE, State
from pencilworks.values.violation import Violation, violation

CLUES_STAND_ALONE = True
"""`check_clues` judges each clue without regard to the others."""


def check(puzzle: Puzzle, state: State, variants: frozenset[str]) -> Iterator[Violation]:
    yield from check_shapes(state, variants)
    yield from check_clues(puzzle, state, variants)


def check_shapes(state: State, variants: frozenset[str]) -> Iterator[Violation]:
    """The rules that hold whatever the clues are."""
    groups = groups_of(state)
    if not groups.shaded:
        yield violation("brNoShade", state.cells(WHITE + OPEN), "No cell is shaded.")
    for group in groups.shaded:
        if wanted := _missed_shape(group, variants):
            yield violation(
                "csNotSquare",
                group,
                f"The {len(group)} shaded cells joined to {cell_name(group[0])} are not {wanted}.",
            )
    if "split-white" not in variants and len(groups.white) > 1:
        largest = max(groups.white, key=len)
        for group in groups.white:
            if group is not largest:
                yield violation(
                    "cuDivide",
                    group,
                    f"The white group of {cell_count(len(group))} at {cell_name(group[0])} "
                    f"is cut off from the white cell {cell_name(largest[0])}.",
                )


def _missed_shape(group: Group, variants: frozenset[str]) -> str | None:
    """What a shaded group should be, if it is not."""
    if "singles" in variants:
        return None if len(group) == 1 else "a single cell"
    if "any-shape" in variants:
        return None
    if "rectangles" in variants:
        return None if is_rectangle(group) else "a rectangle"
    return None if max(extent(group)) ** 2 == len(group) else "a square"


def check_clues(puzzle: Puzzle, state: State, variants: frozenset[str]) -> Iterator[Violation]:
    if "any-shape" in variants and max(puzzle.cells) >= 0:
        raise InputError("the variant any-shape is for boards without numbers")
    for cell in puzzle.clues:
        # puzz.link does not let a clue be shaded, so it has no code for this.
        if state[cell] == SHADED:
            yield violation("nmShaded", [cell], f"The clue at {cell_name(cell)} is shaded.")
    yield from _sums(puzzle, state, variants)
    yield from _contacts(puzzle, state)


def _sums(puzzle: Puzzle, state: State, variants: frozenset[str]) -> Iterator[Violation]:
    holding, size = groups_of(state).holding, puzzle.size
    for cell, number in puzzle.clues.items():
        if number == QUESTION or state[cell] == SHADED:
            continue
        beside = [other for other in size.neighbours(cell) if state[other] == SHADED]
        if "count-cells" in variants:
            counted = beside
        else:
            touching = {holding[other][0]: holding[other] for other in beside}
            counted = [each for group in touching.values() for each in group]
        if len(counted) != number:
            seen = "is beside" if "count-cells" in variants else "touches groups with"
            found = (
                f"{seen} {cell_count(len(counted), 'shaded')}" if counted else "touches no shading"
            )
            yield violation(
                "nmSumSizeNe", [cell, *counted], f"The {number} at {cell_name(cell)} {found}."
            )


def _contacts(puzzle: Puzzle, state: State) -> Iterator[Violation]:
    size = puzzle.size
    for cell in puzzle.clues:
        if state[cell] != SHADED and all(state[x] != SHADED for x in size.neighbours(cell)):
            yield violation(
                "nmNoSideShade", [cell], f"The clue at {cell_name(cell)} has no shaded neighbour."
            )
