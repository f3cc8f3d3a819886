"""What a clue gives away, and what a misread rule costs."""

import statistics
from fractions import Fraction
from functools import partial

from pencilworks.compose.order import Draft, differences
from pencilworks.counting.count import count
from pencilworks.engine.solver import Solver
from pencilworks.genres.tasquare import GENRE
from pencilworks.studies.estimates import Tally, mean_share, median
from pencilworks.studies.figures import percent, text, whole
from pencilworks.studies.genres.tasquare.rungs import rubbed
from pencilworks.studies.lab import Lab
from pencilworks.studies.measures import answers, heading, numbers_of
from pencilworks.studies.results import Drawn, Plot, Result, Row, Table, drawn
from pencilworks.studies.shared.blanks import swept
from pencilworks.studies.shared.variants import under_variants
from pencilworks.studies.study import study
from pencilworks.values.grid import Cell, Grid
from pencilworks.values.puzzle import QUESTION, Puzzle

_MISREADINGS = ("count-cells", "split-white", "rectangles")
_WIDEST_SWEPT = 10


@study(on_bank=True, sizes=((5, 6), (4,)), cap=(10_000, 100))
def leak(lab: Lab) -> Result:
    """How much does a clue give away by its position alone, before its number is read?

    A clue must touch a shaded cell, so even a `?` rules answers out. `by position` is the share of
    all answers that one `?` leaves: its median over cells. Its mean is the share of cells that can
    carry a number. `by value` is the median over each cell and each number that it can hold. Then
    every number of a puzzle is turned into `?`; boards more than 10 wide are counted up to `cap`.
    """
    single, puzzles = list[Row](), list[Row]()
    for size, blank in zip(lab.sizes, swept(lab, lab.sizes), strict=True):
        by_cell = lab.map(partial(_left_by_one_clue, size), size.cells)
        places = [Fraction(sum(each), blank.count) for each in by_cell]
        values = [Fraction(n, blank.count) for each in by_cell for n in each if n]
        single.append(
            {
                "size": str(size),
                "answers": whole(blank.count),
                "can carry a number": percent(statistics.mean(places)),
                "by position": percent(statistics.median(places)),
                "by value": percent(statistics.median(values)) if values else None,
            }
        )
    for shelf in lab.shelves():
        outlines = (len(numbers_of(x)) / x.puzzle.size.area for x in shelf.boards)
        left = lab.map(partial(_left_by_positions, lab["cap"]), shelf.boards)
        puzzles.append(
            {
                **heading(shelf),
                "can carry a number": mean_share(outlines),
                "median answers left": median(left),
            }
        )
    plot = Plot("size", ["by position", "by value"], "median answers left", style="bars")
    table = Table("positions", "Puzzles with every number turned into `?`", "sampled", puzzles)
    return Result(
        f"On {single[0]['size']}, a clue's position leaves {text(single[0]['by position'])} of all "
        f"answers, and with its value {text(single[0]['by value'])}. On {table.last('set')}, the "
        f"positions alone leave a median of {table.last('median answers left')} answers.",
        [Table("clue", "One clue on a blank board", "exhaustive", single, plot), table],
    )


def _left_by_one_clue(size: Grid, cell: Cell) -> list[int]:
    """The answers left by each number from 1, as far as the last that leaves any."""
    blank, left = Puzzle.blank(GENRE.name, *size), list[int]()
    unseen = count(blank.with_cells({cell: QUESTION})).count
    while sum(left) < unseen and len(left) < size.area:
        left.append(count(blank.with_cells({cell: len(left) + 1})).count)
    return left


def _left_by_positions(cap: int, board: Draft) -> Tally:
    bare = rubbed(board.puzzle, QUESTION)
    if min(bare.size) > _WIDEST_SWEPT:
        return answers(bare, cap)
    found = count(bare, limit=cap)
    return Tally(found.count, not found.exact)


@study(on_bank=True, cap=(1000, 50))
def misread(lab: Lab) -> Result:
    """What happens to a solver who misreads one rule?

    The three likely misreadings are that a number counts shaded neighbours, that white may be
    split, and that any rectangle will do. `legal` is the share of boards whose intended answer
    obeys the misread rules, and `intact` those where it is also the only one. Answers are listed
    up to `cap`, and past that counted exactly on boards at most 6 cells wide.
    """
    found, boards = under_variants(lab, _MISREADINGS), lab.shelves()[0].boards
    examples = [next(filter(None, (_misled(x, each) for x in boards)), []) for each in _MISREADINGS]
    return Result(found.summary, found.tables, [each for pair in examples for each in pair])


def _misled(board: Draft, variant: str) -> list[Drawn]:
    rival = Solver(board.puzzle, frozenset([variant])).rival(board.answer)
    if rival is None:
        return []
    caption, differing = f"A false answer under `{variant}`", differences(board.answer, rival)
    return [
        drawn("The intended answer", board.puzzle, board.answer),
        drawn(caption, board.puzzle, rival, differing),
    ]
