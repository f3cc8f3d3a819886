"""The method for a genre whose clues are moved, not erased: its `generator` part does the walk."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pencilworks.compose.generator import LAYOUT
from pencilworks.compose.order import Draft, Order
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Cell
from pencilworks.values.rng import Rng


class Walking:
    uniform_draw = None

    def __init__(self, kind: Genre, order: Order) -> None:
        self._part, self.order = LAYOUT.of(kind), order
        self.objection = partial(self._part.objection, order)
        self.sketch = partial(self._part.sketch, order)
        self.settle = partial(self._part.settle, order)

    def sparse(self, sketch: Draft, rng: Rng) -> Draft:
        """Where easing starts: a draft with one answer is well on the way, if that is quick."""
        return sketch if self._part.SLOW_WHEN_LARGE else self.settle(sketch, rng) or sketch

    def harder(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None:
        varied = self._vary(draft, cell, False, rng)
        if varied and self.order.is_large and self._part.SLOW_WHEN_LARGE:
            return None if self.order.work.rival(*varied) else varied
        return varied and self.settle(varied, rng)

    def easier(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None:
        """It may have several answers, but none that a solve finishes does."""
        return self._vary(draft, cell, True, rng)

    def tidied(self, draft: Draft, suits: Callable[[Draft], bool], rng: Rng) -> Draft:
        return draft

    def _vary(self, draft: Draft, cell: Cell, easier: bool, rng: Rng) -> Draft | None:
        self.order.work.spend(self.order.size.area)
        return self._part.vary(self.order, draft, cell, easier, rng)
