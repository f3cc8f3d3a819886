import json

import pytest

from pencilworks.cli import run
from pencilworks.crosscheck.shrinking import shrink
from pencilworks.engine.solver import Solver
from pencilworks.studies import soak
from pencilworks.values.errors import BudgetError
from pencilworks.values.puzzle import Puzzle

REAL_KERNEL = soak.kernel_answers


def soaked(capsys, *arguments):
    status = run(["soak", "--json", "--cells", "9", *arguments])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_the_engines_agree_on_any_number_of_workers(capsys):
    status, totals = soaked(capsys, "--count", "120")
    assert status == 0
    assert all(row["boards"] == row["brute"] > row["sat"] > 0 for row in totals)
    assert sum(row["none"] + row["unique"] + row["multiple"] for row in totals) == 120
    assert soaked(capsys, "--count", "120", "--jobs", "2") == (0, totals)


def test_one_board_in_eight_is_large_and_goes_to_the_sat_engine(capsys):
    assert run(["soak", "--json", "--count", "32"]) == 0
    totals = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(row["boards"], row["large"]) for row in totals] == [(8, 1)] * 4


@pytest.mark.parametrize("cells", [None, 48, 49, 70])
def test_large_boards_keep_within_the_most_cells(cells):
    series = soak.Series(("heteromino",), most_cells=cells)
    sizes = [soak.draw(series, index)[0].size for index in range(160)]
    assert max(size.area for size in sizes) <= (cells or 144)
    assert sum(min(size) >= 7 for size in sizes) >= (0 if cells == 48 else 20)


def test_a_genre_without_a_bank_has_large_boards_too(monkeypatch):
    monkeypatch.setattr(soak, "bank", lambda _: [])
    assert soak.soak(soak.Series(("heteromino",)), range(16)).counts["heteromino", "large"] == 2


def test_an_answer_that_the_kernel_loses_is_noticed_even_among_many(monkeypatch):
    def stricter(puzzle, variants, **options):
        return Solver(puzzle, frozenset(), **options)

    case = (Puzzle.blank("heteromino", 9, 9), frozenset(["twins"]))
    assert soak.compare(case, 30) == ("multiple", "")
    monkeypatch.setattr(soak, "Solver", stricter)
    assert "which the kernel refuses" in soak.compare(case, 30)[1]


def test_a_planted_fault_is_found_and_shrunk(capsys, monkeypatch):
    def blind_to_fours(puzzle, variants, limit):
        return [] if 4 in puzzle.cells else REAL_KERNEL(puzzle, variants, limit)

    monkeypatch.setattr(soak, "kernel_answers", blind_to_fours)
    status, (*found, totals) = soaked(capsys, "cbanana", "--count", "50")
    assert status == 1
    assert totals["disagreed"] == len(found) > 0
    for record in found:
        assert sorted(" ".join(record["grid"]).split()) == [".", ".", ".", "4"]
        assert "but kernel does not" in record["disagreement"]
    assert any(record["link"] != record["shrunk_from"] for record in found)


def crash(*_):
    raise IndexError("oops")


@pytest.mark.parametrize("size", [(2, 2), (5, 5)])
@pytest.mark.parametrize(
    ("fault", "text"),
    [
        (lambda found: found[1:], "but kernel does not"),
        (lambda found: [found[0], *found[:-1]], "twice"),
        (lambda found: [tuple("." * len(row) for row in found[0]), *found[1:]], "kernel"),
        (crash, "IndexError"),
    ],
)
def test_every_kind_of_fault_is_a_disagreement(monkeypatch, size, fault, text):
    case = (Puzzle.blank("tasquare", *size), frozenset())
    assert soak.compare(case, 30) == ("multiple", "")
    monkeypatch.setattr(soak, "kernel_answers", lambda *request: fault(REAL_KERNEL(*request)))
    outcome, found = soak.compare(case, 30)
    assert outcome == "disagreed"
    assert text in found


def test_a_timeout_is_not_an_agreement(capsys, monkeypatch):
    def slow(*_):
        raise BudgetError("the time limit ran out")

    monkeypatch.setattr(soak, "kernel_answers", slow)
    status, (totals,) = soaked(capsys, "heteromino", "--count", "3")
    assert (status, totals["timeout"]) == (3, 3)


def test_shrinking_drops_variants_and_merges_regions():
    puzzle = Puzzle.from_grid("norinori", ["0 0 1 2", "3 3 1 2", "3 4 4 2"])
    case = (puzzle, frozenset(["no-regions", "no-dominoes"]))
    shrunk, variants = shrink(
        case, lambda x: x[0].width == 4 and len(x[0].regions) > 1 and "no-regions" in x[1]
    )
    assert (shrunk.size, len(shrunk.regions), variants) == ((1, 4), 2, {"no-regions"})
