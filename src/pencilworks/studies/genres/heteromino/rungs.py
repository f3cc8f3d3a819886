"""What the rungs settle, and what they save a search that knows the twin rule anyway."""

from functools import partial

from pencilworks.compose.order import Draft
from pencilworks.engine.ladder import active_rungs, branch_points
from pencilworks.genres.heteromino import GENRE
from pencilworks.kinds.pieces.trominoes import within
from pencilworks.studies import shared
from pencilworks.studies.estimates import Tally, mean
from pencilworks.studies.lab import Lab
from pencilworks.studies.measures import heading
from pencilworks.studies.results import Plot, Result, Row, Table
from pencilworks.studies.shared.rungs import branching_columns
from pencilworks.studies.study import study
from pencilworks.values.state import OPEN, untouched

_LARGEST_LIFTED = 144


@study(on_bank=True, cap=(30_000, 500), lifted=(5_000_000, 500))
def ladder(lab: Lab) -> Result:
    """How many pieces could lie where, how much does each rung settle, and what search is left?

    A candidate is a piece that fits on the white cells. `settled` is the mean share of white cells
    in a finished piece, and `written` the rung's own part of what the whole ladder writes. Branch
    points are those of a plain search for two answers, stopped at `cap`; their change is from the
    rung below, over boards that neither search capped. Below `hetero` that search meets the twin
    rule only at a full tiling. A second search refuses a piece as it is placed beside its twin, but
    strikes out none ahead; up to 144 cells it stops at `lifted`.
    """
    rows = []
    for shelf in lab.shelves():
        whites = [untouched(board.puzzle).cells(OPEN) for board in shelf.boards]
        found = [len(within(cells)) for cells in whites]
        covers = (3 * n / max(len(cells), 1) for n, cells in zip(found, whites, strict=True))
        rows.append({**heading(shelf), "a board": mean(found), "a cell": mean(covers)})
    table = Table("candidates", "Mean candidates", "sampled", rows)
    summary = f"A board has {table.last('a board')} candidates, and a cell {table.last('a cell')}."
    return shared.ladder.run(lab).plus(Result(summary, [table, _refusing(lab)]))


def _refusing(lab: Lab) -> Table:
    rows = list[Row]()
    for shelf in lab.shelves():
        below = list[Tally]()
        for rung in GENRE.rungs:
            here = lab.map(partial(_refusing_twins, lab["cap"], lab["lifted"], rung), shelf.boards)
            rows.append({**heading(shelf), "up to rung": rung, **branching_columns(here, below)})
            below = here
    plot = Plot("up to rung", ["median"], "median branch points", by="set", log=True)
    return Table("refusing", "Branch points if a twin is refused as placed", "sampled", rows, plot)


def _refusing_twins(cap: int, lifted: int, up_to: str, board: Draft) -> Tally:
    hetero = active_rungs(GENRE, "hetero") & ~active_rungs(GENRE, "region")
    most = lifted if board.puzzle.size.area <= _LARGEST_LIFTED else cap
    return Tally(*branch_points(board.puzzle, active_rungs(GENRE, up_to), most, refusing=hetero))
