"""Choco Banana answers, and the sizes of their groups.

A uniform answer is nearly always one huge banana with crumbs in it. So bars are laid in reading
order, each chosen to keep the bananas small and none a rectangle, and faults are laid again.
"""

from collections.abc import Sequence

from pencilworks.kit import Bitboard, Cell, Grid, Order, Rng, Taste, any_bit, bitboard

CRAFTED = {"density": 18}
TASTE = Taste(
    {1: 9, 2: 0, 3: 5, 4: 1, 5: -8, 6: 4, 7: -3, 8: 0, 9: 1},
    edge=5,
    corner=10,
    clearing=15,
    quiet_lines=13,
    pairs=8,
    polish=4,
    rhythm=5,
    echo=4,
)
CRAFTED_SYMMETRY = 6
CRAFTED_HEADWAY = 50
LOWEST_RUNG = "rect"
SLOW_WHEN_LARGE = True

_PLAIN_BANANAS = (10, 18)
_CRAFTED_BANANAS = (5, 9)
_WHIMS = [
    # How often, the size of the usual number, and of the largest banana.
    (5, (2, 7)),
    (4, (2, 9)),
    (3, (3, 8)),
    (2, (5, 9)),
    (2, (4, 12)),
    (3, (9, 14)),
]
_SMALL_AREA, _SMALL_BANANAS = 64, (6, 7, 9)
# With larger ones, a large minimal puzzle can take minutes to grade.
_LARGE_BOARD_BANANAS = (6, 9)
_LARGE_BOARD = 225
_SMALLEST_BANANAS = 6
_WEIGHTS = {(1, 1): 4, (1, 2): 9, (1, 3): 7, (2, 2): 4, (2, 3): 5, (1, 4): 3, (2, 4): 3, (3, 3): 1}
_BARS = [
    Grid(*sides)
    for (short, long), weight in (_WEIGHTS | {(1, 5): 2}).items()
    for sides in ((short, long), (long, short)) * weight
]
_BARS_TRIED = 4
_RECTANGLE_FAULT = 4
_MENDS_A_CELL = 3
_BOLDNESS = 8
_FEW_SINGLES, _MOST_SINGLES = 5, 9
"""Single shaded cells, as percentages of a crafted board."""


def whim(order: Order, rng: Rng) -> dict[str, float]:
    """Setters differ. The usual number and the largest banana are no knobs of the caller's."""
    usual, largest = rng.choice([each for often, each in _WHIMS for _ in range(often)])
    if order.size.area <= _SMALL_AREA:
        usual, largest = 2 + rng.below(3), rng.choice(_SMALL_BANANAS)
    elif order.is_large:
        usual, largest = 3 + rng.below(3), _CRAFTED_BANANAS[1]
    density = 11 + rng.below(5) + rng.below(5)
    return {"density": density, "usual_number": usual, "largest_banana": largest}


def leaning(order: Order, difficulty: str | None) -> dict[str, float]:
    """An 8 or a 9 is too common to stand out as a big number."""
    return {"largest_banana": 14} if order.crafted and order.theme == "big-numbers" else {}


def draw(order: Order, rng: Rng) -> tuple[str, ...] | None:
    board = bitboard(order.size)
    shaded = _mended(order, _laid(order, 0, board.all, rng), rng)
    return None if shaded is None else board.rows(_emboldened(order, shaded, board.all, rng))


def redraw(order: Order, rows: Sequence[str], cell: Cell, rng: Rng) -> tuple[str, ...] | None:
    """The same answer, but for the bars round a cell."""
    board = bitboard(order.size)
    before = board.shading(rows)
    if (shaded := _mended(order, _relaid(order, before, board.bit(cell), rng), rng)) is None:
        return None
    shaded = _emboldened(order, shaded, shaded & ~before, rng)
    # A search that may keep whatever is easiest would crumble the answer into a chessboard.
    most = max(_singles(board, before).bit_count(), order.size.area * _MOST_SINGLES // 100)
    is_crumbled = order.crafted and _singles(board, shaded).bit_count() > most
    return None if is_crumbled else board.rows(shaded)


def clues(rows: Sequence[str]) -> dict[Cell, int]:
    """The size of every cell's group."""
    board = bitboard(Grid(len(rows), len(rows[0])))
    shaded = board.shading(rows)
    groups = (*board.parts(shaded), *board.parts(board.all & ~shaded))
    return dict(sorted((cell, x.bit_count()) for x in groups for cell in board.cells(x)))


def _banana_sizes(order: Order) -> tuple[int, int]:
    """The size to stay within where that is easy, and the most that is allowed."""
    plain = _LARGE_BOARD_BANANAS if order.size.area > _LARGE_BOARD else _PLAIN_BANANAS
    aim, most = _CRAFTED_BANANAS if order.crafted or order.theme else plain
    # A whim for small bananas must not shut out a number that was chosen.
    chosen = min(max(order.motif.numbers or [0]), most)
    most = max(int(order.knobs.get("largest_banana", most)), chosen)
    number = max(int(order.knobs.get("max_number", most)), _SMALLEST_BANANAS)
    return min(aim, number), most


def _laid(order: Order, shaded: int, room: int, rng: Rng) -> int:
    """Make each cell of `room` white or the corner of a bar: the first choice with least fault."""
    board, (aim, _) = bitboard(order.size), _banana_sizes(order)
    only = order.motif.numbers
    shapes = [x for x in _BARS if only and x.area in only] or _BARS
    aim = min(aim, max(only)) if only and max(only) > 2 else aim
    undecided = room & ~board.grown(shaded)
    white = board.all & ~shaded & ~undecided
    while undecided:
        spot = undecided & -undecided
        order.work.spend(10)
        bars = [board.block_at(spot, rng.choice(shapes)) for _ in range(_BARS_TRIED)]
        choices = [bar for bar in (*bars, spot) if bar and not bar & ~undecided]
        choices.insert(len(choices) if rng.below(4) else 0, 0)
        judged = []
        for bar in choices:
            rim = board.grown(bar) & ~bar if bar else spot
            fault, _ = _faults(board, white | rim, undecided & ~(bar | rim), rim, aim, only)
            fault += bool(only and bar and bar.bit_count() not in only)
            judged.append((fault, bar, rim))
            if not fault:
                break
        _, bar, rim = min(judged, key=lambda each: each[0])
        shaded, white, undecided = shaded | bar, white | rim, undecided & ~(bar | rim)
    return shaded


def _relaid(order: Order, shaded: int, near: int, rng: Rng) -> int:
    board = bitboard(order.size)
    for _ in range(1 + rng.below(3)):
        near = board.grown(near)
    lifted = board.flood(near, shaded)
    return _laid(order, shaded & ~lifted, board.grown(lifted) | near, rng)


def _mended(order: Order, shaded: int, rng: Rng) -> int | None:
    """Lay the bars round a faulty banana again, and seldom keep what makes things worse."""
    board, (_, most) = bitboard(order.size), _banana_sizes(order)
    _, faulty = _faults(board, board.all & ~shaded, 0, board.all, most)
    for _ in range(_MENDS_A_CELL * order.size.area):
        if not faulty:
            break
        changed = _relaid(order, shaded, any_bit(faulty, rng), rng)
        near = board.grown(changed ^ shaded)
        before, old = _faults(board, board.all & ~shaded, 0, near, most)
        after, new = _faults(board, board.all & ~changed, 0, near, most)
        if after <= before or not rng.below(2 * (after - before) ** 2):
            shaded, faulty = changed, faulty & ~old | new
    return None if faulty else shaded


def _emboldened(order: Order, shaded: int, room: int, rng: Rng) -> int:
    """With bars for some of the single cells in `room`. A bar says more, so it saves numbers."""
    if not order.crafted:
        return shaded
    board, (_, most) = bitboard(order.size), _banana_sizes(order)
    singles = _singles(board, shaded)
    for _ in range(_BOLDNESS * (singles & room).bit_count()):
        if not singles & room or 100 * singles.bit_count() <= _FEW_SINGLES * order.size.area:
            break
        other = _relaid(order, shaded, any_bit(singles & room, rng), rng)
        fewer, near = _singles(board, other), board.grown(other ^ shaded)
        is_bolder = fewer.bit_count() < singles.bit_count()
        if is_bolder and not _faults(board, board.all & ~other, 0, near, most)[0]:
            shaded, singles = other, fewer
    return shaded


def _singles(board: Bitboard, shaded: int) -> int:
    stride = board.stride
    return shaded & ~(shaded << 1 | shaded >> 1 | shaded << stride | shaded >> stride)


def _faults(
    board: Bitboard,
    white: int,
    undecided: int,
    near: int,
    most: int,
    only: Sequence[int] | None = None,
) -> tuple[int, int]:
    """How far the bananas that reach `near` are from good, and the cells of the bad ones."""
    total = cells = 0
    for banana in board.parts(white, near):
        fault = max(banana.bit_count() - most, 0)
        if not board.grown(banana) & undecided:
            fault += _RECTANGLE_FAULT * board.is_rectangle(banana)
            fault += bool(only and banana.bit_count() not in only)
        if fault:
            total, cells = total + fault, cells | banana
    return total, cells
