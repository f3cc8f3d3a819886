"""Genres from other packages: the example as first released, and ones with mistakes in them."""

import hashlib
import sys
from pathlib import Path

import pytest

import pencilworks as pw
from pencilworks.solving.review import obvious_rung, review
from pencilworks.values import genre
from pencilworks.values.errors import InputWarning
from tests.cli.running import run

CONTEXT = Path(__file__).parents[2] / "examples" / "context"
RELEASED_CONTEXT = "97a60ff2881d73fa90ac83c939a4025771b86ef052923c5b11d90a0645f175be"

DECLARATION = """
from dataclasses import replace
from pencilworks.genres.{base} import GENRE
GENRE = replace(GENRE, package=__name__, name="twofold", title="Twofold", link_id="twofold")
"""
RULES = "from pencilworks.genres.norinori.rules import check\n"
RELEASED_RULES = """
from pencilworks.genres.norinori import rules
def check(puzzle, state, variants):
    return rules.check(puzzle, state, variants)
"""


def forget_genres():
    for cached in genre.all_genres, genre.find_genre, genre.find_module:
        cached.cache_clear()


@pytest.fixture
def register(tmp_path, monkeypatch):
    """Installs an entry point, as pip would."""

    def register(package):
        info = tmp_path / f"{package}-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1")
        (info / "entry_points.txt").write_text(f"[pencilworks.genres]\n{package} = {package}:GENRE")
        monkeypatch.syspath_prepend(tmp_path)
        forget_genres()

    yield register
    forget_genres()
    for name in [name for name in sys.modules if name.startswith("twofold")]:
        del sys.modules[name]


@pytest.fixture
def twofold(tmp_path, register):
    """Makes a built-in genre again under another name, from these parts."""

    def twofold(base="norinori", **parts):
        (tmp_path / "twofold").mkdir()
        usual = {"__init__": DECLARATION.format(base=base)}
        usual |= {x: f"from pencilworks.genres.{base}.{x} import *" for x in ("rules", "model")}
        for name, text in (usual | parts).items():
            (tmp_path / "twofold" / f"{name}.py").write_text(text)
        register("twofold")
        return pw.Puzzle.from_grid("twofold", genre.find_genre("twofold").example)

    return twofold


def test_the_example_is_the_released_one():
    """It stands for every genre that people wrote for that release. Show news in another."""
    files = [*sorted(CONTEXT.glob("pencilworks_context/*.py")), CONTEXT / "pyproject.toml"]
    text = "".join(file.read_text("utf-8") for file in files)
    assert hashlib.sha256(text.encode()).hexdigest() == RELEASED_CONTEXT


def test_the_example_gets_every_job(register, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(CONTEXT)
    register("pencilworks_context")
    [made] = pw.generate("context", "3x4", seed=1)
    puzzle = made.puzzle
    assert pw.solve(puzzle).answers == pw.solve(puzzle, engine="brute").answers == (made.answer,)
    assert review(puzzle, made.answer).solved
    assert not pw.check(puzzle, ["####"] * 3)
    marks = {(r, c): x for step in pw.explain(puzzle).steps for r, c, x in step.sets}
    assert marks == {(r, c): made.answer[r][c] for r, c in puzzle.size.cells}
    assert pw.grade(puzzle).difficulty == made.difficulty
    looser = puzzle.with_cells({next(iter(puzzle.clues)): -1})
    assert pw.suggest(looser, made.answer)[0].unique
    assert pw.load(puzzle.link) == puzzle
    pw.render(puzzle, tmp_path / "context.svg")
    assert (tmp_path / "context.svg").read_text().count("</text>") == len(puzzle.clues)


def test_a_grade_counts_the_steps_that_explain_shows(register, monkeypatch):
    """Without techniques, a board is scored in another orientation than it is told in."""
    monkeypatch.syspath_prepend(CONTEXT)
    register("pencilworks_context")
    puzzle = pw.generate("context", "4x4", seed=0)[0].puzzle
    assert f" {len(pw.explain(puzzle).steps)} steps," in run("grade", puzzle.link).out


def test_a_plug_in_that_fails_to_import_is_named_and_skipped(register, tmp_path):
    (tmp_path / "twofold.py").write_text("import no_such_library")
    register("twofold")
    with pytest.warns(InputWarning, match="the genre twofold .* failed to load.*no_such_library"):
        banked = pw.bank(size=6)
    assert {each.puzzle.kind for each in banked} == set(genre.built_in_genres())
    assert pw.solve(banked[0].puzzle).status == "unique"


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("def chek(puzzle, state, variants): ...", "`chek` is not a hook.*did you mean `check`"),
        (RULES + "def satisfied_clue(puzzle, state): ...", "did you mean `satisfied_clues`"),
        ("def check(puzzle, state): ...", "`check` must be a function of 3"),
        ("", "`check` is missing"),
    ],
)
def test_a_wrong_hook_is_an_error_that_names_it(twofold, rules, message):
    with pytest.raises(pw.InputError, match=f"in twofold.rules, .*{message}"):
        review(twofold(rules=rules), None)


def test_a_missing_part_is_an_error_that_names_it(twofold):
    kind = twofold().kind
    assert kind.part("rules").__name__ == "twofold.rules"
    with pytest.raises(pw.InputError, match="Twofold has no `generator` part"):
        pw.generate("twofold", 5)


@pytest.mark.parametrize(
    ("parts", "codes"),
    [
        ({"rules": RULES}, {"csGt2"}),
        ({"rules": RELEASED_RULES}, set()),
    ],
)
def test_a_half_done_board_is_judged_if_the_checker_takes_final(twofold, parts, codes):
    twofold(**parts)
    puzzle = pw.Puzzle.from_grid("twofold", ["0 0 1 1", "0 0 1 1"])
    assert {each.code for each in review(puzzle, ["###?", "????"]).errors} == codes
    assert "csGt2" in {each.code for each in review(puzzle, ["###.", "...."]).errors}


def test_a_live_module_still_judges_half_done_boards(twofold):
    live = """
from pencilworks import Violation
OBVIOUS = "pairs"
def errors(puzzle, state): return [Violation("early", (), "Too early.")]
def satisfied(puzzle, state): return [(0, 1)]
"""
    puzzle = twofold(rules=RELEASED_RULES, live=live)
    found = review(puzzle, None)
    assert ([each.code for each in found.errors], found.satisfied) == (["early"], ((0, 1),))
    assert obvious_rung(puzzle.kind) == "pairs"


@pytest.mark.parametrize("base", ["choco_banana", "heteromino", "tasquare", "norinori"])
def test_a_constraint_that_the_wording_does_not_know_gets_plain_words(twofold, monkeypatch, base):
    from pencilworks.engine.constraints import Constraints

    add_rule = Constraints.add_rule
    monkeypatch.setattr(
        Constraints,
        "add_rule",
        lambda made, rung, name, *rest: add_rule(made, rung, "novel", *rest),
    )
    wording = f"from pencilworks.genres.{base}.wording import sentence"
    known = genre.find_genre(base).has("wording")
    steps = pw.explain(twofold(base, wording=wording) if known else twofold(base)).steps
    assert any("the novel rule means that" in step.text for step in steps)


def test_a_wall_that_a_model_puts_beside_a_black_cell_encloses_an_area(twofold):
    model = """
from pencilworks.kit import Rows
def build(model):
    tiling = model.tiling
    edges = Rows.column(tiling.blacks).join(tiling.ends.inverted(model.area))
    model.rung("fit").implies("wall", model.guards(tiling.blacks), ~tiling.joined(edges))
    model.rung("region").area_multiples("area", 3)
"""
    twofold("heteromino", model=model)
    puzzle = pw.Puzzle.from_grid("twofold", ["# . . . . . . #"])
    assert pw.climb(puzzle, up_to="region").state.rows == ("#------#",)


def test_a_copied_model_is_solved_by_its_own_rules(twofold):
    model = """
from pencilworks.genres.norinori.model import *
def build(model):
    model.rung("local").forbid("blank", "#")
"""
    twofold("norinori", model=model)
    answers = pw.solve(pw.Puzzle.blank("twofold", 1, 2)).answers
    assert [each.rows for each in answers] == [("..",)]


def test_a_genre_of_regions_is_generated_through_the_public_hooks(twofold):
    generator = """
from dataclasses import replace
from pencilworks.genres.norinori import generator as base
from pencilworks.kit import Draft, Knob
KNOBS = [Knob("rooms", least=1, most=99, slack=0)]
objection, edits = base.objection, base.edits
def _ours(draft): return draft and Draft(replace(draft.puzzle, genre="twofold"), draft.answer)
def sketch(order, rng): return _ours(base.sketch(order, rng))
def settle(order, draft, rng): return _ours(base.settle(order, draft, rng))
def vary(order, draft, cell, easier, rng): return _ours(base.vary(order, draft, cell, easier, rng))
def measures(puzzle, rows): return {"rooms": len(puzzle.regions)}
"""
    twofold(generator=generator)
    [made] = pw.generate("twofold", 4, rooms=4)
    assert (made.puzzle.genre, len(made.puzzle.regions)) == ("twofold", 4)
    assert pw.solve(made.puzzle, engine="brute").answers == (made.answer,)
    assert made.record()["recipe"]["rooms"] == 4
