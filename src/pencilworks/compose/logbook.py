"""What one search has learnt of its drafts, so that none is solved twice and the best is kept."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pencilworks.compose.looks import strays
from pencilworks.compose.order import Draft
from pencilworks.compose.target import Reading, Target
from pencilworks.values.puzzle import Puzzle


class Judged(NamedTuple):
    draft: Draft
    reading: Reading


class Logbook:
    """`knobs` are those that must be met."""

    def __init__(self, target: Target, knobs: Mapping[str, float]) -> None:
        self.target, self.knobs = target, knobs
        self._readings: dict[tuple[Puzzle, bool], Reading] = {}
        self._passable: Draft | None = None
        self.repeats = 0
        """How many drafts in a row had been judged before."""
        self.nearest: Judged | None = None
        """The draft that missed the target by least."""
        self.needless: Draft | None = None
        """The latest unique draft that could not be made to need the technique."""
        self.strays: dict[str, float] = {}
        """For each knob that a draft has missed, the value that came nearest."""

    def judged(self, draft: Draft) -> Judged:
        key = draft.puzzle, self.target.order.work.is_late
        self.repeats = self.repeats + 1 if key in self._readings else 0
        if not self.repeats:
            self._readings[key] = self.target.read(draft)
        found = Judged(draft, reading := self._readings[key])
        if reading.is_passable and reading.miss:
            self._passable = draft
        if self.nearest is None or reading.miss < self.nearest.reading.miss:
            self.nearest = found
        return found

    def fallback(self) -> Judged | None:
        """A draft that missed only the style, once that has given way. It is offered once."""
        if self._passable is None or self.target.minds_style:
            return None
        draft, self._passable = self._passable, None
        return self.judged(draft)

    def fits(self, draft: Draft) -> bool:
        """Whether it meets the knobs."""
        found = strays(draft, self.knobs)
        for name, value in found.items():
            asked, nearest = self.knobs[name], self.strays.get(name, value)
            self.strays[name] = min(value, nearest, key=lambda each: abs(each - asked))
        return not found

    def suits(self, draft: Draft) -> bool:
        """Whether it meets the whole request."""
        is_unique = self.target.order.work.rival(*draft) is None
        return is_unique and self.fits(draft) and not self.judged(draft).reading.miss
