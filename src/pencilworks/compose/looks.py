"""What a puzzle looks like, in the terms of the knobs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache

from pencilworks.compose.generator import generator_of
from pencilworks.compose.order import Draft, Knob
from pencilworks.values.genre import Genre, built_in_genres
from pencilworks.values.grid import HALF_TURN, MIRROR, Symmetry
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import QUESTION, Puzzle

SYMMETRIES: dict[str, Symmetry | None] = {"none": None, "rotate": HALF_TURN, "mirror": MIRROR}


_SHARED_KNOBS = (
    Knob("density", 1, 100, 3),
    Knob("questions", 0, 100, 10),
    Knob("max_number", 1, 40_000, 0),
)


def known_knobs(*kinds: Genre) -> dict[str, Knob]:
    """The shared knobs, and those that these genres define, in the order of a record."""
    own = [x for kind in kinds for x in generator_of(kind).KNOBS if isinstance(x, Knob)]
    return {knob.name: knob for knob in (*_SHARED_KNOBS, *own)}


@cache
def knobs_of(kind: Genre) -> dict[str, Knob]:
    """A genre defines a knob, or names one that is shared or that a built-in genre defines."""
    shared = ("density", "max_number") if clue_kind(kind).numbered else ()
    names = [x if isinstance(x, str) else x.name for x in (*shared, *generator_of(kind).KNOBS)]
    known = known_knobs(kind)
    if not known.keys() >= set(names):
        known = known_knobs(*built_in_genres(), kind)
    return {name: known[name] for name in names if name in known}


def measures(puzzle: Puzzle, answer: Sequence[str]) -> dict[str, float]:
    """The value that each of the genre's knobs has in a puzzle."""
    part, clues = generator_of(puzzle.kind), list(puzzle.clues.values())
    found: dict[str, float] = {
        "density": 100 * len(clues) / puzzle.size.area,
        "questions": 100 * clues.count(QUESTION) / max(len(clues), 1),
        "max_number": max([0, *clues]),
    }
    if part.measures:
        found |= part.measures(puzzle, answer)
    return {name: found[name] for name in knobs_of(puzzle.kind)}


def strays(draft: Draft, knobs: Mapping[str, float]) -> dict[str, float]:
    """The knobs that a draft does not meet, each with the value that it has instead."""
    found = measures(*draft) if knobs else {}
    area, own = draft.puzzle.size.area, knobs_of(draft.puzzle.kind)
    return {x: found[x] for x, asked in knobs.items() if not _meets(own[x], found[x], asked, area)}


def _meets(knob: Knob, value: float, asked: float, area: int) -> bool:
    if knob.name == "max_number":
        return value <= asked
    if knob.most == 100 and asked in (0, 100):
        return value == asked
    # Black cells come three at a time, which is a long stride on a small board.
    return abs(value - asked) <= max(knob.slack, 150 / area if knob.name == "density" else 0)


def has_symmetry(puzzle: Puzzle, symmetry: Symmetry) -> bool:
    """Whether its walls, or else the places of its clues, are their own image."""
    if clue_kind(puzzle.kind).has_regions:
        return puzzle.moved(symmetry) == puzzle
    return puzzle.moved(symmetry).clues.keys() == puzzle.clues.keys()
