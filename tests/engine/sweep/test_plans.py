"""Rules written in Python alone, as a new genre would write them."""

from functools import partial
from itertools import product
from math import comb

import pytest

from pencilworks.engine.sweep import automata, packing
from pencilworks.engine.sweep.automata import Automaton, offsets
from pencilworks.engine.sweep.moves import Field, Move, columns
from pencilworks.engine.sweep.moves import tabulate as tabulated
from pencilworks.engine.sweep.packing import packed
from pencilworks.engine.sweep.plan import Plan, TooWideError, Watcher
from pencilworks.engine.sweep.running import Ranking, summed
from pencilworks.values.grid import Grid

MEMORY = 1 << 28
# Shadings of a square with no two shaded cells side by side: OEIS A006506.
HARD_SQUARES = {1: 2, 2: 7, 3: 63, 4: 1234, 5: 55447, 6: 5598861, 7: 1280128950}


def counted(plan, **options):
    return summed(packed(plan), MEMORY, **options)


def hard_squares_by_moves(size):
    column = columns(size.width, 1)

    def rule(c, left, above):
        yield 0, {column(c): 0}
        if not left and not above:
            yield 1, {column(c): 1}

    def moves(cell):
        return tabulated([column(cell[1] - 1), column(cell[1])], partial(rule, cell[1]))

    return Plan(size=size, letters=".#", bits=size.width, moves=moves)


def hard_squares_by_watcher(size):
    def step(shaded, cell, mark):
        r, c = cell
        if mark and not shaded.isdisjoint([(r - 1, c), (r, c - 1)]):
            return None
        return shaded - {(r - 1, c)} | ({cell} if mark else set())

    return Plan(size=size, letters=".#", watchers=[Watcher(size.cells, frozenset(), step)])


def exactly(number, cells):
    return Watcher(cells, 0, lambda seen, _, mark: seen + mark, lambda seen: seen == number)


@pytest.mark.parametrize("plan_of", [hard_squares_by_moves, hard_squares_by_watcher])
def test_hard_squares(plan_of):
    assert {n: counted(plan_of(Grid(n, n))).count for n in HARD_SQUARES} == HARD_SQUARES


def test_many_watchers_at_once():
    """Matrices with two ones in each row and column: OEIS A001499."""
    found = []
    for n in range(2, 8):
        rows = [[(r, c) for c in range(n)] for r in range(n)]
        lines = [exactly(2, line) for line in (*rows, *zip(*rows, strict=True))]
        found.append(counted(Plan(size=Grid(n, n), letters=".#", watchers=lines)).count)
    assert found == [1, 6, 90, 2040, 67950, 3110940]


def test_watchers_fill_a_state_of_many_words():
    """Five columns, far apart, each shade one of their three cells."""
    size = Grid(3, 150)
    plan = Plan(
        size=size,
        letters=".#",
        moves=lambda cell: [Move(0), Move(1)] if cell[1] % 30 == 0 else [Move(0)],
        bits=300,
        watchers=[exactly(1, [(r, c) for r in range(3)]) for c in range(0, 150, 30)],
    )
    assert counted(plan).count == 3**5


def test_a_ranking_lists_every_answer_in_order():
    size = Grid(3, 3)
    plan = Plan(size=size, letters=".#", watchers=[exactly(4, size.cells)])
    wanted = [size.rows("".join(x)) for x in product(".#", repeat=9) if x.count("#") == 4]
    for span in (1, 2, 3):
        ranking = Ranking(packed(plan), MEMORY, span=span)
        assert [ranking.answer(rank) for rank in range(ranking.total)] == wanted
    with pytest.raises(IndexError):
        ranking.answer(comb(9, 4))


def test_more_moves_than_one_page_holds():
    """Each cell's mark is above the last one's."""
    last = Field(0, 5)

    def rule(before):
        return [(mark, {last: mark}) for mark in range(before + 1, 30)]

    plan = Plan(size=Grid(2, 3), letters="x" * 30, bits=5, moves=lambda _: tabulated([last], rule))
    assert len(plan.moves((0, 0))) > 64
    assert counted(plan).count == Ranking(packed(plan), MEMORY).total == comb(29, 6)


def test_a_watcher_that_accepts_nothing_leaves_nothing():
    for cells in ([(1, 1)], []):
        assert counted(Plan(size=Grid(2, 2), letters=".#", watchers=[exactly(2, cells)])).count == 0


def test_watchers_are_minimised():
    size = Grid(4, 4)
    remembers_all = Watcher(size.cells, (), lambda seen, _, m: (*seen, m), lambda x: sum(x) % 2)
    plan = Plan(size=Grid(4, 4), letters=".#", watchers=[remembers_all])
    found = counted(plan)
    assert (found.count, found.row_states) == (2**15, 2)


def test_finished_watchers_lend_their_bits_and_none_straddles_a_word():
    early, late, long = ({0: [], 3: []}, 3), ({4: [], 6: []}, 2), ({2: [], 9: []}, 4)
    assert offsets([Automaton(*each) for each in (early, late, long)], 59) == [59, 59, 64]


def test_a_watcher_with_too_many_states_is_given_up(monkeypatch):
    monkeypatch.setattr(automata, "MAX_ENTRIES", 1000)
    with pytest.raises(TooWideError, match="too many states"):
        packed(hard_squares_by_watcher(Grid(8, 8)))


def test_a_plan_with_too_many_moves_is_given_up(monkeypatch):
    monkeypatch.setattr(packing, "MAX_MOVES", 10)
    with pytest.raises(TooWideError, match="at most 10 moves"):
        packed(hard_squares_by_moves(Grid(8, 8)))


def test_moves_may_not_leave_their_bits():
    with pytest.raises(ValueError, match="more than the plan's 2 bits"):
        packed(Plan(size=Grid(1, 1), letters=".", bits=2, moves=lambda _: [Move(0, put=4)]))
