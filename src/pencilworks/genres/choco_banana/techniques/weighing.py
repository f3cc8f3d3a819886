"""Going through a number's shapes, and dropping those that have a flaw."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pencilworks.genres.choco_banana.techniques.flaws import Flaw, Pencil
from pencilworks.genres.choco_banana.techniques.groups import colour_name
from pencilworks.genres.choco_banana.techniques.shapes import (
    Bananas,
    Shape,
    Shapes,
    banana_grounds,
    bananas,
    rectangle_grounds,
    rectangles,
)
from pencilworks.kit import MOST_CASES, Finding, Option, Position, Words, bits, say

Judge = Callable[[int, int], Flaw | None]


class Kind(NamedTuple):
    """Which of a number's shapes are gone through, by name."""

    one: Words
    several: Words


RECTANGLE = Kind(say("rectangle"), say("rectangles"))
BANANA = Kind(say("banana"), say("bananas"))
SHAPE = Kind(say("shape"), say("shapes"))
_MOST_BANANAS = 16


def weigh(pencil: Pencil, clue: int, kind: Kind, judge: Judge | None = None) -> Finding | int:
    """What the shapes of one kind agree on, less those that have a flaw."""
    now, judge = pencil.now, judge or pencil.flaw
    shapes = _listed(pencil, clue, kind, MOST_CASES)
    if not 0 < len(shapes) <= MOST_CASES:
        return pencil.seen
    # While a number may have the other colour, shapes of one colour can only rule their own out.
    is_trial = kind != SHAPE and bool(clue & now.open)
    flaws, shared = list[Flaw | None](), (now.open, now.open)
    for shaded, white, _ in shapes:
        flaws.append(judge(shaded, white))
        if not flaws[-1]:
            shared = shared[0] & shaded, shared[1] & white
            if is_trial or not any(shared):
                return pencil.seen
    if not any(flaws):
        return pencil.seen

    cites, clues = _grounds(now, clue, kind, MOST_CASES, [x for x in flaws if x])
    cases = list(map(_case, shapes, flaws))
    left = [shape for shape, flaw in zip(shapes, flaws, strict=True) if not flaw]
    words = _told(clue, kind, shapes, [x for x in flaws if x], left, is_trial)
    if is_trial:
        shared = (0, clue) if kind == RECTANGLE else (clue, 0)
    elif not left:
        return Finding(words, cites=cites, clues=clues, cases=cases, fails=True)
    elif len(left) == 1:
        # The border is left to the technique that fences any finished group.
        shared = shared[0] & left[0].cells, shared[1] & left[0].cells
    return Finding(words, *shared, cites=cites, clues=clues, cases=cases)


def weigh_exceptions(pencil: Pencil, clue: int, kind: Kind) -> Finding | int:
    """A mark that all of many shapes make, but for a few that have a flaw."""
    now, shapes = pencil.now, _listed(pencil, clue, kind, _MOST_BANANAS)
    if len(shapes) <= MOST_CASES:
        return pencil.seen
    shaded, white, flawed = now.open, now.open, list[tuple[Shape, Flaw]]()
    for shape in shapes:
        if shaded & ~shape.shaded or white & ~shape.white:
            if flaw := pencil.flaw(shape.shaded, shape.white):
                flawed.append((shape, flaw))
            else:
                shaded, white = shaded & shape.shaded, white & shape.white
                if not shaded | white:
                    return pencil.seen
    if len(flawed) == len(shapes):
        shaded, white = shaded & shapes[0].shaded, white & shapes[0].white
    exceptions = {
        cell: [x for x in flawed if not cell & (x[0].shaded if cell & shaded else x[0].white)]
        for cell in bits(shaded | white)
    }
    # A mark without any exception would rest on all the shapes, which are too many to draw.
    drawable = {cell: few for cell, few in exceptions.items() if 0 < len(few) <= MOST_CASES}
    if not drawable:
        return pencil.seen
    cell, few = min(drawable.items(), key=lambda each: len(each[1]))
    flaws = [flaw for _, flaw in few]
    words = say(
        "only one {kind} over {clue:clue} lets {it:cells} be {other}, and it would {harm:or}, "
        "so {it:cells} is {colour}"
        if len(few) == 1
        else "only {out} {kinds} over {clue:clue} let {it:cells} be {other}, and each would "
        "{harm:or}, so {it:cells} is {colour}",
        out=len(few),
        kind=kind.one,
        kinds=kind.several,
        clue=clue,
        it=cell,
        colour=colour_name(bool(cell & shaded)),
        other=colour_name(bool(cell & white)),
        harm=_harm(flaws),
    )
    cites, clues = _grounds(now, clue, kind, _MOST_BANANAS, flaws)
    cases = [_case(*each) for each in few]
    return Finding(words, cell & shaded, cell & white, cites=cites, clues=clues, cases=cases)


def _listed(pencil: Pencil, clue: int, kind: Kind, most_bananas: int) -> list[Shape]:
    """None at all if there are too many to list."""
    lists: list[Shapes | Bananas] = [] if kind == BANANA else [rectangles(pencil.now, clue)]
    lists += [] if kind == RECTANGLE else [bananas(pencil.now, clue, most_bananas)]
    shapes = []
    for each in lists:
        shapes += each.fitting
        pencil.seen |= each.seen
    return shapes if all(each.is_whole for each in lists) else []


def _grounds(
    now: Position, clue: int, kind: Kind, most_bananas: int, flaws: list[Flaw]
) -> tuple[int, int]:
    grounds = [(x.cites, x.clues) for x in flaws]
    if kind != BANANA:
        grounds.append(rectangle_grounds(now.board, clue, now.shaded, now.white))
    if kind != RECTANGLE:
        grounds.append(banana_grounds(now.board, clue, bananas(now, clue, most_bananas)))
    cites = clues = clue
    for marks, numbers in grounds:
        cites, clues = cites | marks, clues | numbers
    return cites, clues


def _harm(flaws: list[Flaw]) -> list[Words]:
    """What they do, or in short if the cases must tell."""
    kinds = dict.fromkeys(each.kind.template for each in flaws)
    return [say(x) for x in kinds] if len(kinds) <= 2 else [say("break a rule")]


def _case(shape: Shape, flaw: Flaw | None) -> Option:
    if not flaw:
        return shape.option()
    words = say(
        "with the {name} {cells:shape}, {flaw}", name=shape.name, cells=shape.cells, flaw=flaw.words
    )
    return Option(words, shape.shaded, shape.white, possible=False)


def _told(
    clue: int, kind: Kind, shapes: list[Shape], flaws: list[Flaw], left: list[Shape], is_trial: bool
) -> Words:
    told = partial(say, clue=clue, kind=kind.one, kinds=kind.several, ways=len(shapes))
    told = partial(told, harm=_harm(flaws), flaw=flaws[0].words)
    if left:
        return told(
            "of the {ways} {kinds} that fit over {clue:clue}, {out} would {harm:or}, "
            "so its {name} is {cells:shape}"
            if len(left) == 1
            else "of the {ways} {kinds} that fit over {clue:clue}, {out} would {harm:or}; "
            "the rest agree that {so}",
            out=len(flaws),
            name=left[0].name,
            cells=left[0].cells,
        )
    if len(shapes) == 1:
        return told(
            "the only {kind} that fits over {clue:clue} is {cells:shape}, but then {flaw}, so {so}"
            if is_trial
            else "the only {kind} that fits over {clue:clue} is {cells:shape}, and then {flaw}",
            cells=shapes[0].cells,
        )
    if len(shapes) == 2:
        return told(
            "both {kinds} that fit over {it:clue} would {harm:or}, so {so}"
            if is_trial
            else "both {kinds} that fit over {it:clue} would {harm:or}",
            it=clue,
        )
    return told(
        "each of the {ways} {kinds} that fit over {it:clue} would {harm:or}, so {so}"
        if is_trial
        else "each of the {ways} {kinds} that fit over {it:clue} would {harm:or}",
        it=clue,
    )
