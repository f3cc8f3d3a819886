import inspect
import json
import pickle

import pytest

import pencilworks as pw
from tests.formats.boards import PIECES, PIECES_ANSWER, SQUARES, SQUARES_ANSWER, read


def test_a_puzzle_in_any_form(tmp_path):
    path = tmp_path / "one.txt"
    path.write_text(pw.write(SQUARES, "text"))
    solution = pw.solve(SQUARES)
    for given in (SQUARES.link, path, str(path), {"link": SQUARES.link}, solution.answers[0]):
        assert pw.solve(given).answers == pw.solve(puzzle=given).answers == solution.answers
        assert pw.count(given).count == len(solution.answers)
    banked = pw.bank("norinori")[0]
    assert list(pw.solve(banked).answers) == [banked.answer]
    assert pw.check(banked, banked).valid


def test_a_book_of_one_puzzle_or_of_any_forms(tmp_path):
    banked = pw.bank("norinori")[:2]
    for given in (banked[0].puzzle, banked[0].puzzle.link, [banked[0], banked[1].puzzle.link]):
        pw.book(given, out := tmp_path / "book.pdf")
        assert out.read_bytes().startswith(b"%PDF")
        out.unlink()


def test_a_grid_of_lists():
    rows = [[None, "", ".", 1, None], [4.0, None, None, None, "?"], ". . . 4 ."]
    assert pw.Puzzle.from_grid("tasquare", rows) == SQUARES


FORMS = [
    "\n".join(SQUARES_ANSWER),
    " ".join(SQUARES_ANSWER),
    [". . . . x", ". x x . .", ". x x . ."],
    "0,0,0,0,1\n0,1,1,0,0\n0,1,1,0,0",
    [[int(x == "#") for x in row] for row in SQUARES_ANSWER],
    [[x == "#" for x in row] for row in SQUARES_ANSWER],
    json.dumps(SQUARES_ANSWER),
    {"answer": SQUARES_ANSWER},
    {"answers": [SQUARES_ANSWER]},
    *(pw.write(SQUARES, to, answer=SQUARES_ANSWER) for to in ("pzprv3", "penpa", "json", "text")),
]


@pytest.mark.parametrize("answer", FORMS, ids=range(len(FORMS)))
def test_an_answer_in_any_form_from_python_or_in_a_record(answer):
    assert pw.check(SQUARES, answer).valid
    assert read(json.dumps({"link": SQUARES.link, "answer": answer})).answer.rows == SQUARES_ANSWER


@pytest.mark.parametrize(
    ("answer", "codes"),
    [
        (["#AAA", "BBC#", "BCC#"], set()),
        ("x 1 1 1\n10 10 7 x\n10 7 7 x", set()),
        (["#FFF", "xxF#", "xFF#"], {"bkSizeGt3"}),
        (["#AAA", "BBB#", "CCC#"], {"bkSameTouch"}),
        (["#AAA", "BB.#", "B..#"], {"bkLetterNe"}),
        (["#AAB", "CCB#", "CBB#"], {"bkSizeLt3"}),
    ],
)
def test_pieces_may_be_labelled(answer, codes):
    assert {each.code for each in pw.check(PIECES, answer).violations} == codes
    if not codes:
        assert json.loads(pw.write(PIECES, "json", answer=answer))["answer"] == list(PIECES_ANSWER)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: pw.solve(7), r"solve\(\): `puzzle` must be a Puzzle, or a link.*, not int"),
        (lambda: pw.grade(None), "`puzzle` must be a Puzzle"),
        (lambda: pw.solve([SQUARES]), "not list"),
        (lambda: pw.book([SQUARES, 7], "unwritten.pdf"), "each of the puzzles"),
        (lambda: pw.render(SQUARES, 7), "`out` must be a path"),
        (lambda: pw.check(SQUARES, 7), "`answer` must be a State"),
        (lambda: pw.generate(8, "tasquare"), "`genre` must be a genre's name"),
        (lambda: pw.solve(SQUARES, timeout="2"), "`timeout` must be a number of seconds, not str"),
        (lambda: pw.solve(SQUARES, limit="2"), "`limit` must be a number, not str"),
        (lambda: pw.count(8), "`board` must be a genre's name, or a Puzzle"),
        (lambda: pw.Puzzle.from_grid("norinori", [0, 0]), "list of row strings, or of lists"),
        (lambda: pw.Puzzle.from_grid(["0 0"], "norinori"), "takes a genre's name"),
    ],
)
def test_anything_else_is_told_what_is_wanted(call, message):
    with pytest.raises(TypeError, match=message):
        call()


def test_every_positional_argument_has_a_name_to_be_converted_by():
    functions = [x for name in pw.__all__ if not isinstance(x := getattr(pw, name), type)]
    kinds = {each.kind.name for x in functions for each in inspect.signature(x).parameters.values()}
    assert "VAR_POSITIONAL" not in kinds


def test_a_call_is_checked_again_after_one_of_its_form_was_accepted():
    assert pw.check(answer=SQUARES_ANSWER, puzzle=SQUARES.link).valid
    with pytest.raises(TypeError, match="`puzzle` must be"):
        pw.check(answer=SQUARES_ANSWER, puzzle=7)
    with pytest.raises(TypeError, match="multiple values for argument 'puzzle'"):
        pw.check(SQUARES, SQUARES_ANSWER, puzzle=SQUARES)


def test_the_functions_still_pickle():
    assert pickle.loads(pickle.dumps(pw.solve)) is pw.solve
