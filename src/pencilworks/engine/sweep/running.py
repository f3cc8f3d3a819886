"""Runs a packed plan in the kernel: to count its answers, or to number them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pencilworks.engine import _sweep
from pencilworks.engine.sweep import resources
from pencilworks.engine.sweep.packing import Packed
from pencilworks.engine.sweep.plan import Plan
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError

Progress = Callable[[float], None]
"""Told, many times a second, the share of the work that is done."""

COUNTING_SPAN = 6
RANKING_SPAN = 3
_MAX_THREADS = 64
_Result = TypeVar("_Result")


class MemoryCapError(BudgetError):
    """A sweep reached its cap on memory."""


@dataclass(frozen=True)
class Sums:
    count: int
    totals: dict[str, int]
    """Each of the plan's tallies, summed over all answers."""
    row_states: int
    """The most states at the end of a row."""
    peak_states: int
    """The most that were stored at once, which may be within a row."""
    peak_bytes: int


def tallied_marks(plan: Plan) -> list[int]:
    return sorted({mark for weights in plan.tallies.values() for mark in weights})


def summed(
    packed: Packed,
    memory: int,
    *,
    stats: bool = False,
    progress: Progress | None = None,
    modulus: int = 0,
    span: int = COUNTING_SPAN,
    threads: int | None = None,
) -> Sums:
    """Count exactly, or by a modulus below 2^63. Span and threads affect only speed."""
    marks = tallied_marks(packed.plan) if stats else []
    job = partial(_sweep.count, packed.native, marks, modulus, span)
    found = _run(job, memory, threads, progress)
    count, *rest = (int.from_bytes(each, "little") for each in found.sums)
    of_mark = dict(zip(marks, rest, strict=True))
    totals = {
        name: sum(weight * of_mark[mark] for mark, weight in weights.items())
        for name, weights in (packed.plan.tallies.items() if stats else ())
    }
    count -= packed.plan.skip_first
    count = count % modulus if modulus else count
    return Sums(count, totals, found.row_states, found.peak_states, found.peak_bytes)


class Ranking:
    """A plan's answers, numbered from 0 in the order of their moves."""

    def __init__(
        self,
        packed: Packed,
        memory: int,
        *,
        progress: Progress | None = None,
        span: int = RANKING_SPAN,
        threads: int | None = None,
    ) -> None:
        self._plan = packed.plan
        self._native = _run(partial(_sweep.Ranking, packed.native, span), memory, threads, progress)
        self._rank_bytes = len(self._native.total)
        self.total = int.from_bytes(self._native.total, "little") - packed.plan.skip_first
        self.peak_bytes = self._native.peak_bytes

    def answer(self, rank: int) -> tuple[str, ...]:
        if not 0 <= rank < self.total:
            raise IndexError("no answer has that rank")
        rank += self._plan.skip_first
        return self._plan.rows(self._native.answer(rank.to_bytes(self._rank_bytes, "little")))


def _run(
    job: Callable[[int, int, Progress], _Result],
    memory: int,
    threads: int | None,
    progress: Progress | None,
) -> _Result:
    def poll(share: float) -> None:
        budget.check()
        if progress:
            progress(share)

    budget.check()
    try:
        return job(memory, threads or min(resources.cores(), _MAX_THREADS), poll)
    except MemoryError:
        cap = resources.limit_text(memory)
        raise MemoryCapError(f"the sweep needs more than {cap}") from None
