"""The answers of a board, numbered from 0 so that a uniform number is a uniform answer.

A puzzle's answers are numbered in sorted order if they are few, and else in the order of the sweep.
So a number does not depend on which way found them, nor therefore on the machine's memory.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pencilworks.counting.listing import GLANCE, LONGER_LOOK, Listing
from pencilworks.engine.solver import AnswerRows
from pencilworks.engine.sweep.forecast import Forecast
from pencilworks.engine.sweep.plan import TooWideError
from pencilworks.engine.sweep.running import MemoryCapError, Progress, Ranking
from pencilworks.engine.sweep.upright import Upright
from pencilworks.values.errors import InputError
from pencilworks.values.rng import Rng

MOST_LISTED = 10_000

_MOST_LISTED_CELLS = 1_000_000
"""Over all the answers, so that a large board with many is refused within seconds."""
_SMALL_SWEEP_MEMORY = 64 << 20


class Sampler(Ranking):
    """The tables for one board. Draws only read them, so threads may share one."""

    def __init__(self, board: Upright, memory: int, progress: Progress | None) -> None:
        super().__init__(board.packed, memory, progress=progress)
        self.board = board

    def answer(self, rank: int) -> AnswerRows:
        return self.board.rows(super().answer(rank))

    def draw(self, rng: Rng) -> AnswerRows:
        return self.answer(rng.below(self.total))


class Numbered(NamedTuple):
    total: int
    answer: Callable[[int], AnswerRows]


def numbered(board: Upright, memory: int, progress: Progress | None = None) -> Numbered:
    """As in counting, listing and sweeping each get a small try before either gets all it wants."""
    most = min(MOST_LISTED, _MOST_LISTED_CELLS // board.puzzle.size.area)
    listing = Listing(board, most)
    if listing.ends(*GLANCE):
        return _in_order(listing.answers())
    try:
        board.check_sweepable()
        try:
            return _swept(board, min(memory, _SMALL_SWEEP_MEMORY), progress)
        except MemoryCapError:
            board.check_worth_more(Forecast.ranking_bytes, memory)
        if listing.ends(*LONGER_LOOK):
            return _in_order(listing.answers())
        return _swept(board, memory, progress)
    except (TooWideError, MemoryCapError) as error:
        obstacle = f"the board cannot be swept: {error}"
    if listing.ends(most):
        return _in_order(listing.answers())
    raise InputError(
        f"cannot draw evenly: there are more than {most:,} answers to list, and {obstacle}"
    )


def _swept(board: Upright, memory: int, progress: Progress | None) -> Numbered:
    tables = Sampler(board, memory, progress)
    if tables.total > MOST_LISTED:
        return Numbered(tables.total, tables.answer)
    return _in_order([tables.answer(rank) for rank in range(tables.total)])


def _in_order(answers: list[AnswerRows]) -> Numbered:
    return Numbered(len(answers), sorted(answers).__getitem__)
