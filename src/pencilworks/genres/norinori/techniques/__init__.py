"""What a Norinori player sees, from the rules applied outright to two regions taken together."""

from pencilworks.genres.norinori.techniques import misfits, neighbours, outright, partners, shapes
from pencilworks.kit import Example, assumption, declared_in

TECHNIQUES = declared_in(
    outright,
    partners,
    shapes,
    misfits,
    neighbours,
    assumption(
        Example("0 0 0 1 2 / 3 0 1 1 2 / 3 4 1 1 2 / 3 4 4 4 2", "????? / ????? / ?..?? / ?????")
    ),
)
