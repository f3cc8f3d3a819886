"""Brute force: every way to mark a tiny board, judged by the plain rules alone.

Rules that come in two halves, `check_shapes` and `check_clues`, let the shadings that pass the
first half be kept for the next board of that size. Where they declare `CLUES_STAND_ALONE`, the
verdict of each clue on each shading is kept too.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice

from pencilworks.kinds.shading import shadings
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Cell, Grid
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import BLACK, Puzzle
from pencilworks.values.rules import RULES, Check
from pencilworks.values.state import State

_MOST_CELLS_SHARED = 12
_MOST_CELLS_KEPT = 16
_UNJUDGED, _SUITED, _BROKEN = range(3)


def answers(
    puzzle: Puzzle, variants: frozenset[str] = frozenset(), limit: int | None = None
) -> list[tuple[str, ...]]:
    """Up to `limit` answers, or all of them."""
    kind, size, marks = puzzle.kind, puzzle.size, mark_kind(puzzle.kind)
    if not fits(puzzle):
        raise InputError(
            f"brute force takes {kind.title} boards with up to {marks.brute_limit} cells to "
            f"mark, and this {size} board has more; use the kernel or SAT engine"
        )
    rules = RULES.of(kind)
    states: Iterable[State]
    if marks.shades and rules.check_shapes and rules.check_clues and size.area <= _MOST_CELLS_KEPT:
        kept = (_kept if size.area <= _MOST_CELLS_SHARED else _kept_larger)(kind, size, variants)
        if rules.CLUES_STAND_ALONE and kept.states:
            return [state.rows for state in kept.suiting(puzzle, rules.check_clues)[:limit]]
        states, check = kept.states, rules.check_clues
    else:
        states, check = marks.markings(puzzle), rules.check
    legal = (x.rows for x in _paced(states) if not any(check(puzzle, x, variants)))
    return list(islice(legal, limit))


def fits(puzzle: Puzzle) -> bool:
    marks = mark_kind(puzzle.kind)
    black = 0 if marks.shades else puzzle.cells.count(BLACK)
    return puzzle.size.area - black <= marks.brute_limit


def _paced(states: Iterable[State]) -> Iterator[State]:
    for index, state in enumerate(states):
        if index % 16 == 0:
            budget.check()
        yield state


@cache
def _shared_shadings(size: Grid) -> list[State]:
    return list(shadings(size))


class _WellShaped:
    """The shadings of one size that pass `check_shapes`."""

    def __init__(self, kind: Genre, size: Grid, variants: frozenset[str]) -> None:
        check, self.variants = RULES.of(kind).check_shapes, variants
        assert check is not None
        every = _shared_shadings(size) if size.area <= _MOST_CELLS_SHARED else shadings(size)
        self.states = [x for x in _paced(every) if not any(check(x, variants))]
        self.verdicts: dict[tuple[Cell, int], bytearray] = {}

    def suiting(self, puzzle: Puzzle, check_clues: Check) -> list[State]:
        left = list(range(len(self.states)))
        for cell, number in puzzle.clues.items():
            budget.check()
            verdicts = self.verdicts.setdefault((cell, number), bytearray(len(self.states)))
            # With no shading left one is still tried, so that the rules can refuse the clue.
            if unjudged := [index for index in left or [0] if verdicts[index] == _UNJUDGED]:
                alone = Puzzle.blank(puzzle.genre, *puzzle.size).with_cells({cell: number})
                for index in unjudged:
                    broken = any(check_clues(alone, self.states[index], self.variants))
                    verdicts[index] = _BROKEN if broken else _SUITED
            left = [index for index in left if verdicts[index] == _SUITED]
        return [self.states[index] for index in left]


_kept = cache(_WellShaped)
_kept_larger = lru_cache(maxsize=8)(_WellShaped)
