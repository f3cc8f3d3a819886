import json
import sys

import pytest

from pencilworks.cli import run
from pencilworks.compose.bank import bank
from pencilworks.compose.edit_search import EditSearch
from pencilworks.formats.reading import load
from pencilworks.values.errors import BudgetError
from tests.compose.setting import assert_minimal, sat_answers

DRAFT = "https://puzz.link/p?tasquare/4/4/h5j.j1i"
OVERCLUED = "https://puzz.link/p?tasquare/4/4/h5j.j1g2g"


def records(capsys, *arguments, status=0):
    assert run([*arguments, "--json"]) == status
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def text(capsys, *arguments):
    assert run(list(arguments)) == 0
    return capsys.readouterr().out


def test_suggest_keeps_the_answer_in_a_file(capsys, tmp_path):
    for rows in sat_answers(load(DRAFT)):
        (tmp_path / "answer").write_text("\n".join(rows))
        (record,) = records(capsys, "suggest", DRAFT, "--answer", str(tmp_path / "answer"))
        assert record["status"] == "multiple" and record["suggestions"]
        for each in record["suggestions"]:
            left = sat_answers(load(each["link"]), None)
            assert rows in left and each["count"] == str(len(left))


def test_suggest_for_people(capsys):
    shown = text(capsys, "suggest", DRAFT, "--limit", "2")
    assert "several answers" in shown and "\n2. " in shown and "\n3. " not in shown
    assert "needs no edit" in text(capsys, "suggest", OVERCLUED)
    assert "at least 1 conflict." in text(capsys, "suggest", "tasquare/6/6/k3zj3k")


def test_suggest_says_when_time_ran_out(capsys, monkeypatch):
    def cut_short(search, run=EditSearch.run):
        run(search)
        raise BudgetError("the time limit ran out")

    assert records(capsys, "suggest", DRAFT)[0]["complete"]
    monkeypatch.setattr(EditSearch, "run", cut_short)
    (record,) = records(capsys, "suggest", DRAFT, status=3)
    assert record["suggestions"] and not record["complete"]
    assert run(["suggest", DRAFT]) == 3 and "the best so far" in capsys.readouterr().out


def test_minimise_gives_the_new_puzzle_without_the_old_grade(capsys):
    given = json.dumps({"link": OVERCLUED, "id": "mine", "difficulty": "easy"})
    (record,) = records(capsys, "minimise", given)
    puzzle = load(json.dumps(record))
    assert_minimal(puzzle)
    assert sat_answers(puzzle) == [tuple(record["answer"])]
    assert set(map(tuple, record["removed"])) == set(load(OVERCLUED).clues) - set(puzzle.clues)
    assert record["id"] == "mine" and "difficulty" not in record
    assert "no clue is spare" in text(capsys, "minimise", record["link"])


@pytest.mark.parametrize("command", ["grade", "ladder", "hint", "explain"])
def test_minimise_carries_over_nothing_that_was_found_of_the_old_puzzle(capsys, command):
    (found,) = records(capsys, command, OVERCLUED)
    assert records(capsys, "minimise", json.dumps(found)) == records(capsys, "minimise", OVERCLUED)


def test_minimise_refuses_an_ambiguous_draft(capsys):
    (record,) = records(capsys, "minimise", DRAFT, status=2)
    assert "several answers" in record["error"]


def test_bank_prints_what_generate_prints(capsys):
    (first,) = records(capsys, "bank", "norinori", "--size", "5", "--count", "1")
    seed = str(first["seed"])
    assert records(capsys, "generate", "norinori", "--size", "5", "--seed", seed) == [first]
    assert len(text(capsys, "bank", "tasquare").splitlines()) == len(bank("tasquare"))
    assert records(capsys, "bank", "--size", "3x17") == []


def test_bank_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "expert" in text(capsys, "bank") and "puzz.link" not in text(capsys, "bank")
    assert text(capsys, "bank", "--count", "2").count("puzz.link") == 2
