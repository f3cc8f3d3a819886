"""How to draw an answer, and which numbers it offers. Pencilworks chooses among them."""

from collections.abc import Sequence

from pencilworks import State
from pencilworks.kit import Cell, Order, Rng, areas
from pencilworks_context.rules import count_at


def draw(order: Order, rng: Rng) -> tuple[str, ...]:
    size, white = order.size, set(order.size.cells)
    for cell in rng.shuffled(size.cells):
        if white.issuperset(size.neighbours(cell)) and len(areas(white - {cell})) <= 1:
            white.remove(cell)
    return size.rows("".join("." if cell in white else "#" for cell in size.cells))


def clues(rows: Sequence[str]) -> dict[Cell, int]:
    state = State(tuple(rows))
    shaded = set(state.cells("#"))
    return {cell: count_at(cell, shaded) for cell in state.cells("#.")}
