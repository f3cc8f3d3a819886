"""The themes of Heteromino."""

from functools import partial

from pencilworks.genres.heteromino import blocks, pinwheel, tiles
from pencilworks.kit import Theme, figure

_shapes = partial(Theme, least_side=7, shows=blocks.is_tidy)

THEMES = [
    _shapes("tiles", "Black blocks stand in rows and columns.", tiles.lay, share=26),
    _shapes("blocks", "One block of black cells is repeated.", blocks.sketch, share=30),
    _shapes("bars", "Black cells form straight bars of one length.", blocks.sketch, share=12),
    _shapes(
        "pinwheel",
        "Black shapes turn round the centre.",
        pinwheel.lay,
        share=20,
        least_side_unasked=9,
        shows=pinwheel.is_tidy,
    ),
    figure("diagonals", share=10),
    figure("ring", share=2),
    figure("frame"),
    figure("lattice"),
]
