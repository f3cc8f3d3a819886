import json
from pathlib import Path

import pytest

from pencilworks.compose.bank import bank, read_stored, stored_line
from pencilworks.compose.generate import REVISION, make
from pencilworks.compose.recipe import STYLES
from pencilworks.reasoning.grade import DIFFICULTIES, rate
from pencilworks.values.errors import InputError
from tests.compose.setting import GENRES, NUMBER_GENRES, assert_minimal, assert_unique

SAMPLE = Path(__file__).parents[1] / "fixtures" / "bank-v1.jsonl"
PLAIN_SIZES = {
    "choco-banana": (6, 8),
    "heteromino": (8, 12),
    "tasquare": (6, 8, 10),
    "norinori": (5, 8, 10),
}
REMAKE = "what a seed gives has changed: raise REVISION, and run `python -m tools.make_bank`"


@pytest.mark.parametrize("genre", GENRES)
def test_the_bank_is_stocked(genre):
    assert len({each.puzzle.canonical() for each in bank(genre)}) == len(bank(genre)) >= 200
    for size in PLAIN_SIZES[genre]:
        plain = bank(genre, size=size, style="plain")
        assert len(plain) >= 36
        assert all(set(each.recipe.settings()) == {"genre", "size", "style"} for each in plain)
    for difficulty in DIFFICULTIES:
        assert bank(genre, size=8, difficulty=difficulty, style="crafted")


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize("style", STYLES)
def test_every_puzzle_is_unique_by_sat(genre, style):
    for each in bank(genre, style=style):
        assert_unique(each)


@pytest.mark.parametrize("genre", NUMBER_GENRES)
def test_every_plain_puzzle_is_minimal(genre):
    for each in bank(genre, style="plain"):
        assert_minimal(each.puzzle)


@pytest.mark.parametrize("genre", GENRES)
def test_the_stored_grades_are_current(genre):
    for each in bank(genre)[::6]:
        found = rate(each.puzzle)
        assert (found.difficulty, found.score) == (each.difficulty, each.score), REMAKE


@pytest.mark.parametrize("genre", GENRES)
def test_stored_puzzles_come_again_from_their_seeds(genre):
    for each in (bank(genre)[0], bank(genre, style="crafted", difficulty="medium")[0]):
        assert each.revision == REVISION, REMAKE
        assert make(each.recipe, each.seed, each.index) == each, REMAKE


def test_filters():
    assert len(bank()) == sum(len(bank(genre)) for genre in GENRES)
    found = bank("Choco Banana", size="8x8", difficulty="hard", style="crafted")
    kinds = {(x.puzzle.genre, x.puzzle.size, x.difficulty, x.style) for x in found}
    assert kinds == {("choco-banana", (8, 8), "hard", "crafted")}
    assert bank(size="3x17") == []
    with pytest.raises(InputError, match="unknown difficulty"):
        bank(difficulty="fiendish")


def test_the_stored_format_opens_and_a_newer_one_is_refused():
    line = SAMPLE.read_text().strip()
    made = read_stored(line)
    assert_unique(made)
    assert stored_line(made) == line
    with pytest.raises(InputError, match="version 2"):
        read_stored(json.dumps(json.loads(line) | {"version": 2}))
