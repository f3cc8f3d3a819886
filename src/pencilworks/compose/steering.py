"""From a method's drafts to one that meets the whole request."""

from __future__ import annotations

from collections.abc import Mapping

from pencilworks.compose.looks import strays
from pencilworks.compose.numbering import Numbering
from pencilworks.compose.order import Draft
from pencilworks.compose.target import Reading, Target
from pencilworks.compose.walking import Walking
from pencilworks.reasoning.grade import Rating
from pencilworks.values.rng import Rng

_BAD_STARTS = 40
_PATIENCE = 30
_PROMISING = 0.5
_PASSED_OVER = 16


class Steering:
    """Climbs from a fresh draft toward the target, and starts again when it stops gaining."""

    def __init__(
        self, method: Numbering | Walking, target: Target, knobs: Mapping[str, float], rng: Rng
    ) -> None:
        self._method, self._target, self._knobs, self._rng = method, target, knobs, rng
        self._nearest: Reading | None = None
        self._strays: dict[str, float] = {}

    def run(self) -> tuple[Draft, Rating] | None:
        """None if the method cannot even start. Otherwise it goes on until the work runs out."""
        method, rng, bad_starts = self._method, self._rng, 0
        while bad_starts < _BAD_STARTS:
            sketch = method.sketch(rng)
            bad_starts = 0 if sketch else bad_starts + 1
            draft = sketch and method.settle(sketch, rng)
            if draft and self._fits(draft) and (found := self._climbed(draft)):
                return found
        return None

    def shortfall(self) -> str:
        """How near it came, for a message."""
        nearest, up_to = self._nearest, self._target.up_to
        if nearest and nearest.grade and nearest.miss:
            return f"the nearest was {nearest.grade.difficulty} (score {nearest.grade.score:g})"
        if nearest and nearest.miss:
            return "every draft was too hard"
        for name, value in self._strays.items():
            return f"the nearest had {name.replace('_', '-')} {value:.3g}"
        return f"the rungs up to {up_to} finished no draft" if up_to else "no draft had one answer"

    def _climbed(self, draft: Draft) -> tuple[Draft, Rating] | None:
        method, rng = self._method, self._rng
        first, reading, stalled = draft, self._read(draft), 0
        # Making a draft harder is slow. Plain ones vary so widely that a fresh one is often nearer.
        far_too_easy = reading.miss > _PROMISING and not reading.cells
        if far_too_easy and not method.order.crafted and rng.below(_PASSED_OVER):
            return None
        while reading.miss and stalled < _PATIENCE + draft.puzzle.size.area // 4:
            stalled += 1
            if reading.cells:
                varied = method.easier(draft, rng.choice(reading.cells), rng)
            else:
                varied = method.harder(draft, rng)
            if varied and self._fits(varied) and (new := self._read(varied)).miss <= reading.miss:
                stalled = stalled if new.miss == reading.miss else 0
                draft, reading = varied, new
        if reading.miss:
            return None
        if draft != first and (tidied := method.tidied(draft, self._suits, rng)) != draft:
            draft, reading = tidied, self._read(tidied)
        assert reading.grade is not None
        return draft, reading.grade

    def _suits(self, draft: Draft) -> bool:
        return self._fits(draft) and not self._read(draft).miss

    def _fits(self, draft: Draft) -> bool:
        found = strays(draft, self._knobs)
        for name, value in found.items():
            asked, nearest = self._knobs[name], self._strays.get(name, value)
            self._strays[name] = min(value, nearest, key=lambda each: abs(each - asked))
        return not found

    def _read(self, draft: Draft) -> Reading:
        reading = self._target.read(draft)
        if self._nearest is None or reading.miss < self._nearest.miss:
            self._nearest = reading
        return reading
