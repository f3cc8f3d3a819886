"""Themes in the numbers themselves. Most are looked for in a random answer, and then kept."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from pencilworks.compose.motif import Motif
from pencilworks.compose.order import Order
from pencilworks.compose.themes.figures import standing_out
from pencilworks.compose.themes.theme import Theme
from pencilworks.values.bitboard import bitboard
from pencilworks.values.grid import Cell, Grid
from pencilworks.values.rng import Rng

Numbers = Mapping[Cell, int]

_BIG_NUMBERS = 4
_CELLS_A_LINE, _CELLS_A_STAIR = 100, 200
_STRAIGHT, _SLANTING = ((0, 1), (1, 0)), ((1, 1), (1, -1))


def few_numbers(sets: Sequence[tuple[int, ...]], share: float = 0) -> Theme:
    """A theme that shows only the numbers of one of these sets."""

    def lay(order: Order, rng: Rng) -> Motif:
        most = order.knobs.get("max_number", order.size.area // 4)
        return Motif(numbers=rng.choice([x for x in sets if max(x) <= most] or sets))

    return Theme("few-numbers", "Only two or three different numbers appear.", lay, share=share)


def big_numbers(big: Collection[int], share: float = 0) -> Theme:
    """A theme that shows one of these numbers four times: the largest that the answer offers."""

    def lay(order: Order, rng: Rng) -> Motif:
        def pick(numbers: Numbers, rng: Rng) -> Motif | None:
            for value in sorted(set(numbers.values()).intersection(big), reverse=True):
                pins = [{cell: value} for cell in rng.shuffled(numbers) if numbers[cell] == value]
                if motif := _apart(order, pins, _BIG_NUMBERS):
                    return motif
            return None

        return Motif(pick=pick)

    def suits(numbers: Collection[int]) -> bool:
        return any(each in numbers for each in big)

    description = "One large number appears four times."
    return Theme("big-numbers", description, lay, share=share, least_side=7, suits=suits)


def runs(length: int, share: float = 0) -> Theme:
    """A theme of several lines of equal numbers: `pairs` if their length is 2, else `runs`."""

    def lay(order: Order, rng: Rng) -> Motif:
        def pick(numbers: Numbers, rng: Rng) -> Motif | None:
            lines = [x for x in _lines(order.size, length) if x[0] in numbers]
            equal = [x for x in lines if len(set(map(numbers.get, x))) == 1]
            # Large groups hold the most lines, but small numbers make the better start.
            equal.sort(key=lambda line: numbers[line[0]] * rng.fraction())
            pins = [{cell: numbers[cell] for cell in line} for line in equal]
            return _apart(order, pins, _wanted(order.size, length))

        return Motif(pick=pick)

    name, lines = ("pairs", "pairs") if length == 2 else ("runs", f"rows of {length}")
    description = f"Equal numbers stand side by side, in {lines}."
    return Theme(name, description, lay, share=share, least_side=6)


def stairs(share: float = 0) -> Theme:
    """A theme of several lines of three rising numbers. They are rare, so they may slant."""

    def lay(order: Order, rng: Rng) -> Motif:
        lines = _lines(order.size, 3, _STRAIGHT + _SLANTING)
        lines += [line[::-1] for line in lines]

        def pick(numbers: Numbers, rng: Rng) -> Motif | None:
            pins = [
                {cell: numbers[line[0]] + rise for rise, cell in enumerate(line)}
                for line in lines
                if line[0] in numbers
            ]
            rising = [each for each in pins if each.items() <= numbers.items()]
            return _apart(order, rng.shuffled(rising), 2 + order.size.area // _CELLS_A_STAIR)

        return Motif(pick=pick)

    def suits(numbers: Collection[int]) -> bool:
        return any(each + 1 in numbers and each + 2 in numbers for each in numbers)

    description = "Three rising numbers stand in a line, straight or slanting."
    return Theme("stairs", description, lay, share=share, least_side=7, suits=suits)


def _lines(size: Grid, length: int, steps: Sequence[Cell] = _STRAIGHT) -> list[list[Cell]]:
    lines = (
        [(r + turn * down, c + turn * across) for turn in range(length)]
        for r, c in size.cells
        for down, across in steps
    )
    return [line for line in lines if size.holds(line[-1])]


def _wanted(size: Grid, length: int) -> int:
    """How many lines. A large board has them further apart, to leave its search some freedom."""
    return max(min(size.area // (8 * length**2), 4 + size.area // _CELLS_A_LINE), 2)


def _apart(order: Order, groups: list[dict[Cell, int]], wanted: int) -> Motif | None:
    """Pins the first few groups of numbers that do not touch, even at a corner."""
    board, pinned, taken = bitboard(order.size), dict[Cell, int](), 0
    for group in groups:
        if not board.mask(group) & taken:
            pinned, wanted = pinned | group, wanted - 1
            taken |= board.framed(board.mask(group))
        if not wanted:
            return replace(standing_out(order.size, pinned), pinned=pinned)
    return None
