"""How regions and dominoes lie, and which regions make a puzzle."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pencilworks.compose.order import Draft, Order
from pencilworks.genres.norinori import dominoes, generator
from pencilworks.genres.norinori.partition import Partition
from pencilworks.studies.estimates import Tally, mean, mean_share, median, pooled, share
from pencilworks.studies.figures import Figure, text
from pencilworks.studies.genres.norinori.makers import ANY_TWO, round_any_two
from pencilworks.studies.lab import Lab
from pencilworks.studies.measures import answers, heading, verdict, verdict_shares
from pencilworks.studies.results import Plot, Result, Row, Table, drawn, recite
from pencilworks.studies.study import study
from pencilworks.values.bitboard import bitboard, bits
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Cell, Grid, areas
from pencilworks.values.rng import Rng
from pencilworks.values.state import SHADED, State

REGION_SIZES = (4, 5, 6, 8, 12)
_LENGTHS = ("loops", "pairs", "triangles", "longer")


@study(sizes=((5, 6, 8, 10), (5, 6)), samples=(1500, 40))
def partitions(lab: Lab) -> Result:
    """How often is a random partition a puzzle?

    Regions grow from random cells, with no shading in mind, at several mean sizes. A region of one
    cell rules out every answer, so the share of partitions that have one is given too. Up to 144
    cells, a fifth as many are then grown round a packed shading, and so have an answer: round its
    dominoes, or round any two shaded cells that lie near each other.
    """
    rows, planted = list[Row](), list[Row]()
    fewer = replace(lab, parameters={"samples": math.ceil(lab["samples"] / 5)})
    for size in lab.sizes:
        planted += _planted_rows(fewer, size) if 2 <= size.area <= ANY_TWO.largest else []
        for regions in sorted({max(round(size.area / x), 1) for x in REGION_SIZES}, reverse=True):
            found = lab.draws(partial(_partition, size, regions), str(size), regions)
            rows.append(
                {
                    "size": str(size),
                    "regions": regions,
                    "mean region size": size.area / regions,
                    "draws": len(found),
                    **verdict_shares([each for each, _ in found]),
                    "one-cell region": share(tiny for _, tiny in found),
                }
            )
    last = [row for row in rows if row["size"] == rows[-1]["size"]]
    plot = Plot("mean region size", ["no answer"], "partitions with no answer", by="size")
    unique = Plot("size", ["one answer"], "partitions with one answer", "grown round", "bars")
    grown = Table("planted", "Partitions grown round a shading", "sampled", planted, unique)
    return Result(
        f"On {last[0]['size']}, the share with no answer is "
        f"{recite(last, 'no answer', 'with {regions} regions')}.",
        [Table("verdicts", "Random partitions", "sampled", rows, plot), *[grown] * bool(planted)],
    )


def _planted_rows(lab: Lab, size: Grid) -> Iterator[Row]:
    draws = lab.draws(partial(_planted, size), str(size), "planted")
    for growth, boards in zip(("dominoes", "any two"), zip(*draws, strict=True), strict=True):
        yield {
            "size": str(size),
            "grown round": growth,
            "draws": len(boards),
            **verdict_shares(lab.map(verdict, [board.puzzle for board in boards])),
            "dominoes crossing": _crossing(boards),
        }


def _planted(size: Grid, rng: Rng) -> tuple[Draft, Draft]:
    """One shading, with its regions grown in both ways."""
    order = Order(size)
    sketch = generator.sketch(order, rng)
    assert sketch is not None, "only a symmetry can leave a cell out of reach"
    return sketch, round_any_two(order, Partition.of(order, sketch).shaded, rng).draft()


def _crossing(boards: Sequence[Draft]) -> Figure | None:
    crossings = ([x.puzzle[a] != x.puzzle[b] for a, b in _dominoes(x)] for x in boards)
    return pooled((sum(each), len(each)) for each in crossings)


def _partition(size: Grid, regions: int, rng: Rng) -> tuple[int, bool]:
    seeds = rng.shuffled(bits(bitboard(size).all))[:regions]
    partition = Partition.grown(Order(size), 0, seeds, rng)
    assert partition is not None, "only a symmetry can leave a cell out of reach"
    puzzle = partition.puzzle()
    return verdict(puzzle), min(map(len, puzzle.regions)) == 1


@study(sizes=((6, 8, 10), (5, 6)), samples=(150, 8), cap=(10_000, 100))
def density(lab: Lab) -> Result:
    """What does packing the dominoes do for the generator?

    Dominoes are laid at random until none fits (greedy), or then lifted and refilled until at
    most half of the board is shaded (packed). Regions are grown round them, and the answers are
    counted before any wall is moved: up to `cap`, or exactly on boards at most 12 cells wide.
    """
    rows: list[Row] = []
    for size in lab.sizes:
        if size.area < 2:
            raise InputError(f"no domino fits on {size}")
        for name in ("greedy", "packed"):
            trial = partial(_grown, size, name == "packed", lab["cap"])
            found = lab.draws(trial, str(size), name)
            rows.append(
                {
                    "size": str(size),
                    "shading": name,
                    "draws": len(found),
                    "shaded": mean_share(cells / size.area for cells, _ in found),
                    "mean region size": mean(2 * size.area / cells for cells, _ in found),
                    "median answers": median(tally for _, tally in found),
                    "unique": share(tally.number == 1 for _, tally in found),
                }
            )
    plot = Plot("size", ["median answers"], "median answers", "shading", "dots", log=True)
    return Result(
        f"On {rows[-1]['size']}, the shaded share is "
        f"{recite(rows[-2:], 'shaded', 'when {shading}')}. "
        f"The median number of answers is {recite(rows[-2:], 'median answers', 'when {shading}')}.",
        [Table("shadings", "Greedy and packed shadings", "sampled", rows, plot)],
    )


def _grown(size: Grid, packed: bool, cap: int, rng: Rng) -> tuple[int, Tally]:
    shaded = (dominoes.packed if packed else dominoes.greedy)(Order(size), rng)
    partition = Partition.round_dominoes(Order(size), shaded, rng)
    assert partition is not None, "only a symmetry can leave a cell out of reach"
    return shaded.bit_count(), answers(partition.puzzle(), cap)


@study(on_bank=True)
def cycles(lab: Lab) -> Result:
    """What cycles do the dominoes form between the regions?

    Take each region as a vertex, and each domino as an edge between the regions of its two cells.
    A region holds two shaded cells, so every degree is 2 and the graph is disjoint cycles. A loop
    is a domino inside one region, and a pair is two regions that share two dominoes.
    """
    rows, lengths, shelves = list[Row](), list[Row](), lab.shelves()
    for shelf in shelves:
        found = [list(map(len, region_cycles(board))) for board in shelf.boards]
        degrees = [degree for board in shelf.boards for degree in _degrees(board)]
        rows.append(
            {
                **heading(shelf),
                "regions": len(degrees),
                "of degree 2": degrees.count(2),
                "dominoes crossing": _crossing(shelf.boards),
                "longest cycle": max(map(max, found)),
            }
        )
        for length, name in enumerate(_LENGTHS, 1):
            alike = [sum(min(n, len(_LENGTHS)) == length for n in each) for each in found]
            lengths.append(
                {
                    **heading(shelf),
                    "cycle": name,
                    "cycles": sum(alike),
                    "share": pooled(zip(alike, map(len, found), strict=True)),
                }
            )
    longest = [(max(region_cycles(board), key=len), board) for board in shelves[-1].boards]
    cycle, board = max(longest, key=lambda each: len(each[0]))
    inside = [cell for cell in board.puzzle.size.cells if board.puzzle[cell] in cycle]
    plot = Plot("cycle", ["share"], "cycles", by="set", style="bars")
    return Result(
        f"On {rows[-1]['set']}, {text(rows[-1]['dominoes crossing'])} of dominoes cross a wall. "
        f"The cycles are {recite(lengths[-len(_LENGTHS) :], 'share', '{cycle}')}.",
        [
            Table("graph", "Regions and dominoes", "sampled", rows),
            Table("lengths", "Cycles by length", "sampled", lengths, plot),
        ],
        [drawn(f"The longest cycle: {len(cycle)} regions", board.puzzle, board.answer, inside)],
    )


def region_cycles(board: Draft) -> list[frozenset[int]]:
    """The regions of each connected part of the graph."""
    part_of = {region: frozenset([region]) for region in board.puzzle.cells}
    for a, b in _dominoes(board):
        joined = part_of[board.puzzle[a]] | part_of[board.puzzle[b]]
        part_of.update(dict.fromkeys(joined, joined))
    return list(dict.fromkeys(part_of.values()))


def _degrees(board: Draft) -> list[int]:
    ends = Counter(board.puzzle[cell] for domino in _dominoes(board) for cell in domino)
    return [ends[region] for region in range(len(board.puzzle.regions))]


def _dominoes(board: Draft) -> list[list[Cell]]:
    return areas(State(board.answer).cells(SHADED))
