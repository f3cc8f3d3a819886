"""Techniques that grow a banana."""

from __future__ import annotations

from pencilworks.genres.choco_banana.techniques.flaws import misshapen
from pencilworks.genres.choco_banana.techniques.groups import (
    ANY_BANANA,
    VARIANTS,
    group_at,
    is_rectangle,
    lone,
    maybe_white,
    open_numbers,
    unfinished_numbers,
    white_numbers,
)
from pencilworks.genres.choco_banana.techniques.shapes import (
    agreed,
    banana_grounds,
    bananas,
    rectangle_grounds,
    rectangles,
)
from pencilworks.kit import MOST_CASES, Example, Finding, Option, Position, bits, say, technique


@technique(
    "way-out",
    cost=1.5,
    at=lambda now: now.board.corners(now.white),
    lesson="A banana may not stay a rectangle. If it is one and has only one way out, it takes it.",
    example=Example("8 4 . . / . . . . / . . . . / . . . .", marks=".#?? / ???? / ???? / ????"),
    unless=[ANY_BANANA],
)
def way_out(now: Position, cell: int) -> Finding | int:
    board, (cells, rim, _) = now.board, group_at(now, cell)
    way = rim & now.open
    if way & way - 1 or not is_rectangle(board, cells):
        return way
    if not way:
        words = say("the banana at {cells:cells} is shut in as a rectangle", cells=cells)
        return Finding(words, cites=cells | rim, fails=True)
    words = say(
        "the banana at {cells:cells} may not stay a rectangle, and its only way out is "
        "{it:cells}, so {so}",
        cells=cells,
        it=way,
    )
    return Finding(words, white=way, cites=cells | rim)


@technique(
    "last-cell",
    cost=2,
    at=white_numbers,
    lesson="The last cell of a banana may not make it a rectangle. So a white 3 is an L.",
    example=Example(". . . 4 / . . . . / . . . . / . 6 . 3", marks="???? / ???? / ???. / ???."),
    unless=[ANY_BANANA],
)
def last_cell(now: Position, clue: int) -> Finding | int:
    board, (cells, rim, _) = now.board, group_at(now, clue)
    if cells.bit_count() != board.value(clue) - 1:
        return rim
    ends = sum(x for x in bits(rim & now.open) if is_rectangle(board, cells | x))
    if not ends:
        return rim
    words = say(
        "{it:or} would finish the banana of {clue:clue} as a rectangle, so {so}", it=ends, clue=clue
    )
    return Finding(words, shaded=ends, cites=cells, clues=clue)


@technique(
    "boxed-banana",
    cost=2,
    at=lambda now: lone(now.board, now.open),
    lesson="A cell is shaded if, left white, it would be part of a rectangle with no way out.",
    example=Example(". . . 3 / . 4 . . / . . . 6 / . . . .", marks="?#?? / #?.? / ???? / ????"),
    unless=[ANY_BANANA],
)
def boxed_banana(now: Position, cell: int) -> Finding | int:
    cells, rim, _ = group_at(now, cell)
    if rim & now.open or not is_rectangle(now.board, cells):
        return rim
    words = say(
        "if white, {it:cells} would be a banana of one cell, which is a rectangle, so {so}"
        if cells == cell
        else "if white, {it:cells} would complete {cells:shape} as a rectangular banana "
        "with no way out, so {so}",
        it=cell,
        cells=cells,
    )
    return Finding(words, shaded=cell, cites=cells | rim)


@technique(
    "no-banana-fits",
    cost=3,
    at=maybe_white,
    lesson=(
        "A number is shaded if every white group round it would be a rectangle, have the wrong "
        "size, or take in a different number."
    ),
    example=Example(". . . . / . . 4 . / . . 4 . / . 3 . .", marks="???? / .??? / .??? / ??.?"),
    unless=[ANY_BANANA],
)
def no_banana_fits(now: Position, clue: int) -> Finding | int:
    shapes = bananas(now, clue, 0)
    if shapes.fitting or not shapes.is_whole or len(shapes.misses) > MOST_CASES:
        return shapes.seen
    cites, clues = banana_grounds(now.board, clue, shapes)
    words = say(
        "no banana of {n:#cell|cells} fits over {it:clue}"
        if clue & now.white
        else "no banana of {n:#cell|cells} fits over {it:clue}, so {so}",
        n=now.board.value(clue),
        it=clue,
    )
    cases, fails = [_missed(now, clue, each) for each in shapes.misses], bool(clue & now.white)
    return Finding(words, shaded=clue, cites=cites, clues=clues, cases=cases, fails=fails)


def _missed(now: Position, clue: int, cells: int) -> Option:
    flaw, new = misshapen(now.board, cells), cells & now.open or clue
    assert flaw
    words = say("with {new:cells} white, {flaw}", new=new, flaw=flaw.words)
    return Option(words, white=cells, possible=False)


@technique(
    "few-shapes",
    cost=3,
    at=lambda now: unfinished_numbers(now) & now.white,
    lesson=(
        "Go through the few bananas that fit over a white number. A cell that they all cover is "
        "white, and a cell that they all border is shaded."
    ),
    example=Example(". . . . / . 4 . . / . . . . / 4 . . 7", marks="???? / ?.?? / ???? / ???."),
    unless=[ANY_BANANA],
)
def few_shapes(now: Position, clue: int) -> Finding | int:
    fitting, is_whole, seen, _ = shapes = bananas(now, clue, MOST_CASES)
    shaded, white = agreed(fitting)
    if not (is_whole and fitting and (shaded | white) & now.open):
        return seen
    cites, clues = banana_grounds(now.board, clue, shapes)
    if len(fitting) == 1:
        words = say("only one banana fits over {clue:clue}, so {so}", clue=clue)
        return Finding(words, white=white, cites=cites, clues=clues)
    words = say(
        "both bananas that fit over {clue:clue} agree that {so}"
        if len(fitting) == 2
        else "all {ways} bananas that fit over {clue:clue} agree that {so}",
        clue=clue,
        ways=len(fitting),
    )
    cases = [x.option() for x in fitting]
    return Finding(words, shaded, white, cites=cites, clues=clues, cases=cases)


@technique(
    "either-colour",
    cost=3.5,
    at=open_numbers,
    lesson=(
        "Go through the few shapes that a number can take, as chocolate and as banana. "
        "What they all agree on holds, whichever colour the number is."
    ),
    example=Example("3 . 7 . / . . . . / . . . . / . . . 6", marks="??.? / ???? / ???? / ????"),
    unless=VARIANTS,
)
def either_colour(now: Position, clue: int) -> Finding | int:
    board, dark, light = now.board, rectangles(now, clue), bananas(now, clue, MOST_CASES)
    shapes = dark.fitting + light.fitting
    shaded, white = agreed(shapes)
    is_few = dark.is_whole and light.is_whole and len(shapes) <= MOST_CASES
    if not (is_few and dark.fitting and light.fitting and (shaded | white) & now.open):
        return dark.seen | light.seen
    cites, clues = banana_grounds(board, clue, light)
    more = rectangle_grounds(board, clue, now.shaded, now.white)
    words = say(
        "{clue:clue} has {ways} possible shapes, shaded or white, and they agree that {so}",
        ways=len(shapes),
        clue=clue,
    )
    cases = [x.option() for x in shapes]
    return Finding(words, shaded, white, cites=cites | more[0], clues=clues | more[1], cases=cases)
