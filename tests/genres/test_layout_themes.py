"""Each theme of Norinori and Heteromino, judged on the finished puzzle by code of its own."""

from collections import Counter
from itertools import groupby, permutations

import pytest

from pencilworks import bank
from pencilworks.compose.generate import generate, make
from pencilworks.compose.recipe import Recipe
from pencilworks.compose.target import Target
from pencilworks.compose.themes.choosing import themes_of
from pencilworks.compose.themes.theming import UNTHEMED, Theming
from pencilworks.compose.walking import Walking
from pencilworks.kit import Draft, Order, Rng, figure
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.genre import find_genre
from pencilworks.values.grid import MIRROR, QUARTER_TURN, SYMMETRIES, Grid, areas, extent
from tests.compose.setting import assert_symmetric, assert_unique


def form(cells):
    """The same for all turns of a shape."""
    turns = [sorted(turn.cell(Grid(0, 0), x) for x in cells) for turn in SYMMETRIES]
    return min(tuple((r - each[0][0], c - each[0][1]) for r, c in each) for each in turns)


def is_rectangle(cells):
    return len(cells) == extent(cells).area


def corner(cells):
    return tuple(map(min, zip(*cells, strict=True)))


def hollow(cells):
    (top, left), box = corner(cells), extent(cells)
    return {(top + r, left + c) for r, c in box.cells} - set(cells)


def sides_touched(cells):
    """How many sides of a shape's box its hollow reaches, if that is a rectangle."""
    inner = hollow(cells)
    if not inner or not is_rectangle(inner):
        return None
    return 4 - sum(extent(cells)) + sum(extent(inner))


def most_abreast(shapes):
    """The most copies of one shape that follow each other at one small step."""
    shapes, best = set(map(frozenset, shapes)), 0
    for shape in shapes:
        for down, across in ((0, 1), (1, 0), (0, 2), (2, 0)):
            count, moved = 0, shape
            while moved in shapes:
                count, moved = count + 1, frozenset((r + down, c + across) for r, c in moved)
            best = max(best, count)
    return best


def has_elbows(regions):
    elbows = [set(x) for x in regions if sides_touched(x) == 2]
    nests = [(a, b) for a in elbows for b in elbows if b | hollow(b) == hollow(a)]
    return any(b == c for _, b in nests for c, _ in nests)


def has_pinwheel(regions):
    arms = [set(x) for x in regions if is_rectangle(x) and len(x) > 3]
    for first in arms:
        side = sum(extent(first))
        top, left = corner(first)
        arm, turns = {(r - top, c - left) for r, c in first}, []
        for _ in range(3):
            arm = {QUARTER_TURN.cell(Grid(side, side), x) for x in arm}
            turns.append({(r + top, c + left) for r, c in arm})
        if all(x in arms for x in turns):
            return True
    return False


def has_long_walls(puzzle):
    (height, width), walls = puzzle.size, puzzle.walls
    lines = [[((r, c), (r + 1, c)) in walls for c in range(width)] for r in range(height)]
    lines += [[((r, c), (r, c + 1)) in walls for r in range(height)] for c in range(width)]
    runs = [sum(run) for line in lines for _, run in groupby(line)]
    return 2 * sum(x for x in runs if x >= 6) >= len(walls)


def copies(shapes, least):
    return max(Counter(form(x) for x in shapes if len(x) >= least).values(), default=0)


NORINORI = {
    "repeats": lambda x: copies(x.regions, 4) >= 4,
    "cups": lambda x: copies([y for y in x.regions if sides_touched(y) == 1], 5) >= 2,
    "rings": lambda x: any(
        sides_touched(y) == 0 and sorted(hollow(y)) in x.regions for y in x.regions
    ),
    "elbows": lambda x: has_elbows(x.regions),
    "stripes": lambda x: most_abreast(y for y in x.regions if len(y) == max(extent(y)) > 3) >= 3,
    "stairs": lambda x: most_abreast(y for y in x.regions if min(extent(y)) > 2) >= 3,
    "pinwheel": lambda x: has_pinwheel(x.regions),
    "rectangles": lambda x: sum(map(len, filter(is_rectangle, x.regions))) >= 0.6 * x.size.area,
    "straight": has_long_walls,
}


def test_every_norinori_theme_is_judged():
    assert NORINORI.keys() == themes_of(find_genre("norinori")).keys()


@pytest.mark.parametrize("theme", NORINORI)
def test_a_norinori_shows_its_theme(theme):
    made = make(Recipe("norinori", 8, theme=theme), 1)
    assert_unique(made)
    assert NORINORI[theme](made.puzzle)
    assert not NORINORI[theme](make(Recipe("norinori", 8), 2).puzzle)


@pytest.mark.parametrize(("size", "symmetry"), [(8, "rotate"), ("7x8", "mirror")])
def test_a_norinori_theme_goes_with_a_symmetry_and_a_difficulty(size, symmetry):
    asked = {"theme": "cups", "symmetry": symmetry, "difficulty": "easy"}
    made = make(Recipe("norinori", size, style="crafted", **asked), 0)
    assert_unique(made)
    assert_symmetric(made.puzzle, symmetry)
    assert made.difficulty == "easy" and NORINORI["cups"](made.puzzle)


def test_crafted_norinori_have_straighter_walls_than_plain_ones():
    def bends(**settings):
        puzzles = [x.puzzle for x in generate("norinori", 7, count=4, **settings)]
        blocks = (
            [x[r, c], x[r, c + 1], x[r + 1, c], x[r + 1, c + 1]]
            for x in puzzles
            for r, c in Grid(6, 6).cells
        )
        return sum(max(Counter(block).values()) == 3 for block in blocks)

    assert bends(style="crafted", theme="none") < bends(region_size=5.2)


@pytest.mark.parametrize("theme", ["blocks", "bars"])
def test_a_heteromino_repeats_one_block(theme):
    made = make(Recipe("heteromino", 8, theme=theme), 0)
    assert_unique(made)
    blocks = [x for x in areas(made.puzzle.clues) if len(x) > 1]
    assert len(blocks) == copies(blocks, 3) >= 2
    assert 2 * sum(map(len, blocks)) > len(made.puzzle.clues)
    assert all((min(extent(x)) == 1) == (theme == "bars") for x in blocks)


@pytest.mark.parametrize(("size", "symmetry"), [(8, "none"), ("8x10", "rotate")])
def test_heteromino_tiles_stand_in_rows_and_columns_with_few_other_cells(size, symmetry):
    made = make(Recipe("heteromino", size, theme="tiles", symmetry=symmetry), 0)
    assert_unique(made)
    shapes = areas(made.puzzle.clues)
    forms = Counter(map(form, shapes))
    tiles = [x for x in shapes if len(x) > 2 and forms[form(x)] > 2]
    assert len(tiles) >= 4 and sum(map(len, tiles)) >= 0.75 * len(made.puzzle.clues)
    # A block that is narrower than its box may stand one cell in.
    assert any(
        max(abs(a[0] - b[0]), abs(c[0] - d[0]), abs(a[1] - c[1]), abs(b[1] - d[1])) <= 1
        for a, b, c, d in permutations(map(corner, tiles), 4)
    )


@pytest.mark.parametrize(
    ("theme", "size", "symmetry"),
    [("tiles", 8, "mirror"), ("pinwheel", 8, "mirror"), ("pinwheel", "8x13", "none")],
)
def test_heteromino_shapes_allow_for_an_axis_and_for_the_ends_of_an_oblong(theme, size, symmetry):
    made = make(Recipe("heteromino", size, theme=theme, symmetry=symmetry), 4411)
    assert_unique(made)
    assert symmetry == "none" or made.puzzle.moved(MIRROR) == made.puzzle
    shapes = [x for x in areas(made.puzzle.clues) if len(x) > 2]
    assert max(Counter(map(form, shapes)).values()) >= 4


@pytest.mark.parametrize("theme", ["tiles", "pinwheel"])
def test_heteromino_shapes_are_laid_thicker_for_a_higher_density(theme):
    def black_cells(density):
        order = Order(Grid(10, 10), knobs={"density": density})
        lay = themes_of(find_genre("heteromino"))[theme].lay
        return sum(len(lay(order, Rng(seed)).places) for seed in range(10))

    assert black_cells(32) > black_cells(22) + 30


def test_a_themed_draft_that_is_too_tangled_for_the_difficulty_is_dropped():
    kind = find_genre("heteromino")
    order = Order(Grid(10, 10), crafted=True)
    drafts = (Draft(x.puzzle, tuple(x.answer)) for x in bank("heteromino", size=10))
    tangled = next(x for x in drafts if 20 < order.work.conflicts(x.puzzle) < 40)

    def settled(difficulty):
        target = Target(kind, order, (difficulty,))
        return Theming(UNTHEMED, Walking(kind, order), target, {}, None).settle(tangled, Rng(0))

    assert settled("easy") is None
    assert settled("expert").puzzle == tangled.puzzle


def test_a_theme_that_is_given_up_does_not_deny_that_other_drafts_had_one_answer():
    # The square of a pinwheel is half a cell from the centre of this board.
    with pytest.raises(BudgetError, match="no draft with that look had one answer"):
        make(Recipe("heteromino", "7x8", theme="pinwheel", symmetry="rotate"), 0)


def test_a_heteromino_pinwheel_is_one_shape_in_four_turns():
    made = make(Recipe("heteromino", 8, theme="pinwheel"), 0)
    assert_unique(made)
    shapes = [set(x) for x in areas(made.puzzle.clues) if len(x) > 2]
    turned = [{QUARTER_TURN.cell(Grid(8, 8), cell) for cell in x} for x in shapes]
    assert sum(x in shapes for x in turned) >= 4


@pytest.mark.parametrize("theme", ["ring", "frame", "diagonals", "lattice"])
def test_a_heteromino_keeps_a_figure_and_the_room_round_it(theme):
    made = make(Recipe("heteromino", 7, theme=theme), 0)
    assert_unique(made)
    black = made.puzzle.clues.keys()
    motifs = (figure(theme).lay(Order(Grid(7, 7)), Rng(seed)) for seed in range(60))
    assert any(x.places <= black and x.clear.isdisjoint(black) for x in motifs)


def test_a_huge_norinori_refuses_a_theme_of_figures():
    with pytest.raises(InputError, match="up to 625 cells"):
        generate("norinori", 26, theme="rings")


def test_a_large_heteromino_refuses_a_theme():
    with pytest.raises(InputError, match="no theme would show"):
        generate("heteromino", 20, theme="bars")
