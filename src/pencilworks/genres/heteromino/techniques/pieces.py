"""What follows at once from the size of a piece, and from the finished pieces beside it."""

from __future__ import annotations

from pencilworks.genres.heteromino.techniques.faults import Fault, Flaw
from pencilworks.genres.heteromino.techniques.grounds import Grounds, drawn
from pencilworks.genres.heteromino.techniques.objections import ruled_out
from pencilworks.genres.heteromino.techniques.room import (
    Piece,
    Room,
    edges_from,
    first_cells,
    outline,
    room_of,
)
from pencilworks.kit import MOST_CASES, Example, Finding, Option, Position, bits, say, technique


def _exits(room: Room) -> tuple[int, int, int]:
    """The cells with at least one, two and three sides that are not walled."""
    right, left, down, up = room.right, room.right << 1, room.down, room.down << room.board.stride
    level, upright, across, through = right | left, down | up, right & left, down & up
    return level | upright, across | through | level & upright, across & upright | through & level


def _whole_pieces(now: Position) -> int:
    """The cells of finished pieces that lack a wall, and the middles of walled-in threes."""
    room, board = room_of(now), now.board
    _, two, three = _exits(room)
    walled_in = two & ~three & room.left
    if walled_in:
        right, down, stride = room.right, room.down, board.stride
        walled_in &= ~((two & right) << 1 | two >> 1 & right)
        walled_in &= ~((two & down) << stride | two >> stride & down)
    return walled_in | board.spots(now.open) & room.done | room.overgrown


@technique(
    "whole-piece",
    cost=1,
    at=_whole_pieces,
    lesson="Three joined cells are a whole piece, so walls go round them. "
    "Three cells with walls all round them are a piece too.",
    example=Example(". . # . . / . # . . . / # # . . # / . . . . .", joins="r3c4|r4c4 r4c4|r4c5"),
    afterword="{news}",
)
def whole_piece(now: Position, cell: int) -> Finding:
    room, board, grounds = room_of(now), now.board, Grounds(now.board)
    if cell & room.left:
        grounds.closed(room, piece := room.spread(cell))
        news = say("that walls in {piece:piece}", piece=piece)
        words = say("{piece:cells} are walled in, so they are a piece", piece=piece, news=news)
        return grounds.finding(words, board.within(piece))
    grounds.inside(piece := room.finished_at(cell).cells)
    if extra := outline(board, piece) & now.joins:
        cells = piece | board.spots(extra & -extra)
        words = say("{cells:cells} are joined, and a piece has only three cells", cells=cells)
        return Finding(words, cites=board.within(piece) | extra & -extra, fails=True)
    news = say("that finishes {piece:piece}", piece=piece)
    words = say("{piece:piece} has its three cells, so walls go round it", piece=piece, news=news)
    return grounds.finding(words, walls=outline(board, piece))


def _one_fit(now: Position) -> int:
    room = room_of(now)
    return room.heads & room.with_at_most(1)


@technique(
    "only-piece",
    cost=1,
    at=_one_fit,
    lesson="Every white cell needs a piece. If only one fits on a cell, draw it.",
    example=Example(". . # . / # . # . / . . . ."),
)
def only_piece(now: Position, cell: int) -> Finding:
    room, board, grounds = room_of(now), now.board, Grounds(now.board)
    grounds.fits(room, cell)
    ways, group = room.fits(cell), room.group(cell)
    if not ways:
        return grounds.finding(say("no piece fits on {group:shape}", group=group), fails=True)
    piece = ways[0].cells
    words = say("only {piece:piece} fits on {group:shape}", piece=piece, group=group)
    return grounds.finding(words, board.within(piece), outline(board, piece))


def _one_allowed(now: Position) -> int:
    room = room_of(now)
    return room.heads & ~room.with_a_choice(room.allowed) | room.touching_identical


@technique(
    "different-piece",
    cost=1.5,
    at=_one_allowed,
    lesson="A piece may not touch an identical one. If that rules out all but one of the pieces "
    "that fit on a cell, draw the one that is left.",
    example=Example(". . . # / . . # . / # . . . / . . . #", "???# / ??#J / #?JJ / ???#"),
    unless=["twins"],
)
def different_piece(now: Position, cell: int) -> Finding | None:
    room, board, grounds = room_of(now), now.board, Grounds(now.board)
    if cell & room.done:
        return _touching(room, cell)
    ways, group = room.fits(cell), room.group(cell)
    barred = {way: other for way in ways if (other := room.identical(way))}
    if not barred:
        return None
    grounds.fits(room, cell)
    cases = _identical_cases(now, barred, grounds)
    slots = {"group": group, **_named(barred)}
    if len(barred) == len(ways):
        words = "any piece on {group:shape} would touch an identical one, {others:or shape}"
        return grounds.finding(say(words, **slots), cases=_few(cases), fails=True)
    (piece,) = (way for way in ways if way not in barred)
    words = (
        "{way:piece} would touch the identical piece {others:or shape}, "
        "so only {piece:piece} can cover {group:shape}"
        if len(barred) == 1
        else "only {piece:piece} can cover {group:shape}: "
        "any other piece there would touch an identical one, {others:or shape}"
    )
    cases.append(drawn(board, say("{piece:piece} fits", piece=piece.cells), piece, possible=True))
    marks = board.within(piece.cells), outline(board, piece.cells)
    return grounds.finding(say(words, piece=piece.cells, **slots), *marks, _few(cases))


def _touching(room: Room, middle: int) -> Finding | None:
    piece = room.finished_at(middle)
    if not (other := room.identical(piece)):
        return None
    words = "the identical pieces {one:shape} and {other:shape} touch"
    cites = room.board.within(piece.cells) | room.board.within(other)
    return Finding(say(words, one=piece.cells, other=other), cites=cites, fails=True)


def _identical_cases(now: Position, barred: dict[Piece, int], grounds: Grounds) -> list[Option]:
    struck = {way: Fault(Flaw.IDENTICAL, other) for way, other in barred.items()}
    cases, _ = ruled_out(now, struck, grounds)
    return cases


def _named(barred: dict[Piece, int]) -> dict[str, int | list[int]]:
    return {"way": next(iter(barred)).cells, "others": sorted(set(barred.values()))}


def _few(cases: list[Option]) -> list[Option]:
    """One case is told by the sentence itself, which also names all that too many would show."""
    return cases if 1 < len(cases) <= MOST_CASES else []


def _dead_ends(now: Position) -> int:
    room = room_of(now)
    one, two, _ = _exits(room)
    return one & ~two & room.left & ~room.paired


@technique(
    "one-way-out",
    cost=2,
    at=_dead_ends,
    lesson="A cell that is closed on three sides is in one piece with the cell on its fourth.",
    example=Example("# . # / # . . / . . ."),
)
def one_way_out(now: Position, cell: int) -> Finding:
    room, grounds = room_of(now), Grounds(now.board)
    grounds.closed(room, cell)
    words = say("{cell:cells} has one way out, so {so}", cell=cell)
    return grounds.finding(words, now.board.touching(cell) & ~now.walls)


def _unspanned(now: Position, middles: list[int]) -> int:
    room = room_of(now)
    return now.open & now.board.within(room.left) & ~room.spanned(middles)


@technique(
    "too-large",
    cost=2,
    at=lambda now: first_cells(now.board, _unspanned(now, room_of(now).fitting)),
    lesson="Two pairs together would make a piece of four cells, so a wall parts them. "
    "The same goes for any two cells that no piece of three can hold.",
    example=Example(
        ". . . . # / . # . . # / . . . . . / . # . . #", joins="r3c1|r4c1 r3c3|r4c3 r3c4|r3c5"
    ),
)
def too_large(now: Position, cell: int) -> Finding:
    room, board = room_of(now), now.board
    edge = bits(_unspanned(now, room.fitting) & edges_from(board, cell))[0]
    ends = board.spots(edge)
    one, other = room.group(cell), room.group(ends ^ cell)
    if ends & room.paired == ends:
        words = "the pairs {one:shape} and {other:shape} would make four cells together, so {so}"
        pairs = board.within(one) | board.within(other)
        walls = board.within(one | other) & ~pairs
        return Finding(say(words, one=one, other=other), walls=walls, cites=pairs)
    grounds = Grounds(board)
    grounds.fits(room, ends, needed=False)
    words = "no piece of three cells can hold both {ends:cells}, so a wall parts them"
    return grounds.finding(say(words, ends=ends), walls=edge)


def _barred_edges(now: Position) -> int:
    room = room_of(now)
    return _unspanned(now, room.allowed) & room.spanned(room.fitting)


@technique(
    "identical-wall",
    cost=2.5,
    at=lambda now: first_cells(now.board, _barred_edges(now)),
    lesson="If joining two cells could only make a piece that touches an identical one, "
    "a wall parts them.",
    example=Example(
        ". . . . # . / . . . # # . / . . . . . . / . . . . . . / . . . . . . / . # . # . #",
        "????#| / ???##| / ?????| / ?????? / ????FF / ?#?#F#",
        joins="r1c3|r1c4 r4c5|r4c6 r5c1|r6c1 r5c3|r6c3",
    ),
    unless=["twins"],
)
def identical_wall(now: Position, cell: int) -> Finding:
    room, board, grounds = room_of(now), now.board, Grounds(now.board)
    edge = bits(_barred_edges(now) & edges_from(board, cell))[0]
    grounds.fits(room, ends := board.spots(edge), needed=False)
    barred = {way: room.identical(way) for way in room.fits(ends)}
    cases = _identical_cases(now, barred, grounds)
    template = (
        "joining {ends:cells} would make {way:piece}, "
        "which touches the identical piece {others:or shape}, so a wall parts them"
        if len(barred) == 1
        else "any piece that holds both {ends:cells} would touch an identical one, "
        "{others:or shape}, so a wall parts them"
    )
    words = say(template, ends=ends, **_named(barred))
    return grounds.finding(words, walls=edge, cases=_few(cases))
