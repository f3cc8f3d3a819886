"""The method for a theme: lay it out afresh for each attempt, and hand it to another method."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

from pencilworks.compose.finishing.idea import Idea
from pencilworks.compose.finishing.search import Finishing
from pencilworks.compose.method import Method
from pencilworks.compose.order import Draft
from pencilworks.compose.themes.theme import Motif, Theme
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import BLACK, Puzzle
from pencilworks.values.rng import Rng


class Theming:
    """`usual` is the method without a theme. `knobs` and `numbers` were asked for."""

    uniform_draw = None

    def __init__(
        self,
        kind: Genre,
        theme: Theme,
        usual: Method,
        knobs: Mapping[str, float],
        numbers: tuple[int, ...] | None,
    ) -> None:
        self._kind, self._theme, self._knobs, self._numbers = kind, theme, knobs, numbers
        self._usual = self._method = usual
        self.order = usual.order

    def objection(self) -> str | None:
        return self._usual.objection()

    def sketch(self, rng: Rng) -> Draft | None:
        self.order.work.spend(self.order.size.area)
        laid = self._theme.lay(self.order, rng)
        if laid is None or isinstance(laid, Draft):
            self._method = self._usual
            return laid
        idea = laid if isinstance(laid, Idea) else self._idea(laid)
        idea = replace(idea, numbers=self._numbers or idea.numbers)
        self._method = Finishing(idea, self.order, self._knobs, True)
        return None if self._method.objection() else self._method.sketch(rng)

    def settle(self, draft: Draft, rng: Rng) -> Draft | None:
        return self._showing(self._method.settle(draft, rng))

    def sparse(self, sketch: Draft, rng: Rng) -> Draft:
        return self._showing(self._method.sparse(sketch, rng)) or sketch

    def harder(self, draft: Draft, rng: Rng) -> Draft | None:
        return self._showing(self._method.harder(draft, rng))

    def easier(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None:
        return self._showing(self._method.easier(draft, cell, rng))

    def tidied(self, draft: Draft, suits: Callable[[Draft], bool], rng: Rng) -> Draft:
        return self._method.tidied(draft, lambda x: bool(self._showing(x)) and suits(x), rng)

    def _showing(self, draft: Draft | None) -> Draft | None:
        shows = self._theme.shows
        return draft if draft and (shows is None or shows(draft)) else None

    def _idea(self, motif: Motif) -> Idea:
        order, blank = self.order, Puzzle.blank(self._kind.name, *self.order.size)
        places = motif.places.union(*map(order.orbit, motif.places))
        usable = frozenset(order.size.cells).difference(places, *map(order.orbit, motif.clear))
        if clue_kind(self._kind).numbered:
            return Idea(blank, usable, places)
        return Idea(blank.with_cells(dict.fromkeys(places, BLACK)), usable)
