"""Counting the cells of an area in threes."""

from __future__ import annotations

from pencilworks.genres.heteromino.techniques.grounds import Grounds
from pencilworks.genres.heteromino.techniques.room import Room, edges_from, first_cells, room_of
from pencilworks.kit import Example, Finding, Position, bits, per_position, say, technique


@per_position
def _gaps(now: Position) -> int:
    """The edges with a wall, a black cell or the frame at both ends: only these part an area."""
    room, board = room_of(now), now.board
    right, down, stride = room.right, room.down, board.stride
    clear = right & right >> stride & down & down >> 1
    across, upright = right & ~(clear | clear << stride), down & ~(clear | clear << 1)
    return (across << board.across | upright << board.down) & board.touching(room.left)


@per_position
def _first_left(now: Position) -> int:
    left = room_of(now).left
    return left & -left


@technique(
    "count-in-threes",
    cost=3,
    at=lambda now: first_cells(now.board, _gaps(now)) | _first_left(now),
    lesson="Count the cells of an area that has a single gap. If they divide into threes, "
    "the gap is a wall. If some are left over, a piece crosses it.",
    example=Example(". . # . . . / . . . . . . / . . # . . #"),
)
def count_in_threes(now: Position, cell: int) -> Finding | int | None:
    room, board, looked = room_of(now), now.board, now.board.framed(cell)
    is_first = cell == _first_left(now)
    if is_first and (uneven := _uneven_area(room)):
        grounds = Grounds(board)
        grounds.closed(room, uneven)
        words = "the closed area at {area:first} has {size:#cell|cells}, not a multiple of three"
        return grounds.finding(say(words, area=uneven, size=uneven.bit_count()), fails=True)
    for gap in bits(_gaps(now) & edges_from(board, cell)):
        area, is_closed = _behind(room, gap)
        looked |= area
        if is_closed and (gap & now.open or not area.bit_count() % 3):
            return _counted(room, area, gap)
    return None if is_first else looked


def _uneven_area(room: Room) -> int:
    left = room.left
    while left:
        area, before = left & -left, 0
        while area != before:
            area, before = room.spread(area), area
        if area.bit_count() % 3:
            return area
        left &= ~area
    return 0


def _behind(room: Room, gap: int) -> tuple[int, bool]:
    """The area that a wall in this gap would close, or else the cells of a way round it."""
    board, stride = room.board, room.board.stride
    right, down = room.right ^ room.right & gap >> board.across, room.down ^ gap >> board.down
    area, other = bits(board.spots(gap))
    size = other_size = 1
    while not area & other:
        if size > other_size:
            area, size, other, other_size = other, other_size, area, size
        before = area
        area |= (area & right) << 1 | area >> 1 & right
        area |= (area & down) << stride | area >> stride & down
        if area == before:
            return area, True
        size = area.bit_count()
    return area | other, False


def _counted(room: Room, area: int, gap: int) -> Finding:
    grounds, size = Grounds(room.board), area.bit_count()
    grounds.closed(room, area)
    ends = room.board.spots(gap)
    template = (
        "the area at {inner:cells} has {size:#cell|cells}, not a multiple of three, "
        "and one gap, to {outer:cells}, so a piece crosses that gap"
        if size % 3
        else "the area at {inner:cells} has {size:#cell|cells}, a multiple of three, "
        "and one gap, to {outer:cells}, so a wall closes that gap"
    )
    words = say(template, inner=ends & area, outer=ends & ~area, size=size)
    return grounds.finding(words, joins=gap) if size % 3 else grounds.finding(words, walls=gap)
