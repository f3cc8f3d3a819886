"""Techniques that pencil in each of a number's few shapes, with the border that it would have."""

from __future__ import annotations

from pencilworks.genres.choco_banana.techniques.flaws import NeighbourPencil, Pencil
from pencilworks.genres.choco_banana.techniques.groups import (
    VARIANTS,
    maybe_white,
    open_numbers,
    unfinished_numbers,
)
from pencilworks.genres.choco_banana.techniques.weighing import (
    BANANA,
    RECTANGLE,
    SHAPE,
    weigh,
    weigh_exceptions,
)
from pencilworks.kit import Example, Finding, Position, technique


def _maybe_shaded(now: Position) -> int:
    return unfinished_numbers(now) & (now.open | now.shaded)


@technique(
    "trapped-rectangle",
    cost=2.5,
    at=_maybe_shaded,
    lesson=(
        "A chocolate has a white border. It cannot lie where part of that border would be left "
        "as a rectangular banana."
    ),
    example=Example(". 3 . . / . . 3 . / 4 . . . / . . . ."),
    unless=VARIANTS,
)
def trapped_rectangle(now: Position, clue: int) -> Finding | int:
    pencil = Pencil(now)
    return weigh(pencil, clue, RECTANGLE, pencil.trap)


@technique(
    "white-border",
    cost=3,
    at=_maybe_shaded,
    lesson=(
        "Pencil in each rectangle that fits over a number, with its white border, and drop those "
        "whose border breaks a rule. If none is left, the number is white. If the number is "
        "already shaded, mark what the rest agree on."
    ),
    example=Example(". . 9 . / . . . . / . . . . / 3 . 4 ."),
    unless=VARIANTS,
)
def white_border(now: Position, clue: int) -> Finding | int:
    return weigh(Pencil(now), clue, RECTANGLE)


@technique(
    "shaded-border",
    cost=3.5,
    at=maybe_white,
    lesson=(
        "Pencil in each banana that fits over a number, with its shaded border, and drop those "
        "whose border breaks a rule. If none is left, the number is shaded. If the number is "
        "already white, mark what the rest agree on."
    ),
    example=Example(". 3 . 3 / . . . . / . . . 6 / . . . ."),
    unless=VARIANTS,
)
def shaded_border(now: Position, clue: int) -> Finding | int:
    return weigh(Pencil(now), clue, BANANA)


@technique(
    "either-border",
    cost=4,
    at=open_numbers,
    lesson=(
        "Pencil in a number's few shapes of both colours, and drop those whose border breaks a "
        "rule. What the rest agree on holds, even if the number's own colour stays open."
    ),
    example=Example(". . . 3 / . 4 . . / . . . 6 / . . . ."),
    unless=VARIANTS,
)
def either_border(now: Position, clue: int) -> Finding | int:
    return weigh(Pencil(now), clue, SHAPE)


@technique(
    "few-exceptions",
    cost=4.5,
    at=unfinished_numbers,
    lesson=(
        "A number may have many shapes, of which only a few let some cell be white, or be shaded. "
        "If each of those few breaks a rule, the cell has the other colour."
    ),
    example=Example(". . . . / . . . . / 4 . . . / . 3 . ."),
    unless=VARIANTS,
)
def few_exceptions(now: Position, clue: int) -> Finding | int:
    kind = RECTANGLE if clue & now.shaded else BANANA if clue & now.white else SHAPE
    return weigh_exceptions(Pencil(now), clue, kind)


@technique(
    "two-numbers",
    cost=5,
    at=unfinished_numbers,
    lesson=(
        "Pencil in each of a number's few shapes, and drop those that leave no shape for a number "
        "close by. Mark what the rest agree on."
    ),
    example=Example(". . 6 . / . . . . / . . . 3 / 4 . . ."),
    unless=VARIANTS,
)
def two_numbers(now: Position, clue: int) -> Finding | int:
    pencil = NeighbourPencil(now)
    kinds = [RECTANGLE] if clue & now.shaded else [BANANA] if clue & now.white else []
    for kind in kinds or (RECTANGLE, BANANA, SHAPE):
        if isinstance(found := weigh(pencil, clue, kind), Finding):
            return found
    return pencil.seen
