"""What the rungs settle, with the numbers and without."""

from functools import partial

from pencilworks.compose.order import Draft
from pencilworks.genres.tasquare import GENRE
from pencilworks.reasoning.ladder import climb
from pencilworks.studies import shared
from pencilworks.studies.estimates import mean_share
from pencilworks.studies.lab import Lab
from pencilworks.studies.measures import heading
from pencilworks.studies.results import Result, Table
from pencilworks.studies.study import study
from pencilworks.values.puzzle import EMPTY, QUESTION, Puzzle


@study(on_bank=True, cap=(200_000, 500))
def ladder(lab: Lab) -> Result:
    """How much does each rung settle, with the numbers and without, and what search is left?

    `settled` is the mean share of the cells that hold no clue; `with clue cells` counts those too,
    as known to be white. `written` is the rung's own part of what the whole ladder writes. Branch
    points are those of a plain search for two answers, stopped at `cap`; their change is from the
    rung below, over boards that neither search capped. Rubbing the numbers off leaves either their
    boxes, as `?`, or a blank board.
    """
    rows = [
        {
            **heading(shelf),
            "up to rung": rung,
            **{
                name: mean_share(lab.map(partial(_settled_when_rubbed, rung, mark), shelf.boards))
                for name, mark in (("boxes kept", QUESTION), ("blank", EMPTY))
            },
        }
        for shelf in lab.shelves()
        for rung in GENRE.ladder
    ]
    table = Table("rubbed", "Cells settled with the numbers rubbed off", "sampled", rows)
    summary = (
        f"With the numbers rubbed off, the whole ladder settles {table.last('boxes kept')} if "
        f"their boxes stay, and {table.last('blank')} if not."
    )
    return shared.ladder.run(lab).plus(Result(summary, [table]))


def _settled_when_rubbed(rung: str, mark: int, board: Draft) -> float:
    return climb(rubbed(board.puzzle, mark), up_to=rung).share


def rubbed(puzzle: Puzzle, mark: int) -> Puzzle:
    return puzzle.with_cells(dict.fromkeys(puzzle.clues, mark))
