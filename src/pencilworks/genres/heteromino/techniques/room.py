"""Where pieces can still lie on a position, worked out for the whole board at once."""

from __future__ import annotations

from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from pencilworks.kit import Layout, Position, per_position

# A shape is the two sides, of up, left, right and down, on which its middle cell is joined.
_SIDES = tuple(combinations(range(4), 2))
_SHAPES = range(len(_SIDES))


class Piece(NamedTuple):
    cells: int
    shape: int


class Stencils:
    """The six shapes on boards of one width. A shift by `origin` keeps any arm in range."""

    def __init__(self, stride: int, variants: frozenset[str]) -> None:
        self.steps = steps = -stride, -1, 1, stride
        self.origin = 2 * stride + 2
        self.arms = [(steps[one], steps[other]) for one, other in _SIDES]
        looks = [one + other == 3 for one, other in _SIDES] if "lits" in variants else _SHAPES
        self.alike = [
            [x for x in _SHAPES if looks[x] == look and "twins" not in variants] for look in looks
        ]
        """For each shape, those that it may not touch."""

    def covered(self, shape: int, middles: int) -> int:
        a, b = self.arms[shape]
        wide = middles << self.origin
        return middles | wide >> self.origin - a | wide >> self.origin - b

    def meeting(self, shape: int, cells: int) -> int:
        """The middles of the pieces of a shape that cover any of these cells."""
        a, b = self.arms[shape]
        wide = cells << self.origin
        return cells | wide >> self.origin + a | wide >> self.origin + b

    def pieces(self, middles: list[int], cell: int) -> list[Piece]:
        """Those that cover a cell, of the pieces with these middles for each shape."""
        placings = _placings(self, cell.bit_length() - 1)
        return [_piece(self, x, place) for x, place, middle in placings if middles[x] & middle]


@lru_cache(maxsize=2048)
def _placings(stencils: Stencils, place: int) -> list[tuple[int, int, int]]:
    """The shape and the middle, as a place and a bit, of each piece over a cell.

    Those that overhang the top are left out.
    """
    cells = {step: 1 << place + step for step in (0, *stencils.steps) if place + step >= 0}
    return [
        (shape, place + step, cells[step])
        for shape, (a, b) in enumerate(stencils.arms)
        for step in sorted((0, -a, -b))
        if place + step + min(a, 0) >= 0
    ]


@lru_cache(maxsize=4096)
def _piece(stencils: Stencils, shape: int, middle: int) -> Piece:
    a, b = stencils.arms[shape]
    return Piece(1 << middle | 1 << middle + a | 1 << middle + b, shape)


_stencils = lru_cache(maxsize=64)(Stencils)


class Room:
    """Each list has, for each shape, the middle cells of some of its pieces."""

    def __init__(self, now: Position) -> None:
        self.board, self.joins, self.walls = board, _, _ = now.board, now.joins, now.walls
        self.stencils = stencils = _stencils(board.stride, board.variants)
        stride, gaps = board.stride, board.edges ^ board.edges & now.walls
        self.right, self.down = right, down = _planes(board, gaps)
        """The cells with no wall on that side."""
        east, south = _planes(board, now.joins)
        north, west = south << stride, east << 1
        joined, upright, level = (north, west, east, south), north | south, west | east
        # The cells whose neighbour on each side could be the end of their piece.
        ends = (
            (down & ~(north | level)) << stride,
            (right & ~(west | upright)) << 1,
            right & ~(east | upright) >> 1,
            down & ~(south | level) >> stride,
        )
        self.finished = [joined[one] & joined[other] for one, other in _SIDES]
        # Of the four sides, the pair that a shape leaves is as far from the end of the list.
        self.fitting = [
            ends[a] & ends[b] & ~(joined[c] | joined[d] | finished)
            for (a, b), (c, d), finished in zip(_SIDES, _SIDES[::-1], self.finished, strict=True)
        ]
        """The unfinished pieces that suit the walls and joins."""
        self.filled = [stencils.covered(x, self.finished[x]) for x in _SHAPES]
        self.done = _union(self.filled)
        self.left = board.all & ~(board.black | self.done)
        self.paired = (upright | level) & self.left
        self.heads = self.left & ~(north | west)
        """Each unfinished cell, but only the first of a joined pair."""
        self._fits: dict[int, list[Piece]] = {}

    @cached_property
    def allowed(self) -> list[int]:
        """The fitting pieces that touch no identical finished one."""
        stencils, found = self.stencils, self.fitting.copy()
        for shape, beside in enumerate(self._beside):
            for other in stencils.alike[shape] if beside else ():
                found[other] ^= found[other] & stencils.meeting(other, beside)
        return found

    @cached_property
    def _beside(self) -> list[int]:
        """The cells in or beside the finished pieces of each shape."""
        return [filled and self.board.grown(filled) for filled in self.filled]

    @property
    def touching_identical(self) -> int:
        """The middles of the finished pieces that touch an identical one."""
        board, found = self.board, 0
        if self.done:
            east, south = _planes(board, self.joins)
            for shape, alike in enumerate(self.stencils.alike):
                own, like = self.filled[shape], _union([self.filled[x] for x in alike])
                beside = like >> 1 & ~east | like >> board.stride & ~south
                if own & beside:
                    found |= self.finished[shape] & self.stencils.meeting(shape, own & beside)
        return found

    @property
    def overgrown(self) -> int:
        """The finished cells that are in more than one set of three joined cells."""
        return self.with_a_choice(self.finished)

    @cached_property
    def _tally(self) -> tuple[int, int, int, int]:
        """How many pieces fit on each cell, in binary; the last digit is for eight or more."""
        ones = twos = fours = eights = 0
        origin = self.stencils.origin
        for middles, (a, b) in zip(self.fitting, self.stencils.arms, strict=True):
            wide = middles << origin
            for cells in middles, wide >> origin - a, wide >> origin - b:
                carry = ones & cells
                eights |= fours & twos & carry
                ones, twos, fours = ones ^ cells, twos ^ carry, fours ^ twos & carry
        return ones, twos, fours, eights

    def with_at_most(self, pieces: int) -> int:
        """The unfinished cells on which no more than so many fit, for a number below eight."""
        more = 0
        for place, digit in enumerate(self._tally):
            more = more & digit if pieces >> place & 1 else more | digit
        return self.left & ~more

    def with_a_choice(self, middles: list[int]) -> int:
        """The cells under more than one of these pieces."""
        once = twice = 0
        origin = self.stencils.origin
        for each, (a, b) in zip(middles, self.stencils.arms, strict=True):
            wide = each << origin
            first, second = wide >> origin - a, wide >> origin - b
            covered = each | first | second
            twice |= once & covered | each & (first | second) | first & second
            once |= covered
        return twice

    def spanned(self, middles: list[int]) -> int:
        """The edges inside any of these pieces."""
        sides, board = [0] * 4, self.board
        for each, (one, other) in zip(middles, _SIDES, strict=True):
            sides[one] |= each
            sides[other] |= each
        up, left, right, down = sides
        return (right | left >> 1) << board.across | (down | up >> board.stride) << board.down

    def fits(self, cells: int) -> list[Piece]:
        """The fitting pieces that hold a cell, or both of two."""
        if cells & cells - 1:
            return [x for x in self.fits(cells & -cells) if x.cells & cells == cells]
        if (place := cells.bit_length()) not in self._fits:
            self._fits[place] = self.stencils.pieces(self.fitting, cells)
        return self._fits[place]

    def identical(self, piece: Piece) -> int:
        """The cells of a finished piece that this one touches and may not, or 0."""
        for shape in self.stencils.alike[piece.shape]:
            if self._beside[shape] & piece.cells and (
                met := self.board.rim(piece.cells) & self.filled[shape]
            ):
                return self.finished_at(met & -met, shape).cells
        return 0

    def finished_at(self, cell: int, shape: int | None = None) -> Piece:
        found = self.stencils.pieces(self.finished, cell)
        return next(each for each in found if shape in (None, each.shape))

    def spread(self, cells: int) -> int:
        """With the cells beside them that no wall parts from them."""
        right, down, stride = self.right, self.down, self.board.stride
        level = (cells & right) << 1 | cells >> 1 & right
        return cells | level | (cells & down) << stride | cells >> stride & down

    def group(self, cell: int) -> int:
        """With the cells that are joined to it."""
        return cell | self.board.spots(self.board.touching(cell) & self.joins)


@per_position
def room_of(now: Position) -> Room:
    return Room(now)


def outline(board: Layout, cells: int) -> int:
    """The edges that part these cells from other white ones."""
    edges = board.touching(cells)
    return edges ^ edges & board.within(cells)


def first_cells(board: Layout, edges: int) -> int:
    """The cell above or to the left of each edge."""
    across, down = _planes(board, edges)
    return across | down


def edges_from(board: Layout, cell: int) -> int:
    """The edges whose first cell this is."""
    return (cell << board.across | cell << board.down) & board.edges


def _planes(board: Layout, edges: int) -> tuple[int, int]:
    return edges >> board.across & board.all, edges >> board.down


def _union(masks: list[int]) -> int:
    found = 0
    for each in masks:
        found |= each
    return found
