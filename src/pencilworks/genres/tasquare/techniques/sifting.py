"""Go through the few ways to settle one thing, and keep those that break no rule next to it."""

from __future__ import annotations

from collections.abc import Sequence

from pencilworks.genres.tasquare.techniques.choices import Choice, choices, plainest, unsettled
from pencilworks.genres.tasquare.techniques.objections import (
    ALL_TESTS,
    CLUE_TESTS,
    Objection,
    Test,
    cuts_white,
)
from pencilworks.genres.tasquare.techniques.squares import Grounds, summed
from pencilworks.kit import MOST_CASES, Example, Finding, Option, Position, Words, say, technique


def _objection(now: Position, way: Option, tests: Sequence[Test]) -> Objection:
    seen = 0
    for test in tests:
        objection = test(now, way.shaded, way.white)
        seen |= objection.grounds.seen
        if objection.reason:
            return objection
    return Objection(Grounds(seen=seen))


def _sifted(now: Position, cell: int, tests: Sequence[Test]) -> Finding | int:
    each, (_, _, seen) = choices(now, cell)
    for choice in each:
        shaded = white = now.open
        objections = []
        for way in choice.ways:
            objections.append(objection := _objection(now, way, tests))
            seen |= objection.grounds.seen
            if not objection.reason:
                shaded, white = shaded & way.shaded, white & way.white
                if not shaded | white:
                    break
        else:
            is_few = sum(len(x.sequels) or 1 for x in objections) <= MOST_CASES
            if is_few and (any(x.reason for x in objections) or not tests):
                return _finding(now, cell, choice, objections)
    return seen


def _in_short(gists: list[Words]) -> Words:
    spoiled = {each.slots.get("clue", 0) for each in gists}
    if 0 not in spoiled:
        return say("leave {clues:or clue} no way that works", clues=list(spoiled))
    if len(gists) == 2:
        return say("{gists:or}", gists=gists)
    return say("break a rule")


def _ruled_out(way: Option, objection: Objection) -> list[Option]:
    """The way as a case, or as one case with each way that it leaves to a neighbour."""
    if not objection.sequels:
        words = say("{way} would {reason}", way=way.words, reason=objection.reason)
        return [way._replace(words=words, possible=False)]
    template = "after {way}, {sequel} for {clue:clue} would {reason}"
    return [
        Option(
            say(template, way=way.words, sequel=sequel.words, clue=clue, reason=reason),
            way.shaded | sequel.shaded,
            way.white | sequel.white,
            possible=False,
        )
        for clue, sequel, reason in objection.sequels
    ]


def _finding(now: Position, cell: int, choice: Choice, objections: list[Objection]) -> Finding:
    choice, grounds = plainest(now, cell, choice)
    shaded = white = -1
    cases, gists, left = list[Option](), list[Words](), list[Option]()
    for way, objection in zip(choice.ways, objections, strict=True):
        if gist := objection.gist:
            cases += _ruled_out(way, objection)
            grounds = grounds.plus(objection.grounds)
            gists += [] if gist in gists else [gist]
        else:
            cases.append(way)
            left.append(way)
            shaded, white = shaded & way.shaded, white & way.white
    out = len(choice.ways) - len(left)
    if not left:
        shaded = white = 0
        template = "{ways}, and {all:that|each} would {gists:or}"
    elif not out:
        template = "{ways}, and in each of them {so}"
    else:
        template = "{ways}, but {out} of them would {gists:or}; in the {left:other|others}, {so}"
    if len(gists) > 1:
        gists = [_in_short(gists)]
    words = say(template, ways=choice.words, all=choice.ways, out=out, gists=gists, left=left)
    cites, clues, _ = grounds
    return Finding(words, shaded, white, cites=cites, clues=clues, cases=cases, fails=not left)


@technique(
    "either-side",
    cost=3,
    at=lambda now: unsettled(now) & now.board.clues & ~summed(now.board),
    lesson=(
        "An empty box touches at least one square. When only a few squares could do that, "
        "mark what they all agree on."
    ),
    example=Example(". . 1 . / . . . 2 / ? . 1 ."),
)
def either_side(now: Position, cell: int) -> Finding | int:
    return _sifted(now, cell, ())


@technique(
    "keep-white-joined",
    cost=3,
    at=unsettled,
    lesson=(
        "Of the few ways to settle a clue or a shaded group, leave out those that would cut the "
        "white cells apart. Mark what the others agree on."
    ),
    example=Example(". ? . . / . 2 . . / . . . .", marks="?.?? / ?.?? / .?.?"),
    unless=("split-white",),
)
def keep_white_joined(now: Position, cell: int) -> Finding | int:
    return _sifted(now, cell, [cuts_white])


@technique(
    "spare-the-neighbour",
    cost=3.5,
    at=unsettled,
    lesson=(
        "Of the few ways to settle a clue or a shaded group, leave out those that would leave a "
        "clue nearby with no side to shade or no sum. Mark what the others agree on."
    ),
    example=Example(". 1 . . / 1 . 2 . / . 1 . ."),
)
def spare_the_neighbour(now: Position, cell: int) -> Finding | int:
    return _sifted(now, cell, CLUE_TESTS)


@technique(
    "two-clues",
    cost=5,
    at=unsettled,
    lesson=(
        "Two clues close together can build a fence that cuts the white cells apart. Leave out "
        "each way to settle one that breaks a rule, or that leaves the other only ways to close "
        "such a fence. Mark what the rest agree on."
    ),
    example=Example(". 2 . . / . . . . / . 2 . .", marks="?.?? / .?.? / ?.??"),
)
def two_clues(now: Position, cell: int) -> Finding | int:
    return _sifted(now, cell, ALL_TESTS)
