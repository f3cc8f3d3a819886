"""How sentences name things on a board."""

from __future__ import annotations

from collections.abc import Sequence

from pencilworks.values.facts import Facts
from pencilworks.values.grid import Cell, Edge, cell_name, extent
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import Puzzle


def listed(items: Sequence[str], *, most: int = 6, last: str = "and") -> str:
    """`a, b and c`; past `most` items, the first few and how many more."""
    if len(items) > most:
        items = [*items[: most - 2], f"{len(items) - most + 2} more"]
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def names(cells: Sequence[Cell], *, last: str = "and") -> str:
    """Cells by name, or as `r1c1–r2c3` if they fill a rectangle of more than two."""
    cells = sorted(cells)
    if len(cells) > 2 and last == "and" and extent(cells).area == len(cells):
        return f"{cell_name(cells[0])}–{cell_name(cells[-1])}"
    return listed([cell_name(cell) for cell in cells], last=last)


def are(cells: Sequence[Cell], what: str) -> str:
    """`r1c1 is white`, or `r1c1 and r1c2 are white`."""
    return f"{names(cells)} {'is' if len(cells) == 1 else 'are'} {what}"


def verdict(facts: Facts, just_named: str = "") -> str:
    """What some marks say, as a clause. Cells that were `just_named` become `it` or `they`."""
    if facts.placed or facts.struck:
        piece = piece_name(*(facts.placed or facts.struck)[0])
        return f"{piece} is {'a piece' if facts.placed else 'ruled out'}"
    parts = []
    for cells, colour in (facts.shaded, "shaded"), (facts.white, "white"):
        if cells and names(cells) == just_named:
            parts.append(f"{'it is' if len(cells) == 1 else 'they are'} {colour}")
        elif cells:
            parts.append(are(cells, colour))
    parts += [f"{names(join)} are in one piece" for join in facts.joins]
    parts += [f"there is a wall {edge_names(facts.walls)}"] if facts.walls else []
    return ", and ".join(parts)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count:,} {noun}s"


def edge_names(edges: Sequence[Edge]) -> str:
    """`between r1c1 and r1c2`, or for several, `at r1c1|r1c2 and r1c1|r2c1`."""
    if len(edges) == 1:
        return f"between {names(edges[0])}"
    return "at " + listed([f"{cell_name(a)}|{cell_name(b)}" for a, b in edges])


def clue_name(puzzle: Puzzle, cell: Cell) -> str:
    """`the 5 at r3c4`, `the region at r1c1`, and so on."""
    return f"the {clue_kind(puzzle.kind).noun(puzzle[cell])} at {cell_name(cell)}"


def as_sentence(text: str) -> str:
    """With a capital and a full stop. The name of a cell keeps its small r."""
    is_cell = text[0] == "r" and text[1].isdigit()
    return f"{text if is_cell else text[0].upper() + text[1:]}."


def piece_name(letter: str, cells: Sequence[Cell]) -> str:
    """`the straight piece r1c1–r1c3`, or `the L r1c1+r1c2+r2c1`."""
    if letter in "-|":
        return f"the straight piece {names(cells)}"
    return "the L " + "+".join(map(cell_name, cells))
