import pytest

from pencilworks.crosscheck import brute
from pencilworks.solving.check import check
from pencilworks.values.errors import InputError
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State


def board(genre, grid):
    return Puzzle.from_grid(genre, grid.split("/"))


@pytest.mark.parametrize(
    ("genre", "grid", "answer", "variants", "codes"),
    [
        ("cbanana", "3 . ./. . .", "#.. ...", "", "bkSizeNe"),
        ("cbanana", "1 . ./. . .", "##. #..", "", "csNotRect bkSizeNe"),
        ("cbanana", "1 . ./. . .", "### #..", "", "csNotRect cuRect bkSizeNe"),
        ("cbanana", "4 . ./. . 2", "### #..", "any-banana any-chocolate", ""),
        ("cbanana", "0 ? 5/. . .", "#?? ???", "", ""),
        ("tasquare", "1 . ./. . .", "... ...", "", "brNoShade nmSumSizeNe nmNoSideShade"),
        ("tasquare", "1 . ./. . .", "#.. ...", "", "nmShaded"),
        ("tasquare", "3 . ./. . .", ".#. .#.", "", "csNotSquare cuDivide nmSumSizeNe"),
        ("tasquare", "2 . ./. . .", ".#. .#.", "rectangles split-white", ""),
        ("tasquare", "1 . ./. . .", ".## .##", "count-cells", ""),
        ("tasquare", "0 . ./. . .", "..# ...", "count-cells", "nmNoSideShade"),
        ("tasquare", "? . ./. . .", ".## ..#", "any-shape", ""),
        ("tasquare", ". . ./. . .", ".## .##", "singles any-shape rectangles", "csNotSquare"),
        ("tasquare", ". .", "..", "any-shape", "brNoShade"),
        ("norinori", "0 0 0 1 1 2", "###.#.", "", "csGt2 bkShadeGt2 csLt2 bkShadeLt2 bkNoShade"),
        ("norinori", "0 0 0 1 1 2", ".##...", "no-regions", ""),
        ("norinori", "0 0 0 1 1", "#.###", "no-dominoes", ""),
        ("heteromino", ". . ./. . .", "--- ---", "", "bkSameTouch"),
        ("heteromino", ". . ./. . .", "--- ---", "twins lits", ""),
        ("heteromino", ". . ./. . .", "FFJ FJJ", "lits", "bkSameTouch"),
        ("heteromino", "# . . ./. . # #/. # # #", "#--- FF## F###", "lits", ""),
        ("heteromino", ". . . . . .", "------", "", "bkSameTouch"),
        ("heteromino", ". . ./. . .", "FF7 F77", "", "bkLetterNe"),
        ("heteromino", ". . ./. . .", "FFJ FJ.", "", "bkLetterNe"),
        ("heteromino", ". . ./. . .", "FF. F..", "", "bkLetterNe"),
        ("heteromino", ". . . .", "----", "", "bkLetterNe bkSizeLt3"),
        ("heteromino", ". . . .", "????", "", "bkSizeGt3"),
    ],
)
def test_every_broken_rule_in_order(genre, grid, answer, variants, codes):
    verdict = check(board(genre, grid), answer, variants=variants.split())
    assert [violation.code for violation in verdict.violations] == codes.split()
    assert verdict.valid == bool(verdict) == (not codes)


@pytest.mark.parametrize(
    ("genre", "grid", "answer", "cells", "message"),
    [
        ("cbanana", ". . 3/. . .", "..# ..#", [(0, 0), (0, 1), (1, 0), (1, 1)],
         "The white group at r1c1 is a 2x2 rectangle."),
        ("tasquare", "4 . .", "..#", [(0, 0)], "The 4 at r1c1 touches no shading."),
        ("tasquare", ". 4 .", "#.#", [(0, 1), (0, 0), (0, 2)],
         "The 4 at r1c2 touches groups with 2 shaded cells."),
        ("norinori", "0 0 1 1", "##..", [(0, 2), (0, 3)],
         "The region at r1c3 has 0 shaded cells, not 2."),
    ],
)  # fmt: skip
def test_a_violation_names_its_cells(genre, grid, answer, cells, message):
    first = check(board(genre, grid), answer).violations[0]
    assert (list(first.cells), first.message) == (cells, message)


def test_walls_make_an_answer_without_letters():
    puzzle, unlettered = board("heteromino", ". . ./. . ."), ("???", "???")
    walls = {((0, 1), (0, 2)), ((0, 1), (1, 1)), ((1, 0), (1, 1))}
    assert check(puzzle, State(unlettered, frozenset(walls))).valid
    dangling = check(puzzle, State(unlettered, frozenset([((0, 1), (0, 2))]))).violations
    assert [violation.code for violation in dangling] == ["bkSizeGt3", "bdDeadEnd"]
    assert dangling[1].cells == ((0, 1), (0, 2), (1, 1), (1, 2))


def test_requests_that_cannot_be_judged():
    puzzle = board("tasquare", "1 .")
    for answer, variants, cause in [
        (".#", ["any-shape"], "without numbers"),
        (".#", ["twins"], "no variant 'twins'"),
        (".#.", [], "has 3 cells"),
        (None, [], "no answer"),
    ]:
        with pytest.raises(InputError, match=cause):
            check(puzzle, answer, variants=variants)


@pytest.mark.parametrize(
    ("genre", "size", "variants", "count"),
    [
        ("tasquare", (3, 3), "", 43),
        ("tasquare", (3, 3), "any-shape", 218),  # OEIS A059525
        ("tasquare", (3, 3), "singles split-white", 62),  # OEIS A006506, less the empty shading
        ("cbanana", (3, 3), "", 121),
        ("norinori", (3, 3), "no-regions", 25),  # OEIS A145773
        ("heteromino", (3, 4), "", 14),
        ("heteromino", (3, 4), "twins", 23),
    ],
)
def test_known_counts_of_blank_boards(genre, size, variants, count):
    assert len(brute.answers(Puzzle.blank(genre, *size), frozenset(variants.split()))) == count
