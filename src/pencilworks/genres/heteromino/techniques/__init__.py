"""What a Heteromino player sees."""

from pencilworks.genres.heteromino.techniques import areas, looking, pieces
from pencilworks.kit import Example, assumption, declared_in

TECHNIQUES = declared_in(
    pieces,
    areas,
    looking,
    assumption(Example(". . . . . / . . . # . / . . . . . / . # . . .", joins="r3c1|r4c1")),
)
