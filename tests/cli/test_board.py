import re

import pytest

from pencilworks.cli import board
from pencilworks.values.genre import all_genres
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State


def plain(text):
    return re.sub(r"\x1b\[[0-9;]*m", "", text).split("\n")


def test_numbers_show_whether_their_cell_is_shaded_white_or_undecided():
    puzzle = Puzzle.from_grid("choco-banana", ["2 . 5", "? . 3"])
    assert plain(board.draw(puzzle, ["##.", "?.?"])) == [
        "    1  2  3",
        "  ┏━━━━━━━━━┓",
        "1 ┃█2████ 5 ┃",
        "2 ┃░?░ · ░3░┃",
        "  ┗━━━━━━━━━┛",
    ]


def test_brackets_leave_the_shading_of_a_number_visible():
    puzzle = Puzzle.from_grid("choco-banana", ["12 . 12"])
    drawn = board.draw(puzzle, ["#.."], flagged=[(0, 0)], cited=[(0, 2)])
    assert plain(drawn)[2] == "1 ┃(█12)   · [ 12]┃"


def test_regions_have_walls_and_dominoes_join():
    puzzle = Puzzle.from_grid("norinori", ["0 0 1", "0 1 1"])
    assert plain(board.draw(puzzle, ["##.", "..#"]))[1:] == [
        "  ┏━━━━━━━┳━━━┓",
        "1 ┃███████┃ · ┃",
        "  ┃   ┏━━━┛   ┃",
        "2 ┃ · ┃ ·  ███┃",
        "  ┗━━━┻━━━━━━━┛",
    ]


def test_pieces_show_black_cells_walls_and_joins():
    puzzle = Puzzle.from_grid("heteromino", [". . .", "# . ."])
    joins = frozenset({((0, 0), (0, 1)), ((0, 2), (1, 2))})
    state = State(
        ("???", "#??"),
        frozenset({((0, 1), (1, 1))}),
        joins,
    )
    assert plain(board.draw(puzzle, state))[1:] == [
        "  ┏━━━━━━━━━━━┓",
        "1 ┃ · ═ ·   · ┃",
        "  ┣━━━┳━━━╸ ║ ┃",
        "2 ┃███┃ ·   · ┃",
        "  ┗━━━┻━━━━━━━┛",
    ]


@pytest.mark.parametrize("kind", all_genres(), ids=lambda kind: kind.name)
@pytest.mark.parametrize("size", [(1, 1), (12, 1), (2, 105)])
def test_every_line_of_a_board_is_as_long_and_columns_keep_their_numbers(kind, size):
    ruler, *lines = plain(board.draw(Puzzle.blank(kind.name, *size), flagged=[(0, 0)]))
    assert len(set(map(len, lines))) == 1
    assert ruler.split() == [str(column + 1) for column in range(size[1])]


def test_boards_sit_side_by_side_only_where_they_fit():
    assert board.beside(["a\nbb", "c"]) == "a    c\nbb"
    assert board.beside(["a" * 50, "b" * 50]) == "a" * 50 + "\n\n" + "b" * 50
