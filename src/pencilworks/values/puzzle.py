"""Puzzles and answers: immutable, hashable, picklable values."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import overload

from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre, find_genre
from pencilworks.values.grid import (
    SYMMETRIES,
    Cell,
    Edge,
    Grid,
    Symmetry,
    cell_name,
    checked_grid,
)
from pencilworks.values.kinds import clue_kind

EMPTY = -1
QUESTION = -2
BLACK = -3
MAX_NUMBER = 1_126_351  # The largest that a link can hold.

TOKENS = {EMPTY: ".", QUESTION: "?", BLACK: "#"}
_VALUES = {token: value for value, token in TOKENS.items()}
EMPTY_SIGNS = frozenset(".-_·・□\u2212\u2013\u2014ー")
BLACK_SIGNS = frozenset("#xX*■█●")
"""What people type for an empty cell, and for a black or shaded one."""


@dataclass(frozen=True)
class Puzzle:
    """A board with its clues.

    `cells` is in reading order: a number, `EMPTY`, `QUESTION` or `BLACK`. Where the clues are
    regions, equal adjacent numbers are one region, and are renumbered from 0 in reading order.
    The title and author take no part in equality.
    """

    genre: str
    height: int
    width: int
    cells: tuple[int, ...] = field(repr=False)
    title: str = field(default="", compare=False)
    author: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        kind, size = find_genre(self.genre), checked_grid(self.height, self.width)
        cells = tuple(self.cells)
        if len(cells) != size.area:
            raise InputError(f"a {size} board has {size.area} cells, not {len(cells)}")
        for value in set(cells):
            if type(value) is not int or not clue_kind(kind).holds(value):
                raise _bad_cell(kind, size.cell(cells.index(value)), str(TOKENS.get(value, value)))
        object.__setattr__(self, "genre", kind.name)
        object.__setattr__(self, "cells", clue_kind(kind).normal(size, cells))

    @classmethod
    def from_grid(
        cls, genre: str, grid: Iterable[Iterable[object]], title: str = "", author: str = ""
    ) -> Puzzle:
        """From rows of space-separated tokens, as in a JSON record, or from lists of cells."""
        if not isinstance(genre, str) or not isinstance(grid, Iterable):
            raise TypeError("from_grid takes a genre's name, and a list of rows")
        rows = [row.split() for row in row_texts(grid, "`grid`", TypeError)]
        size = checked_grid(len(rows), len(rows[0]) if rows else 0)
        cells = []
        for r, row in enumerate(rows):
            if len(row) != size.width:
                raise InputError(f"row {r + 1} has {len(row)} cells, but row 1 has {size.width}")
            for c, token in enumerate(row):
                if token not in _VALUES and not (token.isdecimal() and len(token) < 12):
                    raise _bad_cell(find_genre(genre), (r, c), token)
                cells.append(_VALUES[token] if token in _VALUES else int(token))
        return cls(genre, *size, tuple(cells), title, author)

    @classmethod
    def blank(cls, genre: str, height: int, width: int) -> Puzzle:
        """A board with no clues, or with one region."""
        value = clue_kind(find_genre(genre)).blank
        return cls(genre, height, width, (value,) * checked_grid(height, width).area)

    def __getitem__(self, cell: Cell) -> int:
        return self.cells[cell[0] * self.width + cell[1]]

    def __str__(self) -> str:
        return "\n".join(self.grid)

    @property
    def kind(self) -> Genre:
        """The declaration of its genre."""
        return find_genre(self.genre)

    @property
    def size(self) -> Grid:
        return Grid(self.height, self.width)

    @property
    def grid(self) -> tuple[str, ...]:
        """Rows of space-separated tokens, as in a JSON record."""
        tokens = [TOKENS.get(value) or str(value) for value in self.cells]
        starts = range(0, len(tokens), self.width)
        return tuple(" ".join(tokens[start : start + self.width]) for start in starts)

    @property
    def clues(self) -> dict[Cell, int]:
        """Every cell that is not `EMPTY`, in reading order."""
        width = self.width
        return {divmod(i, width): value for i, value in enumerate(self.cells) if value != EMPTY}

    @property
    def regions(self) -> list[list[Cell]]:
        """The cells of each region; empty unless the clues are regions."""
        numbers = clue_kind(self.kind).region_numbers(self)
        found: list[list[Cell]] = [[] for _ in set(numbers)]
        for cell, region in zip(self.size.cells, numbers, strict=False):
            found[region].append(cell)
        return found

    @property
    def walls(self) -> frozenset[Edge]:
        """The edges between regions."""
        region = dict(zip(self.size.cells, clue_kind(self.kind).region_numbers(self), strict=False))
        edges = self.size.edges if region else ()
        return frozenset((a, b) for a, b in edges if region[a] != region[b])

    @property
    def link(self) -> str:
        """Its puzz.link link."""
        from pencilworks.formats.puzzlink import write_link

        return write_link(self)

    def with_cells(self, changes: Mapping[Cell, int]) -> Puzzle:
        cells, size = list(self.cells), self.size
        for cell, value in changes.items():
            if not size.holds(cell):
                raise InputError(f"{cell_name(cell)} is outside the {size} board")
            cells[size.offset(cell)] = value
        return replace(self, cells=tuple(cells))

    def moved(self, symmetry: Symmetry) -> Puzzle:
        """Rotated or mirrored."""
        height, width = symmetry.grid(self.size)
        cells = tuple([self.cells[index] for index in symmetry.sources(self.size)])
        return replace(self, height=height, width=width, cells=cells)

    def canonical(self) -> Puzzle:
        """The one orientation that all its rotations and reflections share."""
        return min(map(self.moved, SYMMETRIES), key=lambda each: (each.height, each.cells))

    def _repr_svg_(self) -> str:
        from pencilworks.publish.svg import board_svg

        return board_svg(self)


@dataclass(frozen=True)
class Answer(Sequence[str]):
    """A finished board of a puzzle: a sequence of row strings."""

    puzzle: Puzzle = field(repr=False)
    rows: tuple[str, ...]

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[str]: ...
    def __getitem__(self, index: int | slice) -> str | Sequence[str]:
        return self.rows[index]

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[str]:
        return iter(self.rows)

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def _repr_svg_(self) -> str:
        from pencilworks.publish.svg import board_svg

        return board_svg(self.puzzle, self.rows)


def row_texts(grid: object, what: str, error: type[Exception] = InputError) -> list[str]:
    """Rows of tokens, from one string of lines, or from rows that are strings or lists of cells."""
    rows = grid.strip().splitlines() if isinstance(grid, str) else grid
    rows = list(rows) if isinstance(rows, Iterable) and not isinstance(rows, Mapping) else []
    if not (rows or isinstance(grid, Sequence)) or not all(
        isinstance(row, Iterable) for row in rows
    ):
        raise error(f"{what} must be a list of row strings, or of lists of cells")
    return [row if isinstance(row, str) else " ".join(map(_token, row)) for row in rows]


def _token(value: object) -> str:
    text = "".join(str(value).split()).removesuffix(".0")
    return {"None": ".", "nan": ".", "": ".", "True": "1", "False": "0"}.get(text, text)


def fingerprint(puzzle: Puzzle) -> bytes:
    """Sixteen bytes that a puzzle shares with its rotations and reflections."""
    import hashlib  # Loading it would slow every start.

    upright = puzzle.canonical()
    text = repr((upright.genre, upright.height, upright.cells))
    return hashlib.blake2b(text.encode(), digest_size=16).digest()


def _bad_cell(kind: Genre, cell: Cell, token: str) -> InputError:
    most = f" up to {MAX_NUMBER}" if token.isdecimal() and clue_kind(kind).holds(MAX_NUMBER) else ""
    return InputError(
        f"{cell_name(cell)} holds {token[:20]!r}, "
        f"but a {kind.title} cell is {clue_kind(kind).expected}{most}"
    )
