"""What can be wrong with a piece that fits: the things that a player sees on picturing it."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from pencilworks.genres.heteromino.techniques.grounds import Grounds
from pencilworks.genres.heteromino.techniques.room import Piece, Room, outline, room_of
from pencilworks.kit import Layout, Position, Words, bits, per_position, per_puzzle, say

MOST_COUNTED = 14
"""The largest area whose cells are counted on the way."""
MOST_LEFT = 3
"""The most pieces that are gone through on a second cell."""


class Flaw(IntEnum):
    """From the easiest to see."""

    NONE = 0
    IDENTICAL = 1
    """It touches an identical piece."""
    STRANDS = 2
    """It cuts off one cell or two."""
    CUTS_OFF = 3
    """It cuts off more, which do not divide into threes."""
    POCKET = 4
    """It cuts off three or six, which cannot be filled."""
    NEIGHBOUR = 5
    """It leaves a cell beside it only pieces that touch identical ones, or none."""


class Fault(NamedTuple):
    flaw: Flaw
    cells: int = 0
    """The identical piece, the area that is cut off, or the neighbour."""
    cases: int = 1
    """How many pieces are gone through to see it."""


class Reason(NamedTuple):
    """What a piece would do, to follow "it would": in full, and as one of the few gists."""

    words: Words
    gist: str
    forced: Sequence[Piece] = ()
    """The piece that it would leave no choice about, to be drawn with it."""


TOUCHES = "touch an identical piece"
FORCES = "make identical pieces touch"
STRANDS = "cut off one or two cells"
UNEVEN = "cut off cells that do not divide into threes"
NO_ROOM = "leave cells that no pieces fill"

_SOUND = Fault(Flaw.NONE)


def fault_of(now: Position, piece: Piece, hardest: Flaw) -> Fault | None:
    """The plainest thing that is wrong with a piece, if it is no harder to see than `hardest`."""
    fault = _plain_fault(now, piece)
    if fault is _SOUND and hardest is Flaw.NEIGHBOUR:
        fault = _starved(now, piece)
    return None if fault is _SOUND or fault.flaw > hardest else fault


def looked_at(now: Position, cell: int, hardest: Flaw) -> int:
    """The cells whose marks could change what `fault_of` has said of the pieces on this one."""
    counted, cells = counted_for(now), 0
    if hardest > Flaw.STRANDS:
        for piece in room_of(now).fits(cell):
            cells |= counted.get(piece, 0)
    if hardest > Flaw.CUTS_OFF:
        cells = now.board.near(cells, 2)
    return cells | _near(now.board, cell.bit_length() - 1, 7 if hardest is Flaw.NEIGHBOUR else 5)


@per_puzzle
def _near(board: Layout, place: int, steps: int) -> int:
    return board.near(1 << place, steps)


@per_position
def counted_for(now: Position) -> dict[Piece, int]:
    """The cells that have been counted in judging each piece."""
    return {}


@per_position
def placed(now: Position, piece: Piece) -> Position:
    return now.marked(now.board.within(piece.cells), outline(now.board, piece.cells))


@per_position
def _plain_fault(now: Position, piece: Piece) -> Fault:
    room = room_of(now)
    if identical := room.identical(piece):
        return Fault(Flaw.IDENTICAL, identical)
    areas, counted_for(now)[piece] = _small_areas(room, piece.cells)
    if not areas:
        return _SOUND
    if uneven := [area for area in areas if area.bit_count() % 3]:
        area = min(uneven, key=int.bit_count)
        return Fault(Flaw.STRANDS if area.bit_count() < 3 else Flaw.CUTS_OFF, area)
    for area in areas:
        if area.bit_count() <= 6 and not _can_fill(room, area, [piece]):
            return Fault(Flaw.POCKET, area)
    return _SOUND


def _small_areas(room: Room, piece: int) -> tuple[list[int], int]:
    """Those that a piece would leave beside it, and all the cells that were counted."""
    # A shift costs as much as the bits below a set, so those out of reach are dropped.
    found, stride = [], room.board.stride
    far = max(piece.bit_length() - (MOST_COUNTED + 4) * stride, 0)
    rest = room.left ^ room.left & piece
    seeds, rest, large = (room.spread(piece) & rest) >> far, rest >> far, 0
    right, down = room.right >> far & rest & rest >> 1, room.down >> far & rest & rest >> stride
    while seeds:
        area, before = seeds & -seeds, 0
        while area != before and not area & large and area.bit_count() <= MOST_COUNTED:
            before = area
            area |= (area & right) << 1 | area >> 1 & right
            area |= (area & down) << stride | area >> stride & down
        if area != before or room.spread(area << far) & room.done:
            large |= area
        else:
            found.append(area << far)
        seeds ^= seeds & area
    return found, large << far | sum(found)


def _can_fill(room: Room, area: int, beside: list[Piece]) -> bool:
    return not area or any(
        _can_fill(room, area ^ piece.cells, [*beside, piece])
        for piece in room.stencils.pieces(room.allowed, area & -area)
        if not piece.cells & ~area and not any(_clash(room, piece, other) for other in beside)
    )


def _clash(room: Room, one: Piece, other: Piece) -> bool:
    """Whether they are identical and touch."""
    alike = other.shape in room.stencils.alike[one.shape]
    return alike and bool(room.board.grown(one.cells) & other.cells)


@per_position
def _starved(now: Position, piece: Piece) -> Fault:
    room, beside = room_of(now), now.board.grown(piece.cells)
    stencils, bare = room.stencils, beside & room.left & ~piece.cells
    alike = stencils.alike[piece.shape]
    for shape, middles in enumerate(room.allowed):
        taken = stencils.meeting(shape, beside if shape in alike else piece.cells)
        if not (bare := bare ^ bare & stencils.covered(shape, middles ^ middles & taken)):
            return _SOUND
    ways, cell = min((sum(not x.cells & piece.cells for x in room.fits(y)), y) for y in bits(bare))
    return Fault(Flaw.NEIGHBOUR, cell, ways or 1) if ways <= MOST_LEFT else _SOUND


def explained(now: Position, piece: Piece, fault: Fault, grounds: Grounds) -> Reason:
    """Adds to `grounds` what the fault rests on."""
    flaw, cells, _ = fault
    if flaw is Flaw.IDENTICAL:
        grounds.inside(cells)
        return Reason(say("touch the identical piece {other:shape}", other=cells), TOUCHES)
    after = room_of(placed(now, piece))
    if flaw is Flaw.NEIGHBOUR:
        grounds.fits(after, cells)
        return _left_with(after, piece, cells, grounds)
    grounds.closed(after, cells)
    if flaw is Flaw.STRANDS:
        return Reason(say("cut off {area:cells}", area=cells), STRANDS)
    if flaw is Flaw.CUTS_OFF:
        words = "cut off an area of {size} cells at {area:first} (not a multiple of three)"
        return Reason(say(words, size=cells.bit_count(), area=cells), UNEVEN)
    if cells.bit_count() == 3:
        return _pocket_of_three(after, piece, cells, grounds)
    return _pocket_of_six(after, cells, grounds)


def _left_with(after: Room, piece: Piece, cell: int, grounds: Grounds) -> Reason:
    ways = after.fits(cell)
    if not ways:
        return Reason(say("leave no piece that fits on {cell:cells}", cell=cell), NO_ROOM)
    others = [piece.cells if _clash(after, way, piece) else after.identical(way) for way in ways]
    for other in others:
        grounds.inside(other)
    if len(ways) > 1:
        words = "leave {cell:cells} only {ways:or shape}, each touching an identical piece"
    elif others == [piece.cells]:
        words = "leave {cell:cells} only the identical piece {ways:or shape}"
    else:
        words = "leave {cell:cells} only {ways:or piece}, touching the identical {other:shape}"
    told = say(words, cell=cell, ways=[x.cells for x in ways], other=others[0])
    return Reason(told, FORCES, ways if len(ways) == 1 else ())


def _pocket_of_three(after: Room, piece: Piece, area: int, grounds: Grounds) -> Reason:
    (way,) = after.fits(area & -area)
    if _clash(after, way, piece):
        return Reason(say("cut off {area:shape} as an identical piece", area=area), FORCES, [way])
    grounds.inside(other := after.identical(way))
    words = "cut off {area:piece}, touching the identical {other:shape}"
    return Reason(say(words, area=area, other=other), FORCES, [way])


def _pocket_of_six(after: Room, area: int, grounds: Grounds) -> Reason:
    grounds.inside(area)
    ways = {way.cells: way for cell in bits(area) for way in after.fits(cell)}
    halves = [way for cells, way in ways.items() if area ^ cells in ways]
    for way in halves:
        grounds.inside(after.identical(way))
    if not halves:
        words = "cut off an area of 6 cells at {area:first} that no two pieces fill"
        return Reason(say(words, area=area), NO_ROOM)
    words = (
        "cut off an area of 6 cells at {area:first} that can be filled only if identical pieces "
        "touch"
    )
    return Reason(say(words, area=area), FORCES)
