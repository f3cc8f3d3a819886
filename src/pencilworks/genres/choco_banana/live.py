"""A half-done Choco Banana: what no further marks can mend, and the numbers that are met."""

from __future__ import annotations

from collections.abc import Iterator

from pencilworks.genres.groups import cell_count, groups_of, is_rectangle
from pencilworks.genres.half_done import box_round, groups_holding, is_sealed
from pencilworks.values.grid import Cell, cell_name, extent
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import OPEN, SHADED, WHITE, State
from pencilworks.values.violation import Violation, violation

OBVIOUS = "rect"


def errors(puzzle: Puzzle, state: State) -> Iterator[Violation]:
    groups = groups_of(state)
    for group in groups.shaded:
        if gaps := [cell for cell in box_round(group) if state[cell] == WHITE]:
            yield violation(
                "csNotRect",
                group,
                f"The shaded group at {cell_name(group[0])} cannot be a rectangle, "
                f"since {cell_name(gaps[0])} is white.",
            )
    for group in groups.white:
        if all(state[cell] == WHITE for cell in group) and is_rectangle(group):
            text = f"The white group at {cell_name(group[0])} is shut in as a rectangle."
            yield violation("cuRect", group, text)

    held = groups_holding(state, SHADED) | groups_holding(state, WHITE)
    room = {colour: groups_holding(state, colour + OPEN) for colour in (SHADED, WHITE)}
    for cell, number in puzzle.clues.items():
        if number <= 0 or state[cell] == OPEN:
            continue
        group, reach = held[cell], room[state[cell]][cell]
        clue = f"The {number} at {cell_name(cell)}"
        if len(group) > number:
            yield violation("bkSizeNe", group, f"{clue} is already in a group of {len(group)}.")
        elif state[cell] == SHADED and (box := extent(group)).area > number:
            yield violation("bkSizeNe", group, f"{clue} is in a bar that is already {box}.")
        elif len(reach) < number:
            how = "is shut in with" if is_sealed(puzzle, state, group) else "has room for"
            yield violation("bkSizeNe", reach, f"{clue} {how} only {cell_count(len(reach))}.")


def satisfied(puzzle: Puzzle, state: State) -> Iterator[Cell]:
    """Numbers in a group of their size and of a legal shape, whether or not it is sealed."""
    holding, marked_white = groups_of(state).holding, groups_holding(state, WHITE)
    for cell, number in puzzle.clues.items():
        for group in (holding[cell], marked_white.get(cell, [])):
            if group and len(group) == number and is_rectangle(group) == (state[cell] == SHADED):
                yield cell
                break
