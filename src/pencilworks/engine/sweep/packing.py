"""Lays a plan out for the kernel.

From the lowest bit, a state holds: connection, the moves' fields, the watchers, and, from the next
whole word, group sizes.
"""

from __future__ import annotations

from typing import NamedTuple

from pencilworks.engine import _sweep
from pencilworks.engine.sweep.automata import offsets, tabulated
from pencilworks.engine.sweep.moves import Move, move
from pencilworks.engine.sweep.plan import Plan, TooWideError
from pencilworks.values import budget
from pencilworks.values.state import SHADED

MAX_MARKS = 65_535
MAX_MOVES = 200_000
"""Over the whole board. The kernel's tables for them lie outside the memory cap."""


class Packed(NamedTuple):
    plan: Plan
    native: _sweep.PackedPlan


def words_for(bits: int) -> int:
    return max(1, -(-bits // 64))


def connection_bits(plan: Plan) -> int:
    return 3 * plan.size.width + 1 if plan.connected else 0


def check_width(plan: Plan) -> None:
    """Refuse, before any work, a board whose states cannot be written down."""
    width = plan.size.width
    if plan.connected and width > _sweep.MAX_CONNECTION_WIDTH:
        raise TooWideError(f"connection is tracked up to {_sweep.MAX_CONNECTION_WIDTH} columns")
    if plan.group_sizes and width > _sweep.MAX_GROUP_WIDTH:
        raise TooWideError(f"group sizes are tracked up to {_sweep.MAX_GROUP_WIDTH} columns")
    if max(plan.group_sizes.values(), default=0) > _sweep.MAX_GROUP_SIZE:
        raise TooWideError(f"group sizes are tracked up to {_sweep.MAX_GROUP_SIZE} cells")
    if len(plan.group_sizes) > _sweep.MAX_NUMBERS:
        raise TooWideError(f"group sizes are tracked for up to {_sweep.MAX_NUMBERS} numbers")
    if len(plan.letters) > MAX_MARKS:
        raise TooWideError(f"a cell can have at most {MAX_MARKS:,} marks")
    _check_words(words_for(connection_bits(plan) + plan.bits))


def _check_words(words: int) -> None:
    if words > _sweep.MAX_KEY_WORDS:
        raise TooWideError(f"a state can have at most {64 * _sweep.MAX_KEY_WORDS:,} bits")


def packed(plan: Plan) -> Packed:
    check_width(plan)
    size, shift = plan.size, connection_bits(plan)
    move_sets, set_of_cell = _move_sets(plan)
    marks_of_set = [sorted({each.mark for each in moves}) for moves in move_sets]
    marks_at = {cell: marks_of_set[n] for cell, n in zip(size.cells, set_of_cell, strict=True)}
    automata = tabulated(plan, marks_at)
    places = offsets(automata, shift + plan.bits)
    ends = [place + each.bits for place, each in zip(places, automata, strict=True)]
    words = words_for(max([shift + plan.bits, *ends]))

    connection = [letter == plan.connected for letter in plan.letters] if plan.connected else None
    group_sizes = None
    if plan.group_sizes:
        sizes = [plan.group_sizes.get(cell, 0) for cell in size.cells]
        group_sizes = [letter == SHADED for letter in plan.letters], words, sizes
        words += words_for(16 * size.width)
    _check_words(words)

    def state(*parts: int) -> bytes:
        if any(part >> plan.bits for part in parts):
            raise ValueError(f"a move or the end uses more than the plan's {plan.bits} bits")
        return b"".join([(part << shift).to_bytes(8 * words, "little") for part in parts])

    end = move(0, plan.end)
    native = _sweep.PackedPlan(
        height=size.height,
        width=size.width,
        key_words=words,
        marks=len(plan.letters),
        move_sets=[[(m.mark, m.rare, state(*m[1:5])) for m in moves] for moves in move_sets],
        set_of_cell=set_of_cell,
        end_mask=state(end.mask),
        end_value=state(end.value),
        automata=[(at, each.bits, each.tables) for at, each in zip(places, automata, strict=True)],
        connection=connection,
        group_sizes=group_sizes,
    )
    return Packed(plan, native)


def _move_sets(plan: Plan) -> tuple[list[tuple[Move, ...]], list[int]]:
    """The distinct lists of moves, and which of them each cell has."""
    every_mark = [Move(mark) for mark in range(len(plan.letters))]
    numbers: dict[tuple[Move, ...], int] = {}
    set_of_cell, total = [], 0
    for cell in plan.size.cells:
        budget.check()
        moves = tuple(plan.moves(cell) if plan.moves else every_mark)
        total += 0 if moves in numbers else len(moves)
        if total > MAX_MOVES:
            raise TooWideError(f"a board can have at most {MAX_MOVES:,} moves")
        set_of_cell.append(numbers.setdefault(moves, len(numbers)))
    return list(numbers), set_of_cell
