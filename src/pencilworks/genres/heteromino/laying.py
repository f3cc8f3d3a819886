"""Large boards, whose pieces are laid and laid again without asking the solver."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from pencilworks.genres.heteromino.walk import blacked
from pencilworks.kit import SHADED, Cell, Draft, Order, Rng, bitboard, trominoes

_LEFT_OVER = 6
"""About the percentage of cells on which no piece will fit."""
_TRIES = 20


def laid(order: Order, density: float, rng: Rng) -> Draft:
    """With about this percentage of black cells."""
    size, board = order.size, bitboard(order.size)
    blank = [SHADED * size.width] * size.height
    # A cell that is not skipped begins a piece of three.
    chosen = density - _LEFT_OVER
    rows = _filled(order, blank, size.cells, 300 * chosen / (100 + 2 * chosen), rng)
    white = board.all & ~board.shading(rows)
    cut_off = white & ~max(board.parts(white), key=int.bit_count, default=0)
    rows = lettered(rows, dict.fromkeys(board.cells(cut_off), SHADED))
    return Draft(blacked(rows), rows)


def relaid(order: Order, rows: Sequence[str], cell: Cell, adding: bool, rng: Rng) -> Draft | None:
    """With other black cells near a cell: no more than before or, if `adding`, three more."""
    board = bitboard(order.size)
    black, near = board.shading(rows), board.framed(board.mask(order.orbit(cell)))
    cells = _with_pieces(order, rows, board.cells(board.grown(near) if rng.below(2) else near))
    skipped = 200 * (black & board.mask(cells)).bit_count() // len(cells) + 20 * adding
    for _ in range(_TRIES):
        changed = _filled(order, rows, cells, rng.below(min(skipped, 80) + 1), rng)
        now = board.shading(changed)
        added = now.bit_count() - black.bit_count()
        is_as_wanted = 0 < added <= 3 * len(order.orbit(cell)) if adding else added <= 0
        if is_as_wanted and now != black and board.is_connected(board.all & ~now):
            return Draft(blacked(changed), changed)
    return None


def _filled(
    order: Order, rows: Sequence[str], cells: Collection[Cell], skipped: float, rng: Rng
) -> tuple[str, ...]:
    """Lay pieces on these cells in reading order. Those skipped or left over are black."""
    order.work.spend(2 * len(cells))
    free, letters = set(cells), dict.fromkeys(cells, SHADED)

    def lay(piece: list[Cell]) -> bool:
        letter = free.issuperset(piece) and trominoes.letter_of(piece)
        beside = (x for cell in piece for x in order.size.neighbours(cell))
        if not letter or any(letters.get((r, c), rows[r][c]) == letter for r, c in beside):
            return False
        letters.update(dict.fromkeys(piece, letter))
        free.difference_update(piece)
        return True

    for cell in sorted(cells):
        is_open = cell in free and rng.below(100) >= skipped
        for letter in rng.shuffled(trominoes.SHAPES) if is_open else ():
            if lay(piece := trominoes.placed(letter, cell)):
                image = sorted(map(order.image, piece))
                if image == piece or lay(image):
                    break
                letters.update(dict.fromkeys(piece, SHADED))
                free.update(piece)
        free.difference_update(order.orbit(cell))
    return lettered(rows, letters)


def _with_pieces(order: Order, rows: Sequence[str], cells: list[Cell]) -> set[Cell]:
    """Identical pieces never touch, so a piece is all that a cell's letter joins to it."""
    found, pieces = set(cells), [(r, c) for r, c in cells if rows[r][c] != SHADED]
    for r, c in pieces:
        for x in order.size.neighbours((r, c)):
            if x not in found and rows[x[0]][x[1]] == rows[r][c]:
                found.add(x)
                pieces.append(x)
    return found


def lettered(rows: Sequence[str], letters: dict[Cell, str]) -> tuple[str, ...]:
    changed = list(rows)
    for (r, c), letter in letters.items():
        changed[r] = changed[r][:c] + letter + changed[r][c + 1 :]
    return tuple(changed)
