"""The moves of any genre of numbers.

A number is changed by naming a new value, turning a few of its neighbours into `?`, and reading
theirs off whatever answer the solver then finds. One that cannot be read, since that answer gives
it a value that is not allowed, stays a `?` until a later move puts it right.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from pencilworks.compose.finishing.idea import Commission
from pencilworks.compose.generator import NUMBERS
from pencilworks.compose.order import Draft
from pencilworks.values.bitboard import any_bit, bitboard
from pencilworks.values.grid import Cell, Grid
from pencilworks.values.puzzle import EMPTY, QUESTION, Puzzle
from pencilworks.values.rng import Rng
from pencilworks.values.state import SHADED, WHITE

_DRAWS = 4
_LEEWAY = 1.5
_MOST_LOOSENED = 3
_SHAKE = 3


class NumberMoves:
    def __init__(self, commission: Commission) -> None:
        self._commission, self._idea, self._order = commission, commission.idea, commission.order
        self._part = NUMBERS.of(self._idea.puzzle.kind)
        self._kept = self._idea.puzzle.clues
        self._unnumbered = self._idea.puzzle.with_cells(dict.fromkeys(self._idea.places, QUESTION))
        self._likely: list[int] = []
        self._allowed: frozenset[int] = frozenset()
        self._is_bold = False
        """A first try has failed. Few clues need large shapes, which are seldom found by chance."""

    def objection(self) -> str | None:
        """A number only takes answers away, so there must be one to begin with."""
        return self._commission.clash(self._unnumbered)

    def start(self, rng: Rng) -> Draft | None:
        """The genre's own answers show which numbers are usual, and give the solver a lead."""
        knobs = {**self._part.CRAFTED, **self._order.knobs}
        order = replace(self._order, crafted=True, knobs=knobs)
        draws = (self._part.draw(order, rng) for _ in range(_DRAWS))
        lead = next(filter(None, draws), None)
        self._learn(list(self._part.clues(lead).values()) if lead else [])
        return self._read(self._commission.answered(self._unnumbered, lead))

    def varied(self, draft: Draft, cell: Cell, may_add: bool, rng: Rng) -> Draft | None:
        near, clues = self._commission.near, draft.puzzle.clues
        free = {x for x in clues if x not in self._kept}
        extra, room = free - self._idea.places, self._idea.usable.difference(clues)
        if free and self._order.knobs.get("questions") and not rng.below(3):
            [spot] = near(cell, free, 1, rng)
            return Draft(draft.puzzle.with_cells({spot: QUESTION}), draft.answer)
        if room and (may_add or extra) and not (free and not rng.below(3)):
            [spot] = near(cell, room, 1, rng)
            moving = not may_add or not rng.below(3)
            gone = [x for old in near(spot, extra, moving, rng) for x in self._order.orbit(old)]
            changes = dict.fromkeys(gone, EMPTY) | dict.fromkeys(self._order.orbit(spot), QUESTION)
            if rng.bits(1):
                read = self._read(Draft(draft.puzzle.with_cells(changes), draft.answer), changes)
                if read:
                    return read
            return self._renumbered(draft, cell, spot, changes, free.difference(gone), rng)
        if not free:
            return None
        [spot] = near(cell, free, 1, rng)
        return self._renumbered(draft, cell, spot, {}, free - {spot}, rng)

    def thinned(self, draft: Draft, rng: Rng) -> Iterator[Draft]:
        extra = draft.puzzle.clues.keys() - self._kept.keys() - self._idea.places
        for orbit in rng.shuffled(sorted(set(map(self._order.orbit, extra)))):
            yield Draft(draft.puzzle.with_cells(dict.fromkeys(orbit, EMPTY)), draft.answer)

    def added(self, puzzle: Puzzle) -> int:
        clues = len(puzzle.cells) - puzzle.cells.count(EMPTY)
        return clues - len(self._kept) - len(self._idea.places)

    def _learn(self, seen: list[int]) -> None:
        self._is_bold = bool(self._allowed)
        area, given = self._order.size.area, self._idea.numbers
        most = int(self._order.knobs.get("max_number", area))
        if given is None:
            # Huge numbers are slow to judge and dull to solve, so they wait for a second try.
            usual = max([*seen, *self._kept.values(), *self._allowed, 4])
            self._allowed = frozenset(range(1, min(int(usual * _LEEWAY), most) + 1))
            self._likely = [x for x in (*seen, 1, 2, 3, 4) if x <= most]
        else:
            self._likely = [x for x in given if x <= most]
            self._allowed = frozenset(self._likely)

    def _renumbered(
        self,
        draft: Draft,
        cell: Cell,
        spot: Cell,
        changes: dict[Cell, int],
        others: set[Cell],
        rng: Rng,
    ) -> Draft | None:
        commission, like = self._commission, draft.answer
        loose = commission.near(spot, others, rng.below(_MOST_LOOSENED + 1), rng)
        changes = changes | dict.fromkeys([*loose, spot], QUESTION)
        if not rng.below(2 if self._is_bold else 8):
            like = _blocked(like, rng.choice([cell, spot]), rng)
        elif rng.below(_SHAKE):
            wild = self._is_bold and not rng.below(3)
            changes[spot] = rng.choice(sorted(self._allowed) if wild else self._likely)
        else:
            like = _shaken(like, spot, rng)
        varied = self._read(commission.answered(draft.puzzle.with_cells(changes), like))
        return varied if varied and varied.puzzle != draft.puzzle else None

    def _read(self, draft: Draft | None, only: Mapping[Cell, int] | None = None) -> Draft | None:
        """With each `?` of ours numbered where that is allowed. All of `only` must be."""
        if draft is None:
            return None
        asked = draft.puzzle.clues if only is None else only
        blanks = [x for x in asked if asked[x] == QUESTION and x not in self._kept]
        values = self._part.clues(draft.answer) if blanks else {}
        read = {x: values[x] for x in blanks if values.get(x) in self._allowed}
        if only is not None and len(read) < len(blanks):
            return None
        return Draft(draft.puzzle.with_cells(read), draft.answer) if read else draft


def _blocked(rows: tuple[str, ...], cell: Cell, rng: Rng) -> tuple[str, ...]:
    """With a block shaded over a cell or beside it, legal or not."""
    board = bitboard(Grid(len(rows), len(rows[0])))
    side = 2 + rng.below(3) + rng.below(2)
    near = any_bit(board.grown(board.bit(cell)), rng)
    block = board.block_over(board.cell(near), Grid(side, side), rng)
    return board.rows(board.shading(rows) & ~board.grown(block) | block)


def _shaken(rows: tuple[str, ...], cell: Cell, rng: Rng) -> tuple[str, ...]:
    """With the shading round a cell drawn at random, legal or not."""
    marks = list(map(list, rows))
    for row in marks[max(cell[0] - 2, 0) : cell[0] + 3]:
        for c in range(max(cell[1] - 2, 0), min(cell[1] + 3, len(row))):
            row[c] = SHADED if rng.bits(1) else WHITE
    return tuple(map("".join, marks))
