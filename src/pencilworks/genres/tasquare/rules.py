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
)

CLUES_STAND_ALONE = True

_CLUE_ORDER = ("nmShaded", "nmSumSizeNe", "nmNoSideShade")


def check(
    puzzle: Puzzle, state: State, variants: frozenset[str], final: bool = True
) -> Iterator[Violation]:
    yield from check_shapes(state, variants, final)
    yield from check_clues(puzzle, state, variants, final)


def check_shapes(state: State, variants: frozenset[str], final: bool = True) -> Iterator[Violation]:
    """The rules that hold whatever the clues are."""
    groups = groups_of(state)
    if final and not groups.shaded:
        yield Violation("brNoShade", tuple(state.cells(WHITE + OPEN)), "No cell is shaded.")
    for group in groups.shaded:
        if wanted := _missed_shape(group, variants):
            first = cell_name(group[0])
            if final:
                text = f"The {len(group)} shaded cells joined to {first} are not {wanted}."
                yield Violation("csNotSquare", tuple(group), text)
            elif not _fits_a_square(state, group):
                text = f"The shaded group at {first} has no room to become a square."
                yield Violation("csNotSquare", tuple(group), text)
    if "split-white" not in variants and len(groups.white) > 1:
        yield from _cut_off(state, groups.white, final)


def _cut_off(state: State, white: list[Group], final: bool) -> Iterator[Violation]:
    largest = max(white, key=len)
    # Until the end, an area with no white mark in it may still be shaded over.
    kept = [area for area in white if any(state[cell] == WHITE for cell in area)]
    for group in [x for x in white if x is not largest] if final else sorted(kept, key=len)[:-1]:
        what = f"group of {counted(len(group), 'cell')}" if final else "area"
        rest = f"the white cell {cell_name(largest[0])}" if final else "the other white cells"
        text = f"The white {what} at {cell_name(group[0])} is cut off from {rest}."
        yield Violation("cuDivide", tuple(group), text)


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


def check_clues(
    puzzle: Puzzle, state: State, variants: frozenset[str], final: bool = True
) -> Iterator[Violation]:
    if "any-shape" in variants and max(puzzle.cells) >= 0:
        raise InputError("the variant any-shape is for boards without numbers")
    found = (x for cell in puzzle.clues for x in _check_clue(puzzle, state, cell, variants, final))
    yield from sorted(found, key=lambda each: _CLUE_ORDER.index(each.code)) if final else found


def _check_clue(
    puzzle: Puzzle, state: State, cell: Cell, variants: frozenset[str], final: bool
) -> Iterator[Violation]:
    """A sum can only grow, and stops once the clue and its groups are sealed."""
    if final and state[cell] == SHADED:
        # puzz.link does not let a clue be shaded, so it has no code for this.
        yield Violation("nmShaded", (cell,), f"The clue at {cell_name(cell)} is shaded.")
        return
    number = puzzle[cell]
    if "count-cells" in variants or number == QUESTION:
        verb, seen = "is beside", [x for x in puzzle.size.neighbours(cell) if state[x] == SHADED]
    else:
        verb, seen = "touches groups with", list(chain(*_touching(puzzle, state, cell)))
    sealed = final or is_sealed(state, [cell, *seen])
    if sealed and not seen:
        lacks = "shaded neighbour" if final else "neighbour left to shade"
        yield Violation("nmNoSideShade", (cell,), f"The clue at {cell_name(cell)} has no {lacks}.")
    short = len(seen) < number
    if number != QUESTION and len(seen) != number and (sealed or not short) and (final or seen):
        verb = verb if final else "touches groups of" + " only" * short
        found = f"{verb} {counted(len(seen), 'shaded cell')}" if seen else "touches no shading"
        yield Violation("nmSumSizeNe", (cell, *seen), f"The {number} at {cell_name(cell)} {found}.")


def _touching(puzzle: Puzzle, state: State, cell: Cell) -> list[Group]:
    holding = groups_of(state).holding
    groups = (holding[other] for other in puzzle.size.neighbours(cell) if state[other] == SHADED)
    return list({group[0]: group for group in groups}.values())


def satisfied_clues(puzzle: Puzzle, state: State) -> Iterator[Cell]:
    for cell, number in puzzle.clues.items():
        groups = _touching(puzzle, state, cell)
        squares = groups and not any(_missed_shape(group, frozenset()) for group in groups)
        if squares and number in (QUESTION, sum(map(len, groups))):
            yield cell
