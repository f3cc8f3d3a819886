"""What a player of Choco Banana sees."""

from pencilworks.genres.choco_banana.techniques import (
    bananas,
    borders,
    chocolate,
    room,
    sides,
    sizes,
)
from pencilworks.kit import Example, assumption, declared_in

TECHNIQUES = declared_in(
    chocolate,
    sizes,
    bananas,
    room,
    sides,
    borders,
    assumption(Example(". . . 3 / . 4 . . / . . . . / . 3 . .")),
)
