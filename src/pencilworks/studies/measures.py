"""Measurements and columns that many studies take."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pencilworks.compose.generator import NUMBERS
from pencilworks.compose.order import Draft
from pencilworks.counting.count import count
from pencilworks.engine.parts import SWEEP
from pencilworks.engine.solver import Solver
from pencilworks.studies.estimates import Tally, share
from pencilworks.studies.results import Row
from pencilworks.studies.shelves import Shelf
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import SHADED

VERDICTS = ("no answer", "one answer", "many answers")
"""Indexed by `verdict`."""

_WIDEST_NUMBERED, _WIDEST_SWEPT = 6, 12


def verdict(puzzle: Puzzle) -> int:
    """0, 1, or 2 for more answers than that."""
    return Solver(puzzle).count(2)


def answers(puzzle: Puzzle, cap: int, variants: Iterable[str] = ()) -> Tally:
    """Listed up to `cap`; past that, a narrow board is swept for its exact count."""
    rules = frozenset(variants)
    found = Solver(puzzle, rules).count(max(cap, 2))
    if found < max(cap, 2):
        return Tally(found)
    widest = _WIDEST_NUMBERED if clue_kind(puzzle.kind).numbered else _WIDEST_SWEPT
    if min(puzzle.size) > widest or not SWEEP.find(puzzle.kind):
        return Tally(found, capped=True)
    swept = count(puzzle, variants=rules, limit=found)
    return Tally(max(swept.count, found), not swept.exact)


def shaded_cells(answer: Sequence[str]) -> int:
    return sum(row.count(SHADED) for row in answer)


def heading(shelf: Shelf) -> Row:
    """The first columns of a row about a shelf."""
    return {"set": shelf.name, "boards": len(shelf.boards)}


def verdict_shares(verdicts: Sequence[int]) -> Row:
    """Of independent boards."""
    return {name: share(x == n for x in verdicts) for n, name in enumerate(VERDICTS)}


def numbers_of(board: Draft) -> dict[Cell, int]:
    """Every number that a board's answer can carry."""
    return dict(NUMBERS.of(board.puzzle.kind).clues(board.answer))
