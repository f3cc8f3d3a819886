"""Tasquare answers, and the numbers on their outline."""

from collections.abc import Sequence

from pencilworks.genres.tasquare.packing import fits, slack
from pencilworks.kit import (
    QUESTION,
    Bitboard,
    Cell,
    Grid,
    Knob,
    Order,
    Puzzle,
    Rng,
    Taste,
    any_bit,
    bitboard,
    bits,
)

KNOBS = ("questions", Knob("large_squares", least=0, most=100, slack=10))
CRAFTED = {"density": 15, "questions": 35, "large_squares": 80}
CRAFTED_SYMMETRY = 60
TASTE = Taste(
    {QUESTION: 1, 1: -9, 2: 0, 3: 2, 4: -4, 5: -3, 6: 2, 8: 0, 9: -3, 10: -1, 16: -1},
    edge=9,
    corner=16,
    clearing=4,
    chequer=4,
    crowding=8,
    quiet_lines=28,
    pairs=8,
    polish=40,
    rhythm=5,
    echo=6,
)
LOWEST_RUNG = "clue"
NUMBERS_ALL_FIRST = True

_CRAFTED_HARDER: dict[str | None, dict[str, float]] = {
    "hard": {"density": 0, "questions": 45, "large_squares": 68, "boldness": 2},
    "expert": {"density": 0, "questions": 40, "large_squares": 35, "boldness": 2},
}
_SIDES = ((2,), (2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4), (2, 3, 3, 3), (3, 3, 4, 4), (3, 3, 3, 4, 4, 5))
"""By boldness, which is no knob of the caller's."""
_WHIMS = [
    # How often, and the density, questions, large squares and boldness.
    (2, (14, 42, 70, 0)),
    (3, (12, 42, 80, 1)),
    (6, (11, 45, 80, 2)),
    (4, (7, 25, 88, 4)),
    (2, (17, 65, 75, 2)),
    (1, (30, 90, 65, 1)),
]
_SMALL_AREA, _SMALL_WHIM = 42, (25, 33, 45, 0)
"""On a small board, a few large squares would leave nothing to solve."""
_OPEN_CORNERS = (0, 1, 1, 2, 2)
"""No corners, or those of one diagonal or the other, are kept fit for a clue."""
_USUAL_AREA = 110
"""Larger boards are clued more thinly."""
_PACKINGS, _MOST_PACKED_AREA = 2, 400
_UNIFORM_LARGE_SQUARES = 25
_MOST_UNIFORM_SIDE = 12
_MOST_UNIFORM_AREA = 156


def whim(order: Order, rng: Rng) -> dict[str, float]:
    """Setters differ: some like a few huge squares, and a few like a board full of `?`."""
    values = rng.choice([each for often, each in _WHIMS for _ in range(often)])
    if order.size.area <= _SMALL_AREA:
        values = _SMALL_WHIM
    names = "density", "questions", "large_squares", "boldness"
    knobs: dict[str, float] = dict(zip(names, values, strict=True))
    knobs["open_corners"] = rng.choice(_OPEN_CORNERS)
    if order.size.area > _USUAL_AREA:
        knobs["density"] = min(knobs["density"] - 2, CRAFTED["density"])
    return {} if order.size.area > _MOST_PACKED_AREA else knobs


def leaning(order: Order, difficulty: str | None) -> dict[str, float]:
    """Large squares take some thought, mixed sizes more, and every spare clue gives a foothold."""
    if difficulty == "easy" and order.is_large:
        return {"large_squares": 15, "questions": 10 * order.crafted}
    if order.theme == "big-numbers" and not (order.crafted and difficulty in _CRAFTED_HARDER):
        return {"large_squares": 80, "boldness": 2 + (min(order.size) > 8)}
    is_harder = order.crafted and difficulty in _CRAFTED_HARDER
    return _CRAFTED_HARDER[difficulty] | {"open_corners": 0} if is_harder else {}


def draws_uniformly(order: Order) -> bool:
    """Past this side the tables are too large, and past this area nearly every draw is lost."""
    fits = min(order.size) <= _MOST_UNIFORM_SIDE and order.size.area <= _MOST_UNIFORM_AREA
    return fits and not order.symmetry and not {"large_squares", "max_number"} & set(order.knobs)


def draw(order: Order, rng: Rng) -> tuple[str, ...] | None:
    board = bitboard(order.size)
    shaded = _filled(order, 0, rng.shuffled(bits(board.all)), rng)
    if order.crafted or order.theme:
        shaded = _packed(order, shaded, rng)
    return board.rows(shaded) if shaded else None


def redraw(order: Order, rows: Sequence[str], cell: Cell, rng: Rng) -> tuple[str, ...] | None:
    """The same answer, but for the squares at a cell and beside it."""
    board = bitboard(order.size)
    shaded = _relaid(order, board.shading(rows), board.bit(cell), rng)
    return board.rows(shaded) if shaded else None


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


def _relaid(order: Order, shaded: int, spot: int, rng: Rng) -> int:
    board = bitboard(order.size)
    near = board.grown(spot)
    if rng.below(2):
        near = board.grown(near)
    lifted = board.flood(near, shaded)
    # Leaving some room unused lets a search find the sparser answers, which are the harder.
    spots = rng.shuffled(bits(near | lifted))
    shaded = _filled(order, shaded & ~lifted, spots[rng.below(len(spots)) :], rng)
    if order.crafted and order.size.area > _MOST_PACKED_AREA and rng.below(2):
        shaded = _plugged(order, shaded, spots)
    return shaded


def _plugged(order: Order, shaded: int, spots: list[int]) -> int:
    """With a single square in each gap that no clue could see, whatever the share of large ones."""
    board = bitboard(order.size)
    for spot in spots if order.knobs["large_squares"] < 100 else ():
        is_unseen = not board.grown(board.grown(spot)) & shaded
        if is_unseen and not spot & board.mask(order.motif.places) and fits(board, shaded, spot):
            shaded |= spot
    return shaded


def _packed(order: Order, shaded: int, rng: Rng) -> int:
    """Laid again where it has slack."""
    total, cells = slack(order, shaded)
    for _ in range(_PACKINGS * order.size.area if order.size.area <= _MOST_PACKED_AREA else 0):
        if not cells:
            break
        other = _relaid(order, shaded, any_bit(cells, rng), rng)
        if other and (found := slack(order, other))[0] <= total:
            shaded, (total, cells) = other, found
    return shaded


def _filled(order: Order, shaded: int, spots: list[int], rng: Rng) -> int:
    """Lay squares on these cells, large or single by which the board is short of."""
    board, share = bitboard(order.size), order.knobs.get("large_squares", _UNIFORM_LARGE_SQUARES)
    sides, places = _SIDES[int(order.knobs.get("boldness", 1))], board.mask(order.motif.places)
    order.work.spend(3 * len(spots))
    for spot in spots:
        large, singles = _large(board, shaded).bit_count(), shaded.bit_count()
        singles -= large
        if share and large * (100 - share) <= (singles + 1) * share:
            side = rng.choice(sides)
            for each in (side, side, 2):
                square = board.block_over(board.cell(spot), Grid(each, each), rng)
                if not square & places and fits(board, shaded, square):
                    shaded |= square
                    break
        if singles * share <= large * (100 - share) + 100 * (share < 100) and rng.below(3):
            shaded |= spot if not spot & places and fits(board, shaded, spot) else 0
    return shaded
