"""The themes of Choco Banana. The shares follow what is common in published puzzles."""

from dataclasses import replace

from pencilworks.kit import (
    Draft,
    Idea,
    Motif,
    Order,
    Rng,
    big_numbers,
    few_numbers,
    figure,
    runs,
    stairs,
)

_ROOM_FOR_DASHES = 9


def _frame(order: Order, rng: Rng) -> Motif | Idea | Draft | None:
    """Single clues would be lost among the others that it needs, so a crafted one has dashes."""
    height, width = size = order.size
    if not order.crafted or min(size) < _ROOM_FOR_DASHES:
        return figure("frame").lay(order, rng)
    inset, phase = rng.below(2) + (min(size) > 12), rng.below(2)
    depths = {(r, c): (min(r, height - 1 - r), min(c, width - 1 - c)) for r, c in size.cells}
    band = frozenset(x for x, at in depths.items() if abs(min(at) - inset) < 2)
    line = (x for x in band if min(depths[x]) == inset)
    places = frozenset(x for x in line if (max(depths[x]) - inset + phase) % 3 < 2)
    return Motif(places, band - places)


_FIGURES = [
    figure("ring", share=3),
    replace(figure("frame", share=2), lay=_frame),
    figure("diagonals", share=2),
    figure("lattice", share=1),
    figure("clusters", share=6),
    figure("corners", share=3),
]
_OTHERS = [
    figure("pinwheel", share=1),
    figure("mirrors", share=1),
    figure("fold", share=2),
    few_numbers([(1, 2, 3), (1, 3, 5), (2, 3, 4), (2, 3, 6), (2, 4, 6), (3, 4, 6)], share=8),
    big_numbers(range(8, 19), share=3),
    runs(2, share=4),
    runs(3, share=2),
    stairs(share=3),
]
THEMES = _FIGURES + [replace(each, suits_experts=False) for each in _OTHERS]
