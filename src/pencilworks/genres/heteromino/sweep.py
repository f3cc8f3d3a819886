"""Heteromino's transitions. A piece is placed whole, at its first cell in reading order.

The state says which later cells are filled, and which later placements are ruled out, whether by an
overlap or by a twin. Keeping no record of which it was lets many more states merge.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from pencilworks.kit import Cell, Field, Grid, Move, Plan, Puzzle, around, move, trominoes

LETTERS = "#" + "".join(trominoes.SHAPES)
NO_PIECE = 0
"""The mark of a cell where no piece starts: it is black, or filled already."""

_FILLED = "#"
_Flag = tuple[str, Cell]
"""A placement by its letter and first cell, or `_FILLED` and a cell."""


def plan(puzzle: Puzzle, variants: frozenset[str]) -> Plan:
    size, black = puzzle.size, puzzle.clues
    flags = _Flags(size, variants)

    @cache
    def fits(letter: str, first: Cell) -> bool:
        cells = [first] if letter == _FILLED else trominoes.placed(letter, first)
        return all(size.holds(cell) and cell not in black for cell in cells)

    def moves(cell: Cell) -> list[Move]:
        passed = {flags.field(letter, cell): 0 for letter in flags.letters}
        if cell in black:
            return [move(NO_PIECE, then=passed)]
        found = [move(NO_PIECE, {flags.field(_FILLED, cell): 1}, passed)]
        for letter in trominoes.SHAPES:
            if fits(letter, cell):
                needs = {flags.field(*flag): 0 for flag in flags.blocking(letter, cell)}
                raised = {
                    flags.field(*flag): 1 for flag in flags.raised(letter, cell) if fits(*flag)
                }
                found.append(move(LETTERS.index(letter), needs, passed | raised))
        return found

    hopeless = (size.area - len(black)) % 3 != 0
    return Plan(
        size=size,
        letters=LETTERS,
        bits=0 if hopeless else flags.bits,
        moves=(lambda _: []) if hopeless else moves,
        tallies={letter: {LETTERS.index(letter): 1} for letter in trominoes.SHAPES},
        parts=tuple(trominoes.SHAPES),
        draw=lambda marks: _drawn(size, marks),
    )


class _Flags:
    """One bit for each flag that an earlier piece can raise. Each letter has a ring of bits."""

    def __init__(self, size: Grid, variants: frozenset[str]) -> None:
        self._size, self._twins = size, "twins" in variants
        self._raised = {letter: _raised_by(letter, variants) for letter in trominoes.SHAPES}
        reach: dict[str, int] = {}
        for flags in self._raised.values():
            for letter, step in flags:
                reach[letter] = max(reach.get(letter, 1), size.offset(step))
        self._rings, self.bits = {}, 0
        for letter, length in reach.items():
            self._rings[letter] = self.bits, length
            self.bits += length
        self.letters = tuple(reach)

    def field(self, letter: str, cell: Cell) -> Field:
        start, length = self._rings[letter]
        return Field(start + self._size.offset(cell) % length)

    def raised(self, letter: str, first: Cell) -> list[_Flag]:
        return [(other, (first[0] + r, first[1] + c)) for other, (r, c) in self._raised[letter]]

    def blocking(self, letter: str, first: Cell) -> list[_Flag]:
        """The flags that must be clear for a piece to be placed."""
        if self._twins:
            # The cell two rows down shares its bit with the first cell, and is never filled.
            return [(_FILLED, cell) for cell in trominoes.placed(letter, first)]
        return [(letter, first)]


def _raised_by(letter: str, variants: frozenset[str]) -> list[_Flag]:
    """The later flags that a piece raises, when its first cell is (0, 0)."""
    flags = [(_FILLED, cell) for cell in trominoes.SHAPES[letter][1:]]
    return flags if "twins" in variants else [*flags, *_ruled_out(letter, "lits" in variants)]


def _ruled_out(letter: str, rotations_match: bool) -> Iterator[_Flag]:
    cells = set(trominoes.SHAPES[letter])
    rim = {other for cell in cells for other in around(cell)}
    later = [(r, c) for r in range(4) for c in range(-3, 4) if (r, c) > (0, 0)]
    for other in trominoes.SHAPES:
        same = (other in "-|") == (letter in "-|") if rotations_match else other == letter
        for first in later:
            if (cells | rim if same else cells).intersection(trominoes.placed(other, first)):
                yield other, first


def _drawn(size: Grid, marks: Sequence[int]) -> str:
    characters = [LETTERS[NO_PIECE]] * size.area
    for index, mark in enumerate(marks):
        if mark != NO_PIECE:
            for r, c in trominoes.SHAPES[LETTERS[mark]]:
                characters[index + r * size.width + c] = LETTERS[mark]
    return "".join(characters)
