"""The rules of Norinori, in puzz.link's order."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from pencilworks.kit import (
    OPEN,
    SHADED,
    Cell,
    Group,
    Puzzle,
    State,
    Violation,
    cell_name,
    counted,
    groups_of,
    is_sealed,
)

_ORDER = ("csGt2", "bkShadeGt2", "csLt2", "bkShadeLt2", "bkNoShade")


def check(
    puzzle: Puzzle, state: State, variants: frozenset[str], final: bool = True
) -> Iterator[Violation]:
    found = [*check_shapes(state, variants, final), *check_clues(puzzle, state, variants, final)]
    yield from sorted(found, key=lambda each: _ORDER.index(each.code)) if final else found


def check_shapes(state: State, variants: frozenset[str], final: bool = True) -> Iterator[Violation]:
    """The rules that hold whatever the regions are."""
    if "no-dominoes" in variants:
        return
    for group in groups_of(state).shaded:
        first = cell_name(group[0])
        if len(group) > 2:
            text = f"The {len(group)} shaded cells joined to {first} are more than a domino."
            yield Violation("csGt2", tuple(group), text)
        elif len(group) == 1 and (final or is_sealed(state, group)):
            lacks = "shaded neighbour" if final else "partner left"
            yield Violation("csLt2", tuple(group), f"The shaded cell {first} has no {lacks}.")


@lru_cache(maxsize=1)
def _regions(puzzle: Puzzle) -> list[Group]:
    """Brute force asks about one puzzle many times in a row."""
    return puzzle.regions


def check_clues(
    puzzle: Puzzle, state: State, variants: frozenset[str], final: bool = True
) -> Iterator[Violation]:
    if "no-regions" in variants:
        return
    for region in _regions(puzzle):
        marks = [state[cell] for cell in region]
        count = marks.count(SHADED)
        if count > 2 or (final and count < 2):
            yield Violation(
                {0: "bkNoShade", 1: "bkShadeLt2"}.get(count, "bkShadeGt2"),
                tuple(region),
                f"The region at {cell_name(region[0])} has {counted(count, 'shaded cell')}, not 2.",
            )
        elif count + marks.count(OPEN) < 2:
            text = f"The region at {cell_name(region[0])} has no room for 2 shaded cells."
            yield Violation("bkShadeLt2", tuple(region), text)


def satisfied_clues(puzzle: Puzzle, state: State) -> Iterator[Cell]:
    """Every cell of each region that has its two."""
    for region in _regions(puzzle):
        if sum(state[cell] == SHADED for cell in region) == 2:
            yield from region
