"""Every shaded group is a square."""

from __future__ import annotations

from pencilworks.genres.tasquare.techniques.squares import (
    Room,
    agreed,
    drawn,
    fitting,
    growing,
    growing_groups,
    has_shapes,
    named,
    noun,
    room,
    touched,
)
from pencilworks.kit import MOST_CASES, Example, Finding, Position, say, technique


def over_group(now: Position, group: int, fits: Room) -> Finding | int:
    """What all the squares that are left for a shaded group agree on."""
    squares, (cites, clues, seen) = fits.squares, fits.grounds
    if fits.countless:
        return seen
    if not squares:
        words = say("no {shape} fits over {group:cells}", shape=noun(now.board), group=group)
        return Finding(words, cites=cites, clues=clues, fails=True)
    shaded, white = agreed(squares)
    if len(squares) > MOST_CASES or not (shaded | white) & now.open:
        return seen
    if len(squares) > 1:
        template = "whichever {shape} the shaded {group:cells} {group:ends|end} up in, {so}"
    elif shaded == group:
        template = "{square} cannot grow, so {so}"
    else:
        template = "the shaded {group:cells} can only become {square}, with white beside it"
    words = say(template, shape=noun(now.board), group=group, square=named(squares[0]))
    return Finding(words, shaded, white, cites=cites, clues=clues, cases=drawn(squares))


def group_at(now: Position, cell: int, heeded: int) -> Finding | int:
    group = touched(now, cell)
    return over_group(now, group, fitting(now, group, 0, heeded))


@technique(
    "finished-square",
    cost=1,
    at=growing_groups,
    lesson="A square that has no room to grow is finished, so the cells beside it are white.",
    example=Example(". 1 . . / . 2 . . / . . . .", marks="?.?? / ?.?? / ?#??"),
    afterword="{square} cannot grow, so {so}",
)
def finished_square(now: Position, cell: int) -> Finding | int:
    group = touched(now, cell)
    fits = room(now, group, 0)
    if len(fits.squares) == 1 and fits.squares[0].cells == group:
        return over_group(now, group, fits)
    return fits.grounds.seen


@technique(
    "only-square",
    cost=1,
    at=lambda now: now.board.corners(now.shaded) if has_shapes(now.board) else 0,
    lesson="When only one square fits over some shaded cells, shade all of it.",
    example=Example("1 . 4 . / . . . . / . . . .", marks=".?.? / ???? / ??##"),
)
def only_square(now: Position, cell: int) -> Finding | int:
    group = touched(now, cell)
    fits = room(now, group, 0)
    if len(fits.squares) > 1 or any(each.cells == group for each in fits.squares):
        return fits.grounds.seen
    return over_group(now, group, fits)


@technique(
    "fill-the-corner",
    cost=1.5,
    at=growing_groups,
    lesson="A square has no notch. Where a shaded group bends, the cells in the bend are shaded.",
    example=Example(". . . . / ? . . . / 4 . . .", marks="???? / .##? / .#??"),
)
def fill_the_corner(now: Position, cell: int) -> Finding | int:
    group = touched(now, cell)
    box = now.board.box(group)
    if not box & ~now.shaded:
        return now.board.grown(box)
    template = "the shaded group at {group:first} bends, and a {shape} has no notch, so {so}"
    return Finding(say(template, group=group, shape=noun(now.board)), shaded=box, cites=group)


@technique(
    "straight-side",
    cost=1.5,
    at=growing_groups,
    lesson=(
        "The sides of a square are straight. "
        "If one cell along a side of a shaded group is white, all the cells along that side are."
    ),
    example=Example("9 . . . / . . . . / . . . .", marks=".#?? / ?#?? / ???#"),
)
def straight_side(now: Position, cell: int) -> Finding | int:
    board, group = now.board, touched(now, cell)
    white = stops = 0
    if group == board.box(group):
        for moved in group << 1, group >> 1, group << board.stride, group >> board.stride:
            side = moved & board.all & ~group
            if side & now.open and (stop := side & now.white):
                white, stops = white | side, stops | stop & -stop
    if not white:
        return board.grown(group)
    words = say(
        "the {shape} over {group:cells} cannot grow past the white {stops:cells}, "
        "and its sides are straight, so {so}",
        shape=noun(board),
        group=group,
        stops=stops,
    )
    return Finding(words, white=white, cites=group | stops)


@technique(
    "complete-the-square",
    cost=2,
    at=growing_groups,
    lesson=(
        "Look at the squares that still fit over a shaded group. "
        "A cell that all of them cover is shaded, and a cell that all of them border is white."
    ),
    example=Example("4 . . . / . . . . / . 4 . .", marks=".??? / ?#?? / ?.??"),
)
def complete_the_square(now: Position, cell: int) -> Finding | int:
    return group_at(now, cell, 0)


def beside_groups(now: Position) -> int:
    return now.open & now.board.grown(growing(now)) if has_shapes(now.board) else 0


def joined_at(now: Position, cell: int, heeded: int) -> Finding | int:
    """An open cell that no square can cover together with the shading beside it."""
    group = touched(now, cell)
    fits = fitting(now, group | cell, 0, heeded)
    cites, clues, seen = fits.grounds
    if fits.squares or fits.countless:
        return seen
    words = say(
        "no {shape} fits over both {cell:first} and the shaded {group:cells}, so {so}",
        shape=noun(now.board),
        cell=cell,
        group=group,
    )
    return Finding(words, white=cell, cites=cites, clues=clues)


@technique(
    "no-room-to-grow",
    cost=2,
    at=beside_groups,
    lesson=(
        "Shading a cell joins it to the shaded cells beside it. "
        "If no square fits over them all, the cell is white."
    ),
    example=Example("1 . . 4 / . . . . / . . . .", marks=".??. / ???# / ??#?"),
)
def no_room_to_grow(now: Position, cell: int) -> Finding | int:
    return joined_at(now, cell, 0)
