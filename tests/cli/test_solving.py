import pytest

from pencilworks.crosscheck import brute
from pencilworks.formats.reading import load
from pencilworks.values.puzzle import Puzzle
from tests.cli.running import AMBIGUOUS, GENRES, IMPOSSIBLE, answer_of, example, lines, run

LINK = example("tasquare").link
HUGE = Puzzle.blank("heteromino", 198, 198).link


@pytest.mark.parametrize("genre", GENRES)
def test_the_record_of_a_unique_puzzle(genre):
    puzzle = example(genre)
    outcome = run("solve", puzzle.link, "--json", "--expect-unique")
    record = outcome.record
    assert (outcome.status, outcome.err) == (0, "")
    assert record.pop("ms") >= 0
    assert record == {
        "genre": genre,
        "height": puzzle.height,
        "width": puzzle.width,
        "grid": list(puzzle.grid),
        "link": puzzle.link,
        "status": "unique",
        "answers": [answer_of(genre)],
    }


@pytest.mark.parametrize("engine", ["kernel", "sat", "brute"])
def test_limit_and_forced_agree_with_brute_force(engine):
    expected = brute.answers(load(AMBIGUOUS), frozenset(), None)
    flags = ["--engine", engine, "--limit", 99, "--forced", "--json"]
    record = run("solve", AMBIGUOUS, *flags).record
    assert record["status"] == "multiple"
    assert sorted(map(tuple, record["answers"])) == sorted(expected)
    cells = zip(*("".join(answer) for answer in expected), strict=True)
    assert "".join(record["forced"]) == "".join(x[0] if len(set(x)) == 1 else "?" for x in cells)


def test_two_answers_are_drawn_with_their_differences_marked():
    first, second = map("".join, run("solve", AMBIGUOUS, "--json").record["answers"])
    differing = sum(a != b for a, b in zip(first, second, strict=True))
    shown = run("solve", AMBIGUOUS, "--forced").out
    assert shown.count("(#)") + shown.count("(.)") == 2 * differing
    assert "What all answers share" in shown
    assert shown.isascii()


def test_conflicting_clues_are_marked_and_named():
    conflict = run("solve", IMPOSSIBLE, "--json").record["conflict"]
    outcome = run("solve", IMPOSSIBLE)
    assert outcome.status == 0
    assert [0, 0] in conflict["cells"]
    assert "(2)" in outcome.out
    assert conflict["text"] in " ".join(outcome.out.split())


@pytest.mark.parametrize(
    ("inputs", "status"),
    [
        ([LINK, AMBIGUOUS], 1),
        ([IMPOSSIBLE], 1),
        ([IMPOSSIBLE, "missing.txt", LINK], 2),
    ],
)
def test_the_gravest_status_ends_a_batch(inputs, status):
    assert run("solve", *inputs, "--expect-unique").status == status


def test_a_timeout_is_a_status_and_exit_3():
    outcome = run("solve", HUGE, "--timeout", 0.001, "--json")
    assert (outcome.status, outcome.record["status"]) == (3, "timeout")


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bad_line_takes_its_place_and_other_fields_are_carried(jobs):
    stale = {"link": LINK, "id": "a", "status": "none", "conflict": {}, "note": [1]}
    text = lines(stale, '{"link": 5}', {"link": AMBIGUOUS, "id": "c"})
    outcome = run("solve", "-", "--json", "--jobs", jobs, stdin=text)
    first, bad, last = outcome.records
    assert outcome.refused("line 2")
    assert (first["id"], first["status"], first["note"]) == ("a", "unique", [1])
    assert "conflict" not in first
    assert bad.keys() == {"status", "error"}
    assert bad["status"] == "error"
    assert (last["id"], last["status"]) == ("c", "multiple")


def test_a_flagged_variant_is_a_warning_on_standard_error():
    outcome = run("solve", LINK.replace("tasquare/", "tasquare/v:/"), "--json")
    assert (outcome.status, outcome.record["status"]) == (0, "unique")
    assert outcome.err.startswith("warning:")


def test_variants_reach_the_solver():
    expected = brute.answers(load(AMBIGUOUS), frozenset(["no-dominoes"]), None)
    flags = ["--variant", "no-dominoes", "--limit", 999, "--json"]
    assert len(run("solve", AMBIGUOUS, *flags).record["answers"]) == len(expected) == 1 * 3 * 21
    assert run("solve", AMBIGUOUS, "--variant", "twins").refused("no variant 'twins'")


def test_among_several_links_an_error_says_which():
    assert run("solve", LINK, "https://puzz.link/p?tasquare/0/4/").refused("input 2: ")
    assert run("solve", AMBIGUOUS, LINK, "--variant", "no-regions").refused("input 2: ")
