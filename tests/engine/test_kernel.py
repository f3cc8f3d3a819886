"""The kernel on its own: against truth tables, and under input that makes no sense."""

from contextlib import suppress
from itertools import product

import pytest

from pencilworks.engine import _solver
from pencilworks.engine._solver import Rows
from pencilworks.values.rng import Rng


def never():
    pass


def test_random_clauses_and_assumptions_agree_with_a_truth_table():
    for seed in range(150):
        rng, problem = Rng(seed), _solver.Problem()
        first, count = problem.add_variables(8), 8
        marks = list(range(first, first + 5))

        def literals(most, rng=rng, first=first, count=count):
            return [(first + rng.below(count)) * rng.choice((1, -1)) for _ in range(most)]

        clauses = [literals(1 + rng.below(4)) for _ in range(rng.below(16))]
        problem.add_clauses(problem.add_rule(0), Rows(clauses))
        problem.set_marks(marks)
        problem.set_outputs(marks)
        learner = _solver.Learner(problem, 0, never)
        for assumptions in [], literals(2), literals(3), []:
            wanted = clauses + [[each] for each in assumptions]
            expected = {
                bytes(values[:5])
                for values in product((0, 1), repeat=count)
                if all(any(values[abs(x) - first] == (x > 0) for x in each) for each in wanted)
            }
            found = learner.answers(assumptions, None, 99, -1, True).answers
            assert sorted(found) == sorted(expected), seed
            if not found:
                core = learner.core()
                assert set(core) <= set(assumptions)
                assert learner.answers(core, None, 1, -1, False).count == 0


def test_a_search_long_enough_to_forget_clauses_still_proves_the_pigeonhole_principle():
    holes, problem = 8, _solver.Problem()
    first = problem.add_variables(holes * (holes + 1))
    pigeons = [range(first + n * holes, first + (n + 1) * holes) for n in range(holes + 1)]
    rule, columns = problem.add_rule(0), list(zip(*pigeons, strict=True))
    problem.add_clauses(rule, Rows(pigeons))
    problem.count_between(rule, Rows([[]] * holes), Rows(columns), [0] * holes, [1] * holes)
    learner = _solver.Learner(problem, 0, never)
    found = learner.answers([], None, 1, -1, False)
    assert (found.count, found.gave_up) == (0, False)
    assert learner.conflicts > 4000


def test_tables_combine_as_their_names_say():
    table = Rows([[0, 2], [], [1, 2]])
    assert list(table.inverted(3)) == [[0], [2], [0, 2]]
    assert list(table.look_up([5, 6, 7]) + ~table) == [[5, 7, 0, -2], [], [6, 7, -1, -2]]
    assert list(Rows([[0, 2]]).join(table)) == [[0, 2, 1]]
    assert list(Rows([[0, 2]]).join(table, times=2)) == [[2]]
    assert list(table.without(Rows.column([2, 0, 1])).above(table.pick([2]))) == [
        [0],
        [],
        [2],
        [1, 2],
    ]


@pytest.mark.parametrize(
    "call",
    [
        lambda: _solver.Board(0, 3),
        lambda: _solver.Board(2, 2).place([[]], [], None),
        lambda: _solver.Board(2, 2).place([[(0, 0)]], [4], None),
        lambda: _solver.Problem().forbid(0, _solver.Board(2, 2), [[(0, 0, True)]], [1], 1),
        lambda: _solver.Board(2, 2).touching(Rows([[4]]), [0]),
        lambda: _solver.Board(2, 2).touching(Rows([[0]]), []),
        lambda: Rows([[3]]).look_up([1]),
        lambda: Rows([[-1]]).inverted(2),
        lambda: Rows([[1]]) + Rows([]),
        lambda: ~Rows([[-(2**31)]]),
        lambda: _solver.Problem().add_variables(-1),
        lambda: _solver.Problem().add_clauses(0, Rows([[1]])),
        lambda: _solver.Problem().set_marks([2]),
        lambda: _solver.Learner(_solver.Problem(), 0, never).answers([0], None, 1, -1, True),
        lambda: _solver.climb(_solver.Problem(), 99, 0, [], never),
    ],
)
def test_input_out_of_range_is_a_value_error(call):
    with pytest.raises(ValueError):
        call()


def test_no_problem_that_is_accepted_can_crash_a_search():
    """Constants, repeated and opposed literals go wherever a literal may."""
    searched = 0
    for seed in range(1500):
        with suppress(ValueError):
            _search_nonsense(Rng(seed))
            searched += 1
    assert searched > 500


def _search_nonsense(rng):
    problem, board = _solver.Problem(), _solver.Board(2, 3)
    problem.add_variables(7)

    def lits(count=6):
        return [(1 + rng.below(8)) * rng.choice((1, -1)) for _ in range(count)]

    def ints(count, bound=6):
        return [rng.below(bound + (rng.below(60) == 0)) for _ in range(count)]

    def rows(count, make):
        return Rows([make(rng.below(4)) for _ in range(count)])

    def sizes(count):
        return [1 + each for each in ints(count)]

    def flag():
        return bool(rng.below(2))

    groups = Rows.column(ints(6, 3)).inverted(3)
    adders = [
        lambda r: problem.add_clauses(r, rows(2, lits)),
        lambda r: problem.add_implications(r, lits(2), rows(2, lits)),
        lambda r: problem.set_branching(r, rows(2, lits)),
        lambda r: problem.count_between(r, rows(2, lits), rows(2, lits), ints(2, 3), ints(2)),
        lambda r: problem.common_ground(r, rows(2, lits), rows(2, ints), lits(), rows(6, lits)),
        lambda r: problem.side_sums(
            r, lits(2), ints(2), rows(2, ints), lits(), rows(6, ints), lits(), sizes(6), flag()
        ),
        lambda r: problem.claims(r, board, lits(), lits(2), ints(2), sizes(2), Rows([]), [], 0),
        lambda r: problem.group_sizes(r, board, lits(), lits(2), ints(2), sizes(2), flag()),
        lambda r: problem.no_rectangles(r, board, lits(), flag()),
        lambda r: problem.connected(r, board, lits(), flag()),
        lambda r: problem.area_multiples(r, board, lits(7), lits(), 3),
        lambda r: problem.pair_support(r, board, lits(), lits(3), groups),
    ]
    for _ in range(1 + rng.below(3)):
        rng.choice(adders)(problem.add_rule(rng.below(3)))
    problem.set_marks(marks := lits(4))
    problem.set_outputs(lits(3))
    problem.set_candidates(lits(2))
    problem.set_preferred(lits(2))

    learner = _solver.Learner(problem, rng.below(4), never)
    learner.answers(lits(1), lits(2), 20, 500, True)
    learner.forced([])
    _solver.climb(problem, 2, rng.below(8), lits(1), never)
    _solver.plain_search(problem, 2, (active := rng.below(8)), ~active & 3, 5, 50, never)
    explainer = _solver.Explainer(problem, 2, rng.below(8), [(0, 0)] * len(marks), never)
    explainer.aim(lits(3))
    for _ in range(3):
        if found := explainer.next(True) or explainer.split():
            explainer.give(found.conclusion.sets)
