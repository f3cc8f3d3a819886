"""Where squares still fit. Under the variant `rectangles`, a square here is any rectangle."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, wraps
from itertools import count, product
from typing import Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar

from pencilworks.kit import (
    Bitboard,
    Cell,
    Grid,
    Layout,
    Option,
    Position,
    Words,
    bitboard,
    bits,
    per_position,
    per_puzzle,
    say,
)

# With so much room, squares agree only on what the plainest techniques see.
_MOST_PLACES = 400


class Square(NamedTuple):
    cells: int
    rim: int
    area: int

    def option(self) -> Option:
        return Option(named(self), self.cells, self.rim)


class Grounds(NamedTuple):
    """What a look at the board rests on."""

    cites: int = 0
    clues: int = 0
    seen: int = 0
    """The cells at which a new mark could change what was seen."""

    def plus(self, other: Grounds) -> Grounds:
        return Grounds(self.cites | other.cites, self.clues | other.clues, self.seen | other.seen)


class Room(NamedTuple):
    """The squares that fit over some cells, the smallest first, unless they are `countless`."""

    squares: Sequence[Square]
    grounds: Grounds
    countless: bool = False


class _Grounded(Protocol):
    @property
    def grounds(self) -> Grounds: ...


Arguments = ParamSpec("Arguments")
Look = TypeVar("Look", bound=_Grounded)


def until_marked(
    look: Callable[Concatenate[Position, Arguments], Look],
) -> Callable[Concatenate[Position, Arguments], Look]:
    """Remember a look for as long as the marks on its grounds stay the same."""
    untyped: Callable[..., Look] = look

    @wraps(look)
    def recall(now: Position, *arguments: int) -> Look:
        # Python hashes a set of cells like the same set 61 bits on, so its place is added.
        key, memory = (look, arguments, arguments[0].bit_length()), now.board.memory
        found: Look
        if kept := memory.get(key):
            cells, shaded, white, found = kept
            if now.shaded & cells == shaded and now.white & cells == white:
                return found
        found = untyped(now, *arguments)
        cells = found.grounds.seen | found.grounds.cites
        memory[key] = cells, now.shaded & cells, now.white & cells, found
        return found

    remembered: Callable[..., Look] = recall
    return remembered


def has_shapes(board: Layout) -> bool:
    return "any-shape" not in board.variants or "singles" in board.variants


def noun(board: Layout) -> Words:
    return say("rectangle" if "rectangles" in board.variants else "square")


@per_puzzle
def summed(board: Layout) -> int:
    """The numbers, if they are areas."""
    return 0 if "count-cells" in board.variants else board.numbers


@per_position
def growing(now: Position) -> int:
    """The shaded groups that have an open cell beside them."""
    return now.board.flood(now.board.grown(now.open), now.shaded)


def growing_groups(now: Position) -> int:
    return now.board.corners(growing(now)) if has_shapes(now.board) else 0


@per_position
def unsettled_numbers(now: Position) -> int:
    return summed(now.board) & now.board.grown(now.open | growing(now))


@per_position
def touched(now: Position, cell: int) -> int:
    """The shaded groups at a cell or beside it."""
    return now.board.flood(now.board.grown(cell), now.shaded)


@lru_cache(maxsize=1024)
def _stencil(board: Bitboard, height: int, width: int) -> tuple[int, int]:
    """A square at the first cell, and its rim as if it lay a row lower."""
    cells = board.block((0, 0), Grid(height, width))
    lower = cells << board.stride
    return cells, (cells | lower << 1 | lower >> 1 | lower << board.stride | lower) ^ lower


@lru_cache(maxsize=4096)
def _places(
    board: Bitboard, first: Cell, last: Cell, clue: Cell | None, extra: int, oblong: bool
) -> tuple[Square, ...]:
    """The squares over a box and clear of a clue that are `extra` cells longer than the box."""
    (top, left), (bottom, right), size, stride = first, last, board.size, board.stride
    side, found = max(bottom - top, right - left) + 1 + extra, []
    shorter, barred = range(1 if oblong else side, side + 1), board.bit(clue) if clue else 0
    for height, width in sorted({x for n in shorter for x in ((n, side), (side, n))}):
        rows = range(max(bottom - height + 1, 0), min(top, size.height - height) + 1)
        columns = range(max(right - width + 1, 0), min(left, size.width - width) + 1)
        for row, column in product(rows, columns):
            (body, rim), place = _stencil(board, height, width), row * stride + column
            if not (cells := body << place) & barred:
                rim = rim << place - stride if row else rim << place >> stride
                found.append(Square(cells, rim & board.all, height * width))
    return tuple(found)


@until_marked
def room(now: Position, cells: int, clue: int) -> Room:
    """The squares that fit over a cell or a group, and are no larger than a number beside it."""
    board, white, shaded = now.board, now.white, now.shaded
    most = board.value(clue) if clue else board.size.area
    most = 1 if "singles" in board.variants else most
    oblong, box = "rectangles" in board.variants, board.box(cells)
    near, found, cites, seen, looked = board.framed(box), [], 0, board.grown(box), 0
    plan = bitboard(board.size), board.cell(box & -box), board.cell(box)
    for extra in count():
        if (extra + 1) ** (1 if oblong else 2) > most:
            break
        if looked > _MOST_PLACES and not clue:
            return Room((), Grounds(cites, 0, seen), countless=True)
        before = looked
        for square in _places(*plan, board.cell(clue) if clue else None, extra, oblong):
            if square.area > most:
                continue
            if not (against := square.cells & white):
                looked, seen = looked + 1, seen | square.cells | square.rim
                if not (against := square.rim & shaded):
                    found.append(square)
                    continue
            if not against & cites:
                against = against & near or against
                cites |= against & -against
        # Any larger square holds one of this size, and so a white cell too.
        if looked == before:
            break
    return Room(found, Grounds(cites | cells & shaded, clue, seen))


@until_marked
def afforded(now: Position, cells: int, clue: int, heeded: int) -> Room:
    """Those of `room` that take none of the `heeded` numbers past its total."""
    board, every = now.board, room(now, cells, clue)
    kept, (cites, clues, seen), heeded = [], every.grounds, heeded ^ heeded & clue
    for square in every.squares:
        for number in bits(square.rim & heeded):
            others = touched(now, number)
            others ^= others & square.cells
            seen |= board.grown(others | number)
            if square.area + others.bit_count() > board.value(number):
                clues |= number
                cites |= others if square.area <= board.value(number) else 0
                break
        else:
            kept.append(square)
    return Room(kept, Grounds(cites, clues, seen), every.countless)


def fitting(now: Position, cells: int, clue: int, heeded: int) -> Room:
    return afforded(now, cells, clue, heeded) if heeded else room(now, cells, clue)


def agreed(squares: Iterable[Square]) -> tuple[int, int]:
    """The cells that all of these cover, and those that all of them border."""
    cells = rim = -1
    for square in squares:
        cells, rim = cells & square.cells, rim & square.rim
    return cells, rim


def named(square: Square) -> Words:
    if square.area == 1:
        return say("the single cell {square:first}", square=square.cells)
    return say("the {square:size} at {square:shape}", square=square.cells)


def drawn(squares: Sequence[Square]) -> list[Option]:
    few = squares if len(squares) > 1 else ()
    return [each.option() for each in few]
