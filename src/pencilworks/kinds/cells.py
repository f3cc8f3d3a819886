"""The coding that kinds share if each of their clues fills one cell."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from itertools import groupby
from typing import TYPE_CHECKING

from pencilworks.formats.entry import Entry
from pencilworks.kinds import ClueKind
from pencilworks.values.grid import Cell, Grid, cell_name
from pencilworks.values.puzzle import BLACK, EMPTY, QUESTION, Puzzle

if TYPE_CHECKING:
    from pencilworks.formats.pzprv3 import Block, Blocks

_SIGNS = {BLACK: "*", QUESTION: "-", EMPTY: "."}
_VALUES = {"*": BLACK, "-": QUESTION, "?": QUESTION} | dict.fromkeys("#+.", EMPTY)


class CellClues(ClueKind):
    runs: str
    """A link's letters for one empty cell, for two, and so on."""
    pzprv3_pattern: str

    @abstractmethod
    def read_clue(self, body: str, at: int, place: str) -> tuple[int, int]:
        """The clue that starts here in a link, and where it ends."""

    @abstractmethod
    def write_clue(self, value: int) -> str: ...

    def entry(self, size: Grid, clues: Mapping[Cell, int]) -> Entry:
        return Entry(Puzzle(self.genre.name, *size, tuple(clues.get(x, EMPTY) for x in size.cells)))

    def read_link(self, size: Grid, body: str) -> tuple[Entry, bool]:
        clues, index, at = {}, 0, 0
        while at < len(body) and index < size.area:
            if run := self.runs.find(body[at]) + 1:
                at += 1
            else:
                cell = size.cell(index)
                clues[cell], at = self.read_clue(body, at, cell_name(cell))
            index += run or 1
        return self.entry(size, clues), index < size.area

    def write_link(self, entry: Entry) -> str:
        tokens = []
        for value, same in groupby(entry.puzzle.cells):
            count = len(list(same))
            if value == EMPTY:
                whole, rest = divmod(count, len(self.runs))
                tokens.append("z" * whole + (self.runs[rest - 1] if rest else ""))
            else:
                tokens.append(self.write_clue(value) * count)
        return "".join(tokens)

    def read_pzprv3(self, size: Grid, blocks: Blocks) -> Entry:
        tokens = blocks.block(*size, self.pzprv3_pattern + "|[#+]" * self.unshaded, "the clues")
        return self.entry(size, {x: _VALUES.get(sign) or int(sign) for x, sign in tokens.items()})

    def write_pzprv3(self, entry: Entry) -> list[Block]:
        puzzle = entry.puzzle
        return [(*puzzle.size, lambda cell: _SIGNS.get(puzzle[cell]) or str(puzzle[cell]))]
