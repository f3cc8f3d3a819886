"""puzz.link's pzprv3 and pzprv3.1 files: a header, the blocks of clues, then the player's marks."""

from __future__ import annotations

import json
import re
import unicodedata
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pencilworks.formats.entry import (
    Entry,
    agreed_genre,
    credited,
    fitting_genre,
    saved_game,
    warned,
)
from pencilworks.formats.lines import Line, fault
from pencilworks.formats.variants import flagged
from pencilworks.values.grid import Cell, cell_name, checked_grid
from pencilworks.values.kinds import clue_kind, mark_kind

Block = tuple[int, int, Callable[[Cell], str]]
"""Its height and width, and the token at each place."""

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_BOARD_END = re.compile(r"\s*(info:\{|history:\{|TrialData\(|http://)", re.I)
_TOKEN = re.compile(r'[^\s,;"]+')


class Blocks:
    """The board's lines, less the blank ones."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.last = lines[0]
        self.left = deque(line for line in lines if _TOKEN.search(line.text))
        self.header = self.word("header")
        self.latest: dict[Cell, str] = {}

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
        self.latest, allowed = {}, re.compile(pattern)
        for r in range(height if self.left and width else 0):
            tokens = self.word(f"row {r + 1} of {what}").split()
            if len(tokens) != width:
                cause = f"row {r + 1} of {what} has {len(tokens)} entries, not {width}"
                raise fault(self.last, cause)
            for c, token in enumerate(tokens):
                if not allowed.fullmatch(token):
                    cause = f"{token[:20]!r} cannot stand at {cell_name((r, c))} of {what}"
                    raise fault(self.last, cause)
                self.latest[r, c] = token
        return self.latest


def _tokens(line: Line) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFKC", line.text).replace("\u2212", "-"))


def read_pzprv3(lines: Sequence[Line], genre: str | None = None) -> Entry:
    """`lines` start at the header, or at a variant flag above it."""
    board, rest = _board_and_rest(lines)
    blocks, rule_change = Blocks(board), None
    if blocks.header.startswith("v:"):
        rule_change, blocks.header = blocks.header[2:], blocks.word("header")
    if blocks.header.lower() not in ("pzprv3", "pzprv3.0", "pzprv3.1"):
        said = blocks.header[:20]
        raise fault(blocks.last, f"the file is {said!r}, but only pzprv3 and pzprv3.1 are read")
    kind = agreed_genre(blocks.word("genre"), genre)
    size = checked_grid(blocks.side("height"), blocks.side("width"))
    entry = clue_kind(kind).read_pzprv3(size, blocks)
    state = mark_kind(kind).read_pzprv3(entry.puzzle, blocks)
    notes = clue_kind(kind).pzprv3_notes
    if unread := next((x for x in blocks.left if not re.fullmatch(notes, x.text)), None):
        entry = warned(entry, f"the text from line {unread.number} on was ignored")
    return _with_metadata(saved_game(flagged(entry, rule_change), state), rest)


def is_pencilbox(lines: Sequence[Line]) -> bool:
    """A PencilBox file is one of regions that has no header: it opens with three numbers."""
    top = [line.text.split() for line in lines[:4]]
    numbers = len(top) == 4 and all(len(x) == 1 and x[0].isdecimal() for x in top[:3])
    return numbers and str(len(top[3])) == top[1][0] != "1"


def read_pencilbox(lines: Sequence[Line], genre: str | None) -> Entry:
    genre = genre or fitting_genre(lambda x: clue_kind(x).has_regions, "PencilBox file")[0].name
    return read_pzprv3([Line(lines[0].number, x) for x in ("pzprv3", genre)] + list(lines))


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


def _with_metadata(entry: Entry, rest: str) -> Entry:
    start = re.search(r"^ ?info:(?=\{)", rest, re.M | re.I)
    if not start:
        return entry
    metadata: Any = None
    with suppress(ValueError, RecursionError):
        # A line can end inside a string only where a slash stood.
        text = _STRING.sub(lambda x: x[0].replace("\n", "/"), rest[start.end() :])
        text = text.replace("[[slash]]", "/")
        metadata = json.JSONDecoder().raw_decode(text)[0].get("metadata", {})
    if not isinstance(metadata, Mapping):
        return warned(entry, "the file's `info:` is damaged, and was ignored")
    others = {name: text for name, text in metadata.items() if text and isinstance(text, str)}
    entry = credited(entry, others.pop("title", ""), others.pop("author", ""))
    return replace(entry, fields={**entry.fields, "metadata": others}) if others else entry


def write_pzprv3(entry: Entry) -> str:
    kind = entry.puzzle.kind
    lines = [clue_kind(kind).pzprv3_header, kind.link_id, *map(str, entry.puzzle.size)]
    clues = clue_kind(kind).write_pzprv3(entry)
    for height, width, token in mark_kind(kind).write_pzprv3(entry, clues):
        lines += ["".join(f"{token((r, c))} " for c in range(width)) for r in range(height)]
    return "\n".join(lines + _info(entry))


def _info(entry: Entry) -> list[str]:
    others = entry.fields.get("metadata")
    credits = {"title": entry.puzzle.title, "author": entry.puzzle.author}
    metadata = {name: text for name, text in credits.items() if text}
    metadata |= others if isinstance(others, dict) else {}
    if not metadata:
        return []
    text = json.dumps({"metadata": metadata}, indent=1, ensure_ascii=False)
    # pzprjs ends a line at any slash, and counts braces even inside a string.
    text = _STRING.sub(lambda x: x[0].translate({c: f"\\u{c:04x}" for c in b"/{}"}), text)
    return ["", "info:" + text.encode(errors="replace").decode()]
