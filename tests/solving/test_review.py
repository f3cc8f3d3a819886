import pytest

from pencilworks.crosscheck import brute
from pencilworks.crosscheck.boards import random_puzzle
from pencilworks.solving.review import obvious_rung, review
from pencilworks.values.genre import all_genres, find_genre
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rng import Rng
from pencilworks.values.state import State, state_of

GENRES = ["choco-banana", "heteromino", "tasquare", "norinori"]


def board(genre, text):
    return Puzzle.from_grid(genre, text.split("/"))


def rubbed(puzzle, answer, rng):
    """A finished board with some of its marks rubbed out."""
    full, kept = state_of(puzzle, answer), rng.fraction()
    if puzzle.kind.marks == "pieces":
        walls, joins = (
            frozenset(each for each in sorted(edges) if rng.fraction() < kept)
            for edges in (full.walls, full.joins)
        )
        return State(("?" * puzzle.width,) * puzzle.height, walls, joins)
    return ["".join(x if rng.fraction() < kept else "?" for x in row) for row in full.rows]


@pytest.mark.parametrize("genre", GENRES)
def test_a_board_that_can_still_be_finished_shows_no_error(genre):
    rng, tried = Rng(1, genre), 0
    while tried < 250:
        puzzle = random_puzzle(genre, rng, most_cells=12)
        for answer in brute.answers(puzzle, frozenset(), 4):
            assert review(puzzle, answer).solved
            for _ in range(5):
                marks = rubbed(puzzle, answer, rng)
                assert review(puzzle, marks).errors == (), (puzzle, marks)
                tried += 1


@pytest.mark.parametrize(
    ("genre", "grid", "marks", "code", "words"),
    [
        ("choco-banana", ". . ./. . .", "##? #.?", "csNotRect", "r2c2 is white"),
        ("choco-banana", ". . ./. . .", ".#? .#?", "cuRect", "shut in as a rectangle"),
        ("choco-banana", "1 . ./. . .", "##? ???", "bkSizeNe", "already in a group of 2"),
        ("choco-banana", "3 . ./. . .", "##? #??", "bkSizeNe", "already 2x2"),
        ("choco-banana", "4 . ./. . .", "#.? ?.?", "bkSizeNe", "room for only 2 cells"),
        ("tasquare", ". . ./. . .", "### ???", "csNotSquare", "no room to become a square"),
        ("tasquare", ". . ./. . ./. . .", ".#? #?? ??.", "cuDivide", "cut off"),
        ("tasquare", "1 . ./. . ./. . .", "?## ??? ???", "nmSumSizeNe", "of 2 shaded cells"),
        ("tasquare", "4 . . ./. . . .", "?#.? ..??", "nmSumSizeNe", "only 1 shaded cell"),
        ("tasquare", "? . ./. . .", "?.? .??", "nmNoSideShade", "no neighbour left"),
        ("norinori", "0 0 1 1/0 0 1 1", "###? ????", "csGt2", "more than a domino"),
        ("norinori", "0 0 0/0 0 0", "#.? .??", "csLt2", "no partner left"),
        ("norinori", "0 0 0/0 0 0", "#?# ?#?", "bkShadeGt2", "has 3 shaded cells"),
        ("norinori", "0 1 1/0 1 1", ".?? ???", "bkShadeLt2", "no room for 2"),
        ("heteromino", ". . ./. . ./. . ./. . .", "--- --- ??? ???", "bkSameTouch", "same shape"),
        ("heteromino", ". . . ./. . # #", "?--- ??##", None, ""),
        ("heteromino", ". . . . . .", "?---??", "bkSizeLt3", "cannot be cut into threes"),
        ("choco-banana", "4 . ./. . .", "##? #??", None, ""),
        ("tasquare", "4 . ./. . ./. . .", "?## ??? ???", None, ""),
        ("norinori", "0 0 0/0 0 0", "#?? ???", None, ""),
    ],
)
def test_errors_say_what_is_wrong(genre, grid, marks, code, words):
    errors = review(board(genre, grid), marks.split()).errors
    assert {error.code for error in errors} == ({code} if code else set())
    assert all(words in error.message for error in errors)


def test_four_joined_cells_are_an_error():
    joins = frozenset(((0, c), (0, c + 1)) for c in range(3))
    (error,) = review(board("heteromino", ". . . . . ."), State(("??????",), joins=joins)).errors
    assert error.cells == ((0, 0), (0, 1), (0, 2), (0, 3))


@pytest.mark.parametrize(
    ("genre", "grid", "marks", "cells"),
    [
        ("choco-banana", "2 . 3/. . .", "##? ???", [(0, 0)]),
        ("choco-banana", "3 . ./. . .", "..? .??", [(0, 0)]),
        ("choco-banana", "3 . ./. . .", "##? #??", []),
        ("tasquare", "1 . ?/. . 2", "?#? ???", [(0, 0), (0, 2)]),
        ("tasquare", "2 . ./. . .", "?## ???", []),
        ("norinori", "0 1 1/0 1 1", "##? #??", [(0, 0), (1, 0)]),
    ],
)
def test_satisfied_clues(genre, grid, marks, cells):
    assert list(review(board(genre, grid), marks.split()).satisfied) == cells


def test_helper_marks_do_not_hide_a_solved_board():
    assert review(board("norinori", "0 0 0"), ["##?"]).solved
    wall = frozenset([((0, 2), (0, 3))])
    puzzle = board("heteromino", ". . . ./# # . .")
    walls = wall | {((0, 2), (1, 2))}
    assert review(puzzle, State(("????", "????"), walls, joins=wall)).solved
    assert not review(puzzle, State(("????", "????"), wall)).solved


def test_the_obvious_is_a_rung_below_probe():
    assert all(obvious_rung(kind) in kind.rungs for kind in all_genres())
    assert obvious_rung(find_genre("choco-banana")) == "rect"
