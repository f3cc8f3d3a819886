"""What a puzzle looks like, in the terms of the knobs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pencilworks.compose.order import Draft
from pencilworks.values.genre import Genre
from pencilworks.values.grid import HALF_TURN, MIRROR, Symmetry
from pencilworks.values.puzzle import QUESTION, Puzzle

SYMMETRIES: dict[str, Symmetry | None] = {"none": None, "rotate": HALF_TURN, "mirror": MIRROR}


class Knob(NamedTuple):
    least: float
    most: float
    slack: float
    """How far a puzzle may be from a value that the caller gave."""


KNOBS = {
    "density": Knob(1, 100, 3),
    "questions": Knob(0, 100, 10),
    "max_number": Knob(1, 40_000, 0),
    "large_squares": Knob(0, 100, 10),
    "region_size": Knob(2, 40_000, 0.4),
}


def knobs_of(kind: Genre) -> tuple[str, ...]:
    shared = ("density", "max_number") if kind.clues == "numbers" else ()
    return (*shared, *getattr(kind.part("generator"), "KNOBS", ()))


def measures(puzzle: Puzzle, answer: Sequence[str]) -> dict[str, float]:
    """The value that each of the genre's knobs has in a puzzle."""
    part, clues = puzzle.kind.part("generator"), list(puzzle.clues.values())
    found: dict[str, float] = {
        "density": 100 * len(clues) / puzzle.size.area,
        "questions": 100 * clues.count(QUESTION) / max(len(clues), 1),
        "max_number": max([0, *clues]),
    }
    if hasattr(part, "measures"):
        found |= part.measures(puzzle, answer)
    return {name: found[name] for name in knobs_of(puzzle.kind)}


def strays(draft: Draft, knobs: Mapping[str, float]) -> dict[str, float]:
    """The knobs that a draft does not meet, each with the value that it has instead."""
    found = measures(*draft) if knobs else {}
    area = draft.puzzle.size.area
    return {
        name: found[name] for name, x in knobs.items() if not _meets(name, found[name], x, area)
    }


def _meets(name: str, value: float, asked: float, area: int) -> bool:
    if name == "max_number":
        return value <= asked
    if KNOBS[name].most == 100 and asked in (0, 100):
        return value == asked
    # Black cells come three at a time, which is a long stride on a small board.
    return abs(value - asked) <= max(KNOBS[name].slack, 150 / area if name == "density" else 0)


def has_symmetry(puzzle: Puzzle, symmetry: Symmetry) -> bool:
    """Whether its walls, or else the places of its clues, are their own image."""
    if puzzle.kind.clues == "regions":
        return puzzle.moved(symmetry) == puzzle
    return puzzle.moved(symmetry).clues.keys() == puzzle.clues.keys()
