"""What moving one black cell does to a puzzle, and how that depends on the kind of board."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from pencilworks.compose.order import Draft, OutOfWork, Work, differences
from pencilworks.genres.heteromino.walk import blacked
from pencilworks.kinds.pieces.trominoes import letter_of, within
from pencilworks.studies.estimates import mean, pooled
from pencilworks.studies.genres.heteromino.blacks import black_counts
from pencilworks.studies.lab import Lab
from pencilworks.studies.measures import VERDICTS, heading, verdict
from pencilworks.studies.results import Plot, Result, Row, Table
from pencilworks.studies.study import study
from pencilworks.values.bitboard import any_bit, bitboard
from pencilworks.values.grid import Grid
from pencilworks.values.puzzle import BLACK, EMPTY, Puzzle
from pencilworks.values.rng import Rng

_MOVES = (("one step", True), ("anywhere", False))
_PERCENTS_BLACK = (15, 20, 30, 40)
_WHITES = (("connected", True), ("split", False))
_LARGEST_MADE = 144
_MOVES_ON_A_MADE_BOARD = 30
_WORK = 100_000
_COUNTED = 50


class _Move(NamedTuple):
    verdict: int
    seals: bool
    """Whether it leaves a white area that is no multiple of three cells."""


@study(on_bank=True, samples=(150, 10))
def moves(lab: Lab) -> Result:
    """Does a puzzle survive moving one black cell?

    On each board, up to `samples` different moves take a black cell to any white cell, and as many
    take it one step. `sealed` is the share that leave a white area of no multiple of three cells,
    and so no answer. At the smallest size, up to 144 cells, `boards` more are sought for each share
    of black cells, with the white cells connected or split: pieces are laid at random, and black
    cells moved until one answer is left. Each gets up to 30 moves to any white cell.
    """
    rows = list[Row]()
    for shelf, (name, near) in product(lab.shelves(), _MOVES):
        found = lab.shuffling(partial(_moved, near, lab["samples"]), shelf)
        rows.append({**heading(shelf), "move": name, **_fates(found)})
    plot = Plot("set", VERDICTS, "moves", by="move", style="bars")
    table = Table("verdicts", "Boards after one move", "sampled", rows, plot)
    kinds = _by_kind_of_board(lab, min(lab.sizes, key=lambda size: size.area))
    plot = Plot("percent black", ["no answer"], "moves that leave no answer", by="white")
    return Result(
        f"On {table.last('set')}, moving a black cell anywhere leaves no answer in "
        f"{table.last('no answer')} of moves, one in {table.last('one answer')} and many in "
        f"{table.last('many answers')}.",
        [table, *[Table("kinds", "By the kind of board", "sampled", kinds, plot)] * bool(kinds)],
    )


def _by_kind_of_board(lab: Lab, size: Grid) -> list[Row]:
    rows, samples = list[Row](), min(lab["samples"], _MOVES_ON_A_MADE_BOARD)
    counts = black_counts(size, _PERCENTS_BLACK) if size.area <= _LARGEST_MADE else []
    one_a_board = replace(lab, parameters={"samples": lab["boards"]})
    for (white, connected), blacks in product(_WHITES, counts):
        trial = partial(_made_and_moved, size, blacks, connected, samples)
        if found := [each for each in one_a_board.draws(trial, white, blacks) if each]:
            rows.append(
                {
                    "size": str(size),
                    "white": white,
                    "percent black": 100 * blacks / size.area,
                    "boards": len(found),
                    "white areas": mean(len(_white_areas(puzzle)) for puzzle, _ in found),
                    **_fates([fates for _, fates in found]),
                }
            )
    return rows


def _fates(boards: Sequence[Sequence[_Move]]) -> Row:
    row: Row = {"moves": sum(map(len, boards))}
    for number, name in enumerate(VERDICTS):
        row[name] = pooled((sum(x.verdict == number for x in each), len(each)) for each in boards)
    return row | {"sealed": pooled((sum(x.seals for x in each), len(each)) for each in boards)}


def _moved(near: bool, samples: int, board: Draft, rng: Rng) -> list[_Move]:
    puzzle, size = board.puzzle, board.puzzle.size
    every = [
        (black, white)
        for black in puzzle.clues
        for white in (size.neighbours(black) if near else size.cells)
        if puzzle[white] != BLACK
    ]
    moved = (puzzle.with_cells({a: EMPTY, b: BLACK}) for a, b in rng.shuffled(every)[:samples])
    return [_Move(verdict(x), any(cells % 3 for cells in _white_areas(x))) for x in moved]


def _white_areas(puzzle: Puzzle) -> list[int]:
    board = bitboard(puzzle.size)
    return [part.bit_count() for part in board.parts(board.all & ~board.mask(puzzle.clues))]


def _made_and_moved(
    size: Grid, blacks: int, connected: bool, samples: int, rng: Rng
) -> tuple[Puzzle, list[_Move]] | None:
    board = made_board(size, blacks, connected, rng)
    return (board.puzzle, _moved(False, samples, board, rng)) if board else None


def made_board(size: Grid, blacks: int, connected: bool, rng: Rng) -> Draft | None:
    """A unique one, or None if the work runs out."""
    board, work = bitboard(size), Work(_WORK)

    def answers(black: int, limit: int) -> list[tuple[str, ...]]:
        work.spend(10)
        white = board.all & ~black
        suits = white and black.bit_count() == blacks and board.is_connected(white) == connected
        return work.answers(blacked(board.rows(black)), limit) if suits else []

    try:
        while not (found := answers(black := _carved(size, blacks, connected, rng), _COUNTED)):
            work.spend(size.area)
        while len(found) > 1 and black:
            spot = board.bit(rng.choice(differences(*rng.shuffled(found)[:2])))
            moved = black ^ any_bit(black, rng) | spot
            if 0 < len(fewer := answers(moved, min(len(found) + 1, _COUNTED))) <= len(found):
                black, found = moved, fewer
    except OutOfWork:
        return None
    return Draft(blacked(board.rows(black)), found[0]) if len(found) == 1 else None


def _carved(size: Grid, blacks: int, connected: bool, rng: Rng) -> int:
    """Cut pieces out of an all-black board, until so many black cells are left or none fits."""
    board, pieces = bitboard(size), list(_pieces(size))
    black = board.all
    while pieces and black.bit_count() > blacks:
        near = board.grown(board.all & ~black)
        beside = [each for each in pieces if each[1] & near] if connected else []
        letter, cells = rng.choice(beside or pieces)
        black, rim = black & ~cells, board.grown(cells)
        pieces = [x for x in pieces if not x[1] & (rim if x[0] == letter else cells)]
    return black


@lru_cache(maxsize=4)
def _pieces(size: Grid) -> tuple[tuple[str | None, int], ...]:
    return tuple((letter_of(cells), bitboard(size).mask(cells)) for cells in within(size.cells))
