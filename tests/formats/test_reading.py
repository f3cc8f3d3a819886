"""Sources, lists, JSON and files of marks."""

import io
import json
import os
import pickle
import sys
import tracemalloc
from itertools import islice

import pytest

import pencilworks
from pencilworks.formats.decoding import decoded
from pencilworks.formats.entry import MarksError
from pencilworks.formats.lines import Lines
from pencilworks.formats.reading import entries, entries_in_text, load, load_all, load_marks
from pencilworks.formats.record import RECORD_VERSION, puzzle_record
from pencilworks.formats.writing import write
from pencilworks.values.errors import InputError, InputWarning
from tests.formats.boards import (
    BANANA,
    BOARDS,
    PIECES,
    PIECES_ANSWER,
    REGIONS,
    SQUARES,
    SQUARES_ANSWER,
    outcomes,
    read,
)

RECORDS = [puzzle_record(puzzle) for puzzle in BOARDS]
RECORD = json.dumps(RECORDS[0])


def test_load_takes_text_and_paths(tmp_path):
    path = tmp_path / "one.txt"
    path.write_text(SQUARES.link)
    hostless = SQUARES.link.partition("?")[2]
    sources = (path, str(path), SQUARES.link, hostless, RECORD, write(SQUARES, "text"))
    assert [load(source) for source in sources] == [SQUARES] * len(sources)
    assert load_all(f"{SQUARES.link}\n{BANANA.link}") == [SQUARES, BANANA]
    with pytest.warns(InputWarning, match="variant"):
        load("tasquare/v:/1/1/")


def test_load_names_what_is_wrong(tmp_path):
    (tmp_path / "empty.txt").touch()
    for source, cause in [
        ("missing.txt", "missing.txt: no such file"),
        ("tasquare/missing.txt", "no such file"),
        ("tasquare/4", "cut short"),
        (tmp_path / "empty.txt", "empty.txt is empty"),
        (tmp_path, "cannot be read"),
        ("x" * 5000, "cannot be read"),
        ("a\0b", "cannot be read"),
        (None, "not NoneType"),
        (f"{SQUARES.link}\n{BANANA.link}", "several puzzles"),
    ]:
        with pytest.raises(InputError, match=cause):
            load(source)


def test_text_from_a_server_is_never_a_file_name(tmp_path):
    path = tmp_path / "one.txt"
    path.write_text(SQUARES.link)
    assert isinstance(outcomes(str(path))[0], str)


@pytest.mark.parametrize("good", [SQUARES.link, RECORD], ids=["links", "records"])
@pytest.mark.parametrize(
    "bad",
    [
        "garbage",
        "not a link",
        "???",
        "12345",
        "https://example.com",
        "https://puzz.link/p?tasquare/4",
        RECORD[:40],
        RECORD[:-1],
        RECORD + " oops",
        '{"grid": [',
        "{",
        "[",
        "{not json}",
        "{}",
        "[1, 2]",
        "null",
        pytest.param("x" * (3 << 20), id="long"),
    ],
)
def test_a_bad_line_yields_an_error_in_its_place(tmp_path, good, bad):
    path = tmp_path / "list.txt"
    path.write_text(f"{good}\n{bad}\n{good}\n\n# a comment\n{good}\n{bad}")
    first, error, third, fourth, last = entries(path)
    assert first.puzzle == third.puzzle == fourth.puzzle == SQUARES
    assert (third.place, fourth.place) == (f"{path}, line 3", f"{path}, line 6")
    assert str(error).startswith(f"{path}, line 2: ")
    assert str(last).startswith(f"{path}, line 7: ")


@pytest.mark.parametrize("good", [SQUARES.link, RECORD], ids=["links", "records"])
def test_a_bad_first_line_of_a_list_is_reported(good):
    found = list(entries_in_text(f"garbage\n{good}\nrubbish\n{good}"))
    told = [str(x) if isinstance(x, InputError) else " ".join(x.warnings) for x in found]
    assert "garbage" in told[0]
    assert any("rubbish" in each for each in told)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2),
        json.dumps(RECORDS, indent=0),
        json.dumps({"name": "set", "puzzles": RECORDS}, indent="\t"),
        json.dumps([puzzle.link for puzzle in BOARDS], indent=1),
        "[\n" + ",\n".join(map(json.dumps, RECORDS)) + "\n]",
        "\n".join(json.dumps(record, indent=2) for record in RECORDS),
        "".join(map(json.dumps, RECORDS)),
        "\n".join(json.dumps(record).replace(', "grid', ',\n "grid') for record in RECORDS),
    ],
    ids=range(9),
)
def test_json_in_any_layout(text):
    assert outcomes(text) == list(BOARDS)


def test_a_bad_item_of_an_array_is_named():
    assert outcomes(json.dumps([RECORDS[0], 5]))[1].startswith("item 2: ")


def test_a_puzzlekit_data_set():
    item = {"problem": write(REGIONS, "janko"), "solution": "3 4\nx x - x\n- - - x\nx x - -"}
    entry = read(json.dumps({"count": 1, "data": {"1_3x4": item}}, indent=2))
    assert (entry.puzzle, entry.answer.rows) == (REGIONS, ("##.#", "...#", "##.."))


def test_a_record_needs_only_a_link_or_a_grid():
    assert read(json.dumps({"link": write(SQUARES, "penpa"), "id": 3})).fields == {"id": 3}
    assert read(json.dumps({"grid": SQUARES.grid}), "tasquare").puzzle == SQUARES
    lists = {"genre": "Choco Banana", "grid": [[1, None], ["?", "."]]}
    assert read(json.dumps(lists)).puzzle.grid == ("1 .", "? .")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": RECORD_VERSION + 1}, "upgrade"),
        ({"height": 9}, "`height` is 9"),
        ({"genre": "norinori"}, "a Tasquare puzzle, not Norinori"),
        ({"genre": 4}, "`genre` must be a string"),
        ({"grid": ["1 ."]}, "different puzzles"),
        ({"grid": 5}, "list of row strings"),
        ({"link": None, "genre": None}, "no `genre`"),
        ({"state": ["?"]}, "in `state`, the marks have 1 rows"),
        ({"title": {}}, "`title` must be a string"),
        ({"link": None, "grid": None, "status": "error", "error": "earlier"}, "line 1: earlier"),
        (RECORDS[2] | {"walls": [[0, 1]]}, "list of edges"),
        (RECORDS[2] | {"joins": [[[0, 1], [2, 2]]]}, "share no edge"),
    ],
)
def test_bad_records(change, cause):
    with pytest.raises(InputError, match=cause):
        read(json.dumps(RECORDS[0] | change))


@pytest.mark.parametrize("answer", [7, "no idea", ["#"], [], [1, 2, 3]])
def test_a_bad_answer_keeps_its_puzzle(answer):
    (error,) = entries_in_text(json.dumps(RECORDS[0] | {"answer": answer, "id": 1}))
    error = pickle.loads(pickle.dumps(error))
    assert isinstance(error, MarksError)
    assert (error.entry.puzzle, error.entry.fields) == (SQUARES, {"id": 1})
    assert str(error) == f"line 1: {error.cause}"


def test_a_long_file_is_read_in_constant_memory(tmp_path):
    path = tmp_path / "long.jsonl"
    path.write_text((json.dumps(RECORDS[0] | {"note": "x" * 10_000}) + "\n") * 1000)
    read(RECORD)
    tracemalloc.start()
    count = sum(entry.puzzle == SQUARES for entry in entries(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 1000
    assert peak < path.stat().st_size / 10


@pytest.mark.skipif(os.name != "posix", reason="pipes cannot be polled")
def test_standard_input_is_answered_line_by_line(monkeypatch):
    reader, writer = os.pipe()
    with os.fdopen(reader) as stdin, os.fdopen(writer, "w", buffering=1) as feed:
        monkeypatch.setattr(sys, "stdin", stdin)
        found = entries("-")
        for line in (SQUARES.link, "https://puzz.link/p?tasquare/4", "???", RECORD, RECORD[:-1]):
            feed.write(line + "\n")
            assert isinstance(next(found), InputError) == (line not in (SQUARES.link, RECORD))


def test_standard_input_may_be_replaced_by_text(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO(RECORD))
    assert load("-") == SQUARES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_lines_do_not_depend_on_where_the_chunks_end(encoding):
    data = "é1\r\n\r\n２\rlast".encode(encoding)  # noqa: RUF001
    lines = Lines(decoded((data[i : i + 1] for i in range(len(data))), encoding, print))
    assert list(islice(lines.following(), 9)) == [(1, "é1"), (2, ""), (3, "２"), (4, "last")]  # noqa: RUF001


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(SQUARES_ANSWER),
        "My answer\r\n\r\n. . . . #\r\n. # # . .\r\n. # # . .\r\n",
        "answer:\n0,0,0,0,1\n0,1,1,0,0\n0,1,1,0,0",
        ",,,,x\n,x,x,,\n,X,X,,",
        "sep=;\n;A;B;C;D;E\n1;0;0;0;0;1\n2;0;1;1;0;0\n3;0;1;1;0;0",
        "```text\n....#\n.##..\n.##..\n```",
        "3 5\n- - - - x\n- x x - -\n- x x - -",
        json.dumps(SQUARES_ANSWER, indent=1),
        json.dumps({"answer": SQUARES_ANSWER}),
        json.dumps(RECORDS[0] | {"answers": [SQUARES_ANSWER]}),
        *(
            write(SQUARES, x, answer=SQUARES_ANSWER)
            for x in ("json", "pzprv3", "penpa", "text", "janko")
        ),
    ],
    ids=range(15),
)
def test_files_of_marks(tmp_path, text):
    path = tmp_path / "answer"
    path.write_text(text, encoding="utf-16")
    assert load_marks(path, SQUARES).rows == SQUARES_ANSWER


def test_marks_of_pieces_and_of_half_done_boards():
    assert load_marks("\n".join(PIECES_ANSWER).lower(), PIECES).rows == PIECES_ANSWER
    with pytest.raises(InputError, match="have 4 rows"):
        load_marks("DDDE\n#AAA\nBBC#\nBCC#", PIECES)
    assert load_marks("#|??\n?|?#\n?|?#", PIECES, "state").rows == ("#|??", "?|?#", "?|?#")
    assert load_marks("+...#\n.....\n.....", SQUARES, "state").rows[0] == ".???#"
    both = write(SQUARES, "json", answer=SQUARES_ANSWER, state=["#????"] * 3)
    assert load_marks(both, SQUARES, "state").rows == ("#??.?", "#???.", "#??.?")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("....#\n.##..\n", "line 1: the marks have 2 rows, but the board has 3"),
        ("....#\n.##.\n.##..", "line 2: this row has 4 marks"),
        ("....#\n.#z..\n.##..", "line 2: r2c3 is marked 'z'"),
        (SQUARES.link, "the puzzle, but no answer"),
        ("tasquare/1/1/", "a different puzzle"),
        ("\n", "is empty"),
    ],
)
def test_bad_files_of_marks(text, cause):
    with pytest.raises(InputError, match=cause):
        load_marks(text, SQUARES)


@pytest.mark.parametrize("job", [pencilworks.load, pencilworks.load_all, pencilworks.solve])
def test_a_warning_names_the_line_of_the_caller(job):
    with pytest.warns(InputWarning, match="cut short") as caught:
        job("https://puzz.link/p?tasquare/4/4/h5")
    assert [each.filename for each in caught] == [__file__]
