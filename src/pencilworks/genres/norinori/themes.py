"""The themes of Norinori."""

from collections.abc import Callable
from functools import partial

from pencilworks.genres.norinori import crafting, figures
from pencilworks.kit import Draft, Theme, bitboard

_IN_RECTANGLES = 0.6
_LONG, _IN_LONG_WALLS = 6, 0.5


def _has_figures(name: str, draft: Draft) -> bool:
    size = draft.puzzle.size
    return bool(figures.found(name, size, map(bitboard(size).mask, draft.puzzle.regions)))


def _has_rectangles(draft: Draft) -> bool:
    board = bitboard(draft.puzzle.size)
    cells = sum(len(x) for x in draft.puzzle.regions if board.is_rectangle(board.mask(x)))
    return cells >= _IN_RECTANGLES * board.size.area


def _has_long_walls(draft: Draft) -> bool:
    board, walls, in_long = bitboard(draft.puzzle.size), draft.puzzle.walls, 0
    for is_upright, step in ((True, board.stride), (False, 1)):
        starts = cells = board.mask(a for a, b in walls if (a[0] == b[0]) == is_upright)
        for n in range(_LONG):
            starts &= cells >> n * step
        for _ in range(_LONG - 1):
            starts |= starts << step
        in_long += starts.bit_count()
    return in_long >= _IN_LONG_WALLS * len(walls)


def _theme(
    name: str, description: str, shows: Callable[[Draft], bool], share: float, least_side: int
) -> Theme:
    lay = partial(crafting.sketch, shows=shows)
    return Theme(name, description, lay, share=share, least_side=least_side, shows=shows)


def _figured(name: str, description: str, share: float, least_side: int = 6) -> Theme:
    return _theme(name, description, partial(_has_figures, name), share, least_side)


THEMES = [
    _figured("repeats", "One shape of region comes again and again.", 5),
    _figured("cups", "Several regions are the same U.", 2),
    _figured("rings", "A ring-shaped region holds another inside it.", 4),
    _figured("elbows", "L-shaped regions nest in one another.", 3),
    _figured("stripes", "Long thin regions lie side by side.", 3),
    _figured("stairs", "Regions climb side by side like staircases.", 2, least_side=8),
    _figured("pinwheel", "Four equal rectangles turn round a centre.", 2),
    _theme("rectangles", "Most of the board is cut into rectangles.", _has_rectangles, 1, 5),
    _theme("straight", "Half of the walls run straight for six cells.", _has_long_walls, 1, 7),
]
