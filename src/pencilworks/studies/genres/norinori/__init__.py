"""Studies of Norinori."""

from pencilworks.studies import shared
from pencilworks.studies.genres.norinori.makers import ANY_TWO
from pencilworks.studies.genres.norinori.regions import cycles, density, partitions
from pencilworks.studies.genres.norinori.rungs import lifting

STUDIES = (
    shared.ladder,
    lifting,
    partitions,
    density,
    shared.rules.at(sizes=((5,), (5,))).beside(ANY_TWO),
    cycles.beside(ANY_TWO),
    shared.count.at(sizes=(range(1, 17), range(1, 9))),
)
