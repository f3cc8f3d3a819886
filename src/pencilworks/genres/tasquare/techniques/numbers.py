"""A number is a sum of squares, and only some sums have room."""

from __future__ import annotations

from collections.abc import Callable

from pencilworks.genres.tasquare.techniques.squares import (
    Square,
    agreed,
    drawn,
    named,
    noun,
    touched,
    unsettled_numbers,
)
from pencilworks.genres.tasquare.techniques.sums import (
    Sums,
    drawn_splits,
    spelled,
    sums,
    told,
    with_misfits,
)
from pencilworks.kit import (
    MOST_CASES,
    Example,
    Finding,
    Position,
    Technique,
    Words,
    bits,
    say,
    technique,
)

Reading = Callable[[Position, Sums], Finding | None]


def read(now: Position, made: Sums, reading: Reading) -> Finding | int:
    cites, clues, seen = made.grounds
    if has_many_sums(made) or not (found := reading(now, made)):
        return seen
    # A number that has all its cells is plainer told as such.
    if made.splits and touched(now, made.clue).bit_count() == now.board.value(made.clue):
        return seen
    return found._replace(
        words=with_exit(made, found.words),
        cites=cites,
        clues=clues,
        cases=with_misfits(now, made, list(found.cases)),
    )


def has_many_sums(made: Sums) -> bool:
    return len(made.totals) > MOST_CASES


def with_exit(made: Sums, words: Words) -> Words:
    return say("without being shut in, {then}", then=words) if made.could_shut_in else words


def _declared(name: str, reading: Reading, cost: float, lesson: str, example: Example) -> Technique:
    declare = technique(name, cost=cost, at=unsettled_numbers, lesson=lesson, example=example)
    return declare(lambda now, clue: read(now, sums(now, clue, 0), reading))


def limits(made: Sums) -> Words:
    """The sums that have room."""
    totals = made.totals
    if totals == [(1,)]:
        return say("{clue:clue} can only be a single cell", clue=made.clue)
    one, *others = made.squares
    # Rectangles of one area differ in shape, so only a square's area tells its size.
    if len(totals[0]) == len(totals) == 1 and (made.only_squares or not others):
        return say("{clue:clue} can only be one {one:size}", clue=made.clue, one=one.cells)
    return say("{clue:clue} can only be {sums:or}", clue=made.clue, sums=list(map(spelled, totals)))


def _one_way(now: Position, made: Sums) -> Finding | None:
    if not made.splits:
        words = say("no sum for {clue:clue} fits", clue=made.clue)
        return Finding(words, fails=True)
    split = made.splits[0]
    if len(made.splits) > 1 or max(map(len, split.parts)) > 1:
        return None
    if not (split.shaded | split.white) & now.open:
        return None
    words = say(
        "{limits}, which fits only at {squares:and shape}, so {squares:that is|those are} shaded, "
        "with white beside {squares:it|them} and the number",
        limits=limits(made),
        squares=[each.cells for each in made.squares],
    )
    return Finding(words, split.shaded, split.white)


def largest_needed(made: Sums) -> list[Square]:
    """The places for the largest area that every sum has, unless each has it more than once."""
    totals = made.totals
    area = max(set(totals[0]).intersection(*totals), default=0) if totals else 0
    once = any(each.count(area) == 1 for each in totals)
    return [each for each in made.squares if each.area == area] if once else []


def _overlap(now: Position, made: Sums) -> Finding | None:
    places = largest_needed(made)
    shaded, white = agreed(places)
    if not 0 < len(places) <= MOST_CASES or not (shaded | white) & now.open:
        return None
    if len(places) == 1:
        template = (
            "{limits}, and the {area} fits only at {at:shape}, "
            "so that is shaded, with white beside it"
        )
    elif made.totals == [(places[0].area,)]:
        template = "{limits}, and in {each} for that, {so}"
    else:
        template = "{limits}, and in {each} for the {area}, {so}"
    each = say("both places" if len(places) == 2 else "each of the {n} places", n=len(places))
    words = say(template, limits=limits(made), area=places[0].area, at=shaded, each=each)
    return Finding(words, shaded, white, cases=drawn(places))


def _the_sum(now: Position, made: Sums) -> Finding | None:
    return _one_way(now, made) or (_overlap(now, made) if len(largest_needed(made)) == 1 else None)


def _by_splits(made: Sums, shaded: int, white: int) -> Finding | None:
    """What all the ways to share a number among its sides agree on, if they are few."""
    if not 0 < len(made.splits) <= MOST_CASES or not shaded | white:
        return None
    if len(made.splits) == 1:
        only = told(made.clue, made.splits[0])
        words = say("{limits}, which fits only by {only}, so {so}", limits=limits(made), only=only)
    else:
        words = say("{limits}, and however that is placed, {so}", limits=limits(made))
    return Finding(words, shaded, white, cases=drawn_splits(made))


def _unused_side(now: Position, made: Sums) -> Finding | None:
    unused = now.board.rim(made.clue) & now.open
    for split in made.splits:
        unused &= ~split.sides
    if not unused or not made.splits:
        return None
    if cramped := unused & ~made.roomy_sides:
        template = "{limits}, and no such {shape} fits on {it:or}, so {so}"
        words = say(template, limits=limits(made), shape=noun(now.board), it=cramped)
        return Finding(words, white=cramped)
    return _by_splits(made, 0, unused)


def _needed_side(now: Position, made: Sums) -> Finding | None:
    needed = now.open
    for split in made.splits:
        needed &= split.sides
    if not needed or not made.splits:
        return None
    if (sides := made.roomy_sides).bit_count() == min(map(len, made.totals)):
        template = "{limits}, and only {it:cells} {it:has|have} room for such a {shape}, so {so}"
        return Finding(say(template, limits=limits(made), shape=noun(now.board), it=sides), needed)
    return _by_splits(made, needed, 0)


def _square_on_side(now: Position, made: Sums) -> Finding | None:
    for side in bits(now.board.rim(made.clue) & now.shaded if made.splits else 0):
        squares = [each for each in made.squares if each.cells & side]
        shaded, white = agreed(squares)
        if len(squares) > MOST_CASES or not (shaded | white) & now.open:
            continue
        if len(squares) > 1:
            template = "{limits}, and however that fits over {group:cells}, it follows that {so}"
        elif shaded == touched(now, side):
            template = "{limits}, and wherever that fits, {square} grows no larger, so {so}"
        else:
            template = (
                "{limits}, so the shaded {group:cells} must become {square}, with white beside it"
            )
        words = say(
            template,
            limits=limits(made),
            group=touched(now, side),
            square=named(squares[0]),
        )
        return Finding(words, shaded, white, cases=drawn(squares))
    return None


def _few_ways(now: Position, made: Sums) -> Finding | None:
    shaded = white = now.open
    for split in made.splits:
        shaded, white = shaded & split.shaded, white & split.white
    return _by_splits(made, shaded, white)


READINGS = (_the_sum, _square_on_side, _overlap, _unused_side, _needed_side, _few_ways)

THE_SUM = _declared(
    "the-sum",
    _the_sum,
    2,
    "Write a number as a sum of 1, 4, 9, 16 and so on, with at most one square for each side. "
    "If a square that it needs fits in only one place, shade the whole of it.",
    Example("9 . . . / . . . . / . . . ."),
)
SIZE_FROM_THE_SUM = _declared(
    "size-from-the-sum",
    _square_on_side,
    2,
    "A shaded cell beside a number is in one of the squares of its sum. "
    "That limits how large it can become, and how small it can stay.",
    Example(". . . ? / 4 . . . / . . . .", marks="???. / .#?? / ????"),
)
OVERLAP = _declared(
    "overlap",
    _overlap,
    2.5,
    "A square that a number needs may fit in a few places. "
    "A cell that it covers in all of them is shaded, and one that it always borders is white.",
    Example("? . 4 . / . . . . / . . . ."),
)
UNUSED_SIDE = _declared(
    "unused-side",
    _unused_side,
    2.5,
    "A side of a number is white if no square that fits there is part of a sum that works.",
    Example("1 . . . / . . . . / . . 4 ."),
)
NEEDED_SIDE = _declared(
    "needed-side",
    _needed_side,
    2.5,
    "A side of a number is shaded if the other sides cannot make the number without it.",
    Example(". 1 . . / . 5 . . / . . . . / . . 4 ."),
)
FEW_WAYS = _declared(
    "few-ways",
    _few_ways,
    3,
    "Go through the few ways to share a number among its sides, and mark what they agree on. "
    "Squares on neighbouring sides grow away from each other, so the middle of three is one cell.",
    Example(". ? . . / . 2 . . / . . . ."),
)
