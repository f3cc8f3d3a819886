import json
import pickle
from statistics import mean

import pytest

from pencilworks.compose.drawn import load_answer
from pencilworks.compose.generate import generate, make
from pencilworks.compose.recipe import Recipe
from pencilworks.formats.record import read_record
from pencilworks.formats.writing import write
from pencilworks.reasoning.grade import DIFFICULTIES, grade
from pencilworks.reasoning.ladder import climb
from pencilworks.values import budget, parts
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.genre import find_genre
from pencilworks.values.grid import areas
from pencilworks.values.puzzle import QUESTION, Puzzle
from pencilworks.values.state import State
from tests.compose.setting import (
    GENRES,
    NUMBER_GENRES,
    assert_minimal,
    assert_symmetric,
    assert_unique,
    images,
)


def one(genre, size=None, **settings):
    (made,) = generate(genre, size, **settings)
    assert_unique(made)
    return made


def large_share(rows):
    squares = areas(State(tuple(rows)).cells("#"))
    return sum(len(each) for each in squares if len(each) > 1) / sum(map(len, squares))


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize("size", [(1, 8), (2, 5), (7, 2), (4, 4), (5, 9)])
def test_any_rectangle_has_a_unique_puzzle(genre, size):
    made = one(genre, size)
    assert made.puzzle.size == size
    if genre in NUMBER_GENRES:
        assert_minimal(made.puzzle)


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_puzzle_grades_as_asked(genre, difficulty):
    made = one(genre, 8, difficulty=difficulty)
    found = grade(made.puzzle)
    assert (found.difficulty, found.score, found.rung) == (difficulty, made.score, made.rung)
    assert made.difficulty == difficulty


@pytest.mark.parametrize(
    ("genre", "rung"),
    [(name, rung) for name in GENRES for rung in find_genre(name).ladder[-3:]],
)
def test_the_rung_asked_for_finishes(genre, rung):
    made = one(genre, 6, up_to=rung)
    assert climb(made.puzzle, up_to=rung).state.rows == made.answer.rows


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize("symmetry", ["rotate", "mirror"])
@pytest.mark.parametrize("size", ["6", "7", "5x8"])
def test_symmetry(genre, symmetry, size):
    made = one(genre, size, symmetry=symmetry)
    assert_symmetric(made.puzzle, symmetry)
    if genre in NUMBER_GENRES:
        assert_minimal(made.puzzle, images(made.puzzle, symmetry))


@pytest.mark.parametrize("genre", GENRES)
def test_a_record_is_enough_to_make_its_puzzle_again(genre):
    made = generate(genre, 6, count=3, seed=9, style="crafted")
    record = json.loads(json.dumps(made[2].record()))
    again = make(Recipe.of(**record["recipe"]), record["seed"], record["index"])
    assert again == made[2] == pickle.loads(pickle.dumps(again))
    assert read_record(record).puzzle == again.puzzle
    assert len({each.puzzle.canonical() for each in made}) == 3
    assert generate(genre, 6, seed=10, style="crafted")[0].puzzle != made[0].puzzle


def test_the_record_says_when_an_answer_is_not_a_uniform_draw():
    assert one("tasquare", 6).record()["draw"] == "uniform"
    assert one("tasquare", 14).record()["draw"] == "built"
    assert one("tasquare", 6, style="crafted").record()["draw"] == "built"


def test_crafted_tasquare_looks_hand_set():
    made = generate("tasquare", 8, count=12, style="crafted")
    assert 0.7 < mean(large_share(each.answer) for each in made) < 0.9
    assert 0.13 < mean(len(each.puzzle.clues) / 64 for each in made) < 0.2
    assert sum(QUESTION in each.puzzle.cells for each in made) >= 10
    symmetric = [each for each in made if each.symmetry == "rotate"]
    assert 3 <= len(symmetric) < 12
    for each in symmetric:
        assert_symmetric(each.puzzle, "rotate")


def test_heteromino_has_one_white_area():
    for made in generate("heteromino", 7, count=5):
        assert len(areas(set(made.puzzle.size.cells) - set(made.puzzle.clues))) == 1


def test_knobs_are_met():
    for genre in ("choco-banana", "heteromino", "tasquare"):
        assert abs(len(one(genre, 8, density=34).puzzle.clues) / 64 - 0.34) <= 0.03
    for genre in NUMBER_GENRES:
        assert max(one(genre, 6, max_number=3).puzzle.cells) <= 3
    assert large_share(one("tasquare", 7, large_squares=0).answer) == 0
    assert large_share(one("tasquare", 7, large_squares=70).answer) >= 0.6
    assert QUESTION not in one("tasquare", 7, style="crafted", questions=0).puzzle.cells
    clues = list(one("tasquare", 7, questions=30).puzzle.clues.values())
    assert 0.2 <= clues.count(QUESTION) / len(clues) <= 0.4
    assert abs(49 / len(one("norinori", 7, region_size=5.5).puzzle.regions) - 5.5) <= 0.4


@pytest.mark.parametrize("genre", GENRES)
def test_clues_are_found_for_a_drawn_answer(genre):
    rows = one(genre, "5x6", seed=4).answer.rows
    made = one(genre, answer=list(rows), seed=5)
    assert (made.answer.rows, made.draw) == (rows, "given")
    assert make(Recipe.of(**made.record()["recipe"]), 5, made.index) == made


@pytest.mark.parametrize(
    ("genre", "rows", "settings", "reason"),
    [
        ("tasquare", "##. ... ...", {}, "illegal"),
        ("tasquare", "#.... ..... ..... .....", {}, "ambiguous even when fully numbered"),
        ("choco-banana", "##. #.. ...", {}, "illegal"),
        ("choco-banana", "..## .#.. ##..", {}, "illegal"),
        ("heteromino", "--- ---", {}, "illegal"),
        ("heteromino", "FFJ FJJ", {}, "another tiling"),
        ("heteromino", "FF F#", {"symmetry": "mirror"}, "symmetry"),
        ("norinori", "### ...", {}, "illegal"),
        ("norinori", "... ...", {}, "shades nothing"),
        ("norinori", "##. ...", {"symmetry": "rotate"}, "second answer"),
    ],
)
def test_a_drawn_answer_that_has_no_clues_says_why(genre, rows, settings, reason):
    with pytest.raises(InputError, match=reason):
        generate(genre, answer=rows.split(), **settings)


@pytest.mark.parametrize(
    ("genre", "size", "settings", "reason"),
    [
        ("norinori", 1, {}, "two cells"),
        ("heteromino", "1x2", {}, "no piece fits"),
        *((genre, 3, {"difficulty": "expert"}, "too small") for genre in GENRES),
        ("tasquare", 20, {"up_to": "shape"}, "the lowest that will do is `clue`"),
        ("norinori", 8, {"direct": True, "needs": "assumption"}, "needs no assumption"),
        ("norinori", 8, {"needs": "the-sum"}, "unknown Norinori technique .* whole-domino"),
        ("norinori", 8, {"direct": "no"}, "True or False"),
        ("norinori", 5, {"density": 20}, "no knob density; it has: region-size"),
        ("tasquare", 5, {"density": 200}, "from 1 to 100"),
        ("tasquare", 5, {"density": float("nan")}, "from 1 to 100"),
        ("tasquare", 5, {"up_to": "pairs"}, "no rung"),
        ("tasquare", 5, {"style": "fancy"}, "unknown style"),
        ("tasquare", 5, {"colour": "red"}, "unknown setting"),
        ("tasquare", 5, {"seed": "one"}, "a seed"),
        ("tasquare", 5, {"count": -1}, "a count"),
        ("tasquare", 101, {}, "limit"),
        ("tasquare", None, {}, "give a size"),
        ("tasquare", 5, {"answer": ["#.", ".."]}, "the answer is 2x2"),
        ("tasquare", None, {"answer": ["#.", "."]}, "row 2"),
        ("tasquare", None, {"answer": ["#.", ".F"]}, "r2c2"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused(genre, size, settings, reason):
    with pytest.raises(InputError, match=reason):
        generate(genre, size, **settings)


@pytest.mark.parametrize(
    ("recipe", "reason"),
    [
        (Recipe.of("heteromino", 2, symmetry="mirror"), "no draft had one answer"),
        (Recipe.of("heteromino", "2x3", difficulty="hard"), "the nearest was easy"),
        (Recipe.of("tasquare", "2x3", density=95), "the nearest had density"),
    ],
)
def test_a_hopeless_search_ends_with_how_near_it_came(recipe, reason):
    with pytest.raises(BudgetError, match=reason):
        make(recipe, 0)


def test_cancelling_is_not_taken_for_a_failed_draw():
    with budget.limit(None, lambda: True), pytest.raises(BudgetError, match="cancelled"):
        generate("tasquare", 8, style="crafted")


@pytest.mark.parametrize("settings", [{}, {"style": "crafted"}, {"difficulty": "medium"}])
def test_a_number_genre_needs_only_draw_and_clues(monkeypatch, settings):
    part = find_genre("tasquare").part("generator")
    optional = ("redraw", "draws_uniformly", "measures", "KNOBS", "NUMBERS_ALL_FIRST")
    for name in (*optional, "CRAFTED", "leaning", "whim", "TASTE", "CRAFTED_SYMMETRY"):
        monkeypatch.delattr(part, name)
    monkeypatch.setattr(parts, "_hooks", parts._hooks.__wrapped__)
    assert one("tasquare", 6, **settings).draw == "built"


@pytest.mark.parametrize(
    "text",
    [
        "#..\n..#\n",
        "\ufeffx - -\r\n- - x\r\n\r\n",
        "1,0,0\n0,0,1\n",
        '["#..", "..#"]',
        '{"answer": ["#..", "..#"]}',
        '{"genre": "tasquare", "grid": [". . .", ". . ."], "answer": ["#..", "..#"]}',
        write(Puzzle.blank("tasquare", 2, 3), "pzprv3", answer=("#..", "..#")),
    ],
)
def test_a_drawn_answer_is_read_in_any_form(tmp_path, text):
    (tmp_path / "drawn").write_bytes(text.encode())
    assert load_answer(tmp_path / "drawn", "tasquare") == ("#..", "..#")


@pytest.mark.parametrize(
    ("text", "reason"), [("\n", "empty"), ("https://puzz.link/p?tasquare/2/2/j", "no answer")]
)
def test_a_file_without_an_answer_is_named(tmp_path, text, reason):
    (tmp_path / "drawn").write_text(text)
    with pytest.raises(InputError, match=f"drawn: .*{reason}"):
        load_answer(tmp_path / "drawn", "tasquare")
