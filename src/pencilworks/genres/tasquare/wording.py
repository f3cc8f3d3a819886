"""Tasquare's deductions in words."""

from pencilworks.kit import (
    SHADED,
    WHITE,
    Cell,
    Deduction,
    Grid,
    around,
    cell_name,
    clue_name,
    counted,
    extent,
    listed,
    names,
    verdict,
)

_SIDES = ("above", "the left", "the right", "below")


def sentence(step: Deduction) -> str:
    words = _SENTENCES.get(step.rule)
    return words(step) if words else ""


def _noun(step: Deduction) -> str:
    return "rectangle" if "rectangles" in step.variants else "square"


def _numbers(step: Deduction, but: Cell | None = None) -> list[Cell]:
    """The numbers whose sums ruled squares out for this step."""
    return sorted({cells[0] for cells in step.through("afford")} - {but})


def _affordable(step: Deduction) -> str:
    numbers = [clue_name(step.puzzle, cell) for cell in _numbers(step)]
    return f" that {listed(numbers)} can afford" if numbers else ""


def _areas(step: Deduction, cell: Cell, limits: list[Cell]) -> list[int]:
    """The areas that a cell can still give the first of some numbers; 0 for staying white."""
    board, puzzle, size = step.board, step.puzzle, step.puzzle.size
    if not size.holds(cell) or board.get(cell) == WHITE:
        return [0]

    def fits(top: int, left: int, height: int, width: int) -> bool:
        rows, columns = range(top, top + height), range(left, left + width)
        inside = ((r, c) for r in rows for c in columns)
        if not all(size.holds(each) and board.get(each) != WHITE for each in inside):
            return False
        rim = {(r, c) for r in rows for c in (left - 1, left + width)}
        rim |= {(r, c) for c in columns for r in (top - 1, top + height)}
        too_large = any(limit in rim and puzzle[limit] < height * width for limit in limits)
        return not too_large and all(board.get(each) != SHADED for each in rim)

    sizes = [
        (height, width)
        for height in range(1, size.height + 1)
        for width in (range(1, size.width + 1) if "rectangles" in step.variants else [height])
        if height * width <= (1 if "singles" in step.variants else puzzle[limits[0]])
    ]
    areas = {
        height * width
        for height, width in sizes
        if any(fits(cell[0] - r, cell[1] - c, height, width) for r, c in Grid(height, width).cells)
    }
    return sorted(areas if board.get(cell) == SHADED else areas | {0})


def _ledger(step: Deduction, clue: Cell) -> tuple[str, bool]:
    """`the 5 at r3c4 already has 4 from above`, and whether that is all that it can get."""
    others = _numbers(step, but=clue)
    sides: dict[tuple[int, ...], list[str]] = {}
    for cell, side in zip(around(clue), _SIDES, strict=True):
        sides.setdefault(tuple(_areas(step, cell, [clue, *others])), []).append(side)
    has, may, least = list[str](), list[str](), 0
    for areas, where in sides.items():
        if any(areas):
            source = f"from {listed(where)}" if len(where) == 1 else f"each from {listed(where)}"
            (has if len(areas) == 1 else may).append(
                f"{listed(list(map(str, areas)), last='or')} {source}"
            )
            least += areas[0] * len(where) if len(areas) == 1 else 0
    if least > step.puzzle[clue]:
        may = []
    parts = [f"already has {listed(has)}"] if has else []
    parts += [f"can get {', and '.join(may)}"] if may else []
    if () in sides:
        parts, may = [f"can take no {_noun(step)} from {sides[()][0]}, which is shaded"], []
    near = listed([clue_name(step.puzzle, cell) for cell in others])
    given = f" (less whatever {near} may rule out)" if others else ""
    told = ", and ".join(parts) or "gets nothing"
    return f"{clue_name(step.puzzle, clue)} {told}{given}", not may


def _sum(step: Deduction) -> str:
    number = step.puzzle[step.cell]
    ledger, closed = _ledger(step, step.cell)
    if step.fails:
        return f"{ledger}, so it cannot make exactly {number}"
    if closed:
        return f"{ledger}, so {verdict(step.sets)}"
    return f"{ledger}; to make {number}, {verdict(step.sets)}"


def _place(step: Deduction, square: list[Cell]) -> tuple[Cell, str]:
    """The shaded cell that needed a square, and what it turns out to be."""
    shaded = [cells[0] for cells in step.through("cover") if cells[0] in square] or square
    height, width = extent(square)
    alone = len(square) == 1
    return shaded[
        0
    ], f"a single {_noun(step)}" if alone else f"in the {height}×{width} at {names(square)}"


def _square(step: Deduction) -> str:
    places, numbers = [_place(step, square) for square in step.about], _numbers(step)
    (cell, what), only = places[0], f"only one {_noun(step)}{_affordable(step)} fits over"
    if len(places) > 1:
        each = listed([f"{cell_name(cell)} is {what}" for cell, what in places])
        lead = f"{only} each of {names([cell for cell, _ in places])}: {each}"
    elif len(numbers) == 1 and cell in around(numbers[0]):
        ledger, _ = _ledger(step, numbers[0])
        lead = f"{ledger}; to make {step.puzzle[numbers[0]]}, {cell_name(cell)} is {what}"
    else:
        lead = f"{only} the shaded {cell_name(cell)}: it is {what}"
    if step.fails:
        return f"{lead}, which clashes with the marks round it"
    return f"{lead}, so {verdict(step.sets)}"


def _large(step: Deduction) -> str:
    """The constraints that stand in for squares too large to list."""
    shaded = f"the shading at {names(step.cites.shaded)}"
    if step.fails:
        return f"{shaded} cannot become a {_noun(step)}"
    return f"{shaded} must become a {_noun(step)}, so {verdict(step.sets)}"


def _cover(step: Deduction) -> str:
    cells = [cells[0] for cells in step.about]
    none = f"no {_noun(step)}{_affordable(step)} fits over"
    if step.fails:
        return f"{none} the shaded {names(cells)}"
    return f"{none} {names(cells, last='or')}, so {verdict(step.sets, names(cells))}"


def _touch(step: Deduction) -> str:
    clue = clue_name(step.puzzle, step.cell)
    if step.fails:
        return f"{clue} has no side left for a {_noun(step)}"
    return f"{clue} must touch a {_noun(step)} and has one side left, so {verdict(step.sets)}"


def _count(step: Deduction) -> str:
    clue, needed = clue_name(step.puzzle, step.cell), step.puzzle[step.cell]
    wanted = counted(needed, "shaded neighbour")
    if step.fails:
        return f"{clue} cannot have exactly {wanted}"
    has = "has its" if step.sets.white else "has just room for"
    return f"{clue} {has} {wanted}, so {verdict(step.sets)}"


def _cut(step: Deduction) -> str:
    first, second = map(cell_name, step.cites.white[:2])
    if step.fails:
        return f"the white {first} is cut off from the white {second}"
    cut = names(step.sets.white)
    parted = f"cut the white {first} off from {second}"
    return f"shading {cut} would {parted}, so {verdict(step.sets, cut)}"


def _not_blank(step: Deduction) -> str:
    if step.fails:
        return "no cell is shaded"
    return f"some cell must be shaded, and all the others are white, so {verdict(step.sets)}"


_SENTENCES = {
    "square": _square,
    "giant": _large,
    "solid": _large,
    "oblong": _large,
    "cover": _cover,
    "not-blank": _not_blank,
    "touch": _touch,
    "count": _count,
    "sum": _sum,
    "afford": _sum,
    "cut": _cut,
}
