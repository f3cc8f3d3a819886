from collections import Counter

import pytest

from pencilworks.compose.generate import generate
from pencilworks.compose.numbering import erased, fully_numbered
from pencilworks.compose.order import Order
from pencilworks.crosscheck import brute
from pencilworks.genres.choco_banana import generator as choco_banana
from pencilworks.genres.norinori import dominoes
from pencilworks.genres.norinori.partition import Partition
from pencilworks.solving.check import check
from pencilworks.studies.genres.heteromino.blacks import _plain_walk, _scatter
from pencilworks.values.bitboard import bitboard
from pencilworks.values.errors import InputError
from pencilworks.values.genre import find_genre
from pencilworks.values.grid import Grid, areas, extent
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rng import Rng
from tests.compose.setting import NUMBER_GENRES, assert_minimal, sat_answers
from tests.genres.stuck import is_stuck


def test_bitboards_agree_with_plain_cells():
    for seed in range(200):
        rng = Rng(seed)
        size = Grid(1 + rng.below(5), 1 + rng.below(5))
        board, cells = bitboard(size), [cell for cell in size.cells if rng.below(3)]
        mask = board.mask(cells)
        assert board.shading(board.rows(mask)) == mask
        assert [board.cells(part) for part in board.parts(mask)] == areas(cells)
        assert set(board.cells(board.grown(mask))) == set(cells).union(*map(size.neighbours, cells))
        for part in areas(cells):
            assert board.is_rectangle(board.mask(part)) == (extent(part).area == len(part))


@pytest.mark.parametrize("genre", NUMBER_GENRES)
def test_drawn_answers_obey_the_rules_and_their_own_numbers(genre):
    part, drawn = find_genre(genre).part("generator"), 0
    for seed in range(30):
        rng = Rng(seed)
        order = Order(Grid(3 + rng.below(7), 3 + rng.below(7)))
        rows = part.draw(order, rng)
        for each in filter(None, (rows, rows and part.redraw(order, rows, (1, 1), rng))):
            assert check(fully_numbered(genre, each), each)
            drawn += 1
    assert drawn > 50


def test_erasing_leaves_a_minimal_puzzle():
    rows = generate("tasquare", 6)[0].answer.rows
    puzzle = erased(fully_numbered("tasquare", rows), rows, Rng(1))
    assert sat_answers(puzzle) == [rows]
    assert_minimal(puzzle)


def test_stuck_answers_are_those_that_share_their_sizes():
    answers = brute.answers(Puzzle.blank("choco-banana", 3, 4), frozenset(), None)
    sizes = {rows: tuple(choco_banana.clues(rows).values()) for rows in answers}
    sharing = Counter(sizes.values())
    stuck = [rows for rows in answers if sharing[sizes[rows]] > 1]
    assert stuck == [rows for rows in answers if is_stuck(rows)]
    with pytest.raises(InputError, match="stuck"):
        generate("choco-banana", answer=stuck[0])


def test_the_plain_walk_keeps_its_black_count_and_its_budget():
    size = Grid(6, 6)
    assert len(_scatter(size, 9, Rng(0)).clues) == 9
    puzzle = _plain_walk(size, 6, Rng(0), 200_000)
    assert len(puzzle.clues) == 6
    assert len(sat_answers(puzzle)) == 1
    assert _plain_walk(size, 6, Rng(0), 10) is None
    assert _plain_walk(size, 5, Rng(0), 2_000) is None


def test_norinori_regions_grow_round_a_shading():
    size, shaded = Grid(8, 7), Counter()
    for seed in range(10):
        for packed in (False, True):
            laid = (dominoes.packed if packed else dominoes.greedy)(Order(size), Rng(seed))
            assert check(*Partition.round_dominoes(Order(size), laid, Rng(seed)).draft())
            shaded[packed] += laid.bit_count() / size.area / 10
        seeds = [bitboard(size).bit(cell) for cell in Rng(seed).shuffled(size.cells)[:11]]
        assert len(Partition.grown(Order(size), 0, seeds, Rng(seed)).puzzle().regions) == 11
    assert shaded[False] < 0.4 < 0.45 < shaded[True]
