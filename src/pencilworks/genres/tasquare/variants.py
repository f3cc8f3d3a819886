"""The clues of an answer under variants."""

from collections.abc import Sequence

from pencilworks.genres.tasquare import generator
from pencilworks.kit import QUESTION, SHADED, Cell, Grid


def clues(rows: Sequence[str], variants: frozenset[str]) -> dict[Cell, int]:
    sums = generator.clues(rows)
    if "any-shape" in variants:
        return dict.fromkeys(sums, QUESTION)
    if "count-cells" in variants:
        beside = Grid(len(rows), len(rows[0])).neighbours
        return {cell: sum(rows[r][c] == SHADED for r, c in beside(cell)) for cell in sums}
    return sums
