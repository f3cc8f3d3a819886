import re

import pytest

from pencilworks.cli import sweeping
from pencilworks.counting.sample import sample
from pencilworks.values.puzzle import BLACK, Puzzle
from tests.cli.running import GENRES, IMPOSSIBLE, example, lines, run

# Ten 2×3 blocks in a row, which tile in two ways each, on a board too wide to sweep.
WIDE = Puzzle.blank("heteromino", 40, 40).with_cells(
    {(r, c): BLACK for r in range(40) for c in range(40) if r > 1 or c > 29}
)


def test_a_blank_count_is_a_record_with_a_decimal_string():
    done = run("count", "cbanana", "--size", "4x5", "--json")
    wanted = {"genre": "choco-banana", "height": 4, "width": 5, "count": "40899", "exact": True}
    assert done.status == 0 and done.record.items() >= wanted.items()


def test_variants_combine_and_are_shown():
    variants = ("--variant", "split-white", "--variant", "singles")
    done = run("count", "tasquare", "--size", 4, *variants)
    assert done.out == "Tasquare 4x4, split-white, singles: 1233 answers\n"
    record = run("count", "tasquare", "--size", 4, *variants, "--json").record
    assert record["variants"] == ["singles", "split-white"]


def test_statistics():
    assert run("count", "tasquare", "--size", 2, "--stats").out.splitlines() == [
        "Tasquare 2x2: 5 answers",
        "         mean   share  total",
        "shaded    1.6              8",
        "squares     1              5",
        "1x1       0.8  80.00%      4",
        "2x2       0.2  20.00%      1",
    ]
    record = run("count", "tasquare", "--size", 2, "--stats", "--json").record
    assert record["totals"] == {"shaded": "8", "squares": "5", "1x1": "4", "2x2": "1"}
    assert (record["means"]["shaded"], record["shares"]) == (1.6, {"1x1": 0.8, "2x2": 0.2})


def test_a_batch_of_puzzles_goes_on_past_a_bad_line():
    links = [example(genre).link for genre in GENRES]
    done = run("count", "-", "--json", stdin=lines(*links, "https://puzz.link/p?x", IMPOSSIBLE))
    assert done.status == 2
    assert [record.get("count") for record in done.records] == ["1", "1", "1", "1", None, "0"]


def test_a_bound_says_at_least_and_exits_3():
    done = run("count", WIDE.link, "--limit", 200)
    assert done.status == 3 and "at least 200 answers" in done.out
    stale = lines({"link": WIDE.link, "count": "5"})
    record = run("count", "-", "--limit", 200, "--json", stdin=stale).record
    assert (record["at_least"], record["exact"], "count" in record) == ("200", False, False)
    assert run("count", WIDE.link).out == "Heteromino 40x40: 1024 answers\n"


def test_a_long_sweep_reports_to_a_log(monkeypatch):
    monkeypatch.setattr(sweeping, "_SECONDS_A_LINE", 0)
    done = run("count", "norinori", "--size", 15, "--json")
    assert done.record["exact"] and re.fullmatch(r"(swept \d+%\n)+", done.err)


def test_running_out_of_time_exits_3():
    done = run("count", "norinori", "--size", 19, "--timeout", 0.05)
    assert (done.status, done.out) == (3, "") and "time limit" in done.err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["count", "tasquare"], "needs a size"),
        (["count", "tasquare", "norinori", "--size", 3], "one genre"),
        (["count", IMPOSSIBLE, "--size", 3], "--size goes with one genre"),
        (["count", "tasquare", "--size", "big"], "cannot read the size"),
        (["count", "tasquare", "--size", 3, "--variant", "twins"], "no variant"),
        (["count", "tasquare", "--size", 3, "--memory", "lots"], "512M"),
        (["count", "norinori", "--size", 30, "--memory", "50M"], "needs about"),
        (["sample", "norinori", "--size", 30, "--memory", "50M"], "largest square that fits"),
        (["sample", "heteromino", "--size", 4], "no answers"),
    ],
)
def test_refusals(arguments, words):
    assert run(*arguments).refused(words)


@pytest.mark.parametrize("genre", GENRES)
def test_samples_are_the_librarys_and_pass_check(genre):
    done = run("sample", genre, "--size", "4x6", "--count", 3, "--seed", 2, "--json")
    drawn = sample(genre, "4x6", count=3, seed=2)
    assert [record["answer"] for record in done.records] == [list(each) for each in drawn]
    variants = [
        word for name in done.records[0].get("variants", ()) for word in ("--variant", name)
    ]
    assert run("check", "-", *variants, stdin=done.out).status == 0


def test_samples_are_drawn_for_people():
    done = run("sample", "heteromino", "--size", "1x3", "--count", 2)
    assert done.out.count("-   -   -") == 2
