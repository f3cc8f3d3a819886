import pytest

from tests.cli.running import GENRES, answer_of, example, lines, run

LINK = example("norinori").link
WRONG = ["#.", "..", ".."]


@pytest.mark.parametrize("genre", GENRES)
def test_a_right_answer_in_a_record_or_a_file(genre, tmp_path):
    link, answer = example(genre).link, answer_of(genre)
    outcome = run("check", "-", "--json", stdin=lines({"link": link, "answer": answer}))
    assert outcome.status == 0
    assert (outcome.record["valid"], outcome.record["violations"]) == (True, [])
    assert outcome.record["answer"] == answer
    (tmp_path / "answer.txt").write_text("\n".join(answer))
    assert run("check", link, "--answer", tmp_path / "answer.txt").status == 0


def test_each_broken_rule_comes_with_its_cells():
    text = lines({"link": LINK, "answer": WRONG})
    outcome = run("check", "-", "--json", stdin=text)
    first = outcome.record["violations"][0]
    assert (outcome.status, outcome.record["valid"]) == (1, False)
    assert (first["code"], first["cells"]) == ("csLt2", [[0, 0]])
    shown = run("check", "-", stdin=text).out
    assert "(#)" in shown
    assert first["message"] in shown


@pytest.mark.parametrize("attempt", ["I give up", ["##"], [[1, 0]], 7, [], {"a": 1}, ["zz"] * 3])
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_malformed_attempt_is_a_wrong_answer(attempt, flags):
    outcome = run("check", "-", *flags, stdin=lines({"link": LINK, "answer": attempt, "id": 4}))
    assert (outcome.status, outcome.err) == (1, "")
    assert "malformed" in outcome.out
    if flags:
        assert (outcome.record["valid"], outcome.record["id"]) == (False, 4)


def test_no_answer_at_all_is_bad_input():
    assert run("check", LINK).refused("no answer to check")
    assert run("check", LINK, "--answer", "missing.txt").refused("missing.txt")


def test_the_score_by_genre_and_difficulty():
    attempts = lines(
        {"link": LINK, "difficulty": "hard", "answer": WRONG},
        {"link": LINK, "difficulty": "hard", "answer": answer_of("norinori")},
        {"link": LINK, "difficulty": "medium", "answer": "no idea"},
        {"link": example("tasquare").link, "answer": answer_of("tasquare")},
    )
    outcome = run("check", "-", "--score", "--json", stdin=attempts)
    assert outcome.status == 1
    assert [tuple(row.values()) for row in outcome.records] == [
        ("norinori", "medium", 0, 1, 0),
        ("norinori", "hard", 1, 2, 0.5),
        ("norinori", "all", 1, 3, 1 / 3),
        ("tasquare", "ungraded", 1, 1, 1),
        ("tasquare", "all", 1, 1, 1),
        ("all", "all", 2, 4, 0.5),
    ]
    assert run("check", "-", stdin=attempts).out.split()[-5:] == ["all", "all", "2", "4", "50.0%"]
    as_json = run("check", "-", "--json", stdin=attempts)
    assert [record["valid"] for record in as_json.records] == [False, True, False, True]
    assert "50.0%" in as_json.err


def test_a_missing_attempt_does_not_lift_the_score():
    attempts = lines(
        {"link": LINK, "answer": None}, {"link": LINK, "answer": answer_of("norinori")}
    )
    assert run("check", "-", "--score", "--json", stdin=attempts).records[-1]["share"] == 0.5
