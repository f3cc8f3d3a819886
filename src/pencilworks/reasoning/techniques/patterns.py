"""Techniques that are a small picture, matched in every orientation and at every cell at once."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from pencilworks.reasoning.techniques.declaring import Example, Finding, Technique
from pencilworks.reasoning.techniques.position import Layout, Position, per_position, per_puzzle
from pencilworks.reasoning.techniques.words import Words
from pencilworks.values.grid import SYMMETRIES, Cell, Grid

Offsets = dict[str, Cell]


@dataclass(frozen=True, eq=False)
class Pattern:
    """`picture` names cells by letters, in rows parted by `/`, with `_` for any other cell.

    The fields list letters, or for edges pairs of them, as in `"ab bc"`. The letter that comes
    first in the alphabet lies on the board. Beyond the frame, cells count as white; edges there
    and beside black cells count as walls and as borders. Each letter is a slot of `says`.
    """

    picture: str
    says: str
    _: KW_ONLY
    numbers: Mapping[str, int] = field(default_factory=dict)
    outside: str = ""
    """Beyond the frame, or black."""
    region: str = ""
    """The whole of one region."""
    together: str = ""
    """Edges inside a region."""
    borders: str = ""
    """Edges between regions."""
    covers: str = ""
    """Cells that need a piece."""
    shaded: str = ""
    white: str = ""
    joins: str = ""
    walls: str = ""
    then_shaded: str = ""
    then_white: str = ""
    then_joins: str = ""
    then_walls: str = ""

    @cached_property
    def orientations(self) -> list[Offsets]:
        """How far each letter is from the first."""
        rows = [row.split() for row in self.picture.split("/")]
        places = {x: (r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x != "_"}
        size, found = Grid(len(rows), len(rows[0])), []
        for turn in SYMMETRIES:
            moved = {letter: turn.cell(size, cell) for letter, cell in places.items()}
            top, left = moved[min(moved)]
            offsets = {letter: (r - top, c - left) for letter, (r, c) in moved.items()}
            if offsets not in found:
                found.append(offsets)
        return found


class _Test(NamedTuple):
    """One cell or edge of a pattern, as seen from the cell of its first letter."""

    is_on: bool
    shift: int
    there: int
    """The first letter's cells for which it is on the board, and can be marked."""

    def holds(self, now: Position) -> int:
        marks = _from(now.on if self.is_on else now.off, self.shift) & self.there
        return marks if self.is_on else marks | ~self.there

    def place(self, cell: int) -> int:
        return _from(cell & self.there, -self.shift)


class _Laid(NamedTuple):
    """One orientation of a pattern on one board. `sites` are where the printed part matches."""

    pattern: Pattern
    sites: int
    letters: dict[str, _Test]
    given: list[_Test]
    then: list[_Test]


def pattern(
    name: str,
    *patterns: Pattern,
    cost: float,
    lesson: str,
    example: Example,
    unless: Collection[str] = (),
) -> Technique:
    """A technique that sees any of these patterns."""

    def at(now: Position) -> int:
        found = 0
        for _, sites in _matches(now, patterns):
            found |= sites
        return found

    def find(now: Position, cell: int) -> Finding:
        return _finding(
            [each for each, sites in _matches(now, patterns) if sites & cell], cell, now
        )

    return Technique(
        name=name, cost=cost, lesson=lesson, example=example, at=at, find=find, unless=unless
    )


@per_position
def _matches(now: Position, patterns: tuple[Pattern, ...]) -> list[tuple[_Laid, int]]:
    found = []
    for laid in _laid(now.board, patterns):
        sites, done = laid.sites, -1
        for test in laid.given:
            if not (sites := sites & test.holds(now)):
                break
        else:
            for test in laid.then:
                done &= test.holds(now)
            if sites & ~done:
                found.append((laid, sites & ~done))
    return found


def _finding(matched: list[_Laid], cell: int, now: Position) -> Finding:
    """The orientations that match at a cell are one step, if one sentence tells them all."""
    own, board = matched[0].pattern, now.board
    named = [letter for letter in matched[0].letters if f"{{{letter}:" in own.says]

    def told(laid: _Laid) -> list[int]:
        return [laid.letters[letter].place(cell) for letter in named]

    slots, on, off, cites = dict.fromkeys(matched[0].letters, 0), 0, 0, 0
    for laid in (x for x in matched if x.pattern is own and told(x) == told(matched[0])):
        for letter, test in laid.letters.items():
            slots[letter] |= test.place(cell)
        for test in laid.given:
            cites |= test.place(cell)
        for test in laid.then:
            on, off = (on | test.place(cell), off) if test.is_on else (on, off | test.place(cell))

    def cells(letters: str) -> int:
        found = 0
        for letter in letters.replace(" ", ""):
            found |= slots[letter]
        return found

    clues = cells("".join(own.numbers) + own.region + own.together + own.borders)
    clues |= cells(own.outside + own.walls) & board.black
    marks = on & board.all, off & board.all, on & ~board.all, off & ~board.all
    return Finding(Words(own.says, slots), *marks, cites, clues, cells(own.covers))


@per_puzzle
def _laid(board: Layout, patterns: tuple[Pattern, ...]) -> list[_Laid]:
    laid = (_lay(board, each, offsets) for each in patterns for offsets in each.orientations)
    return [each for each in laid if each.sites]


def _lay(board: Layout, own: Pattern, offsets: Offsets) -> _Laid:
    letters = {x: _cell_test(board, offset) for x, offset in offsets.items()}

    def edge(pair: str, is_on: bool, among: int = board.edges) -> _Test:
        first, second = sorted(pair, key=offsets.__getitem__)
        plane = board.across if offsets[first][0] == offsets[second][0] else board.down
        shift = letters[first].shift + plane
        return _Test(is_on, shift, _from(among, shift) & letters[first].there)

    def tests(shaded: str, white: str, joins: str, walls: str) -> list[_Test]:
        found = [letters[x]._replace(is_on=x in shaded) for x in shaded + white]
        return found + [edge(x, x in joins.split()) for x in f"{joins} {walls}".split()]

    def among(letter: str, cells: int) -> int:
        return _from(cells, letters[letter].shift) & letters[letter].there

    sites, together = board.all, own.together.split()
    for letter, number in own.numbers.items():
        sites &= among(letter, board.holding(number))
    for letter in own.outside:
        sites &= ~among(letter, board.all & ~board.black)
    for letter in own.covers:
        sites &= among(letter, board.all & ~board.black)
    if own.region:
        sized = sum(each for each in board.regions if each.bit_count() == len(own.region))
        sites &= among(own.region[0], sized)
        pairs = combinations(own.region, 2)
        together += [a + b for a, b in pairs if _are_beside(offsets[a], offsets[b])]
    for pair in together:
        sites &= edge(pair, True, _inside_regions(board)).there
    for pair in own.borders.split():
        sites &= ~edge(pair, True, _inside_regions(board)).there
    then = tests(own.then_shaded, own.then_white, own.then_joins, own.then_walls)
    for test in then:
        sites &= test.there if test.is_on else -1
    return _Laid(own, sites, letters, tests(own.shaded, own.white, own.joins, own.walls), then)


@per_puzzle
def _cell_test(board: Layout, offset: Cell) -> _Test:
    (r, c), (height, width) = offset, board.size
    room = Grid(height - abs(r), width - abs(c))
    there = board.block((max(-r, 0), max(-c, 0)), room) if min(room) > 0 else 0
    return _Test(True, r * board.stride + c, there)


@per_puzzle
def _inside_regions(board: Layout) -> int:
    return sum(map(board.within, board.regions))


def _are_beside(a: Cell, b: Cell) -> bool:
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


def _from(marks: int, shift: int) -> int:
    """The places from which one of these marks lies `shift` bits further on."""
    return marks >> shift if shift >= 0 else marks << -shift
