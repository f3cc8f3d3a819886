"""Small windows on a large board, through which a technique has its first look at a site.

Whatever is done with a set of cells takes time in step with the whole board, and most looks find
nothing. So a look is tried on a copy of the site's surroundings, and is believed if it finds
nothing and stays clear of where the copy was cut. Every finding comes from the whole board.
"""

from __future__ import annotations

from pencilworks.reasoning.techniques.declaring import Finding, Technique
from pencilworks.reasoning.techniques.position import Layout, Position, per_position, per_puzzle
from pencilworks.values.bitboard import places
from pencilworks.values.grid import Grid
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import Puzzle

_MOST_CELLS_WITHOUT = 2000
# A window serves a square of sites, and shows a margin round them.
_SERVED, _MARGIN = 12, 9


def has_windows(board: Layout) -> bool:
    """A part of a region would pass for a whole one, so a board of regions has none."""
    return board.size.area > _MOST_CELLS_WITHOUT and not board.regions


def look(technique: Technique, now: Position, site: int) -> Finding | int | None:
    """What `technique.find` gives, but sooner if that is nothing."""
    row, column = now.board.cell(site)
    window = _window(now.board, row // _SERVED, column // _SERVED)
    small, cell = window.position(now), window.bit(row, column)
    if cell & _sites(small, technique):
        seen = technique.find(small, cell)
        if isinstance(seen, int) and not seen & window.cut:
            return window.on_board(seen)
    return technique.find(now, site)


@per_position
def _sites(now: Position, technique: Technique) -> int:
    return technique.at(now)


class _Window:
    def __init__(self, board: Layout, row: int, column: int) -> None:
        """It serves the square of sites that has this first cell."""
        puzzle, size = board.puzzle, Grid(*(min(x, _SERVED + 2 * _MARGIN) for x in board.size))
        self._board = board
        self._top = top = min(max(row - _MARGIN, 0), puzzle.height - size.height)
        self._left = left = min(max(column - _MARGIN, 0), puzzle.width - size.width)
        values = tuple(puzzle[top + r, left + c] for r, c in size.cells)
        self._small = small = Layout(Puzzle(puzzle.genre, *size, values), board.variants)
        cells = board.block((top, left), size)
        self._shown = cells | board.within(cells)
        self.cut = self._in_window(cells & board.grown(board.all ^ cells))
        """Its cells that have a neighbour which it does not show."""
        self._markable = small.all if mark_kind(puzzle.kind).shades else small.edges
        self._copied = Position(board, 0, 0, 0)
        self._copy = Position(small, 0, 0, self._markable)

    def bit(self, row: int, column: int) -> int:
        return self._small.bit((row - self._top, column - self._left))

    def position(self, now: Position) -> Position:
        """The same one for as long as its marks are, so that work on it is remembered."""
        if now is not self._copied:
            before, self._copied = self._copied, now
            on, off = (now.on ^ before.on) & self._shown, (now.off ^ before.off) & self._shown
            if on or off:
                on, off = self._copy.on ^ self._in_window(on), self._copy.off ^ self._in_window(off)
                self._copy = Position(self._small, on, off, self._markable & ~(on | off))
        return self._copy

    def on_board(self, cells: int) -> int:
        """Some of its cells, as the whole board has them."""
        narrow, wide = self._small.stride, self._board.stride
        found, row, cells = 0, 0, cells & self._small.all
        while cells:
            lower, row = row, (cells.bit_length() - 1) // narrow
            in_row = cells >> row * narrow
            found = found << (lower - row) * wide | in_row if found else in_row
            cells ^= in_row << row * narrow
        return found << (self._top + row) * wide + self._left

    def _in_window(self, marks: int) -> int:
        board, found = self._board, 0
        for place in places(marks):
            plane, cell = divmod(place, board.across)
            found |= self.bit(*divmod(cell, board.stride)) << plane * self._small.across
        return found


@per_puzzle
def _window(board: Layout, down: int, across: int) -> _Window:
    return _Window(board, down * _SERVED, across * _SERVED)
