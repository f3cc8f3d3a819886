"""A line that could be a row is read or refused, and no line is skipped in silence."""

import json
import random
import re
from string import ascii_letters, ascii_lowercase

import pytest

from pencilworks.formats.reading import entries_in_text
from pencilworks.formats.writing import write
from pencilworks.values.errors import InputError
from pencilworks.values.puzzle import Puzzle
from tests.formats.boards import BANANA, BOARDS, PIECES, REGIONS, SQUARES, outcomes, read

PAIRS = [a + b for a in "abc" for b in ascii_lowercase]
ODD_CELLS = ["#REF!", "#N/A", "n/a", "four", "Four", "TRUE", "l", "O", "1O", "4?", "(4)", "", "é"]
NOTES = ["  <- start here", " # hard", " (see note)", " // check", "\tok", ",note"]
OTHER_LINES = ["#REF!", "# a comment", "Some words", "???", "12", "."]


def dominoes(height, width, labels):
    """Rows of labels for regions of two cells, lying flat."""
    return [[labels[(r * width + c) // 2] for c in range(width)] for r in range(height)]


def typed(rows, style):
    if style in (",", "\t", ";"):
        return [style.join("" if x == "." else x for x in row) for row in rows]
    if style == "|":
        return [f"| {' | '.join(row)} |" for row in rows]
    return [style.join(row) for row in rows]


def random_rows(rng):
    genre = rng.choice(["tasquare", "cbanana", "heteromino", "norinori"])
    height, width = rng.randint(3, 6), rng.randint(2, 8)
    if genre == "norinori":
        labels = rng.choice([ascii_letters[rng.randrange(26) :], PAIRS, list(map(str, range(40)))])
        return genre, dominoes(height, width + width % 2, labels)
    signs = "..#" if genre == "heteromino" else "....?48"
    rows = [rng.choices(signs, k=width) for _ in range(height)]
    rows[1][0], rows[0][-1], rows[-1][0] = ".", signs[-1], signs[-1]
    return genre, rows


def damaged(rng, rows, style):
    rows, r = [list(row) for row in rows], rng.choice([0, 0, -1, -1, 1])
    c, way = rng.randrange(len(rows[0])), rng.randrange(7)
    if way < 4:
        rows[r][c : c + (way > 0)] = [rng.choice(ODD_CELLS)] if way < 3 else []
    lines = typed(rows, style)
    if way == 4:
        lines[r] += rng.choice(NOTES)
    elif way == 5:
        lines[r] = rng.choice(["Row 1: ", "* ", "TODO "]) + lines[r]
    elif way == 6:
        lines[r or 1] = rng.choice(OTHER_LINES)  # In the top row's place, words are a title.
    return [line or "?" for line in lines]  # A row that is gone leaves nothing to find.


@pytest.mark.parametrize("style", [" ", "", ",", "\t", ";", "|", " , "], ids=repr)
def test_one_damaged_cell_or_line_keeps_the_size_or_brings_a_complaint(style):
    rng = random.Random(style)
    for _ in range(150):
        genre, rows = random_rows(rng)
        if not style and any(len(x) > 1 for row in rows for x in row):
            continue
        size = (len(rows), len(rows[0]))
        heading, asked = rng.choice([([genre], None), ([], genre), (["Monday", genre], None)])
        assert read("\n".join(heading + typed(rows, style)), asked).puzzle.size == size
        text = "\n".join(heading + damaged(rng, rows, style))
        found = list(entries_in_text(text, asked))
        told = [str(x) if isinstance(x, InputError) else " ".join(x.warnings) for x in found]
        if not re.search(r"line \d", " ".join(told)):
            assert [entry.puzzle.size for entry in found] == [size], text


@pytest.mark.parametrize("labels", [ascii_letters, ascii_letters[::-1], PAIRS[30:]], ids=repr)
@pytest.mark.parametrize("style", [" ", ",", ""], ids=repr)
def test_many_lettered_regions(labels, style):
    if not style and len(labels[0]) > 1:
        labels = [*"0123456789", *ascii_letters]
    entry = read("\n".join(["norinori", *typed(dominoes(12, 8, labels), style)]))
    assert entry.puzzle == Puzzle.from_grid("norinori", dominoes(12, 8, range(48)))
    assert (entry.puzzle.title, entry.puzzle.author, entry.warnings) == ("", "", ())


@pytest.mark.parametrize(
    "title",
    ["Puzzle 1", "No. 12", "2024", "2024-01-05", "#12", "Puzzle 3 - 5 x 5", "Easy 1", "第3問"],
)
@pytest.mark.parametrize("puzzle", BOARDS, ids=lambda puzzle: puzzle.genre)
def test_titles_with_numbers(puzzle, title):
    (found,) = outcomes(f"{title}\n{puzzle}", puzzle.genre)
    if title == "2024" and puzzle.width == 4:
        assert found.startswith("line 1: this row has 1 cell")
    else:
        assert (found, found.title) == (puzzle, title.lstrip("#"))


@pytest.mark.parametrize(
    ("text", "puzzle", "warning"),
    [
        ("tasquare\nMonday,,,,\n,,,1,\n4,,,,?\n,,,4,", SQUARES, "line 2 is read as a title"),
        ("norinori\nEasy\naaab\nccab\nccbb", REGIONS, "line 2 is read as a title"),
        ("tasquare\nA B C D E\n" + str(SQUARES), SQUARES, "line 2 names the columns"),
        (f"tasquare\n{SQUARES}\n1 2 3 4 5", SQUARES, "line 5 names the columns"),
        ("tasquare\n  1 2 3 4 5\n1 . . . 1 .\n2 4 . . . ?\n3 . . . 4 .", SQUARES, "first column"),
        ("tasquare\n12345\n...1.\n4...?\n...4.", SQUARES, "line 2 names the columns"),
        ("tasquare\nr1: . . . 1 .\nr2: 4 . . . ?\nr3: . . . 4 .", SQUARES, "first column"),
        ("tasquare\n,0,1,2,3,4\n0,,,,1.0,\n1,4.0,,,,?\n2,,,,4.0,", SQUARES, "first column"),
        ("norinori\n,0,1,2,3\n0,0,0,0,1\n1,2,2,0,1\n2,2,2,1,1", REGIONS, "first column"),
        ("norinori\n0,1,2,3\n0,0,0,1\n2,2,0,1\n2,2,1,1", REGIONS, "line 2 names the columns"),
        (
            "heteromino\n| |a|b|c|d|\n|-|-|-|-|-|\n|3|#| | | |\n|2| | | |#|\n|1| | | |#|",
            PIECES,
            "first",
        ),
        ("tasquare\nMONDAY,,,,\n,,,1,\n4,,,,?\n,,,4,", SQUARES, "line 2 is read as a title"),
        (f"tasquare\none two three . .\n{SQUARES}", SQUARES, "line 2 is read as a title"),
        (f"tasquare\n01 02 03 04 05\n{SQUARES}", SQUARES, "line 2 names the columns"),
        ("tasquare\n. 1 2 3 4 5\n1 . . . 1 .\n2 4 . . . ?\n3 . . . 4 .", SQUARES, "first column"),
        ("tasquare\n,,,,,,\n,r,1,2,3,4,5\n,1,,,,1,\n,2,4,,,,?\n,3,,,,4,", SQUARES, "first column"),
        ("cbanana\n2024,\n,1", Puzzle.from_grid("cbanana", ["2024 .", ". 1"]), "2024 is read as a"),
        ("tasquare\n0 0 0 1 0\n4 0 0 0 ?\n0 0 0 4 0", SQUARES, "0 is read as an empty cell"),
        ("tasquare\n. . . 1 .\n4 . . . ?\n. - . 4 .", SQUARES, "'-' is read as an empty cell"),
        ("tasquare\n. . . 1 .\n# aside\n4 . . . ?\n. . . 4 .", SQUARES, "skipped line 3"),
        (f"Hi\nall\n\nMonday\nby Ann\nenjoy\ntasquare\n{SQUARES}", SQUARES, "1 .* lines 2, 6$"),
        (f"tasquare\n{SQUARES}\n\nthanks\n\ntitle: late", SQUARES, "line 6 .* line 8$"),
        (f"ann\n...\nok\n42\n{SQUARES.link}", SQUARES, "line 1 .* lines 2, 3, 4$"),
        ("words\n" * 500 + SQUARES.link, SQUARES, "line 1 .* up to line 500$"),
    ],
    ids=lambda value: repr(value)[:50],
)
def test_what_is_not_read_as_cells_is_named(text, puzzle, warning):
    entry = read(text)
    assert entry.puzzle == puzzle
    assert re.search(warning, "; ".join(entry.warnings))


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("のりのり\n0 1 2\n0 1 2", Puzzle.from_grid("norinori", ["0 1 2"] * 2)),
        ("cbanana 2x3\n1 2 3\n. . .", Puzzle.from_grid("cbanana", ["1 2 3", ". . ."])),
        ("norinori\n0.000e+00 0.0 0 1.000000e+00\n1.2E+01 12 0 1\n12 12 1 1", REGIONS),
        ("norinori\nby Abb\naaab\nccab\nccbb", REGIONS),
        ("norinori\nAbC\nAbC\neee", Puzzle.from_grid("norinori", ["0 1 2", "0 1 2", "3 3 3"])),
        ("heteromino\nNo. 7\n...\n###", Puzzle.from_grid("heteromino", [". . .", "# # #"])),
        ("Nori Nori, the first\naaab\nccab\nccbb", REGIONS),
        ("たすくえあ その1\n・・・１・\n４・・・□\n・・・４・", SQUARES),  # noqa: RUF001
        ("Tasukuea\n□ □ □ 1 □\n4 □ □ □ ?\n□ □ □ 4 □", SQUARES),
        ("Chocolate Banana\n|12| |?| |\n|-|-|-|-|\n| |3| | |\n| | | |1|", BANANA),
        ("ヘテロミノ\n┌─────┐\n│# . . .│\n│. . . #│\n│. . . #│\n└─────┘", PIECES),
        ("> > heteromino\n> >\n> > #...\n> > ...#\n> > ...#", PIECES),
        ("3\n4\n3\n0 0 0 1\n2 2 0 1\n2 2 1 1\n# # . #\n. . . #\n# # . +", REGIONS),
    ],
    ids=lambda value: repr(value)[:50],
)
def test_grids_that_leave_no_doubt(text, puzzle):
    entry = read(text)
    assert (entry.puzzle, entry.warnings) == (puzzle, ())


@pytest.mark.parametrize("row", ["#REF!,#REF!,#REF!", ",#N/A,#N/A", "Err:502,,", "NaN,NaN,1"])
def test_a_row_of_failed_formulas_is_refused(row):
    for text, line in ((f"{row}\n4,,\n,,1", 1), (f"4,,\n,,1\n{row}", 3)):
        with pytest.raises(InputError, match=f"line {line}: r{line}c[12] holds"):
            read(text, "tasquare")


def test_cells_that_look_like_rulers_are_written_with_a_size():
    puzzle = Puzzle.from_grid("tasquare", [". 1 2 3", "1 . . .", "2 . . .", "3 . . ."])
    assert read(write(puzzle, "text")).puzzle == puzzle


def test_a_side_that_may_be_a_ruler_is_refused():
    with pytest.raises(InputError, match="line 2: is the line a ruler, or cells"):
        read("norinori\n0,1,2,3\n0,1,1,3\n0,4,4,3")


def test_arrays_of_rows():
    cells = [[None, None, None, 1, None], [4, "", "", "", "?"], [".", ".", ".", 4.0, "."]]
    for value in (cells, SQUARES.grid):
        assert outcomes(json.dumps(value, indent=1), "tasquare") == [SQUARES]
        assert outcomes(json.dumps([value, value]), "tasquare") == [SQUARES] * 2


@pytest.mark.parametrize("word", ["Title", "by", "size", "answer"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_row_that_starts_with_the_word_of_a_heading_is_still_a_row(word, separator):
    text = f"tasquare\n{word},.,3\n.,.,.\n1,.,.\n".replace(",", separator)
    [found] = entries_in_text(text)
    assert isinstance(found, InputError) and "line 2" in str(found)


def test_black_cells_beside_the_word_answer_make_it_a_row():
    [found] = entries_in_text("heteromino\n#,,,\n,,,\n,answer,,#\n")
    assert isinstance(found, InputError) and "line 4" in str(found)
