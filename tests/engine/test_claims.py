"""The shared room of Choco Banana's groups, taken up at once, against both second engines.

Run it as a module for a long soak: `python -m tests.engine.test_claims BOARDS [FIRST_SEED]`.
"""

import sys
from collections import Counter

import pytest

import pencilworks as pw
from pencilworks.crosscheck import brute, sat
from pencilworks.crosscheck.boards import random_variants
from pencilworks.engine import rung
from pencilworks.engine.solver import Solver
from pencilworks.values.grid import areas
from pencilworks.values.puzzle import EMPTY, QUESTION, Puzzle
from pencilworks.values.rng import Rng
from pencilworks.values.state import SHADED, WHITE, State

ENOUGH = 40
SMALL = (3, 4), (4, 4), (2, 8), (4, 5), (5, 5), (5, 6), (6, 6), (3, 9)
# The last ones need each of the kernel's wider sets of cells, or are too wide for any.
LARGE = (7, 7), (8, 8), (10, 10), (9, 12), (12, 12), (3, 62), (18, 18), (2, 63)


def crowded(size, rng):
    """A few numbers that between them want much of the board, some of them equal."""
    blank, count = Puzzle.blank("choco-banana", *size), 2 + rng.below(4)
    most = max(3, 3 * blank.size.area // (2 * count) - 3)
    numbers = [4 + rng.below(most) for _ in range(count)]
    cells = rng.shuffled(blank.size.cells)[: count + rng.below(2)]
    return blank.with_cells(dict(zip(cells, numbers * 2, strict=False)))


def planted(size, rng):
    """An answer with large bananas, and a puzzle that numbers nearly all of its groups."""
    blank = Puzzle.blank("choco-banana", *size)
    while True:
        cells = rng.shuffled(blank.size.cells)[: 2 + blank.size.area // 25]
        seed = blank.with_cells({cell: 3 + rng.below(22) for cell in cells})
        if found := Solver(seed).answers(1):
            break
    state = State(found[0])
    groups = areas(state.cells(WHITE)) + areas(state.cells(SHADED))
    kept = [group for group in groups if len(group) > 5 or rng.below(3) == 0]
    clues = {rng.choice(group): len(group) for group in kept for _ in range(1 + rng.below(2))}
    return blank.with_cells(clues), found[0]


def compare(seed, brute_cells=12):
    """All the answers of one small board, also with a clue switched off. Returns its verdict."""
    rng = Rng(seed, "claims")
    puzzle = crowded(rng.choice(SMALL), rng)
    variants = random_variants(puzzle.kind, rng)
    switchable, dropped = Solver(puzzle, variants, switchable=True), rng.choice(list(puzzle.clues))
    for board in puzzle.with_cells({dropped: EMPTY}), puzzle:
        truth = sorted(sat.answers(board, variants, ENOUGH))
        results = [Solver(board, variants).answers(ENOUGH)]
        if board is puzzle:
            results.append(switchable.answers(ENOUGH))
        elif 0 < len(truth) < ENOUGH:
            rival = switchable.rival(truth[0], clues=board.clues)
            assert rival in (truth[1:] or [None]), (puzzle.link, dropped, variants)
        elif truth:
            assert switchable.rival(truth[0], clues=board.clues), (puzzle.link, dropped, variants)
        if board.size.area <= (12 if variants else brute_cells):
            results.append(brute.answers(board, variants, ENOUGH))
        for found in results:
            assert len(set(found)) == len(found) == len(truth), (board.link, variants)
            assert len(truth) == ENOUGH or sorted(found) == truth, (board.link, variants)
    return min(len(truth), 2)


def recover(seed):
    """A planted answer is never lost: it is found again once all but a window of it is given."""
    rng = Rng(seed, "planted")
    puzzle, answer = planted(LARGE[seed % len(LARGE)], rng)
    assert pw.check(puzzle, State(answer)).valid
    top, left = (rng.below(max(1, side - 6)) for side in puzzle.size)
    rows = tuple(
        "".join("?" if 0 <= r - top < 7 and 0 <= c - left < 7 else x for c, x in enumerate(row))
        for r, row in enumerate(answer)
    )
    found = Solver(puzzle, state=State(rows)).answers(2000)
    assert len(found) == 2000 or answer in found, puzzle.link
    assert all(pw.check(puzzle, State(each)).valid for each in found[:3])


@pytest.fixture
def at_once(monkeypatch):
    monkeypatch.setattr(rung, "STUCK_AFTER", 0)


def test_crowded_boards_keep_exactly_their_answers(at_once):
    verdicts = Counter(map(compare, range(40)))
    assert verdicts[0] > 5
    assert verdicts[2] > 5


@pytest.mark.parametrize("seed", range(len(LARGE)))
def test_a_planted_answer_survives(at_once, seed):
    recover(seed)


@pytest.mark.parametrize("seed", range(12))
def test_what_is_learnt_from_a_wrong_number_goes_with_it(at_once, seed):
    """With both rules of shape off any shading is an answer, so no solver has planted this one."""
    rng, blank = Rng(seed, "wrong number"), Puzzle.blank("choco-banana", 4, 5)
    state = State(tuple("".join(rng.choice("#.") for _ in range(5)) for _ in range(4)))
    groups = areas(state.cells(WHITE)) + areas(state.cells(SHADED))
    clues = {rng.choice(x): len(x) if rng.below(5) else QUESTION for x in groups for _ in range(2)}
    wrong = rng.choice([cell for cell in blank.size.cells if cell not in clues])
    puzzle = blank.with_cells({**clues, wrong: 6 + rng.below(4)})
    variants = frozenset(puzzle.kind.variants)
    solver = Solver(puzzle, variants, switchable=True)
    if conflict := solver.contradiction():
        core = blank.with_cells({cell: puzzle[cell] for cell in conflict.clues})
        assert wrong in conflict.clues
        assert not sat.answers(core, variants, 1)
    else:
        assert pw.check(puzzle, solver.answers(1)[0], variants=variants).valid
    opposite = [row.translate(str.maketrans("#.", ".#")) for row in state.rows]
    assert solver.rival(opposite, clues=clues)


@pytest.mark.parametrize(
    "board", ["zzl5ey-1bi2-17xeem", "o-1bq-10x-13zj-17zj-1bo", "zl-1dzg-1bl-17zh-1dzg"]
)
def test_numbers_without_room_are_refuted_in_few_conflicts(board):
    assert Solver(pw.load(f"cbanana/10/10/{board}")).answers(work=10_000) == []


@pytest.mark.parametrize(
    "board", ["zm-17zl8u-1dk7h-18z", "o2zwfm9x3m2l-19gbhdk", "jbtbu3l7zn-17j-16tcjci"]
)
def test_the_forced_marks_of_a_tight_draft_are_what_its_answers_share(board):
    puzzle = pw.load(f"cbanana/10/10/{board}")
    answers = pw.solve(puzzle, limit=None).answers
    assert all(pw.check(puzzle, each).valid for each in answers)
    cells = zip(*map("".join, answers), strict=True)
    shared = "".join(marks[0] if len(set(marks)) == 1 else "?" for marks in cells)
    assert "".join(pw.solve(puzzle, forced=True).forced.rows) == shared


if __name__ == "__main__":
    rung.STUCK_AFTER = 0
    count, first = (*map(int, sys.argv[1:]), 0)[:2]
    seeds = range(first, first + count)
    print("none, unique, multiple:", *map(Counter(compare(x, 16) for x in seeds).get, range(3)))
    for each in seeds:
        recover(each)
