"""From a method's drafts to one that meets the whole request."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping

from pencilworks.compose.easing import eased
from pencilworks.compose.generator import generator_of
from pencilworks.compose.looks import strays
from pencilworks.compose.method import Method
from pencilworks.compose.numbering import Numbering
from pencilworks.compose.order import Draft
from pencilworks.compose.target import BLOCKED, Reading, Target
from pencilworks.reasoning.efforts import score_of
from pencilworks.reasoning.grade import DIFFICULTIES, Rating, difficulty_of
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import clue_kind
from pencilworks.values.rng import Rng

_BAD_STARTS = 40
_PATIENCE = 30
_PROMISING = 0.5
_FAR_BELOW = 1.5
_PASSED_OVER = 4
_SLIGHTLY = 0.5
_EASINGS = 4
_SIFTED = 4
_LONG_CLIMB = 3
_LOWERED = 0.03
_TELLING_CONFLICTS = 7
"""Few expert drafts cost the solver fewer, but more than this says little."""


class Steering:
    """Climbs from a fresh draft toward the target, and starts again when it stops gaining."""

    def __init__(
        self, method: Method, target: Target, knobs: Mapping[str, float], rng: Rng
    ) -> None:
        self._method, self._target, self._knobs, self._rng = method, target, knobs, rng
        order = method.order
        is_themed = order.theme is not None and clue_kind(target.kind).numbered
        self._erases = is_themed or isinstance(method, Numbering)
        self._is_cheap_to_restart = self._erases and order.crafted and not order.is_large
        self._is_expert, self._passed_over = target.tiers == DIFFICULTIES[-1:], 0
        self._nearest: Reading | None = None
        self._strays: dict[str, float] = {}
        self.nearest: tuple[Draft, list[Cell]] | None = None
        """The draft that missed the target by least, and where it is too hard."""

    def run(self) -> tuple[Draft, Rating] | None:
        """None if the method cannot even start. Otherwise it goes on until the work runs out."""
        for draft, reading in self._starts():
            if found := self._climbed(draft, reading):
                return found
        return None

    def shortfall(self) -> str:
        """How near it came, for a message."""
        nearest, target = self._nearest, self._target
        if nearest and nearest.lacks_technique:
            return f"the nearest could be finished without `{target.needs}`"
        if nearest and nearest.efforts is not None and nearest.miss:
            score = score_of(nearest.efforts)
            return f"the nearest was {difficulty_of(target.kind, score)} (score {score:g})"
        if nearest and nearest.miss:
            return "every draft was too hard"
        for name, value in self._strays.items():
            return f"the nearest had {name.replace('_', '-')} {value:.3g}"
        if target.up_to:
            return f"the rungs up to {target.up_to} finished no draft"
        return "no draft had one answer"

    def _starts(self) -> Iterator[tuple[Draft, Reading]]:
        """The fresh drafts that are worth a climb."""
        bad_starts = 0
        while bad_starts < _BAD_STARTS:
            sketch = self._method.sketch(self._rng)
            bad_starts = 0 if sketch else bad_starts + 1
            draft = sketch and self._settled(sketch)
            if draft and self._fits(draft) and self._is_promising(reading := self._read(draft)):
                yield draft, reading

    def _settled(self, sketch: Draft) -> Draft | None:
        method, target = self._method, self._target
        is_slow = target.is_bounded or generator_of(target.kind).SLOW_WHEN_LARGE
        # Easing adds clues, which leaves it little room under a density that was asked for.
        is_free = "density" not in self._knobs
        if not (method.order.is_large and is_slow and is_free and target.techniques()):
            return method.settle(sketch, self._rng)
        # Easing leaves one answer too, and unlike the solver it need not look at the whole board.
        ceiling = target.fitting_ceiling()
        return self._eased(method.sparse(sketch, self._rng), ceiling)

    def _climbed(self, draft: Draft, reading: Reading) -> tuple[Draft, Rating] | None:
        method, rng = self._method, self._rng
        first, stalled = draft, 0
        for _ in range(_EASINGS):
            if (ceiling := self._ceiling_for(reading)) is None:
                break
            if (easier := self._eased(draft, ceiling)) is None or not self._fits(easier):
                return None
            if easier == draft:
                break
            first = draft = easier
            reading = self._read(draft)
        patience = self._persistence * (_PATIENCE + draft.puzzle.size.area // 4)
        while reading.miss and stalled < patience:
            stalled += 1
            if reading.cells:
                varied = method.easier(draft, rng.choice(reading.cells), rng)
            else:
                varied = self._harder(draft)
            if varied and self._fits(varied) and (new := self._read(varied)).miss <= reading.miss:
                stalled = stalled if new.miss == reading.miss else 0
                draft, reading = varied, new
        if reading.miss:
            return None
        if draft != first and not method.order.is_large:
            tidied = method.tidied(draft, self._suits, rng)
            draft, reading = tidied, reading if tidied == draft else self._read(tidied)
        rating = None if reading.miss else self._target.rating(draft, reading)
        return (draft, rating) if rating else None

    def _is_promising(self, reading: Reading) -> bool:
        """Making a draft harder is slow, and fresh ones vary so widely that one may be nearer."""
        if reading.cells or reading.lacks_technique:
            return True
        if self._is_cheap_to_restart and self._is_expert:
            # Each draft that is passed over lowers the bar for the next.
            self._passed_over += 1
            is_near = reading.miss <= _LOWERED * self._passed_over
            self._passed_over *= not is_near
            return is_near
        if self._method.order.crafted:
            is_far = reading.miss > _FAR_BELOW and self._is_cheap_to_restart
        else:
            is_far = reading.miss > _PROMISING
        return not (is_far and self._rng.below(_PASSED_OVER))

    def _harder(self, draft: Draft) -> Draft | None:
        """A solve by techniques is slow, so changes are first sifted by what the solver finds."""
        method, work = self._method, self._method.order.work
        if self._is_cheap_to_restart and not self._is_expert:
            return method.harder(draft, self._rng)  # Below expert, the solver is a poor judge.
        least = work.conflicts(draft.puzzle)
        if self._is_cheap_to_restart:
            least = min(least, _TELLING_CONFLICTS)
        for _ in range(_SIFTED * self._persistence):
            varied = method.harder(draft, self._rng)
            if varied and work.conflicts(varied.puzzle) >= least:
                break
        return varied

    @property
    def _persistence(self) -> int:
        """The top of the scale is a long climb, and a fresh draft starts at the bottom."""
        return _LONG_CLIMB if self._is_expert and not self._is_cheap_to_restart else 1

    def _ceiling_for(self, reading: Reading) -> float | None:
        """What to ease a draft to, if it is so far too hard that single changes would be slow."""
        target = self._target
        if not target.techniques() or reading.miss >= 2 * BLOCKED:
            return None
        if reading.efforts is None:
            return math.inf
        if score_of(reading.efforts) < target.high + _SLIGHTLY:
            return None
        # Easing mostly overshoots, so where a solve is cheap it is done by degrees.
        ceiling, dearest = (
            target.fitting_ceiling(reading.efforts),
            max(x.cost for x in reading.efforts),
        )
        between = [x.cost for x in target.techniques() if ceiling < x.cost < dearest]
        return min(between) if between and not target.order.is_large else ceiling

    def _eased(self, draft: Draft, ceiling: float) -> Draft | None:
        method, techniques = self._method, self._target.techniques(ceiling)
        # Numbers that overshoot a knob may be erased again at the end.
        allowed = bool if self._erases else self._fits
        return eased(method, draft, techniques, allowed, self._rng, self._target.endgame or 0)

    def _suits(self, draft: Draft) -> bool:
        is_unique = self._method.order.work.rival(*draft) is None
        return is_unique and self._fits(draft) and not self._read(draft).miss

    def _fits(self, draft: Draft) -> bool:
        found = strays(draft, self._knobs)
        for name, value in found.items():
            asked, nearest = self._knobs[name], self._strays.get(name, value)
            self._strays[name] = min(value, nearest, key=lambda each: abs(each - asked))
        return not found

    def _read(self, draft: Draft) -> Reading:
        reading = self._target.read(draft)
        if self._nearest is None or reading.miss < self._nearest.miss:
            self._nearest, self.nearest = reading, (draft, reading.cells)
        return reading
