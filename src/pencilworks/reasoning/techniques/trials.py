"""Assumptions, followed with the techniques until a rule breaks."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import chain, repeat
from typing import NamedTuple

from pencilworks.reasoning.techniques.player import Line, Player
from pencilworks.values import budget

_AT_A_GLANCE = 2.5
_GLANCES = 3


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
        self.failed = self.stalled = False

    def advance(self, most: float = math.inf) -> bool:
        """One round of the techniques up to this cost. Whether they saw anything."""
        budget.check()
        lines = self.player.round(most)
        self._lines += lines
        self.stalled, self.failed = not lines and most == math.inf, bool(lines) and lines[-1].fails
        return bool(lines)

    def run(self) -> bool:
        """Whether it fails before the techniques run dry."""
        while not (self.failed or self.stalled):
            if not self.advance(_AT_A_GLANCE):
                self.advance()
        return self.failed

    def take(self, inner: Refutation) -> None:
        """Go on from a refutation that was made inside this trial."""
        if inner.cites & (inner.on | inner.off):
            self._lines.append(inner.standing_alone())
            self.player.mark(inner.on, inner.off)
            self.stalled = False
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


def shortest(trials: list[Trial]) -> list[Refutation]:
    """Advance the trials side by side. The refutations of the first to fail, the shortest first."""
    going = trials
    # A few rounds of the cheap techniques come first: they are quicker, and easier to follow.
    for most in chain(repeat(_AT_A_GLANCE, _GLANCES), repeat(math.inf)):
        going = [each for each in trials if not each.stalled] if most == math.inf else going
        going = [trial for trial in going if trial.advance(most)]
        if found := [trial.refutation() for trial in going if trial.failed]:
            return sorted(found, key=lambda each: each.length)
        if not going and most == math.inf:
            break
    return []
