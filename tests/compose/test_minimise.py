from dataclasses import replace

import pytest

from pencilworks.compose.generate import generate
from pencilworks.compose.minimise import minimise, spare_clues
from pencilworks.values.errors import InputError
from pencilworks.values.puzzle import EMPTY, Puzzle
from tests.compose.setting import (
    NUMBER_GENRES,
    assert_minimal,
    assert_symmetric,
    images,
    sat_answers,
)


@pytest.mark.parametrize("genre", NUMBER_GENRES)
def test_spare_numbers_are_found_and_removed(genre):
    (made,) = generate(genre, 5, density=44)
    puzzle = replace(made.puzzle, title="Spare")
    spare = [x for x in puzzle.clues if len(sat_answers(puzzle.with_cells({x: EMPTY}))) == 1]
    assert spare and list(spare_clues(puzzle)) == spare
    least = minimise(puzzle)
    assert least.clues.items() < puzzle.clues.items() and least.title == "Spare"
    assert sat_answers(least) == [made.answer.rows]
    assert_minimal(least)
    assert spare_clues(least) == ()


@pytest.mark.parametrize("symmetry", ["rotate", "mirror"])
def test_symmetry_is_kept(symmetry):
    (made,) = generate("choco-banana", 5, density=60, symmetry=symmetry)
    least = minimise(made.puzzle, symmetry=symmetry)
    assert sat_answers(least) == [made.answer.rows]
    assert_symmetric(least, symmetry)
    assert_minimal(least, images(least, symmetry))


def test_black_cells_go_three_at_a_time():
    puzzle = Puzzle.from_grid("heteromino", [". . . # #", "# # # # #"])
    least = minimise(puzzle)
    assert len(least.clues) in (1, 4) and set(least.clues) < set(puzzle.clues)
    (rows,) = sat_answers(least)
    assert rows[0].startswith("---")
    assert spare_clues(puzzle) and not spare_clues(least)


def test_no_wall_is_spare():
    puzzle = generate("norinori", 5)[0].puzzle
    assert (minimise(puzzle), spare_clues(puzzle)) == (puzzle, ())


def test_refusals():
    with pytest.raises(InputError, match="several answers"):
        minimise(Puzzle.blank("tasquare", 3, 3))
    with pytest.raises(InputError, match="no answer"):
        spare_clues(Puzzle.from_grid("tasquare", ["7 .", ". ."]))
    with pytest.raises(InputError, match="no mirror symmetry"):
        minimise(Puzzle.from_grid("tasquare", ["1 ."]), symmetry="mirror")
