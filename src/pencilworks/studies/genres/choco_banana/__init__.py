"""Studies of Choco Banana."""

from pencilworks.studies import shared
from pencilworks.studies.genres.choco_banana.blanks import areas, stuck
from pencilworks.studies.genres.choco_banana.makers import MAKERS
from pencilworks.studies.genres.choco_banana.rungs import ablation, ladder

STUDIES = (
    ladder.beside(*MAKERS),
    ablation.beside(*MAKERS),
    shared.rules.at(cap=(200, 20)).beside(*MAKERS),
    areas,
    stuck,
    shared.probe_gap.beside(*MAKERS),
    shared.dial.at(samples=(5, 1)),
    shared.count.at(sizes=(range(1, 13), range(1, 7))),
)
