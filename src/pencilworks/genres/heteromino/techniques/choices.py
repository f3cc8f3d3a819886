"""Going through the few pieces that fit on one cell, on a joined pair, or across one edge."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from pencilworks.genres.heteromino.techniques.faults import Flaw, fault_of, looked_at
from pencilworks.genres.heteromino.techniques.grounds import Grounds, drawn
from pencilworks.genres.heteromino.techniques.objections import Objection, cases_in, ruled_out
from pencilworks.genres.heteromino.techniques.room import Piece, edges_from, outline, room_of
from pencilworks.kit import MOST_CASES, Finding, Position, bits, say

Judge = Callable[[Position, Piece], Objection | None]
Search = Callable[[Position, int, Judge], Finding | None]


def tried(search: Search, now: Position, cell: int, hardest: Flaw) -> Finding | int:
    """What a search finds by faults no harder to see than this, or the cells that it looked at."""
    found = search(now, cell, lambda now, piece: fault_of(now, piece, hardest))
    return found or looked_at(now, cell, hardest)


def last_piece(now: Position, cell: int, judge: Judge) -> Finding | None:
    """The one piece on a cell to which there is no objection."""
    room, board, struck, kept = room_of(now), now.board, {}, list[Piece]()
    for way in room.fits(cell):
        if objection := judge(now, way):
            struck[way] = objection
        elif kept:
            return None
        else:
            kept.append(way)
    if not struck or not _are_few(struck, kept):
        return None
    if kept:
        piece = kept[0].cells
        template = (
            "{way:piece} would {why}, so only {piece:piece} can cover {group:shape}"
            if len(struck) == 1
            else "only {piece:piece} can cover {group:shape}: any other piece there would {why}"
        )
        return _told(now, cell, template, struck, kept, board.within(piece), outline(board, piece))
    template = (
        "only {way:piece} fits on {group:shape}, and it would {why}"
        if len(struck) == 1
        else "any piece on {group:shape} would {why}"
    )
    return _told(now, cell, template, struck, kept, 0, 0)


def partner(now: Position, cell: int, judge: Judge | None) -> Finding | None:
    """The neighbour that every piece on a cell holds, but for those that are objected to."""
    ways = room_of(now).fits(cell)
    for edge in bits(now.board.touching(cell) & now.open):
        other, struck = now.board.spots(edge) ^ cell, {}
        kept = [way for way in ways if way.cells & other]
        for way in ways:
            if way not in kept:
                if not (objection := judge and judge(now, way)):
                    break
                struck[way] = objection
        else:
            if kept and _are_few(struck, kept):
                template = _PARTNER[min(len(struck), 2)]
                return _told(now, cell, template, struck, kept, edge, 0, other=other)
    return None


_PARTNER = (
    "every piece that fits on {group:shape} also holds {other:cells}, so the two are joined",
    "{way:piece} would {why}; every other piece on {group:shape} holds {other:cells}, "
    "so the two are joined",
    "any piece on {group:shape} without {other:cells} would {why}, so the two are joined",
)


def wrong_thirds(now: Position, cell: int, judge: Judge) -> Finding | None:
    """Walls between a joined pair and the cells that cannot finish it."""
    room, board, grounds = room_of(now), now.board, Grounds(now.board)
    struck = {way: objection for way in room.fits(cell) if (objection := judge(now, way))}
    if not struck:
        return None
    grounds.inside(pair := room.group(cell))
    cases, why = ruled_out(now, struck, grounds)
    thirds = sum(way.cells ^ pair for way in struck)
    words = say(
        "adding {thirds:or} to the pair {pair:shape} would {why}, "
        "so {thirds:a wall parts them|walls part them from it}",
        thirds=thirds,
        pair=pair,
        why=why,
    )
    walls = board.touching(pair) & board.touching(thirds)
    return grounds.finding(words, walls=walls, cases=cases)


def wall_across(now: Position, cell: int, judge: Judge) -> Finding | None:
    """A wall on an edge, if there is an objection to every piece across it."""
    room, board = room_of(now), now.board
    for edge in bits(edges_from(board, cell) & now.open):
        ends, struck = board.spots(edge), {}
        for way in room.fits(ends):
            if not (objection := judge(now, way)):
                break
            struck[way] = objection
        else:
            if struck and _are_few(struck, []):
                grounds = Grounds(board)
                grounds.fits(room, ends, needed=False)
                cases, why = ruled_out(now, struck, grounds)
                words = say(
                    _ACROSS[len(struck) > 1], ends=ends, why=why, way=next(iter(struck)).cells
                )
                return grounds.finding(words, walls=edge, cases=cases)
    return None


_ACROSS = (
    "only {way:piece} can hold both {ends:cells}, and it would {why}, so a wall parts them",
    "any piece that holds both {ends:cells} would {why}, so a wall parts them",
)


def _are_few(struck: Mapping[Piece, Objection], kept: Sequence[Piece]) -> bool:
    return len(kept) + sum(map(cases_in, struck.values())) <= MOST_CASES


def _told(
    now: Position,
    cell: int,
    template: str,
    struck: Mapping[Piece, Objection],
    kept: Sequence[Piece],
    joins: int,
    walls: int,
    **slots: int,
) -> Finding:
    room, board, grounds = room_of(now), now.board, Grounds(now.board)
    grounds.fits(room, cell)
    cases, why = ruled_out(now, struck, grounds)
    cases += [drawn(board, say("{way:piece} fits", way=x.cells), x, possible=True) for x in kept]
    way, piece = (next(iter(some)).cells if some else 0 for some in (struck, kept))
    words = say(template, group=room.group(cell), why=why, way=way, piece=piece, **slots)
    return grounds.finding(words, joins, walls, cases, fails=not kept)
