"""Where the cells and edges of a board lie in its drawing."""

from __future__ import annotations

from collections.abc import Iterable

from pencilworks.publish.drawing import Box, Segment
from pencilworks.values.grid import Cell, Edge

CELL = 32
"""The side of a cell. With line widths of 1 and 3, a board falls on whole pixels."""
THIN = 1
HEAVY = 3


def centre(cell: Cell) -> tuple[float, float]:
    return (cell[1] + 0.5) * CELL, (cell[0] + 0.5) * CELL


def square(cell: Cell, inset: float = 0) -> Box:
    side = CELL - 2 * inset
    return cell[1] * CELL + inset, cell[0] * CELL + inset, side, side


def strips(cells: Iterable[Cell]) -> list[Box]:
    """The cells as boxes, with neighbours in a row merged."""
    boxes: list[Box] = []
    for r, c in sorted(cells):
        x, y, width, height = square((r, c))
        if boxes and boxes[-1][1] == y and boxes[-1][0] + boxes[-1][2] == x:
            x, _, before, _ = boxes.pop()
            width += before
        boxes.append((x, y, width, height))
    return boxes


def sides(edges: Iterable[Edge]) -> list[Segment]:
    """The lines along these edges, with those that continue each other merged."""
    upright, level = [], []
    for (r, _), second in edges:
        if r == second[0]:
            upright.append((second[1], second[0]))
        else:
            level.append(second)
    found = [(x, y, x, y + length) for y, x, length, _ in strips(upright)]
    return found + [(x, y, x + length, y) for x, y, length, _ in strips(level)]


def links(edges: Iterable[Edge], reach: float = 0.22) -> list[Segment]:
    """A short line across each edge, reaching this share of a cell into either side."""
    found = []
    for a, b in sorted(edges):
        x, y = (a[1] + b[1] + 1) * CELL / 2, (a[0] + b[0] + 1) * CELL / 2
        dx, dy = (b[1] - a[1]) * CELL * reach, (b[0] - a[0]) * CELL * reach
        found.append((x - dx, y - dy, x + dx, y + dy))
    return found
