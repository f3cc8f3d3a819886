"""The answers of blank boards: how many there are, and what a random one is like."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from pencilworks.counting import count as counting
from pencilworks.counting import sample
from pencilworks.studies.estimates import change, mean
from pencilworks.studies.figures import whole
from pencilworks.studies.lab import Lab
from pencilworks.studies.measures import heading, shaded_cells
from pencilworks.studies.results import Plot, Result, Row, Table, recite
from pencilworks.studies.study import study
from pencilworks.values.grid import Grid
from pencilworks.values.rng import Rng

_WIDEST_COMPARED = 12


def swept(
    lab: Lab, sizes: Sequence[Grid], variants: Sequence[str] = (), *, stats: bool = False
) -> list[counting.Count]:
    """The exact count of each blank board."""
    return lab.map(partial(counting.count, lab.kind.name, variants=variants, stats=stats), sizes)


@study(sizes=(range(1, 7), range(1, 5)))
def count(lab: Lab) -> Result:
    """How many answers has a blank board, and what does counting them cost?

    A frontier sweep counts them exactly. `states` is the most that it holds at the end of a row.
    `growth` is the factor that each cell contributes: the count's root by the area. `seconds` is
    wall time on the machine that ran the study, and is the one column that a seed does not fix.
    """
    rows: list[Row] = [
        {
            "size": str(size),
            "cells": size.area,
            "answers": whole(found.count),
            "growth": round(math.exp(math.log(found.count) / size.area), 8)
            if found.count
            else None,
            "states": found.states,
            "seconds": round(found.seconds, 3),
        }
        for size, found in zip(lab.sizes, swept(lab, lab.sizes), strict=True)
    ]
    plot = Plot("cells", ["answers", "states"], "number", log=True)
    table = Table("answers", "Answers of blank boards", "exhaustive", rows, plot)
    return Result(
        f"A blank {table.last('size')} board has {table.last('answers')} answers, counted through "
        f"{table.last('states')} frontier states.",
        [table],
    )


@study(on_bank=True, samples=(5000, 200))
def sampler(lab: Lab) -> Result:
    """Does the sampler match the exact mean of shaded cells, and do puzzles?

    `exact` is the mean over all answers of the blank board, and `sampled` that over `samples`
    uniform draws. `excess` is how far the puzzles' own answers lie above the exact mean. A set of
    mixed sizes, or one more than 12 cells wide that was not asked for by size, has neither.
    """
    rows = []
    for shelf in lab.shelves():
        size, shaded = shelf.size, [shaded_cells(board.answer) for board in shelf.boards]
        exact, draws = None, []
        if size and (size in lab.sizes or min(size) <= _WIDEST_COMPARED):
            exact = swept(lab, [size], stats=True)[0].means.get("shaded")
            draws = lab.draws(partial(_shaded_in_a_draw, lab.kind.name, size), str(size))
        rows.append(
            {
                **heading(shelf),
                "draws": len(draws),
                "exact": None if exact is None else float(exact),
                "sampled": mean(draws),
                "puzzles": mean(shaded),
                "excess": change((each, float(exact or 0)) for each in shaded),
            }
        )
    plot = Plot("set", ["exact", "sampled", "puzzles"], "mean shaded cells", style="bars")
    compared = [row for row in rows if row["excess"]]
    return Result(
        "Against the mean answer, the puzzles' shaded cells are in excess by "
        f"{recite(compared, 'excess', 'on {set}')}."
        if compared
        else "No exact mean is known for these boards.",
        [Table("shaded", "Mean shaded cells", "sampled", rows, plot)],
    )


def _shaded_in_a_draw(genre: str, size: Grid, rng: Rng) -> int:
    return shaded_cells(sample.sampler(genre, size, memory=sample.DEFAULT_MEMORY).draw(rng))
