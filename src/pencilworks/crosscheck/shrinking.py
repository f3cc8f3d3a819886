"""Cut a board down while it still shows a fault."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import EMPTY, Puzzle

Case = tuple[Puzzle, frozenset[str]]
"""A board and the variants that it is solved under."""


def shrink(case: Case, fails: Callable[[Case], bool]) -> Case:
    """A case that fails, and from which no single row, column, clue or variant can be taken."""
    while smaller := next(filter(fails, _simpler(*case)), None):
        case = smaller
    return case


def _simpler(puzzle: Puzzle, variants: frozenset[str]) -> Iterator[Case]:
    for name in sorted(variants):
        yield puzzle, variants - {name}
    for board in (*_cropped(puzzle), *_with_fewer_clues(puzzle)):
        yield board, variants


def _cropped(puzzle: Puzzle) -> Iterator[Puzzle]:
    height, width = puzzle.size
    for row in range(height if height > 1 else 0):
        cells = tuple(puzzle[r, c] for r, c in puzzle.size.cells if r != row)
        yield replace(puzzle, height=height - 1, cells=cells)
    for column in range(width if width > 1 else 0):
        cells = tuple(puzzle[r, c] for r, c in puzzle.size.cells if c != column)
        yield replace(puzzle, width=width - 1, cells=cells)


def _with_fewer_clues(puzzle: Puzzle) -> Iterator[Puzzle]:
    if clue_kind(puzzle.kind).has_regions:
        regions = puzzle.regions
        for one, other in sorted({(puzzle[a], puzzle[b]) for a, b in puzzle.walls}):
            yield puzzle.with_cells(dict.fromkeys(regions[other], one))
        return
    for cell, value in puzzle.clues.items():
        yield puzzle.with_cells({cell: EMPTY})
        if value > 1:
            yield from (puzzle.with_cells({cell: less}) for less in (value // 2, value - 1))
