"""The method for crafted and themed puzzles, whose walls should look drawn by a person."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping

from pencilworks.genres.norinori import dominoes, figures
from pencilworks.genres.norinori.drawing import Drawing
from pencilworks.genres.norinori.fitting import Fitting
from pencilworks.genres.norinori.hand import Hand
from pencilworks.genres.norinori.manners import LARGEST_AREA, manner_of
from pencilworks.genres.norinori.partition import Partition, hub
from pencilworks.genres.norinori.setting import Setting
from pencilworks.kit import HALF_TURN, MIRROR, Cell, Draft, Order, Rng, Symmetry, bitboard

LEANINGS: dict[str, Mapping[str, float]] = {
    "rectangles": {"corners": 0.8, "broad rectangles": -4, "bars": -3, "two cells": -1},
    "straight": {"corners": 0.3, "walls of three": -0.4, "walls of six": -1},
}
"""The themes that are a way of drawing, and what each adds to the usual costs."""

_MOST_ADDED = 4
"""To the percentage of the board that is shaded, in a long search."""
_WORK_A_POINT = 1000
_WORK_A_CELL_FOR_FIGURES = 8000
_FIRST_TRIES, _LATER_TRIES = 20, 60
"""For each cell."""
_MOST_LATER_TRIES = 16_000
_TRIES_TO_VARY, _BOLDNESS, _BOLDNESS_TO_EASE = 100, 1, 4
_TRIES_TO_TOUGHEN, _NEAR_ENOUGH = 80, 0.15
_FLIPS = (Symmetry(), HALF_TURN, MIRROR, Symmetry(flip_rows=True))


def sketch(order: Order, rng: Rng, shows: Callable[[Draft], bool] = bool) -> Draft | None:
    """A board with one answer, drawn by a hand of its own. `shows` looks for its theme."""
    is_slow = order.is_large and order.theme in figures.FAMILIES
    if is_slow and order.work.spent > _WORK_A_CELL_FOR_FIGURES * order.size.area:
        return None  # A large board's whole allowance would last for minutes.
    partition, held = _start(order, rng)
    return _drawn(partition, held, shows, rng) if partition else None


def round_shapes(order: Order, shapes: list[int], rng: Rng) -> Draft | None:
    """A board with one answer, on which each of these shapes is a region."""

    def keeps_shapes(draft: Draft) -> bool:
        return set(shapes) <= set(Partition.of(order, draft).regions)

    partition = _fitted(order, shapes, 0, 2 * _regions(order, rng), rng)
    return _drawn(partition, sum(shapes), keeps_shapes, rng) if partition else None


def settle(order: Order, draft: Draft, rng: Rng) -> Draft | None:
    if order.work.rival(*draft) is None:
        return draft
    return Setting(_resumed(order, draft, rng), rng).settled()


def vary(order: Order, draft: Draft, cell: Cell, easier: bool, rng: Rng) -> Draft | None:
    drawing, board = _resumed(order, draft, rng), bitboard(order.size)
    near, setting = board.grown(board.grown(board.bit(cell))), Setting(drawing, rng)
    setting.foresee(board.framed(board.framed(near)))
    [own] = drawing.holding(board.bit(cell))
    # A region with fewer white cells has fewer ways to be shaded.
    shrinking = easier and own.bit_count() > 2 and not own & drawing.held and rng.below(4)
    boldness = _BOLDNESS_TO_EASE if easier else _BOLDNESS
    for change in setting.neat_changes(near & own if shrinking else near, _TRIES_TO_VARY, boldness):
        is_smaller = change.get(own, own).bit_count() < own.bit_count()
        if set(change) != set(change.values()) and (is_smaller or not shrinking):
            drawing.draw(change.values())
            return drawing.partition().draft()
    return None


def _drawn(
    partition: Partition, held: int, shows: Callable[[Draft], bool], rng: Rng
) -> Draft | None:
    order, area = partition.order, partition.board.size.area
    # The largest boards are too dear to lose to an awkward hand.
    is_own = area <= LARGEST_AREA and order.theme not in LEANINGS
    hand = _hand(order, rng if is_own else None)
    setting = Setting(Drawing(partition, hand, held, rng), rng)
    setting.foresee(partition.board.all)
    setting.neaten(_FIRST_TRIES)
    if not setting.settled():
        return None
    # Grading and easing are slow, so it keeps to boards that the solver finds simple.
    most = order.knobs.get("conflicts", math.inf) * area / 100
    draft: Draft | None
    if area <= LARGEST_AREA:
        draft = setting.polished(min(_LATER_TRIES, _MOST_LATER_TRIES // area), most)
    else:  # Asking the solver after each change would take too long.
        setting.neaten(2 * _FIRST_TRIES)
        draft = setting.settled()
    if not draft or not shows(draft):
        return None
    if most < math.inf and order.work.conflicts(draft.puzzle) > 2 * most and not order.work.is_late:
        return None
    return _toughened(order, draft, shows, rng) if "toughness" in order.knobs else draft


def _toughened(order: Order, draft: Draft, shows: Callable[[Draft], bool], rng: Rng) -> Draft:
    """Grading a hard board costs many changes, so it first climbs by what the solver finds."""
    wanted = order.knobs["toughness"] * order.size.area / 100

    def miss(draft: Draft) -> float:
        # The solver's luck differs with the way that a board lies.
        toughness = min(order.work.conflicts(draft.puzzle.moved(turn)) for turn in _FLIPS)
        return abs(toughness / wanted - 1)

    least = miss(draft)
    for _ in range(_TRIES_TO_TOUGHEN):
        if least <= _NEAR_ENOUGH:
            break
        varied = vary(order, draft, rng.choice(order.size.cells), False, rng)
        varied = varied and settle(order, varied, rng)
        if varied and shows(varied) and (new := miss(varied)) <= least:
            draft, least = varied, new
    return draft


def _start(order: Order, rng: Rng) -> tuple[Partition | None, int]:
    """Any regions that have an answer, and the cells of the theme's figures."""
    if order.answer:
        return Partition.round_dominoes(order, bitboard(order.size).shading(order.answer), rng), 0
    most, middle = 2 * _regions(order, rng), dominoes.middle(order, rng)
    bar, ring = hub(order, middle)
    if order.theme not in figures.FAMILIES:
        shaded = dominoes.packed(order, rng, middle, most, ring)
        return Partition.round_dominoes(order, shaded, rng), 0
    shapes = figures.laid(order.theme, order, bar | ring | middle, rng) or []
    seeds = [*shapes, bar, ring] if bar else shapes
    return _fitted(order, seeds, middle, most, rng) if shapes else None, sum(shapes)


def _fitted(order: Order, shapes: list[int], fixed: int, most: int, rng: Rng) -> Partition | None:
    suited = Fitting(order, shapes, rng).shading(fixed, most)
    return Partition.round_shapes(order, suited, shapes, rng) if suited else None


def _regions(order: Order, rng: Rng) -> int:
    # Roomy regions are the hardest to make unique, so a long search turns to smaller ones.
    added = min(order.work.spent / (_WORK_A_POINT * order.size.area), _MOST_ADDED)
    percent = manner_of(order).strayed_shaded(rng) + added
    regions = round(order.size.area / order.knobs.get("region_size", 200 / percent))
    if order.work.is_late and rng.bits(1):
        regions += rng.below(regions // 4 + 4) - 1
    return max(regions, 1)


def _resumed(order: Order, draft: Draft, rng: Rng) -> Drawing:
    partition, held = Partition.of(order, draft), 0
    if order.theme in figures.FAMILIES:
        held = figures.found(order.theme, order.size, partition.regions)
    return Drawing(partition, _hand(order, None), held, rng)


def _hand(order: Order, rng: Rng | None) -> Hand:
    """With `rng`, it strays from its manner."""
    manner, leaning = manner_of(order), LEANINGS.get(order.theme or "", {})
    costs = manner.strayed_costs(rng) if rng else manner.costs
    return Hand(bitboard(order.size), {name: x + leaning.get(name, 0) for name, x in costs.items()})
