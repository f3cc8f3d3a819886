"""Write a pzprv3 file as puzz.link's editor does, with the player's marks."""

from __future__ import annotations

import json
from collections.abc import Callable

from pencilworks.formats.entry import Entry
from pencilworks.values.grid import Cell, Edge
from pencilworks.values.puzzle import BLACK, EMPTY, QUESTION
from pencilworks.values.state import SHADED, WHITE


def write_pzprv3(entry: Entry) -> str:
    puzzle = entry.puzzle
    kind, (height, width) = puzzle.kind, puzzle.size
    state, notes = entry.to_draw()

    def mark(cell: Cell) -> str:
        return "#" if state[cell] == SHADED else "+" if notes and state[cell] == WHITE else "."

    def clue(cell: Cell) -> str:
        if puzzle[cell] == EMPTY:
            return mark(cell) if kind.clues_unshaded else "."
        return {BLACK: "*", QUESTION: "-"}.get(puzzle[cell]) or str(puzzle[cell])

    def drawn(edge: Edge) -> str:
        joined = notes and edge in state.joins
        return ("2" if joined else "1") if edge in state.walls else "-1" if joined else "0"

    lines = [
        "pzprv3.1" if kind.clues == "regions" else "pzprv3",
        kind.link_id,
        str(height),
        str(width),
    ]
    if kind.clues == "regions":
        walls = puzzle.walls | entry.inner_walls
        lines += _block(height, width - 1, lambda x: str(int((x, (x[0], x[1] + 1)) in walls)))
        lines += _block(height - 1, width, lambda x: str(int((x, (x[0] + 1, x[1])) in walls)))
    else:
        lines += _block(height, width, clue)
    if kind.marks == "pieces":
        lines += _block(height, width + 1, lambda x: drawn(((x[0], x[1] - 1), x)))
        lines += _block(height + 1, width, lambda x: drawn(((x[0] - 1, x[1]), x)))
    elif not kind.clues_unshaded:
        lines += _block(height, width, mark)
    return "\n".join(lines + _info(entry))


def _block(height: int, width: int, token: Callable[[Cell], str]) -> list[str]:
    return ["".join(f"{token((r, c))} " for c in range(width)) for r in range(height)]


def _info(entry: Entry) -> list[str]:
    others = entry.fields.get("metadata")
    credits = {"title": entry.puzzle.title, "author": entry.puzzle.author}
    metadata = {name: text for name, text in credits.items() if text}
    metadata |= others if isinstance(others, dict) else {}
    if not metadata:
        return []
    text = json.dumps({"metadata": metadata}, indent=1, ensure_ascii=False)
    # A slash would end the line, and half a surrogate pair cannot be saved.
    return ["", "info:" + text.replace("/", "\\u002f").encode(errors="replace").decode()]
