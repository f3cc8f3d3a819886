"""The short cuts that large boards take, tried on small ones."""

import pytest

import pencilworks as pw
from pencilworks.engine import scout
from pencilworks.reasoning.techniques import assuming
from pencilworks.values.puzzle import BLACK, EMPTY, Puzzle


def four_copies(puzzle):
    gap, margin = (1, BLACK) if puzzle.kind.clues == "blocks" else (2, EMPTY)
    high, wide = puzzle.height + gap, puzzle.width + gap
    cells = [(r % high, c % wide) for r in range(2 * high) for c in range(2 * wide)]
    values = tuple(puzzle[cell] if puzzle.size.holds(cell) else margin for cell in cells)
    return Puzzle(puzzle.genre, 2 * high, 2 * wide, values)


@pytest.mark.parametrize("genre", ["choco-banana", "heteromino", "tasquare"])
def test_steps_are_the_same_with_probes_spared(genre, monkeypatch):
    boards = (four_copies(each.puzzle) for each in pw.bank(genre, size=10, style="crafted"))
    board = next(each for each in boards if pw.solve(each, conflict=False).answers)
    whole = list(pw.explain(board, direct=True).steps)
    monkeypatch.setattr(scout, "_MOST_CELLS_IN_SIGHT", 0)
    assert len(whole) > 30
    assert list(pw.explain(board, direct=True).steps) == whole


@pytest.mark.parametrize("genre", ["choco-banana", "heteromino", "norinori", "tasquare"])
def test_fewer_assumptions_side_by_side_still_reach_the_answer(genre, monkeypatch):
    (lesson,) = (each for each in pw.techniques(genre) if each.technique == "assumption")
    monkeypatch.setattr(assuming, "_MOST_CELLS_WHEN_SMALL", 0)
    found = pw.explain(lesson.puzzle, state=lesson.state)
    assert not found.steps[0].is_direct
    assert found.solved and pw.check(lesson.puzzle, found.state).valid
