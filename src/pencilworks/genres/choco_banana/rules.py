"""The rules of Choco Banana, in puzz.link's order."""

from __future__ import annotations

from collections.abc import Iterator

from pencilworks.genres.groups import cell_count, groups_of, is_rectangle
from pencilworks.values.grid import cell_name, extent
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import SHADED, State
from pencilworks.values.violation import Violation, violation

CLUES_STAND_ALONE = True
"""`check_clues` judges each clue without regard to the others."""


def check(puzzle: Puzzle, state: State, variants: frozenset[str]) -> Iterator[Violation]:
    yield from check_shapes(state, variants)
    yield from check_clues(puzzle, state, variants)


def check_shapes(state: State, variants: frozenset[str]) -> Iterator[Violation]:
    """The rules that hold whatever the clues are."""
    groups = groups_of(state)
    if "any-chocolate" not in variants:
        for group in groups.shaded:
            if not is_rectangle(group):
                yield violation(
                    "csNotRect",
                    group,
                    f"The {len(group)} shaded cells joined to {cell_name(group[0])} "
                    "are not a rectangle.",
                )
    if "any-banana" not in variants:
        for group in groups.white:
            if is_rectangle(group):
                yield violation(
                    "cuRect",
                    group,
                    f"The white group at {cell_name(group[0])} is a {extent(group)} rectangle.",
                )


def check_clues(puzzle: Puzzle, state: State, variants: frozenset[str]) -> Iterator[Violation]:
    holding = groups_of(state).holding
    for cell, number in puzzle.clues.items():
        group = holding[cell]
        # `?` and 0 say nothing.
        if number > 0 and number != len(group):
            colour = "shaded" if state[cell] == SHADED else "white"
            yield violation(
                "bkSizeNe",
                group,
                f"The {number} at {cell_name(cell)} lies in a {colour} group "
                f"of {cell_count(len(group))}.",
            )
