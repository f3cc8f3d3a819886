"""What every registered genre must pass, whether it is built in or plugged in.

The second engines, which share no code with the kernel or the models, are the judges throughout.
"""

from dataclasses import replace

import pytest

import pencilworks as pw
from pencilworks.crosscheck import boards, brute, sat
from pencilworks.values.genre import all_genres
from pencilworks.values.rng import Rng
from pencilworks.values.state import OPEN, with_marks

every_genre = pytest.mark.parametrize("kind", all_genres(), ids=lambda kind: kind.name)


def random_boards(kind, label, count, most_cells=12, variants=True):
    """Seeded boards, each with the variants to read it under and a stream of its own."""
    for index in range(count):
        rng = Rng(0, kind.name, label, index)
        puzzle = boards.random_puzzle(kind, rng, most_cells)
        rules = boards.random_variants(kind, rng) if variants else frozenset()
        yield puzzle, rules - {"any-shape"} if puzzle.clues else rules, rng


def judged(puzzle, variants, limit=None):
    """The answers according to a second engine."""
    judge = sat if puzzle.kind.has("sat") and puzzle.size.area > 12 else brute
    return judge.answers(puzzle, variants, limit)


def reach(kind):
    """The most cells that the second engines can judge quickly."""
    return 30 if kind.has("sat") else 12


def follows(puzzle, variants, step):
    """Whether the SAT engine refutes the step's opposite, given nothing but what it cites."""
    nothing, grounds = pw.State((OPEN * puzzle.width,) * puzzle.height), step.grounds
    given = with_marks(nothing, grounds.marks, grounds.walls, grounds.joins)
    claim = with_marks(nothing, step.sets, step.walls, step.joins)
    return sat.follows(puzzle, variants, given, grounds.clues, grounds.covers, claim)


def is_refuted(puzzle, variants, step):
    """Whether the SAT engine finds no answer with what a step cites: then anything follows."""
    bare = replace(step, sets=(), walls=(), joins=())
    marks = "#." if puzzle.kind.marks == "shading" else "#-"
    return all(follows(puzzle, variants, replace(bare, sets=((0, 0, x),))) for x in marks)
