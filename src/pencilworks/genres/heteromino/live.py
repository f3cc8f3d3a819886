"""A half-done Heteromino: what no further walls can mend."""

from __future__ import annotations

from collections.abc import Iterator

from pencilworks.genres.groups import cell_count
from pencilworks.genres.heteromino import rules
from pencilworks.values.grid import Cell, areas, cell_name, edge
from pencilworks.values.puzzle import BLACK, Puzzle
from pencilworks.values.state import State
from pencilworks.values.violation import Violation, violation


def errors(puzzle: Puzzle, state: State) -> Iterator[Violation]:
    white = [cell for cell in puzzle.size.cells if puzzle[cell] != BLACK]
    for area in areas(white, lambda a, b: edge(a, b) not in state.walls):
        if len(area) % 3:
            yield violation(
                "bkSizeLt3" if len(area) < 3 else "bkSizeGt3",
                area,
                f"The area at {cell_name(area[0])} has {cell_count(len(area))}, "
                "which cannot be cut into threes.",
            )
    for joined in areas(white, lambda a, b: edge(a, b) in state.joins):
        if len(joined) > 3:
            text = (
                f"The {len(joined)} cells joined to {cell_name(joined[0])} are more than a piece."
            )
            yield violation("bkSizeGt3", joined, text)
    # The checker compares only finished pieces, so its word on twins is final.
    yield from (x for x in rules.check(puzzle, state, frozenset()) if x.code == "bkSameTouch")


def satisfied(puzzle: Puzzle, state: State) -> Iterator[Cell]:
    """Black cells ask for nothing."""
    return iter(())
