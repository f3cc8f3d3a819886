"""Boards of our own for the format tests, and reading that fails loudly."""

from pencilworks.formats.reading import entries_in_text
from pencilworks.values.errors import InputError
from pencilworks.values.puzzle import Puzzle

SQUARES = Puzzle.from_grid("tasquare", [". . . 1 .", "4 . . . ?", ". . . 4 ."])
SQUARES_LINK = "https://puzz.link/p?tasquare/5/3/i1g4i.i4g"
SQUARES_ANSWER = ("....#", ".##..", ".##..")
BANANA = Puzzle.from_grid("choco-banana", ["12 . ? .", ". 3 . .", ". . . 1"])
PIECES = Puzzle.from_grid("heteromino", ["# . . .", ". . . #", ". . . #"])
PIECES_ANSWER = ("#---", "FFJ#", "FJJ#")
REGIONS = Puzzle.from_grid("norinori", ["0 0 0 1", "2 2 0 1", "2 2 1 1"])
BOARDS = (SQUARES, BANANA, PIECES, REGIONS)


def read(text, genre=None):
    (found,) = entries_in_text(text, genre)
    if isinstance(found, InputError):
        raise found
    return found


def outcomes(text, genre=None):
    """Each puzzle, or the message in its place."""
    return [str(x) if isinstance(x, InputError) else x.puzzle for x in entries_in_text(text, genre)]
