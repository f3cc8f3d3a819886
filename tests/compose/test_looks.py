"""What makes a crafted puzzle look set by hand."""

from collections import Counter
from dataclasses import replace

import pytest

import pencilworks
from pencilworks.compose.aims import aims_of
from pencilworks.compose.cluing import Cluing
from pencilworks.compose.generate import make
from pencilworks.compose.generator import NUMBERS
from pencilworks.compose.neatening import neatened
from pencilworks.compose.numbering import fully_numbered
from pencilworks.compose.order import Draft, Order
from pencilworks.compose.recipe import Recipe
from pencilworks.compose.taste import Liking, Taste
from pencilworks.genres.choco_banana import generator as choco_banana
from pencilworks.genres.tasquare import generator as tasquare
from pencilworks.kit import Grid, Rng
from pencilworks.values.grid import HALF_TURN, areas
from tests.compose.setting import assert_unique
from tools.make_bank import without_twins


def test_neatening_keeps_the_one_answer_and_moves_clues_where_they_are_liked():
    made = make(Recipe.of("choco-banana", 8, max_number=6), 0)
    kind, order = made.puzzle.kind, Order(Grid(8, 8), crafted=True)
    cluing = Cluing(kind, NUMBERS.of(kind), order)
    cluing.liking = Liking(Taste(edge=50), order, Rng(0))
    puzzle, _ = neatened(Draft(made.puzzle, tuple(made.answer)), cluing, order, Rng(0))

    def inner(board):
        return sum(0 < r < 7 and 0 < c < 7 for r, c in board.clues)

    assert_unique(replace(made, puzzle=puzzle))
    assert len(puzzle.clues) <= len(made.puzzle.clues) and inner(puzzle) < inner(made.puzzle)


def test_an_equal_number_is_liked_in_line_and_opposite():
    liking = Liking(Taste(echo=50), Order(Grid(9, 9)), Rng(0))

    def points(cell, number):
        return liking.points({cell: number}, {(1, 2): 5})

    assert points((1, 6), 5) == points((7, 6), 5) > points((1, 6), 4) == points((4, 6), 5)


def test_numbers_near_the_usual_one_are_liked():
    def favourite(usual):
        liking = Liking(Taste(), Order(Grid(9, 9), knobs={"usual_number": usual}), Rng(0))
        return max(range(1, 13), key=lambda number: liking.points({(4, 4): number}, {}))

    assert [favourite(2), favourite(9)] == [2, 9]


def test_a_packed_tasquare_leaves_two_corners_fit_for_clues():
    def fit(open_corners):
        knobs = {"large_squares": 80, "open_corners": open_corners}
        answers = (tasquare.draw(Order(Grid(7, 7), True, knobs=knobs), Rng(x)) for x in range(8))
        return sum({(0, 0), (6, 6)} <= tasquare.clues(rows).keys() for rows in answers)

    assert fit(1) > 3 > fit(0)


def test_crafted_chocolate_is_seldom_a_single_cell():
    def singles(crafted):
        order = Order(Grid(10, 10), crafted, theme="ring")
        answers = [choco_banana.draw(order, Rng(seed)) for seed in range(6)]
        shaded = ([(r, c) for r, c in order.size.cells if x[r][c] == "#"] for x in answers)
        return sum(len(group) == 1 for cells in shaded for group in areas(cells))

    assert 3 * singles(True) < 2 * singles(False)


def test_a_crafted_choco_banana_frame_is_dashes_with_room_round_them():
    made = make(Recipe("choco-banana", 9, style="crafted", theme="frame"), 0)
    assert_unique(made)
    depths = Counter(min(r, c, 8 - r, 8 - c) for r, c in made.puzzle.clues)
    [(depth, clues)] = depths.most_common(1)
    assert clues >= 16 and depths[depth - 1] == depths[depth + 1] == 0


def test_an_expert_puzzle_draws_only_the_themes_that_suit_it():
    recipe = Recipe.of("choco-banana", 10, style="crafted", difficulty="expert")
    drawn = {aims_of(recipe, Rng(seed))[0].theme for seed in range(100)} - {None}
    assert drawn and all(each.suits_experts for each in drawn)


def looks_tried(genre, **settings):
    """For each of some seeds, whether each attempt has a theme, and its symmetry."""
    recipe = Recipe.of(genre, 10, style="crafted", **settings)
    tried = (aims_of(recipe, Rng(seed)) for seed in range(40))
    return [[(bool(aim.theme), aim.symmetry) for aim in aims] for aims in tried]


@pytest.mark.parametrize("difficulty", [None, "easy", "expert"])
def test_a_heteromino_tries_a_theme_and_then_a_symmetry_before_it_goes_without(difficulty):
    for (is_themed, _), second, *_, last in looks_tried("heteromino", difficulty=difficulty):
        assert is_themed and second == (False, "rotate") and last == (False, "none")


@pytest.mark.parametrize(
    ("genre", "settings"),
    [
        ("heteromino", {"symmetry": "none"}),
        ("heteromino", {"symmetry": "mirror"}),
        ("norinori", {}),
    ],
)
def test_no_half_turn_stands_in_for_a_theme_where_it_is_not_wanted(genre, settings):
    symmetries = {symmetry for aims in looks_tried(genre, **settings) for _, symmetry in aims}
    assert symmetries == {settings.get("symmetry", "none")}


def test_a_small_board_draws_no_look_that_has_few_puzzles():
    def looks(size):
        recipe = Recipe.of("heteromino", size, style="crafted")
        firsts = (aims_of(recipe, Rng(seed))[0] for seed in range(60))
        return {(aim.theme.name, aim.symmetry) for aim in firsts}

    assert ("pinwheel", "rotate") in looks(10)
    assert all(theme != "pinwheel" and symmetry == "none" for theme, symmetry in looks(8))


def test_a_heteromino_too_large_for_a_theme_is_symmetric():
    [made] = pencilworks.generate("heteromino", 16, style="crafted")
    assert made.theme is None and made.symmetry == "rotate"
    assert made.puzzle.moved(HALF_TURN) == made.puzzle


def test_the_bank_is_made_without_two_puzzles_of_one_answer():
    first, other = pencilworks.bank("tasquare", size=8, style="plain")[:2]
    twin = replace(first, puzzle=fully_numbered("tasquare", first.answer))
    assert without_twins([first, twin, other]) == [first, other]
