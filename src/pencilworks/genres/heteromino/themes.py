"""The themes of Heteromino."""

from pencilworks.genres.heteromino import blocks, pinwheel
from pencilworks.kit import Theme, figure


def _repeated(name: str, description: str, share: float) -> Theme:
    return Theme(
        name, description, blocks.sketch, share=share, least_side=7, shows=blocks.has_enough
    )


THEMES = [
    _repeated("blocks", "One block of black cells is repeated.", 25),
    _repeated("bars", "Black cells form straight bars of one length.", 10),
    Theme(
        "pinwheel", "Four black shapes turn round the centre.", pinwheel.lay, share=12, least_side=7
    ),
    figure("diagonals", share=8),
    figure("ring", share=3),
    figure("frame"),
    figure("lattice"),
]
