import os
import signal
import subprocess
import threading
from collections import Counter
from itertools import product

import pytest

from pencilworks.crosscheck import brute, formula, sat
from pencilworks.crosscheck.boards import random_puzzle, random_variants
from pencilworks.formats.reading import load
from pencilworks.genres.choco_banana import sat as choco_banana
from pencilworks.solving.check import check
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.genre import all_genres
from pencilworks.values.puzzle import BLACK, Puzzle
from pencilworks.values.rng import Rng
from pencilworks.values.state import State
from tests.crosscheck.by_regions import answers_by_regions
from tests.shared import corpus, needs_shared

each_genre = pytest.mark.parametrize("kind", all_genres(), ids=lambda kind: kind.name)
NONE = frozenset()


def cases(kind, count, cells):
    for index in range(count):
        rng = Rng(5, index)
        puzzle, variants = random_puzzle(kind, rng, cells), random_variants(kind, rng)
        yield puzzle, variants - {"any-shape"} if max(puzzle.cells) >= 0 else variants


@each_genre
def test_the_second_engines_agree(kind):
    for puzzle, variants in cases(kind, 120, 15 if kind.marks == "pieces" else 9):
        assert sorted(sat.answers(puzzle, variants)) == sorted(brute.answers(puzzle, variants))


def test_counting_a_group_agrees_with_cutting_it(monkeypatch):
    monkeypatch.setattr(choco_banana, "CUTS_BEFORE_COUNTING", 0)
    test_the_second_engines_agree(all_genres()[0])


@each_genre
def test_what_brute_force_remembers_is_what_check_says(kind):
    for puzzle, variants in cases(kind, 30, 6):
        marks = ["#" if x == BLACK else "-|F7LJ" for x in puzzle.cells]
        if kind.marks == "shading":
            every = map(puzzle.size.rows, map("".join, product(".#", repeat=len(marks))))
        elif len(marks) <= 4:
            every = map(puzzle.size.rows, map("".join, product(*marks)))
        else:
            continue
        legal = {rows for rows in every if check(puzzle, rows, variants=variants).valid}
        assert set(brute.answers(puzzle, variants)) == legal


def test_brute_force_over_regions_agrees():
    for index in range(40):
        puzzle = random_puzzle("norinori", Rng(2, index), 12)
        assert sorted(answers_by_regions(puzzle)) == sorted(sat.answers(puzzle))


@needs_shared
@each_genre
def test_the_sat_engine_solves_the_corpus(kind):
    for row in corpus(kind.name)[:: 4 if kind.clues == "regions" else 1]:
        found = sat.answers(load(row["link"]), NONE, 2)
        assert ("none", "unique", "multiple")[len(found)] == row["status"], row["id"]
        assert len(found) != 1 or list(found[0]) == row["answer"], row["id"]


@each_genre
def test_random_boards_are_a_mix(kind):
    puzzles = [random_puzzle(kind, Rng(3, index), 12) for index in range(200)]
    verdicts = Counter(len(sat.answers(puzzle, NONE, 2)) for puzzle in puzzles)
    assert min(verdicts[0], verdicts[1], verdicts[2]) >= 5
    sizes = {puzzle.size for puzzle in puzzles}
    assert {(1, 1), (3, 3), (3, 4), (4, 3)} <= sizes
    assert any(height == 1 < width for height, width in sizes)
    assert all(puzzle.size.area <= 12 for puzzle in puzzles)
    assert puzzles[9] == random_puzzle(kind.name, Rng(3, 9), 12)


@pytest.mark.parametrize("engine", [sat, brute])
def test_limits(engine):
    puzzle = Puzzle.blank("tasquare", 2, 2)
    assert [len(engine.answers(puzzle, NONE, limit)) for limit in (0, 2, 9)] == [0, 2, 5]
    with pytest.raises(InputError, match="without numbers"):
        engine.answers(Puzzle.from_grid("tasquare", ["? 1"]), frozenset(["any-shape"]))
    with pytest.raises(BudgetError, match="time limit"), budget.limit(0.01):
        engine.answers(Puzzle.blank("cbanana", 4, 5))


def test_boards_past_a_limit_are_refused(monkeypatch):
    with pytest.raises(InputError, match="up to 20 cells"):
        brute.answers(Puzzle.blank("tasquare", 3, 7))
    monkeypatch.setattr(formula, "MAX_CLAUSES", 1000)
    with pytest.raises(BudgetError, match="1,000 clauses"):
        sat.answers(Puzzle.blank("heteromino", 9, 9))


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_ctrl_c_reaches_python_during_a_search():
    if threading.current_thread() is not threading.main_thread():
        pytest.skip("signals go to the main thread")
    with formula.Formula() as pigeons:
        holes = [[pigeons.variable() for _ in range(14)] for _ in range(13)]
        for hole in holes:
            pigeons.exactly(1, hole)
        for pigeon in zip(*holes, strict=True):
            pigeons.add(*pigeon)
        handler = signal.signal(signal.SIGINT, signal.default_int_handler)
        # The solver holds the GIL, so the signal must come from another process.
        interrupt = ["sh", "-c", f"sleep 0.1; kill -INT {os.getpid()}"]
        try:
            with pytest.raises(KeyboardInterrupt), budget.limit(30), subprocess.Popen(interrupt):
                pigeons.solve()
        finally:
            signal.signal(signal.SIGINT, handler)


def marks(rows, walls=(), joins=()):
    return State(tuple(rows.split()), frozenset(walls), frozenset(joins))


def test_follows_uses_only_the_clues_cited():
    puzzle, nothing = Puzzle.from_grid("tasquare", ["1 . ."]), marks("???")
    split = frozenset(["split-white"])
    assert sat.follows(puzzle, split, nothing, [(0, 0)], [], marks(".#."))
    assert not sat.follows(puzzle, split, nothing, [(0, 0)], [], marks(".##"))
    assert not sat.follows(puzzle, split, nothing, [], [], marks(".??"))
    assert sat.follows(puzzle, NONE, marks(".??"), [], [], marks("?.#"))
    assert not sat.follows(puzzle, split, marks(".??"), [], [], marks("?.#"))
    regions = Puzzle.from_grid("norinori", ["0 0 1 1 1"])
    assert sat.follows(regions, NONE, marks("?????"), [(0, 1)], [], marks("##.??"))
    assert not sat.follows(regions, NONE, marks("?????"), [(0, 1)], [], marks("##.#?"))
    assert not sat.follows(regions, NONE, marks("?????"), [(0, 2)], [], marks("#????"))


def test_follows_with_pieces():
    puzzle, nothing = Puzzle.from_grid("heteromino", ["# . . ."]), marks("????")
    first, last = ((0, 0), (0, 1)), ((0, 2), (0, 3))
    join = marks("????", joins=[last])
    assert sat.follows(puzzle, NONE, nothing, [(0, 0)], [(0, 1)], join)
    assert not sat.follows(puzzle, NONE, nothing, [], [(0, 1)], join)
    assert not sat.follows(puzzle, NONE, nothing, [(0, 0)], [], join)
    assert sat.follows(puzzle, NONE, marks("????", walls=[first]), [], [(0, 1)], marks("?---"))
    assert sat.follows(puzzle, NONE, join, [], [], marks("????", walls=[first]))
    assert not sat.follows(puzzle, NONE, nothing, [], [], marks("????", walls=[first]))
