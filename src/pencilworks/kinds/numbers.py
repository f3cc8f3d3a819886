"""Numbers in cells, with `?` for one that is not told."""

from __future__ import annotations

import re
import unicodedata
from typing import TYPE_CHECKING

from pencilworks.formats.entry import Entry
from pencilworks.kinds.cells import CellClues
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import EMPTY, EMPTY_SIGNS, MAX_NUMBER, QUESTION, Puzzle

if TYPE_CHECKING:
    from pencilworks.formats.penpa_coding import Layer, Points
    from pencilworks.formats.penpa_reading import Canvas

# A link's prefix: its count of hex digits, and the first and last number written with it.
_PREFIXES = {
    "": (1, 0, 15),
    "-": (2, 0, 255),
    "+": (3, 0, 4095),
    "=": (3, 4096, 8191),
    "@": (3, 8192, 12239),
    "*": (4, 12240, 77775),
    "$": (5, 77776, 1126351),
}
_BOXES = frozenset("□☐◻▢")
_PLAIN, _ON_WHITE_DISC = 1, 5
_CLUE = re.compile(r"[0-9a-f.]|-[0-9a-f]{2}|[+=@%][0-9a-f]{3}|\*[0-9a-f]{4}|\$[0-9a-f]{5}")


class Numbers(CellClues):
    expected = "'.', '?' or a number"
    typed = f"{expected} up to {MAX_NUMBER}"
    numbered = True
    runs = "ghijklmnopqrstuvwxyz"
    pzprv3_pattern = "[-.?]|[0-9]{1,7}"
    penpa_tool = "number"

    def holds(self, value: int) -> bool:
        return 0 <= value <= MAX_NUMBER or value in (EMPTY, QUESTION)

    def labels(self, puzzle: Puzzle) -> dict[Cell, str]:
        return {cell: "?" if x == QUESTION else str(x) for cell, x in puzzle.clues.items()}

    def noun(self, value: int) -> str:
        return "?" if value == QUESTION else str(value)

    def respelled(self, tokens: list[str], sized: bool) -> tuple[list[str], list[str]]:
        signs, meanings, warnings = set(tokens), {}, []
        empties = signs & {"", *EMPTY_SIGNS}
        if empties - _BOXES:
            meanings = dict.fromkeys(_BOXES, "?")
        if {".", "-"} <= signs:
            warnings.append("'-' is read as an empty cell, like '.'; write '?' for a clue")
        if "0" in signs and not empties and not sized:
            meanings = {"0": "."}
            warnings.append("0 is read as an empty cell; write '.' for those")
        elif "0" in signs:
            warnings.append("0 is read as a clue; write '.' for an empty cell")
        return [meanings.get(token, token) for token in tokens], warnings

    def read_token(self, token: str, seen: dict[str, int]) -> int | None:
        if re.fullmatch("[0-9]{1,9}", token) and int(token) <= MAX_NUMBER:
            return int(token)
        return QUESTION if token == "?" else EMPTY if not token or token in EMPTY_SIGNS else None

    def read_clue(self, body: str, at: int, place: str) -> tuple[int, int]:
        if not (found := _CLUE.match(body, at)):
            if re.fullmatch(r"[-+=@%*$][0-9a-f]{0,4}", body[at : at + 6]):
                raise InputError(f"the link is cut short inside the number at {place}")
            raise InputError(f"the link has {body[at : at + 6]!r} at {place}, which is no clue")
        if len(token := found[0]) == 1:
            return QUESTION if token == "." else int(token, 16), found.end()
        return _PREFIXES[token[0].replace("%", "@")][1] + int(token[1:], 16), found.end()

    def write_clue(self, value: int) -> str:
        if value == QUESTION:
            return "."
        prefix = next(prefix for prefix, (_, _, last) in _PREFIXES.items() if value <= last)
        digits, first, _ = _PREFIXES[prefix]
        return f"{prefix}{value - first:0{digits}x}"

    def read_penpa(self, canvas: Canvas, problem: Layer) -> Entry:
        clues, numbers = {}, problem["number"]
        for cell, key in canvas.cells_of(numbers).items():
            mark = numbers[key][0] if isinstance(numbers[key], list) and numbers[key] else "-"
            text = unicodedata.normalize("NFKC", str(mark)[:40]).strip()
            if re.fullmatch(r"[0-9]{1,11}|\?|", text):
                clues[cell] = int(text) if text.isdigit() else QUESTION if text else EMPTY
                del numbers[key]
        return self.entry(canvas.size, clues)

    def write_penpa(self, entry: Entry, points: Points) -> Layer:
        labels = self.labels(entry.puzzle)
        style = _PLAIN if self.unshaded else _ON_WHITE_DISC  # Penpa+ shades in dark grey.
        return {"number": {points.key(cell): [text, style, "1"] for cell, text in labels.items()}}


KIND = Numbers
