"""The six three-cell pieces, and the letters that name them in an answer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pencilworks.values import budget
from pencilworks.values.grid import Cell

__all__ = ["SHAPES", "letter_of", "placed", "read_pieces", "within"]

SHAPES: dict[str, tuple[Cell, Cell, Cell]] = {
    "-": ((0, 0), (0, 1), (0, 2)),
    "|": ((0, 0), (1, 0), (2, 0)),
    "F": ((0, 0), (0, 1), (1, 0)),
    "7": ((0, 0), (0, 1), (1, 1)),
    "L": ((0, 0), (1, 0), (1, 1)),
    "J": ((0, 0), (1, -1), (1, 0)),
}
"""Each shape's cells in reading order, from its first."""

_LETTERS = {cells: letter for letter, cells in SHAPES.items()}


def letter_of(cells: Sequence[Cell]) -> str | None:
    """The letter of these cells, given in reading order, if they are a piece."""
    top, left = cells[0]
    return _LETTERS.get(tuple((r - top, c - left) for r, c in cells))  # type: ignore[arg-type]


def placed(letter: str, first: Cell) -> list[Cell]:
    return [(first[0] + r, first[1] + c) for r, c in SHAPES[letter]]


def within(cells: Sequence[Cell]) -> list[list[Cell]]:
    """Every piece that fits on these cells, in the order of their first cells here."""
    allowed = set(cells)
    return [x for cell in cells for each in SHAPES if allowed.issuperset(x := placed(each, cell))]


def read_pieces(rows: Sequence[str]) -> Iterator[tuple[str, list[Cell]]]:
    """The whole pieces that rows of letters spell.

    The first lettered cell not yet in a piece can only be the first cell of its own.
    """
    left = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x in SHAPES}
    for first, letter in list(left.items()):
        if first in left:
            _, second, third = cells = placed(letter, first)
            if left.get(second) == letter == left.get(third):
                del left[first], left[second], left[third]
                yield letter, cells


def tilings(cells: frozenset[Cell]) -> Iterator[dict[Cell, str]]:
    """Every way to cut these cells into pieces, as the letter of each cell."""
    budget.check()
    if not cells:
        yield {}
        return
    first = min(cells)
    for letter in SHAPES:
        if cells.issuperset(piece := placed(letter, first)):
            yield from (x | dict.fromkeys(piece, letter) for x in tilings(cells.difference(piece)))
