"""Choco Banana's transitions. Neither rule needs to know which cells are connected.

Chocolate is all rectangles exactly when no 2×2 block has three shaded cells. A banana is a
rectangle exactly when one run of white cells repeats, unchanged, from a lid of chocolate to a floor
of chocolate (or the border). A run that has done so up to now is *boxed*, and says so in its last
cell; it may not be sealed from below.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from pencilworks.kit import ABSENT, Cell, Field, Move, Plan, Puzzle, columns, tabulate

SHADED, WHITE = range(2)

# Each column has two bits: its latest cell is white; that cell ends a boxed run. Off the board
# both read 0, so the border is chocolate. Two more bits describe the cell above and to the left:
# it is white; its run goes on, and so far has only chocolate below it.
_CORNER_WHITE, _SEALING = Field(0), Field(1)


def plan(puzzle: Puzzle, variants: frozenset[str]) -> Plan:
    size = puzzle.size
    bars, bananas = "any-chocolate" not in variants, "any-banana" not in variants
    column = columns(size.width, 2, offset=2)
    numbers = {cell: number for cell, number in puzzle.clues.items() if number > 0}

    def moves(cell: Cell) -> list[Move]:
        if numbers.get(cell, 0) > size.area:
            return []
        return _moves(size.width, cell[1], bars and min(cell) > 0, bananas)

    free = not (bars or bananas or numbers)
    return Plan(
        size=size,
        letters="#.",
        bits=0 if free else 2 * size.width + 2,
        moves=None if free else moves,
        end={column(c).bit(1): 0 for c in range(size.width) if bananas},
        group_sizes={cell: number for cell, number in numbers.items() if number <= size.area},
        tallies={"shaded": {SHADED: 1}},
    )


@cache
def _moves(width: int, c: int, check_block: bool, bananas: bool) -> list[Move]:
    column = columns(width, 2, offset=2)
    white, next_white = column(c).bit(0), column(c + 1).bit(0)
    boxed, left_boxed = (column(c).bit(1), column(c - 1).bit(1)) if bananas else (ABSENT, ABSENT)

    def rule(
        corner: int, sealing: int, left: int, left_is_boxed: int, above: int, lid: int, onward: int
    ) -> Iterator[tuple[int, dict[Field, int]]]:
        """Colours are 1 for white. `lid` says that the cell above ends a boxed run."""
        whites = corner + left + above
        after = {_CORNER_WHITE: above if c + 1 < width else 0, _SEALING: 0}

        sealed = bananas and above and (sealing or not corner)
        if not (check_block and whites == 1) and not (sealed and lid):
            spoiled = {left_boxed: 0} if corner and above else {}
            still_sealing = int(bool(sealed and onward))
            yield SHADED, after | spoiled | {white: 0, boxed: 0, _SEALING: still_sealing}

        if not (check_block and whites == 0):
            in_step = left_is_boxed and above == corner if left else not (above and corner)
            is_boxed = in_step and (not above or onward or lid)
            yield WHITE, after | {white: 1, boxed: int(bool(is_boxed)), left_boxed: 0}

    read = [_CORNER_WHITE, _SEALING, column(c - 1).bit(0), left_boxed, white, boxed, next_white]
    return tabulate(read, rule)
