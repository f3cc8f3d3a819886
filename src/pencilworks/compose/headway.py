"""How far some techniques get with a draft, kept up to date as the draft changes.

Every deduction is kept with what it rests on. After a change, those that still hold are made again
without looking, and the techniques look only near what is new. So the cost follows the change and
not the board. This only guides a search: a puzzle is graded, and proved unique, from scratch.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pencilworks.compose.order import Work
from pencilworks.reasoning.techniques.declaring import Technique
from pencilworks.reasoning.techniques.player import Player
from pencilworks.reasoning.techniques.position import Layout, Position
from pencilworks.values.kinds import clue_kind, mark_kind
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import OPEN, SHADED, WHITE, untouched

_SIGHT = 3
_COST_A_CELL_SEEN = 15
_WHITE_AS_SHADED = str.maketrans(WHITE + SHADED, SHADED + OPEN)


class _Deduction(NamedTuple):
    on: int
    off: int
    cites_on: int
    cites_off: int
    clues: int
    """The cells of which it matters what is printed there."""


class Headway:
    def __init__(
        self,
        puzzle: Puzzle,
        techniques: Sequence[Technique],
        work: Work,
        before: Headway | None = None,
    ) -> None:
        """The puzzle must have an answer."""
        self._techniques, self._work = techniques, work
        self._board = board = Layout(puzzle)
        self._made: list[_Deduction] = []
        self._waiting: list[_Deduction] = []
        self._sight = board.all if before is None else self._take_over(before)
        self._start = _untouched(board)
        self._now = self._played(before)
        work.spend(puzzle.size.area + _COST_A_CELL_SEEN * self._sight.bit_count())

    def after(self, puzzle: Puzzle) -> Headway:
        return Headway(puzzle, self._techniques, self._work, self)

    @property
    def left(self) -> int:
        """How many marks are still open."""
        return self._now.open.bit_count()

    @property
    def frontier(self) -> int:
        """The open cells beside settled ones, as bits; all, if there are none."""
        board, now = self._board, self._now
        cells = board.spots(now.open)
        return cells & board.grown(board.spots(now.on | now.off)) or cells

    def is_helped_by(self, technique: Technique) -> bool:
        """Whether another technique goes on from where these have stuck."""
        is_seen = bool(self.left and Player([technique], self._now).round())
        # They may only have overlooked something far from the latest change.
        return is_seen and not Player(self._techniques, self._now).round()

    def _take_over(self, before: Headway) -> int:
        """Keeps the deductions whose clues are as they were. Gives the cells to look at again."""
        board = self._board
        lost = changed = _changed(before._board, board)
        for each in before._made:
            if each.clues & changed:
                lost |= each.on | each.off
            else:
                self._waiting.append(each)
        return board.near(board.spots(lost), _SIGHT)

    def _played(self, before: Headway | None) -> Position:
        board = self._board
        was_open = before._now.open if before else 0
        player = Player(list(map(self._short_sighted, self._techniques)), self._start)
        costs = sorted({each.cost for each in self._techniques})
        self._replay(player)
        while player.now.open:
            lines = next(filter(None, map(player.round, costs)), None)
            if lines is None:
                break
            if lines[-1].fails:
                self._made.clear()
                return self._start
            on, off, marks = player.now.on, player.now.off, 0
            for line in lines:
                clues = line.finding.clues | line.finding.covers
                self._made.append(
                    _Deduction(line.on, line.off, line.cites & on, line.cites & off, clues)
                )
                marks |= line.on | line.off
            self._replay(player)
            self._sight |= board.near(board.spots(marks & was_open or marks), _SIGHT)
        return player.now

    def _replay(self, player: Player) -> None:
        """They wait in the order in which they were made, so one pass is enough."""
        on, off, undecided = player.now.on, player.now.off, player.now.open
        waiting = []
        for each in self._waiting:
            if each.cites_on & on != each.cites_on or each.cites_off & off != each.cites_off:
                waiting.append(each)
            elif marks := (each.on | each.off) & undecided:
                on, off, undecided = on | each.on & marks, off | each.off & marks, undecided ^ marks
                self._made.append(each)
        self._waiting = waiting
        if undecided != player.now.open:
            player.mark(on, off)

    def _short_sighted(self, technique: Technique) -> Technique:
        return replace(technique, at=lambda now: technique.at(now) & self._sight)


def _untouched(board: Layout) -> Position:
    if not mark_kind(board.puzzle.kind).shades:
        return Position(board, 0, 0, board.edges)
    white = board.shading([x.translate(_WHITE_AS_SHADED) for x in untouched(board.puzzle).rows])
    return Position(board, 0, white, board.all & ~white)


def _changed(old: Layout, new: Layout) -> int:
    """The cells of the clues and regions that are on one board and not on the other."""
    values = {*old.puzzle.cells, *new.puzzle.cells}
    cells = 0
    if clue_kind(new.puzzle.kind).has_regions:
        for region in set(map(old.holding, values)) ^ set(map(new.holding, values)):
            cells |= region
    else:
        for value in values:
            cells |= old.holding(value) ^ new.holding(value)
    return cells
