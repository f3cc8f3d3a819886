"""Small puzzles with one answer each, the hardest of a genre first."""

from dataclasses import replace

from pencilworks.values.puzzle import BLACK, Puzzle

_GRIDS = (
    ("choco-banana", ". . 3 . 3 / . . . . . / . 5 . . . / . . . . 4"),
    ("choco-banana", ". . . 4 . / . . . . . / . . . 6 . / . 4 . . . / . . 2 . ."),
    ("heteromino", ". . . . . / . . . . . / # # . . # / . . . # #"),
    ("heteromino", "# . # # / . . . . / . . . . / . . # . / . . . #"),
    ("tasquare", ". . . . 4 / . . . . . / . . . . . / . 4 . . 4"),
    ("tasquare", "4 . . . / . . . 2 / . . . . / . . . . / . . 2 ."),
    ("norinori", "0 1 1 1 2 / 0 3 3 2 2 / 0 3 3 2 2 / 4 4 4 4 4"),
    ("norinori", "0 1 1 1 / 0 2 3 3 / 0 2 2 3 / 2 2 2 3 / 2 4 4 4"),
    ("norinori", "0 0 0 1 / 2 1 1 1 / 2 2 3 1 / 4 4 3 1 / 4 3 3 1"),
    ("norinori", "0 0 1 2 2 / 0 0 1 2 2 / 0 0 1 3 2 / 4 0 5 3 3 / 4 5 5 3 3"),
    ("norinori", "0 0 0 1 / 2 0 0 1 / 2 3 3 3 / 2 3 3 3 / 2 2 4 4"),
    ("norinori", "0 1 2 2 / 0 1 1 1 / 0 3 1 1 / 3 3 4 4 / 4 4 4 4"),
    ("norinori", "0 0 1 1 1 / 2 2 2 3 3 / 2 2 4 3 3 / 2 2 4 4 3"),
)
SHELF = [Puzzle.from_grid(genre, grid.split("/")) for genre, grid in _GRIDS]
NAMED = [replace(puzzle, title=f"Name{n}x") for n, puzzle in enumerate(SHELF)]


def walled(side):
    """A large board that is quick to solve: all black but for one piece."""
    black = dict.fromkeys(Puzzle.blank("heteromino", side, side).size.cells[3:], BLACK)
    return Puzzle.blank("heteromino", side, side).with_cells(black)
