"""Why some of the pieces that fit are ruled out, as cases to draw and as one clause."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pencilworks.genres.heteromino.techniques import faults
from pencilworks.genres.heteromino.techniques.faults import Fault, Flaw, explained, fault_of, placed
from pencilworks.genres.heteromino.techniques.grounds import Grounds, drawn
from pencilworks.genres.heteromino.techniques.room import Piece, room_of
from pencilworks.kit import Option, Position, Words, bits, per_position, say

_NO_SEQUEL = "leave {cells:or} no legal piece"
_TAKES_IN = {faults.FORCES: faults.TOUCHES, faults.UNEVEN: faults.STRANDS}


class DeadEnd(NamedTuple):
    """A cell beside a piece, and the few pieces then left for it, each with its fault."""

    cell: int
    sequels: Sequence[tuple[Piece, Fault]]


Objection = Fault | DeadEnd


def objection_in_pairs(now: Position, piece: Piece) -> Objection | None:
    """A piece's own fault, or else one with each piece that could lie on a cell beside it."""
    if fault := fault_of(now, piece, Flaw.NEIGHBOUR):
        return fault
    return min(_dead_ends(now, piece), key=cases_in, default=None)


def cases_in(objection: Objection) -> int:
    return len(objection.sequels) if isinstance(objection, DeadEnd) else objection.cases


@per_position
def _dead_ends(now: Position, piece: Piece) -> list[DeadEnd]:
    after, found = placed(now, piece), []
    room = room_of(after)
    for cell in bits(now.board.rim(piece.cells) & room.with_at_most(faults.MOST_LEFT)):
        sequels = []
        for way in room.fits(cell):
            if not (fault := fault_of(after, way, Flaw.POCKET)):
                break
            sequels.append((way, fault))
        else:
            found.append(DeadEnd(cell, sequels))
    for cells in faults.counted_for(after).values():
        faults.counted_for(now)[piece] |= cells
    return found


def ruled_out(
    now: Position, struck: Mapping[Piece, Objection], grounds: Grounds
) -> tuple[list[Option], Words]:
    """The cases, and what the pieces would do. Adds to `grounds` what that rests on."""
    board, cases, reasons, stuck = now.board, [], [], 0
    for way, objection in struck.items():
        if isinstance(objection, Fault):
            reasons.append(reason := explained(now, way, objection, grounds))
            words = say("{way:piece} would {why}", way=way.cells, why=reason.words)
            cases.append(drawn(board, words, way, *reason.forced, possible=False))
            continue
        after, stuck = placed(now, way), stuck | objection.cell
        grounds.fits(room_of(after), objection.cell)
        for sequel, fault in objection.sequels:
            words = say(
                "after {way:piece}, {sequel:piece} on {cell:cells} would {why}",
                way=way.cells,
                sequel=sequel.cells,
                cell=objection.cell,
                why=explained(after, sequel, fault, grounds).words,
            )
            cases.append(drawn(board, words, way, sequel, possible=False))
    if len(reasons) == len(struck) == 1:
        return cases, reasons[0].words
    gists = {each.gist for each in reasons}
    gists -= {_TAKES_IN.get(each) for each in gists}
    told = [*sorted(gists), *[_NO_SEQUEL] * bool(stuck)]
    return cases, say("{gists:or}", gists=[say(each, cells=stuck) for each in told])
