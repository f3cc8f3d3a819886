"""How many clues a puzzle needs, and what happens with fewer."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pencilworks.compose.minimise import spare_clues
from pencilworks.compose.numbering import erased, fully_numbered
from pencilworks.compose.order import Draft
from pencilworks.counting.sample import sampler
from pencilworks.engine.solver import Solver
from pencilworks.reasoning.ladder import climb
from pencilworks.studies.estimates import mean, median, pooled, share
from pencilworks.studies.lab import Lab
from pencilworks.studies.measures import heading, numbers_of, verdict
from pencilworks.studies.results import Plot, Result, Row, Table, recite
from pencilworks.studies.study import study
from pencilworks.values.grid import Grid
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import EMPTY, Puzzle
from pencilworks.values.rng import Rng

_MOST_STOPS = 64
_GAP = "unique, unfinished"
_FATES = {
    (True, True): "unique, finished",
    (True, False): _GAP,
    (False, False): "ambiguous, unfinished",
    (False, True): "ambiguous, finished",
}


@study(on_bank=True)
def probe_gap(lab: Lab) -> Result:
    """As clues are added, does `probe` finish a board as soon as it is unique?

    Each prefix of a board's clues, in reading order, is solved and climbed. A minimal board is
    unique only at its last clue, so the longer list goes on with the rest of its answer's numbers
    in random order. `gap` is the share of the unique prefixes that `probe` leaves unfinished.
    """
    rows = []
    for shelf in lab.shelves():
        longer = lab.shuffling(_prefixes, shelf)
        own = [x[: len(board.puzzle.clues)] for x, board in zip(longer, shelf.boards, strict=True)]
        for name, lists in (("own clues", own), ("all numbers", longer)):
            unique = [[fate for fate in each if fate[0]] for each in lists]
            rows.append(
                {
                    **heading(shelf),
                    "list": name,
                    "prefixes": sum(map(len, lists)),
                    **{label: sum(x.count(fate) for x in lists) for fate, label in _FATES.items()},
                    "gap": pooled((each.count((True, False)), len(each)) for each in unique),
                }
            )
    plot = Plot("set", [_FATES[True, True], _GAP], "prefixes", by="list", style="bars")
    table = Table("prefixes", "Prefixes of the clue list", "sampled", rows, plot)
    return Result(
        f"Of {table.last('prefixes')} prefixes on {table.last('set')}, {table.last(_GAP)} are "
        f"unique yet unfinished, and {table.last(_FATES[False, True])} ambiguous yet finished.",
        [table],
    )


def _prefixes(board: Draft, rng: Rng) -> list[tuple[bool, bool]]:
    """For each prefix: whether it is unique, and whether `probe` finishes it."""
    own, fates = board.puzzle.clues, []
    rest = [clue for clue in numbers_of(board).items() if clue[0] not in own]
    puzzle = Puzzle.blank(board.puzzle.genre, *board.puzzle.size)
    for cell, number in (*own.items(), *rng.shuffled(rest)):
        puzzle = puzzle.with_cells({cell: number})
        fates.append((verdict(puzzle) == 1, climb(puzzle).solved))
    return fates


@study(on_bank=True, samples=(20, 2))
def dial(lab: Lab) -> Result:
    """How many numbers, picked at random, make a board unique?

    Each board's answer is fully numbered, and `samples` random subsets of each size are tested. A
    board with fewer numbers than that is left out of the row. `fewest` is the smallest subset seen
    to be unique, and `half` the first size at which half of them are.
    """
    curve, marks = list[Row](), list[Row]()
    for shelf in lab.shelves():
        most = max(len(numbers_of(board)) for board in shelf.boards)
        stops = range(1, most + 1, most // (_MOST_STOPS + 1) + 1)
        found = lab.shuffling(partial(_unique_subsets, stops, lab["samples"]), shelf)
        rates = {}
        for stop in stops:
            hits = [each[stop] for each in found if stop in each]
            rates[stop] = sum(hits) / (len(hits) * lab["samples"])
            curve.append(
                {
                    "set": shelf.name,
                    "numbers": stop,
                    "boards": len(hits),
                    "subsets": len(hits) * lab["samples"],
                    "unique": pooled((each, lab["samples"]) for each in hits),
                }
            )
        marks.append(
            {
                **heading(shelf),
                "own clues": median(len(board.puzzle.clues) for board in shelf.boards),
                "all numbers": median(len(numbers_of(board)) for board in shelf.boards),
                "fewest": next((stop for stop in stops if rates[stop]), None),
                "half": next((stop for stop in stops if rates[stop] >= 0.5), None),
            }
        )
    plot = Plot("numbers", ["unique"], "subsets that are unique", by="set")
    return Result(
        f"The fewest numbers in a unique subset were {recite(marks, 'fewest', 'on {set}')}. "
        f"Half of the subsets are unique from {recite(marks, 'half', 'numbers on {set}')}.",
        [
            Table("thresholds", "Where subsets turn unique", "sampled", marks),
            Table("subsets", "Unique subsets by size", "sampled", curve, plot),
        ],
    )


def _unique_subsets(stops: Sequence[int], samples: int, board: Draft, rng: Rng) -> dict[int, int]:
    full = fully_numbered(board.puzzle.genre, board.answer)
    solver, cells = Solver(full, switchable=True), list(full.clues)

    def is_unique(stop: int) -> bool:
        return solver.rival(board.answer, clues=rng.shuffled(cells)[:stop]) is None

    return {x: sum(is_unique(x) for _ in range(samples)) for x in stops if x <= len(cells)}


@study(on_bank=True, cap=(12, 12))
def minimal(lab: Lab) -> Result:
    """Does a puzzle need every one of its clues?

    A clue is spare if the puzzle can lose it and keep its one answer; black cells go three at a
    time. Where the clues are numbers, each is erased in turn, and the answers are counted up to
    `cap`.
    """
    rows, spread, cap = list[Row](), list[Row](), max(lab["cap"], 2)
    for shelf in lab.shelves():
        puzzles = [board.puzzle for board in shelf.boards]
        spare, clues = lab.map(spare_clues, puzzles), [len(each.clues) for each in puzzles]
        rows.append(
            {
                **heading(shelf),
                "clues": sum(clues),
                "spare clues": sum(map(len, spare)),
                "spare": pooled(zip(map(len, spare), clues, strict=True)),
                "minimal boards": share(not each for each in spare),
            }
        )
        if clue_kind(lab.kind).numbered:
            left = lab.map(partial(_after_erasing, cap), puzzles)
            spread += [
                {
                    **heading(shelf),
                    "answers": n if n < cap else {"at_least": cap},
                    "erasures": sum(each.count(n) for each in left),
                    "share": pooled((each.count(n), len(each)) for each in left),
                }
                for n in range(1, cap + 1)
            ]
    plot = None if spread else Plot("set", ["minimal boards"], "minimal boards", style="bars")
    tables = [Table("spare", "Spare clues", "sampled", rows, plot)]
    if spread:
        plot = Plot("answers", ["share"], "erasures", by="set", style="bars")
        tables.append(Table("erasures", "Answers after erasing a number", "sampled", spread, plot))
    summary = (
        f"The share of boards with no spare clue is {recite(rows, 'minimal boards', 'on {set}')}."
    )
    return Result(summary, tables)


def _after_erasing(cap: int, puzzle: Puzzle) -> list[int]:
    return [Solver(puzzle.with_cells({cell: EMPTY})).count(cap) for cell in puzzle.clues]


@study(sizes=((4, 5, 6), (4,)), samples=(200, 20))
def yield_(lab: Lab) -> Result:
    """How many answers can be made into a puzzle, and with how few numbers?

    `samples` answers are drawn uniformly and fully numbered. From each that is then unique, numbers
    are erased in random order for as long as it stays so.
    """
    rows: list[Row] = []
    for size in lab.sizes:
        found = lab.draws(partial(_numbered_and_erased, lab.kind.name, size), str(size))
        rows.append(
            {
                "size": str(size),
                "draws": len(found),
                "ambiguous": share(left is None for _, left in found),
                "mean numbers": mean(full for full, _ in found),
                "median left": median(left for _, left in found if left is not None),
            }
        )
    plot = Plot("size", ["mean numbers", "median left"], "numbers on a board", style="bars")
    return Result(
        "The share still ambiguous when fully numbered is "
        f"{recite(rows, 'ambiguous', 'on {size}')}. "
        f"Erasing leaves a median of {recite(rows, 'median left', 'numbers on {size}')}.",
        [Table("numbered", "Uniform answers, fully numbered", "sampled", rows, plot)],
    )


def _numbered_and_erased(genre: str, size: Grid, rng: Rng) -> tuple[int, int | None]:
    answer = sampler(genre, size).draw(rng)
    full = fully_numbered(genre, answer)
    return len(full.clues), len(erased(full, answer, rng).clues) if verdict(full) == 1 else None
