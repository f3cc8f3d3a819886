"""Typed grids and pzprv3 files, as people and their programs save them."""

import codecs
import re

import pytest

from pencilworks.formats.writing import write
from pencilworks.values.errors import InputError
from pencilworks.values.puzzle import Puzzle
from tests.formats.boards import BANANA, BOARDS, PIECES, REGIONS, SQUARES, outcomes, read

FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def separated(by, end=""):
    return lambda text: "\n".join(by.join(line.split()) + end for line in text.splitlines())


SAVED = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be without bom": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "tabs": separated("\t"),
    "commas": separated(","),
    "semicolons": separated("; "),
    "padded": separated(",", ",,"),
    "quoted": lambda text: re.sub(r"[^,\n]+", r'"\g<0>"', separated(",")(text)),
    "no-break spaces": separated("\xa0"),
    "full width": lambda text: text.translate(FULL_WIDTH),
    "shift-jis": lambda text: text.translate(FULL_WIDTH).encode("cp932"),
    "capitals": str.upper,
    "indented": lambda text: "\n".join(f"\t {line}" for line in text.splitlines()),
    "double spaced": lambda text: "\n\n" + text.replace("\n", "\n\n") + "\n \n",
    "title": lambda text: f"Puzzle 1\n\n{text}",
    "fenced": lambda text: f"# Notes\n\nMy best yet:\n\n```\n{text}\n```\n\nEnjoy!",
}


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("format", ["text", "pzprv3", "janko"])
def test_saved_files_read_like_clean_ones(format, way):
    for puzzle in BOARDS:
        entry = read(SAVED[way](write(puzzle, format)), puzzle.genre if format == "janko" else None)
        assert entry.puzzle == puzzle
        told = {"shift-jis": "--encoding", "fenced": "skipped", "title": "skipped"}.get(way)
        assert all(told and told in warning for warning in entry.warnings)


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("Tasquare 3x5\n...1.\n4...?\n...4.", SQUARES),
        ("genre: tasquare\nsize: 3 x 5\n- - - 1 -\n4 _ _ _ ?\n- - - 4 -", SQUARES),
        ("tasquare,,,,\n,,,1,\n4.0,,,,?\n,,,4,", SQUARES),
        ("tasquare\n\t\t\t1\t\n4\t\t\t\t?\n\t\t\t4\t", SQUARES),
        ("tasquare\n3 5\n. . . 1 .\n4 . . . ?\n. . . 4 .", SQUARES),
        ("tasquare\n2024-01-05\n. . . 1 .\n4 . . . ?\n. . . 4 .", SQUARES),
        ("## Choco Banana\n|12| |?| |\n|--|--|--|--|\n| |3| | |\n| | | |1|", BANANA),
        ("My first Norinori\nA A A B\nC C A B\nC C B B", REGIONS),
        ("norinori\naaab\nccab\nccbb", REGIONS),
        ("norinori\n7771\n3371\n3311", REGIONS),
        ("3 4\n" + "- - - -\n" * 3 + "5 5 5 1\n3 3 5 1\n3 3 1 1", REGIONS),
        ("heteromino\nX...\n...■\n...*", PIECES),
        ("cbanana 3x3\n,,\n,3,\n,,", Puzzle.from_grid("cbanana", [". . .", ". 3 .", ". . ."])),
        ("cbanana\n2 2\n. .\n. .", Puzzle.from_grid("cbanana", ["2 2", ". .", ". ."])),
    ],
)
def test_ways_to_type_a_grid(text, puzzle):
    entry = read(text)
    assert (entry.puzzle, entry.warnings) == (puzzle, ())


@pytest.mark.parametrize(
    "text",
    [
        f"tasquare\nTitle: Café 2\nAuthor: Zoë\n{SQUARES}".encode("cp1252"),
        f"tasquare\ntitle:  Cafe\u0301 2 \nby: Zoë\n{SQUARES}",
        f"# Café 2\nby Zoë\n\nTasquare\n{SQUARES}",
        f'genre,tasquare\ntitle,"Café 2",,\nauthor,Zoë,,\n{SQUARES}',
    ],
)
def test_credits_above_a_grid(text):
    puzzle = read(text).puzzle
    assert (puzzle, puzzle.title, puzzle.author) == (SQUARES, "Café 2", "Zoë")


def test_a_grid_without_a_genre():
    with pytest.raises(InputError, match=r"line 1: .*--genre \(choco-banana or tasquare\)"):
        read(str(SQUARES))
    assert read(str(SQUARES), "tasquare").puzzle == SQUARES
    assert read("1 . ?", "tasquare").puzzle.grid == ("1 . ?",)
    assert read(str(PIECES)).warnings == ("the grid names no genre, and is read as Heteromino",)


def test_blank_lines_divide_grids_only_where_that_is_clear():
    assert outcomes(f"{SQUARES}\n\n{BANANA}", "tasquare")[0] == SQUARES
    assert len(outcomes("cbanana\n1 . .\n. . .\n. . .\n\n2 . .\n. . .\n. . .")) == 2
    entry = read("cbanana\n1 . . .\n. . . .\n\n2 . . .\n. . . .")
    assert entry.puzzle.height == 4
    assert "gap before line 5" in entry.warnings[0]


def test_doubts_are_warned_about():
    assert "line 5" in read(f"tasquare\n{SQUARES}\n1 and so on").warnings[0]
    assert "making it 3x2" in read("tasquare\n1,\n,?\n,").warnings[0]
    assert "separate regions" in read("norinori\n1 2 1\n1 2 1").warnings[0]
    assert "from line 8" in read(write(SQUARES, "pzprv3") + "\n. . . . .").warnings[0]
    assert read(write(REGIONS, "pzprv3") + "\n0 -1 0").warnings == ()
    assert "ignored" in read(write(REGIONS, "pzprv3") + "\nnorinori/1/1/").warnings[0]
    assert "variant" in read("v:\n" + write(SQUARES, "pzprv3")).warnings[0]
    assert "damaged" in read(write(SQUARES, "pzprv3") + "\ninfo:{ oops").warnings[0]


def test_what_follows_a_pzprv3_board_is_not_read_as_marks():
    board = write(SQUARES, "pzprv3")
    for tail in ('history:{\n "datas": [\n  ["CS,1,1,0,1"]\n ]\n}', "http://pzv.jp/p.html?x/1/1"):
        entry = read(f"{board}\n{tail}")
        assert (entry.puzzle, entry.warnings) == (SQUARES, ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tasquare\n1 . .\n. .\n. . .", "line 3: this row has 2 cells, but line 2 has 3"),
        ("tasquare\n1 .\n. . .\n. . .", "line 2: this row has 2 cells, but line 3 has 3"),
        ("tasquare\n1 . .\n. . .\n.", "line 4: this row has 1 cell"),
        ("tasquare\n1 z .\n. . .", "line 2: r1c2 holds 'z'"),
        ("tasquare\n1 four .\n. . .", "line 2: r1c2 holds 'four'"),
        ("tasquare\nn/a,,?\n,3,", "line 2: r1c1 holds 'n/a'"),
        ("norinori\n#DIV/0!,0,1\n0,0,1", "line 2: r1c1 holds '#DIV/0!'"),
        ("norinori\nabout 0,0,1\n0,0,1", "line 2: this row has 4 cells|but line 2 has 4"),
        ("tasquare\n1 . .\n. . four", "line 3: r2c3 holds 'four'"),
        ("tasquare\n1 . .\n. -2 .", "line 3: r2c2 holds '-2'"),
        ("tasquare\n1 . .\n. 1.5 .", "line 3: r2c2 holds '1.5'"),
        ("tasquare\n1..\n.z.", "line 3: r2c2 holds 'z'"),
        ("tasquare\n1 . .\nsomething else\n. . .", "line 3: this row has 2 cells"),
        ("heteromino\n. 1 .", "line 2: r1c2 holds '1', but a Heteromino cell is"),
        ("norinori\n1 1 1\n1 . 2", "line 3: r2c2 holds '.'"),
        ("tasquare\n12\n34", "line 2: is each digit a cell?"),
        ("2 2\n. 1\n. .", "line 1: is this the size or a row?"),
        ("tasquare\n4 3\n. . .\n. . .", r"line 2: this reads as the size, 4x3 .*, but 2 rows"),
        ("tasquare 2x2\n. . .\n. . .", "size is given as 2x2"),
        ("genre: sudoku\n1 . .", "line 1: unknown genre 'sudoku'"),
        ("tasquare", "a heading, but no grid"),
        ("tasquare\n" + ". " * 201, "limit of 200x200"),
        ("tasquare\n. 1\nanswer:\n#", "line 4: this row has 1 mark"),
        ("a b", "does not name its genre"),
        ("tasquare\n" + ". .\n" * 5000, "line 2: the grid is past the limit of 200x200"),
        ("Dear reader,\nhello", "line 1: 'Dear reader,' is not a puzzle"),
        (" \n\n", "the input is empty"),
        (b"PK\x03\x04\x14\x00\x00\x00\x08\x00\x00\x00", "not a text file"),
        ("pzprv3\ntasquare\n2", "line 3: the pzprv3 file ends before its width"),
        ("pzprv3\ntasquare\n2\n2\n. .", "line 5: the pzprv3 file ends before its row 2"),
        ("pzprv3\ntasquare\n2\n2\n. .\n. . .", "line 6: row 2 of the clues has 3 entries, not 2"),
        ("pzprv3\nheteromino\n1\n2\n. 3", "line 5: '3' cannot stand at r1c2"),
        ("pzprv3\ntasquare\n900\n900", "limit of 200x200"),
        ("pzprv3.2\ntasquare\n1\n1", "only pzprv3 and pzprv3.1"),
        ("pzprv3\nlits\n1\n1", "unknown genre 'lits'"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_refusals_name_the_line_and_the_cause(text, message):
    found = outcomes(text)[0]
    assert isinstance(found, str)
    assert re.search(message, found)
