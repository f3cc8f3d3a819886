"""`techniques`, and what `explain`, `hint` and `grade` say of them."""

import json

import pencilworks as pw
from tests.cli.running import run

LINK = "https://puzz.link/p?tasquare/4/4/h5j.j1g2g"


def records(*arguments):
    return [json.loads(line) for line in run(*arguments, "--json").out.splitlines()]


def test_a_hint_on_each_record_uses_its_technique(tmp_path):
    (file := tmp_path / "lessons.jsonl").write_text(run("techniques", "--json").out)
    hints = records("hint", str(file))
    assert len(hints) == len(pw.techniques())
    assert all(each["step"]["technique"] == each["technique"] for each in hints)


def test_one_lesson_shows_its_example_and_its_cases():
    lesson = next(each for each in pw.techniques("tasquare") if each.step.cases)
    shown = " ".join(run("techniques", "tasquare", lesson.technique).out.split())
    assert shown.count("Tasquare:") == 1 and lesson.lesson in shown and "(a)" in shown
    assert "it has: " in run("techniques", "tasquare", "guessing").err


def test_explain_says_that_it_ignores_marks_unless_asked_to_go_on_from_them(tmp_path):
    puzzle, [whole] = pw.load(LINK), records("explain", LINK)
    state = pw.hint(puzzle).step.applied(puzzle, pw.State(("????",) * 4)).rows
    (saved := tmp_path / "saved.json").write_text(json.dumps({"link": LINK, "state": state}))
    (rows := tmp_path / "rows.txt").write_text("\n".join(state))
    assert "--from-state" in run("explain", str(saved)).err
    assert not run("explain", LINK).err and not run("explain", str(saved), "--from-state").err
    assert records("explain", str(saved))[0]["steps"] == whole["steps"]
    for arguments in (str(saved), "--from-state"), (LINK, "--state", str(rows)):
        [rest] = records("explain", *arguments)
        assert rest["solved"] and len(rest["steps"]) == len(whole["steps"]) - 1


def test_the_hardest_step_of_a_grade_is_one_that_explain_shows():
    link = pw.techniques("norinori")[-1].puzzle.link
    [grade], [explained] = records("grade", link), records("explain", link)
    assert not grade["direct"] and sum(grade["techniques"].values()) == len(explained["steps"])
    assert explained["steps"][grade["hardest"]]["substeps"][0]["kind"] == "assume"
    assert not records("explain", link, "--direct")[0]["solved"]
