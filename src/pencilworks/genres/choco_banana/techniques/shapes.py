"""The shapes that a number's group can still take."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pencilworks.genres.choco_banana.model import sides_of
from pencilworks.genres.choco_banana.techniques.groups import first, is_rectangle, rivals
from pencilworks.kit import Grid, Layout, Option, Position, bitboard, per_position, say

MOST_CASES = 6

# Past this much work, which grows as a number's square, its rectangles are not listed.
_MOST_CELLS = 300_000
_MOST_REMEMBERED = 24
# A player tries only so many ways to grow a banana, and a few more for each that fits.
_MOST_TRIES, _TRIES_A_BANANA = 24, 6


class Shape(NamedTuple):
    """A whole group, and the cells of the other colour round it."""

    shaded: int
    white: int
    is_shaded: bool

    @property
    def cells(self) -> int:
        return self.shaded if self.is_shaded else self.white

    @property
    def name(self) -> str:
        return "chocolate" if self.is_shaded else "banana"

    def option(self) -> Option:
        words = say("the {name} may be {cells:shape}", name=self.name, cells=self.cells)
        return Option(words, self.shaded, self.white)


class Shapes(NamedTuple):
    """Those that fit. There may be others unless the list `is_whole`."""

    fitting: list[Shape]
    is_whole: bool
    seen: int
    """The cells whose marks could change the list."""


@lru_cache(maxsize=4096)
def sides(number: int, size: Grid) -> list[Grid]:
    return sides_of(number, size)


def _place(size: Grid, cell: int, number: int) -> list[Shape]:
    board, found = bitboard(size), []
    row, column = board.cell(cell)
    for each in sides(number, size):
        lefts = range(max(column - each.width + 1, 0), min(column, size.width - each.width) + 1)
        for top in range(max(row - each.height + 1, 0), min(row, size.height - each.height) + 1):
            blocks = (board.block((top, left), each) for left in lefts)
            found += [Shape(x, board.grown(x) ^ x, True) for x in blocks]
    return found


_place_small = lru_cache(maxsize=1024)(_place)


def _placings(board: Layout, clue: int) -> list[Shape] | None:
    number = board.value(clue)
    if number <= _MOST_REMEMBERED:
        return _place_small(board.size, clue, number)
    is_listed = len(sides(number, board.size)) * number**2 <= _MOST_CELLS
    return _place(board.size, clue, number) if is_listed else None


def rectangles_among(board: Layout, clue: int, shaded: int, white: int) -> Shapes:
    """A rectangle fits if it holds no white cell or other number, and borders no shaded cell."""
    placings = _placings(board, clue)
    if placings is None:
        return Shapes([], False, 0)
    barred, seen = white | rivals(board, clue), clue
    fitting = [x for x in placings if not (x[0] & barred or x[1] & shaded)]
    for body, rim, _ in fitting:
        seen |= body | rim
    return Shapes(fitting, True, seen)


@per_position
def rectangles(now: Position, clue: int) -> Shapes:
    return rectangles_among(now.board, clue, now.shaded, now.white)


def rectangle_grounds(board: Layout, clue: int, shaded: int, white: int) -> tuple[int, int]:
    """A few marks and numbers, near the clue, that stop all the rectangles that do not fit."""
    others = rivals(board, clue) & ~white
    stops = [x[0] & (white | others) | x[1] & shaded for x in _placings(board, clue) or ()]
    stops, found, near = [x for x in stops if x], 0, clue
    while stops:
        near = board.grown(near)
        for each in stops:
            if each & near and not each & found:
                found |= first(each & near)
        stops = [x for x in stops if not x & found]
    return found, found & others | clue


def bananas_among(board: Layout, clue: int, shaded: int, white: int, most: int) -> Shapes:
    """A banana fits if it is no rectangle, holds no other number, and borders no white cell."""
    number, others, grown = board.value(clue), rivals(board, clue), board.grown
    start = board.flood(clue, white | clue)
    fitting: list[Shape] = []
    waiting, tried = [(start, shaded)], 0
    for _ in range(_MOST_TRIES + _TRIES_A_BANANA * most):
        if not waiting or len(fitting) > most:
            break
        cells, shut = waiting.pop()
        tried |= cells
        size = cells.bit_count()
        if size > number or cells & others:
            continue
        rim = grown(cells) ^ cells
        if size < number:
            exits = rim & ~shut & ~others
            while exits:
                way = exits & -exits
                more = cells | way
                if grown(way) & white & ~cells:
                    more = board.flood(more, white | more)
                waiting.append((more, shut))
                exits, shut = exits ^ way, shut | way
        elif not is_rectangle(board, cells):
            fitting.append(Shape(rim, cells, False))
    return Shapes(fitting, not waiting and len(fitting) <= most, grown(tried))


@per_position
def bananas(now: Position, clue: int, most: int) -> Shapes:
    return bananas_among(now.board, clue, now.shaded, now.white, most)


def banana_grounds(board: Layout, clue: int, shapes: Shapes) -> tuple[int, int]:
    """The cells and numbers that leave room for no other bananas."""
    return shapes.seen, shapes.seen & rivals(board, clue) | clue


def agreed(shapes: list[Shape]) -> tuple[int, int]:
    """The cells that all of them shade, and those that all of them leave white."""
    shaded = white = -1
    for each in shapes:
        shaded, white = shaded & each[0], white & each[1]
    return shaded, white
