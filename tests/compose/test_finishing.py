"""Finishing a setter's idea. The SAT engine confirms that each result has just one answer."""

import itertools
import json
import pickle

import pytest

import pencilworks
from pencilworks import BudgetError, InputError, Puzzle, Unfinished, generate, grade, solve
from pencilworks.batch.workers import Workers
from pencilworks.compose.finishing import search
from pencilworks.compose.looks import SYMMETRIES, has_symmetry
from pencilworks.compose.recipe import Recipe
from pencilworks.compose.runs import Run
from pencilworks.formats.puzzlink import write_link
from pencilworks.values import budget
from pencilworks.values.grid import areas
from pencilworks.values.puzzle import EMPTY, QUESTION
from pencilworks.values.state import State, state_of

NUMBERED = ["tasquare", "choco-banana"]
GENRES = [*NUMBERED, "heteromino", "norinori"]
HEART = [".......", ".##.##.", "#..#..#", "#.....#", ".#...#.", "..#.#..", "...#..."]
SHAPES = ["##....", "#...#.", "....##", "##....", ".#...#", "....##"]


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch):
    monkeypatch.setattr(search, "_THRIFT_A_CELL", 150)


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr("pencilworks.compose.aims._allowance", lambda recipe: 20_000)


def finished(genre, *size, **settings):
    [made] = generate(genre, *size, **settings)
    found = solve(made.puzzle, engine="sat")
    assert (found.status, tuple(found.answers[0])) == ("unique", tuple(made.answer))
    return made


def published(genre):
    return pencilworks.bank(genre, size=6, style="crafted")[0]


def half_of(puzzle):
    """As a link, which can hold walls that close no region."""
    if puzzle.regions:
        walls = frozenset(sorted(puzzle.walls)[::2])
        return write_link(Puzzle.blank(puzzle.genre, *puzzle.size), None, walls), walls
    draft = puzzle.with_cells(dict.fromkeys(list(puzzle.clues)[1::2], EMPTY))
    return draft.link, set(draft.clues.items())


def shown(puzzle):
    return puzzle.walls if puzzle.regions else set(puzzle.clues.items())


def marked(rows):
    return set(State(tuple(rows)).cells("#"))


@pytest.mark.parametrize("genre", GENRES)
def test_a_draft_is_kept_and_its_record_makes_it_again(genre):
    link, kept = half_of(published(genre).puzzle)
    made = finished(genre, draft=link, seed=3)
    assert kept <= shown(made.puzzle)
    record = json.loads(json.dumps(made.record()))
    assert record["recipe"] == {
        "genre": genre, "size": "6x6", "style": "plain", "draft": {"link": link},
    }  # fmt: skip
    assert generate(**record["recipe"], seed=3)[0].record() == record


@pytest.mark.parametrize("genre", NUMBERED)
def test_no_added_number_is_spare(genre):
    """A plain puzzle needs every one of its numbers, so half of them leave something to add."""
    link, kept = half_of(pencilworks.bank(genre, size=6, style="plain")[0].puzzle)
    puzzle = finished(genre, draft=link).puzzle
    added = shown(puzzle) - kept
    assert added
    for cell, _ in added:
        assert solve(puzzle.with_cells({cell: EMPTY}), engine="sat").status == "multiple"


@pytest.mark.parametrize("genre", GENRES)
def test_a_unique_draft_gains_nothing(genre):
    puzzle = published(genre).puzzle
    assert finished(genre, draft=puzzle).puzzle == puzzle
    with pytest.raises(BudgetError, match=r"ran out of distinct puzzles after 1: .*ask for fewer"):
        generate(genre, draft=puzzle, count=2)


@pytest.mark.parametrize("genre", GENRES)
def test_marks_are_kept_in_the_answer(genre):
    old = published(genre)
    link, _ = half_of(old.puzzle)
    draft = pencilworks.load(link)
    rows = [*old.answer[:2], *["?" * 6] * 4]
    if genre == "heteromino":
        rows = [row.replace("#", "?") for row in rows]
    marks = state_of(draft, rows)
    made = finished(genre, draft={"link": link, "state": rows})
    for (r, c), mark in ((x, marks[x]) for x in draft.size.cells):
        assert mark in ("?", made.answer[r][c])
    assert generate(**made.record()["recipe"])[0] == made


@pytest.mark.parametrize("genre", NUMBERED)
@pytest.mark.parametrize("symmetry", [None, "mirror"])
def test_numbers_go_on_exactly_the_pattern(genre, symmetry):
    puzzle = finished(genre, pattern=HEART, symmetry=symmetry).puzzle
    assert puzzle.clues.keys() == marked(HEART)
    assert QUESTION not in puzzle.cells


def test_usable_cells_stay_empty_if_numbering_the_pattern_is_enough():
    puzzle = finished("choco-banana", pattern=HEART, usable=["#" * 7] * 7).puzzle
    assert puzzle.clues.keys() == marked(HEART)


def test_a_pattern_is_black_with_as_few_more_as_possible():
    old = published("heteromino").puzzle
    assert finished("heteromino", pattern=old).puzzle == old
    one_short = old.with_cells({next(iter(old.clues)): EMPTY})
    assert len(finished("heteromino", pattern=one_short).puzzle.clues) == len(old.clues)


@pytest.mark.parametrize(
    ("pattern", "symmetry"),
    [
        (SHAPES, "none"),
        ([".....", ".....", ".###.", ".....", "....."], "none"),
        (["###...", "#.....", "......", "......", ".....#", "...###"], "rotate"),
    ],
)
def test_each_shape_of_a_pattern_is_a_region(pattern, symmetry):
    puzzle = finished("norinori", pattern=pattern, symmetry=symmetry).puzzle
    assert all(shape in puzzle.regions for shape in areas(marked(pattern)))
    assert symmetry == "none" or has_symmetry(puzzle, SYMMETRIES[symmetry])


@pytest.mark.parametrize("genre", NUMBERED)
@pytest.mark.parametrize("more", [{}, {"style": "crafted"}, {"symmetry": "rotate"}])
def test_only_the_numbers_asked_for(genre, more):
    made = finished(genre, 6, numbers="6, 3,4", **more)
    assert set(made.puzzle.clues.values()) <= {3, 4, 6}
    assert made.record()["recipe"]["numbers"] == [3, 4, 6]


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize("symmetry", ["rotate", "mirror"])
def test_a_draft_is_made_symmetric(genre, symmetry):
    blank, wall = Puzzle.blank(genre, 6, 6), ((1, 1), (1, 2))
    value = {"norinori": 0, "heteromino": -3}.get(genre, 4)
    draft = blank.with_cells({(1, 1): value})
    link = write_link(draft, None, frozenset([wall] if draft.regions else []))
    puzzle = finished(genre, draft=link, symmetry=symmetry).puzzle
    assert has_symmetry(puzzle, SYMMETRIES[symmetry])
    assert wall in puzzle.walls if draft.regions else puzzle[1, 1] == value


@pytest.mark.parametrize("genre", GENRES)
def test_only_usable_cells_gain_anything(genre):
    old = published(genre).puzzle
    usable = ["######"] * 4 + ["......"] * 2
    if old.regions:
        walls = frozenset(x for x in old.walls if x[1][0] >= 4)
        link, kept = write_link(Puzzle.blank(genre, 6, 6), None, walls), walls
    else:
        draft = old.with_cells({x: EMPTY for x in old.clues if x[0] < 4})
        link, kept = draft.link, shown(draft)
    new = shown(finished(genre, draft=link, usable=usable).puzzle)
    assert kept < new
    assert all(max(x if old.regions else x[:1])[0] < 4 for x in new - kept)


@pytest.mark.parametrize("genre", GENRES)
def test_an_idea_goes_with_a_difficulty(genre):
    link, kept = half_of(published(genre).puzzle)
    puzzle = finished(genre, draft=link, difficulty="easy", direct=True).puzzle
    assert kept <= shown(puzzle)
    assert (grade(puzzle).difficulty, grade(puzzle).direct) == ("easy", True)


def test_every_part_at_once():
    draft = Puzzle.blank("choco-banana", 7, 7).with_cells({(2, 3): 6})
    asked = {"pattern": HEART, "numbers": [2, 3, 4, 5, 6], "difficulty": "medium"}
    puzzle = finished("choco-banana", draft=draft, symmetry="mirror", **asked).puzzle
    assert (puzzle[2, 3], grade(puzzle).difficulty) == (6, "medium")
    assert puzzle.clues.keys() == marked(HEART)
    assert set(puzzle.clues.values()) <= {2, 3, 4, 5, 6}


@pytest.mark.parametrize("genre", GENRES)
def test_an_idea_goes_with_an_answer(genre):
    old = published(genre)
    link, kept = half_of(old.puzzle)
    made = finished(genre, draft=link, answer=list(old.answer))
    assert tuple(made.answer) == tuple(old.answer)
    assert kept <= shown(made.puzzle)


def test_a_board_too_thin_for_the_genre_to_draw_on():
    assert finished("choco-banana", usable=["#####"]).puzzle.size == (1, 5)


def test_knobs_are_met():
    puzzle = finished("tasquare", pattern=HEART, questions=20, max_number=12).puzzle
    assert 0.1 <= puzzle.cells.count(QUESTION) / len(puzzle.clues) <= 0.3
    assert max(puzzle.cells) <= 12


@pytest.mark.usefixtures("little_work")
def test_a_failure_says_where_and_offers_the_nearest_draft():
    with pytest.raises(Unfinished, match=r"the nearest leaves \d+ cells open") as caught:
        generate("tasquare", pattern=["#....", *["....."] * 4], numbers=[1])
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.nearest.clues == {(0, 0): 1}
    assert str(error).endswith(error.nearest.link)
    answers = solve(error.nearest, limit=40, engine="sat").answers
    differing = {(r, c) for r, c in error.nearest.size.cells if len({x[r][c] for x in answers}) > 1}
    assert set() < differing <= set(error.cells) < set(error.nearest.size.cells)


def test_a_finish_is_not_lost_when_work_runs_out_in_taking_clues_back(monkeypatch):
    monkeypatch.setattr(search, "_THRIFT_A_CELL", 10**6)
    monkeypatch.setattr("pencilworks.compose.aims._allowance", lambda recipe: 30_000)
    link, kept = half_of(published("heteromino").puzzle)
    assert kept <= shown(finished("heteromino", draft=link).puzzle)


@pytest.mark.usefixtures("little_work")
def test_a_missed_grade_offers_a_unique_draft():
    easy = pencilworks.bank("tasquare", size=6, difficulty="easy")[0].puzzle
    with pytest.raises(Unfinished, match="the nearest was easy") as caught:
        generate("tasquare", draft=easy, pattern=easy, difficulty="expert")
    assert caught.value.nearest == easy


def test_a_layout_that_allows_no_other_draft_is_soon_given_up(monkeypatch):
    monkeypatch.setattr("pencilworks.compose.aims._allowance", lambda recipe: 1 << 50)
    easy = pencilworks.bank("tasquare", size=6, difficulty="easy")[0].puzzle
    with pytest.raises(Unfinished, match=r"found no .*: the nearest was easy"):
        generate("tasquare", draft=easy, pattern=easy, difficulty="medium")


def stopping_after(checks):
    """A limit that ends a search at the same point on every machine."""
    counter = itertools.count()
    return budget.limit(None, lambda: next(counter) > checks)


@pytest.mark.parametrize(
    "settings",
    [
        {"pattern": HEART},
        {"pattern": HEART, "style": "crafted"},
        {"size": 5, "numbers": [1, 2], "style": "crafted"},
        {"size": 5, "direct": True},
    ],
)
def test_a_search_that_is_stopped_offers_its_nearest_draft(settings):
    stopped = pytest.raises(Unfinished, match=r"cancelled before the .* was found: the nearest")
    with stopping_after(3000), stopped as caught:
        generate("tasquare", difficulty="expert", **settings)
    assert solve(caught.value.nearest, engine="sat").answers


def test_a_run_on_workers_that_is_stopped_offers_it_too():
    recipe = Recipe.of("tasquare", pattern=HEART, difficulty="expert")
    with stopping_after(3000), Workers(2) as workers, pytest.raises(Unfinished) as caught:
        list(Run(recipe, 0, workers).until(2))
    assert caught.value.nearest.clues.keys() == marked(HEART)


ONE = Puzzle.from_grid("tasquare", ["1 . .", ". . .", ". . ."])
TWO = Puzzle.from_grid("tasquare", ["2 . .", ". . .", ". . ."])


@pytest.mark.parametrize(
    ("genre", "settings", "message"),
    [
        ("norinori", {"size": 4, "numbers": [2]}, "Norinori has no numbers"),
        ("tasquare", {"size": 4, "numbers": "3,x"}, "'x' is not one"),
        ("tasquare", {"size": 4, "numbers": [0]}, "'0' is not one"),
        ("tasquare", {"size": 4, "numbers": []}, "is not one"),
        ("tasquare", {"size": 4, "numbers": [9], "max_number": 4}, "numbers are over 4"),
        ("tasquare", {"size": 4, "numbers": [17]}, "too large for the board"),
        ("tasquare", {"size": 4, "marks": ["????"] * 4}, "give the draft too"),
        ("tasquare", {"pattern": ["#.", "#"]}, "row 2 of the pattern has 1 cell, not 2"),
        ("tasquare", {"pattern": "#.\n#o"}, "r2c2 of the pattern is 'o'"),
        ("tasquare", {"pattern": []}, "the pattern is empty"),
        ("tasquare", {"pattern": ["#"] * 201}, "past the limit"),
        ("tasquare", {"pattern": 7}, "a pattern is a list of rows"),
        ("tasquare", {"size": 4, "pattern": HEART}, "the size is 4x4, but the pattern is 7x7"),
        ("tasquare", {"pattern": HEART, "symmetry": "rotate"}, "symmetry needs a clue at r1c4"),
        ("tasquare", {"pattern": ["##", "##"]}, "the rules"),
        ("tasquare", {"draft": TWO, "pattern": ["...", ".#.", "..."]}, "outside the pattern"),
        ("tasquare", {"draft": TWO.with_cells({(0, 0): 3})}, "cannot be kept at r1c1"),
        ("tasquare", {"draft": TWO.with_cells({(0, 0): 3}), "usable": ["###"] * 3}, "this draft: "),
        ("tasquare", {"draft": TWO, "max_number": 1}, "over 1, at r1c1"),
        ("tasquare", {"draft": ONE, "marks": ["?.?", ".??", "???"]}, "at r1c1, r1c2 and r2c1"),
        ("tasquare", {"draft": 7}, "a draft is a puzzle"),
        ("norinori", {"draft": TWO}, "the draft is a Tasquare, not a Norinori"),
        ("norinori", {"pattern": ["#..", "...", "..."]}, "the region at r1c1 has no room"),
        ("heteromino", {"pattern": ["#.", ".#"], "usable": ["..", ".."]}, "cannot be kept"),
    ],
)
def test_what_cannot_be_is_refused_with_its_place(genre, settings, message):
    with pytest.raises(InputError, match=message):
        generate(genre, **settings)
