import os
import pickle
import signal
import threading
from itertools import islice

import pytest

import pencilworks as pw
from pencilworks.crosscheck import sat
from pencilworks.crosscheck.boards import edited
from pencilworks.engine.parts import MODEL
from pencilworks.engine.solver import Solver
from pencilworks.values import budget
from pencilworks.values.rng import Rng
from pencilworks.values.state import OPEN
from tests.shared import corpus, needs_shared

ENDLESS = pw.Puzzle.blank("choco-banana", 12, 12)


@needs_shared
def test_every_corpus_puzzle_gets_its_recorded_status_and_answer():
    for row in corpus():
        puzzle = pw.load(row["link"])
        solution = pw.solve(puzzle)
        assert solution.status == row["status"], row["id"]
        if row["status"] == "unique":
            assert list(solution.answers[0]) == row["answer"], row["id"]
            if MODEL.of(puzzle.kind).SHORTCUT:  # Then `solve` may not have used the model.
                assert Solver(puzzle).answers() == [tuple(row["answer"])], row["id"]


@pytest.mark.parametrize("genre", ["choco-banana", "heteromino", "norinori", "tasquare"])
def test_forced_marks_of_real_drafts_are_what_the_sat_engine_s_answers_share(genre):
    drafts = (edited(x.puzzle, x.puzzle.size, Rng(seed)) for seed, x in enumerate(pw.bank(genre)))
    loose = list(islice((each for each in drafts if 2 < Solver(each).count(30) < 30), 3))
    assert len(loose) == 3
    for draft in loose:
        answers, forced = sat.answers(draft, frozenset(), None), pw.solve(draft, forced=True).forced
        for r, c in draft.size.cells:
            seen = {rows[r][c] for rows in answers}
            if forced[r, c] != OPEN:
                assert seen == {forced[r, c]}, draft.link
            elif draft.kind.marks == "shading":
                assert len(seen) > 1, draft.link
        for edge in draft.size.edges if draft.kind.marks != "shading" else ():
            if all(forced[cell] == OPEN for cell in edge):
                (r, c), (s, d) = edge
                joined = {rows[r][c] == rows[s][d] for rows in answers}
                marked = edge in forced.joins, edge in forced.walls
                assert marked == (joined == {True}, joined == {False}), draft.link


@pytest.mark.parametrize("engine", ["kernel", "sat", "brute"])
def test_the_status_does_not_depend_on_how_many_answers_are_wanted(engine):
    blank = pw.Puzzle.blank("heteromino", 3, 4)
    for limit, listed in (0, 0), (1, 1), (5, 5), (10**30, 14):
        solution = pw.solve(blank, limit=limit, engine=engine)
        assert (solution.status, len(solution.answers)) == ("multiple", listed)


@pytest.mark.parametrize(
    ("genre", "grid", "cells", "text"),
    [
        (
            "choco-banana",
            ["1 2 . .", ". . . .", ". . . 4"],
            ((0, 0), (0, 1)),
            "The 1 at r1c1 and the 2 at r1c2 cannot both be satisfied.",
        ),
        ("tasquare", ["0 . .", ". . ?"], ((0, 0),), "The 0 at r1c1 cannot be satisfied."),
        ("norinori", ["0 1 1", "1 1 1"], ((0, 0),), "The region at r1c1 cannot be satisfied."),
        (
            "heteromino",
            [". . # . . . ."],
            ((0, 0), (0, 1)),
            "The white area of 2 cells at r1c1 cannot be cut into threes.",
        ),
    ],
)
def test_a_puzzle_with_no_answer_names_clues_that_conflict(genre, grid, cells, text):
    solution = pw.solve(pw.Puzzle.from_grid(genre, grid))
    assert (solution.status, solution.conflict) == ("none", pw.Conflict(cells, text))


@pytest.mark.parametrize(
    "options",
    [{"engine": "oracle"}, {"limit": -1}, {"timeout": 0}, {"variants": ["twins"]}],
    ids=str,
)
def test_a_bad_option_is_an_input_error(options):
    with pytest.raises(pw.InputError):
        pw.solve(ENDLESS, **options)


def test_a_timeout_is_a_status_and_never_a_verdict():
    solution = pw.solve(ENDLESS, limit=10**12, timeout=0.05)
    assert (solution.status, solution.answers) == ("timeout", ())


def test_another_thread_can_cancel_a_search():
    stop = threading.Event()
    threading.Timer(0.05, stop.set).start()
    with pytest.raises(pw.BudgetError, match="cancelled"), budget.limit(None, stop.is_set):
        Solver(ENDLESS).count(None)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_stops_a_search_and_the_solver_still_works():
    solver = Solver(ENDLESS)
    threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt), budget.limit(60):
        solver.count(None)
    assert all(pw.check(ENDLESS, rows).valid for rows in solver.answers(3))


def test_running_out_of_work_raises():
    with pytest.raises(pw.BudgetError, match="gave up"):
        Solver(pw.Puzzle.blank("heteromino", 6, 6)).count(None, work=3)


def test_puzzles_and_answers_are_values():
    puzzle = pw.Puzzle.from_grid("Choco Banana", ["2 . .", ". . 4"])
    answer = pw.solve(puzzle).answers[0]
    assert pickle.loads(pickle.dumps({answer: puzzle})) == {answer: puzzle}
    assert answer._repr_svg_().count("<svg") == puzzle._repr_svg_().count("<svg") == 1


@pytest.mark.parametrize(
    ("genre", "side", "clues"),
    [
        ("tasquare", 45, {(0, 22): 900, (44, 0): -2}),
        ("tasquare", 40, {}),
        ("choco-banana", 60, {(30, 30): 1200, (0, 0): 37}),
        ("heteromino", 45, {}),
    ],
)
def test_answers_on_boards_too_large_for_full_candidate_lists_obey_the_rules(genre, side, clues):
    puzzle = pw.Puzzle.blank(genre, side, side).with_cells(clues)
    solution = pw.solve(puzzle)
    assert solution.status == "multiple"
    assert all(pw.check(puzzle, answer).valid for answer in solution.answers)


def test_a_solver_survives_being_stopped_at_any_moment():
    solver = Solver(pw.Puzzle.blank("tasquare", 4, 5), frozenset(["any-shape", "split-white"]))
    for _ in range(30):
        with pytest.raises(pw.BudgetError), budget.limit(0.001):
            solver.count(None)
    assert solver.count(5000) == 5000


def test_a_number_with_too_many_squares_is_refused():
    puzzle = pw.Puzzle.blank("tasquare", 200, 200).with_cells({(100, 100): 10000})
    with pytest.raises(pw.InputError, match="10000 at r101c101 has too much room"):
        pw.solve(puzzle)
