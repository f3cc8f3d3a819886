import pencilworks as pw
from tests.cli.running import AMBIGUOUS, IMPOSSIBLE, lines, run


def test_each_puzzle_gets_its_draws_and_a_bad_one_stops_nothing():
    text = lines({"link": IMPOSSIBLE}, "{no", {"link": AMBIGUOUS, "id": "a", "recipe": {}})
    ran = run("sample", "-", "--count", 3, "--seed", 5, "--json", stdin=text)
    impossible, unread, *drawn = ran.records
    assert ran.status == 2 and "no answer" in impossible["error"] and "line 2" in unread["error"]
    assert [x["answer"] for x in drawn] == [list(x) for x in pw.sample(AMBIGUOUS, count=3, seed=5)]
    assert [(x["id"], x["seed"], x["index"]) for x in drawn] == [("a", 5, n) for n in range(3)]
    assert "recipe" not in drawn[0]


def test_marks_are_ignored_aloud():
    text = lines({"link": AMBIGUOUS, "state": ["#???", "????", "????"]})
    for ran in run("sample", "-", "--count", 2, stdin=text), run("count", "-", stdin=text):
        assert ran.status == 0 and ran.err.count("marks are ignored") == 1


def test_a_genre_and_a_size_go_together():
    assert run("sample", "tasquare").refused("needs a size")
    assert run("sample", AMBIGUOUS, "--size", 4).refused("has its own size")
