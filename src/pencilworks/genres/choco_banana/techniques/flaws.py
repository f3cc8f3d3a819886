"""What is plainly wrong with a shape once it is pencilled in. Nothing is deduced from it first."""

from __future__ import annotations

from typing import NamedTuple

from pencilworks.genres.choco_banana.techniques.groups import (
    bends,
    block_at,
    first,
    is_rectangle,
    lone,
    path,
    reach_of,
    rivals,
    room_for,
    room_told,
)
from pencilworks.genres.choco_banana.techniques.shapes import (
    banana_grounds,
    bananas_among,
    rectangle_grounds,
    rectangles_among,
)
from pencilworks.kit import Layout, Position, Words, bits, per_position, say

# Each completes "these shapes would".
BENDS = say("bend a chocolate")
JOINS = say("join different numbers")
OVERFILLS = say("make a group too large")
TRAPS = say("make a rectangular banana")
CRAMPS = say("leave a number no room")
STRANDS = say("leave a cell with no colour")


class Flaw(NamedTuple):
    kind: Words
    words: Words
    cites: int
    clues: int = 0


class Pencil:
    """Looks at the groups that some new marks touch, and notes which cells it has `seen`."""

    def __init__(self, now: Position) -> None:
        self.now, self.board, self.seen = now, now.board, 0

    def flaw(self, shaded: int, white: int) -> Flaw | None:
        """The plainest one."""
        found, seen = _judged(self.now, shaded, white, type(self))
        self.seen |= seen
        return found

    def afresh(self, shaded: int, white: int) -> Flaw | None:
        now, board = self.now, self.board
        near = board.grown((shaded | white) & now.open)
        self.seen |= near | shaded | white
        shaded, white = shaded | now.shaded, white | now.white
        for cells in (chocolates := list(board.parts(shaded, near))):
            if found := self._of_chocolate(cells, white):
                return found
        for cells in (whites := list(board.parts(white, near))):
            if found := self._of_banana(cells, shaded):
                return found
        for cells in chocolates:
            if found := self._no_rectangle(first(cells & board.numbers), shaded, white):
                return found
        for cells in whites:
            if found := self._no_room(cells, shaded, white):
                return found
        return self._stranded(near, shaded, white)

    def trap(self, shaded: int, white: int) -> Flaw | None:
        """The flaw, if it is a rectangular banana."""
        if self.board.is_large and not self._has_trap(shaded, white):
            return None
        found = self.flaw(shaded, white)
        return found if found and found.kind is TRAPS else None

    def _has_trap(self, shaded: int, white: int) -> bool:
        now, near = self.now, self.board.grown((shaded | white) & self.now.open)
        self.seen |= near | shaded | white
        whites = self.board.parts(white | now.white, near)
        flaws = (self._of_banana(cells, shaded | now.shaded) for cells in whites)
        return any(each and each.kind is TRAPS for each in flaws)

    def _of_chocolate(self, cells: int, white: int) -> Flaw | None:
        board = self.board
        box = board.box(cells)
        self.seen |= board.grown(box)
        if box & white:
            return _bent(board, cells, box & white)
        if not (clue := first(box & board.numbers)):
            return None
        if rival := first(box & rivals(board, clue)):
            both = clue | rival
            words = say("the chocolate {box:shape} would hold {both:clue}", box=box, both=both)
            return Flaw(JOINS, words, cells, both)
        if box.bit_count() > board.value(clue):
            words = say("the chocolate of {clue:clue} would fill {box:shape}", clue=clue, box=box)
            return Flaw(OVERFILLS, words, cells, clue)
        return None

    def _of_banana(self, cells: int, shaded: int) -> Flaw | None:
        board, rim = self.board, self.board.rim(cells)
        self.seen |= rim
        if found := misshapen(board, cells):
            return found
        if rim & shaded == rim and is_rectangle(board, cells):
            words = say("the banana at {cells:cells} would be shut in as a rectangle", cells=cells)
            return Flaw(TRAPS, words, cells | rim)
        return None

    def _stranded(self, near: int, shaded: int, white: int) -> Flaw | None:
        """A cell that is cut off, and can take neither colour."""
        board = self.board
        self.seen |= board.framed(near)
        for cell in bits(near & lone(board, board.all ^ (shaded | white))):
            cells, joined = board.flood(cell, white | cell), board.flood(cell, shaded | cell)
            self.seen |= board.grown(cells | joined) | (box := board.box(joined))
            rim = board.rim(cells)
            if box & white and rim & shaded == rim and is_rectangle(board, cells):
                words = say(
                    "{cell:cells} would bend a chocolate if shaded, "
                    "and be shut in a rectangular banana if white",
                    cell=cell,
                )
                return Flaw(STRANDS, words, cells | rim | _bent(board, joined, box & white).cites)
        return None

    def _no_rectangle(self, clue: int, shaded: int, white: int) -> Flaw | None:
        if not clue:
            return None
        fitting, is_whole, seen = rectangles_among(self.board, clue, shaded, white)
        self.seen |= seen
        if fitting or not is_whole:
            return None
        cites, clues = rectangle_grounds(self.board, clue, shaded, white)
        words = say("{clue:clue} would be shaded with no rectangle that fits", clue=clue)
        return Flaw(CRAMPS, words, cites | clue, clues)

    def _no_room(self, cells: int, shaded: int, white: int) -> Flaw | None:
        board = self.board
        clue = first(cells & board.numbers)
        if not clue or cells.bit_count() == (number := board.value(clue)):
            return None
        reach, seen = reach_of(board, cells, clue, white, shaded, number)
        self.seen |= seen
        if reach.bit_count() >= number:
            return None
        cites, clues = room_for(board, clue, white, shaded).grounds(board, reach)
        words = say(
            "the banana of {clue:clue} would have room for only {room}",
            clue=clue,
            room=room_told(reach, clues),
        )
        return Flaw(CRAMPS, words, cites | clue, clues | clue)


class NeighbourPencil(Pencil):
    """Also sees that a number close by would have no shape, if at most one way to grow is left."""

    def afresh(self, shaded: int, white: int) -> Flaw | None:
        found, self.seen = _judged(self.now, shaded, white, Pencil)
        if found:
            return found
        now, board = self.now, self.board
        near = board.near((shaded | white) & now.open, 2)
        shaded, white = shaded | now.shaded, white | now.white
        near |= board.flood(near, white) | board.flood(near, shaded)
        self.seen |= board.grown(near)
        for clue in bits(near & board.numbers):
            if found := self._no_shape(clue, shaded, white):
                return found
        return None

    def _no_shape(self, clue: int, shaded: int, white: int) -> Flaw | None:
        board = self.board
        if clue & shaded:
            return self._no_rectangle(clue, shaded, white)
        if not clue & white:
            fitting, is_whole, seen = rectangles_among(board, clue, shaded, white)
            self.seen |= seen
            if fitting or not is_whole:
                return None
        left = bananas_among(board, clue, shaded, white, 0)
        self.seen |= left.seen
        if left.fitting or not left.is_whole or len(left.misses) > 1:
            return None
        if (miss := sum(left.misses)) and not miss & ~white:
            return misshapen(board, miss)
        cites, clues = banana_grounds(board, clue, left)
        if not clue & white:
            more = rectangle_grounds(board, clue, shaded, white)
            cites, clues = cites | more[0], clues | more[1]
        return Flaw(CRAMPS, _shapeless(board, clue, white, miss), cites, clues)


@per_position
def _judged(now: Position, shaded: int, white: int, kind: type[Pencil]) -> tuple[Flaw | None, int]:
    """Several techniques pencil in the same shapes."""
    pencil = kind(now)
    return pencil.afresh(shaded, white), pencil.seen


def _shapeless(board: Layout, clue: int, white: int, miss: int) -> Words:
    """`miss` is the one white group that the number could still grow, if there is any."""
    new = miss & ~white & ~clue
    if not (flaw := misshapen(board, miss)):
        as_banana = say("the banana of {clue:clue} would have too little room", clue=clue)
    elif new:
        template = "the banana of {clue:clue} would need {new:cells}, and then {flaw}"
        as_banana = say(template, clue=clue, new=new, flaw=flaw.words)
    else:
        as_banana = flaw.words
    if clue & white:
        return as_banana
    template = "no rectangle would fit over {clue:clue}, and if it were white, {as_banana}"
    return say(template, clue=clue, as_banana=as_banana)


def misshapen(board: Layout, cells: int) -> Flaw | None:
    """What is wrong with a white group, going by the numbers in it."""
    clue, size = first(cells & board.numbers), cells.bit_count()
    if not clue:
        return None
    if rival := first(cells & rivals(board, clue)):
        words = say("{both:clue} would be in one banana", both=clue | rival)
        return Flaw(JOINS, words, path(board, clue, rival, cells), clue | rival)
    if size > board.value(clue):
        words = say("the banana of {clue:clue} would have {n} cells", clue=clue, n=size)
        return Flaw(OVERFILLS, words, cells, clue)
    if size == board.value(clue) and is_rectangle(board, cells):
        words = say(
            "the banana of {clue:clue} would be the rectangle {cells:shape}",
            clue=clue,
            cells=cells,
        )
        return Flaw(TRAPS, words, cells, clue)
    return None


def _bent(board: Layout, cells: int, gaps: int) -> Flaw:
    """Told by one 2×2, if there is one with a gap and three of the cells."""
    blocks = (block_at(board, corner) for corner in bits(bends(board, cells)))
    block = next((each for each in blocks if each & gaps), cells | first(gaps))
    cells, gap = block & cells, block & gaps
    words = say("the chocolate at {cells:cells} would bend round {gap:cells}", cells=cells, gap=gap)
    return Flaw(BENDS, words, cells | gap)
