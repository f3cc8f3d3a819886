"""How many answers a board has: by a frontier sweep, or failing that by listing them."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import partial

from pencilworks.counting.listing import GLANCE, LONGER_LOOK, Listing
from pencilworks.engine.sweep import resources
from pencilworks.engine.sweep.forecast import Forecast
from pencilworks.engine.sweep.plan import TooWideError
from pencilworks.engine.sweep.running import MemoryCapError, Progress, summed
from pencilworks.engine.sweep.upright import Upright
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.grid import Size
from pencilworks.values.puzzle import Puzzle

DEFAULT_LIMIT = 100_000

_NARROW = 6
"""Up to this width a sweep is as quick as asking the solver first."""
_SMALL_SWEEP_MEMORY = 32 << 20


@dataclass(frozen=True, kw_only=True)
class Count:
    """The number of answers of a board."""

    count: int
    exact: bool = True
    """If false, there are at least `count` answers, and `note` says why no more were counted."""
    note: str = ""
    states: int = 0
    """The most frontier states at the end of a row; 0 if the answers were listed, not swept."""
    seconds: float = field(default=0.0, compare=False)
    totals: Mapping[str, int] = field(default_factory=dict, hash=False)
    """With `stats`: each statistic, summed over all answers."""
    shares: Mapping[str, Fraction] = field(default_factory=dict, hash=False)
    """With `stats`: the share of each shape among all the shapes of all answers."""

    @property
    def means(self) -> dict[str, Fraction]:
        """With `stats`: each statistic's mean over the answers, if there are any."""
        return {name: Fraction(n, self.count) for name, n in self.totals.items() if self.count}

    def __str__(self) -> str:
        return f"{'' if self.exact else 'at least '}{digits(self.count)}"

    def __repr__(self) -> str:
        return f"<Count {self}>"


def digits(number: int) -> str:
    """In decimal, however long: `str` refuses more than 4,300 digits."""
    return f"{Decimal(number):f}"


def count(
    board: str | Puzzle,
    /,
    size: Size | None = None,
    *,
    variants: Iterable[str] = (),
    stats: bool = False,
    limit: int = DEFAULT_LIMIT,
    memory: int | str | None = None,
    timeout: float | None = None,
    progress: Callable[[float], None] | None = None,
) -> Count:
    """Count the answers of a puzzle, or of a genre's blank board of some size.

    `memory` is bytes, or text such as `"4G"`. `progress` is told the share of a sweep that is done.
    A blank board that cannot fit is an `InputError`. A puzzle too wide to sweep has its answers
    listed, up to `limit` of them; if that or the time runs out, the result is not `exact`.
    """
    if isinstance(board, Puzzle) != (size is None):
        raise InputError("count takes a puzzle, or a genre and a size")
    if type(limit) is not int or limit < 1:
        raise InputError(f"a limit is a positive whole number, not {limit!r}")
    started, cap = time.perf_counter(), resources.memory_cap(memory)
    with budget.limit(timeout):
        if isinstance(board, Puzzle):
            found = _of_puzzle(Upright(board, variants), stats, limit, cap, progress)
        else:
            assert size is not None
            blank = Upright.blank(board, size, variants)
            need = partial(Forecast.counting_bytes, stats=stats)
            blank.refuse_unless_it_fits("counting", need, cap)
            found = _swept(blank, stats, cap, progress)
    return replace(found, seconds=time.perf_counter() - started)


def _of_puzzle(
    board: Upright, stats: bool, limit: int, memory: int, progress: Progress | None
) -> Count:
    """Listing is quick when answers are few, and sweeping when states are. Neither is known
    beforehand, so each gets a small try before either gets all it wants."""
    listing = Listing(board, limit)
    try:
        try:
            if board.width > _NARROW and not stats and listing.ends(*GLANCE):
                return Count(count=listing.found)
            board.check_sweepable()
            try:
                return _swept(board, stats, min(memory, _SMALL_SWEEP_MEMORY), progress)
            except MemoryCapError:
                board.check_worth_more(partial(Forecast.counting_bytes, stats=stats), memory)
            if not stats and listing.ends(*LONGER_LOOK):
                return Count(count=listing.found)
            return _swept(board, stats, memory, progress)
        except (TooWideError, MemoryCapError) as error:
            obstacle = f"the board cannot be swept: {error}"
        if stats:
            raise InputError(f"statistics need a sweep, but {obstacle}")
        if listing.ends(limit):
            return Count(count=listing.found)
        note = f"listing stopped at its limit, and {obstacle}"
        return Count(count=min(listing.found, limit), exact=False, note=note)
    except BudgetError as error:
        if stats:
            raise
        return Count(count=listing.found, exact=False, note=str(error))


def _swept(board: Upright, stats: bool, memory: int, progress: Progress | None) -> Count:
    sums = summed(board.packed, memory, stats=stats, progress=progress)
    totals = board.totals(sums.totals)
    parts = {name: totals[name] for name in board.plan.parts if stats}
    whole = sum(parts.values())
    shares = {name: Fraction(part, whole) for name, part in parts.items() if whole}
    return Count(count=sums.count, states=sums.row_states, totals=totals, shares=shares)
