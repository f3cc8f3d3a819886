import pytest

from pencilworks.compose.generate import generate
from pencilworks.formats.reading import load
from tests.cli.running import run

CORNERS = ["#...#", ".....", "..#..", ".#...", "#...#"]


@pytest.fixture
def pattern(tmp_path):
    path = tmp_path / "pattern.txt"
    path.write_text("\ufeff" + "\r\n".join(" ".join(row) for row in CORNERS) + "\r\n\r\n")
    return path


def test_a_pattern_gives_the_size_and_what_the_function_gives(pattern):
    record = run("generate", "choco-banana", "--pattern", pattern, "--numbers", "2,3,4,5").record
    assert record == generate("choco-banana", pattern=CORNERS, numbers=range(2, 6))[0].record()
    assert record["recipe"]["pattern"] == CORNERS


def test_a_draft_gives_the_genre_and_its_marks_are_kept():
    saved = "pzprv3\ntasquare\n3\n4\n# . . .\n. . . .\n. . . 4\n"
    record = run("generate", "--from-draft", "-", stdin=saved).record
    assert record["recipe"]["draft"]["state"] == ["#???", "????", "???."]
    assert (record["answer"][0][0], load(record["link"])[2, 3]) == ("#", 4)


def test_shading_that_happens_to_be_legal_leaves_the_other_cells_open():
    saved = "pzprv3\ntasquare\n2\n4\n# 1 . .\n. . . .\n"
    record = run("generate", "--from-draft", "-", stdin=saved).record
    assert record["recipe"]["draft"]["state"] == ["#.??", "????"]


def test_a_run_resumes_only_with_the_same_idea(pattern, tmp_path):
    out, request = tmp_path / "run.jsonl", ("generate", "choco-banana", "--pattern", pattern)
    run(*request, "--count", 2, "--out", out)
    assert run(*request, "--count", 4, "--out", out, "--resume").status == 0
    assert out.read_text() == run(*request, "--count", 4).out
    other = run(*request, "--count", 5, "--numbers", "3,4", "--out", out, "--resume")
    assert other.refused("was made with no numbers, but this run has numbers [3, 4]")


def test_a_failure_ends_with_the_nearest_draft(monkeypatch):
    monkeypatch.setattr("pencilworks.compose.aims._allowance", lambda recipe: 10_000)
    outcome = run("generate", "tasquare", "--pattern", "#...\n....\n....", "--numbers", 1)
    assert (outcome.status, outcome.err.count("\n")) == (3, 1)
    assert load(outcome.err.split()[-1]).clues == {(0, 0): 1}


def test_bad_ideas_are_refused(pattern):
    assert run("generate", "--size", 5).refused("name a GENRE")
    assert run("generate", "tasquare", "--pattern", "absent.txt").refused("absent.txt")
    pattern.write_text("#.\n#2\n")
    assert run("generate", "tasquare", "--pattern", pattern).refused("pattern.txt: r2c2 of the")
