"""Moves: what may be written in a cell, in which states, and the state that follows.

A state is a row of bits, all clear before the first cell, which a genre divides into fields.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from typing import NamedTuple


class Field(NamedTuple):
    """Some adjacent bits of the state."""

    offset: int
    bits: int = 1

    @property
    def mask(self) -> int:
        return ((1 << self.bits) - 1) << self.offset

    def bit(self, place: int) -> Field:
        """One of its bits, counted from the lowest."""
        return Field(self.offset + place) if self.bits else self


ABSENT = Field(0, 0)
"""Stands for a column off the board: it reads as 0, and writes to it are lost."""

Values = Mapping[Field, int]


class Move(NamedTuple):
    """Fits where `state & mask == value`, and leads to `state & ~clear | put`."""

    mark: int
    mask: int = 0
    value: int = 0
    clear: int = 0
    put: int = 0
    rare: bool = False
    """Set it on a seldom-made move that writes far from its cell. It affects only speed."""


def columns(width: int, bits: int, offset: int = 0) -> Callable[[int], Field]:
    """A field for each column, looked up by column number, and `ABSENT` off the board."""
    return lambda column: Field(offset + column * bits, bits) if 0 <= column < width else ABSENT


def move(
    mark: int, when: Values | None = None, then: Values | None = None, *, rare: bool = False
) -> Move:
    """Write `mark` when some fields hold some values, and then give some fields new ones."""
    return Move(mark, *_packed(when or {}), *_packed(then or {}), rare)


def _packed(values: Values) -> tuple[int, int]:
    mask = bits = 0
    for field, value in values.items():
        if field.bits:
            if not 0 <= value < 1 << field.bits:
                raise ValueError(f"{value} does not fit in {field.bits} bits")
            mask |= field.mask
            bits |= value << field.offset
    return mask, bits


def tabulate(
    fields: Sequence[Field], rule: Callable[..., Iterable[tuple[int, Values]]]
) -> list[Move]:
    """The moves of a local rule: given the fields' values, it yields marks with new values."""
    guards: defaultdict[Move, list[tuple[int, int]]] = defaultdict(list)
    for values in product(*(range(1 << field.bits) for field in fields)):
        guard = _packed(dict(zip(fields, values, strict=True)))
        for mark, then in rule(*values):
            guards[move(mark, then=then)].append(guard)
    return [
        effect._replace(mask=mask, value=value)
        for effect, found in guards.items()
        for mask, value in _merged(found, fields)
    ]


def _merged(guards: list[tuple[int, int]], fields: Sequence[Field]) -> list[tuple[int, int]]:
    """Fewer guards that fit the same states: two that differ in one bit need not read it."""
    for bit in (field.bit(place).mask for field in fields for place in range(field.bits)):
        waiting, guards = guards, []
        while waiting:
            mask, value = waiting.pop(0)
            if (mask, value ^ bit) in waiting:
                waiting.remove((mask, value ^ bit))
                mask, value = mask & ~bit, value & ~bit
            guards.append((mask, value))
    return guards
