"""Which sets of black cells make a puzzle."""

import math
from collections import Counter
from functools import partial
from itertools import combinations

from pencilworks.compose.order import OutOfWork, Work
from pencilworks.genres.heteromino import GENRE
from pencilworks.solving.solve import solve
from pencilworks.studies.estimates import share
from pencilworks.studies.figures import Value, percent
from pencilworks.studies.lab import Lab
from pencilworks.studies.measures import VERDICTS, verdict, verdict_shares
from pencilworks.studies.results import Drawn, Plot, Result, Row, Table, drawn, recite
from pencilworks.studies.study import study
from pencilworks.values import budget
from pencilworks.values.grid import SYMMETRIES, Grid
from pencilworks.values.puzzle import BLACK, EMPTY, Puzzle
from pencilworks.values.rng import Rng

_SCATTERED = (5, 10, 15, 20, 25, 30, 40)
_WALKED = (6, 9, 12, 15, 18, 21, 25)
_MOST_COUNTED = 2000


@study(
    sizes=(("3x3", "3x4", "4x4", "4x5", "5x5", "5x6", "6x6"), ("3x3", "3x4", "4x4")),
    cap=(50_000, 2000),
)
def census(lab: Lab) -> Result:
    """Of all the ways to place k black cells, how many make a puzzle?

    Every set of k cells is solved, for each k that leaves a multiple of three white cells, from
    the least k up to the first that has more than `cap` sets. If none of those makes a puzzle, the
    fewest black cells is only a bound.
    """
    rows, fewest, boards = list[Row](), list[Row](), list[Drawn]()
    for size in lab.sizes:
        least: Row = {}
        for blacks in range(size.area % 3, size.area, 3):
            if (sets := math.comb(size.area, blacks)) > lab["cap"]:
                least = least or {"fewest black cells": {"at_least": blacks}}
                break
            parts = lab.map(partial(_census, size, blacks), range(size.area if blacks else 1))
            found = sum((verdicts for verdicts, _ in parts), Counter[int]())
            rows.append(
                {
                    "size": str(size),
                    "black cells": blacks,
                    "sets": sets,
                    **{name: found[n] for n, name in enumerate(VERDICTS)},
                    "unique": percent(found[1], sets),
                }
            )
            if found[1] and not least:
                least = {"fewest black cells": blacks, "puzzles with so few": found[1]}
                boards.append(_solved(next(example for _, example in parts if example)))
        fewest.append({"size": str(size), **(least or {"fewest black cells": None})})
    plot = Plot("black cells", ["unique"], "sets that make a puzzle", by="size") if rows else None
    return Result(
        "The fewest black cells in a puzzle are "
        f"{recite(fewest, 'fewest black cells', 'on {size}')}.",
        [
            Table("sets", "Every set of black cells", "exhaustive", rows, plot),
            Table("fewest", "The sparsest puzzles", "exhaustive", fewest),
        ],
        boards,
    )


def _census(size: Grid, blacks: int, first: int) -> tuple[Counter[int], Puzzle | None]:
    """The verdicts of the sets that start at this index, and one puzzle among them.

    Turning a board keeps its verdict, so the least of a set's images stands for them all.
    """
    turns = [each.sources(size) for each in SYMMETRIES if each.grid(size) == size]
    verdicts, example = Counter[int](), None
    for others in combinations(range(first + 1, size.area), max(blacks - 1, 0)):
        budget.check()
        indices = (first, *others)[:blacks]
        images = {tuple(sorted([turn[index] for index in indices])) for turn in turns}
        if indices == min(images):
            cells = tuple([BLACK if index in indices else EMPTY for index in range(size.area)])
            puzzle = Puzzle(GENRE.name, *size, cells)
            found = verdict(puzzle)
            verdicts[found] += len(images)
            example = example or (puzzle if found == 1 else None)
    return verdicts, example


def _solved(puzzle: Puzzle) -> Drawn:
    return drawn(f"{puzzle.size}, {len(puzzle.clues)} black", puzzle, solve(puzzle).answers[0])


def black_counts(size: Grid, percents: tuple[int, ...]) -> list[int]:
    """The counts nearest to these shares of the board that leave whole pieces."""
    pieces = {round(size.area * (100 - each) / 300) for each in percents}
    return sorted({size.area - 3 * min(each, size.area // 3) for each in pieces})


@study(sizes=((4, 6, 8, 10, 12), (4, 6)), samples=(1000, 40))
def scatter(lab: Lab) -> Result:
    """How often do black cells scattered at random make a puzzle?

    Black cells cover from about 5% to 40% of the board, with `samples` uniform sets of each count.
    """
    overall, rows = list[Row](), list[Row]()
    for size in lab.sizes:
        every = []
        for blacks in black_counts(size, _SCATTERED):
            found = lab.draws(partial(_scattered, size, blacks), str(size), blacks)
            every += found
            rows.append(
                {
                    "size": str(size),
                    "black cells": blacks,
                    "percent black": 100 * blacks / size.area,
                    "draws": len(found),
                    **verdict_shares(found),
                }
            )
        overall.append(
            {
                "size": str(size),
                "draws": len(every),
                "puzzles": every.count(1),
                **verdict_shares(every),
            }
        )
    plot = Plot("percent black", ["one answer"], "boards with one answer", by="size")
    return Result(
        "The share of random boards with one answer is "
        f"{recite(overall, 'one answer', 'on {size}')}.",
        [
            Table("sizes", "All counts together", "sampled", overall),
            Table("counts", "By the number of black cells", "sampled", rows, plot),
        ],
    )


def _scatter(size: Grid, blacks: int, rng: Rng) -> Puzzle:
    """Black cells at random, with every set as likely as any other."""
    black = dict.fromkeys(rng.shuffled(size.cells)[:blacks], BLACK)
    return Puzzle.blank(GENRE.name, *size).with_cells(black)


def _scattered(size: Grid, blacks: int, rng: Rng) -> int:
    return verdict(_scatter(size, blacks, rng))


@study(sizes=((6, 8, 10), (5, 6)), samples=(12, 2), work=(60_000, 3000))
def walk(lab: Lab) -> Result:
    """With how few black cells does the plain walk reach a puzzle?

    The walk scatters k black cells, then moves one at a time unless that adds answers or leaves
    none. Each k gets `samples` walks of `work` units, a unit being what one cell adds to setting up
    the solver. The fewest reached is a bound set by this search: sparser puzzles may exist.
    """
    fewest, rows, boards = list[Row](), list[Row](), list[Drawn]()
    for size in lab.sizes:
        reached: list[Puzzle] = []
        for blacks in black_counts(size, _WALKED):
            one_walk = partial(_plain_walk, size, blacks, work=lab["work"])
            found = lab.draws(one_walk, str(size), blacks)
            reached += filter(None, found)
            rows.append(
                {
                    "size": str(size),
                    "black cells": blacks,
                    "draws": len(found),
                    "reached a puzzle": share(each is not None for each in found),
                }
            )
        least: Value = {"at_most": len(reached[0].clues)} if reached else "none reached"
        fewest.append({"size": str(size), "puzzles": len(reached), "fewest black cells": least})
        boards += map(_solved, reached[:1])
    plot = Plot("black cells", ["reached a puzzle"], "walks that reach a puzzle", by="size")
    return Result(
        "The fewest black cells in a puzzle are "
        f"{recite(fewest, 'fewest black cells', 'on {size}')}.",
        [
            Table("fewest", "The sparsest puzzles reached", "sampled", fewest),
            Table("walks", "Walks by the number of black cells", "sampled", rows, plot),
        ],
        boards,
    )


def _plain_walk(size: Grid, blacks: int, rng: Rng, work: int) -> Puzzle | None:
    """None if the work runs out before the board has just one answer."""
    allowance, count = Work(work), 0
    try:
        while not count:
            puzzle = _scatter(size, blacks, rng)
            count = allowance.count(puzzle, _MOST_COUNTED)
        while count > 1 and blacks:
            black = rng.choice(list(puzzle.clues))
            white = rng.choice([cell for cell in size.cells if puzzle[cell] == EMPTY])
            moved = puzzle.with_cells({black: EMPTY, white: BLACK})
            if 0 < (found := allowance.count(moved, min(count + 1, _MOST_COUNTED))) <= count:
                puzzle, count = moved, found
    except OutOfWork:
        return None
    return puzzle if count == 1 else None
