"""Tasquare answers, and the numbers on their outline."""

from collections.abc import Sequence
from typing import Final

from pencilworks.kit import Bitboard, Cell, Grid, Knob, Order, Puzzle, Rng, bitboard, bits

KNOBS = ("questions", Knob("large_squares", least=0, most=100, slack=10))
CRAFTED = {"density": 15, "questions": 35, "large_squares": 80}
CRAFTED_SYMMETRY = 60
CRAFTED_KEEPS: Final = "large"
LOWEST_RUNG = "clue"
NUMBERS_ALL_FIRST = True

_CRAFTED_HARDER: dict[str | None, dict[str, float]] = {
    "hard": {"density": 0, "questions": 25},
    "expert": {"density": 0, "questions": 0},
}
_SIDES = (2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4)
_UNIFORM_LARGE_SQUARES = 25
_MOST_UNIFORM_SIDE = 12
_MOST_UNIFORM_AREA = 156


def leaning(order: Order, difficulty: str | None) -> dict[str, float]:
    """Every large square takes some thought, and every spare clue or `?` gives a foothold."""
    if difficulty == "easy" and order.is_large:
        return {"large_squares": 15, "questions": 10 * order.crafted}
    return _CRAFTED_HARDER.get(difficulty, {}) if order.crafted else {}


def draws_uniformly(order: Order) -> bool:
    """Past this side the tables are too large, and past this area nearly every draw is lost."""
    fits = min(order.size) <= _MOST_UNIFORM_SIDE and order.size.area <= _MOST_UNIFORM_AREA
    return fits and not order.symmetry and not {"large_squares", "max_number"} & set(order.knobs)


def draw(order: Order, rng: Rng) -> tuple[str, ...] | None:
    board = bitboard(order.size)
    return _filled(order, 0, rng.shuffled(bits(board.all)), rng)


def redraw(order: Order, rows: Sequence[str], cell: Cell, rng: Rng) -> tuple[str, ...] | None:
    """The same answer, but for the squares at a cell and beside it."""
    board = bitboard(order.size)
    shaded, near = board.shading(rows), board.grown(board.bit(cell))
    if rng.below(2):
        near = board.grown(near)
    lifted = board.flood(near, shaded)
    # Leaving some room unused lets a search find the sparser answers, which are the harder.
    spots = rng.shuffled(bits(near | lifted))
    return _filled(order, shaded & ~lifted, spots[rng.below(len(spots)) :], rng)


def clues(rows: Sequence[str]) -> dict[Cell, int]:
    """The whole outline, numbered."""
    board = bitboard(Grid(len(rows), len(rows[0])))
    sums: dict[Cell, int] = {}
    for square in board.parts(board.shading(rows)):
        for cell in board.cells(board.grown(square) & ~square):
            sums[cell] = sums.get(cell, 0) + square.bit_count()
    return dict(sorted(sums.items()))


def measures(puzzle: Puzzle, rows: Sequence[str]) -> dict[str, float]:
    board = bitboard(puzzle.size)
    shaded = board.shading(rows)
    return {"large_squares": 100 * _large(board, shaded).bit_count() / shaded.bit_count()}


def _large(board: Bitboard, shaded: int) -> int:
    """The cells of the squares larger than one cell."""
    return shaded & (shaded << 1 | shaded >> 1)


def _filled(order: Order, shaded: int, spots: list[int], rng: Rng) -> tuple[str, ...] | None:
    """Lay squares on these cells, large or single by which the board is short of."""
    board, share = bitboard(order.size), order.knobs.get("large_squares", _UNIFORM_LARGE_SQUARES)
    order.work.spend(3 * len(spots))
    for spot in spots:
        large, singles = _large(board, shaded).bit_count(), shaded.bit_count()
        singles -= large
        if share and large * (100 - share) <= (singles + 1) * share:
            side = rng.choice(_SIDES)
            for each in (side, side, 2):
                square = board.block_over(board.cell(spot), Grid(each, each), rng)
                if _fits(board, shaded, square):
                    shaded |= square
                    break
        if singles * share <= large * (100 - share) + 100 * (share < 100) and rng.below(3):
            shaded |= spot if _fits(board, shaded, spot) else 0
    return board.rows(shaded) if shaded else None


def _fits(board: Bitboard, shaded: int, square: int) -> bool:
    if not square or board.grown(square) & shaded:
        return False
    white = board.all & ~(shaded | square)
    return bool(white) and board.is_connected(white)
