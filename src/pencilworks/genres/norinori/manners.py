"""Setters draw walls in a few distinct manners, and a board keeps to one.

Published boards were sorted into clusters by their looks, one for each manner. Its costs were then
moved, by Newton steps, until finished puzzles had each trait as often as the boards of its cluster.
So they make up for the rest of the method, and a change there calls for `benchmarks.likeness`.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pencilworks.kit import Order, Rng

LARGEST_AREA = 500
"""A larger board is slow to make unique in any manner but the usual."""

_SMALL_AREA = 110
_SHADED_SPREAD = 2.8
_COSTS: dict[str, tuple[float, ...]] = {
    # How far one board's cost strays, the usual cost, and then the cost in each manner.
    "two cells": (0.9, 0.9, 1.4, 1.8, 9, 0.5, 0.9, 2.8, 1.9, 1.3),
    "three cells": (1, -0.15, 0.5, 0.5, -0.6, -0.5, -0.1, 1, -0.7, 0.8),
    "four cells": (0.5, -0.28, -0.2, 0.6, -0.8, 0.2, 1.5, 0, 1.2, 1.6),
    "five cells": (0.3, -0.53, 0, 0.1, -0.2, 0.3, -0.2, 0, 1.8, 0.4),
    "six cells": (0, -0.04, 0.3, 0.1, 0.8, 1, 0, 0, 0.6, 0.4),
    "seven or eight cells": (0, 0, 0.1, 0, 0.6, 0.3, -0.1, -0.7, 2.2, 0.3),
    "cells past six": (0, 0.28, 0.7, 0.11, 0.89, 0.77, -0.11, 0.59, -0.95, -0.64),
    "cells past ten": (0, 0.62, 0.8, 1.4, 0.4, 0.2, 0.8, 0.8, 0.5, 0.3),
    "cells past sixteen": (0, 0, 0, -0.1, -0.1, 0.1, -0.1, 0.2, 0.9, 0.7),
    "corners": (0.1, -0.22, -0.44, -0.01, -0.3, 0.54, 0.02, -0.67, 0.47, -0.1),
    "corners past eight": (0, 0.51, 0.3, 0.4, 0.5, 0.2, 0.6, 0.1, 1, -0.1),
    "room in the box": (0.05, 0.05, 0.07, 0.28, -0.02, 0.33, 0.16, -0.11, 0.47, 0.09),
    "length past four": (0.15, 0.47, 0.2, 1.1, 0.5, 0.7, 1.2, 0.1, 1.4, 0.5),
    "length past seven": (0.5, 0, 0.4, 0.1, -0.6, -1.1, -2.9, 0.4, 0.9, -1),
    "blocks of four": (0.5, 0.85, 0.8, 0.2, 1.1, 1.5, 4.7, 1.2, 0, 0.4),
    "holes": (1, 0, -0.9, -3.1, -1.1, -3.4, -4, -3.7, -3.1, -2.9),
    "dead ends": (0.25, 0.04, 0.36, -0.12, 0.31, 0.04, 1.38, 0.94, -0.12, -0.11),
    "bars": (0.6, 0.7, 0.4, 1, 0.9, 0.8, 0.4, -0.8, 2.6, 0.8),
    "bars of three": (0.7, 0, 0.3, 0.4, 0.7, 1.4, 0.4, -0.6, 1.3, 0.3),
    "broad rectangles": (0.5, -0.6, 0, -0.7, 0.3, -1.8, -1.8, 0.2, -0.3, -0.6),
    "symmetric shapes": (0.7, 0, -0.3, -0.7, -0.1, -1.5, -1.9, -1.7, -2.6, -0.2),
    "small on the edge": (0.6, 0.51, 0.4, 1.7, 0.7, 0.7, 1.7, 0.6, 2.1, 1.2),
    "large on the edge": (0.1, 0, 0.12, 0.35, 0.03, 0.22, 0.29, 0.27, 0.16, 0.34),
    "crossings": (0.5, 0.11, 0.4, -0.3, 0.4, 0.3, 0.1, 0.9, 0.8, 0.7),
    "walls of three": (0.1, 0.07, -0.07, -0.12, -0.29, -0.13, -0.17, -0.56, -0.28, -0.56),
    "walls of six": (0, -0.39, 0.1, -0.2, -0.1, -0.8, -1.3, -0.1, -1.2, 0.3),
    "walls to the edge": (0.6, -0.72, -0.4, -1.1, 0.3, -0.8, -2.4, 1.3, -2, -0.4),
    "walls along the edge": (0.3, 0.04, 0, 0.3, 0.2, -0.1, -0.3, 1.5, 0, -0.3),
    "upright walls": (0.06, 0, 0, 0, 0, 0, 0, 0, 0, 0),
}


class Manner(NamedTuple):
    costs: Mapping[str, float]
    shaded: float
    """The percentage of the board."""
    shares: tuple[int, int]
    """About the percentages of small boards, and of others, that are drawn in it."""

    def strayed_costs(self, rng: Rng) -> dict[str, float]:
        return {name: cost + _COSTS[name][0] * _bell(rng) for name, cost in self.costs.items()}

    def strayed_shaded(self, rng: Rng) -> float:
        return self.shaded + _SHADED_SPREAD * _bell(rng)


def _manner(column: int, shaded: float, small: int, large: int) -> Manner:
    return Manner({name: row[1 + column] for name, row in _COSTS.items()}, shaded, (small, large))


MANNERS = (
    _manner(0, 40, 0, 0),  # The usual, which leaves room for a theme.
    _manner(1, 39.8, 36, 12),  # Ragged.
    _manner(2, 36.9, 29, 8),  # Less ragged, with shorter regions.
    _manner(3, 42, 10, 10),  # Few dominoes, and all of much the same size.
    _manner(4, 41.8, 7, 8),  # Boxy.
    _manner(5, 37.7, 10, 10),  # Long and thin, often round an island.
    _manner(6, 34.4, 0, 36),  # Long and winding.
    _manner(7, 27.1, 5, 8),  # Large rooms among many dominoes.
    _manner(8, 27.4, 2, 9),  # Rambling rooms round many dominoes.
)


def whim(order: Order, rng: Rng) -> dict[str, float]:
    """A theme takes the place of a manner, which is no knob of the caller's."""
    if not has_manner(order):
        return {}
    shares = [each.shares[order.size.area > _SMALL_AREA] for each in MANNERS]
    return {"manner": rng.choice([n for n, share in enumerate(shares) for _ in range(share)])}


def has_manner(order: Order) -> bool:
    return order.crafted and not order.theme and order.size.area <= LARGEST_AREA


def manner_of(order: Order) -> Manner:
    return MANNERS[int(order.knobs.get("manner", 0))]


def _bell(rng: Rng) -> float:
    """Nearly normal, with a deviation of 1 and nothing past 3."""
    return 2 * (rng.fraction() + rng.fraction() + rng.fraction()) - 3
