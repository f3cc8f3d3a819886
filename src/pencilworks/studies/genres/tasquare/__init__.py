"""Studies of Tasquare."""

from pencilworks.studies import shared
from pencilworks.studies.genres.tasquare.blanks import clauses, typical
from pencilworks.studies.genres.tasquare.clues import leak, misread
from pencilworks.studies.genres.tasquare.rungs import ladder

STUDIES = (
    shared.count.at(sizes=(range(1, 13), range(1, 9))),
    clauses,
    typical,
    shared.sampler,
    leak,
    shared.yield_.at(sizes=((6, 8, 10), (5, 6)), samples=(1000, 30)),
    shared.dial,
    ladder,
    shared.minimal,
    misread,
)
