"""The rules of Choco Banana, in puzz.link's order."""

from __future__ import annotations

from collections.abc import Iterator

from pencilworks.kit import (
    OPEN,
    SHADED,
    WHITE,
    Cell,
    Puzzle,
    State,
    Violation,
    box_round,
    cell_name,
    counted,
    extent,
    groups_holding,
    groups_of,
    is_rectangle,
    is_sealed,
)

CLUES_STAND_ALONE = True


def check(
    puzzle: Puzzle, state: State, variants: frozenset[str], final: bool = True
) -> Iterator[Violation]:
    yield from check_shapes(state, variants, final)
    yield from check_clues(puzzle, state, variants, final)


def check_shapes(state: State, variants: frozenset[str], final: bool = True) -> Iterator[Violation]:
    """The rules that hold whatever the clues are."""
    groups = groups_of(state)
    for group in () if "any-chocolate" in variants else groups.shaded:
        if is_rectangle(group):
            continue
        first = cell_name(group[0])
        if final:
            text = f"The {len(group)} shaded cells joined to {first} are not a rectangle."
            yield Violation("csNotRect", tuple(group), text)
        elif gaps := [cell_name(cell) for cell in box_round(group) if state[cell] == WHITE]:
            text = f"The shaded group at {first} cannot be a rectangle, since {gaps[0]} is white."
            yield Violation("csNotRect", tuple(group), text)
    for group in () if "any-banana" in variants else groups.white:
        if is_rectangle(group) and (final or all(state[cell] == WHITE for cell in group)):
            how = f"a {extent(group)}" if final else "shut in as a"
            text = f"The white group at {cell_name(group[0])} is {how} rectangle."
            yield Violation("cuRect", tuple(group), text)


def check_clues(
    puzzle: Puzzle, state: State, variants: frozenset[str], final: bool = True
) -> Iterator[Violation]:
    """A group ends at least as large as it is, and no larger than the room round it."""
    holding = groups_of(state).holding
    white = {} if final else groups_holding(state, WHITE)
    room = {} if final else groups_holding(state, SHADED + OPEN)
    for cell, number in puzzle.clues.items():
        group, reach = white.get(cell, holding[cell]), room.get(cell, holding[cell])
        # `?` and 0 say nothing.
        if number <= 0 or (len(group) == number if final else state[cell] == OPEN):
            continue
        if final:
            colour = "shaded" if state[cell] == SHADED else "white"
            fault = f"lies in a {colour} group of {counted(len(group), 'cell')}"
        elif len(group) > number:
            fault = f"is already in a group of {len(group)}"
        elif state[cell] == SHADED and extent(group).area > number:
            fault = f"is in a bar that is already {extent(group)}"
        elif len(reach) < number:
            how = "is shut in with" if is_sealed(state, group) else "has room for"
            group, fault = reach, f"{how} only {counted(len(reach), 'cell')}"
        else:
            continue
        yield Violation("bkSizeNe", tuple(group), f"The {number} at {cell_name(cell)} {fault}.")


def satisfied_clues(puzzle: Puzzle, state: State) -> Iterator[Cell]:
    """Numbers in a group of their size and of a legal shape, whether or not it is sealed."""
    holding, marked_white = groups_of(state).holding, groups_holding(state, WHITE)
    for cell, number in puzzle.clues.items():
        for group in (holding[cell], marked_white.get(cell, [])):
            if group and len(group) == number and is_rectangle(group) == (state[cell] == SHADED):
                yield cell
                break
