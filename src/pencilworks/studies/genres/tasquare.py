"""Studies of Tasquare."""

import statistics
from fractions import Fraction
from functools import partial

from pencilworks.compose.order import Draft, differences
from pencilworks.counting.count import count
from pencilworks.engine.solver import Solver
from pencilworks.genres.tasquare import GENRE
from pencilworks.reasoning.ladder import climb
from pencilworks.studies import shared
from pencilworks.studies.estimates import Tally, mean_share, median
from pencilworks.studies.figures import percent, text, whole
from pencilworks.studies.lab import Lab
from pencilworks.studies.measures import answers, heading, numbers_of
from pencilworks.studies.results import Drawn, Plot, Result, Row, Table, drawn
from pencilworks.studies.shared.blanks import swept
from pencilworks.studies.shared.variants import under_variants
from pencilworks.studies.study import study
from pencilworks.values.grid import Cell, Grid
from pencilworks.values.puzzle import EMPTY, QUESTION, Puzzle

# The first terms of two sequences in the OEIS, for squares from 1x1.
_A059525 = (
    1, 13, 218, 11506, 2301877, 1732082741, 4872949974666, 51016818604894742,
    1980555831431088025753, 284374318545830329487309785, 150730745416633777472365437495914,
    294516896499779486414143877573183893666,
)  # fmt: skip
_A006506 = (
    2, 7, 63, 1234, 55447, 5598861, 1280128950, 660647962955, 770548397261707,
    2030049051145980050,
)  # fmt: skip
_CLAUSES = (
    "",
    "any-shape",
    "split-white",
    "any-shape split-white",
    "singles",
    "singles split-white",
)
_MISREADINGS = ("count-cells", "split-white", "rectangles")
_WIDEST_SWEPT = 10


@study(sizes=(range(1, 13), (2, 4, 6, 8)))
def clauses(lab: Lab) -> Result:
    """How much does each rule cut down the answers of a blank board?

    Exact counts with a rule dropped or tightened; `factor` is the count over that of the real
    rules. Three have a known value: with both rules dropped, 2^cells - 1; under `any-shape`, OEIS
    A059525; and under `singles` with `split-white`, OEIS A006506 less the empty shading.
    """
    found = {name: swept(lab, lab.sizes, name.split()) for name in _CLAUSES}
    rows: list[Row] = []
    for place, size in enumerate(lab.sizes):
        for name in _CLAUSES:
            number, known = found[name][place].count, _known(name, size)
            rows.append(
                {
                    "size": str(size),
                    "cells": size.area,
                    "variants": name or "none",
                    "answers": whole(number),
                    "factor": _factor(number, found[""][place].count),
                    "known value": None if known is None else ("differs", "equal")[known == number],
                }
            )
    checks = [row["known value"] for row in rows if row["known value"]]
    factors = ", ".join(
        f"{text(x['factor'])} under `{x['variants']}`" for x in rows[1 - len(found) :]
    )
    return Result(
        f"On {lab.sizes[-1]} the count is multiplied by {factors}. "
        f"{checks.count('equal')} of the {len(checks)} counts with a known value equal it.",
        [
            _factors("shape", "Factors without the rule of squares", rows, any_shape=True),
            _factors("white", "Factors of the other variants", rows, any_shape=False),
            Table("answers", "Blank boards under each variant", "exhaustive", rows),
        ],
    )


def _factors(name: str, title: str, counts: list[Row], *, any_shape: bool) -> Table:
    """The two kinds of factor are too far apart to share an axis."""
    variants = [each for each in _CLAUSES[1:] if ("any-shape" in each) == any_shape]
    rows: dict[str, Row] = {}
    for each in counts:
        row = rows.setdefault(str(each["size"]), {"size": each["size"], "cells": each["cells"]})
        if each["variants"] in variants:
            row[str(each["variants"])] = each["factor"]
    plot = Plot("cells", variants, "factor on the count", log=any_shape)
    return Table(name, title, "exhaustive", [*rows.values()], plot)


def _factor(number: int, base: int) -> float | None:
    """None past what a float holds."""
    return number / base if base and number.bit_length() - base.bit_length() < 1000 else None


def _known(variants: str, size: Grid) -> int | None:
    if variants == "any-shape split-white":
        return (1 << size.area) - 1
    terms = {"any-shape": _A059525, "singles split-white": [n - 1 for n in _A006506]}.get(variants)
    side = size.height
    return terms[side - 1] if terms and side == size.width and side <= len(terms) else None


@study(sizes=((4, 6, 8, 10, 12), (4, 6, 8)))
def typical(lab: Lab) -> Result:
    """What does the average answer of a blank board look like?

    The sweep that counts the answers also totals their shaded cells and their squares of each
    side, so every mean is exact.
    """
    means, sides = list[Row](), list[Row]()
    for size, found in zip(lab.sizes, swept(lab, lab.sizes, stats=True), strict=True):
        shaded, squares = found.means["shaded"], found.means["squares"]
        means.append(
            {
                "size": str(size),
                "mean shaded": float(shaded),
                "shaded": percent(shaded, size.area),
                "mean squares": float(squares),
            }
        )
        sides += [
            {
                "size": str(size),
                "side": side,
                "total": whole(found.totals[name]),
                "mean": float(found.means[name]),
                "share": percent(found.shares[name]),
            }
            for side in range(1, min(size) + 1)
            if (name := f"{side}x{side}") in found.totals
        ]
    table = Table("means", "The mean answer", "exhaustive", means)
    plot = Plot("side", ["total"], "squares in all answers", by="size", log=True)
    return Result(
        f"The mean {table.last('size')} answer shades {table.last('mean shaded')} cells "
        f"({table.last('shaded')}) in {table.last('mean squares')} squares.",
        [table, Table("sides", "Squares of each side", "exhaustive", sides, plot)],
    )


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
    bare = _rubbed(board.puzzle, QUESTION)
    if min(bare.size) > _WIDEST_SWEPT:
        return answers(bare, cap)
    found = count(bare, limit=cap)
    return Tally(found.count, not found.exact)


def _rubbed(puzzle: Puzzle, mark: int) -> Puzzle:
    return puzzle.with_cells(dict.fromkeys(puzzle.clues, mark))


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
    return climb(_rubbed(board.puzzle, mark), up_to=rung).share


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


STUDIES = (
    shared.count.at(sizes=(range(1, 13), range(1, 9))),
    clauses,
    typical,
    shared.sampler,
    leak,
    shared.yield_.at(sizes=((6, 8, 10), (5, 6)), samples=(1000, 30)),
    shared.dial,
    ladder,
    shared.minimal,
    misread,
)
