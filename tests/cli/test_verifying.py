import pytest

from pencilworks.values.grid import QUARTER_TURN
from pencilworks.values.puzzle import Puzzle
from tests.cli.running import AMBIGUOUS, GENRES, IMPOSSIBLE, answer_of, example, lines, run

SOUND = [{"link": example(genre).link, "answer": answer_of(genre)} for genre in GENRES]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_sound_bank_passes(jobs):
    outcome = run("verify", "-", "--jobs", jobs, stdin=lines(*SOUND))
    assert (outcome.status, outcome.err) == (0, "")
    assert "Verified 4 puzzles" in outcome.out


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ({"link": AMBIGUOUS}, "more than one answer"),
        ({"link": IMPOSSIBLE}, "no answer"),
        ({**SOUND[3], "answer": ["##"] * 3}, "answer is wrong"),
        ({**SOUND[3], "answer": ["#"]}, "answer cannot be read"),
        ({"link": example("heteromino").moved(QUARTER_TURN).link}, "line 2, up to rotation"),
    ],
)
def test_each_fault_is_named_with_its_line(tmp_path, record, words):
    path = tmp_path / "bank.jsonl"
    path.write_text(lines(*SOUND[:2], record, SOUND[2]))
    outcome = run("verify", path)
    fault, summary = outcome.out.splitlines()
    assert outcome.status == 1
    assert "bank.jsonl, line 3: " in fault
    assert words in fault
    assert "1 failed" in summary
    verdicts = [each["verified"] for each in run("verify", path, "--json").records]
    assert verdicts == [True, True, False, True]


def test_duplicates_are_found_across_files(tmp_path):
    for name in ("a.jsonl", "b.jsonl"):
        (tmp_path / name).write_text(lines(SOUND[0]))
    outcome = run("verify", tmp_path / "a.jsonl", tmp_path / "b.jsonl")
    assert outcome.status == 1
    assert "a.jsonl" in outcome.out.partition("repeats")[2]


def test_what_was_not_judged_is_not_verified():
    torn = run("verify", "-", stdin=lines(SOUND[0], '{"link": "htt'))
    assert torn.refused("line 2")
    assert "1 not judged" in torn.out
    slow = run("verify", Puzzle.blank("tasquare", 60, 60).link, "--timeout", 0.001)
    assert slow.status == 3
    assert "Verified" not in slow.out
