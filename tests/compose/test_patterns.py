"""Pattern files as people save them."""

import json

import pytest

from pencilworks import InputError, Puzzle
from pencilworks.compose.finishing.patterns import pattern_of
from pencilworks.formats.record import puzzle_record

ROWS = ("#..#", "....", ".#..")
PUZZLE = Puzzle.from_grid("tasquare", ["? . . 4", ". . . .", ". 12 . ."])


def read(tmp_path, text):
    path = tmp_path / "pattern.txt"
    path.write_text(text, encoding="utf-8")
    return pattern_of(path, "pattern")


@pytest.mark.parametrize(
    "text",
    [
        "#,,,#\n,,,\n,#,,\n",
        'sep=;\r\n"x";;;"x"\r\n;;;\r\n;"x";;\r\n',
        "#\t\t\t#\n\t\t\t\n\t#\t\t\n",
        ",,,,,\n,#,.,.,#,\n,.,.,.,.,\n,.,#,.,.,\n",
        "1 0 0 1\n0 0 0 0\n0 1 0 0\n",
        "My heart\n# second try\n\n  #..#\n  ....\n  .#..\n",
        "| # | | | # |\n|---|---|---|---|\n| | | | |\n| | # | | |\n",
        "\uff03・・\uff03\n・・・・\n・\uff03・・\n",
        "#..#\n….\n.#..\n",
        "tasquare\n? . . 4\n. . . .\n. 12 . .\n",
        "pzprv3\ntasquare\n3\n4\n- . . 4\n. . . .\n. 12 . .\n",
        PUZZLE.link,
        json.dumps(puzzle_record(PUZZLE)),
        json.dumps(puzzle_record(PUZZLE), indent=2),
    ],
)
def test_every_spelling_gives_the_same_cells(tmp_path, text):
    assert read(tmp_path, text) == ROWS


def test_a_link_needs_no_file():
    for link in (PUZZLE.link, PUZZLE.link.partition("?")[2]):
        assert pattern_of(link, "pattern") == ROWS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#\n #\n  #\n", "spaces do not count as cells"),
        ("Heart\n#..\n.#\n", "row 2 of the pattern has 2 cells, not 3"),
        ("..oo..\n.#..#.\n", "r1c3 of the pattern is 'o'"),
        ("Heart\n#..\n.o.\n", "r2c2 of the pattern is 'o'"),
        (f"{PUZZLE.link}\n{PUZZLE.link}\n", "several puzzles"),
        ("https://puzz.link/p?sudoku/4/4/v", "sudoku"),
        (Puzzle.blank("norinori", 2, 2).link, "Norinori has no clue cells"),
    ],
)
def test_what_is_unclear_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=f"pattern.txt: .*{message}"):
        read(tmp_path, text)
