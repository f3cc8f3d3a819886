import json

import pytest

import pencilworks as pw
from pencilworks.compose.recipe import Recipe
from pencilworks.crosscheck import sat
from tests.cli.running import run

FIT = [
    ("choco-banana", "any-banana"),
    ("choco-banana", "any-chocolate"),
    ("heteromino", "twins"),
    ("heteromino", "lits"),
    ("tasquare", "split-white"),
    ("tasquare", "count-cells"),
    ("tasquare", "rectangles"),
    ("tasquare", "any-shape"),
    ("tasquare", "singles"),
]


def assert_sound(made):
    assert sat.answers(made.puzzle, frozenset(made.variants), 2) == [made.answer.rows]
    grade = pw.grade(made)
    assert (grade.difficulty, grade.score, grade.rung) == (made.difficulty, made.score, made.rung)
    assert pw.explain(made).state.rows == made.answer.rows


@pytest.mark.parametrize(("genre", "variant"), FIT)
def test_a_puzzle_is_unique_and_graded_under_its_variant(genre, variant):
    [made] = pw.generate(genre, 6 if genre == "heteromino" else "4x5", variants=[variant], seed=1)
    assert_sound(made)
    assert made.record()["variants"] == [variant]
    assert pw.solve(made.record()["link"]).answers == pw.solve(made).answers
    if variant != "singles":  # Small numbers ask for single cells under any rules.
        assert sat.answers(made.puzzle, frozenset(), 2) != [made.answer.rows]


def test_a_variant_goes_with_the_other_settings():
    [made] = pw.generate("tasquare", 5, variants="rectangles", difficulty="easy", symmetry="rotate")
    assert_sound(made)
    assert made.difficulty == "easy"
    assert set(made.puzzle.clues) == {(4 - r, 4 - c) for r, c in made.puzzle.clues}
    assert pw.generate(**made.record()["recipe"]) == [made]
    drawn = ("##.", "...", "..#")
    [made] = pw.generate("tasquare", answer=drawn, variants=["rectangles"])
    assert_sound(made)
    assert made.answer.rows == drawn


def test_a_hard_puzzle_may_need_an_assumption_where_few_techniques_hold():
    settings = {"variants": ["any-banana"], "difficulty": "hard", "symmetry": "rotate"}
    [made] = pw.generate("choco-banana", 7, seed=1, **settings)
    assert_sound(made)
    assert made.difficulty == "hard"


def test_a_run_resumes_verifies_and_grades_under_its_variant(tmp_path):
    out = tmp_path / "set.jsonl"
    command = "generate", "heteromino", "--size", 5, "--out", out, "--resume"
    for count in 1, 2:
        assert run(*command, "--count", count, "--variant", "twins").status == 0
    assert run(*command, "--count", 3).refused("variants")
    assert [x["verified"] for x in run("verify", out, "--json").records] == [True, True]
    assert run("grade", out).status == 0


@pytest.mark.parametrize(
    ("genre", "settings", "words"),
    [
        ("norinori", {"variants": ["no-regions"]}, "no clues"),
        ("norinori", {"variants": ["no-dominoes"]}, "whole board is shaded"),
        ("choco-banana", {"variants": ["any-banana", "any-chocolate"]}, "swapping"),
        ("tasquare", {"variants": ["twins"]}, "has no variant"),
        ("tasquare", {"variants": ["singles"], "style": "crafted"}, "standard rules only"),
        ("tasquare", {"variants": ["singles"], "numbers": [1]}, "standard rules only"),
    ],
)
def test_what_cannot_be_made_is_refused_with_its_reason(genre, settings, words):
    with pytest.raises(pw.InputError, match=words):
        pw.generate(genre, 5, **settings)


BOARD = "https://puzz.link/p?tasquare/3/3/g1l1"
SAVED = {"answer": ["#..", "...", ".#."], "variants": ["singles"]}
UNUSED = "was saved under the variant singles, which is not in force here"


@pytest.mark.parametrize("record", [SAVED, SAVED | {"link": BOARD}])
@pytest.mark.parametrize(
    "command",
    [
        ("generate", "tasquare", "--from-answer"),
        ("check", BOARD, "--answer"),
        ("hint", BOARD, "--state"),
    ],
)
def test_a_second_input_warns_of_a_variant_that_is_not_in_force(tmp_path, command, record):
    (saved := tmp_path / "saved.json").write_text(json.dumps(record))
    assert UNUSED in run(*command, saved).err
    assert "in force" not in run(*command, saved, "--variant", "singles").err


def test_a_pattern_and_an_answer_warn_of_it_in_python_too():
    with pytest.warns(pw.InputWarning, match=f"the pattern {UNUSED}"):
        Recipe.of("tasquare", pattern=BOARD.replace("/3/3", "/v:singles/3/3"))
    with pytest.warns(pw.InputWarning, match=f"the answer {UNUSED}"):
        pw.check(BOARD, SAVED)
    assert pw.check(BOARD, SAVED, variants="singles")
