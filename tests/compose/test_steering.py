import sys
from dataclasses import replace
from itertools import combinations, count

import pytest

from pencilworks.cli.generating import generate as command
from pencilworks.compose.bank import bank
from pencilworks.compose.generate import generate, make
from pencilworks.compose.headway import Headway
from pencilworks.compose.numbering import Numbering
from pencilworks.compose.order import Draft, Order, Work
from pencilworks.compose.recipe import Recipe
from pencilworks.compose.shortfall import Unfinished
from pencilworks.compose.target import Target
from pencilworks.compose.walking import Walking
from pencilworks.reasoning.explain import explain
from pencilworks.reasoning.grade import grade, scored_efforts
from pencilworks.reasoning.techniques.declaring import TECHNIQUES, techniques_of
from pencilworks.values import budget, parts
from pencilworks.values.genre import find_genre
from pencilworks.values.grid import Grid, areas
from pencilworks.values.rng import Rng
from tests.cli.running import run
from tests.compose.setting import (
    GENRES,
    NUMBER_GENRES,
    assert_symmetric,
    assert_unique,
    sat_answers,
)


@pytest.mark.parametrize("genre", GENRES)
def test_a_crafted_hard_puzzle_is_direct_and_varied_and_opens_gently(genre):
    made = make(Recipe(genre, 10, style="crafted", difficulty="hard"), 0)
    efforts = scored_efforts(made.puzzle)
    assert grade(made.puzzle).difficulty == "hard"
    assert all(each.is_direct for each in efforts)
    assert max(each.cost for each in efforts[:3]) <= 2.5
    assert len({each.technique for each in efforts if each.cost >= 2.5}) >= 3


def test_an_expert_puzzle_can_be_direct():
    [made] = generate("choco-banana", 10, style="crafted", difficulty="expert", direct=True)
    found = grade(made.puzzle)
    assert (found.difficulty, found.direct) == ("expert", True)


@pytest.mark.parametrize(
    ("genre", "name"),
    [
        ("choco-banana", "few-shapes"),
        ("heteromino", "no-stray-cells"),
        ("tasquare", "the-sum"),
        ("norinori", "few-ways"),
        ("norinori", "between-two"),
        ("choco-banana", "whole-side"),
    ],
)
def test_a_solve_sticks_without_the_technique_that_is_needed(monkeypatch, genre, name):
    [made] = generate(genre, 7, style="crafted", needs=name)
    assert_unique(made)
    costs = {each.name: each.cost for each in techniques_of(made.puzzle.kind)}
    used = grade(made.puzzle).techniques
    assert name in used and max(map(costs.get, used)) == costs[name]
    others = [
        x for x in techniques_of(made.puzzle.kind) if x.cost <= costs[name] and x.name != name
    ]
    monkeypatch.setattr(made.puzzle.kind.part(TECHNIQUES.name), "TECHNIQUES", others)
    monkeypatch.setattr(parts, "_hooks", parts._hooks.__wrapped__)
    assert not explain(made.puzzle, direct=True).state.finished


def test_a_draft_just_too_hard_is_not_near_if_it_lacks_the_technique():
    medium = sorted(bank("norinori", size=6, difficulty="medium"), key=lambda each: each.score)
    made = next(x for x in medium if "two-regions" not in grade(x.puzzle).techniques)
    target = Target(made.puzzle.kind, Order(made.puzzle.size), ("easy",), direct=True)
    draft = Draft(made.puzzle, made.answer.rows)
    reading = replace(target, needs="two-regions").read(draft)
    assert reading.lacks_technique and reading.cells
    assert reading.miss > target.read(draft).miss + 1


@pytest.mark.parametrize("settings", [{}, {"difficulty": "easy"}])
def test_a_technique_that_no_draft_needs_leaves_a_unique_draft(monkeypatch, settings):
    monkeypatch.setattr("pencilworks.compose.steering.needing", lambda *_: None)
    checks = count()
    stopped = pytest.raises(Unfinished, match="was not brought to need `both-sums`")
    with budget.limit(None, lambda: next(checks) > 300), stopped as caught:
        generate("tasquare", 5, needs="both-sums", **settings)
    assert len(sat_answers(caught.value.nearest)) == 1


def test_a_record_names_only_what_was_asked_for():
    asked = ("generate", "tasquare", "--size", 6)
    [plain] = run(*asked).records
    [taught] = run(*asked, "--direct", "--needs", "the-sum").records
    assert plain["recipe"] == {"genre": "tasquare", "size": "6x6", "style": "plain"}
    assert taught["recipe"] == plain["recipe"] | {"direct": True, "needs": "the-sum"}
    assert make(Recipe.of(**taught["recipe"]), 0, taught["index"]).record() == taught


@pytest.mark.parametrize(("style", "says"), [("plain", True), ("crafted", False)])
def test_a_plain_run_on_a_terminal_points_to_the_crafted_style(capsys, monkeypatch, style, says):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    with pytest.raises(SystemExit):
        command("norinori", "4", style=style)
    assert ("--style crafted" in capsys.readouterr().err) == says


def test_one_seed_gives_unrelated_answers_to_two_recipes():
    settings = [{}, {"difficulty": "easy"}, {"difficulty": "medium"}, {"direct": True}]
    answers = ["".join(make(Recipe("tasquare", 8, **each), 3).answer.rows) for each in settings]
    for one, other in combinations(answers, 2):
        assert sum(a != b for a, b in zip(one, other, strict=True)) > 12


def test_a_knob_draws_alike_however_its_number_is_written():
    one, other = (make(Recipe.of("norinori", 5, region_size=x), 0) for x in (5, 5.0))
    assert one.puzzle == other.puzzle


def test_plain_norinori_seldom_repeat_an_answer():
    answers = {each.answer.rows for each in generate("norinori", 8, count=30)}
    assert len(answers) >= 0.95 * 30


@pytest.mark.parametrize("genre", GENRES)
def test_a_large_board_can_be_easy(genre):
    made = make(Recipe(genre, 16, style="crafted", difficulty="easy", symmetry="none"), 0)
    assert_unique(made)
    assert grade(made.puzzle).difficulty == "easy"


@pytest.mark.parametrize("symmetry", ["rotate", "mirror"])
def test_a_large_heteromino_keeps_its_symmetry_and_one_white_area(symmetry):
    made = make(Recipe("heteromino", "15x17", symmetry=symmetry), 0)
    assert_unique(made)
    assert_symmetric(made.puzzle, symmetry)
    assert len(areas(set(made.puzzle.size.cells) - set(made.puzzle.clues))) == 1


@pytest.mark.parametrize("genre", GENRES)
def test_headway_that_is_kept_through_changes_finishes_only_unique_drafts(genre):
    kind, order, rng = find_genre(genre), Order(Grid(6, 6)), Rng(1)
    method = (Numbering if genre in NUMBER_GENRES else Walking)(kind, order)
    made = make(Recipe(genre, 6, difficulty="easy"), 0)
    draft = Draft(made.puzzle, made.answer.rows)
    headway, finished = Headway(draft.puzzle, techniques_of(kind)[:-1], Work()), 0
    for _ in range(25):
        varied = method.easier(draft, rng.choice(order.size.cells), rng) or draft
        further = headway.after(varied.puzzle)
        if varied != draft and not further.left:
            assert sat_answers(varied.puzzle) == [varied.answer]
            draft, headway, finished = varied, further, finished + 1
    assert finished
