"""What tilings look like, on blank boards and in puzzles."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from pencilworks.compose.order import Draft
from pencilworks.counting.count import count
from pencilworks.counting.sample import sampler
from pencilworks.genres.heteromino import GENRE
from pencilworks.kinds.pieces.trominoes import SHAPES, read_pieces
from pencilworks.studies.estimates import mean, median, pooled, share
from pencilworks.studies.figures import percent, whole
from pencilworks.studies.lab import Lab
from pencilworks.studies.measures import heading
from pencilworks.studies.results import Drawn, Plot, Result, Row, Table, drawn, recite
from pencilworks.studies.shared.blanks import swept
from pencilworks.studies.study import study
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Cell, Grid, areas
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State

_BARS = "-|"
_RECTANGLES = [f"{a}x{b}" for a in range(1, 7) for b in range(a, 13) if a * b % 3 == 0]
_BLANKS = (Grid(2, 12), Grid(6, 6))
_WIDEST_BLANK = 9


@study(sizes=(_RECTANGLES, ("1x3", "1x6", "2x3", "2x6", "2x12", "3x3", "3x4", "3x6")))
def blank(lab: Lab) -> Result:
    """How many tilings has a blank rectangle?

    Exact counts by a frontier sweep, beside those under `twins`, which are all tilings by
    trominoes. One row tiles only at 1x3, since two bars would touch, and 2x3m has 2^m tilings.
    """
    counts = zip(lab.sizes, swept(lab, lab.sizes), swept(lab, lab.sizes, ["twins"]), strict=True)
    rows: list[Row] = [
        {
            "size": str(size),
            "rows": size.height,
            "columns": size.width,
            "tilings": whole(real.count),
            "under twins": whole(every.count),
            "share": percent(real.count, every.count),
        }
        for size, real, every in counts
    ]
    plot = Plot("columns", ["tilings"], "tilings", by="rows", log=True)
    table = Table("tilings", "Tilings of blank rectangles", "exhaustive", rows, plot)
    return Result(
        f"A blank {table.last('size')} board has {table.last('tilings')} tilings with no touching "
        f"twins, of {table.last('under twins')} in all.",
        [table],
    )


@study(sizes=([f"2x{n}" for n in range(3, 22, 3)], ("2x3", "2x6", "2x9")), cap=(500_000, 500_000))
def strip(lab: Lab) -> Result:
    """Why does a strip of two rows have so few tilings?

    Every tiling of two rows, as long as the size's longer side, is listed unless there are more
    than `cap`. `crossing` counts those in which a piece crosses a line after every third column.
    With none, the strip is a chain of 2x3 blocks.
    """
    rows, boards = list[Row](), list[Drawn]()
    sizes = list(dict.fromkeys(Grid(2, max(size)) for size in lab.sizes))
    for name, variants in (("real", ()), ("twins", ("twins",))):
        found = lab.map(partial(_strip, variants, lab["cap"]), sizes)
        for size, (total, barred, crossing, _) in zip(sizes, found, strict=True):
            rows.append(
                {
                    "rules": name,
                    "size": str(size),
                    "columns": size.width,
                    "tilings": total,
                    "with a bar": barred,
                    "crossing": crossing,
                }
            )
        place = min(len(sizes), 3) - 1
        if example := found[place][3]:
            caption = f"Under the {name} rules" if not variants else f"Under `{name}`"
            boards.append(drawn(caption, Puzzle.blank(GENRE.name, *sizes[place]), example))
    longest = rows[len(sizes) - 1], rows[-1]
    real, twins = (
        f"{x['with a bar']:,} use a bar and {x['crossing']:,} cross a line, of {x['tilings']:,}"
        for x in longest
    )
    plot = Plot("columns", ["tilings", "with a bar"], "tilings", by="rules", log=True)
    return Result(
        f"On {sizes[-1]}, {real} tilings. Under `twins`, {twins}.",
        [Table("tilings", "Tilings of two rows", "exhaustive", rows, plot)],
        boards,
    )


def _strip(variants: Sequence[str], cap: int, size: Grid) -> tuple[int, int, int, Sequence[str]]:
    """All tilings, those with a bar, those that cross, and the one that does most of both."""
    total = count(GENRE.name, size, variants=variants).count
    if total > cap:
        raise InputError(f"{size} has {total:,} tilings, past the cap of {cap:,}")
    barred = crossing = 0
    best: tuple[int, Sequence[str]] = (-1, ())
    for tiling in map(sampler(GENRE.name, size, variants).answer, range(total)) if total else ():
        budget.check()
        pieces = list(read_pieces(tiling))
        bar = any(letter in _BARS for letter, _ in pieces)
        crosses = any(len({c // 3 for _, c in cells}) > 1 for _, cells in pieces)
        barred += bar
        crossing += crosses
        best = max(best, (bar + crosses, tiling))
    return total, barred, crossing, best[1]


@study(on_bank=True)
def walls(lab: Lab) -> Result:
    """How often does one black cell keep two equal pieces apart?

    A case is a black cell with pieces of the same shape on two opposite sides. The board with the
    most is drawn, with those pieces picked out.
    """
    rows, shelves = [], lab.shelves()
    for shelf in shelves:
        cases = [len(_parted_twins(board)) for board in shelf.boards]
        rows.append(
            {
                **heading(shelf),
                "boards with a case": share(map(bool, cases)),
                "median cases": median(cases),
                "mean black cells": mean(len(board.puzzle.clues) for board in shelf.boards),
            }
        )
    best = max(shelves[0].boards, key=lambda board: len(_parted_twins(board)))
    sides = {cell for pair in _parted_twins(best) for cell in pair}
    picked = [x for _, cells in read_pieces(best.answer) if sides & set(cells) for x in cells]
    plot = Plot("set", ["mean black cells", "median cases"], "number on a board", style="bars")
    return Result(
        f"The share of boards with a case is {recite(rows, 'boards with a case', 'on {set}')}.",
        [Table("cases", "Equal pieces across a black cell", "sampled", rows, plot)],
        [drawn(f"Cases: {len(_parted_twins(best))}", best.puzzle, best.answer, picked)],
    )


def _parted_twins(board: Draft) -> list[tuple[Cell, Cell]]:
    letters = {cell: letter for letter, cells in read_pieces(board.answer) for cell in cells}
    return [
        (a, b)
        for r, c in board.puzzle.clues
        for a, b in (((r - 1, c), (r + 1, c)), ((r, c - 1), (r, c + 1)))
        if a in letters and letters[a] == letters.get(b)
    ]


@study(on_bank=True)
def shapes(lab: Lab) -> Result:
    """Which shapes do tilings use?

    The shares on blank boards are exact, over all tilings: 2x12, 6x6, and any size asked for that
    is at most 9 wide and has tilings. `-` and `|` are the bars. Colouring each piece by its shape
    is `proper` if no two pieces of one colour share an edge.
    """
    sizes = list(dict.fromkeys([*_BLANKS, *(x for x in lab.sizes if min(x) <= _WIDEST_BLANK)]))
    blanks: list[Row] = [
        {
            "size": str(size),
            "tilings": whole(found.count),
            "bars": percent(found.shares["-"] + found.shares["|"]),
            **{f"shape {letter}": percent(found.shares[letter]) for letter in SHAPES},
        }
        for size, found in zip(sizes, swept(lab, sizes, stats=True), strict=True)
        if found.count
    ]
    bars, each_shape = list[Row](), list[Row]()
    for shelf in lab.shelves():
        used = [Counter(x for x, _ in read_pieces(board.answer)) for board in shelf.boards]
        bars.append(
            {
                **heading(shelf),
                "bars": pooled((each["-"] + each["|"], each.total()) for each in used),
                "proper": sum(is_properly_coloured(board.answer) for board in shelf.boards),
            }
        )
        each_shape += [
            {
                **heading(shelf),
                "shape": x,
                "share": pooled((each[x], each.total()) for each in used),
            }
            for x in SHAPES
        ]
    plot = Plot("shape", ["share"], "pieces", by="set", style="bars")
    return Result(
        f"The share of bars is {recite(blanks, 'bars', 'on blank {size}')}. In puzzles it is "
        f"{recite(bars, 'bars', 'on {set}')}.",
        [
            Table("blank", "Shapes on blank boards", "exhaustive", blanks),
            Table("bars", "Bars in puzzles", "sampled", bars),
            Table("puzzles", "Each shape in puzzles", "sampled", each_shape, plot),
        ],
    )


def is_properly_coloured(answer: Sequence[str]) -> bool:
    state = State(tuple(answer))
    return all(len(patch) == 3 for letter in SHAPES for patch in areas(state.cells(letter)))
