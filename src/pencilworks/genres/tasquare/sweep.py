"""Tasquare's transitions. A square is placed whole, at its top left cell, whose mark names it.

The kernel keeps the white cells connected. Each clue is a watcher that adds up what it touches.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from pencilworks.kit import (
    QUESTION,
    Cell,
    Field,
    Grid,
    InputError,
    Move,
    Plan,
    Puzzle,
    Watcher,
    check_budget,
    columns,
    move,
    tabulate,
)

WHITE, SHADED, FIRST_CORNER = range(3)
"""Marks. `FIRST_CORNER + n` starts the nth shape; the shape's other cells are `SHADED`."""

Starts = Callable[[Cell], Sequence[tuple[int, Grid]]]
"""The marks and shapes that may start at a cell."""


def plan(puzzle: Puzzle, variants: frozenset[str]) -> Plan:
    size, clues = puzzle.size, puzzle.clues
    if "any-shape" in variants and max(puzzle.cells) >= 0:
        raise InputError("the variant any-shape is for boards without numbers")
    areas = {} if "count-cells" in variants else {c: n for c, n in clues.items() if n != QUESTION}
    shapes, bits, moves = _shading(puzzle, variants, areas)

    marks = range(SHADED, FIRST_CORNER + len(shapes))
    squares = {
        str(shape): {mark: 1}
        for mark, shape in enumerate(shapes, FIRST_CORNER)
        if "rectangles" not in variants or "singles" in variants
    }
    tallies = {"shaded": dict.fromkeys(marks, 1)}
    if squares:
        tallies |= {"squares": dict.fromkeys(marks[1:], 1), **squares}
    return Plan(
        size=size,
        letters="." + "#" * len(marks),
        bits=bits,
        moves=lambda cell: [m for m in moves(cell) if m.mark == WHITE or cell not in clues],
        # White is the first move everywhere, and all white is no answer. Clues refuse it anyway.
        skip_first=not clues,
        watchers=[
            _area_sum(size, cell, number, shapes) if cell in areas else _contact(size, cell, number)
            for cell, number in clues.items()
        ],
        connected=None if "split-white" in variants else ".",
        tallies=tallies,
        parts=tuple(squares),
    )


def _shading(
    puzzle: Puzzle, variants: frozenset[str], areas: dict[Cell, int]
) -> tuple[list[Grid], int, Callable[[Cell], list[Move]]]:
    """The shapes that have marks, the bits of state, and the moves."""
    size = puzzle.size
    height, width = size
    if "singles" not in variants:
        if "any-shape" in variants:
            return [], 0, lambda _: [move(WHITE), move(SHADED)]
        if "rectangles" in variants and not areas:
            return [], width + 1, lambda cell: _rectangle_moves(width, cell[1])
        if "rectangles" in variants:
            shapes = [Grid(r + 1, c + 1) for r, c in size.cells]
            starts, bits = _starts(puzzle, shapes, areas), (height + 1).bit_length()
            return shapes, bits * width, lambda cell: _block_moves(size, cell, starts)
    longest = 1 if "singles" in variants else min(size)
    shapes = [Grid(side, side) for side in range(1, longest + 1)]
    starts = _starts(puzzle, shapes, areas)
    return shapes, 2 * width, lambda cell: _square_moves(width, cell[1], tuple(starts(cell)))


def _starts(puzzle: Puzzle, shapes: list[Grid], areas: dict[Cell, int]) -> Starts:
    size, clues = puzzle.size, puzzle.clues

    def fits(corner: Cell, shape: Grid) -> bool:
        (top, left), (height, width) = corner, shape
        return (
            size.holds((top + height - 1, left + width - 1))
            and not any(0 <= r - top < height and 0 <= c - left < width for r, c in clues)
            and not any(n < shape.area and _touches(corner, shape, c) for c, n in areas.items())
        )

    def starts(cell: Cell) -> list[tuple[int, Grid]]:
        check_budget()
        return [(mark, each) for mark, each in enumerate(shapes, FIRST_CORNER) if fits(cell, each)]

    return starts


def _touches(corner: Cell, shape: Grid, cell: Cell) -> bool:
    r, c = cell[0] - corner[0], cell[1] - corner[1]
    beside = 0 <= r < shape.height and c in (-1, shape.width)
    return beside or (0 <= c < shape.width and r in (-1, shape.height))


# What a column's latest cell says of its next: nothing; it is white; it is shaded. Instead of a
# depth, a square has one `DIAGONAL` column, which moves left each row and ends it on arrival.
FREE, ENDED, BODY, DIAGONAL = range(4)


@cache
def _square_moves(width: int, c: int, starts: tuple[tuple[int, Grid], ...]) -> list[Move]:
    column = columns(width, 2)
    left, here, right = column(c - 1), column(c), column(c + 1)

    def go_on(beside: int, above: int, onward: int) -> Iterator[tuple[int, dict[Field, int]]]:
        if above in (FREE, ENDED):
            yield WHITE, {here: FREE}
        elif beside == ENDED or (beside == FREE and above == DIAGONAL):
            yield SHADED, {here: ENDED}
        else:
            yield SHADED, {here: DIAGONAL if above == BODY and onward == DIAGONAL else BODY}

    moves = tabulate([left, here, right], go_on)
    for mark, (side, _) in starts:
        room = {column(c + i): FREE for i in range(-1, side)} | {column(c + side).bit(1): 0}
        body = {column(c + i): BODY for i in range(side - 1)} | {column(c + side - 1): DIAGONAL}
        # The corner is then passed like any other cell of the square.
        corner = {1: ENDED, 2: DIAGONAL}.get(side, BODY)
        moves.append(move(mark, room, body | {here: corner}, rare=side > 2))
    return moves


def _block_moves(size: Grid, cell: Cell, starts: Starts) -> list[Move]:
    """For shapes of any proportions. A column holds 0 if free, 1 if its next cell must be white,
    and otherwise one more than the shaded cells that it still owes."""
    c, bits = cell[1], (size.height + 1).bit_length()
    column = columns(size.width, bits)
    here = column(c)
    moves = [move(WHITE, {here: owed}, {here: 0}) for owed in (0, 1)]
    moves += [move(SHADED, {here: owed}, {here: owed - 1}) for owed in range(2, size.height + 2)]
    for mark, (height, width) in starts(cell):
        room = {column(c + i): 0 for i in range(-1, width)}
        room |= {column(c + width).bit(place): 0 for place in range(1, bits)}
        body = {column(c + i): height + 1 for i in range(width)}
        moves.append(move(mark, room, body | {here: height}, rare=width > 2))
    return moves


@cache
def _rectangle_moves(width: int, c: int) -> list[Move]:
    """Shaded groups are all rectangles exactly when no 2×2 block has three shaded cells."""
    column, above_left = columns(width, 1, offset=1), Field(0)

    def rule(corner: int, left: int, above: int) -> Iterator[tuple[int, dict[Field, int]]]:
        for mark in (WHITE, SHADED):
            if corner + left + above + mark != 3:
                yield mark, {column(c): mark, above_left: above if c + 1 < width else 0}

    return tabulate([above_left, column(c - 1), column(c)], rule)


def _contact(size: Grid, clue: Cell, number: int) -> Watcher:
    """A `?`, or a number that counts shaded neighbours."""
    return Watcher(
        size.neighbours(clue),
        0,
        lambda shaded, _, mark: shaded + (mark != WHITE),
        lambda shaded: shaded > 0 and number in (shaded, QUESTION),
    )


def _area_sum(size: Grid, clue: Cell, number: int, shapes: list[Grid]) -> Watcher:
    """Shapes larger than the number never start where they would touch it: see `_starts`."""
    affordable = [shape for shape in shapes if shape.area <= number]
    top = clue[0] - max((shape.height for shape in affordable), default=0)
    left = clue[1] - max((shape.width for shape in affordable), default=0)
    corners = [(r, c) for r in range(top, clue[0] + 2) for c in range(left, clue[1] + 2)]

    def step(total: int, cell: Cell, mark: int) -> int | None:
        if mark >= FIRST_CORNER and _touches(cell, shapes[mark - FIRST_CORNER], clue):
            total += shapes[mark - FIRST_CORNER].area
        return total if total <= number else None

    return Watcher([*filter(size.holds, corners)], 0, step, lambda total: 0 < total == number)
