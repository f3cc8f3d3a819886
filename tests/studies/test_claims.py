"""What must always hold, and the sampled measures against second engines."""

import math
import statistics
from collections import Counter

import pytest

from pencilworks.compose.numbering import fully_numbered
from pencilworks.compose.order import Draft
from pencilworks.counting.sample import sampler
from pencilworks.crosscheck import brute, sat
from pencilworks.engine.solver import Solver
from pencilworks.studies.genres.heteromino.tilings import is_properly_coloured
from pencilworks.studies.genres.norinori.regions import region_cycles
from pencilworks.studies.measures import VERDICTS
from pencilworks.studies.shelves import own_shelves, proved, shipped
from pencilworks.values.puzzle import BLACK, EMPTY, Puzzle
from pencilworks.values.rng import Rng
from tests.studies.trying import column, plain, tables

REAL = frozenset()
NUMBERED = ("choco-banana", "tasquare")


def example(genre):
    return proved(Puzzle.from_grid(genre, Puzzle.blank(genre, 1, 1).kind.example))


def own_rows(name, table, board, **settings):
    rows = tables(name, own=[board], boards=1, **settings)[table]
    return [row for row in rows if row["set"].startswith("own")]


@pytest.mark.parametrize("genre", NUMBERED)
def test_probe_never_finishes_an_ambiguous_board(genre):
    for row in tables(f"{genre}/probe-gap", boards=15 if genre == "tasquare" else 10)["prefixes"]:
        assert row["ambiguous, finished"] == 0
        assert row["ambiguous, unfinished"] > 50
    assert row["unique, finished"] > 50


def test_pairs_subsumes_local():
    for row in tables("norinori/lifting", [5, 8], boards=20, samples=2)["positions"]:
        assert row["only local"] == 0
        assert 0 < plain(row["by local"]) < plain(row["by pairs"])


def test_colouring_by_shape_is_proper_just_where_twins_do_not_touch():
    real, every = sampler("heteromino", "4x6"), sampler("heteromino", "4x6", ["twins"])
    proper = filter(is_properly_coloured, map(every.answer, range(every.total)))
    assert set(proper) == set(map(real.answer, range(real.total)))
    for row in tables("heteromino/shapes", [8, 12], boards=40)["bars"]:
        assert row["proper"] == 40


def test_every_norinori_region_has_degree_two():
    for row in tables("norinori/cycles", [5, 8], boards=10)["graph"]:
        assert row["of degree 2"] == row["regions"] > 40


def test_cycles_of_a_known_board():
    puzzle = Puzzle.from_grid("norinori", ["0 1 1 2", "0 1 1 2", "0 1 1 2"])
    board = Draft(puzzle, ("##.#", "...#", "##.."))
    assert region_cycles(board) == [{0, 1}, {2}]
    assert plain(own_rows("norinori/cycles", "graph", board)[0]["dominoes crossing"]) == (
        pytest.approx(200 / 3)
    )
    lengths = column(own_rows("norinori/cycles", "lengths", board), "cycles", "cycle")
    assert lengths == {"loops": 1, "pairs": 1, "triangles": 0, "longer": 0}


@pytest.mark.parametrize("genre", NUMBERED)
def test_erasing_any_number_of_a_bank_board_leaves_several_answers(genre):
    found = tables(f"{genre}/minimal", boards=20)
    assert found["spare"][0]["spare clues"] == found["erasures"][0]["erasures"] == 0
    assert sum(row["erasures"] for row in found["erasures"]) == found["spare"][0]["clues"]


def test_answers_after_erasing_by_the_sat_engine():
    board = shipped("tasquare")[0]
    board = Draft(board.puzzle.with_cells(fully_numbered("tasquare", board.answer).clues), board[1])
    fewer = [board.puzzle.with_cells({cell: EMPTY}) for cell in board.puzzle.clues]
    counts = Counter(len(sat.answers(each, REAL, 3)) for each in fewer)
    rows = own_rows("tasquare/minimal", "erasures", board, cap=3)
    assert [row["erasures"] for row in rows] == [counts[1], counts[2], counts[3]]
    assert counts[1] > 0
    assert rows[-1]["answers"] == {"at_least": 3}


@pytest.mark.parametrize("genre", NUMBERED)
def test_the_dial_drops_numbers_as_erasing_them_would(genre):
    answer, rng, seen = example(genre).answer, Rng(4), set()
    full = fully_numbered(genre, answer)
    solver = Solver(full, switchable=True)
    for kept in range(2, len(full.clues) + 1):
        cells = rng.shuffled(full.clues)
        fewer = full.with_cells(dict.fromkeys(cells[kept:], EMPTY))
        unique = len(sat.answers(fewer, REAL, 2)) == 1
        assert (solver.rival(answer, clues=cells[:kept]) is None) == unique
        seen.add(unique)
    assert seen == {False, True}
    curve = own_rows(f"{genre}/dial", "subsets", example(genre))
    assert [plain(curve[place]["unique"]) for place in (0, -1)] == [0, 100]


@pytest.mark.parametrize("genre", ["choco-banana", "heteromino", "tasquare"])
def test_answers_under_each_variant_by_the_sat_engine(genre):
    board = example(genre)
    counts = own_rows(f"{genre}/rules", "answers", board, cap=3)
    fates = own_rows(f"{genre}/rules", "intended", board)
    assert {row["variant"] for row in counts} == set(board.puzzle.kind.variants) - {"any-shape"}
    for row, fate in zip(counts, fates, strict=True):
        answers = sat.answers(board.puzzle, frozenset([row["variant"]]), None)
        assert plain(row["median answers"]) == len(answers)
        assert plain(fate["legal"]) == 100 * (board.answer in answers)
        assert plain(fate["intact"]) == 100 * (answers == [board.answer])


def test_norinori_without_dominoes_is_a_product_over_regions():
    boards = shipped("norinori")[:7]
    products = [math.prod(math.comb(len(x), 2) for x in each.puzzle.regions) for each in boards]
    counts = column(tables("norinori/rules", boards=7)["answers"][:2], "median answers", "variant")
    assert counts["no-dominoes"] == statistics.median(products)


def test_moves_by_brute_force():
    board = example("heteromino")
    white = [cell for cell in board.puzzle.size.cells if board.puzzle[cell] != BLACK]
    moved = [board.puzzle.with_cells({a: EMPTY, b: BLACK}) for a in board[0].clues for b in white]
    verdicts = Counter(len(brute.answers(each, REAL, 2)) for each in moved)
    _, anywhere = own_rows("heteromino/moves", "verdicts", board, samples=len(moved))
    expected = [100 * verdicts[n] / len(moved) for n in range(3)]
    assert [plain(anywhere[name]) for name in VERDICTS] == pytest.approx(expected)


def test_walls_and_candidates_of_a_known_board():
    board = proved(Puzzle.from_grid("heteromino", [". . . # . . ."]))
    assert plain(own_rows("heteromino/walls", "cases", board)[0]["median cases"]) == 1
    [row] = own_rows("heteromino/ladder", "candidates", board)
    assert (plain(row["a board"]), plain(row["a cell"])) == (2, 1)


@pytest.mark.parametrize(
    ("name", "size", "table", "measure", "exact"),
    [
        ("heteromino/scatter", "3x3", "counts", "one answer", 100 * 36 / 84),
        ("choco-banana/yield", "3x4", "numbered", "ambiguous", 100 * 4 / 599),
        ("tasquare/sampler", 4, "shaded", "sampled", 2880 / 739),
    ],
)
def test_a_sample_covers_the_exact_figure(name, size, table, measure, exact):
    found = tables(name, [size], samples=300, boards=1)[table][-1][measure]
    assert found["n"] == 300
    assert found["low"] < exact < found["high"]


@pytest.mark.parametrize("genre", ["choco-banana", "heteromino", "tasquare", "norinori"])
def test_a_ladder_only_rises_and_its_written_shares_make_a_whole(genre):
    rows = [x for x in tables(f"{genre}/ladder")["settled"] if x["set"].startswith("bank")]
    settled = [plain(row["settled"]) for row in rows]
    assert settled == sorted(settled)
    assert settled[0] < settled[-1]
    assert sum(plain(row["written"]) for row in rows) == pytest.approx(100)


def test_a_capped_search_is_a_bound():
    row = tables("tasquare/ladder", cap=5)["branching"][0]
    assert (row["capped"], row["median"]["at_least"], row["total"]) == (6, 5, {"at_least": 30})


def test_a_collection_is_shelved_by_its_commonest_sizes():
    def shelved(*counts):
        sizes = [side for side, n in enumerate(counts, 1) for _ in range(n)]
        boards = [Draft(Puzzle.blank("tasquare", side, side), ()) for side in sizes]
        return {shelf.name: len(shelf.boards) for shelf in own_shelves(boards)}

    assert shelved() == {}
    assert shelved(2, 9) == {"own 1x1": 2, "own 2x2": 9}
    assert shelved(2, 9, 1) == {"own 2x2": 9, "own, mixed sizes": 3}
