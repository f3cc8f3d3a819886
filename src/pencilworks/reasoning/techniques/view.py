"""Between the board as the reader has it and the one orientation in which it is solved.

Ties between steps go by position, so this is what makes mirror images take the same steps.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from pencilworks.reasoning.techniques.position import Layout, Position
from pencilworks.values.bitboard import places
from pencilworks.values.grid import SYMMETRIES, Cell, Edge, Symmetry, edge
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import SHADED, WHITE, State, state_of, untouched, with_marks


class View:
    def __init__(self, puzzle: Puzzle, variants: frozenset[str] = frozenset()) -> None:
        self.puzzle, self.kind = puzzle, mark_kind(puzzle.kind)
        turned = {turn: puzzle.moved(turn) for turn in SYMMETRIES}
        self._turn = min(turned, key=lambda turn: (turned[turn].height, turned[turn].cells))
        self.board = Layout(turned[self._turn], variants)
        rows, columns, transpose = self._turn
        self._back = Symmetry(columns, rows, True) if transpose else self._turn

    def position(self, state: State) -> Position:
        board = self.board
        on, off = self.mask(state.cells(SHADED)), self.mask(state.cells(WHITE))
        on = on & ~board.black | self._edge_mask(state.joins)
        off |= self._edge_mask(state.walls)
        markable = board.all if self.kind.shades else board.edges
        return Position(board, on, off, markable & ~(on | off))

    def state(self, now: Position) -> State:
        marks = self.marks(now.on, now.off)
        state = with_marks(untouched(self.puzzle), marks, self.edges(now.off), self.edges(now.on))
        return state_of(self.puzzle, state)

    def marks(self, on: int, off: int) -> list[tuple[int, int, str]]:
        """The row, column and answer character of each cell among these."""
        cells = self.cells
        return sorted([(*x, SHADED) for x in cells(on)] + [(*x, WHITE) for x in cells(off)])

    def cells(self, marks: int) -> list[Cell]:
        """The cells among some marks, in reading order."""
        shown = self._shown
        return sorted([shown[x] for x in places(marks & self.board.all)])

    def edges(self, marks: int) -> list[Edge]:
        board, shown, found = self.board, self._shown, []
        for place in places(marks >> board.across):
            is_down, first = divmod(place, board.across)
            found.append(edge(shown[first], shown[first + (board.stride if is_down else 1)]))
        return sorted(found)

    @cached_property
    def _shown(self) -> list[Cell]:
        """The reader's cell for each bit."""
        board = self.board
        return [self._back.cell(board.size, divmod(x, board.stride)) for x in range(board.across)]

    def clues(self, cells: int) -> list[Cell]:
        """The clues at these cells. A region is named by its first cell."""
        regions = self.regions
        found = self.cells(cells & self.board.clues)
        return sorted({regions[self.puzzle[cell]][0] for cell in found}) if regions else found

    @cached_property
    def regions(self) -> list[list[Cell]]:
        return self.puzzle.regions

    def mask(self, cells: Iterable[Cell]) -> int:
        """The bits of these cells of the reader's board."""
        return self.board.mask(map(self._turned, cells))

    def _turned(self, cell: Cell) -> Cell:
        return self._turn.cell(self.puzzle.size, cell)

    def _edge_mask(self, edges: frozenset[Edge]) -> int:
        return self.board.edge_mask(edge(self._turned(a), self._turned(b)) for a, b in edges)
