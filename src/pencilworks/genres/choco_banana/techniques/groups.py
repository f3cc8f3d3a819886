"""Groups of one colour: their numbers, their rectangles, and the room that they have to grow."""

from __future__ import annotations

from typing import NamedTuple

from pencilworks.kit import Finding, Layout, Position, Words, per_position, say

ANY_BANANA = "any-banana"
ANY_CHOCOLATE = "any-chocolate"
VARIANTS = ANY_BANANA, ANY_CHOCOLATE


def group_name(is_shaded: bool) -> Words:
    return say("chocolate" if is_shaded else "banana")


def colour_name(is_shaded: bool) -> Words:
    return say("shaded" if is_shaded else "white")


def first(cells: int) -> int:
    return cells & -cells


def moved(cells: int, step: int) -> int:
    return cells << step if step > 0 else cells >> -step


@per_position
def unfinished_numbers(now: Position) -> int:
    """Those that are open, or in a group beside an open cell."""
    board = now.board
    near = board.grown(now.open)
    return board.numbers & (now.open | board.flood(near, now.shaded) | board.flood(near, now.white))


def maybe_white(now: Position) -> int:
    return unfinished_numbers(now) & (now.open | now.white)


def marked_numbers(now: Position) -> int:
    return now.board.numbers & (now.shaded | now.white)


def open_numbers(now: Position) -> int:
    return now.board.numbers & now.open


def shaded_numbers(now: Position) -> int:
    return now.board.numbers & now.shaded


def white_numbers(now: Position) -> int:
    return now.board.numbers & now.white


def lone(board: Layout, cells: int) -> int:
    """Those that have no other beside them."""
    stride = board.stride
    return cells ^ cells & (cells << 1 | cells >> 1 | cells << stride | cells >> stride)


class Group(NamedTuple):
    """The cells that are joined to one cell so far."""

    cells: int
    rim: int
    is_shaded: bool

    @property
    def name(self) -> Words:
        return group_name(self.is_shaded)


@per_position
def group_at(now: Position, cell: int) -> Group:
    """An open cell is taken to be white."""
    is_shaded = bool(cell & now.shaded)
    cells = now.board.flood(cell, now.shaded if is_shaded else now.white | cell)
    return Group(cells, now.board.rim(cells), is_shaded)


def rivals(board: Layout, clue: int) -> int:
    """The numbers that differ from this one."""
    key = rivals, board.value(clue)
    found: int | None = board.memory.get(key)
    if found is None:
        found = board.memory[key] = board.numbers & ~board.holding(key[1])
    return found


def bends(board: Layout, cells: int) -> int:
    """The first cell of each 2×2 that has just three of these."""
    right, below, across = cells >> 1, cells >> board.stride, cells >> board.stride + 1
    return cells & right & (below ^ across) | below & across & (cells ^ right)


def block_at(board: Layout, corner: int) -> int:
    """The 2×2 with this first cell."""
    return corner * (3 | 3 << board.stride)


def is_rectangle(board: Layout, group: int) -> bool:
    return not bends(board, group)


def path(board: Layout, start: int, end: int, within: int) -> int:
    """A shortest way between two cells of a group."""
    layers = [start]
    while not layers[-1] & end:
        layers.append(board.grown(layers[-1]) & within)
    found = end
    for layer in reversed(layers[:-1]):
        end = first(board.grown(end) & layer)
        found |= end
    return found


def spread(board: Layout, cells: int, within: int, enough: int) -> int:
    """What some cells can reach, or a part of it that has enough cells."""
    stride = board.stride
    while cells.bit_count() < enough:
        more = cells | within & (cells << 1 | cells >> 1 | cells << stride | cells >> stride)
        if more == cells:
            break
        cells = more
    return cells


def with_neighbours(board: Layout, cells: int, colour: int) -> int:
    """These cells, the groups of a colour that they touch, and all that borders either."""
    return board.grown(cells | board.flood(board.grown(cells), colour))


class Room(NamedTuple):
    """Where a number's group may grow: not into the other colour, another number, or a cell that
    touches that number's group of its own colour."""

    free: int
    own: int
    other: int
    rivals: int

    def grounds(self, board: Layout, cells: int) -> tuple[int, int]:
        """The marks and the numbers that keep it from growing out of these cells."""
        fence = board.rim(cells) & ~self.free
        rest = fence & ~self.other & ~self.rivals
        taken = board.flood(board.grown(rest), self.own & ~self.free) if rest else 0
        return fence & self.other | taken, (fence & ~self.other | taken) & self.rivals


def room_for(board: Layout, clue: int, own: int, other: int) -> Room:
    others = rivals(board, clue)
    taken = board.grown(board.flood(others, own))
    return Room(board.all ^ (other | others | taken), own, other, others)


def reach_of(
    board: Layout, start: int, clue: int, own: int, other: int, enough: int
) -> tuple[int, int]:
    """As `spread` in a number's room, and the cells that this rests on.

    It marks off only those groups of other numbers that it comes up against.
    """
    others = rivals(board, clue)
    free = board.all ^ (other | others)
    while True:
        reach = spread(board, start, free, enough)
        met = board.flood(board.grown(reach), own)
        taken = met & others and free & board.grown(board.flood(others, met))
        if not taken & reach:
            return reach, board.grown(reach | met)
        free ^= taken


def room_told(reach: int, in_the_way: int) -> Words:
    """How many cells a group can reach, and whether other numbers are part of the reason."""
    return say(
        "{n:#cell|cells} without joining a different number" if in_the_way else "{n:#cell|cells}",
        n=reach.bit_count(),
    )


def painted(words: Words, cells: int, is_shaded: bool, cites: int, clues: int) -> Finding:
    shaded, white = (cells, 0) if is_shaded else (0, cells)
    return Finding(words, shaded, white, cites=cites, clues=clues)
