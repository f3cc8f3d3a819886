"""What is seen at a glance round a clue."""

from __future__ import annotations

from pencilworks.genres.tasquare.techniques.squares import has_shapes, noun, touched
from pencilworks.kit import Example, Finding, Pattern, Position, bits, pattern, say, technique


@technique(
    "number-reached",
    cost=1,
    at=lambda now: now.board.numbers,
    lesson=(
        "Once a number touches as many shaded cells as it says, its squares are finished. "
        "The cells beside them are white, and so are the number's other sides."
    ),
    example=Example("1 4 . . / . . . . / . . . .", marks="..?? / #??? / ????"),
)
def number_reached(now: Position, clue: int) -> Finding | int:
    board = now.board
    if "count-cells" in board.variants:
        counted, seen = board.rim(clue) & now.shaded, board.rim(clue)
    else:
        counted = touched(now, clue)
        seen = board.grown(counted | clue)
    has, number = counted.bit_count(), board.value(clue)
    if has > number:
        words = say("{clue:clue} has {has} shaded cells, which is too many", clue=clue, has=has)
        return Finding(words, cites=counted, clues=clue, fails=True)
    if 0 < has < number and not seen & now.open:
        template = "{clue:clue} has {has:#shaded cell|shaded cells} and can get no more"
        return Finding(say(template, clue=clue, has=has), cites=seen, clues=clue, fails=True)
    if has < number or not seen & now.open:
        return seen
    words = say("{clue:clue} has its {has:#shaded cell|shaded cells}, so {so}", clue=clue, has=has)
    return Finding(words, white=seen & ~counted, cites=counted, clues=clue)


def _wanting(now: Position) -> int:
    """A board without clues is looked at from its first cell."""
    board = now.board
    if not board.clues:
        return 0 if now.shaded else 1
    counting = board.numbers if "count-cells" in board.variants else 0
    return board.clues & ~board.grown(now.shaded) | counting | board.holding(0)


def _last_cell(now: Position) -> Finding | int:
    if now.open.bit_count() > 1:
        return now.open
    if not now.open:
        return Finding(say("no cell is left to shade"), cites=now.white, fails=True)
    return Finding(say("some cell must be shaded, so {so}"), shaded=now.open, cites=now.white)


@technique(
    "last-side",
    cost=1,
    at=_wanting,
    lesson="Every clue touches a square. When all its sides but one are white, that one is shaded.",
    example=Example("1 4 . . / . . . . / . . . ."),
)
def last_side(now: Position, clue: int) -> Finding | int:
    board = now.board
    if not board.clues:
        return _last_cell(now)
    around, number = board.rim(clue), board.value(clue)
    if number == 0:
        words = say("{clue:clue} must touch a shaded cell, and may not", clue=clue)
        return Finding(words, clues=clue, fails=True)
    left, needs = around & ~now.white, max(number, 1) if "count-cells" in board.variants else 1
    if left.bit_count() > needs:
        return around
    fails = left.bit_count() < needs
    if needs > 1:
        words = say("{clue:clue} has only {n:#side|sides} to shade", clue=clue, n=left.bit_count())
        words = words if fails else say("{reason}, so {so}", reason=words)
    elif fails:
        words = say("{clue:clue} has no side left to shade", clue=clue)
    else:
        template = "{clue:clue} must touch a {shape} and has only {it:first} left, so {so}"
        words = say(template, clue=clue, shape=noun(board), it=left)
    return Finding(words, 0 if fails else left, cites=around & now.white, clues=clue, fails=fails)


def _between_sides(now: Position) -> int:
    board, shaded = now.board, now.shaded
    across, down = shaded << 1 | shaded >> 1, shaded << board.stride | shaded >> board.stride
    return across & down & now.white & board.framed(now.open) if has_shapes(board) else 0


@technique(
    "neighbouring-sides",
    cost=1.5,
    at=_between_sides,
    lesson=(
        "No square wraps round a white cell, so shaded cells on two neighbouring sides of one are "
        "in different squares. The corner between them is white, and they grow away from it."
    ),
    example=Example(". . . . / . . . 1 / 5 5 . . / . . . .", marks="???? / ?#?. / ..#? / ????"),
)
def neighbouring_sides(now: Position, cell: int) -> Finding | int:
    board = now.board
    for corner in bits(board.framed(cell) & ~board.grown(cell) & now.open):
        sides = board.rim(corner) & board.rim(cell)
        if not sides & ~now.shaded:
            words = say(
                "{sides:cells} cannot join round the white {cell:first} into a {shape}, so {so}",
                sides=sides,
                cell=cell,
                shape=noun(board),
            )
            return Finding(words, white=corner, cites=sides | cell)
    return board.framed(cell)


SMALL_NUMBER = pattern(
    "small-number",
    Pattern(
        "k _ / _ a",
        "{a:clue} needs single cells on three sides, and a cell diagonal to it is beside one of "
        "them, so {so}",
        numbers={"a": 3},
        then_white="k",
    ),
    Pattern(
        "x _ / a _ / _ k",
        "{a:clue} needs single cells on two of its three sides, and a cell diagonal to it is "
        "beside one of them, so {so}",
        numbers={"a": 2},
        outside="x",
        then_white="k",
    ),
    cost=2,
    lesson=(
        "A 3 is three single cells, so the four cells diagonal to it are white. "
        "So are the two that are diagonal to a 2 on the edge."
    ),
    example=Example("4 . . . / . . . 2 / . . . ."),
    unless=("count-cells", "rectangles"),
)
