"""What a finished puzzle must keep, and where it is free."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from pencilworks.compose.order import Draft, Order
from pencilworks.engine.solver import AnswerRows
from pencilworks.engine.survey import Doubts, Survey
from pencilworks.values.grid import Cell, Edge, Grid
from pencilworks.values.phrases import names
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rng import Rng
from pencilworks.values.state import State

_FIRST_PATIENCE, _SURE = 300, 100
_SETTING_UP, _QUESTION, _CONFLICT = 30, 20, 8


@dataclass(frozen=True)
class Idea:
    """A setter's draft or pattern comes to this, and so can any rule that lays out a theme."""

    puzzle: Puzzle
    """Its numbers and black cells stay as they are. Its regions are only what `walls` enclose."""
    usable: frozenset[Cell]
    """The cells that may gain a clue. A new wall has one on either side."""
    places: frozenset[Cell] = frozenset()
    """The cells that must carry a number, of any value."""
    walls: frozenset[Edge] = frozenset()
    """Each must end up between two regions."""
    numbers: tuple[int, ...] | None = None
    """The only values that a new clue may have."""
    marks: State | None = None
    """What the answer must keep."""
    thrifty: bool = False
    """Whether to work at adding as little as possible."""


class Commission:
    """An idea with its order, and the solver that the search asks about each change."""

    def __init__(self, idea: Idea, order: Order) -> None:
        self.idea, self.order = idea, order
        self.patience = _FIRST_PATIENCE * max(order.size.area // 100, 1)
        """The conflicts after which a change is dropped as too hard to judge."""
        self.snag: list[Cell] = []
        """Where the nearest board broke the rules, for as long as none has had an answer."""

    def answered(self, puzzle: Puzzle, like: Sequence[str] | None = None) -> Draft | None:
        """With an answer that keeps the marks, and is near `like` where that comes easily."""
        solver = Survey(puzzle, state=self.idea.marks)
        rows = solver.like(like, self.patience)
        self._charge(solver)
        return Draft(puzzle, rows) if rows else None

    def answer_without(self, puzzle: Puzzle, dropped: Collection[Cell]) -> AnswerRows | None:
        """An answer that may ignore some clues, as by covering black cells."""
        solver = Survey(puzzle, switchable=True, state=self.idea.marks)
        rows = solver.like(None, self.patience, dropped)
        self._charge(solver)
        return rows

    def clash(self, puzzle: Puzzle, variants: frozenset[str] = frozenset()) -> str | None:
        """An objection naming the clues and marks that leave no answer, if that is soon proved."""
        solver = Survey(puzzle, variants, state=self.idea.marks)
        found = solver.like(None, _SURE * self.patience)
        self._charge(solver)
        if found or solver.gave_up:
            return None
        facts = Survey(puzzle, variants, switchable=True, state=self.idea.marks).contradiction()
        assert facts is not None
        edges = [cell for each in (*facts.walls, *facts.joins) for cell in each]
        cells = sorted({*facts.clues, *facts.covers, *edges, *[x[:2] for x in facts.marks]})
        return (
            f"the rules cannot be kept at {names(cells)}" if cells else "the rules allow no answer"
        )

    def doubts(self, draft: Draft, most: int) -> Doubts | None:
        """Where its answers differ. None if in over `most` cells, or hard to say."""
        solver = Survey(draft.puzzle)
        found = solver.doubts(draft.answer, self.patience, most)
        self._charge(solver)
        return found

    def near(self, cell: Cell, among: Collection[Cell], count: int, rng: Rng) -> list[Cell]:
        """Up to `count` of some cells, most often those nearest to this one."""
        found: list[Cell] = []
        passed: list[Cell] = []
        for other in _by_distance(self.order.size, cell, rng.below(4)):
            if len(found) == count:
                break
            if other in among:
                (found if rng.bits(1) else passed).append(other)
        return (found + passed)[:count]

    def _charge(self, solver: Survey) -> None:
        area = self.order.size.area
        asking = solver.asked * (_QUESTION * area // 100 + 1)
        self.order.work.spend(_SETTING_UP + area + asking + _CONFLICT * solver.work)


class Moves(Protocol):
    """The changes open to one kind of clue. Each draft keeps the idea, and has its answer."""

    def objection(self) -> str | None:
        """Why the idea cannot be finished, if that is plain from the start."""

    def start(self, rng: Rng) -> Draft | None: ...

    def varied(self, draft: Draft, cell: Cell, may_add: bool, rng: Rng) -> Draft | None:
        """Changed near a cell."""

    def thinned(self, draft: Draft, rng: Rng) -> Iterator[Draft]:
        """Each smallest way to take back something that was added, in random order."""

    def added(self, puzzle: Puzzle) -> int:
        """How many clues or walls it has beyond those that the idea demands."""


@lru_cache(maxsize=2048)
def _by_distance(size: Grid, cell: Cell, turn: int) -> list[Cell]:
    """`turn` says which way ties are broken, so that no direction is favoured."""
    down, across = 1 - (turn & 2), 1 - 2 * (turn & 1)

    def key(other: Cell) -> tuple[int, int, int]:
        r, c = other[0] - cell[0], other[1] - cell[1]
        return r * r + c * c, down * r, across * c

    return sorted(size.cells, key=key)
