"""The other boards and searches that studies measure with, against second engines."""

from collections import Counter
from itertools import product

import pytest

from pencilworks.compose.bank import bank
from pencilworks.compose.order import Draft, Order
from pencilworks.crosscheck import sat
from pencilworks.formats.reading import load
from pencilworks.genres.norinori import dominoes
from pencilworks.reasoning.explain import explain
from pencilworks.reasoning.ladder import climb, search
from pencilworks.solving.check import check
from pencilworks.studies.catalogue import select
from pencilworks.studies.genres.choco_banana.makers import MAKERS
from pencilworks.studies.genres.heteromino.moves import made_board
from pencilworks.studies.genres.norinori.makers import ANY_TWO, round_any_two
from pencilworks.studies.shared.techniques import _solved
from pencilworks.studies.shelves import made_by, shipped
from pencilworks.values.grid import Grid, areas
from pencilworks.values.puzzle import BLACK, EMPTY
from pencilworks.values.rng import Rng
from tests.studies.trying import column, lab_of, plain, tables

REAL = frozenset()
UNIFORM, PROBED = MAKERS
TROMINOES = [
    ((0, 0), (0, 1), (0, 2)), ((0, 0), (1, 0), (2, 0)), ((0, 0), (0, 1), (1, 0)),
    ((0, 0), (0, 1), (1, 1)), ((0, 0), (1, 0), (1, 1)), ((0, 1), (1, 0), (1, 1)),
]  # fmt: skip


def is_unique(board):
    return sat.answers(board.puzzle, REAL, 2) == [tuple(board.answer)]


def without_each_clue(puzzle):
    return [puzzle.with_cells({cell: EMPTY}) for cell in puzzle.clues]


def white_cells(puzzle):
    return [cell for cell in puzzle.size.cells if puzzle[cell] != BLACK]


def test_uniform_boards_are_minimal_and_probed_ones_are_just_finished():
    differing = 0
    for index in range(6):
        uniform, probed = (made_by(maker, Grid(5, 5), 0, index) for maker in MAKERS)
        assert uniform.answer == probed.answer
        assert is_unique(uniform) and is_unique(probed)
        assert all(len(sat.answers(x, REAL, 2)) == 2 for x in without_each_clue(uniform.puzzle))
        assert climb(probed.puzzle).solved
        assert not any(climb(x).solved for x in without_each_clue(probed.puzzle))
        differing += uniform != probed
    assert differing


def test_uniform_boards_have_every_answer_equally_often():
    drawn = Counter(made_by(UNIFORM, Grid(2, 3), 0, index).answer for index in range(380))
    assert len(drawn) == 19
    assert sum((n - 20) ** 2 / 20 for n in drawn.values()) < 42.3  # Chi-squared, at 99.9%.


def test_losing_either_rule_changes_the_work_and_not_the_answer():
    [_, _, shelf] = lab_of("choco-banana/ablation", [5], boards=4, makers=MAKERS).shelves()
    rows = tables("choco-banana/ablation", [5], boards=4, cap=400)["rivals"][-2:]
    for row, up_to in zip(rows, ("anti", "probe"), strict=True):
        for rung in ("rect", "anti"):
            found = [search(x.puzzle, up_to=up_to, without=[rung]) for x in shelf.boards]
            for board, each in zip(shelf.boards, found, strict=True):
                assert [x.rows for x in each.answers] == sat.answers(board.puzzle, REAL, 2)
            assert plain(row[f"total without {rung}"]) == sum(x.branch_points for x in found)
    assert plain(rows[0]["total without anti"]) > plain(rows[1]["total without anti"])


def test_a_cap_that_is_set_holds_for_every_search():
    [listed] = select(["choco-banana/ablation"])
    assert listed.parameters()["lifted"] > listed.parameters()["cap"]
    assert listed.parameters(settings={"cap": 7})["lifted"] == 7
    assert listed.parameters(settings={"lifted": 9, "cap": 7})["lifted"] == 9


def branch_points_refusing_twins(puzzle):
    """Exact cover on the first cell with the fewest pieces. A cell with one is no branch point."""
    size, white = puzzle.size, white_cells(puzzle)
    laid = (
        (shape, frozenset((r + down, c + across) for down, across in shape))
        for shape, (r, c) in product(TROMINOES, size.cells)
    )

    def points(open_cells, pieces, placed):
        if not open_cells:
            return 0
        options = min(([x for x in pieces if cell in x[1]] for cell in open_cells), key=len)
        total = int(len(options) > 1)
        for shape, cells in options:
            rim = {other for cell in cells for other in size.neighbours(cell)}
            if not any(shape == twin and rim & others for twin, others in placed):
                left = [cell for cell in open_cells if cell not in cells]
                apart = [x for x in pieces if not x[1] & cells]
                total += points(left, apart, [*placed, (shape, cells)])
        return total

    return points(white, [x for x in laid if x[1] <= set(white)], [])


def test_the_search_that_refuses_twins_by_a_search_in_python():
    boards = shipped("heteromino")[:3]
    found = tables("heteromino/ladder", boards=3, cap=1000)
    totals = column(found["refusing"], "total", "up to rung")
    assert totals["fit"] == sum(branch_points_refusing_twins(x.puzzle) for x in boards)
    assert totals["fit"] > totals["region"] > totals["hetero"]
    assert totals["hetero"] == plain(found["branching"][2]["total"])


@pytest.mark.parametrize(("blacks", "connected"), list(product((6, 15), (True, False))))
def test_a_board_for_moves_is_of_the_kind_asked_for(blacks, connected):
    for index in range(2):
        board = made_board(Grid(6, 6), blacks, connected, Rng(index))
        assert is_unique(board)
        assert len(board.puzzle.clues) == blacks
        assert (len(areas(white_cells(board.puzzle))) == 1) == connected


def test_a_move_that_seals_an_area_leaves_no_answer():
    rows = tables("heteromino/moves", [5], boards=3)["kinds"]
    assert all(plain(row["sealed"]) <= plain(row["no answer"]) for row in rows)
    assert any(0 < plain(row["sealed"]) < plain(row["no answer"]) for row in rows)


def test_regions_round_any_two_cells_are_connected_and_hold_two():
    order, crossing = Order(Grid(6, 7)), 0
    for rng in map(Rng, range(10)):
        puzzle, answer = round_any_two(order, dominoes.greedy(order, rng), rng).draft()
        assert check(puzzle, answer).valid
        assert all(len(areas(cells)) == 1 for cells in puzzle.regions)
        shaded = [cell for cell in order.size.cells if answer[cell[0]][cell[1]] == "#"]
        crossing += sum(puzzle[a] != puzzle[b] for a, b in areas(shaded))
        assert is_unique(made_by(ANY_TWO, Grid(5, 5), 0, rng.below(1000)))
    assert crossing > 10


@pytest.mark.parametrize("genre", ["choco-banana", "heteromino", "tasquare", "norinori"])
def test_the_techniques_of_a_puzzle_are_those_of_its_explanation(genre):
    made = next(x for x in bank(genre, style="crafted") if x.recipe.needs)
    own = [Draft(made.puzzle, made.answer.rows)]
    found = tables(f"{genre}/techniques", [4], own)
    used, needed = (
        {x["technique"] for x in found[name] if x["set"] == "own" and plain(x[made.difficulty])}
        for name in ("used", "needed")
    )
    assert used == {step.technique for step in explain(made.puzzle.canonical()).steps}
    assert made.recipe.needs in needed
    assert (found["levels"][-1]["set"], found["levels"][-1]["boards"]) == ("own", 1)


def test_techniques_are_needed_or_not_in_the_orientation_that_is_graded():
    """As it lies, this board stalls the very techniques that finish it when turned."""
    puzzle = load(
        "https://puzz.link/p?heteromino/10/10/7b77e7c7d7q7c7b7a7d7d77a7d7g7a77b7f7a77c7e77"
    )
    assert puzzle != puzzle.canonical()
    solve = _solved(puzzle)
    assert "two-pieces" in solve.needed
    assert len(solve.needed) < len(solve.used) / 2
