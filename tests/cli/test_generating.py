import json
import os
import signal
import subprocess

import psutil
import pytest

from pencilworks.batch.journal import Journal
from pencilworks.compose import runs
from pencilworks.compose.generate import generate
from pencilworks.formats.reading import load_all
from pencilworks.values.errors import BudgetError
from pencilworks.values.grid import SYMMETRIES
from pencilworks.values.rng import Rng
from tests.batch.processes import ended, pencilworks, posix, python, wait_until
from tests.cli.running import GENRES, answer_of, run

COUNT = 200
REQUEST = ("generate", "choco-banana", "--size", 4, "--seed", 3, "--count", COUNT)


@pytest.fixture(scope="module")
def unbroken():
    outcome = run(*REQUEST)
    assert (outcome.status, outcome.err) == (0, "")
    return outcome.out.encode()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run.jsonl"


def wait_for_length(path, length):
    wait_until(lambda: path.exists() and path.stat().st_size >= length)


@pytest.mark.parametrize("genre", GENRES)
def test_records_keep_the_contract_and_match_the_function(genre):
    outcome = run("generate", genre, "--size", "5x6", "--count", 3, "--seed", 4, "--json")
    assert outcome.records == [each.record() for each in generate(genre, "5x6", count=3, seed=4)]
    for record in outcome.records:
        assert (record["genre"], record["height"], record["seed"]) == (genre, 5, 4)
        assert {"grid", "link", "answer", "difficulty", "rung", "version"} <= record.keys()
    assert run("verify", "-", stdin=outcome.out).status == 0


def test_settings_reach_the_recipe(tmp_path):
    flags = ["--style", "crafted", "--symmetry", "rotate", "--max-number", 9, "--up-to", "probe"]
    recipe = run("generate", "tasquare", "--size", 6, *flags).record["recipe"]
    asked = {"style": "crafted", "symmetry": "rotate", "max_number": 9, "up_to": "probe"}
    assert asked.items() <= recipe.items()
    (tmp_path / "drawn.txt").write_text("\n".join(answer_of("tasquare")))
    record = run("generate", "tasquare", "--from-answer", tmp_path / "drawn.txt").record
    assert record["answer"] == answer_of("tasquare")


def test_no_two_puzzles_are_alike_though_draws_repeat(unbroken, out):
    out.write_bytes(unbroken)
    orbits = {frozenset(map(puzzle.moved, SYMMETRIES)) for puzzle in load_all(out)}
    assert len(orbits) == COUNT
    assert json.loads(unbroken.splitlines()[-1])["index"] >= COUNT


@posix
def test_many_workers_give_the_same_bytes_though_one_is_killed(unbroken, out):
    with pencilworks(*REQUEST, "--out", out, "--jobs", 3) as process:
        wait_for_length(out, 1)
        psutil.Process(process.pid).children()[0].kill()
        assert (process.wait(), process.stderr.read()) == (0, b"")
    assert out.read_bytes() == unbroken


@posix
def test_a_run_killed_at_random_moments_resumes_to_the_same_bytes(unbroken, out):
    rng, stopped = Rng(1), 0
    moments = sorted(rng.below(len(unbroken) * 3 // 4) for _ in range(5))
    stops = [signal.SIGKILL, signal.SIGINT, signal.SIGKILL, signal.SIGTERM, signal.SIGKILL]
    for moment, stop, jobs in zip(moments, stops, (1, 2, 2, 1, 1), strict=True):
        flags = ("--out", out, "--resume", "--jobs", jobs)
        before = out.stat().st_size if out.exists() else 0
        with pencilworks(*REQUEST, *flags, start_new_session=True) as process:
            wait_for_length(out, min(max(moment, before + 1), len(unbroken)))
            workers = [child.pid for child in psutil.Process(process.pid).children()]
            os.killpg(process.pid, stop)
            stopped += process.wait() == (130 if stop == signal.SIGINT else -stop)
            assert b"Traceback" not in process.stderr.read()
        wait_until(lambda pids=workers: all(map(ended, pids)))
        assert unbroken.startswith(out.read_bytes())
    assert stopped
    assert run(*REQUEST, "--out", out, "--resume").status == 0
    assert out.read_bytes() == unbroken


@pytest.mark.parametrize("missing", [0, 1, 2, 100, 3000])
def test_a_torn_last_line_is_made_again(unbroken, out, missing):
    out.write_bytes(unbroken[: len(unbroken) - missing])
    assert run(*REQUEST, "--out", out, "--resume").status == 0
    assert out.read_bytes() == unbroken


@posix
def test_a_disk_that_fills_is_one_line_and_loses_nothing(unbroken, out):
    script = f"""
import resource, pencilworks.cli
resource.setrlimit(resource.RLIMIT_FSIZE, ({len(unbroken) // 10},) * 2)
pencilworks.cli.main()
"""
    with python("-c", script, *REQUEST, "--out", out, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr.read() == f"error: cannot write {out}: file too large\n"
        assert process.wait() == 2
    assert out.read_bytes().endswith(b"\n")
    assert run(*REQUEST, "--out", out, "--resume").status == 0
    assert out.read_bytes() == unbroken


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--resume", "--seed", 4], "seed 3, but this run has seed 4"),
        (["--resume", "--size", 6], "size"),
        (["--resume", "--difficulty", "hard"], "difficulty"),
        (["--resume", "--count", 2], "more than --count 2"),
        (["--resume", "--force"], "cannot go with --force"),
        ([], "--force"),
    ],
)
def test_other_arguments_are_refused_and_the_file_is_untouched(unbroken, out, flags, words):
    out.write_bytes(unbroken[:5000])
    outcome = run(*REQUEST, "--out", out, *flags)
    assert outcome.refused(words), outcome
    assert out.read_bytes() == unbroken[:5000]


def test_a_file_that_this_run_would_not_have_written_is_refused(unbroken, out):
    first, second = unbroken.splitlines(keepends=True)[:2]
    for content, words in [
        (first + b"notes\n", "line 2 is not a record"),
        (second + first, "line 2 is out of order"),
        (first.replace(b'"index": 0', b'"index": 7'), "does not come out the same"),
    ]:
        out.write_bytes(content)
        assert run(*REQUEST, "--out", out, "--resume").refused(words)
        assert out.read_bytes() == content


def test_force_overwrites_but_not_a_file_in_use_nor_for_an_impossible_request(unbroken, out):
    out.write_text("old")
    assert run("generate", "norinori", "--size", 1, "--out", out, "--force").status == 2
    with Journal(out, "force"):
        assert run(*REQUEST, "--out", out, "--force").refused("another run")
    assert out.read_text() == "old"
    assert run(*REQUEST, "--count", 1, "--out", out, "--force").status == 0
    assert out.read_bytes() == unbroken.splitlines(keepends=True)[0]


def test_a_small_size_runs_out_and_keeps_what_it_made(out):
    outcome = run("generate", "norinori", "--size", "2x3", "--count", 500, "--out", out)
    made = len(out.read_text().splitlines())
    assert outcome.status == 3
    assert f"ran out of distinct puzzles after {made}:" in outcome.err
    assert run("verify", out).status == 0


@pytest.mark.parametrize(("error", "status"), [(BudgetError("too hard"), 0), (MemoryError(), 3)])
def test_a_draw_that_fails_is_reported_with_its_seed(monkeypatch, error, status):
    def make(recipe, seed, index, real=runs.make):
        if index == 1:
            raise error
        return real(recipe, seed, index)

    monkeypatch.setattr(runs, "make", make)
    outcome = run("generate", "tasquare", "--size", 6, "--count", 3, "--seed", 12)
    assert outcome.status == status
    assert "index 1 of seed 12" in outcome.err
    assert [record["index"] for record in outcome.records] == [0, 2, 3]


def test_a_timeout_stops_the_run_without_changing_its_puzzles(unbroken):
    outcome = run(*REQUEST, "--count", 10**6, "--timeout", 0.05)
    assert outcome.status == 3
    assert outcome.err == "error: the time limit of 0.05 s ran out\n"
    assert unbroken.startswith(outcome.out.encode()[: len(unbroken)])
