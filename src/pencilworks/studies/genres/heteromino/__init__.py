"""Studies of Heteromino."""

from pencilworks.studies import shared
from pencilworks.studies.genres.heteromino.blacks import census, scatter, walk
from pencilworks.studies.genres.heteromino.moves import moves
from pencilworks.studies.genres.heteromino.rungs import ladder
from pencilworks.studies.genres.heteromino.tilings import blank, shapes, strip, walls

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
