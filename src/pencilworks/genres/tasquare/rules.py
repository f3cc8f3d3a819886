"""The rules of Tasquare, in puzz.link's order."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, product

from pencilworks.kit import (
    OPEN,
    QUESTION,
    SHADED,
    WHITE,
    Cell,
    Group,
    InputError,
    Puzzle,
    State,
    Violation,
    box_round,
    cell_name,
    counted,
    extent,
    groups_of,
    is_rectangle,
    is_sealed,
    violation,
)

CLUES_STAND_ALONE = True


def check(puzzle: Puzzle, state: State, variants: frozenset[str]) -> Iterator[Violation]:
    yield from check_shapes(state, variants)
    yield from check_clues(puzzle, state, variants)


def check_so_far(puzzle: Puzzle, state: State) -> Iterator[Violation]:
    yield from check_shapes(state, frozenset(), final=False)
    yield from _sums_so_far(puzzle, state)


def check_shapes(state: State, variants: frozenset[str], final: bool = True) -> Iterator[Violation]:
    """The rules that hold whatever the clues are."""
    groups = groups_of(state)
    if final and not groups.shaded:
        yield violation("brNoShade", state.cells(WHITE + OPEN), "No cell is shaded.")
    for group in groups.shaded:
        if wanted := _missed_shape(group, variants):
            first = cell_name(group[0])
            if final:
                text = f"The {len(group)} shaded cells joined to {first} are not {wanted}."
                yield violation("csNotSquare", group, text)
            elif not _fits_a_square(state, group):
                text = f"The shaded group at {first} has no room to become a square."
                yield violation("csNotSquare", group, text)
    if "split-white" not in variants and len(groups.white) > 1:
        yield from _cut_off(groups.white) if final else _cut_off_so_far(state, groups.white)


def _cut_off(white: list[Group]) -> Iterator[Violation]:
    largest = max(white, key=len)
    for group in white:
        if group is not largest:
            yield violation(
                "cuDivide",
                group,
                f"The white group of {counted(len(group), 'cell')} at {cell_name(group[0])} "
                f"is cut off from the white cell {cell_name(largest[0])}.",
            )


def _cut_off_so_far(state: State, unshaded: list[Group]) -> Iterator[Violation]:
    """An area with no white mark in it may still be shaded over."""
    kept = [area for area in unshaded if any(state[cell] == WHITE for cell in area)]
    for area in sorted(kept, key=len)[:-1]:
        text = f"The white area at {cell_name(area[0])} is cut off from the other white cells."
        yield violation("cuDivide", area, text)


def _fits_a_square(state: State, group: Group) -> bool:
    """Any square over a group holds one whose side is the group's longer extent."""
    box, side = box_round(group), max(extent(group))
    (top, left), (bottom, right) = box[0], box[-1]
    rows = range(max(bottom - side + 1, 0), min(top, len(state.rows) - side) + 1)
    columns = range(max(right - side + 1, 0), min(left, len(state.rows[0]) - side) + 1)
    return any(
        all(WHITE not in row[c : c + side] for row in state.rows[r : r + side])
        for r, c in product(rows, columns)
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


def _touching(puzzle: Puzzle, state: State, cell: Cell) -> list[Group]:
    holding = groups_of(state).holding
    groups = (holding[other] for other in puzzle.size.neighbours(cell) if state[other] == SHADED)
    return list({group[0]: group for group in groups}.values())


def _sums(puzzle: Puzzle, state: State, variants: frozenset[str]) -> Iterator[Violation]:
    for cell, number in puzzle.clues.items():
        if number == QUESTION or state[cell] == SHADED:
            continue
        if "count-cells" in variants:
            verb = "is beside"
            seen = [other for other in puzzle.size.neighbours(cell) if state[other] == SHADED]
        else:
            verb = "touches groups with"
            seen = list(chain(*_touching(puzzle, state, cell)))
        if len(seen) != number:
            found = f"{verb} {counted(len(seen), 'shaded cell')}" if seen else "touches no shading"
            text = f"The {number} at {cell_name(cell)} {found}."
            yield violation("nmSumSizeNe", [cell, *seen], text)


def _sums_so_far(puzzle: Puzzle, state: State) -> Iterator[Violation]:
    """A sum can only grow, and stops once the clue and its groups are sealed."""
    for cell, number in puzzle.clues.items():
        seen = list(chain(*_touching(puzzle, state, cell)))
        sealed = is_sealed(state, [cell, *seen])
        if sealed and not seen:
            text = f"The clue at {cell_name(cell)} has no neighbour left to shade."
            yield violation("nmNoSideShade", [cell], text)
        elif number != QUESTION and (len(seen) > number or (sealed and len(seen) < number)):
            found = "only " * (len(seen) < number) + counted(len(seen), "shaded cell")
            text = f"The {number} at {cell_name(cell)} touches groups of {found}."
            yield violation("nmSumSizeNe", [cell, *seen], text)


def _contacts(puzzle: Puzzle, state: State) -> Iterator[Violation]:
    size = puzzle.size
    for cell in puzzle.clues:
        if state[cell] != SHADED and all(state[x] != SHADED for x in size.neighbours(cell)):
            yield violation(
                "nmNoSideShade", [cell], f"The clue at {cell_name(cell)} has no shaded neighbour."
            )


def satisfied_clues(puzzle: Puzzle, state: State) -> Iterator[Cell]:
    for cell, number in puzzle.clues.items():
        groups = _touching(puzzle, state, cell)
        squares = groups and not any(_missed_shape(group, frozenset()) for group in groups)
        if squares and number in (QUESTION, sum(map(len, groups))):
            yield cell
