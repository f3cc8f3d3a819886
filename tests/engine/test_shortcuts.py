"""The searches that need no model, against the model and the SAT engine."""

import pytest

from pencilworks.compose.bank import bank
from pencilworks.crosscheck import sat
from pencilworks.crosscheck.boards import edited, random_puzzle
from pencilworks.engine import _solver, shortcuts
from pencilworks.engine.shortcuts import quick_answers
from pencilworks.engine.solver import NO_LIMIT, Solver
from pencilworks.solving.solve import solve
from pencilworks.values.genre import find_genre
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rng import Rng

PLAIN = frozenset()
each_genre = pytest.mark.parametrize("genre", ["norinori", "heteromino"])


@each_genre
def test_every_answer_of_a_small_board_is_found_once(genre):
    counts = set()
    for seed in range(300):
        puzzle = random_puzzle(find_genre(genre), Rng(seed), 30)
        found = quick_answers(puzzle, PLAIN, NO_LIMIT)
        assert sorted(found) == sorted(Solver(puzzle).answers(None)), puzzle.link
        counts.add(min(len(found), 2))
    assert counts == {0, 1, 2}


@each_genre
def test_bank_puzzles_and_their_edits_get_the_verdict_of_the_sat_engine(genre):
    for seed, each in enumerate(bank(genre)[::8]):
        assert quick_answers(each.puzzle, PLAIN, 2) == [tuple(each.answer)]
        draft = edited(each.puzzle, each.puzzle.size, Rng(seed))
        assert len(quick_answers(draft, PLAIN, 2)) == len(sat.answers(draft, PLAIN, 2)), draft.link


@each_genre
def test_the_model_takes_over_when_the_work_runs_out(genre, monkeypatch):
    monkeypatch.setattr(shortcuts, "_WORK", 0)
    record = bank(genre, difficulty="expert")[0]
    assert quick_answers(record.puzzle, PLAIN, 2) is None
    assert [each.rows for each in solve(record.puzzle).answers] == [tuple(record.answer)]


def test_an_area_that_pieces_cannot_fill_is_seen_without_a_search(monkeypatch):
    monkeypatch.setattr(shortcuts, "_WORK", 0)
    assert quick_answers(Puzzle.blank("heteromino", 10, 10), PLAIN, 2) == []


def test_variants_and_large_boards_are_left_to_the_model():
    assert quick_answers(Puzzle.blank("heteromino", 3, 3), frozenset(["twins"]), 2) is None
    assert quick_answers(Puzzle.blank("heteromino", 33, 33), PLAIN, 2) is None


@pytest.mark.parametrize("cells", [[0, 0, 0], [0, 0, 0, -1], [0, 0, 0, 2**31 - 1]])
def test_regions_that_do_not_fit_the_board_are_refused(cells):
    with pytest.raises(ValueError, match=r"region|range"):
        _solver.domino_answers(_solver.Board(2, 2), cells, 2, -1, lambda: None)
