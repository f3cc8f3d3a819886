"""The ways to make a number from the squares that fit on its sides."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations, combinations_with_replacement, product
from math import isqrt
from typing import NamedTuple

from pencilworks.genres.tasquare.techniques.squares import (
    Grounds,
    Square,
    agreed,
    fitting,
    until_marked,
)
from pencilworks.kit import (
    MOST_CASES,
    Grid,
    Option,
    Position,
    Words,
    bitboard,
    bits,
    check_budget,
    say,
)

# Larger numbers have too many sums to go through those that do not fit.
_LARGEST_SPELLED = 50


class Split(NamedTuple):
    """A number shared among some of its sides: for each, the squares of one area that fit there."""

    sides: int
    parts: tuple[Sequence[Square], ...]
    shaded: int
    white: int
    """With `shaded`, the marks that hold whichever of those squares are chosen."""


@dataclass
class Sums:
    clue: int
    fits: Mapping[int, Sequence[Square]]
    """The squares that have room on each side, be they part of a sum or not."""
    splits: Sequence[Split]
    grounds: Grounds
    could_shut_in: bool
    """Whether a split was left out because it shades every side."""
    only_squares: bool

    @cached_property
    def squares(self) -> list[Square]:
        return sorted({each for split in self.splits for part in split.parts for each in part})

    @cached_property
    def totals(self) -> list[tuple[int, ...]]:
        areas = [sorted([x[0].area for x in each.parts], reverse=True) for each in self.splits]
        return sorted(set(map(tuple, areas)), reverse=True)

    @property
    def roomy_sides(self) -> int:
        """Those with room for an area that occurs in one of the sums."""
        areas = set[int]().union(*self.totals)
        return sum(side for side, fit in self.fits.items() if any(x.area in areas for x in fit))


@lru_cache(maxsize=2048)
def _uses(size: Grid, free: tuple[int, ...]) -> list[tuple[int, tuple[int, ...], int]]:
    """Each set of the sides at these places, with the cells that lie between two of them."""
    board, found = bitboard(size), []
    near = {1 << place: board.grown(1 << place) for place in free}
    for number in range(1, len(free) + 1):
        for sides in combinations(near, number):
            between = 0
            for first, second in combinations(sides, 2):
                between |= near[first] & near[second]
            found.append((sum(sides), sides, between))
    return found


@until_marked
def sums(now: Position, clue: int, heeded: int) -> Sums:
    board, fits = now.board, {}
    around = board.rim(clue)
    cites, clues, seen = around ^ around & now.open, clue, around
    for side in bits(around ^ around & now.white):
        fits[side], grounds, _ = fitting(now, side, clue, heeded)
        cites, clues, seen = cites | grounds.cites, clues | grounds.clues, seen | grounds.seen
    if heeded and clues == clue:
        # No square was left out, so the splits are those that heed nothing.
        return replace(sums(now, clue, 0), grounds=Grounds(cites, clues, seen))
    return split_among(now, clue, fits, Grounds(cites, clues, seen))


def split_among(
    now: Position, clue: int, fits: Mapping[int, Sequence[Square]], grounds: Grounds
) -> Sums:
    """Two squares round a clue are apart just if neither covers a cell between their sides."""
    board, splits, could_shut_in = now.board, [], False
    around, number = board.rim(clue), board.value(clue)
    needs_exit = "split-white" not in board.variants and min(board.size) > 1
    free = tuple([side.bit_length() - 1 for side, squares in fits.items() if squares])
    taken = around & now.shaded
    for used, sides, between in _uses(board.size, free):
        if taken & used != taken:
            continue
        by_area: list[dict[int, list[Square]]] = [{} for _ in sides]
        for side, areas in zip(sides, by_area, strict=True):
            for square in fits[side]:
                if not square.cells & between:
                    areas.setdefault(square.area, []).append(square)
        for parts in _adding_to(number, by_area):
            if used == around and needs_exit:
                could_shut_in = True
                break
            shaded, white = 0, around ^ used
            for cells, rim in map(agreed, parts):
                shaded, white = shaded | cells, white | rim
            splits.append(Split(used, parts, shaded, white))
    return Sums(clue, fits, splits, grounds, could_shut_in, "rectangles" not in board.variants)


def _adding_to(
    number: int, sides: list[dict[int, list[Square]]]
) -> Iterator[tuple[list[Square], ...]]:
    *others, last = sides
    for areas in product(*others):
        if rest := last.get(number - sum(areas)):
            check_budget()
            yield *map(dict.__getitem__, others, areas), rest


def spelled(areas: tuple[int, ...]) -> Words:
    return say("{areas:sum}" if len(areas) > 1 else "a single {areas:sum}", areas=areas)


def told(clue: int, split: Split) -> Words:
    parts = [
        say("{area} {towards:side}", area=part[0].area, towards=(clue, side))
        for side, part in zip(bits(split.sides), split.parts, strict=True)
    ]
    return say("taking {parts:and}", parts=parts)


def drawn_splits(made: Sums) -> list[Option]:
    few = made.splits if len(made.splits) > 1 else ()
    return [Option(told(made.clue, split), split.shaded, split.white) for split in few]


@lru_cache(maxsize=256)
def _on_paper(number: int, most: int) -> list[tuple[int, ...]]:
    areas = [side * side for side in range(isqrt(number), 0, -1)]
    some = (x for n in range(1, most + 1) for x in combinations_with_replacement(areas, n))
    return [each for each in some if sum(each) == number]


def with_misfits(now: Position, made: Sums, cases: list[Option]) -> list[Option]:
    """These cases, and then the sums that are right on paper only, if all can be shown."""
    board, misfits = now.board, []
    around, number, totals = board.rim(made.clue), board.value(made.clue), made.totals
    if number > _LARGEST_SPELLED or board.variants:
        return cases
    for areas in _on_paper(number, (around & ~now.white).bit_count()):
        if areas in totals:
            continue
        if len(areas) == around.bit_count() and min(board.size) > 1:
            template = "{sum} would shade every side of the number and shut it in"
        elif len(areas) == 3 and areas[-1] > 1:
            template = "{sum} does not fit, as the middle one of three is a single cell"
        else:
            template = "{sum} does not fit"
        misfits.append(Option(say(template, sum=spelled(areas)), possible=False))
    return cases + misfits if len(cases + misfits) <= MOST_CASES else cases
