from collections import Counter
from statistics import NormalDist, fmean, stdev

import pytest

import pencilworks as pw
from pencilworks.counting import numbered
from pencilworks.counting import sample as sampling
from pencilworks.counting.count import count
from pencilworks.counting.sample import sample, sampler
from pencilworks.crosscheck import brute
from pencilworks.engine.sweep.upright import Upright
from pencilworks.solving.check import check
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.puzzle import BLACK, EMPTY, Puzzle

SMALL = [("choco-banana", 3), ("heteromino", "3x6"), ("tasquare", "3x4"), ("norinori", "3x4")]


def chi_square_tail(observed):
    """The chance of a tally less even than this, by Wilson and Hilferty's approximation."""
    expected, freedom = fmean(observed), len(observed) - 1
    statistic = sum((each - expected) ** 2 for each in observed) / expected
    variance = 2 / (9 * freedom)
    return 1 - NormalDist(1 - variance, variance**0.5).cdf((statistic / freedom) ** (1 / 3))


@pytest.mark.parametrize(
    ("genre", "size", "variants"),
    [
        *((genre, size, ()) for genre, size in SMALL),
        ("heteromino", "6x3", ["twins"]),
        ("heteromino", "3x1", ["lits"]),
        ("tasquare", "3x3", ["rectangles"]),
        ("tasquare", "2x4", ["any-shape"]),
        ("tasquare", "3x3", ["singles", "split-white"]),
        ("choco-banana", "2x4", ["any-chocolate"]),
    ],
)
def test_the_ranks_are_the_answers_once_each(genre, size, variants):
    tables = sampler(genre, size, variants)
    ranked = [tables.answer(rank) for rank in range(tables.total)]
    assert sorted(ranked) == sorted(brute.answers(tables.board.puzzle, tables.board.variants))


@pytest.mark.parametrize(("genre", "size"), SMALL)
def test_draws_pass_a_chi_square_test(genre, size):
    tables = sampler(genre, size)
    answers = brute.answers(tables.board.puzzle, tables.board.variants)
    drawn = Counter(each.rows for each in sample(genre, size, count=40 * len(answers), seed=1))
    assert drawn.keys() == set(answers)
    observed = [drawn[rows] for rows in answers]
    assert 0.001 < chi_square_tail(observed) < 0.999
    lopsided = [n + n // 2 * (index % 2) for index, n in enumerate(observed)]
    assert chi_square_tail(lopsided) < 0.001


@pytest.mark.parametrize("side", [6, 8, 10])
def test_draws_land_on_the_exact_mean(side):
    shaded = [str(each).count("#") for each in sample("tasquare", side, count=4000, seed=side)]
    exact = count("tasquare", side, stats=True).means["shaded"]
    assert abs(fmean(shaded) - exact) < 3.3 * stdev(shaded) / len(shaded) ** 0.5


@pytest.mark.parametrize(
    ("genre", "size"),
    [("choco-banana", "7x30"), ("heteromino", "7x21"), ("tasquare", "40x7"), ("norinori", 11)],
)
def test_answers_of_large_boards_obey_the_rules(genre, size):
    variants = sampler(genre, size).board.variants
    for answer in sample(genre, size, count=20):
        assert check(answer.puzzle, answer, variants=variants).valid


def test_a_seed_names_its_answers_on_every_machine():
    few, more = ([*sample("tasquare", 5, count=n, seed=7)] for n in (2, 5))
    assert few == more[:2] != [*sample("tasquare", 5, count=2, seed=8)]
    assert {genre: "/".join(next(sample(genre, "4x6", seed=7))) for genre, _ in SMALL} == {
        "choco-banana": "#.#..#/..#..#/...#.#/##....",
        "heteromino": "---77|/FFJ|7|/FJJ|L|/---|LL",
        "tasquare": "....#./.#..../....#./#.....",
        "norinori": "....../.##.#./....#./##....",
    }


def test_tables_are_kept_while_there_is_room(monkeypatch):
    monkeypatch.setattr(sampling, "_MOST_KEPT", 2)
    first = sampler("tasquare", 4)
    second = sampler("tasquare", 5)
    assert sampler("Tasquare", "4x4") is first
    sampler("tasquare", 6)
    assert sampler("tasquare", 4) is first and sampler("tasquare", 5) is not second


def test_a_size_past_the_limit_is_refused_by_the_call_itself():
    with pytest.raises(InputError, match=r"limit of 200 MB; the largest square .* about 12x12"):
        sample("tasquare", 15, memory="200M")


def test_kept_tables_do_not_get_round_a_cap():
    sampler("tasquare", 10)
    with pytest.raises(InputError, match="memory limit of 1 MB"):
        sample("tasquare", 10, memory="1M")


def test_the_set_up_can_run_out_of_time():
    with pytest.raises(BudgetError, match="time limit"):
        sample("norinori", 15, timeout=0.02)


@pytest.mark.parametrize("size", [4, "1x6", 200])
def test_a_board_with_no_answers_is_refused(size):
    with pytest.raises(InputError, match="has no answers"):
        sample("heteromino", size)


@pytest.mark.parametrize("options", [{"count": -1}, {"count": 1.5}, {"seed": "one"}])
def test_bad_requests(options):
    with pytest.raises(InputError, match="whole number"):
        sample("tasquare", 3, **options)


CLUED = [
    ("choco-banana", [". . . .", ". 2 . .", ". . . ."], ()),
    ("choco-banana", [". . .", ". 2 .", ". . ."], ["any-banana"]),
    ("heteromino", [". . . . . . .", ". . . . . . .", "# . . . . # #"], ()),
    ("heteromino", [". . . . .", ". . . . .", "# . . # #"], ["twins"]),
    ("tasquare", [". . . .", ". 2 . .", ". . . .", ". . . ?"], ()),
    ("tasquare", [". . . .", ". 3 . .", ". . . ."], ["rectangles"]),
    ("norinori", ["0 0 0 1 1", "0 0 0 1 1", "0 0 1 1 1"], ()),
    ("norinori", ["0 0 1", "0 1 1"], ["no-dominoes"]),
]


@pytest.fixture(params=["listed", "swept"])
def either_way(request, monkeypatch):
    if request.param == "swept":
        monkeypatch.setattr(numbered, "MOST_LISTED", 1)


@pytest.mark.parametrize(("genre", "grid", "variants"), CLUED)
def test_a_puzzle_s_answers_are_drawn_evenly(genre, grid, variants, either_way):
    puzzle = Puzzle.from_grid(genre, grid)
    answers = brute.answers(puzzle, frozenset(variants))
    assert len(answers) > 4
    total, answer = numbered.numbered(Upright(puzzle, variants), 1 << 30)
    assert sorted(map(answer, range(total))) == sorted(answers)
    drawn = Counter(x.rows for x in sample(puzzle, count=40 * total, seed=1, variants=variants))
    assert drawn.keys() == set(answers)
    assert 0.001 < chi_square_tail(list(drawn.values())) < 0.999


def test_a_puzzle_s_draws_do_not_depend_on_the_memory():
    puzzle = Puzzle.blank("tasquare", 4, 5).with_cells({(1, 1): 2})
    assert 100 < count(puzzle).count < numbered.MOST_LISTED
    assert [*sample(puzzle, count=9)] == [*sample(puzzle, count=9, memory="1M")]


def test_a_blank_puzzle_gives_the_draws_of_its_size():
    assert [*sample(Puzzle.blank("tasquare", 3, 4), count=5)] == [
        *sample("tasquare", "3x4", count=5)
    ]


def test_a_board_too_wide_to_sweep_is_listed_or_refused(monkeypatch):
    monkeypatch.setattr(numbered, "_MOST_LISTED_CELLS", 10 * 34 * 34)
    black = Puzzle("heteromino", 34, 34, (BLACK,) * 34 * 34)
    few, many = (
        black.with_cells({(r, c): EMPTY for r in range(3) for c in range(n)}) for n in (3, 6)
    )
    small = brute.answers(Puzzle.blank("heteromino", 3, 3), frozenset())
    assert {tuple(row[:3] for row in x[:3]) for x in sample(few, count=99)} == set(small)
    with pytest.raises(InputError, match=r"more than 10 answers to list.*32 cells wide"):
        sample(many)


def test_a_puzzle_with_no_answer_is_refused():
    with pytest.raises(InputError, match="no answer"):
        sample(Puzzle.blank("tasquare", 50, 50).with_cells({(0, 0): 3}))


def test_a_record_s_variants_are_followed_and_its_marks_are_warned_of():
    record = {"genre": "tasquare", "grid": [". . .", ". . ?"], "variants": ["singles"]}
    expected = brute.answers(Puzzle.from_grid("tasquare", record["grid"]), frozenset({"singles"}))
    with pytest.warns(pw.InputWarning, match="marks are ignored"):
        drawn = pw.sample(record | {"state": ["#??", "???"]}, count=200)
    assert {each.rows for each in drawn} == set(expected)
