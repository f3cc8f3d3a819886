"""What only one genre's model can get wrong."""

from itertools import combinations

import pytest

import pencilworks as pw
from pencilworks.crosscheck import sat
from pencilworks.engine.solver import Solver
from pencilworks.genres.choco_banana import model as choco_banana
from pencilworks.genres.tasquare import model as tasquare
from pencilworks.values.genre import find_genre
from pencilworks.values.state import OPEN, SHADED, WHITE
from tests.conformance import random_boards
from tests.crosscheck.by_regions import answers_by_regions


@pytest.mark.parametrize("rung", find_genre("heteromino").ladder)
def test_the_blank_3x4_heteromino_has_14_tilings_at_every_rung(rung):
    blank = pw.Puzzle.blank("heteromino", 3, 4)
    for options in {"up_to": rung}, {"without": [rung]}:
        found = pw.search(blank, limit=None, **options)
        assert (len(set(found.answers)), len(found.answers), found.capped) == (14, 14, False)


@pytest.mark.parametrize(
    ("genre", "model"), [("tasquare", tasquare), ("choco-banana", choco_banana)]
)
def test_cutting_the_candidate_lists_short_changes_no_answer(monkeypatch, genre, model):
    monkeypatch.setattr(model, "_MOST_CELLS", 0)
    for puzzle, variants, _ in random_boards(find_genre(genre), "short", 150, 20):
        expected = sat.answers(puzzle, variants, 50)
        found = Solver(puzzle, variants).answers(50)
        assert len(found) == len(expected), (puzzle.link, variants)
        assert len(found) == 50 or sorted(found) == sorted(expected), (puzzle.link, variants)
        assert pw.explain(puzzle, variants=variants).solved == (len(found) == 1)


def test_four_counters_agree_on_norinori():
    for puzzle, _, _ in random_boards(find_genre("norinori"), "four", 150, 12, variants=False):
        counts = {
            Solver(puzzle).count(None),
            len(pw.search(puzzle, up_to="pairs", limit=None).answers),
            len(pw.solve(puzzle, engine="brute", limit=10**6, conflict=False).answers),
            len(answers_by_regions(puzzle)),
        }
        assert len(counts) == 1, puzzle.link


def arc_consistent(puzzle):
    """The fixpoint of `pairs`, with every domain written out. None at a contradiction."""
    regions, size, marks = puzzle.regions, puzzle.size, {}
    domains = [list(combinations(region, 2)) for region in regions]
    beside = {(puzzle[a], puzzle[b]) for wall in puzzle.walls for a, b in (wall, wall[::-1])}

    def fits(*pairs):
        chosen = {cell for pair in pairs for cell in pair}
        owners = {puzzle[cell] for cell in chosen}
        for cell in chosen:
            seen = [
                (SHADED if x in chosen else WHITE) if puzzle[x] in owners else marks.get(x, OPEN)
                for x in size.neighbours(cell)
            ]
            if seen.count(SHADED) > 1 or seen.count(WHITE) == len(seen):
                return False
        return True

    while True:
        before = sum(map(len, domains)), len(marks)
        for a, region in enumerate(regions):
            others = [domains[b] for first, b in beside if first == a]
            domains[a] = [
                pair
                for pair in domains[a]
                if fits(pair) and all(any(fits(pair, x) for x in other) for other in others)
            ]
            if not domains[a]:
                return None
            for cell in region:
                holding = sum(cell in pair for pair in domains[a])
                if holding in (0, len(domains[a])):
                    marks[cell] = SHADED if holding else WHITE
        if before == (sum(map(len, domains)), len(marks)):
            return size.rows("".join(marks.get(cell, OPEN) for cell in size.cells))


def test_pairs_is_exactly_arc_consistency_and_subsumes_local():
    advanced = 0
    for puzzle, _, _ in random_boards(find_genre("norinori"), "arcs", 200, 30, variants=False):
        expected = arc_consistent(puzzle)
        for without in ["local"], []:
            reached = pw.climb(puzzle, up_to="pairs", without=without)
            assert (None if reached.contradiction else reached.state.rows) == expected, puzzle.link
        advanced += "pairs" in reached.written.values()
    assert advanced >= 10
