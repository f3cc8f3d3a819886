"""Assumptions, followed with the techniques until a rule breaks."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from pencilworks.reasoning.efforts import MOST_CHOICES
from pencilworks.reasoning.techniques.player import Line, Player
from pencilworks.values import budget

CEILINGS = 2.5, 3.5, 4.5, math.inf
"""A trial turns to techniques above one of these costs only when those up to it run dry."""


class Refutation(NamedTuple):
    """Proves the mark `on` or `off`: with its opposite, these lines end in one that fails.

    It has no lines if the proof is too long to be told.
    """

    on: int
    off: int
    lines: list[Line | Refutation]
    cites: int
    """The marks from before the assumption that it rests on."""
    length: int
    """Its lines, and those of the refutations inside it."""

    @property
    def is_nested(self) -> bool:
        return not self.lines or any(isinstance(line, Refutation) for line in self.lines)

    def all_lines(self) -> Iterator[Line]:
        """With those of the refutations inside it."""
        for each in self.lines:
            yield from each.all_lines() if isinstance(each, Refutation) else [each]

    def standing_alone(self) -> Refutation:
        """Without its own assumption among what it cites."""
        return self._replace(cites=self.cites & ~(self.on | self.off))


class Trial:
    """Supposes the opposite of a mark, and notes what follows."""

    def __init__(self, player: Player, on: int, off: int) -> None:
        self.on, self.off, self._before = on, off, player.now.open
        self.player = player.fork()
        self.player.mark(off, on)
        self._lines: list[Line | Refutation] = []
        self.failed = False
        self.dry = 0.0
        """The techniques up to this cost see nothing more."""

    def advance(self, most: float) -> None:
        """One round of the cheapest techniques that see anything, if they cost at most this."""
        for ceiling in (each for each in CEILINGS if self.dry < each <= most):
            budget.check()
            if lines := self.player.round(ceiling, above=self.dry):
                self._lines += lines
                self.failed, self.dry = lines[-1].fails, 0
                return
            self.dry = ceiling

    def run(self) -> bool:
        """Whether it fails before the techniques run dry."""
        while not self.failed and self.dry < math.inf:
            self.advance(math.inf)
        return self.failed

    def take(self, inner: Refutation) -> None:
        """Go on from a refutation that was made inside this trial."""
        if inner.cites & (inner.on | inner.off):
            self._lines.append(inner.standing_alone())
            self.player.mark(inner.on, inner.off)
            self.dry = 0
        else:
            # It never used its own assumption, so its lines refute this one.
            self._lines += inner.lines
            self.failed = True

    def refutation(self) -> Refutation:
        """With only the lines that the last one needs. It cites its own mark if it used that."""
        *earlier, last = self._lines
        kept, needed = [last], last.cites
        for line in reversed(earlier):
            if (line.on | line.off) & needed:
                kept.append(line)
                needed |= line.cites
        length = sum(1 + (x.length if isinstance(x, Refutation) else 0) for x in kept)
        cites = needed & (~self._before | self.on | self.off)
        return Refutation(self.on, self.off, kept[::-1], cites, length)


def shortest(trials: list[Trial], most: float) -> list[Refutation]:
    """Advance the trials side by side. Refutations of the first few to fail, shortest first."""
    while trials := [each for each in trials if each.dry < most]:
        found = []
        for trial in trials:
            trial.advance(most)
            if trial.failed:
                found.append(trial.refutation())
                if len(found) == MOST_CHOICES:
                    break
        if found:
            return sorted(found, key=lambda each: each.length)
    return []
