"""Looks over a position with a genre's techniques, and remembers where there was nothing to see."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import groupby
from typing import NamedTuple

from pencilworks.reasoning.efforts import MOST_CHOICES
from pencilworks.reasoning.techniques.declaring import Finding, Technique
from pencilworks.reasoning.techniques.position import Position, per_position
from pencilworks.values.bitboard import bits

_MOST_AFTERWORDS = 2  # Of one technique. The rest of a longer chain is left to the next steps.
_CELLS_A_BAND = 192

_Band = tuple[int, list[tuple[int, int]]]
"""All the cells that are watched from a strip of the board, and each site there with its own.

Forks share the list, so it is never changed in place.
"""


class Line(NamedTuple):
    """A finding, with its new marks and the old ones that it rests on."""

    technique: Technique
    finding: Finding
    on: int
    off: int
    cites: int
    clash: int
    """A mark on the board whose opposite it makes."""

    @property
    def fails(self) -> bool:
        return self.finding.fails or bool(self.clash)


class _Lookout:
    """One technique, and the sites where it saw nothing, each with the cells that it looked at."""

    __slots__ = ("quiet", "reach", "seen", "technique", "watched")

    def __init__(self, technique: Technique, watched: list[_Band]) -> None:
        self.technique, self.quiet, self.seen, self.watched = technique, 0, 0, watched
        self.reach = 0
        """No cell is watched from more bands away than this."""

    def fork(self) -> _Lookout:
        other = _Lookout(self.technique, self.watched.copy())
        other.quiet, other.seen, other.reach = self.quiet, self.seen, self.reach
        return other

    def sites(self, now: Position) -> int:
        sites = self.technique.at(now)
        if sites and self.seen is not now.open:
            if self.quiet:
                self._wake(now.board.spots(self.seen ^ now.open))
            self.seen = now.open
        return sites ^ sites & self.quiet

    def _wake(self, changed: int) -> None:
        watched, band = self.watched, 0
        if len(watched) > 1:
            first, last = _bands(changed)
            band = max(first - self.reach, 0)
            watched = watched[band : last + self.reach + 1]
        for cells, watchers in watched:
            if cells & changed:
                kept = []
                for watcher in watchers:
                    if watcher[1] & changed:
                        self.quiet ^= watcher[0]
                    else:
                        kept.append(watcher)
                self.watched[band] = cells, kept
            band += 1

    def watch(self, site: int, cells: int) -> None:
        band = site.bit_length() // _CELLS_A_BAND
        if len(self.watched) > 1:
            first, last = _bands(cells)
            self.reach = max(self.reach, band - first, last - band)
        others, watchers = self.watched[band]
        self.watched[band] = others | cells, [*watchers, (site, cells)]


def _bands(cells: int) -> tuple[int, int]:
    """The first and the last that hold any of these."""
    return (cells ^ cells - 1).bit_length() // _CELLS_A_BAND, cells.bit_length() // _CELLS_A_BAND


@per_position
def _unsettled(now: Position) -> int:
    """The cells that are open, or beside an open edge."""
    return now.board.spots(now.open)


class Player:
    """Makes only marks that are among `allowed`."""

    def __init__(self, techniques: Sequence[Technique], now: Position, allowed: int = -1) -> None:
        self.now, self.allowed = now, allowed
        variants, bands = now.board.variants, now.board.across // _CELLS_A_BAND + 1
        holding = [each for each in techniques if variants.isdisjoint(each.unless)]
        self._lookouts = [_Lookout(each, [(0, [])] * bands) for each in holding]
        by_cost = groupby(enumerate(self._lookouts), key=lambda each: each[1].technique.cost)
        self._tiers = [[index for index, _ in tier] for _, tier in by_cost]

    def fork(self) -> Player:
        """A player who goes on from here on their own, and may mark anything."""
        other = copy(self)
        other.allowed, other._lookouts = -1, [each.fork() for each in self._lookouts]
        return other

    def mark(self, on: int, off: int) -> None:
        self.now = self.now.marked(on, off)

    def easiest(self, near: int, most: int = MOST_CHOICES) -> list[Line]:
        """A few lines of the cheapest techniques that have any, those nearest to `near` first."""
        now, found = self.now, list[Line]()
        for tier in self._tiers:
            lookouts = [self._lookouts[index] for index in tier]
            waiting = [(each, sites) for each in lookouts if (sites := each.sites(now))]
            # What is seen at a glance is never hard to find.
            wanted = 1 if tier is self._tiers[0] else most
            left, outer, made = 0, near, 0
            for _, sites in waiting:
                left |= sites
            while left:
                ring = left & outer
                for lookout, sites in waiting if ring else ():
                    for site in bits(here) if (here := sites & ring) else ():
                        line = self._line(lookout, site)
                        if line and (line.on | line.off | made != made or line.fails):
                            found.append(line)
                            made |= line.on | line.off
                        if len(found) == wanted:
                            return found
                left, outer = left ^ ring, now.board.framed(outer)
            if found:
                break
        return found

    def afterwords(self, line_marks: int) -> list[Line]:
        """Makes the lines that belong in the step that has just made these marks."""
        found: list[Line] = []
        for lookout in self._lookouts:
            if not (afterword := lookout.technique.afterword):
                continue
            # A sentence without slots is said once, however often it applies.
            most = len(found) + _MOST_AFTERWORDS if "{" in afterword else math.inf
            for line in self._sweep(lookout):
                if line.cites & line_marks and not line.fails:
                    self.mark(line.on, line.off)
                    found.append(line)
                    line_marks |= line.on | line.off
                    if len(found) == most:
                        break
        return found

    def round(self, most: float = math.inf, above: float = 0) -> list[Line]:
        """Makes every line that the techniques of these costs see, in turn, until one fails."""
        found = []
        for lookout in [each for each in self._lookouts if above < each.technique.cost <= most]:
            for line in self._sweep(lookout):
                found.append(line)
                if line.fails:
                    return found
                self.mark(line.on, line.off)
        return found

    def _sweep(self, lookout: _Lookout) -> Iterator[Line]:
        """Each site once, while the caller makes marks."""
        looked = 0
        while sites := (lookout.sites(self.now) | looked) ^ looked:
            before = self.now
            while sites and self.now is before:
                site = sites & -sites
                sites, looked = sites ^ site, looked | site
                if line := self._line(lookout, site):
                    yield line

    def _line(self, lookout: _Lookout, site: int) -> Line | None:
        now, technique = self.now, lookout.technique
        seen = technique.find(now, site)
        if isinstance(seen, int):
            lookout.quiet |= site
            # Settled ground cannot wake it, and on a large board the list would only grow.
            if seen & now.open or seen & _unsettled(now):
                lookout.watch(site, seen)
        elif seen is not None:
            on, off = seen.shaded | seen.joins, seen.white | seen.walls
            clash = 0 if seen.fails else on & now.off | off & now.on
            clash, new = clash & -clash, now.open & self.allowed
            if seen.fails or clash or (on | off) & new:
                cites = seen.cites & (now.on | now.off) | clash
                return Line(technique, seen, on & new, off & new, cites, clash)
        return None
