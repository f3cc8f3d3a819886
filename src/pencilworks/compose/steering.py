"""From a method's drafts to one that meets the whole request."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from pencilworks.compose.cluing import distance
from pencilworks.compose.easing import eased
from pencilworks.compose.finishing.search import Finishing
from pencilworks.compose.generator import generator_of
from pencilworks.compose.logbook import Judged, Logbook
from pencilworks.compose.method import Method
from pencilworks.compose.needing import needing
from pencilworks.compose.order import Draft
from pencilworks.compose.target import BLOCKED, Reading
from pencilworks.reasoning.efforts import score_of
from pencilworks.reasoning.grade import DIFFICULTIES, Rating
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import clue_kind
from pencilworks.values.rng import Rng

_BAD_STARTS = 40
_REPEATS = 60
_FAR, _SHARE_WHILE_FAR = 1.25, 4
_PATIENCE = 30
_PROMISING = 0.5
_FAR_BELOW = 1.5
_PASSED_OVER = 4
_SLIGHTLY = 0.5
_EASINGS = 4
_SIFTED = 4
_CELLS_COMPARED, _NEARNESS = 3, 1000
_LONG_CLIMB = 3
_LOWERED = 0.03
_TELLING_CONFLICTS = 7
"""Few expert drafts cost the solver fewer, but more than this says little."""


class Steering:
    """Climbs from a fresh draft toward the target, and starts again when it stops gaining."""

    def __init__(self, method: Method, log: Logbook, rng: Rng) -> None:
        self._method, self._log, self._rng = method, log, rng
        self._target, self._order = log.target, method.order
        self._has_layout = isinstance(method, Finishing)
        self._erases = clue_kind(log.target.kind).numbered and not self._has_layout
        self._is_expert = log.target.tiers == DIFFICULTIES[-1:]
        # Fresh plain drafts are nearly all alike, but for those that need no assumption.
        is_varied = self._order.crafted or (self._is_expert and log.target.direct)
        self._is_cheap_to_restart = self._erases and is_varied and not self._order.is_large
        self._passed_over: list[Judged] = []

    def run(self) -> tuple[Draft, Rating] | None:
        """None if going on is hopeless. Otherwise it goes on until the work runs out."""
        for start in self._starts():
            if (now := self._climbed(start)).reading.miss:
                continue
            if now != start and not self._order.is_large:
                tidied = self._method.tidied(now.draft, self._log.suits, self._rng)
                now = now if tidied == now.draft else self._log.judged(tidied)
            if not now.reading.miss and (rating := self._target.rating(*now)):
                return now.draft, rating
        return None

    def _starts(self) -> Iterator[Judged]:
        """The fresh drafts that are worth a climb."""
        log, bad_starts = self._log, 0
        while bad_starts < _BAD_STARTS and not self._is_hopeless:
            if fallback := log.fallback():
                yield fallback
            sketch = self._method.sketch(self._rng)
            bad_starts = 0 if sketch else bad_starts + 1
            draft = sketch and self._settled(sketch)
            draft = draft and self._needing(draft)
            if draft and log.fits(draft) and (start := self._chosen(log.judged(draft))):
                yield start

    @property
    def _is_hopeless(self) -> bool:
        """A setter's layout may allow only a few drafts, or only some far from the grade."""
        if not self._has_layout or self._log.nearest is None:
            return False
        work, reading = self._order.work, self._log.nearest.reading
        is_far = _FAR < reading.miss < BLOCKED and not reading.lacks_technique
        is_stale = self._log.repeats >= _REPEATS
        return is_stale or (is_far and work.spent > work.allowed // _SHARE_WHILE_FAR)

    def _settled(self, sketch: Draft) -> Draft | None:
        method, target = self._method, self._target
        is_slow = target.is_bounded or generator_of(target.kind).SLOW_WHEN_LARGE
        # Easing adds clues, which leaves it little room under a density that was asked for.
        is_free = "density" not in self._log.knobs
        if not (self._order.is_large and is_slow and is_free and target.techniques()):
            return method.settle(sketch, self._rng)
        # Easing leaves one answer too, and unlike the solver it need not look at the whole board.
        return self._eased(method.sparse(sketch, self._rng), target.fitting_ceiling())

    def _needing(self, draft: Draft) -> Draft | None:
        target = self._target
        needed = next((x for x in target.techniques() if x.name == target.needs), None)
        if needed is None or self._order.is_large:
            return draft
        level = target.techniques(max(needed.cost, target.fitting_ceiling()))
        if found := needing(self._method, draft, needed, level, self._allows, self._rng):
            return found
        self._log.needless = draft
        # From hard up, a climb may come upon the need at another level.
        is_roomy = target.ceiling == math.inf and target.high > target.kind.tiers[1]
        return draft if is_roomy else None

    def _allows(self, draft: Draft) -> bool:
        """Numbers that overshoot a knob may be erased again at the end."""
        return self._erases or self._log.fits(draft)

    def _chosen(self, fresh: Judged) -> Judged | None:
        """Making a draft harder is slow, and fresh ones vary so widely that one may be nearer."""
        if (start := self._in_reach(fresh)) is None:
            return None
        if start.reading.cells or start.reading.lacks_technique:
            return start
        if self._is_cheap_to_restart and self._is_expert:
            # Each draft that is passed over lowers the bar for the best of them.
            self._passed_over.append(start)
            best = min(self._passed_over, key=lambda each: each.reading.miss)
            if best.reading.miss > _LOWERED * len(self._passed_over):
                return None
            self._passed_over.clear()
            return best
        if self._order.crafted:
            is_far = start.reading.miss > _FAR_BELOW and self._is_cheap_to_restart
        else:
            is_far = start.reading.miss > _PROMISING
        is_dear = start != fresh or self._order.is_large
        return None if is_far and not is_dear and self._rng.below(_PASSED_OVER) else start

    def _in_reach(self, now: Judged) -> Judged | None:
        """Eased, for as long as it is far too hard."""
        for _ in range(_EASINGS):
            if (ceiling := self._ceiling_for(now.reading)) is None:
                break
            if (easier := self._eased(now.draft, ceiling)) is None or not self._log.fits(easier):
                return None
            if easier == now.draft:
                break
            now = self._log.judged(easier)
        return now

    def _climbed(self, now: Judged) -> Judged:
        log, stalled = self._log, 0
        patience = self._persistence * (_PATIENCE + self._order.size.area // 4)
        while (miss := now.reading.miss) and stalled < patience:
            if fallback := log.fallback():
                return fallback
            stalled += 1
            varied = self._easier(*now) if now.reading.cells else self._harder(*now)
            if varied and log.fits(varied) and (new := log.judged(varied)).reading.miss <= miss:
                now, stalled = new, stalled if new.reading.miss == miss else 0
        return now

    def _easier(self, draft: Draft, reading: Reading) -> Draft | None:
        """The solver finds a rival far sooner than a solve by techniques gets stuck on it."""
        varied = self._method.easier(draft, self._rng.choice(reading.cells), self._rng)
        is_sifted = reading.miss < BLOCKED and not self._order.is_large
        return None if varied and is_sifted and self._order.work.rival(*varied) else varied

    def _harder(self, draft: Draft, reading: Reading) -> Draft | None:
        """A solve by techniques is slow, so changes are first sifted by what the solver finds."""
        work = self._order.work
        cells = (self._clear_of(reading.crux) for _ in range(_SIFTED * self._persistence))
        changes = filter(None, (self._method.harder(draft, cell, self._rng) for cell in cells))
        if self._is_cheap_to_restart and not self._is_expert:
            return next(changes, None)  # Below expert, the solver is a poor judge.
        wanted = work.conflicts(draft.puzzle)
        if self._is_cheap_to_restart:
            wanted = min(wanted, _TELLING_CONFLICTS)
        best, most = None, -1
        for varied in changes:
            if (conflicts := work.conflicts(varied.puzzle)) > most:
                best, most = varied, conflicts
            if most >= wanted:
                break
        return best

    def _clear_of(self, crux: Sequence[Cell]) -> Cell:
        """A cell to change. Near the hardest steps, a change would most often undo them."""
        cells = [self._rng.choice(self._order.size.cells) for _ in range(_CELLS_COMPARED)]
        return min(
            cells, key=lambda cell: sum([_NEARNESS // (2 + distance(cell, x)) for x in crux])
        )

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
        ceiling = target.fitting_ceiling(reading.efforts)
        dearest = max(x.cost for x in reading.efforts)
        between = [x.cost for x in target.techniques() if ceiling < x.cost < dearest]
        return min(between) if between and not self._order.is_large else ceiling

    def _eased(self, draft: Draft, ceiling: float) -> Draft | None:
        method, techniques = self._method, self._target.techniques(ceiling)
        return eased(method, draft, techniques, self._allows, self._rng, self._target.endgame or 0)
