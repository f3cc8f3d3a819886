"""Read a pzprv3 or pzprv3.1 file: a header, the blocks of clues, then the player's marks."""

from __future__ import annotations

import json
import re
import unicodedata
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pencilworks.formats.entry import (
    Entry,
    agreed_genre,
    credited,
    flagged,
    saved_game,
    walled_entry,
    warned,
)
from pencilworks.formats.lines import Line, fault
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Cell, Edge, Grid, cell_name, checked_grid
from pencilworks.values.puzzle import BLACK, EMPTY, QUESTION, Puzzle
from pencilworks.values.state import OPEN, SHADED, WHITE, State, untouched

_BOARD_END = re.compile(r"\s*(info:\{|history:\{|TrialData\(|http://)", re.I)
_TOKEN = re.compile(r'[^\s,;"]+')
_MARKS = {"#": SHADED, "+": WHITE, ".": OPEN}
_NUMBER = r"[0-9]{1,7}"


class _Blocks:
    """The board's lines, less the blank ones."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.last = lines[0]
        self.left = deque(line for line in lines if _TOKEN.search(line.text))

    def word(self, what: str) -> str:
        if not self.left:
            raise fault(self.last, f"the pzprv3 file ends before its {what}")
        self.last = self.left.popleft()
        return " ".join(_tokens(self.last))

    def side(self, what: str) -> int:
        word = self.word(what)
        if not re.fullmatch(r"-?[0-9]{1,18}", word):
            raise fault(self.last, f"expected the {what}, but found {word[:20]!r}")
        return int(word)

    def block(self, height: int, width: int, pattern: str, what: str) -> dict[Cell, str]:
        """The next block, which is empty if the file has ended."""
        found, allowed = {}, re.compile(pattern)
        for r in range(height if self.left and width else 0):
            tokens = self.word(f"row {r + 1} of {what}").split()
            if len(tokens) != width:
                raise fault(
                    self.last, f"row {r + 1} of {what} has {len(tokens)} entries, not {width}"
                )
            for c, token in enumerate(tokens):
                if not allowed.fullmatch(token):
                    raise fault(
                        self.last, f"{token[:20]!r} cannot stand at {cell_name((r, c))} of {what}"
                    )
                found[r, c] = token
        return found


def _tokens(line: Line) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFKC", line.text).replace("\u2212", "-"))


def read_pzprv3(lines: Sequence[Line], genre: str | None = None) -> Entry:
    """`lines` start at the header, or at a variant flag above it."""
    board, rest = _board_and_rest(lines)
    blocks = _Blocks(board)
    header, rule_change = blocks.word("header"), None
    if header.startswith("v:"):
        rule_change, header = header[2:], blocks.word("header")
    if header.lower() not in ("pzprv3", "pzprv3.0", "pzprv3.1"):
        raise fault(
            blocks.last, f"the file is {header[:20]!r}, but only pzprv3 and pzprv3.1 are read"
        )
    kind = agreed_genre(blocks.word("genre"), genre)
    size = checked_grid(blocks.side("height"), blocks.side("width"))

    marks: dict[Cell, str] = {}
    if kind.clues == "regions":
        entry = (_regions_by_walls if header.endswith(".1") else _regions_by_label)(
            kind, size, blocks
        )
    else:
        entry, marks = _cell_clues(kind, size, blocks)
    puzzle = entry.puzzle
    if kind.marks == "pieces":
        state = _edge_marks(puzzle, blocks)
    else:
        if not kind.clues_unshaded:
            marks = blocks.block(*size, "[#+.]", "the marks")
        state = State(size.rows("".join(_MARKS.get(marks.get(x, ""), OPEN) for x in size.cells)))
    # Edge notes may follow the marks on a board of regions.
    notes = r"[-012\s]*" if kind.clues == "regions" else ""
    if unread := next((x for x in blocks.left if not re.fullmatch(notes, x.text)), None):
        entry = warned(entry, f"the text from line {unread.number} on was ignored")
    return _with_metadata(flagged(saved_game(entry, state), rule_change), rest)


def _board_and_rest(lines: Sequence[Line]) -> tuple[list[Line], str]:
    """Within the board, `/` ends a line too."""
    board: list[Line] = []
    for index, line in enumerate(lines):
        parts = [line.text] if _BOARD_END.match(line.text) else line.text.split("/")
        for place, part in enumerate(parts):
            if board and _BOARD_END.match(part):
                return board, "\n".join([*parts[place:], *(x.text for x in lines[index + 1 :])])
            if part or not board:
                board.append(Line(line.number, part))
    return board, ""


def _cell_clues(kind: Genre, size: Grid, blocks: _Blocks) -> tuple[Entry, dict[Cell, str]]:
    """Where clues are never shaded, their block holds the marks as well."""
    pattern = r"[*.]" if kind.clues == "blocks" else rf"[-.?]|{_NUMBER}"
    tokens = blocks.block(*size, pattern + "|[#+]" * kind.clues_unshaded, "the clues")
    values = {"*": BLACK, "-": QUESTION, "?": QUESTION} | dict.fromkeys(_MARKS, EMPTY)
    clues = {cell: values[x] if x in values else int(x) for cell, x in tokens.items()}
    puzzle = Puzzle.blank(kind.name, *size).with_cells(clues)
    return Entry(puzzle), tokens if kind.clues_unshaded else {}


def _regions_by_label(kind: Genre, size: Grid, blocks: _Blocks) -> Entry:
    blocks.block(1, 1, _NUMBER, "the count of regions")
    labels = blocks.block(*size, r"\w+|\.", "the regions")
    walls = {(a, b) for a, b in size.edges if labels.get(a) != labels.get(b)}
    return walled_entry(kind, size, walls)


def _regions_by_walls(kind: Genre, size: Grid, blocks: _Blocks) -> Entry:
    across = blocks.block(size.height, size.width - 1, "[01]", "the upright walls")
    down = blocks.block(size.height - 1, size.width, "[01]", "the level walls")
    walls = {((r, c), (r, c + 1)) for (r, c), token in across.items() if token == "1"}
    walls |= {((r, c), (r + 1, c)) for (r, c), token in down.items() if token == "1"}
    return walled_entry(kind, size, walls)


def _edge_tokens(size: Grid, blocks: _Blocks) -> Iterator[tuple[Edge, str]]:
    """The rim is included."""
    across = blocks.block(size.height, size.width + 1, "[012]|-1", "the upright edges")
    down = blocks.block(size.height + 1, size.width, "[012]|-1", "the level edges")
    yield from ((((r, c - 1), (r, c)), token) for (r, c), token in across.items())
    yield from ((((r - 1, c), (r, c)), token) for (r, c), token in down.items())


def _edge_marks(puzzle: Puzzle, blocks: _Blocks) -> State:
    printed = untouched(puzzle)
    white = set(printed.cells(OPEN))
    walls, joins = set(), set()
    for (a, b), token in _edge_tokens(puzzle.size, blocks):
        # The outline of the white cells is a wall already.
        if token in ("1", "2") and (a in white) == (b in white):
            walls.add((a, b))
        if token in ("-1", "2") and a in white and b in white:
            joins.add((a, b))
    return State(printed.rows, frozenset(walls), frozenset(joins))


def _with_metadata(entry: Entry, rest: str) -> Entry:
    start = re.search(r"^ ?info:(?=\{)", rest, re.M | re.I)
    if not start:
        return entry
    metadata: Any = None
    with suppress(ValueError, RecursionError):
        text = rest[start.end() :].replace("[[slash]]", "/")
        metadata = json.JSONDecoder().raw_decode(text)[0].get("metadata", {})
    if not isinstance(metadata, Mapping):
        return warned(entry, "the file's `info:` is damaged, and was ignored")
    others = {name: text for name, text in metadata.items() if text and isinstance(text, str)}
    entry = credited(entry, others.pop("title", ""), others.pop("author", ""))
    return replace(entry, fields={"metadata": others}) if others else entry
