import dataclasses
import pickle
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb, prod
from pathlib import Path

import pytest

from pencilworks.counting.count import Count, count, digits
from pencilworks.counting.sample import sampler
from pencilworks.crosscheck import boards, brute
from pencilworks.engine.solver import Solver
from pencilworks.engine.sweep.running import summed
from pencilworks.engine.sweep.upright import Upright
from pencilworks.kinds.pieces.trominoes import read_pieces
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.genre import Genre, find_genre
from pencilworks.values.grid import SYMMETRIES, areas, parse_size
from pencilworks.values.puzzle import BLACK, QUESTION, Puzzle
from pencilworks.values.rng import Rng
from pencilworks.values.state import State
from tests import shared
from tests.engine.sweep import by_rows

GENRES = ("choco-banana", "heteromino", "tasquare", "norinori")
SEQUENCES = Path(__file__).parents[2] / "docs" / "sequences"


def variant_sets(genre):
    names = list(find_genre(genre).variants)
    return [frozenset(x) for n in range(len(names) + 1) for x in combinations(names, n)]


def clued(genre, size, clues):
    return Puzzle.blank(genre, *parse_size(size)).with_cells(clues)


@pytest.mark.parametrize("genre", GENRES)
def test_blank_boards_agree_with_brute_force_under_every_set_of_variants(genre):
    sizes = ("1x3", "1x6", "3x3", "2x6", "6x3") if genre == "heteromino" else (1, "1x5", "4x2", 3)
    for size in sizes:
        for variants in variant_sets(genre):
            rules = variants | {"no-regions"} if genre == "norinori" else variants
            wanted = len(brute.answers(clued(genre, size, {}), rules))
            assert count(genre, size, variants=variants).count == wanted, (size, variants)


@pytest.mark.parametrize(
    ("genre", "size", "variants"),
    [
        *(("choco-banana", (7, 5), x) for x in ((), ["any-banana"], ["any-chocolate"])),
        *(("tasquare", (7, 5), x) for x in ((), ["rectangles"], ["rectangles", "split-white"])),
        *(("heteromino", (12, 5), x) for x in ((), ["twins"])),
    ],
)
def test_larger_blank_boards_agree_with_a_second_counter(genre, size, variants):
    second = getattr(by_rows, genre.replace("-", "_"))
    assert count(genre, size, variants=variants).count == second(*size, variants) > 0


@shared.needs_shared
def test_published_counts():
    for group in shared.figures()["blank_board_counts"]:
        for size, wanted in group["counts"].items():
            found = count(group["genre"], size, variants=group["variants"])
            assert str(found) == wanted, (group["genre"], size)
            if (group["genre"], group["variants"], size) == ("tasquare", [], "12x12"):
                assert found.states == shared.figures()["tasquare_12x12_row_states"]


@shared.needs_shared
def test_published_means():
    found, wanted = count("tasquare", 10, stats=True), shared.figures()["tasquare_10x10"]
    for name, figure in wanted.items():
        kind, what = name.split("_")
        assert round(float((found.means if kind == "mean" else found.totals)[what]), 2) == figure


@pytest.mark.parametrize("genre", GENRES)
def test_the_first_terms_of_each_b_file(genre):
    lines = (SEQUENCES / f"{genre}.txt").read_text().splitlines()
    terms = [line.split() for line in lines if not line.startswith("#")]
    assert [int(n) for n, _ in terms] == list(range(1, len(terms) + 1))
    assert [term for _, term in terms[:10]] == [str(count(genre, n)) for n in range(1, 11)]


@pytest.mark.parametrize("genre", GENRES)
def test_small_puzzles_agree_with_brute_force(genre):
    seen = Counter()
    for index in range(150):
        rng = Rng(4, genre, index)
        puzzle = boards.random_puzzle(genre, rng, 21 if genre == "heteromino" else 10)
        variants = boards.random_variants(puzzle.kind, rng)
        if "any-shape" in variants and max(puzzle.cells) >= 0:
            with pytest.raises(InputError, match="without numbers"):
                count(puzzle, variants=variants)
            continue
        wanted = len(brute.answers(puzzle, variants))
        assert count(puzzle, variants=variants).count == wanted, (puzzle.grid, variants)
        seen[min(wanted, 2)] += 1
    assert len(seen) == 3


def with_true_clues(genre, size, clues, rng):
    """Some clues of a random answer, so that the puzzle has at least that one."""
    rows = sampler(genre, size).draw(rng)
    blank, state = clued(genre, size, {}), State(rows)
    shaded = areas(state.cells("#"))
    if genre == "heteromino":
        pieces = rng.shuffled(cells for _, cells in read_pieces(rows))[:clues]
        return blank.with_cells({cell: BLACK for cells in pieces for cell in cells})
    if genre == "norinori":
        return blank.with_cells(
            {
                (r, c): min(
                    (abs(r - y) + abs(c - x), n) for n, g in enumerate(shaded) for y, x in g
                )[1]
                for r, c in blank.size.cells
            }
        )
    if genre == "choco-banana":
        numbers = {cell: len(group) for group in shaded + areas(state.cells(".")) for cell in group}
    else:
        beside = {cell: set(blank.size.neighbours(cell)) for cell in state.cells(".")}
        sums = {cell: sum(len(g) for g in shaded if near & set(g)) for cell, near in beside.items()}
        numbers = {cell: n if rng.below(4) else QUESTION for cell, n in sums.items() if n}
    return blank.with_cells(dict(rng.shuffled(numbers.items())[:clues]))


@pytest.mark.parametrize(
    ("genre", "size", "clues", "variants"),
    [
        ("choco-banana", "5x6", 7, ()),
        ("choco-banana", "5x4", 3, ["any-chocolate"]),
        ("tasquare", "7x6", 9, ()),
        ("tasquare", "5x6", 6, ["rectangles"]),
        ("heteromino", "7x9", 5, ()),
        ("norinori", "6x5", 0, ()),
    ],
)
def test_larger_puzzles_agree_with_the_solver_whichever_way_they_lie(genre, size, clues, variants):
    compared = 0
    for index in range(8):
        rng = Rng(5, genre, index)
        puzzle = with_true_clues(genre, size, clues, rng)
        wanted = Solver(puzzle, frozenset(variants)).count(3000)
        turned = Upright(puzzle.moved(rng.choice(SYMMETRIES)), variants)
        assert min(summed(turned.packed, 1 << 30).count, 3000) == wanted, puzzle.grid
        compared += 1 < wanted < 3000
    assert compared >= 3


def test_counts_too_large_to_list_add_up_over_a_clues_values():
    other = {(6, 5): 5}
    anything = count(clued("tasquare", 8, other | {(2, 3): QUESTION}))
    by_value = [count(clued("tasquare", 8, other | {(2, 3): n})).count for n in range(40)]
    assert anything.exact and sum(by_value) == anything.count > 10**8
    by_size = [count(clued("choco-banana", "6x5", {(2, 2): n})).count for n in range(1, 32)]
    assert sum(by_size) == count("choco-banana", "6x5").count


def test_regions_without_dominoes_are_independent():
    puzzle = with_true_clues("norinori", 8, 0, Rng(2))
    wanted = prod(comb(len(region), 2) for region in puzzle.regions)
    assert count(puzzle, variants=["no-dominoes"]).count == wanted > 10**5


@pytest.mark.parametrize(
    "puzzle", [clued("tasquare", "3x4", {}), clued("tasquare", 4, {(0, 1): 5})]
)
def test_tasquare_statistics_agree_with_the_listed_answers(puzzle):
    answers = Solver(puzzle).answers(None)
    sides = Counter(int(len(g) ** 0.5) for x in answers for g in areas(State(x).cells("#")))
    found = count(puzzle, stats=True)
    assert found.totals == {
        "shaded": sum(row.count("#") for rows in answers for row in rows),
        "squares": sides.total(),
        **{f"{n}x{n}": sides[n] for n in range(1, min(puzzle.size) + 1)},
    }
    assert found.means["2x2"] == Fraction(sides[2], len(answers))
    assert found.shares["1x1"] == Fraction(sides[1], sides.total())


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_heteromino_statistics_name_the_shapes_as_the_board_lies(symmetry):
    puzzle = clued("heteromino", "4x7", {(0, 1): BLACK}).moved(symmetry)
    letters = Counter("".join(row for rows in brute.answers(puzzle) for row in rows))
    assert count(puzzle, stats=True).totals == {letter: letters[letter] // 3 for letter in "-|F7LJ"}


def test_the_share_of_bars():
    square, strip = (count("heteromino", size, stats=True).shares for size in (6, "2x12"))
    assert round(float(square["-"] + square["|"]), 3) == 0.299
    assert strip["-"] == strip["|"] == 0


@pytest.mark.parametrize(
    ("genre", "variants"),
    [("choco-banana", ()), ("norinori", ["no-regions"]), ("tasquare", ["rectangles"])],
)
def test_shaded_cells_are_tallied(genre, variants):
    answers = brute.answers(clued(genre, 3, {}), frozenset(variants))
    shaded = sum(row.count("#") for rows in answers for row in rows)
    assert count(genre, 3, variants=variants, stats=True).totals == {"shaded": shaded}


def test_no_answers_have_no_means():
    found = count("heteromino", 200, stats=True)
    assert (found.count, found.exact, found.means, found.shares) == (0, True, {}, {})


def test_a_count_longer_than_python_prints():
    found = count("norinori", 130, variants=["no-dominoes"])
    assert found.count == 2**16900
    assert len(str(found)) == 5088 and str(found).endswith(f"{pow(2, 16900, 10**9):09}")
    assert digits(10**5000) == "1" + "0" * 5000


def test_a_wide_puzzle_with_few_answers_is_listed():
    corridors = {(r, c): BLACK for r in range(40) for c in range(40) if r > 1 or c > 8}
    found = count(clued("heteromino", 40, corridors))
    assert (found.count, found.exact, found.states) == (8, True, 0)


def test_listing_goes_on_past_the_first_look():
    corridors = {(r, c): BLACK for r in range(40) for c in range(40) if r > 1 or c > 29}
    puzzle = clued("heteromino", 40, corridors)
    assert count(puzzle, limit=1024) == Count(count=1024)
    cut_short = count(puzzle, limit=1023)
    assert (str(cut_short), cut_short.exact) == ("at least 1023", False)
    assert "more than 32 cells wide" in cut_short.note
    with pytest.raises(InputError, match="statistics need a sweep"):
        count(puzzle, stats=True)


def test_a_puzzle_past_the_memory_cap_gives_a_bound():
    found = count(clued("tasquare", 13, {(3, 3): 2}), memory="1M", limit=150)
    assert (found.count, found.exact) == (150, False)
    assert "memory limit of 1 MB" in found.note


def test_a_sweep_cut_short_gives_the_bound_from_the_first_look():
    def run_out(_):
        raise BudgetError("the time limit of 1 s ran out")

    found = count(clued("tasquare", 13, {(3, 3): 2}), progress=run_out)
    assert (found.count, found.exact, found.note) == (101, False, "the time limit of 1 s ran out")


def test_a_genre_with_no_sweep_is_listed(monkeypatch):
    monkeypatch.setattr(Genre, "has", lambda _, name: name != "sweep")
    assert count(clued("tasquare", 3, {})) == Count(count=43)


def test_a_blank_board_out_of_time_is_an_error():
    with pytest.raises(BudgetError, match="time limit"):
        count("norinori", 19, timeout=0.05)


@pytest.mark.parametrize("size", [16, 200])
def test_a_board_that_cannot_fit_is_refused_with_an_estimate(size):
    with pytest.raises(InputError, match=r"needs about .* limit of 100 MB; .* about 14x14"):
        count("tasquare", size, memory="100M")


def test_progress_rises_towards_one():
    shares = []
    count("norinori", 15, progress=shares.append)
    assert shares == sorted(shares) and 0 <= shares[0] < shares[-1] < 1


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        (["tasquare"], {}, "a genre and a size"),
        ([clued("tasquare", 2, {}), 2], {}, "a genre and a size"),
        (["sudoku", 4], {}, "unknown genre"),
        (["tasquare", 201], {}, "past the limit"),
        (["tasquare", 4], {"variants": ["twins"]}, "no variant 'twins'"),
        (["tasquare", 4], {"limit": 0}, "positive"),
        (["tasquare", 4], {"memory": "much"}, "512M"),
    ],
)
def test_bad_requests(arguments, options, words):
    with pytest.raises(InputError, match=words):
        count(*arguments, **options)


def test_a_count_is_a_value():
    found = count("tasquare", 3, stats=True)
    assert {pickle.loads(pickle.dumps(found))} == {count("tasquare", 3, stats=True)}
    with pytest.raises(dataclasses.FrozenInstanceError):
        found.count = 0
