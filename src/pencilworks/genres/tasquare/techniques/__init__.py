"""What a player of Tasquare sees."""

from pencilworks.genres.tasquare.techniques import boxes, numbers, shapes, shared, sifting, white
from pencilworks.kit import Example, assumption, declared_in

TECHNIQUES = declared_in(
    boxes,
    shapes,
    numbers,
    white,
    shared,
    sifting,
    assumption(Example(". 1 . ? / 1 . . . / . 1 . 1", marks="?.?. / .?.? / ?.?.")),
)
