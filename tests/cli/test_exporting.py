import json
from pathlib import Path

import pytest

from pencilworks.values.grid import MIRROR
from pencilworks.values.puzzle import Puzzle
from tests.cli.running import AMBIGUOUS, GENRES, answer_of, example, lines, run

parquet = pytest.importorskip("pyarrow.parquet")

STORED = Path(__file__).parents[1] / "fixtures" / "export-v1.parquet"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "set.parquet"


def test_pandas_reads_puzzles_answers_and_explanations(out):
    pandas = pytest.importorskip("pandas")
    links = [example(genre).link for genre in GENRES]
    assert run("export", *links, "--out", out, "--explain").status == 0
    frame = pandas.read_parquet(out)
    assert list(frame["link"]) == links
    assert [list(answer) for answer in frame["answer"]] == list(map(answer_of, GENRES))
    for row in frame.itertuples():
        steps = run("explain", row.link, "--json").record["steps"]
        assert json.loads(row.steps) == steps
        for number, step in enumerate(steps, 1):
            lines = [f"{number}. [{step['technique']}] {step['text']}"]
            for case in step.get("cases", []):
                lead = "Case" if case["possible"] else "Ruled out"
                lines.append(f"{' ' * len(str(number))}  {lead}: {case['text']}")
            assert "\n".join(lines) in row.explanation
    assert "Case: " in "".join(frame["explanation"])


def test_the_stored_sample_has_todays_columns(out):
    run("export", example("norinori").link, "--out", out, "--explain")
    stored = parquet.read_table(STORED)
    assert stored.schema.equals(parquet.read_schema(out))
    assert stored.schema.metadata[b"pencilworks.version"] == b"1"
    assert stored["answer"].to_pylist() == [answer_of("norinori")]


def test_no_field_is_lost_whatever_its_type(out):
    odd = {"id": 7, "seed": 1 << 70, "score": "high", "extra": "x", "rung": "\ud800", "tags": [1]}
    text = lines({"link": AMBIGUOUS, **odd}, {"link": AMBIGUOUS, "id": "b", "seed": 5, "score": 2})
    assert run("export", "-", "--out", out, stdin=text).status == 0
    first, second = parquet.read_table(out).to_pylist()
    assert json.loads(first["extra"]) == odd
    assert first["answer"] is None
    assert (second["id"], second["seed"], second["score"], second["extra"]) == ("b", 5, 2.0, None)


def test_train_and_test_share_no_puzzle_in_any_orientation(out):
    puzzles = [Puzzle.from_grid("choco-banana", [f"{n} .", ". ."]) for n in range(1, 101)]
    twins = [puzzle.moved(MIRROR) for puzzle in puzzles]
    text = lines(*({"link": each.link, "answer": ["##", "##"]} for each in puzzles + twins))
    assert run("export", "-", "--out", out, "--split", 0.25, stdin=text).status == 0
    train, test = (
        [int(row[0].replace(".", "")) for row in parquet.read_table(path)["grid"].to_pylist()]
        for path in (out.with_stem("set-train"), out.with_stem("set-test"))
    )
    assert (len(train), len(test)) == (150, 50)
    assert not set(train) & set(test)
    assert len({number % 4 for number in test}) == 4  # A period in the input does not bias it.


def test_bad_input_writes_nothing_and_an_old_file_needs_force(out):
    link = example("norinori").link
    assert run("export", "-", "--out", out, stdin=lines({"link": link}, "{no")).refused("line 2")
    assert run("export", link, "--out", out, "--split", 1).refused("between 0 and 1")
    assert run("export", link, "--out", out.with_suffix(".csv")).refused(".parquet")
    assert not list(out.parent.iterdir())
    out.write_text("old")
    assert run("export", link, "--out", out).refused("--force")
    assert out.read_text() == "old"
    assert run("export", link, "--out", out, "--force").status == 0
    assert parquet.read_table(out).num_rows == 1


def test_a_row_with_no_id_gets_one_from_its_board_and_variants_alone(out):
    board = {"genre": "heteromino", "grid": [". . . #", ". . . .", "# . . #"]}
    mirrored = example("heteromino").moved(MIRROR).link
    others = {"link": mirrored}, board | {"variants": ["twins"]}, board | {"id": "mine"}
    text = lines(board, board | {"title": "A", "seed": 3}, *others)
    assert run("export", "-", "--out", out, stdin=text).status == 0
    first, again, *rest = parquet.read_table(out)["id"].to_pylist()
    assert first == again == "0a0da25a92d7200d"
    assert len({first, *rest}) == 4 and rest[-1] == "mine"
