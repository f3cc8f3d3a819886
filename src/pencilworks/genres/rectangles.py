"""Rectangles as shapes for a model's candidates."""

from functools import lru_cache

from pencilworks.values.grid import Cell, Grid


@lru_cache(maxsize=256)
def rectangle(height: int, width: int) -> tuple[Cell, ...]:
    return tuple((r, c) for r in range(height) for c in range(width))


def sides_of(area: int, board: Grid) -> list[Grid]:
    """The rectangles of this area that fit on a board."""
    heights = range(1, min(area, board.height) + 1)
    return [Grid(h, area // h) for h in heights if area % h == 0 and area // h <= board.width]
