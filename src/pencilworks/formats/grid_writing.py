"""Write our typed grid, and the janko-style one."""

from __future__ import annotations

import re
from collections.abc import Iterable

from pencilworks.formats.entry import Entry
from pencilworks.formats.rulers import counts
from pencilworks.values.grid import Edge, cell_name
from pencilworks.values.kinds import clue_kind, mark_kind
from pencilworks.values.state import SHADED

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")


def write_text(entry: Entry) -> str:
    puzzle = entry.puzzle
    lines = [puzzle.genre]
    for name, text in (("title", puzzle.title), ("author", puzzle.author)):
        if text := _CONTROL.sub(" ", text).strip():
            lines.append(f"{name}: {text}")
    rows = [row.split() for row in puzzle.grid]
    zeros = clue_kind(puzzle.kind).numbered and 0 in puzzle.cells
    if (
        puzzle.width <= 2
        or zeros
        or any(map(counts, (rows[0], rows[0][1:], rows[-1], *zip(*rows, strict=True))))
    ):
        # Without a size, cells could be taken for a size, a ruler, empty cells or one number.
        lines.append(f"size: {puzzle.size}")
    widest = max(len(token) for row in rows for token in row)
    lines += [" ".join(token.rjust(widest) for token in row) for row in rows]
    if entry.answer is not None:
        lines += ["answer:", *entry.rows_of(entry.answer)]
    if (progress := entry.progress) is not None:
        lines += ["state:", *entry.rows_of(progress)]
        lines += [*_edges("walls", progress.walls), *_edges("joins", progress.joins)]
    return "\n".join(lines)


def _edges(name: str, edges: Iterable[Edge]) -> list[str]:
    names = [f"{cell_name(a)}-{cell_name(b)}" for a, b in sorted(edges)]
    return [f"{name}: {' '.join(names[start : start + 8])}" for start in range(0, len(names), 8)]


def write_janko(entry: Entry) -> str:
    puzzle = entry.puzzle
    size_line = f"{puzzle.height} {puzzle.width}"
    lines = [size_line]
    if clue_kind(puzzle.kind).has_regions:
        lines += [" ".join("-" * puzzle.width)] * puzzle.height
    lines += [row.replace(".", "-").replace("#", "x") for row in puzzle.grid]
    if entry.answer is not None and mark_kind(puzzle.kind).shades:
        rows = entry.rows_of(entry.answer)
        if any(SHADED in row for row in rows):
            signs = (" ".join("x" if x == SHADED else "-" for x in row) for row in rows)
            lines += [size_line, *signs]
    return "\n".join(lines)
