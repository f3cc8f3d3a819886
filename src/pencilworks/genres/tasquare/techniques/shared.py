"""A square counts for every number that it touches."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pencilworks.genres.tasquare.techniques.numbers import READINGS, has_many_sums, limits, read
from pencilworks.genres.tasquare.techniques.shapes import beside_groups, group_at, joined_at
from pencilworks.genres.tasquare.techniques.squares import (
    growing_groups,
    noun,
    room,
    summed,
    unsettled_numbers,
)
from pencilworks.genres.tasquare.techniques.sums import Sums, split_among, sums
from pencilworks.kit import Example, Finding, Position, Words, bits, say, technique


def without_overfilling(numbers: int, then: Words) -> Words:
    if not numbers:
        return then
    return say("without overfilling {numbers:clue}, {then}", numbers=numbers, then=then)


def _any_reading(now: Position, made: Sums) -> Finding | int:
    for reading in READINGS:
        if isinstance(found := read(now, made, reading), Finding):
            return found
    return made.grounds.seen


def _heeding(now: Position, own: int, look: Callable[[int], Finding | int]) -> Finding | int:
    """What a look finds when it heeds other numbers, and as few of them as it can."""
    found = look(summed(now.board))
    if isinstance(found, int):
        return found
    for number in bits(found.clues & ~own):
        fewer = look(found.clues & ~own & ~number)
        if isinstance(fewer, Finding) and (fewer.fails or not found.fails):
            found = fewer
    return found._replace(words=without_overfilling(found.clues & ~own, found.words))


@technique(
    "too-large",
    cost=2.5,
    at=lambda now: growing_groups(now) | beside_groups(now),
    lesson=(
        "A shaded group cannot grow into a square that would overfill a number beside it, "
        "by giving it more shaded cells than it says."
    ),
    example=Example("1 . . . / . . . . / . 4 . .", marks=".??. / ??#? / ?.??"),
    unless=("count-cells",),
)
def too_large(now: Position, cell: int) -> Finding | int:
    return _heeding(now, 0, partial(group_at if cell & now.shaded else joined_at, now, cell))


@technique(
    "shared-square",
    cost=3,
    at=unsettled_numbers,
    lesson=(
        "A square counts for every number that it touches. "
        "When you look for a number's sum, leave out the squares that would overfill another."
    ),
    example=Example(". . . . / 1 5 . . / . . . . / . . ? ."),
)
def shared_square(now: Position, clue: int) -> Finding | int:
    def look(heeded: int) -> Finding | int:
        made = sums(now, clue, heeded)
        if heeded and made.grounds.clues == clue:
            return made.grounds.seen
        return _any_reading(now, made)

    return _heeding(now, clue, look)


@technique(
    "both-sums",
    cost=3.5,
    at=unsettled_numbers,
    lesson=(
        "A square that touches two numbers must be part of a sum for each. "
        "What one of them cannot use, the other cannot share with it."
    ),
    example=Example(
        "? . . . . . / . . . 4 . . / . . 5 . . . / . . . . . . / . 4 . . . 1",
        marks=".??.?? / ???.?? / ??..?? / ????.? / ..???.",
    ),
)
def both_sums(now: Position, clue: int) -> Finding | int:
    board, own, near = now.board, sums(now, clue, 0), 0
    seen, sides = own.grounds.seen, bits(board.rim(clue) & ~now.white)
    for square in own.squares:
        near |= square.rim
    for number in bits(near & summed(board) & ~clue):
        other = sums(now, number, 0)
        seen, usable = seen | other.grounds.seen, set(other.squares)
        if not usable or has_many_sums(other):
            continue
        if all(x in usable for x in own.squares if x.rim & number):
            continue
        fits = {
            side: [x for x in room(now, side, clue).squares if x in usable or not x.rim & number]
            for side in sides
        }
        found = _any_reading(now, split_among(now, clue, fits, own.grounds.plus(other.grounds)))
        if isinstance(found, Finding):
            template = "{limits}; as a {shape} that touches it must be part of that, {then}"
            words = say(template, limits=limits(other), shape=noun(board), then=found.words)
            return found._replace(words=words)
    return seen
