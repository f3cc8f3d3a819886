"""The sets of cells that Norinori's techniques speak of."""

from pencilworks.kit import Layout, Position, per_position, per_puzzle

NO_REGIONS, NO_DOMINOES = ("no-regions",), ("no-dominoes",)
ANY_VARIANT = NO_REGIONS + NO_DOMINOES


def beside(board: Layout, cells: int) -> int:
    """The cells that have a neighbour among these, be they among them or not."""
    stride = board.stride
    return (cells << 1 | cells >> 1 | cells << stride | cells >> stride) & board.all


def beside_two(board: Layout, cells: int) -> int:
    """The cells that have two or more neighbours among these."""
    left, right, above, below = cells << 1, cells >> 1, cells << board.stride, cells >> board.stride
    return (left & right | above & below | (left | right) & (above | below)) & board.all


@per_position
def lone(now: Position) -> int:
    """The shaded cells that still need a partner."""
    return now.shaded ^ now.shaded & beside(now.board, now.shaded)


def partners_of(now: Position, cell: int) -> int:
    """A shaded neighbour if the cell has one, and else all that are open."""
    rim = now.board.rim(cell)
    shaded = rim & now.shaded
    return shaded & -shaded or rim & now.open


def regions_of(board: Layout, cells: int) -> list[int]:
    found = []
    while cells:
        found.append(region := board.region(cells & -cells))
        cells ^= cells & region
    return found


def whole_regions(board: Layout, cells: int) -> int:
    """With the rest of their regions."""
    found = 0
    while cells:
        found |= (region := board.region(cells))
        cells ^= cells & region
    return found


def first_cells(now: Position) -> int:
    """One cell of each region."""
    return _first_cells(now.board)


@per_puzzle
def _first_cells(board: Layout) -> int:
    return sum(region & -region for region in board.regions)
