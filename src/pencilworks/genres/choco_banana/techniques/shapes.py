"""The shapes that a number's group can still take."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pencilworks.genres.choco_banana.model import sides_of
from pencilworks.genres.choco_banana.techniques.groups import (
    first,
    group_name,
    is_rectangle,
    moved,
    rivals,
)
from pencilworks.kit import Grid, Layout, Option, Position, Words, bitboard, per_position, say

# Past this much work, which grows as a number's square, its rectangles are not listed.
_MOST_CELLS = 300_000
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
    def name(self) -> Words:
        return group_name(self.is_shaded)

    def option(self) -> Option:
        words = say("the {name} may be {cells:shape}", name=self.name, cells=self.cells)
        return Option(words, self.shaded, self.white)


class Shapes(NamedTuple):
    """Those that fit. There may be others unless the list `is_whole`."""

    fitting: list[Shape]
    is_whole: bool
    seen: int
    """The cells whose marks could change the list."""


class Bananas(NamedTuple):
    """As `Shapes`, with the white groups that were grown on the way and came out wrong."""

    fitting: list[Shape]
    is_whole: bool
    seen: int
    wrong: list[int]

    @property
    def misses(self) -> list[int]:
        """The wrong groups that hold no smaller wrong one."""
        return [x for x in self.wrong if not any(y != x and x & y == y for y in self.wrong)]


@lru_cache(maxsize=4096)
def sides(number: int, size: Grid) -> list[Grid]:
    return sides_of(number, size)


class _Placings(NamedTuple):
    """Every rectangle of a number, with its rim, over a clue that is moved to bit `origin`."""

    origin: int
    shapes: list[tuple[int, int]]


@lru_cache(maxsize=128)
def _placings(number: int, size: Grid) -> _Placings | None:
    board, options = bitboard(size), sides(number, size)
    if len(options) * number**2 > _MOST_CELLS:
        return None
    stride, shapes = board.stride, []
    origin = max((x.height * stride + x.width for x in options), default=0)
    for each in options:
        body = board.block((0, 0), each) << origin
        rim = (body << 1 | body >> 1 | body << stride | body >> stride) & ~body
        backs = (row * stride + column for row, column in reversed(list(each.cells)))
        shapes += [(body >> back, rim >> back) for back in backs]
    return _Placings(origin, shapes)


def rectangles_among(board: Layout, clue: int, shaded: int, white: int) -> Shapes:
    """A rectangle fits if it holds no white cell or other number, and borders no shaded cell."""
    placings = _placings(board.value(clue), board.size)
    if placings is None:
        return Shapes([], False, 0)
    shift = clue.bit_length() - 1 - placings.origin
    free = moved(board.all ^ (white | rivals(board, clue)), -shift)
    shaded, fitting, seen = moved(shaded, -shift), [], clue
    for body, rim in placings.shapes:
        if body & free == body and not rim & shaded:
            shape = Shape(moved(body, shift), moved(rim, shift) & board.all, True)
            fitting.append(shape)
            seen |= shape.shaded | shape.white
    return Shapes(fitting, True, seen)


@per_position
def rectangles(now: Position, clue: int) -> Shapes:
    return rectangles_among(now.board, clue, now.shaded, now.white)


def rectangle_grounds(board: Layout, clue: int, shaded: int, white: int) -> tuple[int, int]:
    """A few marks and numbers, near the clue, that stop all the rectangles that do not fit."""
    origin, shapes = _placings(board.value(clue), board.size) or (0, [])
    others, shift, stride = (
        rivals(board, clue) & ~white,
        clue.bit_length() - 1 - origin,
        board.stride,
    )
    inside, barred, shaded = (moved(x, -shift) for x in (board.all, white | others, shaded))
    stops = [body & barred | rim & shaded for body, rim in shapes if body & inside == body]
    found, near = 0, 1 << origin
    while stops := [x for x in stops if x and not x & found]:
        near |= inside & (near << 1 | near >> 1 | near << stride | near >> stride)
        for each in stops:
            if each & near and not each & found:
                found |= first(each & near)
    found = moved(found, shift)
    return found, found & others | clue


def bananas_among(board: Layout, clue: int, shaded: int, white: int, most: int) -> Bananas:
    """A banana fits if it is no rectangle, holds no other number, and borders no white cell."""
    number, others, grown = board.value(clue), rivals(board, clue), board.grown
    fitting: list[Shape] = []
    # A group, the cells that are kept out of it, and those by which it is still to be grown.
    waiting, tried, wrong = [(0, shaded | others, clue)], 0, []
    for _ in range(_MOST_TRIES + _TRIES_A_BANANA * most):
        if not waiting or len(fitting) > most:
            break
        cells, shut, exits = waiting.pop()
        way = 1 << exits.bit_length() - 1
        if exits := exits ^ way:
            waiting.append((cells, shut, exits))
        cells |= way
        rim = grown(cells) ^ cells
        if rim & white:
            cells = board.flood(cells, white | cells)
            rim = grown(cells) ^ cells
        tried |= cells | rim
        size, shut = cells.bit_count(), shut | exits
        if size > number or cells & others:
            wrong.append(cells)
        elif size < number:
            if exits := rim ^ rim & shut:
                waiting.append((cells, shut, exits))
        elif is_rectangle(board, cells):
            wrong.append(cells)
        else:
            fitting.append(Shape(rim, cells, False))
    return Bananas(fitting, not waiting and len(fitting) <= most, tried, wrong)


@per_position
def bananas(now: Position, clue: int, most: int) -> Bananas:
    return bananas_among(now.board, clue, now.shaded, now.white, most)


def banana_grounds(board: Layout, clue: int, shapes: Bananas) -> tuple[int, int]:
    """The cells and numbers that leave room for no other bananas."""
    return shapes.seen, shapes.seen & rivals(board, clue) | clue


def agreed(shapes: list[Shape]) -> tuple[int, int]:
    """The cells that all of them shade, and those that all of them leave white."""
    shaded = white = -1
    for each in shapes:
        shaded, white = shaded & each[0], white & each[1]
    return shaded, white
