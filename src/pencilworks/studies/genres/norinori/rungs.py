"""What the rung `pairs` adds."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pencilworks.compose.order import Draft
from pencilworks.reasoning.ladder import climb
from pencilworks.studies.estimates import mean, pooled
from pencilworks.studies.lab import Lab
from pencilworks.studies.measures import heading
from pencilworks.studies.results import Plot, Result, Row, Table
from pencilworks.studies.study import study
from pencilworks.values.rng import Rng
from pencilworks.values.state import OPEN

_REVEALED = (5, 10, 20, 30, 50)


class _Lift(NamedTuple):
    """The cells that the two rungs decide in one position."""

    local: int
    pairs: int
    only_local: int


@study(on_bank=True, samples=(5, 1))
def lifting(lab: Lab) -> Result:
    """How much more does `pairs` decide than `local`?

    A position reveals a random part of a board's answer; each board gives `samples` at each share.
    Each rung then runs alone to its fixpoint. `gain` is the mean number of extra cells where
    `pairs` decides more, and `only local` counts the cells that `local` alone decides.
    """
    overall, by_share = list[Row](), list[Row]()
    for shelf in lab.shelves():
        found = lab.shuffling(partial(_lifts, lab["samples"]), shelf)
        every = [[lift for lifts in board for lift in lifts] for board in found]
        overall.append(heading(shelf) | _lift_columns(every))
        for place, revealed in enumerate(_REVEALED):
            columns = _lift_columns([board[place] for board in found])
            by_share.append({**heading(shelf), "percent revealed": revealed, **columns})
    table = Table("positions", "All positions", "sampled", overall)
    plot = Plot("percent revealed", ["pairs decides more"], "positions where pairs gains", by="set")
    return Result(
        f"In {table.last('positions')} positions on {table.last('set')}, `pairs` decides more in "
        f"{table.last('pairs decides more')}, by {table.last('gain')} cells. `local` decides "
        f"{table.last('only local')} cells that `pairs` does not.",
        [table, Table("revealed", "By the share revealed", "sampled", by_share, plot)],
    )


def _lifts(samples: int, board: Draft, rng: Rng) -> list[list[_Lift]]:
    return [[_lift(board, revealed, rng) for _ in range(samples)] for revealed in _REVEALED]


def _lift(board: Draft, revealed: int, rng: Rng) -> _Lift:
    size = board.puzzle.size
    shown = set(rng.shuffled(range(size.area))[: round(size.area * revealed / 100)])
    marks = (x if index in shown else OPEN for index, x in enumerate("".join(board.answer)))
    state = size.rows("".join(marks))
    local = climb(board.puzzle, up_to="local", state=state).written.keys()
    pairs = climb(board.puzzle, up_to="pairs", without=["local"], state=state).written.keys()
    return _Lift(len(local), len(pairs), len(local - pairs))


def _lift_columns(boards: Sequence[Sequence[_Lift]]) -> Row:
    gains = [[x.pairs - x.local for x in lifts if x.pairs > x.local] for lifts in boards]
    return {
        "positions": sum(map(len, boards)),
        "by local": mean(sum(x.local for x in lifts) / len(lifts) for lifts in boards),
        "by pairs": mean(sum(x.pairs for x in lifts) / len(lifts) for lifts in boards),
        "pairs decides more": pooled(zip(map(len, gains), map(len, boards), strict=True)),
        "gain": mean(sum(each) / len(each) for each in gains if each),
        "only local": sum(x.only_local for lifts in boards for x in lifts),
    }
