"""The rules of Norinori, in puzz.link's order."""

from __future__ import annotations

from collections.abc import Iterator

from pencilworks.genres.groups import Group, cell_count, groups_of
from pencilworks.grid import cell_name
from pencilworks.puzzle import Puzzle
from pencilworks.state import SHADED, State
from pencilworks.violation import Violation, violation


def check(puzzle: Puzzle, state: State, variants: frozenset[str]) -> Iterator[Violation]:
    regions = [] if "no-regions" in variants else puzzle.regions
    counts = [(region, sum(state[cell] == SHADED for cell in region)) for region in regions]
    yield from _large_groups(state, variants)
    yield from (_miscount("bkShadeGt2", region, count) for region, count in counts if count > 2)
    yield from _lone_cells(state, variants)
    yield from (_miscount("bkShadeLt2", region, count) for region, count in counts if count == 1)
    yield from (_miscount("bkNoShade", region, count) for region, count in counts if count == 0)


def check_shapes(state: State, variants: frozenset[str]) -> Iterator[Violation]:
    """The rules that hold whatever the regions are."""
    yield from _large_groups(state, variants)
    yield from _lone_cells(state, variants)


def _dominoes_to_be(state: State, variants: frozenset[str]) -> list[Group]:
    return [] if "no-dominoes" in variants else groups_of(state).shaded


def _large_groups(state: State, variants: frozenset[str]) -> Iterator[Violation]:
    for group in _dominoes_to_be(state, variants):
        if len(group) > 2:
            yield violation(
                "csGt2",
                group,
                f"The {len(group)} shaded cells joined to {cell_name(group[0])} "
                "are more than a domino.",
            )


def _lone_cells(state: State, variants: frozenset[str]) -> Iterator[Violation]:
    for group in _dominoes_to_be(state, variants):
        if len(group) == 1:
            yield violation(
                "csLt2", group, f"The shaded cell {cell_name(group[0])} has no shaded neighbour."
            )


def _miscount(code: str, region: Group, count: int) -> Violation:
    return violation(
        code,
        region,
        f"The region at {cell_name(region[0])} has {cell_count(count, 'shaded')}, not 2.",
    )
