"""Norinori's transitions. Each column remembers what its latest cell still needs."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from pencilworks.kit import Cell, Field, Move, Plan, Puzzle, Watcher, columns, tabulate

BLANK_VARIANTS = frozenset({"no-regions"})

WHITE, SHADED = range(2)
UNSHADED, PAIRED, WANTS_BELOW, WANTS_RIGHT = range(4)


def plan(puzzle: Puzzle, variants: frozenset[str]) -> Plan:
    size, dominoes = puzzle.size, "no-dominoes" not in variants
    return Plan(
        size=size,
        letters=".#",
        bits=2 * size.width if dominoes else 0,
        moves=(lambda x: _moves(size.width, x[1], x[0] + 1 == size.height)) if dominoes else None,
        watchers=[] if "no-regions" in variants else [*map(_two_shaded, puzzle.regions)],
        tallies={"shaded": {SHADED: 1}},
    )


@cache
def _moves(width: int, c: int, last_row: bool) -> list[Move]:
    column = columns(width, 2)
    here = column(c)

    def rule(left: int, above: int, above_right: int) -> Iterator[tuple[int, dict[Field, int]]]:
        if left == WANTS_RIGHT:
            if above_right != WANTS_BELOW:
                yield SHADED, {column(c - 1): PAIRED, here: PAIRED}
        elif above == WANTS_BELOW:
            yield SHADED, {here: PAIRED}
        else:
            yield WHITE, {here: UNSHADED}
            # Looking one cell ahead spares the cases above most of their checks.
            if left == above == UNSHADED and above_right != WANTS_BELOW and not last_row:
                yield SHADED, {here: WANTS_BELOW}
            if left == above == above_right == UNSHADED and c + 1 < width:
                yield SHADED, {here: WANTS_RIGHT}

    return tabulate([column(c - 1), here, column(c + 1)], rule)


def _two_shaded(region: list[Cell]) -> Watcher:
    def step(shaded: int, _: Cell, mark: int) -> int | None:
        return shaded + mark if shaded + mark <= 2 else None

    return Watcher(region, 0, step, lambda shaded: shaded == 2)
