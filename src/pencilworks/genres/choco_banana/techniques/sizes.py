"""Techniques that count the cells of a group of either colour."""

from __future__ import annotations

from pencilworks.genres.choco_banana.techniques.groups import (
    ANY_BANANA,
    ANY_CHOCOLATE,
    colour_name,
    first,
    group_at,
    marked_numbers,
    painted,
    path,
    rivals,
)
from pencilworks.genres.choco_banana.techniques.shapes import sides
from pencilworks.kit import (
    Example,
    Finding,
    Layout,
    Position,
    bits,
    per_puzzle,
    say,
    technique,
)

# A few 2s that lie within sight of each other are shaded in one step.
_NEARBY, _MOST_TWOS = 9, 5
_MOST_NAMED = 4


@per_puzzle
def _small(board: Layout) -> int:
    return board.holding(1, 2)


@technique(
    "one-or-two",
    cost=1,
    at=lambda now: _small(now.board) & (now.open | now.white),
    lesson="One cell, or two joined cells, always make a rectangle. So every 1 and 2 is shaded.",
    example=Example(". 1 . . / . 3 . . / . . 4 . / . . . ."),
    unless=[ANY_BANANA],
)
def one_or_two(now: Position, clue: int) -> Finding:
    board, number, near = now.board, now.board.value(clue), clue
    # A 1 has a step to itself, as its border is drawn with it.
    twos = board.holding(2) & now.open if number == 2 and clue & now.open else 0
    for _ in range(_NEARBY if twos != clue and twos else 0):
        if (board.framed(near) & twos).bit_count() <= _MOST_TWOS:
            near = board.framed(near)
    clues = clue | near & twos
    words = say("a group of {n} is always a rectangle, so {so}", n=number)
    return Finding(words, shaded=clues, clues=clues)


@per_puzzle
def _oblong(board: Layout) -> int:
    values = set(board.puzzle.cells)
    return board.holding(*(x for x in values if x > 0 and not sides(x, board.size)))


@technique(
    "no-such-rectangle",
    cost=1,
    at=lambda now: _oblong(now.board) & (now.open | now.shaded),
    lesson=(
        "A number is white if no rectangle on the board has so many cells, "
        "as with an 11 on a 10×10 board."
    ),
    example=Example(". . . . / . . . . / . 4 . . / 5 . . ."),
    unless=[ANY_CHOCOLATE],
)
def no_such_rectangle(now: Position, clue: int) -> Finding:
    words = say("no rectangle on this board has {n} cells, so {so}", n=now.board.value(clue))
    return Finding(words, white=clue, clues=clue)


@technique(
    "finished-group",
    cost=1,
    at=marked_numbers,
    lesson="A group that has as many cells as its number is bordered by the other colour.",
    example=Example(". 3 . . / 1 . . 5 / . . . . / . . . .", marks="???? / #??? / ???? / ????"),
    afterword="that finishes {clue:clue}, so {border}",
)
def finished_group(now: Position, clue: int) -> Finding | int:
    board, group = now.board, group_at(now, clue)
    cells, number, name = group.cells, board.value(clue), group.name
    if rival := first(cells & rivals(board, clue)):
        words = say("{both:clue} are in one {name}", both=clue | rival, name=name)
        return Finding(words, cites=path(board, clue, rival, cells), clues=clue | rival, fails=True)
    size = cells.bit_count()
    if size > number:
        words = say("the {name} of {clue:clue} has {n} cells", name=name, clue=clue, n=size)
        return Finding(words, cites=cells, clues=clue, fails=True)
    if size < number or not group.rim & now.open:
        return group.rim & now.open
    is_few = (group.rim & now.open).bit_count() <= _MOST_NAMED
    words = say(
        "the {name} of {clue:clue} has its {n:#cell|cells}, so {border}",
        name=name,
        clue=clue,
        n=size,
        border=say(
            "{so}" if is_few else "its whole border is {colour}",
            colour=colour_name(not group.is_shaded),
        ),
    )
    return painted(words, group.rim, not group.is_shaded, cells, clue)


@technique(
    "only-way-to-grow",
    cost=2,
    at=marked_numbers,
    lesson="A group that is smaller than its number, and has only one way to grow, takes it.",
    example=Example(". . . . / . . 7 . / . . . 5 / . . . .", marks="???? / ??.# / ??#. / ??.."),
)
def only_way_to_grow(now: Position, clue: int) -> Finding | int:
    cells, rim, is_shaded = group = group_at(now, clue)
    way, size = rim & now.open, cells.bit_count()
    if size >= now.board.value(clue) or way & way - 1:
        return way
    if not way:
        words = say(
            "the {name} of {clue:clue} is shut in with only {n:#cell|cells}",
            name=group.name,
            clue=clue,
            n=size,
        )
        return Finding(words, cites=clue | rim, clues=clue, fails=True)
    words = say(
        "the {name} of {clue:clue} needs more cells and can grow only through {it:cells}, so {so}",
        name=group.name,
        clue=clue,
        it=way,
    )
    return painted(words, way, is_shaded, clue | rim, clue)


@technique(
    "different-numbers",
    cost=2,
    at=marked_numbers,
    lesson=(
        "Different numbers are never in one group. "
        "A cell that would join two of them takes the other colour."
    ),
    example=Example(". . . . / . . . . / . . . . / 3 5 . .", marks="???? / ???? / ???? / ?.??"),
)
def different_numbers(now: Position, clue: int) -> Finding | int:
    board, (cells, rim, is_shaded) = now.board, (group := group_at(now, clue))
    exits, own = rim & now.open, now.shaded if is_shaded else now.white
    if not exits:
        return 0
    beyond = board.flood(board.grown(exits), own ^ cells)
    rival = first((exits | beyond) & rivals(board, clue))
    if not rival:
        return exits | board.grown(exits | beyond)
    if rival & exits:
        words = say(
            "{it:clue} cannot be in the {name} of {clue:clue}, so {so}",
            it=rival,
            name=group.name,
            clue=clue,
        )
        cites = path(board, clue, rival, cells | rival)
        return painted(words, rival, not is_shaded, cites, clue | rival)
    other = board.flood(rival, beyond)
    between, cites = exits & board.grown(other), 0
    for each in bits(between):
        cites |= path(board, clue, rival, cells | each | other)
    words = say(
        "{it:or} would join {both:clue} in one {name}, so {so}",
        it=between,
        both=clue | rival,
        name=group.name,
    )
    return painted(words, between, not is_shaded, cites, clue | rival)


@technique(
    "too-large",
    cost=2,
    at=lambda now: now.board.numbers,
    lesson="A cell that would join groups into one larger than its number takes the other colour.",
    example=Example(". . . . / 4 . . 2 / 6 . . . / . . . .", marks="???? / ?#?# / ???? / ????"),
)
def too_large(now: Position, clue: int) -> Finding | int:
    board, number = now.board, now.board.value(clue)
    if clue & now.open:
        cells, exits, colours = 0, clue, [False, True]
    else:
        cells, rim, is_shaded = group_at(now, clue)
        exits, colours = rim & now.open, [is_shaded]
    seen = exits
    for is_shaded in colours:
        own = now.shaded if is_shaded else now.white
        beyond = board.flood(board.grown(exits), own ^ cells)
        seen |= board.grown(exits | beyond)
        if (cells | beyond).bit_count() < number:
            continue
        for way in bits(exits):
            joined = cells | board.flood(way, way | beyond)
            if joined.bit_count() > number:
                words = say(
                    "if {colour}, {it:cells} would put {clue:clue} in a group of {n}, so {so}"
                    if cells
                    else "if {colour}, {it:clue} would be in a group of {n}, so {so}",
                    it=way,
                    colour=colour_name(is_shaded),
                    clue=clue,
                    n=joined.bit_count(),
                )
                return painted(words, way, not is_shaded, joined, clue)
    return seen
