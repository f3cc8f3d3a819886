"""The method for a theme: lay it out afresh for each attempt, and hand it to another method."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

from pencilworks.compose.answers import Answers
from pencilworks.compose.finishing.idea import Idea
from pencilworks.compose.finishing.search import Finishing
from pencilworks.compose.generator import NUMBERS, generator_of
from pencilworks.compose.method import Method
from pencilworks.compose.motif import Motif
from pencilworks.compose.numbering import Numbering
from pencilworks.compose.order import Draft, Order
from pencilworks.compose.target import Target
from pencilworks.compose.themes.theme import NO_THEME, Theme
from pencilworks.engine.solver import AnswerRows
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import BLACK, QUESTION, Puzzle
from pencilworks.values.rng import Rng

_ANSWERS_SEARCHED = 20
_TRIES_WITH_ROOM = 8
_FIRST_TURN = 300
"""The work for each cell that drawing may waste before a search is tried."""

UNTHEMED = Theme(NO_THEME, "Nothing is laid out.", lambda order, rng: Motif())
"""For a choice of numbers with no theme, which is met as a theme in the numbers is."""


class Theming:
    """`usual` is the method without a theme. `knobs` and `numbers` were asked for."""

    uniform_draw = None

    def __init__(
        self,
        theme: Theme,
        usual: Method,
        target: Target,
        knobs: Mapping[str, float],
        numbers: tuple[int, ...] | None,
    ) -> None:
        self._theme, self._knobs, self._numbers = theme, knobs, numbers
        self._kind, self._doubts = target.kind, target.doubts if target.up_to else None
        self._usual = self._method = usual
        self._target, self.order = target, target.order
        self._failures = 0
        self._turn = _FIRST_TURN * self.order.size.area
        """The work that drawing may still waste: as much again as each search that fails."""

    def objection(self) -> str | None:
        return self._usual.objection()

    def sketch(self, rng: Rng) -> Draft | None:
        draft = self._sketched(rng)
        self._failures = 0 if draft else self._failures + 1
        return draft

    def _sketched(self, rng: Rng) -> Draft | None:
        self.order.work.spend(self.order.size.area)
        laid = self._theme.lay(self.order, rng)
        if laid is None or isinstance(laid, Draft):
            self._method = self._usual
            return laid
        if isinstance(laid, Idea):
            return self._finished(laid, self.order, rng)
        if laid.numbers and self._numbers:
            fewer = rng.shuffled(self._numbers)[: len(laid.numbers)]
            laid = replace(laid, numbers=tuple(sorted(fewer)))
        if (crowding := self._failures - _TRIES_WITH_ROOM) > 0:
            # The figure stays, but on a cramped board other clues may have to come near it.
            clear = [x for x in sorted(laid.clear) if rng.below(2 * _TRIES_WITH_ROOM) >= crowding]
            laid = replace(laid, clear=frozenset(clear))
        order, rows = self._with(laid), None
        if laid.pick:
            if not (picked := self._picked(order, rng)):
                return None
            order, rows = picked
        if not clue_kind(self._kind).numbered:
            return self._finished(self._idea(order), order, rng)
        return self._numbered(order, rows, rng)

    def _numbered(self, order: Order, rows: AnswerRows | None, rng: Rng) -> Draft | None:
        """Few drawn answers may suit a choice of numbers, so drawing takes turns with a search."""
        work = order.work
        while not self._numbers or self._turn > 0:
            self._method = numbering = Numbering(self._kind, order, self._doubts)
            before, draft = work.spent, numbering.sketch(rng, rows)
            self._turn -= 0 if draft else work.spent - before + order.size.area
            if draft or not self._numbers:
                self._turn = max(self._turn, _FIRST_TURN * order.size.area)
                return draft
        before = work.spent
        if self._theme is UNTHEMED:
            # The same search is kept, since it grows bolder with each failure.
            self._method, draft = self._usual, self._usual.sketch(rng)
        else:
            draft = self._finished(self._idea(order), order, rng)
        self._turn += 0 if draft else work.spent - before
        return draft

    def settle(self, draft: Draft, rng: Rng) -> Draft | None:
        settled = self._showing(self._method.settle(draft, rng))
        return None if settled and self._is_tangled(settled) else settled

    def sparse(self, sketch: Draft, rng: Rng) -> Draft:
        return self._showing(self._method.sparse(sketch, rng)) or sketch

    def harder(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None:
        return self._showing(self._method.harder(draft, cell, rng))

    def easier(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None:
        return self._showing(self._method.easier(draft, cell, rng))

    def tidied(self, draft: Draft, suits: Callable[[Draft], bool], rng: Rng) -> Draft:
        return self._method.tidied(draft, lambda x: bool(self._showing(x)) and suits(x), rng)

    def _is_tangled(self, draft: Draft) -> bool:
        """A theme leaves little room to ease a draft, so one far too hard is better passed over."""
        most = generator_of(self._kind).THEMED_CONFLICTS.get(self._target.tiers[-1])
        if most is None or not self._target.minds_style:
            return False
        return 100 * self.order.work.conflicts(draft.puzzle) > most * self.order.size.area

    def _showing(self, draft: Draft | None) -> Draft | None:
        shows = self._theme.shows
        return draft if draft and (shows is None or shows(draft)) else None

    def _with(self, motif: Motif) -> Order:
        """The order, with the motif made symmetric and kept to the numbers that were asked for."""
        orbit = replace(self.order, motif=motif).orbit
        places = motif.places.union(*map(orbit, motif.places))
        clear = motif.clear.union(*map(orbit, motif.clear)) - places
        numbers = motif.numbers or self._numbers
        motif = replace(motif, places=places, clear=clear, numbers=numbers)
        # A figure is clearest with no spare clue round it.
        barred = {"density": bool(clear), "questions": bool(self._numbers)}
        knobs = {**self.order.knobs, **{name: 0 for name in barred if barred[name]}, **self._knobs}
        return replace(self.order, motif=motif, knobs=knobs)

    def _picked(self, order: Order, rng: Rng) -> tuple[Order, AnswerRows] | None:
        assert order.motif.pick is not None
        answers = Answers(self._kind, NUMBERS.of(self._kind), order)
        for _ in range(_ANSWERS_SEARCHED):
            rows = answers.drawn(rng)
            numbers = {x: n for x, n in answers.numbers(rows).items() if n != QUESTION}
            if motif := order.motif.pick(numbers, rng):
                return self._with(motif), rows
        return None

    def _finished(self, idea: Idea, order: Order, rng: Rng) -> Draft | None:
        idea = replace(idea, numbers=order.motif.numbers or self._numbers or idea.numbers)
        self._method = Finishing(idea, order, self._knobs, True)
        return None if self._method.objection() else self._method.sketch(rng)

    def _idea(self, order: Order) -> Idea:
        motif, blank = order.motif, Puzzle.blank(self._kind.name, *order.size)
        usable = frozenset(order.size.cells) - motif.places - motif.clear
        if not clue_kind(self._kind).numbered:
            return Idea(blank.with_cells(dict.fromkeys(motif.places, BLACK)), usable)
        return Idea(blank.with_cells(motif.pinned), usable, motif.places.difference(motif.pinned))
