"""What each rung of a ladder settles, and how much search it saves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from pencilworks.compose.order import Draft
from pencilworks.engine.ladder import active_rungs, branch_points
from pencilworks.reasoning.ladder import climb
from pencilworks.studies.estimates import Tally, change, mean_share, median, pooled, share, total
from pencilworks.studies.figures import text
from pencilworks.studies.lab import Lab
from pencilworks.studies.measures import heading
from pencilworks.studies.results import Plot, Result, Row, Table, recite
from pencilworks.studies.shelves import Shelf
from pencilworks.studies.study import study
from pencilworks.values.genre import PROBE
from pencilworks.values.kinds import clue_kind
from pencilworks.values.state import OPEN

_NO_RUNG = "nothing"

Cap = Callable[[Shelf, Collection[str]], int]
"""Where the searches of a shelf stop, given the rungs that they run."""


class _Reach(NamedTuple):
    """How far some rungs get on one board."""

    settled: float
    known: float
    finished: bool
    written: Counter[str]
    branch_points: Tally


@study(on_bank=True, cap=(20_000, 500))
def ladder(lab: Lab) -> Result:
    """How much does each rung settle, and how much search does it leave?

    The rungs up to each one run to their fixpoint. `settled` is the mean share of a board's open
    cells, and `written` the rung's own part of what the whole ladder writes. Branch points are
    those of a plain search for two answers, stopped at `cap`. Their change is from the rung below,
    over the boards that neither search capped.
    """
    return up_to_each_rung(lab, lambda shelf, running: lab["cap"])


def up_to_each_rung(lab: Lab, cap: Cap) -> Result:
    rungs, settled, branching = lab.kind.ladder, list[Row](), list[Row]()
    for shelf in lab.shelves():
        reaches = [
            lab.map(partial(_reach, cap(shelf, rungs[:height]), x, x, ()), shelf.boards)
            for height, x in enumerate(rungs, 1)
        ]
        for rung, here, below in zip(rungs, reaches, [[], *reaches], strict=False):
            first = {**heading(shelf), "up to rung": rung}
            row = first | _settled(here)
            if clue_kind(lab.kind).unshaded:
                row["with clue cells"] = mean_share(each.known for each in here)
            row["written"] = pooled((x.written[rung], x.written.total()) for x in reaches[-1])
            settled.append(row)
            branching.append(first | _branching(here, below))
    shares = Plot("up to rung", ["settled"], "open cells settled", by="set")
    points = Plot("up to rung", ["median"], "median branch points", by="set", log=True)
    last = settled[-len(rungs) :]
    climbing = recite(last, "settled", "up to `{up to rung}`")
    return Result(
        f"On {last[0]['set']}, the share settled is {climbing}.",
        [
            Table("settled", "Cells settled up to each rung", "sampled", settled, shares),
            Table("branching", "Branch points up to each rung", "sampled", branching, points),
        ],
    )


@study(on_bank=True, cap=(20_000, 500))
def ablation(lab: Lab) -> Result:
    """How many assumptions does the search need with each rung taken out?

    A plain search for two answers runs every rung below `probe` but one, and stops at `cap` branch
    points. The change is from the search with all of them, over the boards that neither search
    capped. `settled` and `finished` are what the whole ladder, `probe` included, does without the
    rung.
    """
    return without_each_rung(lab, lambda shelf, running: lab["cap"])[0]


def without_each_rung(lab: Lab, cap: Cap) -> tuple[Result, dict[tuple[str, str], list[Tally]]]:
    """With each board's branch points, by shelf and rung."""
    points = {}
    rungs, rows = (_NO_RUNG, *lab.kind.rungs), list[Row]()
    for shelf in lab.shelves():
        reaches = []
        for off in ({x} - {_NO_RUNG} for x in rungs):
            most = cap(shelf, {*lab.kind.rungs} - off)
            reaches.append(lab.map(partial(_reach, most, PROBE, rungs[-1], off), shelf.boards))
        for rung, here in zip(rungs, reaches, strict=True):
            against = [] if rung == _NO_RUNG else reaches[0]
            first = {**heading(shelf), "without rung": rung}
            rows.append(first | _branching(here, against) | _settled(here))
            points[shelf.name, rung] = [each.branch_points for each in here]
    plot = Plot(
        "without rung", ["median"], "median branch points", by="set", style="dots", log=True
    )
    last = rows[-len(rungs) :]
    return Result(
        f"On {last[0]['set']}, the median number of branch points is "
        f"{text(last[0]['median'])} with every rung, "
        f"{recite(last[1:], 'median', 'without `{without rung}`')}.",
        [Table("branching", "Branch points without each rung", "sampled", rows, plot)],
    ), points


def assumptions(cap: int, up_to: str, off: Collection[str], board: Draft) -> Tally:
    return Tally(*branch_points(board.puzzle, active_rungs(board.puzzle.kind, up_to, off), cap))


def _reach(cap: int, climbed: str, searched: str, off: Collection[str], board: Draft) -> _Reach:
    end = climb(board.puzzle, up_to=climbed, without=off)
    known = 1 - len(end.state.cells(OPEN)) / board.puzzle.size.area
    points = assumptions(cap, searched, off, board)
    return _Reach(end.share, known, end.solved, Counter(end.written.values()), points)


def _settled(reaches: Sequence[_Reach]) -> Row:
    return {
        "settled": mean_share(each.settled for each in reaches),
        "finished": share(each.finished for each in reaches),
    }


def _branching(reaches: Sequence[_Reach], against: Sequence[_Reach]) -> Row:
    return branching_columns(*([x.branch_points for x in each] for each in (reaches, against)))


def branching_columns(points: Sequence[Tally], against: Sequence[Tally]) -> Row:
    pairs = zip(points, against, strict=False)
    return {
        "median": median(points),
        "total": total(points),
        "capped": sum(each.capped for each in points),
        "change": change((a.number, b.number) for a, b in pairs if not (a.capped or b.capped)),
    }
