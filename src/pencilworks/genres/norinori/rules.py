"""The rules of Norinori, in puzz.link's order."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from pencilworks.genres.groups import Group, cell_count, groups_of
from pencilworks.values.grid import cell_name
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import SHADED, State
from pencilworks.values.violation import Violation, violation

_ORDER = ("csGt2", "bkShadeGt2", "csLt2", "bkShadeLt2", "bkNoShade")


def check(puzzle: Puzzle, state: State, variants: frozenset[str]) -> Iterator[Violation]:
    found = [*check_shapes(state, variants), *check_clues(puzzle, state, variants)]
    yield from sorted(found, key=lambda each: _ORDER.index(each.code))


def check_shapes(state: State, variants: frozenset[str]) -> Iterator[Violation]:
    """The rules that hold whatever the regions are."""
    if "no-dominoes" in variants:
        return
    for group in groups_of(state).shaded:
        first = cell_name(group[0])
        if len(group) > 2:
            text = f"The {len(group)} shaded cells joined to {first} are more than a domino."
            yield violation("csGt2", group, text)
        elif len(group) == 1:
            yield violation("csLt2", group, f"The shaded cell {first} has no shaded neighbour.")


@lru_cache(maxsize=1)
def _regions(puzzle: Puzzle) -> list[Group]:
    """Brute force asks about one puzzle many times in a row."""
    return puzzle.regions


def check_clues(puzzle: Puzzle, state: State, variants: frozenset[str]) -> Iterator[Violation]:
    if "no-regions" in variants:
        return
    for region in _regions(puzzle):
        count = sum(state[cell] == SHADED for cell in region)
        if count != 2:
            yield violation(
                {0: "bkNoShade", 1: "bkShadeLt2"}.get(count, "bkShadeGt2"),
                region,
                f"The region at {cell_name(region[0])} has {cell_count(count, 'shaded')}, not 2.",
            )
