"""A brute force over Norinori's regions: every choice of two cells in each, judged by the rules."""

from itertools import combinations, product

from pencilworks.genres.norinori.rules import check
from pencilworks.values.state import State


def answers_by_regions(puzzle, variants=frozenset()):
    assert "no-regions" not in variants
    found = []
    for pairs in product(*(combinations(region, 2) for region in puzzle.regions)):
        shaded = {cell for pair in pairs for cell in pair}
        rows = puzzle.size.rows("".join("#" if x in shaded else "." for x in puzzle.size.cells))
        if not any(check(puzzle, State(rows), variants)):
            found.append(rows)
    return found
