"""The few marks and black cells on which an argument about pieces rests."""

from __future__ import annotations

from collections.abc import Sequence

from pencilworks.genres.heteromino.techniques.room import Piece, Room, outline
from pencilworks.kit import Finding, Layout, Option, Words


class Grounds:
    def __init__(self, board: Layout) -> None:
        self._board = board
        self._marks = self._black = self._covers = 0

    def fits(self, room: Room, cells: int, *, needed: bool = True) -> None:
        """That no other piece fits on these cells. Unless `needed`, they might go uncovered."""
        board, first = self._board, cells & -cells
        self._covers |= first if needed else 0
        beside = board.touching(cells)
        self._marks |= beside & room.joins
        everywhere = [board.all] * len(room.fitting)
        for piece, _ in room.stencils.pieces(everywhere, first):
            if piece & cells != cells or piece & board.all != piece or piece & self._black:
                continue
            inside = board.within(piece)
            marks = inside & room.walls | (board.touching(piece) ^ inside) & room.joins
            black = piece & board.black
            if marks & self._marks:
                continue
            # What lies next to the cells stops several pieces at once.
            if nearest := black & board.grown(cells) or (0 if marks & beside else black):
                self._black |= nearest & -nearest
            else:
                nearest = marks & beside or marks
                self._marks |= nearest & -nearest

    def inside(self, cells: int) -> None:
        """The marks between these cells, such as the joins of a finished piece."""
        self._marks |= self._board.within(cells)

    def closed(self, room: Room, area: int) -> None:
        """That this area needs pieces, and has these walls and black cells round it."""
        board = self._board
        self._marks |= outline(board, area) & room.walls
        self._black |= board.rim(area) & board.black
        self._covers |= area

    def finding(
        self,
        words: Words,
        joins: int = 0,
        walls: int = 0,
        cases: Sequence[Option] = (),
        *,
        fails: bool = False,
    ) -> Finding:
        rests_on = self._marks, self._black, self._covers
        return Finding(words, 0, 0, joins, walls, *rests_on, cases, fails)


def drawn(board: Layout, words: Words, *pieces: Piece, possible: bool) -> Option:
    """A case that shows these pieces."""
    joins = walls = 0
    for cells, _ in pieces:
        joins, walls = joins | board.within(cells), walls | outline(board, cells)
    return Option(words, joins=joins, walls=walls, possible=possible)
