"""Figures from samples, each with its size and a 95% interval. An empty sample gives None."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import scipy  # Its `stats`, which is slow to load, is imported on first use.

from pencilworks.studies.figures import PERCENT, Figure

_TAIL = 0.025
_DIGITS = 8  # Rounding hides the last bit of `sqrt` and `log`, which platforms may differ on.


class Tally(NamedTuple):
    """A count that may have been cut short, and is then only a lower bound."""

    number: int
    capped: bool = False


def share(outcomes: Iterable[bool]) -> Figure | None:
    """Of independent trials, with Wilson's interval."""
    trials = list(outcomes)
    return _wilson(sum(trials), len(trials)) if trials else None


def pooled(parts: Iterable[tuple[float, float]]) -> Figure | None:
    """The sum of the parts over the sum of the wholes, from one (part, whole) for each board.

    Trials on one board are not independent, so the board is the unit of the interval.
    """
    pairs = [(part, whole) for part, whole in parts if whole]
    if not pairs:
        return None
    rate, *ends = _ratio(pairs)
    if rate in (0, 1):
        # No spread was seen, which bounds only the share of boards that could differ.
        return _wilson(int(rate) * len(pairs), len(pairs))
    return _percent(len(pairs), rate, *(min(end, 1) for end in ends))


def mean_share(shares: Iterable[float]) -> Figure | None:
    return pooled((each, 1) for each in shares)


def change(after_and_before: Iterable[tuple[float, float]]) -> Figure | None:
    """By how many percent one total exceeds another, from a pair for each board."""
    pairs = list(after_and_before)
    if not any(before for _, before in pairs):
        return None
    return _percent(len(pairs), *(each - 1 for each in _ratio(pairs)))


def ratio(pairs: Sequence[tuple[Tally, Tally]]) -> Figure | None:
    """One total over another, from a pair for each board. With both capped, nothing is known.

    The interval is found for its logarithm, so that it is the same whichever total is on top.
    """
    tops, bottoms = ([pair[side].number for pair in pairs] for side in (0, 1))
    top_capped, bottom_capped = (any(pair[side].capped for pair in pairs) for side in (0, 1))
    top, bottom, n = sum(tops), sum(bottoms), len(pairs)
    if not bottom or (top_capped and bottom_capped):
        return None
    if top_capped or bottom_capped:
        return {"at_least" if top_capped else "at_most": round(top / bottom, _DIGITS)}
    # One board alone shows no spread.
    if min(n - tops.count(0), n - bottoms.count(0)) < 2:
        return _figure(n, top / bottom)
    spread = math.fsum((a / top - b / bottom) ** 2 for a, b in zip(tops, bottoms, strict=True))
    factor = math.exp(float(scipy.stats.t.isf(_TAIL, n - 1)) * math.sqrt(spread * n / (n - 1)))
    return _figure(n, top / bottom, top / bottom / factor, top / bottom * factor)


def mean(numbers: Iterable[float]) -> Figure | None:
    """Of numbers that cannot be negative, with Student's interval."""
    pairs = [(each, 1) for each in numbers]
    return _figure(len(pairs), *_ratio(pairs)) if pairs else None


def median(counts: Iterable[int | Tally]) -> Figure | None:
    """With the interval between two order statistics, which needs six counts or more."""
    ranked = sorted(each if isinstance(each, Tally) else Tally(each) for each in counts)
    if not (n := len(ranked)):
        return None
    # A capped count may really lie anywhere above, so it unsettles every later rank too.
    sure = next((rank for rank, each in enumerate(ranked) if each.capped), n)
    twice = ranked[(n - 1) // 2].number + ranked[n // 2].number
    # The most values that can be left off each end of the interval; -1 if even 0 are too many.
    outer = int(scipy.stats.binom.ppf(_TAIL, n, 0.5)) - 1
    low = ranked[outer].number if outer >= 0 else None
    high = ranked[n - 1 - outer].number if outer >= 0 and n - 1 - outer < sure else None
    middle = twice / 2 if twice % 2 else twice // 2
    return {"value" if n // 2 < sure else "at_least": middle, "low": low, "high": high, "n": n}


def total(counts: Sequence[Tally]) -> Figure:
    capped = any(each.capped for each in counts)
    return {"at_least" if capped else "value": sum(each.number for each in counts)}


def _wilson(successes: int, n: int) -> Figure:
    low, high = scipy.stats.binomtest(successes, n).proportion_ci(1 - 2 * _TAIL, "wilson")
    return _percent(n, successes / n, float(low), float(high))


def _ratio(pairs: Sequence[tuple[float, float]]) -> tuple[float, ...]:
    """A ratio of sums; then, given two pairs, the ends of its interval by the delta method."""
    n, wholes = len(pairs), math.fsum(whole for _, whole in pairs)
    rate = math.fsum(part for part, _ in pairs) / wholes
    if n < 2:
        return (rate,)
    spread = math.fsum((part - rate * whole) ** 2 for part, whole in pairs) / (n - 1)
    margin = float(scipy.stats.t.isf(_TAIL, n - 1)) * math.sqrt(n * spread) / wholes
    return rate, max(rate - margin, 0), rate + margin


def _percent(n: int, *rate_and_ends: float) -> Figure:
    return _figure(n, *(100 * each for each in rate_and_ends)) | {"unit": PERCENT}


def _figure(n: int, value: float, low: float | None = None, high: float | None = None) -> Figure:
    low, high = (None if end is None else round(end, _DIGITS) for end in (low, high))
    return {"value": round(value, _DIGITS), "low": low, "high": high, "n": n}
