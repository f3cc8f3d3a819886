"""What one way to settle a thing may plainly do wrong, to the white cells or to a neighbour."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pencilworks.genres.tasquare.techniques.choices import Choice, choices, plainest, unsettled
from pencilworks.genres.tasquare.techniques.squares import (
    Grounds,
    Square,
    growing,
    noun,
    room,
    summed,
    unsettled_numbers,
    until_marked,
)
from pencilworks.genres.tasquare.techniques.sums import Sums, sums
from pencilworks.genres.tasquare.techniques.white import cut_by
from pencilworks.kit import MOST_CASES, Option, Position, Words, bits, say

# A clue or a group farther than this from a way's marks is no neighbour of it.
_REACH = 3


class Sequel(NamedTuple):
    """A way that would be left to a clue nearby, and what the two together would do wrong."""

    clue: int
    way: Option
    reason: Words


class Objection(NamedTuple):
    """What a way would do wrong, in full and in short, if anything."""

    grounds: Grounds
    reason: Words | None = None
    gist: Words | None = None
    sequels: Sequence[Sequel] = ()


Test = Callable[[Position, int, int], Objection]


def _survives(squares: Sequence[Square], shaded: int, white: int) -> bool:
    for cells, rim, _ in squares:  # noqa: SIM110 (a generator takes twice as long)
        if not (cells & white or rim & shaded):
            return True
    return False


def _leaves_a_sum(made: Sums, taken: int, shaded: int, white: int) -> bool:
    """`taken` are the number's sides among the shaded cells."""
    for sides, parts, _, _ in made.splits:
        if taken & sides == taken:
            for part in parts:
                if not _survives(part, shaded, white):
                    break
            else:
                return True
    return False


@until_marked
def cuts_white(now: Position, shaded: int, white: int) -> Objection:
    if "split-white" in now.board.variants:
        return Objection(Grounds())
    inside, outside, grounds = cut_by(now, shaded, white)
    if not inside:
        return Objection(grounds)
    reason = say("cut the white {a:first} off from {b:first}", a=inside, b=outside)
    return Objection(grounds, reason, say("cut the white cells apart"))


@until_marked
def _starves_clue(now: Position, shaded: int, white: int) -> Objection:
    board = now.board
    clues = board.clues & board.grown(white & now.open)
    for clue in bits(clues):
        if not board.rim(clue) & ~(white | now.white):
            reason = say("leave {clue:clue} no side to shade", clue=clue)
            return Objection(Grounds(board.rim(clue) & now.white, clue, white), reason, reason)
    return Objection(Grounds(seen=board.grown(clues) | white))


def _spoils(now: Position, shaded: int, white: int, heeded: int) -> Objection:
    board, new = now.board, (shaded | white) & now.open
    seen, beside = shaded | white, board.grown(shaded)
    for clue in bits(unsettled_numbers(now) & board.near(new, _REACH)):
        made = sums(now, clue, heeded)
        seen |= made.grounds.seen
        if len(made.splits) > MOST_CASES or not made.grounds.seen & new:
            continue
        if not _leaves_a_sum(made, clue & beside and board.rim(clue) & shaded, shaded, white):
            gist = reason = say("leave {clue:clue} no sum that fits", clue=clue)
            if others := made.grounds.clues & ~clue:
                template = "leave {clue:clue} no sum that fits without overfilling {others:clue}"
                reason = say(template, clue=clue, others=others)
            return Objection(made.grounds._replace(seen=seen), reason, gist)
    return Objection(Grounds(seen=seen))


@until_marked
def _spoils_sum(now: Position, shaded: int, white: int) -> Objection:
    return _spoils(now, shaded, white, 0)


@until_marked
def _spoils_shared_sum(now: Position, shaded: int, white: int) -> Objection:
    return _spoils(now, shaded, white, summed(now.board))


@until_marked
def _cramps_group(now: Position, shaded: int, white: int) -> Objection:
    board = now.board
    seen = board.near(shaded | white, _REACH)
    for group in board.parts(growing(now), seen):
        fits = room(now, group, 0)
        seen |= fits.grounds.seen
        if not fits.countless and not _survives(fits.squares, shaded, white):
            reason = say("leave no {shape} for {group:cells}", shape=noun(board), group=group)
            return Objection(fits.grounds._replace(seen=seen), reason, reason)
    return Objection(Grounds(seen=seen))


def cuts_together(now: Position, shaded: int, white: int, way: Option) -> Objection:
    """As `cuts_white` with a way added. Chains that stay apart are judged once, not in pairs."""
    one, other = cuts_white(now, shaded, white), cuts_white(now, way.shaded, way.white)
    if one.reason or other.reason or one.grounds.seen & way.shaded or other.grounds.seen & shaded:
        return cuts_white(now, shaded | way.shaded, white | way.white)
    return Objection(Grounds(seen=one.grounds.seen | other.grounds.seen))


def _fences(now: Position, shaded: int, white: int, clue: int, choice: Choice) -> Objection:
    """Whether each of a clue's ways that suits these marks would close a fence with them."""
    sequels, cuts = [], Grounds()
    for way in choice.ways:
        if not (way.shaded & white or way.white & shaded):
            cut = cuts_together(now, shaded, white, way)
            cuts = cuts.plus(cut.grounds)
            if not cut.reason:
                return Objection(cuts)
            sequels.append(Sequel(clue, way, cut.reason))
    grounds = plainest(now, clue, choice)[1].plus(cuts)
    template = (
        "leave {clue:clue} only ways that cut the white cells apart"
        if sequels
        else "leave {clue:clue} no way that fits"
    )
    reason = say(template, clue=clue)
    if others := grounds.clues & ~clue:
        template = (
            "leave {clue:clue} only ways that cut the white cells apart or overfill {others:clue}"
            if sequels
            else "leave {clue:clue} no way that fits without overfilling {others:clue}"
        )
        reason = say(template, clue=clue, others=others)
    return Objection(grounds, reason, reason, sequels)


@until_marked
def _hems_in(now: Position, shaded: int, white: int) -> Objection:
    """A clue nearby is left only with ways that would close a fence together with this one."""
    board, seen, found = now.board, now.board.near(shaded | white, _REACH + 2), []
    near = board.near((shaded | white) & now.open, _REACH + 1)
    for clue in bits(unsettled(now) & board.clues & near):
        each, grounds = choices(now, clue)
        seen |= grounds.seen
        for choice in each:
            objection = _fences(now, shaded, white, clue, choice)
            seen |= objection.grounds.seen
            found += [objection] if objection.reason else []
    if not found:
        return Objection(Grounds(seen=seen))
    fewest = min(found, key=lambda each: len(each.sequels))
    return fewest._replace(grounds=fewest.grounds._replace(seen=seen))


CLUE_TESTS = (_starves_clue, _spoils_sum)
ALL_TESTS = (_starves_clue, cuts_white, _spoils_sum, _cramps_group, _spoils_shared_sum, _hems_in)
