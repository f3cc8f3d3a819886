"""How many answers a board has: by a frontier sweep, or failing that by listing them."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import partial

from pencilworks import budget
from pencilworks.engine.sweep import TooWideError, resources
from pencilworks.engine.sweep.board import Board
from pencilworks.engine.sweep.forecast import Forecast
from pencilworks.engine.sweep.packing import packed
from pencilworks.engine.sweep.running import MemoryCapError, Progress, summed
from pencilworks.errors import BudgetError, InputError
from pencilworks.grid import Size
from pencilworks.puzzle import Puzzle

DEFAULT_LIMIT = 100_000

_NARROW = 6
"""Up to this width a sweep is as quick as asking the solver first."""
_FEW_ANSWERS = 200
_FIRST_LOOK_SECONDS = 1.0
_WIDEST_CLUED = 32
_LONG_SHOT_MEMORY = 64 << 20
"""For a board too wide to sweep if it were blank: only clues that cut it right down can help."""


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
            found = _of_puzzle(Board(board, variants), stats, limit, cap, progress)
        else:
            assert size is not None
            found = _of_blank(Board.blank(board, size, variants), stats, cap, progress)
    return replace(found, seconds=time.perf_counter() - started)


def _of_blank(board: Board, stats: bool, memory: int, progress: Progress | None) -> Count:
    board.refuse_unless_it_fits("counting", partial(Forecast.counting_bytes, stats=stats), memory)
    try:
        return _swept(board, stats, memory, progress)
    except TooWideError as error:
        raise InputError(f"counting {board.puzzle.size} is past a limit: {error}") from None


def _of_puzzle(
    board: Board, stats: bool, limit: int, memory: int, progress: Progress | None
) -> Count:
    glimpse = Count(count=0, exact=False)
    if board.width > _NARROW and not stats and _has_solver(board):
        glimpse = _listed(board, min(limit, _FEW_ANSWERS), _FIRST_LOOK_SECONDS)
        if glimpse.exact:
            return glimpse
    try:
        return _swept(board, stats, _memory_to_try(board, stats, memory), progress)
    except (TooWideError, MemoryCapError) as error:
        reason = f"the board cannot be swept: {error}"
    except BudgetError as error:
        if not glimpse.count:
            raise
        return replace(glimpse, note=str(error))
    if stats or not _has_solver(board):
        raise InputError(f"statistics need a sweep, but {reason}" if stats else reason)
    found = _listed(board, limit)
    if found.exact:
        return found
    return Count(
        count=max(found.count, glimpse.count), exact=False, note=f"{found.note}, and {reason}"
    )


def _has_solver(board: Board) -> bool:
    """Whether the solver has a model of these rules: some variants are only for the sweep."""
    sweep = board.kind.part("sweep") if board.kind.has("sweep") else None
    return board.variants.isdisjoint(getattr(sweep, "SWEEP_ONLY_VARIANTS", ()))


def _memory_to_try(board: Board, stats: bool, memory: int) -> int:
    if not board.kind.has("sweep"):
        raise TooWideError(f"{board.kind.title} has no `sweep` part")
    if board.width > _WIDEST_CLUED and not (board.is_blank and board.plan.stateless):
        raise TooWideError(f"it is more than {_WIDEST_CLUED} cells wide")
    needed = board.bytes_if_blank(partial(Forecast.counting_bytes, stats=stats))
    return memory if needed <= memory else min(memory, _LONG_SHOT_MEMORY)


def _swept(board: Board, stats: bool, memory: int, progress: Progress | None) -> Count:
    sums = summed(packed(board.plan), memory, stats=stats, progress=progress)
    totals = board.totals(sums.totals)
    parts = {name: totals[name] for name in board.plan.parts if stats}
    whole = sum(parts.values())
    shares = {name: Fraction(part, whole) for name, part in parts.items() if whole}
    return Count(count=sums.count, states=sums.row_states, totals=totals, shares=shares)


def _listed(board: Board, limit: int, timeout: float | None = None) -> Count:
    from pencilworks.jobs.solve import solve

    found = solve(
        board.puzzle, limit=limit + 1, timeout=timeout, variants=board.variants, conflict=False
    )
    listed = len(found.answers)
    if found.status == "timeout":
        return Count(count=listed, exact=False, note="the time ran out")
    if listed > limit:
        return Count(count=listed, exact=False, note=f"listing stopped past its limit of {limit:,}")
    return Count(count=listed)
