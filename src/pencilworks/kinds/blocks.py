"""Black cells, which take no marks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pencilworks.formats.entry import Entry
from pencilworks.kinds.cells import CellClues
from pencilworks.values.errors import InputError
from pencilworks.values.puzzle import BLACK, BLACK_SIGNS, EMPTY, EMPTY_SIGNS
from pencilworks.values.state import SHADED

if TYPE_CHECKING:
    from pencilworks.formats.penpa_coding import Layer, Points
    from pencilworks.formats.penpa_reading import Canvas

_BLACK_SURFACE, _GIVEN_EDGE = 4, 2


class BlackCells(CellClues):
    expected = typed = "'.' or '#'"
    runs = "abcdefghijklmnopqrstuvwxyz"
    pzprv3_pattern = "[*.]"
    penpa_tool = "surface"

    def holds(self, value: int) -> bool:
        return value in (EMPTY, BLACK)

    def noun(self, value: int) -> str:
        return "black cell"

    def read_token(self, token: str, seen: dict[str, int]) -> int | None:
        if not token or token in EMPTY_SIGNS:
            return EMPTY
        return BLACK if token in BLACK_SIGNS else None

    def read_clue(self, body: str, at: int, place: str) -> tuple[int, int]:
        if (token := body[at]) != "7":
            raise InputError(f"the link has {token!r} at {place}, where only 7 or a-z can stand")
        return BLACK, at + 1

    def write_clue(self, value: int) -> str:
        return "7"

    def read_penpa(self, canvas: Canvas, problem: Layer) -> Entry:
        dark = [cell for cell, mark in canvas.shading(problem).items() if mark == SHADED]
        for cell in dark:
            del problem["surface"][canvas.points.key(cell)]
        entry = self.entry(canvas.size, dict.fromkeys([*dark, *canvas.cut_out], BLACK))
        for key in _outlines(entry, canvas.points):
            problem["lineE"].pop(key, None)
        return entry

    def write_penpa(self, entry: Entry, points: Points) -> Layer:
        return {
            "surface": dict.fromkeys(map(points.key, entry.puzzle.clues), _BLACK_SURFACE),
            # Penpa+'s answer check forgives an edge that a solver draws only if it is given too.
            "lineE": dict.fromkeys(_outlines(entry, points), _GIVEN_EDGE),
        }


def _outlines(entry: Entry, points: Points) -> list[str]:
    puzzle = entry.puzzle
    return [points.wall((a, b)) for a, b in puzzle.size.edges if BLACK in (puzzle[a], puzzle[b])]


KIND = BlackCells
