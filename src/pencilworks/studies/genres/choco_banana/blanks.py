"""What a blank board can hold."""

from collections import defaultdict
from functools import partial

from pencilworks.compose.numbering import fully_numbered
from pencilworks.counting.sample import sampler
from pencilworks.genres.choco_banana import GENRE
from pencilworks.genres.choco_banana.model import sides_of
from pencilworks.studies.figures import percent, whole
from pencilworks.studies.lab import Lab
from pencilworks.studies.results import Drawn, Plot, Result, Row, Table, drawn, recite
from pencilworks.studies.study import study
from pencilworks.values.bitboard import Bitboard, bitboard
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Grid

_RANKS_AT_ONCE = 5000
_MOST_DRAWN = 4

Family = list[tuple[str, ...]]


@study(sizes=(range(1, 11), range(1, 11)))
def areas(lab: Lab) -> Result:
    """Which numbers can be chocolate on a board of each size?

    A number can be chocolate if a rectangle of that area fits on the board. Any other number is
    banana wherever it stands, which is what the rung `value` uses.
    """
    rows: list[Row] = []
    for size in lab.sizes:
        bars = [n for n in range(1, size.area + 1) if sides_of(n, size)]
        rows.append(
            {
                "size": str(size),
                "bar areas": len(bars),
                "share": percent(len(bars), size.area),
                "least banana only": min(set(range(1, size.area + 1)) - set(bars), default=None),
                "areas": " ".join(map(str, bars)),
            }
        )
    plot = Plot("size", ["share"], "numbers that can be chocolate", style="bars")
    table = Table("areas", "Areas of the rectangles that fit", "exhaustive", rows, plot)
    return Result(
        f"On {table.last('size')}, {table.last('bar areas')} numbers can be chocolate: "
        f"{table.last('share')} of those up to the board's area.",
        [table],
    )


@study(
    sizes=(("2x2", "2x3", "3x3", "3x4", "4x4", "4x5", "5x5"), ("3x3", "3x4", "4x4")),
    cap=(20_000_000, 20_000_000),
)
def stuck(lab: Lab) -> Result:
    """How many answers have a rival that no numbers can rule out?

    Every answer of a blank board is listed, unless there are more than `cap`. A family is two or
    more answers with the same group size in every cell, and its members are stuck. The first
    board that has any has up to four of its families drawn.
    """
    rows, boards = list[Row](), list[Drawn]()
    for size in lab.sizes:
        total = sampler(GENRE.name, size).total
        if total > lab["cap"]:
            raise InputError(f"{size} has {total:,} answers, past the cap of {lab['cap']:,}")
        families = stuck_families(lab, size, total)
        members = sum(map(len, families))
        rows.append(
            {
                "size": str(size),
                "answers": whole(total),
                "stuck": members,
                "families": len(families),
                "share": percent(members, total),
            }
        )
        boards = boards or _drawn_families(families[:_MOST_DRAWN])
    plot = Plot("size", ["share"], "answers that are stuck", style="bars")
    return Result(
        f"The stuck answers number {recite(rows, 'stuck', 'on {size}')}.",
        [Table("answers", "Stuck answers of blank boards", "exhaustive", rows, plot)],
        boards,
    )


def stuck_families(lab: Lab, size: Grid, total: int) -> list[Family]:
    spans = [range(x, min(x + _RANKS_AT_ONCE, total)) for x in range(0, total, _RANKS_AT_ONCE)]
    by_numbers = defaultdict[tuple[int, ...], Family](list)
    for suspects in lab.map(partial(_suspects, size), spans):
        for answer in suspects:
            by_numbers[fully_numbered(GENRE.name, answer).cells].append(answer)
    return sorted(sorted(family) for family in by_numbers.values() if len(family) > 1)


def _suspects(size: Grid, ranks: range) -> list[tuple[str, ...]]:
    """The answers in which a bar touches a banana of its own size.

    In any other the numbers outline the groups, and a group's shape gives its colour.
    """
    answers, board = map(sampler(GENRE.name, size).answer, ranks), bitboard(size)
    return [answer for answer in answers if _touches_its_equal(board, board.shading(answer))]


def _touches_its_equal(board: Bitboard, shaded: int) -> bool:
    return any(
        bar.bit_count() == banana.bit_count()
        for banana in board.parts(board.all & ~shaded)
        if banana.bit_count() <= shaded.bit_count()
        for bar in board.parts(shaded, board.grown(banana))
    )


def _drawn_families(families: list[Family]) -> list[Drawn]:
    return [
        drawn(f"Family {number}, answer {place}", fully_numbered(GENRE.name, answer), answer)
        for number, family in enumerate(families, 1)
        for place, answer in enumerate(family, 1)
    ]
