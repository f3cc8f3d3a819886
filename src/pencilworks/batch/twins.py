"""Twins: puzzles whose answers are equal or nearly so, in some rotation or reflection.

Comparing every pair would not do for a large set. The cells are dealt into so many blocks that two
near answers must have a block where they differ in at most one cell. Answers are filed under each
of their blocks, and only those under the same block, or one a cell away, are compared in full.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from operator import itemgetter, ne
from typing import Generic, NamedTuple, TypeVar

from pencilworks.values.genre import Genre
from pencilworks.values.grid import SYMMETRIES, Grid, Symmetry
from pencilworks.values.kinds import mark_kind
from pencilworks.values.phrases import counted
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rng import Rng
from pencilworks.values.state import SHADED, WHITE

Name = TypeVar("Name")

SMALLEST_EQUAL = 36
SMALLEST_NEAR = 64
"""In cells. Smaller boards have so few answers that unrelated puzzles would often match."""
_CELLS_TO_A_DIFFERENCE = 12


class Twin(NamedTuple, Generic[Name]):
    name: Name
    differences: int
    """How many cells of the two answers differ."""

    def likeness(self) -> str:
        """To follow `has`."""
        but = f", but for {counted(self.differences, 'cell')}" if self.differences else ""
        return f"the same answer as {self.name}{but}"


def tolerance(size: Grid) -> int | None:
    """The most cells in which twins differ. None if the board is too small to have twins."""
    if size.area < SMALLEST_NEAR:
        return 0 if size.area >= SMALLEST_EQUAL else None
    return size.area // _CELLS_TO_A_DIFFERENCE


class Twins(Generic[Name]):
    """The answers seen so far, each under the name of the first puzzle that had it."""

    def __init__(self) -> None:
        self._shelves: dict[tuple[Genre, Grid], _Shelf[Name]] = {}

    def add(self, puzzle: Puzzle, answer: Sequence[str], name: Name) -> None:
        if shelf := self._shelf(puzzle):
            shelf.add(min(_laid_down(puzzle, answer)), name)

    def first(self, puzzle: Puzzle, answer: Sequence[str]) -> Twin[Name] | None:
        """One twin, which has an equal answer if any has."""
        return next(self.every(puzzle, answer), None)

    def every(self, puzzle: Puzzle, answer: Sequence[str]) -> Iterator[Twin[Name]]:
        """Its twins, some perhaps twice. An equal one comes first."""
        if shelf := self._shelf(puzzle):
            yield from shelf.near(_laid_down(puzzle, answer))

    def _shelf(self, puzzle: Puzzle) -> _Shelf[Name] | None:
        if (most := tolerance(puzzle.size)) is None:
            return None
        if (key := (puzzle.kind, Grid(*sorted(puzzle.size)))) not in self._shelves:
            self._shelves[key] = _Shelf(puzzle.kind, puzzle.size.area, most)
        return self._shelves[key]


class _Shelf(Generic[Name]):
    """The answers of one genre and size, each as one string."""

    def __init__(self, kind: Genre, area: int, most: int) -> None:
        self._most = most
        marks = WHITE + SHADED + mark_kind(kind).letters
        # A bit for a cell is enough to file by: cells whose bits differ differ themselves.
        self._bits = {ord(mark): str(n % 2) for n, mark in enumerate(marks)}
        # Neighbours say much the same, so a block takes cells from all over the board.
        self._dealt = itemgetter(*Rng(0, "twins").shuffled(range(area)))
        blocks = most // 2 + 1 if most else 0
        self._width = -(-area // max(blocks, 1))
        self._flips = [0, *(1 << n for n in range(self._width))]
        self._blocks: list[dict[int, list[int]]] = [{} for _ in range(blocks)]
        self._answers: dict[int, list[str]] = {}
        self._names: dict[str, Name] = {}

    def add(self, answer: str, name: Name) -> None:
        if answer in self._names:
            return
        self._names[answer] = name
        code = self._code(answer)
        self._answers.setdefault(code, []).append(answer)
        for block, key in self._keys(code):
            block.setdefault(key, []).append(code)

    def near(self, turns: list[str]) -> Iterator[Twin[Name]]:
        if min(turns) in self._names:
            yield Twin(self._names[min(turns)], 0)
        for answer in turns:
            code = self._code(answer)
            filed = chain.from_iterable(
                chain.from_iterable(filter(None, map(block.get, map(key.__xor__, self._flips))))
                for block, key in self._keys(code)
            )
            for close in (x for x in filed if (x ^ code).bit_count() <= self._most):
                for other in self._answers[close]:
                    if 0 < (differences := sum(map(ne, answer, other))) <= self._most:
                        yield Twin(self._names[other], differences)

    def _code(self, answer: str) -> int:
        return int("".join(self._dealt(answer.translate(self._bits))), 2)

    def _keys(self, code: int) -> Iterator[tuple[dict[int, list[int]], int]]:
        for n, block in enumerate(self._blocks):
            yield block, (code >> n * self._width) % (1 << self._width)


def _laid_down(puzzle: Puzzle, answer: Sequence[str]) -> list[str]:
    """The answer in each orientation that is no taller than it is wide."""
    text, size = "".join(answer), puzzle.size
    return [
        "".join(itemgetter(*x.sources(size))(text)).translate(_letters(puzzle.kind, x))
        for x in SYMMETRIES
        if x.grid(size).height == min(size)
    ]


@cache
def _letters(kind: Genre, symmetry: Symmetry) -> dict[int, str]:
    """What each piece's letter becomes."""
    marks = mark_kind(kind)
    return {
        ord(letter): marks.letter_of(sorted(symmetry.cell(Grid(1, 1), x) for x in cells)) or letter
        for letter, cells in marks.shapes.items()
    }
