"""The techniques that picture each of a few pieces, and see what would be wrong with it."""

from __future__ import annotations

from pencilworks.genres.heteromino.techniques.choices import (
    last_piece,
    partner,
    tried,
    wall_across,
    wrong_thirds,
)
from pencilworks.genres.heteromino.techniques.faults import Flaw, looked_at
from pencilworks.genres.heteromino.techniques.objections import objection_in_pairs
from pencilworks.genres.heteromino.techniques.room import first_cells, room_of
from pencilworks.kit import MOST_CASES, Example, Finding, Position, per_position, technique


@per_position
def _narrow(now: Position) -> int:
    """The cells and pairs with few enough pieces to go through."""
    room = room_of(now)
    return room.heads & room.with_at_most(MOST_CASES)


def _pairs(now: Position) -> int:
    room = room_of(now)
    return room.heads & room.paired


def _narrow_singles(now: Position) -> int:
    return _narrow(now) & ~room_of(now).paired


def _edges_at_narrow(now: Position) -> int:
    room, board = room_of(now), now.board
    return first_cells(board, board.touching(room.with_at_most(MOST_CASES)) & now.open)


@technique(
    "no-stray-cells",
    cost=2,
    at=_narrow,
    lesson="A piece may not cut off one cell or two, since nothing could cover them. In a corner "
    "or a passage, that often leaves a cell just one piece.",
    example=Example(". # . . / . . . . / . . # #"),
)
def no_stray_cells(now: Position, cell: int) -> Finding | int:
    return tried(last_piece, now, cell, Flaw.STRANDS)


@technique(
    "leave-threes",
    cost=2.5,
    at=_narrow,
    lesson="Whatever a piece cuts off must divide into threes. Count the cells behind each piece "
    "that fits on a cell, and if only one passes, draw it.",
    example=Example(". . . # # / . . . . . / # # . . . / # # . # #", joins="r3c3|r4c3"),
)
def leave_threes(now: Position, cell: int) -> Finding | int:
    return tried(last_piece, now, cell, Flaw.CUTS_OFF)


@technique(
    "pocket",
    cost=3,
    at=_narrow,
    lesson="A piece that cuts off three cells, or six, leaves them little choice. It is wrong if "
    "identical pieces would then touch, as with two straight pieces side by side in a dead end.",
    example=Example(". . . . / . # . # / . . . #", joins="r1c3|r1c4"),
)
def pocket(now: Position, cell: int) -> Finding | int:
    return tried(last_piece, now, cell, Flaw.POCKET)


@technique(
    "forced-copy",
    cost=3.5,
    at=_narrow,
    lesson="A piece is wrong if it leaves a cell beside it only pieces that would touch identical "
    "ones. So a passage one cell wide never holds two straight pieces end to end.",
    example=Example(". . . # # # / . . . . . . / # # . . . #", joins="r2c5|r2c6"),
    unless=["twins"],
)
def forced_copy(now: Position, cell: int) -> Finding | int:
    return tried(last_piece, now, cell, Flaw.NEIGHBOUR)


@technique(
    "common-partner",
    cost=3,
    at=_narrow_singles,
    lesson="If every piece that fits on a cell holds the same neighbour, join the two.",
    example=Example(
        ". . . # # / . # . . . / . . . . # / . # . . .", joins="r2c4|r2c5 r3c1|r4c1 r4c4|r4c5"
    ),
)
def common_partner(now: Position, cell: int) -> Finding | int:
    return partner(now, cell, None) or now.board.near(cell, 2)


@technique(
    "cutting-third",
    cost=3,
    at=_pairs,
    lesson="A joined pair needs one more cell. Wall off a neighbour that would finish the piece "
    "only to cut off cells that do not divide into threes.",
    example=Example(
        ". . . . . . / . . . . . # / # . # . . .", joins="r1c5|r1c6 r2c2|r3c2 r3c5|r3c6"
    ),
)
def cutting_third(now: Position, cell: int) -> Finding | int:
    return tried(wrong_thirds, now, cell, Flaw.CUTS_OFF)


@technique(
    "third-cell",
    cost=3.5,
    at=_pairs,
    lesson="Picture each cell that could finish a joined pair. Wall it off if that piece would "
    "force identical pieces to touch, or leave a cell beside it no piece at all.",
    example=Example(
        "# . # . / . . . . / . . . . / . # . #", joins="r1c2|r2c2 r1c4|r2c4 r3c1|r4c1 r3c3|r4c3"
    ),
)
def third_cell(now: Position, cell: int) -> Finding | int:
    return tried(wrong_thirds, now, cell, Flaw.NEIGHBOUR)


@technique(
    "needed-partner",
    cost=4,
    at=_narrow_singles,
    lesson=(
        "Go through the pieces on a cell that do not hold a certain neighbour. If each would cut "
        "off cells that no pieces fill, or make identical pieces touch, join the cell to that "
        "neighbour."
    ),
    example=Example(". . . . . / . . # . . / # . . . . / # # # . ."),
)
def needed_partner(now: Position, cell: int) -> Finding | int:
    return tried(partner, now, cell, Flaw.NEIGHBOUR)


@technique(
    "wrong-join",
    cost=4.5,
    at=_edges_at_narrow,
    lesson=(
        "At most six pieces hold two given neighbours. If each would cut off cells that no pieces "
        "fill, or make identical pieces touch, a wall parts the two."
    ),
    example=Example("# # . . # / . . . . . / . . . . .", joins="r2c1|r3c1"),
)
def wrong_join(now: Position, cell: int) -> Finding | int:
    return tried(wall_across, now, cell, Flaw.NEIGHBOUR)


@technique(
    "two-pieces",
    cost=5,
    at=lambda now: _narrow(now) | _edges_at_narrow(now),
    lesson=(
        "Picture a piece, and then each of the few that could lie on a cell beside it. If each of "
        "those would cut off cells that no pieces fill, or make identical pieces touch, the first "
        "piece is wrong."
    ),
    example=Example(". . . . . # / # . . # . . / # . # . . . / # . . . . .", joins="r1c1|r1c2"),
)
def two_pieces(now: Position, cell: int) -> Finding | int:
    found = None
    if cell & _narrow(now):
        found = last_piece(now, cell, objection_in_pairs)
        if not found and cell & _narrow_singles(now):
            found = partner(now, cell, objection_in_pairs)
    return (
        found or wall_across(now, cell, objection_in_pairs) or looked_at(now, cell, Flaw.NEIGHBOUR)
    )
