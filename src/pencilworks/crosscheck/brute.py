"""Brute force: every way to mark a tiny board, judged by the plain rules alone.

Rules that come in two halves, `check_shapes` and `check_clues`, let the shadings that pass the
first half be kept for the next board of that size.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice, product

from pencilworks import budget
from pencilworks.errors import InputError
from pencilworks.genre import Genre
from pencilworks.grid import Cell, Grid
from pencilworks.pieces import SHAPES, placed
from pencilworks.puzzle import BLACK, Puzzle
from pencilworks.state import SHADED, WHITE, State

MAX_CELLS = {"shading": 20, "pieces": 36}
"""The most cells to mark, by what is drawn on them. Black cells do not count."""

_MOST_CELLS_SHARED = 12
_MOST_CELLS_KEPT = 16


def answers(
    puzzle: Puzzle, variants: frozenset[str] = frozenset(), limit: int | None = None
) -> list[tuple[str, ...]]:
    """Up to `limit` answers, or all of them."""
    kind, size = puzzle.kind, puzzle.size
    if not fits(puzzle):
        raise InputError(
            f"brute force takes {kind.title} boards with up to {MAX_CELLS[kind.marks]} cells to "
            f"mark, and this {size} board has more; use the kernel or SAT engine"
        )
    rules = kind.part("rules")
    states: Iterable[State]
    if kind.marks == "pieces":
        states, check = _tilings(puzzle), rules.check
    elif hasattr(rules, "check_shapes") and size.area <= _MOST_CELLS_KEPT:
        kept = _well_shaped if size.area <= _MOST_CELLS_SHARED else _well_shaped_larger
        states, check = kept(kind, size, variants), rules.check_clues
    else:
        states, check = _shadings(size), rules.check
    legal = (x.rows for x in _paced(states) if next(check(puzzle, x, variants), None) is None)
    return list(islice(legal, limit))


def fits(puzzle: Puzzle) -> bool:
    marks = puzzle.kind.marks
    black = puzzle.cells.count(BLACK) if marks == "pieces" else 0
    return puzzle.size.area - black <= MAX_CELLS[marks]


def _paced(states: Iterable[State]) -> Iterator[State]:
    for index, state in enumerate(states):
        if index % 16 == 0:
            budget.check()
        yield state


def _shadings(size: Grid) -> Iterator[State]:
    for marks in product(WHITE + SHADED, repeat=size.area):
        yield State(size.rows("".join(marks)))


@cache
def _shared_shadings(size: Grid) -> list[State]:
    return list(_shadings(size))


def _find_well_shaped(kind: Genre, size: Grid, variants: frozenset[str]) -> list[State]:
    check = kind.part("rules").check_shapes
    states = _shared_shadings(size) if size.area <= _MOST_CELLS_SHARED else _shadings(size)
    return [state for state in _paced(states) if next(check(state, variants), None) is None]


_well_shaped = cache(_find_well_shaped)
_well_shaped_larger = lru_cache(maxsize=8)(_find_well_shaped)


def _tilings(puzzle: Puzzle) -> Iterator[State]:
    size = puzzle.size

    def extend(left: frozenset[Cell], letters: dict[Cell, str]) -> Iterator[State]:
        budget.check()
        if not left:
            yield State(size.rows("".join([letters.get(cell, SHADED) for cell in size.cells])))
            return
        first = min(left)
        for letter in SHAPES:
            if left.issuperset(cells := placed(letter, first)):
                yield from extend(left.difference(cells), letters | dict.fromkeys(cells, letter))

    return extend(frozenset(cell for cell in size.cells if puzzle[cell] != BLACK), {})
