"""How the walls of a crafted Norinori are drawn."""

import math

import pytest

from pencilworks.compose.order import Work
from pencilworks.genres.norinori import crafting, dominoes
from pencilworks.genres.norinori.drawing import Drawing
from pencilworks.genres.norinori.hand import Hand, region_traits
from pencilworks.genres.norinori.manners import MANNERS
from pencilworks.genres.norinori.partition import Partition
from pencilworks.genres.norinori.setting import Setting
from pencilworks.kit import HALF_TURN, Grid, Order, Rng, bitboard
from tests.compose.setting import sat_answers

SIZE = Grid(8, 8)
BOARD = bitboard(SIZE)


def traits(rows):
    lines = enumerate(rows.split(), 1)
    cells = [(r, c) for r, row in lines for c, x in enumerate(row, 2) if x == "#"]
    return region_traits(BOARD, BOARD.mask(cells))


def test_a_hand_knows_a_symmetric_shape():
    for rows in ["#.# ###", "### #.. #..", "..# ..# ###", "##. .#. .##"]:
        assert "symmetric shapes" in traits(rows)
    for rows in ["### ##.", ".## ##. .#.", "#### #..."]:
        assert "symmetric shapes" not in traits(rows)


def test_a_hand_counts_the_holes_in_a_shape():
    shapes = ["##", "### ###", "#.# ###", "#### #..# ####", "##### #.#.# #####"]
    assert [traits(rows)["holes"] for rows in shapes] == [0, 0, 0, 1, 2]


def drawn(manner, count):
    order, rng = Order(SIZE, crafted=True, knobs={"manner": manner}), Rng(manner)
    drafts = []
    while len(drafts) < count:
        drafts += filter(None, [crafting.sketch(order, rng)])
    return drafts


@pytest.mark.parametrize("manner", range(len(MANNERS)))
def test_every_manner_gives_a_board_with_one_answer(manner):
    [(puzzle, answer)] = drawn(manner, 1)
    assert sat_answers(puzzle) == [answer]


def test_the_manner_that_shuns_dominoes_has_far_fewer():
    def dominoes_in(manner):
        return sum(len(x) == 2 for puzzle, _ in drawn(manner, 3) for x in puzzle.regions)

    by_cost = sorted(range(len(MANNERS)), key=lambda n: MANNERS[n].costs["two cells"])
    assert 3 * dominoes_in(by_cost[-1]) < dominoes_in(by_cost[0])


def settled(seed, symmetry=None):
    order, rng, draft = Order(SIZE, symmetry=symmetry), Rng(seed), None
    while draft is None:
        partition = Partition.round_dominoes(order, dominoes.packed(order, rng, most=26), rng)
        setting = Setting(Drawing(partition, Hand(BOARD, MANNERS[3].costs), 0, rng), rng)
        draft = setting.settled()
    return setting, draft


@pytest.mark.parametrize("symmetry", [None, HALF_TURN])
def test_polishing_moves_walls_and_keeps_the_one_answer(symmetry):
    setting, before = settled(0, symmetry)
    after = setting.polished(40, math.inf).puzzle
    assert after != before.puzzle and sat_answers(after) == [before.answer]
    assert not symmetry or after.moved(symmetry) == after


def test_polishing_troubles_the_solver_no_more_unless_it_may():
    def rise(seed, most_conflicts):
        setting, before = settled(seed)
        after = setting.polished(20, most_conflicts)
        return Work().conflicts(after.puzzle) - Work().conflicts(before.puzzle)

    assert max(rise(seed, 0) for seed in range(3)) <= 0
    assert max(rise(seed, math.inf) for seed in range(3)) > 0
