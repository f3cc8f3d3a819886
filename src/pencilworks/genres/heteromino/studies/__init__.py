"""Studies of Heteromino."""

from pencilworks.genres.heteromino.studies.blacks import census, moves, scatter, walk
from pencilworks.genres.heteromino.studies.tilings import blank, ladder, shapes, strip, walls
from pencilworks.studies import shared

STUDIES = (
    blank,
    strip,
    census,
    scatter,
    walk,
    moves,
    shared.rules,
    walls,
    shapes,
    ladder,
    shared.count.at(sizes=((3, 6, 9, 12), (3, 6))),
)
