"""Setters draw walls in a few distinct manners, and a board keeps to one.

Each was fitted so that finished puzzles have its traits about as often as published ones of that
sort do.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pencilworks.kit import Order, Rng

_LARGEST_AREA = 500
_TRAITS = (
    *("two cells", "three cells", "four cells", "five cells", "cells past six", "cells past ten"),
    *("corners", "blocks of four", "bars", "broad rectangles", "walls of six", "walls to the edge"),
)
_IN_EVERY_MANNER = {
    "six cells": -0.15,
    "seven or eight cells": -0.25,
    "bars of three": 0.5,
    "symmetric shapes": -0.6,
    "walls of three": 0.06,
    "length past four": 0.1,
}


class Manner(NamedTuple):
    share: int
    """The percentage of boards that are drawn in it."""
    shaded: float
    """Added to the percentage of the board that is shaded."""
    costs: tuple[float, ...]
    """Added to the usual cost of each trait."""

    @property
    def leaning(self) -> Mapping[str, float]:
        return _IN_EVERY_MANNER | dict(zip(_TRAITS, self.costs, strict=True))


MANNERS = (
    # Ragged, with many dominoes.
    Manner(27, -2, (-1, 1, 0.4, 0.9, 0, 0.1, -0.1, 0.3, 0.3, 0.4, 0.2, 0)),
    # Boxy.
    Manner(20, 2, (1.7, 0.1, -0.3, 0, 0.2, 0.3, 0, -0.5, 0, -1.3, -0.1, -0.2)),
    # Long and straight.
    Manner(15, 0.5, (2, -0.4, 0, -0.1, 0, -0.1, 0.3, 0.6, -1.4, -0.4, -0.9, 0.8)),
    # Dominoes as islands in large rooms.
    Manner(18, -5, (-1.6, 1.7, 0.9, 1.2, -0.3, -0.3, 0.5, -0.7, 0.8, 0.3, -0.4, 0.4)),
    # Winding, and all of much the same size.
    Manner(20, 3, (2.6, 0.1, -0.5, -0.5, 0.2, 0.3, -0.3, 0.6, 0, 0.3, 0.4, 0.4)),
)


def whim(order: Order, rng: Rng) -> dict[str, float]:
    """A theme takes the place of a manner, which is no knob of the caller's."""
    if not has_manner(order):
        return {}
    # It takes many dominoes to make a large board unique soon, and those leave others more room.
    fitting = [n for n, each in enumerate(MANNERS) if each.shaded < 0 or not order.is_large]
    return {"manner": rng.choice([n for n in fitting for _ in range(MANNERS[n].share)])}


def has_manner(order: Order) -> bool:
    return order.crafted and not order.theme and order.size.area <= _LARGEST_AREA


def manner_of(order: Order) -> Manner | None:
    return MANNERS[int(order.knobs["manner"])] if "manner" in order.knobs else None
