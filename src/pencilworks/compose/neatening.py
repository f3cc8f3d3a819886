"""Moving numbers to where they look best, as a setter does once a puzzle works."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from math import dist

from pencilworks.compose.answers import Clues
from pencilworks.compose.cluing import Cluing, Orbit, places_round
from pencilworks.compose.order import Draft, Order
from pencilworks.values.puzzle import QUESTION
from pencilworks.values.rng import Rng

_ROUNDS = 2
_TRIES_A_CLUE = 3
_PLACES = 25


def neatened(draft: Draft, cluing: Cluing, order: Order, rng: Rng) -> Draft:
    """With the same answer and no more clues, and still unique."""
    first = draft
    for _ in range(_ROUNDS):
        before = draft
        for orbit in cluing.erasing_order(draft.puzzle.clues, rng):
            if orbit[0] not in order.motif.places:
                tries = islice(_moves(draft, orbit, cluing, order), _TRIES_A_CLUE)
                draft = next(filter(cluing.is_unique, tries), draft)
        if draft == before:
            break
    return draft if draft == first else cluing.veiled(cluing.thinned(draft, rng), rng)


def _moves(draft: Draft, orbit: Orbit, cluing: Cluing, order: Order) -> Iterator[Draft]:
    """With a clue and its images in a better place nearby, the best first. A `?` stays one."""
    clues, numbers, liking = draft.puzzle.clues, cluing.answers.numbers(draft.answer), cluing.liking
    assert liking is not None
    others = {cell: x for cell, x in clues.items() if cell not in orbit}

    def moved(places: Orbit) -> Clues:
        was = {x: clues[min(orbit, key=lambda old: dist(old, x))] for x in places}
        return {x: QUESTION if was[x] == QUESTION else numbers[x] for x in places}

    free = [x for x in places_round(orbit[0])[:_PLACES] if x in numbers and x not in clues]
    choices = [moved(x) for x in cluing.orbits(free) if len(x) == len(orbit)]
    order.work.spend(len(choices))
    least = liking.points({x: clues[x] for x in orbit}, others)
    ranked = sorted(((liking.points(x, others), x) for x in choices), key=lambda x: -x[0])
    return (cluing.draft(draft.answer, others | x) for points, x in ranked if points > least)
