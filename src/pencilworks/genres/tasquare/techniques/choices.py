"""The few ways to settle one thing: a number, an empty box or a shaded group."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from pencilworks.genres.tasquare.techniques.numbers import (
    largest_needed,
    limits,
    with_exit,
)
from pencilworks.genres.tasquare.techniques.shared import without_overfilling
from pencilworks.genres.tasquare.techniques.squares import (
    Grounds,
    Square,
    fitting,
    growing_groups,
    has_shapes,
    noun,
    summed,
    touched,
    unsettled_numbers,
    until_marked,
)
from pencilworks.genres.tasquare.techniques.sums import sums, told
from pencilworks.kit import MOST_CASES, Option, Position, Words, bits, per_position, say


class Choice(NamedTuple):
    """At least one of these ways is in the answer."""

    words: Words
    ways: Sequence[Option]


class Choices(NamedTuple):
    each: Sequence[Choice]
    grounds: Grounds


@per_position
def unsettled(now: Position) -> int:
    """The clues that still want something, and a cell of each group that may grow."""
    board = now.board
    boxes = board.clues & ~summed(board) & ~board.grown(now.shaded)
    return unsettled_numbers(now) | growing_groups(now) | boxes if has_shapes(board) else 0


def _ways(squares: Sequence[Square]) -> list[Option]:
    """None at all if they are too many."""
    return [each.option() for each in squares] if len(squares) <= MOST_CASES else []


def _of_number(now: Position, clue: int, heeded: int) -> Choices:
    made, around = sums(now, clue, heeded), now.board.rim(clue)

    def whole() -> Iterator[Option]:
        for split in made.splits:
            for squares in product(*split.parts):
                shaded, white = 0, around & ~split.sides
                for square in squares:
                    shaded, white = shaded | square.cells, white | square.rim
                words = say("shading {all:and shape}", all=[each.cells for each in squares])
                yield Option(words, shaded, white)

    def choice(template: str, ways: list[Option], area: int = 0) -> Choice:
        words = say(template, clue=clue, n=len(ways), area=area, limits=limits(made))
        return Choice(with_exit(made, words), ways)

    if not made.splits:
        return Choices((), made.grounds)
    found = []
    if sum(prod(map(len, split.parts)) for split in made.splits) <= MOST_CASES:
        found.append(choice("{clue:clue} can be made in {n:#way|ways}", list(whole())))
    else:
        if len(made.splits) <= MOST_CASES:
            ways = [Option(told(clue, x), x.shaded, x.white) for x in made.splits]
            found.append(choice("{clue:clue} can be shared among its sides in {n:#way|ways}", ways))
        if places := largest_needed(made):
            template = "{limits}, with {n:#place|places} for the {area}"
            found.append(choice(template, _ways(places), places[0].area))
    return Choices(found, made.grounds)


def _of_box(now: Position, clue: int, heeded: int) -> Choices:
    around, squares = now.board.rim(clue), list[Square]()
    grounds, countless = Grounds(around & now.white, clue, around), False
    sides = bits(around & ~now.white)
    for side in sides:
        fits = fitting(now, side, 0, heeded)
        grounds, countless = grounds.plus(fits.grounds), countless or fits.countless
        squares += fits.squares
    found = [
        Choice(
            say("{clue:clue} needs one of {n} sides shaded", clue=clue, n=len(sides)),
            [Option(say("shading {side:first}", side=side), side) for side in sides],
        )
    ]
    if not countless:
        template = "{clue:clue} must touch a {shape}, which can lie in {n:#place|places}"
        words = say(template, clue=clue, n=len(squares), shape=noun(now.board))
        found.append(Choice(words, _ways(squares)))
    return Choices(found, grounds)


def _of_group(now: Position, cell: int, heeded: int) -> Choices:
    group = touched(now, cell)
    fits = fitting(now, group, 0, heeded)
    template = "the shaded {group:cells} can become a {shape} in {n:#way|ways}"
    words = say(template, shape=noun(now.board), group=group, n=len(fits.squares))
    return Choices([Choice(words, _ways(fits.squares))], fits.grounds)


def _few(now: Position, cell: int, heeded: int) -> Choices:
    board = now.board
    of = _of_number if cell & summed(board) else _of_box if cell & board.clues else _of_group
    each, grounds = of(now, cell, heeded)
    few = [x for x in each if x.ways]
    return Choices(
        [Choice(without_overfilling(grounds.clues & ~cell, x.words), x.ways) for x in few], grounds
    )


@until_marked
def choices(now: Position, cell: int) -> Choices:
    """Leaves out the squares that would overfill a number."""
    return _few(now, cell, summed(now.board))


def plainest(now: Position, cell: int, choice: Choice) -> tuple[Choice, Grounds]:
    """The same ways, without mention of the numbers that make no difference to them."""
    grounds = choices(now, cell).grounds
    for number in bits(grounds.clues & ~cell):
        fewer = _few(now, cell, grounds.clues & ~cell & ~number)
        for other in fewer.each:
            if other.ways == choice.ways:
                choice, grounds = other, fewer.grounds
    return choice, grounds
