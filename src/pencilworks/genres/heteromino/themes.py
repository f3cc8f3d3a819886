"""The themes of Heteromino."""

from collections.abc import Callable

from pencilworks.genres.heteromino import blocks, pinwheel, tiles
from pencilworks.kit import Draft, Motif, Order, Rng, Theme, figure


def _shapes(
    name: str,
    description: str,
    lay: Callable[[Order, Rng], Motif | Draft | None],
    share: float,
    shows: Callable[[Draft], bool] = blocks.is_tidy,
) -> Theme:
    return Theme(name, description, lay, share=share, least_side=7, shows=shows)


THEMES = [
    _shapes("tiles", "Black blocks stand in rows and columns.", tiles.lay, 26),
    _shapes("blocks", "One block of black cells is repeated.", blocks.sketch, 30),
    _shapes("bars", "Black cells form straight bars of one length.", blocks.sketch, 12),
    _shapes("pinwheel", "Black shapes turn round the centre.", pinwheel.lay, 20, pinwheel.is_tidy),
    figure("diagonals", share=10),
    figure("ring", share=2),
    figure("frame"),
    figure("lattice"),
]
