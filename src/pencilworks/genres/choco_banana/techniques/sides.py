"""Techniques on cells that must match, since no 2×2 has just three shaded cells."""

from __future__ import annotations

from pencilworks.genres.choco_banana.techniques.flaws import Pencil
from pencilworks.genres.choco_banana.techniques.groups import (
    ANY_CHOCOLATE,
    VARIANTS,
    block_at,
    first,
    group_at,
    is_rectangle,
    moved,
)
from pencilworks.kit import Example, Finding, Position, say, technique


def _blocks_with(now: Position, cells: int) -> int:
    """Here a 2×2 is known by its first cell."""
    pairs = cells | cells >> 1
    return pairs | pairs >> now.board.stride


def _half_white(now: Position) -> int:
    return _blocks_with(now, now.white) & _blocks_with(now, now.open)


def _half_white_diagonals(now: Position) -> int:
    shaded, stride = now.shaded, now.board.stride
    return (shaded & shaded >> stride + 1 | shaded >> 1 & shaded >> stride) & _half_white(now)


def _half_white_sides(now: Position) -> int:
    shaded, stride = now.shaded, now.board.stride
    across, down = shaded & shaded >> 1, shaded & shaded >> stride
    return (across | across >> stride | down | down >> 1) & _half_white(now) & now.board.all


@technique(
    "whole-side",
    cost=1.5,
    at=_half_white_sides,
    lesson="Chocolate cannot bend, so one white cell beside it makes that whole side white.",
    example=Example(". . . . / . . . . / . . . . / 8 4 . .", marks="###? / ??.? / ???? / ????"),
    unless=[ANY_CHOCOLATE],
)
def whole_side(now: Position, corner: int) -> Finding:
    board, block = now.board, block_at(now.board, corner)
    pair, gap = block & now.shaded, block & now.white
    step = first(block ^ pair).bit_length() - first(pair).bit_length()
    row, column = board.cell(first(block ^ pair))
    if pair & pair >> 1:
        line = board.block((row, 0), board.size._replace(height=1))
    else:
        line = board.block((0, column), board.size._replace(width=1))
    side = board.flood(gap, line & moved(now.shaded, step) & (now.open | gap))
    words = say(
        "shading {it:or} would bend the chocolate at {cells:cells} round the white {gap:cells}, "
        "so {so}",
        it=side ^ gap,
        cells=moved(side, -step),
        gap=gap,
    )
    return Finding(words, white=side ^ gap, cites=moved(side, -step) | gap)


@technique(
    "diagonal-chocolate",
    cost=1.5,
    at=_half_white_diagonals,
    lesson=(
        "Where two shaded cells touch at a corner, the other two cells of their 2×2 match. "
        "If one is white, so is the other."
    ),
    example=Example(". . 4 . / 3 . . . / . 3 . . / . . . .", marks="??.? / ???? / ?.#? / ?#??"),
    unless=[ANY_CHOCOLATE],
)
def diagonal_chocolate(now: Position, corner: int) -> Finding:
    block = block_at(now.board, corner)
    words = say(
        "shading {it:cells} would join {pair:cells} in a chocolate that bends round "
        "the white {gap:cells}, so {so}",
        it=block & now.open,
        pair=block & now.shaded,
        gap=block & now.white,
    )
    return Finding(words, white=block & now.open, cites=block)


def _chocolates(now: Position) -> int:
    return now.board.corners(now.shaded)


def _open_sides(now: Position, cell: int) -> tuple[int, list[int]]:
    """A chocolate that is a rectangle, and its sides that have no mark."""
    board, (cells, rim, _) = now.board, group_at(now, cell)
    if not rim & now.open or not is_rectangle(board, cells):
        return cells, []
    sides = (moved(cells, x) & rim for x in (-board.stride, -1, 1, board.stride))
    return cells, [x for x in sides if x and x & now.open == x]


@technique(
    "cannot-grow",
    cost=3,
    at=_chocolates,
    lesson=(
        "A chocolate grows by a whole side at once, and takes in any shading that it then touches. "
        "If that larger rectangle breaks a rule, the side is white."
    ),
    example=Example(". . . . / . . 3 . / . . 2 . / . . . 4", marks="???? / ??.? / ??#? / ???."),
    unless=VARIANTS,
)
def cannot_grow(now: Position, cell: int) -> Finding | int:
    board, pencil, (cells, sides) = now.board, Pencil(now), _open_sides(now, cell)
    for side in sides:
        joined = board.flood(side, side | now.shaded)
        box = board.box(joined)
        pencil.seen |= board.grown(box)
        shaded = joined if box & now.white else box
        if flaw := pencil.flaw(shaded, 0):
            words = say(
                "if the chocolate at {cells:cells} grew over {side:cells}, {flaw}, so {so}"
                if shaded == joined
                else "growing over {side:cells}, the chocolate at {cells:cells} would fill "
                "{box:shape}, and {flaw}, so {so}",
                cells=cells,
                side=side,
                box=box,
                flaw=flaw.words,
            )
            return Finding(words, white=side, cites=joined | flaw.cites, clues=flaw.clues)
    return pencil.seen | board.rim(cells)


@technique(
    "must-grow",
    cost=3,
    at=_chocolates,
    lesson=(
        "The cells along one side of a chocolate are all white or all shaded. If leaving them all "
        "white breaks a rule, the chocolate grows over them."
    ),
    example=Example(". . . 3 / . . . . / . 3 . . / . . 4 .", marks="???? / ???. / ?.?? / ??##"),
    unless=VARIANTS,
)
def must_grow(now: Position, cell: int) -> Finding | int:
    pencil, (cells, sides) = Pencil(now), _open_sides(now, cell)
    for side in sides:
        if side & side - 1 and (flaw := pencil.flaw(0, side)):
            words = say(
                "{it:cells} lie along one side of a chocolate, so they match; "
                "if they were white, {flaw}, so {so}",
                it=side,
                flaw=flaw.words,
            )
            cites = cells & now.board.grown(side) | flaw.cites
            return Finding(words, shaded=side, cites=cites, clues=flaw.clues)
    return pencil.seen | now.board.rim(cells)
