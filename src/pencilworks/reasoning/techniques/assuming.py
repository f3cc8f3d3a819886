"""The search for a short assumption, where no technique goes on.

The kernel points to marks that its rungs can refute, and the techniques then have to refute them
too, since only their lines can be told.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from pencilworks.engine.scout import Lead, Scout
from pencilworks.reasoning.techniques.player import Player
from pencilworks.reasoning.techniques.position import Position
from pencilworks.reasoning.techniques.trials import CEILINGS, Refutation, Trial, shortest
from pencilworks.values.bitboard import bits

_AT_A_TIME = 200  # Marks shown to the kernel in one call, the nearest first.
_MOST_LEADS = 24
# Under each ceiling on cost, how many leads are tried first, and how many other marks nearby.
# Dearer trials are slower. On a large board the leads come from several places, and those that
# are passed over have their turn later.
_TRIED_WHEN_SMALL = (24, 8), (24, 8), (8, 8), (4, 4)
_TRIED_WHEN_LARGE = (6, 2), (6, 2), (6, 2), (4, 2)
_ABREAST = 32  # Trials that are advanced side by side.
_REACH = 3  # A trial that came to nothing is made again once a cell this near to it is marked.
MOST_MOVES = 2000
"""A proof that the kernel cannot make in so many marks is too long to be told."""
_MOST_UNGUIDED = 1000  # Trials inside one assumption for which the kernel gave no lead.


class _TooLong(Exception):
    pass


class _InVain(NamedTuple):
    """A trial of the opposite of `mark` that broke no rule."""

    mark: int
    harmless: int
    """The marks whose opposites it led to. A trial of one of those can only get less far."""
    cells: int
    """Where a new mark makes it worth trying again."""
    ceiling: float
    """The cost of the techniques that it went up to."""


class Assumer:
    """Proves marks of the answer, which is `on` and `off`, from where the player stands."""

    def __init__(self, player: Player, scout: Scout, on: int, off: int) -> None:
        self._player, self._scout, self._on, self._truths = player, scout, on, on | off
        self._stalled: list[_InVain] = []
        self._seen = player.now.open
        self._trials_left = 0

    @property
    def unproved(self) -> int:
        return self._truths & self._player.now.open

    def single(self, near: int) -> list[Refutation]:
        """Some with no assumption inside, by as cheap techniques as will do, the shortest first."""
        now = self._player.now
        self._scout.catch_up(now.on, now.off)
        changed, self._seen = now.board.spots(self._seen ^ now.open), now.open
        self._stalled = [each for each in self._stalled if not each.cells & changed]
        leads: list[Lead] = []
        for some in _batches(_nearest_first(now, self.unproved, near), _AT_A_TIME):
            if leads := self._scout.refutable(some, self._on, _MOST_LEADS):
                break
        trials: dict[int, Trial] = {}
        tried = _TRIED_WHEN_LARGE if now.board.is_large else _TRIED_WHEN_SMALL
        for ceiling, (led, nearby) in zip(CEILINGS, tried, strict=True):
            marks = [lead.on | lead.off for lead in leads[:led]]
            marks += islice(self._untried(near, ceiling), nearby)
            if found := self._tried(marks, ceiling, trials):
                return found
        for ceiling in CEILINGS:
            while marks := list(islice(self._untried(near, ceiling), _ABREAST)):
                if found := self._tried(marks, ceiling, trials):
                    return found
        return []

    def nested(self, near: int) -> Refutation | None:
        """One with further assumptions inside it, unless all that are found are too long."""
        marks = list(islice(_nearest_first(self._player.now, self.unproved, near), _AT_A_TIME))
        leads = self._scout.refutable(marks, self._on, 1)
        lead = leads[0] if leads else self._scout.nested(marks, self._on, MOST_MOVES)
        self._trials_left = _MOST_UNGUIDED
        with suppress(_TooLong):
            return self._proved(self._player, lead or self._furthest()).standing_alone()
        return None

    def nearest(self, near: int) -> tuple[int, int]:
        """The mark to prove next by other means, as `on` and `off`."""
        mark = next(_nearest_first(self._player.now, self.unproved, near))
        return mark & self._on, mark & ~self._on

    def _furthest(self) -> Lead:
        """The assumption whose trial in vain settled the most."""
        mark = max(self._stalled, key=lambda each: each.harmless.bit_count()).mark
        return Lead(mark & self._on, mark & ~self._on)

    def _untried(self, near: int, ceiling: float) -> Iterator[int]:
        harmless = 0
        for each in self._stalled:
            if each.ceiling >= ceiling:
                harmless |= each.harmless
        return _nearest_first(self._player.now, self.unproved & ~harmless, near)

    def _tried(self, marks: list[int], ceiling: float, begun: dict[int, Trial]) -> list[Refutation]:
        """Goes on with the trials that are `begun` under a lower ceiling, and adds to them."""
        now, on = self._player.now, self._on
        for mark in marks:
            if mark not in begun:
                begun[mark] = Trial(self._player, mark & on, mark & ~on)
        trials = [begun[mark] for mark in dict.fromkeys(marks)]
        found = shortest(trials, ceiling)
        for mark, end in ((x.on | x.off, x.player.now) for x in trials if x.dry >= ceiling):
            harmless = (end.on & ~on | end.off & on) & now.open
            cells = now.board.near(now.board.spots(now.open ^ end.open), _REACH)
            self._stalled.append(_InVain(mark, harmless, cells, ceiling))
        return [each.standing_alone() for each in found]

    def _proved(self, player: Player, lead: Lead) -> Refutation:
        trial = Trial(player, lead.on, lead.off)
        self._follow(trial, lead.inside)
        # The rungs see a little that the techniques do not, so a lead may stop short.
        while not trial.run():
            trial.take(self._unguided(trial, lead.on | lead.off))
        return trial.refutation()

    def _follow(self, trial: Trial, leads: Sequence[Lead]) -> None:
        for lead in leads:
            if trial.run():
                return
            now = trial.player.now
            if (lead.on | lead.off) & now.open:
                trial.take(self._proved(trial.player, lead))
            elif lead.on & now.off or lead.off & now.on:
                self._follow(trial, lead.inside)

    def _unguided(self, trial: Trial, near: int) -> Refutation:
        player, now, stalled = trial.player, trial.player.now, list[Trial]()
        for some in _batches(_nearest_first(now, now.open, now.board.spots(near)), _ABREAST):
            self._trials_left -= 2 * len(some)
            if self._trials_left < 0:
                break
            trials = [Trial(player, *each) for mark in some for each in ((mark, 0), (0, mark))]
            for ceiling in CEILINGS:
                if found := shortest(trials, ceiling):
                    return found[0]
            stalled += trials
        if self._trials_left < 0 or not stalled:
            raise _TooLong
        furthest = min(stalled, key=lambda each: each.player.now.open.bit_count())
        return self._proved(player, Lead(furthest.on, furthest.off))


def _nearest_first(now: Position, marks: int, near: int) -> Iterator[int]:
    board = now.board
    while marks:
        ring = marks & (near | board.touching(near))
        yield from bits(ring)
        marks, near = marks ^ ring, board.framed(near)


def _batches(marks: Iterator[int], size: int) -> Iterator[list[int]]:
    return iter(lambda: list(islice(marks, size)), [])
