import re
from dataclasses import replace
from pathlib import Path

import pytest

from pencilworks.crosscheck.boards import random_puzzle
from pencilworks.formats.reading import entries
from pencilworks.formats.writing import FORMATS, write, write_entry
from pencilworks.values.errors import InputError
from pencilworks.values.genre import all_genres
from pencilworks.values.puzzle import MAX_NUMBER, Puzzle
from pencilworks.values.rng import Rng
from pencilworks.values.state import State, as_state, state_of
from tests.formats.boards import (
    BOARDS,
    PIECES,
    PIECES_ANSWER,
    SQUARES,
    SQUARES_ANSWER,
    outcomes,
    read,
)

FIXTURES = Path(__file__).parents[1] / "fixtures" / "formats"
WITH_CREDITS = ("pzprv3", "penpa", "penpa-edit", "text", "json")
WITH_STATE = ("pzprv3", "penpa-edit", "text", "json")


def round_trip(puzzle, format, **marks):
    return read(write(puzzle, format, **marks), puzzle.genre if format == "janko" else None)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("kind", all_genres(), ids=repr)
def test_small_and_narrow_boards_survive(kind, format):
    puzzles = [random_puzzle(kind, Rng(1, index), 9) for index in range(60)]
    puzzles += [Puzzle.blank(kind.name, h, w) for h in (1, 2, 3) for w in (1, 2, 3)]
    for puzzle in puzzles:
        assert round_trip(puzzle, format).puzzle == puzzle
    together = "\n".join(write(puzzle, format) for puzzle in puzzles)
    assert outcomes(together, kind.name) == puzzles


@pytest.mark.parametrize("format", FORMATS)
def test_every_length_of_number_survives(format):
    numbers = (0, 15, 16, 255, 256, 4095, 4096, 8191, 8192, 12239, 12240, 77775, 77776, MAX_NUMBER)
    for height, width in ((2, 7), (7, 2), (14, 1)):
        puzzle = Puzzle("choco-banana", height, width, numbers)
        assert round_trip(puzzle, format).puzzle == puzzle


@pytest.mark.parametrize("format", FORMATS)
def test_the_largest_board_survives(format):
    side = 100 if "penpa" in format else 200
    cells = tuple(i % 97 if i % 7 == 0 else -1 for i in range(side * side))
    puzzle = Puzzle("tasquare", side, side, cells)
    assert round_trip(puzzle, format).puzzle == puzzle


@pytest.mark.parametrize("format", WITH_CREDITS)
@pytest.mark.parametrize(
    "text",
    [
        "<script>a & b</script>",
        'Zoë, "line" zZ null zS',
        "チョコバナナ　\uff11",
        "1 . . 2",
        "a/b;c",
        "smile :-} {{",
        SQUARES.link,
    ],
)
def test_credits_survive(format, text):
    puzzle = round_trip(replace(SQUARES, title=text, author=f"{text}."), format).puzzle
    assert (puzzle, puzzle.title, puzzle.author) == (SQUARES, text, f"{text}.")


@pytest.mark.parametrize("format", WITH_CREDITS)
def test_a_line_end_in_a_title_does_not_break_the_format(format):
    puzzle = round_trip(replace(SQUARES, title="two\n1 . . . ."), format).puzzle
    assert (puzzle, puzzle.title.split()) == (SQUARES, ["two", "1", ".", ".", ".", "."])


@pytest.mark.parametrize("format", WITH_CREDITS)
def test_answers_survive(format):
    for puzzle, answer in ((SQUARES, SQUARES_ANSWER), (PIECES, PIECES_ANSWER)):
        assert round_trip(puzzle, format, answer=answer).answer.rows == answer


@pytest.mark.parametrize("format", WITH_STATE)
def test_progress_survives(format):
    walls, joins = frozenset({((1, 1), (1, 2))}), frozenset({((1, 0), (2, 0))})
    pieces = State(("#---", "???#", "???#"), walls, joins)
    for puzzle, state in ((SQUARES, ("?.?.#", ".#??.", "???.?")), (PIECES, pieces)):
        entry = round_trip(puzzle, format, state=state)
        assert entry.answer is None
        assert state_of(puzzle, entry.state) == state_of(puzzle, state)


def test_a_file_may_mix_formats():
    formats = (
        "text",
        "pzprv3",
        "link",
        "penpa",
        "pzprv3",
        "text",
        "json",
        "text",
        "json",
        "pzprv3",
    )
    text = "\n".join(write(puzzle, format) for format in formats for puzzle in BOARDS)
    assert outcomes(text) == list(BOARDS) * len(formats)


def test_converting_keeps_what_has_no_effect_on_the_puzzle():
    link = "https://puzz.link/p?norinori/v:no%20walls/3/2/g0"
    assert write_entry(read(link), "link") == link
    through_a_file = read(write_entry(read(link), "pzprv3"))
    assert write_entry(through_a_file, "link").endswith("/3/2/g0")
    record = read(f'{{"link": "{SQUARES.link}", "id": 7}}')
    assert read(write_entry(record, "json")).fields == {"id": 7}


@pytest.mark.parametrize("format", FORMATS)
def test_stored_samples_still_open(format):
    (path,) = FIXTURES.glob(f"{format}.*")
    (entry,) = entries(path, "tasquare")
    assert entry.puzzle == SQUARES
    assert entry.answer == (None if format == "link" else as_state(SQUARES_ANSWER))
    assert entry.puzzle.title == ("Sample" if format in WITH_CREDITS else "")


def test_bad_requests():
    with pytest.raises(InputError, match="unknown format 'png'"):
        write(SQUARES, "png")
    with pytest.raises(InputError, match="no side over 100"):
        write(Puzzle.blank("tasquare", 2, 101), "penpa")
    with pytest.raises(InputError, match="have 1 rows"):
        write(SQUARES, "json", answer=["....."])


def test_the_examples_in_the_manual_are_one_puzzle():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    examples = re.findall(r"```(?:text|json)\n(.*?)```", manual, re.S)
    assert [read(text).puzzle for text in examples] == [SQUARES] * 3
    assert examples[0].strip() == write_entry(read(examples[0]), "text")
