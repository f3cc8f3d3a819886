"""Techniques that rest on chocolate being a rectangle."""

from __future__ import annotations

from pencilworks.genres.choco_banana.techniques.groups import (
    ANY_CHOCOLATE,
    bends,
    block_at,
    open_numbers,
    shaded_numbers,
)
from pencilworks.genres.choco_banana.techniques.shapes import (
    agreed,
    rectangle_grounds,
    rectangles,
)
from pencilworks.kit import MOST_CASES, Example, Finding, Position, say, technique


@technique(
    "fill-the-rectangle",
    cost=1,
    at=lambda now: bends(now.board, now.shaded),
    lesson="Joined shaded cells are one chocolate, so they fill the rectangle round them.",
    example=Example(". . . . / . 8 . 5 / . . . . / . . . .", marks="???? / #??? / ##?? / ????"),
    unless=[ANY_CHOCOLATE],
)
def fill_the_rectangle(now: Position, corner: int) -> Finding:
    board, block = now.board, block_at(now.board, corner)
    if gap := block & now.white:
        words = say(
            "the chocolate at {cells:cells} bends round the white {gap:cells}",
            cells=block ^ gap,
            gap=gap,
        )
        return Finding(words, cites=block, fails=True)
    cells = board.flood(block, now.shaded)
    box = board.box(cells)
    if box & now.white:
        cells, box = block & now.shaded, block
    words = say(
        "the chocolate at {cells:first} must fill the rectangle {box:shape}, so {so}",
        cells=cells,
        box=box,
    )
    return Finding(words, shaded=box & ~cells, cites=cells)


def _fit(now: Position, clue: int, is_single: bool) -> Finding | int:
    board, (fitting, is_whole, seen) = now.board, rectangles(now, clue)
    if not is_whole or len(fitting) > MOST_CASES or is_single != (len(fitting) <= 1):
        return seen
    shaded, white = agreed(fitting)
    if fitting and not (shaded if is_single else shaded | white) & now.open:
        return seen
    cites, clues = rectangle_grounds(board, clue, now.shaded, now.white)
    cites, number = cites | clue, board.value(clue)
    if not fitting:
        words = say("no rectangle of {n:#cell|cells} fits over {clue:clue}", n=number, clue=clue)
        return Finding(words, cites=cites, clues=clues, fails=True)
    if is_single:
        words = say(
            "the chocolate of {clue:clue} fits only as the rectangle {box:shape}",
            clue=clue,
            box=shaded,
        )
        return Finding(words, shaded, cites=cites, clues=clues)
    shaded, white = shaded & now.open, white & now.open
    words = say(
        "both rectangles that fit over {clue:clue} agree that {so}"
        if len(fitting) == 2
        else "all {ways} rectangles that fit over {clue:clue} agree that {so}",
        ways=len(fitting),
        clue=clue,
    )
    cases = [x.option() for x in fitting]
    return Finding(words, shaded, white, cites=cites, clues=clues, cases=cases)


@technique(
    "only-rectangle",
    cost=2,
    at=shaded_numbers,
    lesson=(
        "A shaded number lies in a rectangle of its size, which holds no white cell or different "
        "number and touches no other shading. If only one fits, that is its chocolate."
    ),
    example=Example(". . . . / 3 . 3 . / 4 . . . / . . . .", marks="???? / #??? / ???? / ????"),
    unless=[ANY_CHOCOLATE],
)
def only_rectangle(now: Position, clue: int) -> Finding | int:
    return _fit(now, clue, True)


@technique(
    "no-rectangle-fits",
    cost=2,
    at=open_numbers,
    lesson="A number is white if no rectangle of its size fits over it.",
    example=Example("8 4 . . / . . . . / . . . . / . . . ."),
    unless=[ANY_CHOCOLATE],
)
def no_rectangle_fits(now: Position, clue: int) -> Finding | int:
    board, (fitting, is_whole, seen) = now.board, rectangles(now, clue)
    if fitting or not is_whole:
        return seen
    cites, clues = rectangle_grounds(board, clue, now.shaded, now.white)
    words = say(
        "no rectangle of {n:#cell|cells} fits over {it:clue}, so {so}", n=board.value(clue), it=clue
    )
    return Finding(words, white=clue, cites=cites, clues=clues)


@technique(
    "rectangles-agree",
    cost=2.5,
    at=shaded_numbers,
    lesson=(
        "Go through the rectangles that fit over a shaded number. A cell that they all cover is "
        "shaded, and a cell that they all border is white."
    ),
    example=Example(". . . . / . . . . / . . 6 . / 3 . . 6", marks="???? / ???? / ???? / ???#"),
    unless=[ANY_CHOCOLATE],
)
def rectangles_agree(now: Position, clue: int) -> Finding | int:
    return _fit(now, clue, False)
