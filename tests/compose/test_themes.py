import json
from collections import Counter

import pytest

import pencilworks
from pencilworks import InputError, cli, generate
from pencilworks.compose.aims import aims_of
from pencilworks.compose.bank import read_stored, stored_line
from pencilworks.compose.generator import generator_of
from pencilworks.compose.numbering import Numbering
from pencilworks.compose.order import Order
from pencilworks.compose.recipe import Recipe
from pencilworks.compose.themes.choosing import drawn_theme, themes_of
from pencilworks.compose.themes.figures import figure
from pencilworks.compose.themes.theme import NO_THEME
from pencilworks.values.genre import built_in_genres, find_genre
from pencilworks.values.grid import (
    HALF_TURN,
    MIRROR,
    QUARTER_TURN,
    SYMMETRIES,
    Grid,
    Symmetry,
    areas,
    around,
)
from pencilworks.values.puzzle import QUESTION
from pencilworks.values.rng import Rng
from tests.compose.setting import NUMBER_GENRES, assert_unique


def is_symmetric(puzzle, *symmetries):
    return all(puzzle.moved(each).clues.keys() == puzzle.clues.keys() for each in symmetries)


def numbers(puzzle):
    return {cell: x for cell, x in puzzle.clues.items() if x != QUESTION}


def lines(puzzle, length):
    """How many clusters of clues are a straight line of one number."""
    shown = numbers(puzzle)
    straight = [x for x in areas(puzzle.clues) if len(x) == length]
    straight = [x for x in straight if x[0][0] == x[-1][0] or x[0][1] == x[-1][1]]
    values = [[shown.get(cell) for cell in line] for line in straight if set(line) <= shown.keys()]
    return sum(len(set(each)) == 1 for each in values)


def count_stairs(puzzle):
    shown, steps = numbers(puzzle), [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1)]
    return sum(
        [shown.get((r - down, c - across)), shown.get((r + down, c + across))] == [x - 1, x + 1]
        for (r, c), x in shown.items()
        for down, across in steps
    )


def has_figure(name):
    """Whether its clues hold, and keep clear of, some layout of the figure."""

    def holds(puzzle):
        motifs = (figure(name).lay(Order(puzzle.size), Rng(seed)) for seed in range(60))
        clued = puzzle.clues.keys()
        return any(x.places <= clued and x.clear.isdisjoint(clued) for x in motifs)

    return holds


def has_clusters(puzzle):
    touching = {
        x: {(x[0] + r, x[1] + c) for r in (-1, 0, 1) for c in (-1, 0, 1)} for x in puzzle.clues
    }
    shapes, left = Counter(), set(puzzle.clues)
    while left:
        group = [min(left)]
        for cell in group:
            group += (touching[cell] & left).difference(group)
        left -= set(group)
        turns = (sorted(turn.cell(puzzle.size, x) for x in group) for turn in SYMMETRIES)
        shapes[min(tuple((r - x[0][0], c - x[0][1]) for r, c in x) for x in turns)] += (
            len(group) > 1
        )
    return max(shapes.values()) >= 3


SHOWN = {
    **{name: has_figure(name) for name in ("ring", "frame", "diagonals", "lattice", "corners")},
    "clusters": has_clusters,
    "pinwheel": lambda x: is_symmetric(x, QUARTER_TURN),
    "mirrors": lambda x: is_symmetric(x, MIRROR, HALF_TURN),
    "fold": lambda x: is_symmetric(x, Symmetry(transpose=True)) or is_symmetric(x, SYMMETRIES[7]),
    "few-numbers": lambda x: 1 <= len(set(numbers(x).values())) <= 3,
    "big-numbers": lambda x: any(
        n >= 8 and k >= 4 for n, k in Counter(numbers(x).values()).items()
    ),
    "pairs": lambda x: lines(x, 2) >= 2,
    "runs": lambda x: lines(x, 3) >= 2,
    "stairs": lambda x: count_stairs(x) >= 2,
}


@pytest.mark.parametrize(
    ("genre", "theme"), [(genre, x) for genre in NUMBER_GENRES for x in pencilworks.themes(genre)]
)
def test_a_theme_shows_on_a_puzzle_with_one_answer(genre, theme):
    [made] = generate(
        genre, 7, theme=theme, style="crafted" if genre == "tasquare" else "plain", symmetry="none"
    )
    assert SHOWN[theme](made.puzzle)
    assert_unique(made)
    assert made.record()["theme"] == made.record()["recipe"]["theme"] == theme


@pytest.mark.parametrize("theme", SHOWN)
def test_a_puzzle_with_no_theme_does_not_pass_for_one(theme):
    assert not SHOWN[theme](pencilworks.bank("choco-banana", size=8, style="plain")[0].puzzle)


def test_a_theme_goes_with_other_requests_on_an_oblong():
    settings = {"style": "crafted", "difficulty": "medium", "direct": True, "symmetry": "rotate"}
    [made] = generate("tasquare", "7x9", theme="ring", **settings)
    assert SHOWN["ring"](made.puzzle) and is_symmetric(made.puzzle, HALF_TURN)
    assert pencilworks.grade(made.puzzle).difficulty == "medium"


def test_a_theme_keeps_to_the_numbers_asked_for():
    [made] = generate("choco-banana", 6, theme="pairs", numbers=[1, 2, 3, 4])
    assert SHOWN["pairs"](made.puzzle) and set(made.puzzle.clues.values()) <= {1, 2, 3, 4}


def test_a_ring_is_one_closed_line_with_room_round_it():
    for seed, size in enumerate([(5, 5), (6, 9), (10, 10), (13, 8), (25, 25)] * 4):
        motif = figure("ring").lay(Order(Grid(*size)), Rng(seed))
        beside = {x for cell in motif.places for x in around(cell) if Grid(*size).holds(x)}
        assert beside - motif.places == motif.clear
        middle = size[0] // 2, size[1] // 2
        [inside] = [x for x in areas(set(Grid(*size).cells) - motif.places) if middle in x]
        assert all(0 < r < size[0] - 1 and 0 < c < size[1] - 1 for r, c in inside)


def test_a_drawn_theme_is_in_the_record_but_not_in_the_recipe():
    made = generate("tasquare", 7, count=3, seed=1, style="crafted")
    themed = next(each for each in made if each.theme)
    assert themed.record()["theme"] == themed.theme and "theme" not in themed.record()["recipe"]
    assert read_stored(stored_line(themed)) == themed
    assert "theme" not in generate("tasquare", 6, style="crafted", theme=NO_THEME)[0].record()


@pytest.mark.parametrize("genre", NUMBER_GENRES)
def test_the_style_draws_every_theme_and_sometimes_none(genre):
    kind = find_genre(genre)
    drawn = {drawn_theme(kind, Grid(10, 10), Rng(seed)) for seed in range(1000)}
    assert drawn == {None, *themes_of(kind).values()}


@pytest.mark.parametrize(
    ("size", "settings", "says"),
    [
        (8, {"theme": "rings"}, "unknown Tasquare theme 'rings'; choose from: ring, frame"),
        (4, {"theme": "ring"}, "needs at least 5 rows and columns, not 4x4"),
        ("6x8", {"theme": "pinwheel"}, "needs a square board"),
        (8, {"theme": "big-numbers", "max_number": 9}, "cannot be shown with the numbers"),
        (8, {"theme": "big-numbers", "numbers": [2, 3]}, "cannot be shown with the numbers"),
        (None, {"theme": "ring", "pattern": ["#...."] * 5}, "cannot go with a draft, a pattern"),
    ],
)
def test_a_theme_that_cannot_be_had_is_refused(size, settings, says):
    with pytest.raises(InputError, match=says):
        generate("tasquare", size, **settings)


@pytest.mark.parametrize(("size", "has_looks"), [(10, True), (50, False)])
def test_a_large_board_is_given_no_theme_or_symmetry_unasked(size, has_looks):
    recipe = Recipe.of("tasquare", size, style="crafted")
    aims = [aim for seed in range(20) for aim in aims_of(recipe, Rng(seed))]
    assert any(aim.theme for aim in aims) == has_looks
    assert any(aim.symmetry != "none" for aim in aims) == has_looks


def test_a_large_crafted_tasquare_leaves_no_gap_that_its_numbers_cannot_see():
    kind = find_genre("tasquare")
    order = Order(Grid(40, 40), crafted=True, knobs=generator_of(kind).CRAFTED)
    sketch = Numbering(kind, order).sketch(Rng(0))
    assert sketch and order.work.rival(*sketch) is None


def test_stairs_need_three_numbers_in_a_row():
    assert Recipe.of("choco-banana", 8, theme="stairs", numbers=[3, 4, 5], max_number=5).has_theme
    for settings in ({"numbers": [2, 4, 6]}, {"numbers": [3, 4, 5], "max_number": 4}):
        with pytest.raises(InputError, match="`stairs` cannot be shown"):
            generate("choco-banana", 8, theme="stairs", **settings)


def test_the_command_lists_the_themes_and_takes_one(capsys):
    assert cli.run(["themes", "--json"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    every = [(kind.name, name) for kind in built_in_genres() for name in themes_of(kind)]
    assert [(x["genre"], x["theme"]) for x in listed][: len(every)] == every
    assert cli.run(["generate", "tasquare", "--size", "6", "--theme", "fold"]) == 0
    assert json.loads(capsys.readouterr().out)["theme"] == "fold"
