"""Write a pzprv3 file as puzz.link's editor does, with the player's marks."""

from __future__ import annotations

import json
from collections.abc import Callable

from pencilworks.formats.entry import Entry
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import clue_kind, mark_kind

Block = tuple[int, int, Callable[[Cell], str]]
"""Its height and width, and the token at each place."""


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
    # A slash would end the line, and half a surrogate pair cannot be saved.
    return ["", "info:" + text.replace("/", "\\u002f").encode(errors="replace").decode()]
