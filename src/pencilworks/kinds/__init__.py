"""The kinds of clue and of mark: what each holds, how it is coded, and how it is drawn.

`Genre(clues="regions")` names the module `regions` here, whose `KIND` is a subclass of `ClueKind`;
`marks` names a `MarkKind` likewise. Each format and picture hands the kind its own reader or pen,
so a kind loads none of them.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from pencilworks.values.grid import Cell, Grid
from pencilworks.values.puzzle import EMPTY, Puzzle
from pencilworks.values.state import State, as_state

if TYPE_CHECKING:
    from pencilworks.formats.entry import Entry
    from pencilworks.formats.penpa_coding import Layer, Points
    from pencilworks.formats.penpa_reading import Canvas
    from pencilworks.formats.pzprv3 import Block, Blocks
    from pencilworks.publish.board import Pen
    from pencilworks.values.genre import Genre


class ClueKind(ABC):
    """What is printed on the boards of one genre."""

    field = "clues"
    expected: str
    """What a cell can hold, for a message about a record."""
    typed: str
    """The same, about a typed grid."""
    penpa_tool: str
    """What its clues are drawn with, which tells the genre of a link that names none."""
    blank = EMPTY
    numbered = False
    """Each clue is a number that can be erased alone, which only adds answers."""
    has_regions = False
    """Every cell lies in a region, so a typed grid has a label in each."""
    pzprv3_header = "pzprv3"
    pzprv3_notes = ""
    """The pattern of lines that may follow the marks, and mean nothing."""

    def __init__(self, genre: Genre) -> None:
        self.genre = genre
        self.unshaded = genre.clues_unshaded

    @abstractmethod
    def holds(self, value: int) -> bool: ...

    def normal(self, size: Grid, cells: tuple[int, ...]) -> tuple[int, ...]:
        """The cells as every equal puzzle has them."""
        return cells

    def region_numbers(self, puzzle: Puzzle) -> Sequence[int]:
        """The region of each cell, counted from 0, if there are regions."""
        return ()

    def labels(self, puzzle: Puzzle) -> dict[Cell, str]:
        """What is written in the cells."""
        return {}

    @abstractmethod
    def noun(self, value: int) -> str:
        """What a sentence calls this clue."""

    def draw(self, puzzle: Puzzle, pen: Pen) -> None:
        """All but black cells and the walls of regions, which every picture has."""
        pen.write(self.labels(puzzle))

    def respelled(self, tokens: list[str], sized: bool) -> tuple[list[str], list[str]]:
        """A typed grid's cells where only the whole grid tells what they mean, and any warnings."""
        return tokens, []

    @abstractmethod
    def read_token(self, token: str, seen: dict[str, int]) -> int | None:
        """A cell of a typed grid, if this is one. `seen` is for the grid's region labels."""

    @abstractmethod
    def read_link(self, size: Grid, body: str) -> tuple[Entry, bool]:
        """The board, and whether the body ends before it does. A surplus is ignored."""

    @abstractmethod
    def write_link(self, entry: Entry) -> str: ...

    @abstractmethod
    def read_pzprv3(self, size: Grid, blocks: Blocks) -> Entry: ...

    @abstractmethod
    def write_pzprv3(self, entry: Entry) -> list[Block]: ...

    @abstractmethod
    def read_penpa(self, canvas: Canvas, problem: Layer) -> Entry:
        """What is read is taken out of `problem`."""

    @abstractmethod
    def write_penpa(self, entry: Entry, points: Points) -> Layer: ...


class MarkKind(ABC):
    """What a player draws. Notes are the marks that a finished answer does without."""

    field = "marks"
    shades: bool
    """The player shades cells, and draws nothing between them."""
    letters = ""
    """What a cell can show, besides being shaded, white or undecided."""
    shapes: Mapping[str, Sequence[Cell]] = MappingProxyType({})
    """For each letter, the cells of its piece in reading order, from the first."""
    transposed: Mapping[str, str] = MappingProxyType({})
    """What each letter becomes when rows and columns are swapped."""
    brute_limit: int
    """The most cells to mark that brute force takes."""
    small_board: int
    """Up to this many cells, `soak` lists every answer and asks brute force too."""
    spellings: Mapping[str, str]
    """Further ways to type a mark."""
    penpa_mode: str
    penpa_check: str

    @abstractmethod
    def normal(self, puzzle: Puzzle, state: State, close: bool) -> State:
        """The state with what its marks imply; see `state_of`."""

    @abstractmethod
    def as_answer(self, state: State) -> tuple[str, ...]:
        """The rows of a state that is handed in as finished."""

    def read_labels(self, puzzle: Puzzle, tokens: list[str]) -> State | None:
        """The marks, if these cells name the areas that they lie in."""
        return None

    @abstractmethod
    def markings(self, puzzle: Puzzle) -> Iterator[State]:
        """Every way to finish the board, whatever the genre's rules say of it."""

    def pieces(self, rows: Sequence[str]) -> Iterator[list[Cell]]:
        """The cells of each whole piece that rows of letters spell."""
        return iter(())

    def letter_of(self, cells: Sequence[Cell]) -> str | None:
        """What these cells show once they are joined, if that finishes them."""
        return None

    def obstacle(self, puzzle: Puzzle) -> tuple[tuple[Cell, ...], str] | None:
        """Cells that plainly cannot be marked, and a sentence that says why."""
        return None

    @abstractmethod
    def read_pzprv3(self, puzzle: Puzzle, blocks: Blocks) -> State: ...

    @abstractmethod
    def write_pzprv3(self, entry: Entry, clues: list[Block]) -> list[Block]:
        """The blocks of the clues, with the marks."""

    @abstractmethod
    def read_penpa(self, puzzle: Puzzle, canvas: Canvas, layer: Layer) -> State: ...

    def penpa_answer(self, puzzle: Puzzle, drawn: State) -> State:
        return as_state(self.as_answer(drawn))

    @abstractmethod
    def write_penpa(self, puzzle: Puzzle, state: State, notes: bool, points: Points) -> Layer: ...
