"""Shaded cells, with notes on those known to be white."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING

from pencilworks.kinds import MarkKind
from pencilworks.values.grid import Cell, Grid
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import EMPTY, Puzzle
from pencilworks.values.state import OPEN, SHADED, WHITE, State, untouched

if TYPE_CHECKING:
    from pencilworks.formats.entry import Entry
    from pencilworks.formats.penpa_coding import Layer, Points
    from pencilworks.formats.penpa_reading import Canvas
    from pencilworks.formats.pzprv3 import Block, Blocks

_GREY, _GREEN = 1, 2
_SPELLINGS = {"0": WHITE, "1": SHADED}


class Shading(MarkKind):
    shades = True
    brute_limit, small_board = 20, 12
    spellings = _SPELLINGS
    penpa_mode = '"surface"~["",1]'
    penpa_check = "sol_surface"

    def normal(self, puzzle: Puzzle, state: State, close: bool) -> State:
        return State(state.rows)

    def as_answer(self, state: State) -> tuple[str, ...]:
        return tuple(row.replace(OPEN, WHITE) for row in state.rows)

    def markings(self, puzzle: Puzzle) -> Iterator[State]:
        return shadings(puzzle.size)

    def read_pzprv3(self, puzzle: Puzzle, blocks: Blocks) -> State:
        """Where clues are never shaded, their block holds the marks as well."""
        size, shared = puzzle.size, clue_kind(puzzle.kind).unshaded
        tokens = blocks.latest if shared else blocks.block(*size, "[#+.]", "the marks")
        marks = {"#": SHADED, "+": WHITE}
        return State(size.rows("".join(marks.get(tokens.get(x, ""), OPEN) for x in size.cells)))

    def write_pzprv3(self, entry: Entry, clues: list[Block]) -> list[Block]:
        puzzle, (state, notes) = entry.puzzle, entry.to_draw()

        def mark(cell: Cell) -> str:
            return "#" if state[cell] == SHADED else "+" if notes and state[cell] == WHITE else "."

        if not clue_kind(puzzle.kind).unshaded:
            return [*clues, (*puzzle.size, mark)]
        *before, (_, _, clue) = clues
        return [*before, (*puzzle.size, lambda x: mark(x) if puzzle[x] == EMPTY else clue(x))]

    def read_penpa(self, puzzle: Puzzle, canvas: Canvas, layer: Layer) -> State:
        printed, marks = untouched(puzzle), canvas.shading(layer)
        return State(puzzle.size.rows("".join(marks.get(x, printed[x]) for x in puzzle.size.cells)))

    def write_penpa(self, puzzle: Puzzle, state: State, notes: bool, points: Points) -> Layer:
        printed, colours = untouched(puzzle), {SHADED: _GREY, WHITE: _GREEN}
        marked = [x for x in state.cells(SHADED + WHITE * notes) if state[x] != printed[x]]
        return {"surface": {points.key(cell): colours[state[cell]] for cell in marked}}


def shadings(size: Grid) -> Iterator[State]:
    return (State(size.rows("".join(x))) for x in product(WHITE + SHADED, repeat=size.area))


KIND = Shading
