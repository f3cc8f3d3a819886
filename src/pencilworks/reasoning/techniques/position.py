"""A half-done board as techniques see it: sets of cells and of edges, each the bits of an integer.

A cell is a set of one. Edges have bits of their own, above those of the cells, so one integer can
hold both. Code that runs often writes `a & ~b` as `a ^ a & b`, since Python is slow with long
negative integers.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property, wraps
from inspect import signature
from typing import Any, Concatenate, ParamSpec, TypeVar

from pencilworks.values.bitboard import Bitboard
from pencilworks.values.grid import Cell, Edge, Grid
from pencilworks.values.puzzle import BLACK, EMPTY, Puzzle

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
_MOST_CELLS_WHEN_SMALL = 900


class Layout(Bitboard):
    """What is printed on a board."""

    def __init__(self, puzzle: Puzzle, variants: frozenset[str] = frozenset()) -> None:
        super().__init__(puzzle.size)
        self.puzzle, self.variants = puzzle, variants
        self.across = (puzzle.height + 1) * self.stride
        """Shift a cell left by this for the edge on its right."""
        self.down = 2 * self.across
        """Shift a cell left by this for the edge below it."""
        self._edges_across = self.all << self.across
        self._values = [EMPTY] * self.across
        self._holding: dict[int, int] = {}
        width = puzzle.width
        for index, value in enumerate(puzzle.cells):
            if value != EMPTY:
                place = index + index // width
                self._values[place] = value
                self._holding[value] = self._holding.get(value, 0) | 1 << place
        self.clues = sum(self._holding.values())
        self.black = self.holding(BLACK)
        self.edges = self.within(self.all & ~self.black)
        """The edges that have no black cell on either side."""
        self.is_large = self.size.area > _MOST_CELLS_WHEN_SMALL
        """Whether short cuts may be taken that change which assumptions and lines are told."""
        self.memory: dict[Hashable, Any] = {}

    def value(self, cell: int) -> int:
        """What `Puzzle.cells` has for a cell: its number, say, or the number of its region."""
        return self._values[cell.bit_length() - 1]

    def holding(self, *values: int) -> int:
        """The cells that have any of these values."""
        return sum([self._holding.get(value, 0) for value in set(values)])

    @cached_property
    def numbers(self) -> int:
        """The cells that hold a number above zero."""
        return sum(cells for value, cells in self._holding.items() if value > 0)

    @cached_property
    def regions(self) -> list[int]:
        return list(map(self.mask, self.puzzle.regions))

    def region(self, cell: int) -> int:
        """The region that a cell lies in."""
        return self._holding[self._values[cell.bit_length() - 1]]

    def rim(self, cells: int) -> int:
        """The other cells that share an edge with these."""
        return (self.grown(cells) | cells) ^ cells

    def near(self, cells: int, steps: int) -> int:
        """With every cell that is at most so many steps away."""
        # A shift costs as much as the bits below a set, so those out of reach are dropped.
        stride = self.stride
        far = max((cells ^ cells - 1).bit_length() - 1 - steps * stride, 0)
        cells, every = cells >> far, self.all >> far
        for _ in range(steps):
            cells |= every & (cells << 1 | cells >> 1 | cells << stride | cells >> stride)
        return (cells & every) << far

    def corners(self, cells: int) -> int:
        """Those with no other above or to the left. A group has some, and a rectangle only one."""
        return cells ^ cells & (cells << 1 | cells << self.stride)

    def box(self, group: int) -> int:
        """The smallest rectangle that holds a connected group."""
        stride = self.stride
        top, bottom = self.cell(group & -group)[0], self.cell(group)[0]
        rest, columns = group >> top * stride, 0
        while rest:
            columns, rest = columns | rest, rest >> stride
        columns &= (1 << stride) - 1
        return self.block((top, 0), Grid(bottom - top + 1, 1)) * columns

    def within(self, cells: int) -> int:
        """The edges between two of these cells."""
        return (cells & cells >> 1) << self.across | (cells & cells >> self.stride) << self.down

    def touching(self, cells: int) -> int:
        """Those of `edges` that have one of these cells on either side, or on both."""
        sides = (cells | cells >> 1) << self.across | (cells | cells >> self.stride) << self.down
        return sides & self.edges

    def spots(self, marks: int) -> int:
        """The cells among these marks, and those on both sides of the edges among them."""
        if marks <= self.all:
            return marks
        across, down = (marks & self._edges_across) >> self.across, marks >> self.down
        return marks & self.all | across | across << 1 | down | down << self.stride

    def mark_at(self, place: Sequence[Cell]) -> int:
        """One cell, or the edge between two."""
        cells = self.mask(place)
        return cells if len(place) == 1 else self.within(cells)

    def edge_mask(self, edges: Iterable[Edge]) -> int:
        """Edges on the frame or beside a black cell are left out."""
        inner = (each for each in edges if all(map(self.size.holds, each)))
        return sum({self.within(self.mask(each)) for each in inner}) & self.edges


class Position:
    """The marks on a board. It never changes: `marked` gives another."""

    __slots__ = ("board", "joins", "memory", "off", "on", "open", "shaded", "walls", "white")

    def __init__(self, board: Layout, on: int, off: int, undecided: int) -> None:
        self.board = board
        self.on, self.off = on, off
        """Shaded cells and joins; white cells and walls."""
        self.open = undecided
        """The cells or edges that are still to be marked."""
        self.shaded, self.white = on & board.all, off & board.all
        self.joins, self.walls = on ^ self.shaded, off ^ self.white
        self.memory: dict[Hashable, Any] = {}

    def marked(self, on: int, off: int) -> Position:
        undecided = self.open ^ self.open & (on | off)
        return Position(self.board, self.on | on, self.off | off, undecided)


def per_puzzle(
    work: Callable[Concatenate[Layout, Arguments], Result],
) -> Callable[Concatenate[Layout, Arguments], Result]:
    """Remember a function of a layout, and of positional arguments, while its solve lasts."""
    return _remembered(work)


def per_position(
    work: Callable[Concatenate[Position, Arguments], Result],
) -> Callable[Concatenate[Position, Arguments], Result]:
    """Remember a function of a position, so that several techniques can share its work."""
    return _remembered(work)


_UNKNOWN = object()


def _remembered(work: Callable[..., Result]) -> Callable[..., Result]:
    def of_none(owner: Layout | Position) -> Result:
        found: Result = owner.memory.get(work, _UNKNOWN)
        if found is _UNKNOWN:
            found = owner.memory[work] = work(owner)
        return found

    def of_some(owner: Layout | Position, *arguments: Hashable) -> Result:
        # Python hashes a set of cells like the same set 61 bits on, so its place is added.
        first = arguments[0] if arguments else None
        key = work, arguments, first.bit_length() if isinstance(first, int) else 0
        found: Result = owner.memory.get(key, _UNKNOWN)
        if found is _UNKNOWN:
            found = owner.memory[key] = work(owner, *arguments)
        return found

    return wraps(work)(of_none if len(signature(work).parameters) == 1 else of_some)
