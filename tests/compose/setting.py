"""Second opinions on generated puzzles, from engines that share nothing with the generator."""

from pencilworks.crosscheck import sat
from pencilworks.solving.check import check
from pencilworks.solving.solve import solve
from pencilworks.values.puzzle import EMPTY

GENRES = ("choco-banana", "heteromino", "tasquare", "norinori")
NUMBER_GENRES = ("choco-banana", "tasquare")


def sat_answers(puzzle, limit=2):
    return sat.answers(puzzle, frozenset(), limit)


def assert_unique(made):
    assert sat_answers(made.puzzle) == [made.answer.rows]


def assert_minimal(puzzle, image=lambda cell: cell):
    """Without any one clue and its image, the plain rules accept two different answers."""
    for cell in puzzle.clues:
        fewer = puzzle.with_cells({cell: EMPTY, image(cell): EMPTY})
        first, second = solve(fewer).answers
        assert first.rows != second.rows
        assert check(fewer, first) and check(fewer, second)


def images(puzzle, symmetry):
    height, width = puzzle.size
    if symmetry == "rotate":
        return lambda cell: (height - 1 - cell[0], width - 1 - cell[1])
    return lambda cell: (cell[0], width - 1 - cell[1])


def assert_symmetric(puzzle, symmetry):
    image = images(puzzle, symmetry)
    if puzzle.kind.clues == "regions":
        assert {tuple(sorted(map(image, wall))) for wall in puzzle.walls} == puzzle.walls
    else:
        assert set(map(image, puzzle.clues)) == set(puzzle.clues)
