"""The exhaustive studies against known figures, and against second engines."""

from collections import Counter, defaultdict
from itertools import combinations, product

import pytest

from pencilworks.crosscheck import brute
from pencilworks.studies.genres.choco_banana.blanks import stuck_families
from pencilworks.studies.measures import VERDICTS
from pencilworks.values.grid import Grid, areas, parse_size
from pencilworks.values.puzzle import BLACK, Puzzle
from pencilworks.values.state import State
from tests.genres.stuck import is_stuck
from tests.shared import figures, needs_shared
from tests.studies.trying import column, lab_of, plain, tables

REAL = frozenset()


def studied_counts(genre, variants, sizes):
    if genre == "heteromino":
        rows = tables("heteromino/blank", sizes)["tilings"]
        return column(rows, "under twins" if variants else "tilings")
    if variants:
        rows = tables("tasquare/clauses", sizes)["answers"]
        return column([row for row in rows if row["variants"].split() == variants], "answers")
    return column(tables(f"{genre}/count", sizes)["answers"], "answers")


@needs_shared
def test_the_studies_give_the_published_counts():
    """The largest boards are left to tests/counting, which calls the same counter."""
    for known in figures()["blank_board_counts"]:
        counts = {x: int(n) for x, n in known["counts"].items() if parse_size(x).area <= 81}
        assert studied_counts(known["genre"], known["variants"], list(counts)) == counts


@needs_shared
def test_the_published_stuck_answers():
    known = figures()["choco_banana_stuck_answers"]
    assert column(tables("choco-banana/stuck", list(known))["answers"], "stuck") == known


@needs_shared
def test_the_published_census():
    sizes = [known["size"] for known in figures()["heteromino_census"]]
    rows = tables("heteromino/census", sizes, cap=16_000)["sets"]
    found = {(row["size"], row["black cells"]): [row[name] for name in VERDICTS] for row in rows}
    for known in figures()["heteromino_census"]:
        verdicts = [known["none"], known["unique"], known["multiple"]]
        assert found[known["size"], known["black"]] == verdicts


@needs_shared
def test_the_published_tasquare_statistics_and_bar_areas():
    typical, known = tables("tasquare/typical", [10]), figures()
    [means], sides = typical["means"], {row["side"]: row for row in typical["sides"]}
    assert known["tasquare_10x10"] == {
        "mean_shaded": round(means["mean shaded"], 2),
        "mean_squares": round(means["mean squares"], 2),
        "mean_1x1": round(sides[1]["mean"], 2),
        "mean_2x2": round(sides[2]["mean"], 2),
        "total_9x9": plain(sides[9]["total"]),
        "total_10x10": plain(sides[10]["total"]),
    }
    bars = [row["bar areas"] for row in tables("choco-banana/areas")["areas"]]
    assert bars == known["choco_banana_bar_areas_by_side"]


def test_what_each_tasquare_rule_is_worth():
    rows = tables("tasquare/clauses", [8, "2x5"])["answers"]
    factors = column(rows[:6], "factor", "variants")
    assert round(factors["any-shape"]) == 165_127
    assert (round(factors["split-white"], 2), round(factors["singles"], 3)) == (5.20, 0.385)
    assert Counter(row["known value"] for row in rows) == {"equal": 4, None: 8}


def test_what_one_tasquare_clue_leaks():
    [row] = tables("tasquare/leak", [5], boards=1)["clue"]
    assert [round(plain(row[name]), 1) for name in ("by position", "by value")] == [52.6, 1.7]


def test_the_cells_that_can_carry_a_number_by_brute_force():
    size = Grid(3, 4)
    answers = list(map(State, brute.answers(Puzzle.blank("tasquare", *size), REAL, None)))
    outline = sum(
        answer[cell] == "." and any(answer[other] == "#" for other in size.neighbours(cell))
        for answer, cell in product(answers, size.cells)
    )
    [row] = tables("tasquare/leak", [size], boards=1)["clue"]
    assert plain(row["can carry a number"]) == pytest.approx(100 * outline / 12 / len(answers))


def test_stuck_families_by_brute_force():
    size, by_sizes = Grid(3, 4), defaultdict(list)
    answers = brute.answers(Puzzle.blank("choco-banana", *size), REAL, None)
    for answer in answers:
        groups = [group for colour in "#." for group in areas(State(answer).cells(colour))]
        by_sizes[frozenset((cell, len(x)) for x in groups for cell in x)].append(answer)
    families = stuck_families(lab_of("choco-banana/stuck"), size, len(answers))
    assert families == sorted(sorted(each) for each in by_sizes.values() if len(each) > 1)
    assert sorted(filter(is_stuck, answers)) == sorted(x for each in families for x in each)
    assert sum(map(len, families)) == 4


def test_the_census_by_brute_force():
    size, found = Grid(3, 3), tables("heteromino/census", [3, "1x3", 6], cap=100)
    for row in found["sets"][:3]:
        blank = Puzzle.blank("heteromino", *size)
        boards = (dict.fromkeys(x, BLACK) for x in combinations(size.cells, row["black cells"]))
        verdicts = Counter(len(brute.answers(blank.with_cells(x), REAL, 2)) for x in boards)
        assert [row[name] for name in VERDICTS] == [verdicts[n] for n in range(3)]
    assert [row["fewest black cells"] for row in found["fewest"]] == [3, 0, {"at_least": 3}]


def test_one_row_tiles_only_at_three_and_two_rows_double():
    sizes = [f"{rows}x{3 * m}" for rows in (1, 2) for m in range(1, 8)]
    counts = list(column(tables("heteromino/blank", sizes)["tilings"], "tilings").values())
    assert counts == [1, 0, 0, 0, 0, 0, 0, *(2**m for m in range(1, 8))]


def test_a_strip_has_no_bar_and_no_crossing_until_twins_may_touch():
    rows = tables("heteromino/strip", ["2x3", "2x6", "2x7", "2x15"])["tilings"]
    found = [(row["tilings"], row["with a bar"], row["crossing"]) for row in rows]
    assert found[:4] == [(2, 0, 0), (4, 0, 0), (0, 0, 0), (32, 0, 0)]
    # Of the 11 tilings of 2x6, 9 are two blocks of 2x3, and 4 of those have no bar.
    assert found[4:6] == [(3, 1, 0), (11, 7, 2)]


def test_the_share_of_bars_on_blank_boards():
    bars = column(tables("heteromino/shapes", boards=1)["blank"], "bars")
    assert (bars["2x12"], round(bars["6x6"], 1)) == (0, 29.9)


def test_norinori_without_regions_is_the_blank_board():
    rows = tables("norinori/rules")["answers"]
    assert column(rows, "median answers", "variant")["no-regions"] == 7358
