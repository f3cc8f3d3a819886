import pytest

from pencilworks.reasoning.explain import explain
from pencilworks.reasoning.grade import grade
from pencilworks.reasoning.ladder import climb, search
from pencilworks.values.genre import find_genre
from pencilworks.values.state import untouched
from tests.cli.running import AMBIGUOUS, GENRES, IMPOSSIBLE, answer_of, example, lines, run


def flowed(text):
    return " ".join(text.replace("×", "x").replace("–", "-").split())


@pytest.mark.parametrize("genre", GENRES)
def test_the_steps_spell_the_answer(genre):
    record = run("explain", example(genre).link, "--json").record
    answer = answer_of(genre)
    assert (record["solved"], record["state"]) == (True, answer)
    marks = [mark for step in record["steps"] for mark in step["sets"]]
    assert marks
    assert all(answer[r][c] == character for r, c, character in marks)
    assert all({"rung", "text", "because"} <= step.keys() for step in record["steps"])


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize("flags", [[], ["--boards"]])
def test_every_sentence_is_shown(genre, flags):
    shown = run("explain", example(genre).link, *flags).out
    for step in explain(example(genre)).steps:
        links = step.substeps if len(step.substeps) > 2 else ()
        assert all(flowed(each.text) in flowed(shown) for each in (step, *links))
    assert max(map(len, shown.splitlines())) <= 80


def test_an_explanation_that_stops_short_says_why():
    record = run("explain", AMBIGUOUS, "--json").record
    assert not record["solved"]
    assert flowed(record["note"]) in flowed(run("explain", AMBIGUOUS).out)
    link = example("choco-banana").link
    steps = run("explain", link, "--up-to", "value", "--json").record["steps"]
    assert {step["rung"] for step in steps} == {"value"}
    assert run("explain", link, "--without", "pairs").refused("no rung 'pairs'")


@pytest.mark.parametrize("genre", GENRES)
def test_a_script_that_follows_hints_with_rows_alone_reaches_the_answer(genre):
    puzzle, answer = example(genre), answer_of(genre)
    rows = [["?"] * puzzle.width for _ in answer]
    for _ in range(puzzle.size.area + 1):
        text = lines({"link": puzzle.link, "state": ["".join(row) for row in rows]})
        if not (step := run("hint", "-", "--json", stdin=text).record["step"]):
            break
        assert step["sets"]
        for r, c, character in step["sets"]:
            rows[r][c] = character
    assert step is None
    printed = untouched(puzzle)
    assert all(rows[r][c] == answer[r][c] for r, c in printed.cells("?"))


def test_mistakes_come_before_steps(tmp_path):
    link, answer = example("norinori").link, answer_of("norinori")
    path = tmp_path / "state.txt"
    path.write_text(f"{'.' if answer[0][0] == '#' else '#'}?\n??\n??\n")
    record = run("hint", link, "--state", path, "--json").record
    assert record["mistakes"] == [[0, 0]]
    assert "step" not in record
    assert "Wrong: r1c1" in run("hint", link, "--state", path).out


def test_a_wrong_wall_is_named():
    # Every answer of the example joins r1c1 to one of its two neighbours.
    walls = [[[0, 0], [0, 1]], [[0, 0], [1, 0]]]
    text = lines({"link": example("heteromino").link, "walls": walls})
    wrong = run("hint", "-", "--json", stdin=text).record["wrong_edges"]
    assert wrong
    assert all(edge in walls for edge in wrong)
    assert "the wall between r1c1 and" in run("hint", "-", stdin=text).out


@pytest.mark.parametrize("genre", GENRES)
def test_grade_prints_what_the_function_gives(genre):
    expected, link = grade(example(genre)), example(genre).link
    record = run(
        "grade", "-", "--json", stdin=lines({"link": link, "answer": answer_of(genre)})
    ).record
    assert (record["difficulty"], record["score"]) == (expected.difficulty, expected.score)
    assert (record["rung"], record["answer"]) == (expected.rung, answer_of(genre))
    assert expected.difficulty in run("grade", link).out


def test_only_a_unique_puzzle_has_a_grade():
    outcome = run("grade", AMBIGUOUS, example("norinori").link, "--json")
    assert outcome.status == 2
    assert [record.get("status") for record in outcome.records] == ["error", None]


@pytest.mark.parametrize("genre", GENRES)
def test_the_ladder_has_a_row_for_each_rung(genre):
    puzzle = example(genre)
    record = run("ladder", puzzle.link, "--search", "--json").record
    assert [row["rung"] for row in record["rungs"]] == list(find_genre(genre).ladder)
    for row in record["rungs"]:
        assert row["share"] == climb(puzzle, up_to=row["rung"]).share
        assert row["branch_points"] == search(puzzle, up_to=row["rung"]).branch_points
    assert sum(row["wrote"] for row in record["rungs"]) == len(record["written"]) > 0
    assert record["state"] == answer_of(genre)
    assert "finished by" in run("ladder", puzzle.link, "--search").out


def test_the_ladder_leaves_out_rungs_and_reports_a_contradiction():
    flags = ["--without", "clue", "--up-to", "white", "--json"]
    rungs = run("ladder", example("tasquare").link, *flags).record["rungs"]
    assert [row["rung"] for row in rungs] == ["shape", "prune", "white"]
    assert "contradiction" in run("ladder", IMPOSSIBLE).out
