"""The short cuts that large boards take change no step."""

import pytest

import pencilworks as pw
from pencilworks.engine import scout
from pencilworks.reasoning.techniques import windows
from pencilworks.reasoning.techniques.view import View
from pencilworks.values.puzzle import BLACK, EMPTY, Puzzle
from pencilworks.values.rng import Rng
from pencilworks.values.state import untouched


def four_copies(puzzle):
    gap, margin = (1, BLACK) if puzzle.kind.clues == "blocks" else (2, EMPTY)
    high, wide = puzzle.height + gap, puzzle.width + gap
    cells = [(r % high, c % wide) for r in range(2 * high) for c in range(2 * wide)]
    values = tuple(puzzle[cell] if puzzle.size.holds(cell) else margin for cell in cells)
    return Puzzle(puzzle.genre, 2 * high, 2 * wide, values)


@pytest.mark.parametrize("genre", ["choco-banana", "heteromino", "tasquare"])
def test_steps_are_the_same_through_windows_and_with_probes_spared(genre, monkeypatch):
    boards = (four_copies(each.puzzle) for each in pw.bank(genre, size=10, style="crafted"))
    board = next(each for each in boards if pw.solve(each, conflict=False).answers)
    whole = list(pw.explain(board, direct=True).steps)
    monkeypatch.setattr(windows, "_MOST_CELLS_WITHOUT", 0)
    monkeypatch.setattr(windows, "_SERVED", 5)
    monkeypatch.setattr(windows, "_MARGIN", 6)
    monkeypatch.setattr(scout, "_MOST_CELLS_IN_SIGHT", 0)
    assert len(whole) > 30
    assert list(pw.explain(board, direct=True).steps) == whole


@pytest.mark.parametrize("genre", ["choco-banana", "heteromino"])
def test_a_window_shows_the_marks_of_whichever_position_it_is_given(genre):
    puzzle, rng = Puzzle.blank(genre, 45, 51), Rng(0, genre)
    view = View(puzzle)
    board, start = view.board, view.position(untouched(puzzle))
    for top, left in (0, 0), (12, 24), (36, 48):
        window = windows._Window(board, top, left)
        for _ in range(5):
            cell = top + rng.below(8), left + rng.below(2)
            place = [cell] if view.kind.shades else [cell, (cell[0] + 1, cell[1])]
            small = window.position(start.marked(board.mark_at(place), 0))
            assert window.on_board(small.board.spots(small.on)) == board.mask(place)
            assert not small.off and not small.open & small.on


def test_regions_are_never_cut_by_a_window():
    assert windows.has_windows(View(Puzzle.blank("tasquare", 50, 50)).board)
    assert not windows.has_windows(View(Puzzle.blank("norinori", 50, 50)).board)
