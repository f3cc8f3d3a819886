"""One more module among the kinds is all that a genre with regions and numbers needs."""

import re
from dataclasses import replace

import pytest

from pencilworks import InputError, Puzzle, check, kinds, render, write
from pencilworks.cli.board import draw
from pencilworks.formats.writing import FORMATS
from pencilworks.values import genre
from pencilworks.values.kinds import clue_kind, mark_kind
from tests.formats.boards import read
from tests.kinds import tally

ANSWER = ("##.", "#.#")
WALLS = {((0, 1), (0, 2)), ((1, 0), (1, 1)), ((0, 1), (1, 1))}


@pytest.fixture
def puzzle(monkeypatch):
    genres = (*genre.all_genres(), tally.GENRE)
    monkeypatch.setattr(genre, "all_genres", lambda: genres)
    monkeypatch.setattr(kinds, "__path__", [*kinds.__path__, *tally.__path__])
    yield Puzzle.from_grid("tally", tally.GENRE.example)
    genre.find_genre.cache_clear()


def test_its_puzzles_have_regions_and_can_be_checked(puzzle):
    assert puzzle.walls == WALLS
    assert check(puzzle, ANSWER)
    assert check(puzzle, ("##.", "..#")).violations[0].cells == ((0, 0), (0, 1), (1, 0))


@pytest.mark.parametrize("format", FORMATS)
def test_it_goes_through_every_format(puzzle, format):
    entry = read(write(puzzle, format, answer=ANSWER).encode(), "tally")
    assert entry.puzzle == puzzle
    assert (entry.answer and entry.answer.rows) == (None if format == "link" else ANSWER)
    assert not entry.warnings


def test_its_picture_has_its_walls_and_its_digits(puzzle, tmp_path):
    render(puzzle, tmp_path / "tally.svg")
    svg = (tmp_path / "tally.svg").read_text()
    assert re.findall(r">([^<]*)</text>", svg) == ["3", "1"]
    assert 'd="M32 32L32 64M64 0L64 32M32 32L64 32"' in svg


def test_so_has_its_board_in_a_terminal(puzzle):
    assert re.sub(r"\x1b\[[0-9;]*m", "", draw(puzzle)).splitlines()[1:] == [
        "  ┏━━━━━━━┳━━━┓",
        "1 ┃ 3   · ┃ · ┃",
        "  ┃   ┏━━━┛   ┃",
        "2 ┃ · ┃ 1   · ┃",
        "  ┗━━━┻━━━━━━━┛",
    ]


@pytest.mark.parametrize(
    ("find", "field", "name"),
    [
        (clue_kind, "clues", "number"),
        (clue_kind, "clues", "shading"),
        (clue_kind, "clues", "cells"),
        (mark_kind, "marks", "regions"),
        (mark_kind, "marks", "a.b"),
    ],
)
def test_a_genre_that_names_no_kind_is_told_so(find, field, name):
    with pytest.raises(InputError, match=f"Tally has {field}='{name}', but there is no such kind"):
        find(replace(tally.GENRE, **{field: name}))
