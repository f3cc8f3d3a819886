"""Tasquare as constraints."""

from collections.abc import Sequence
from functools import lru_cache

from pencilworks.kit import Candidates, Cell, Grid, InputError, Model, Rows, cell_name, check_budget

# An open board has so many large squares that listing stops once they cover this many cells.
_MOST_CELLS = 400_000
# Those that a number could touch are still needed, and this many cells of them take about a second.
_MOST_CELLS_NEEDED = 6_000_000
# Few boards have room for a larger square, so those are tried one size at a time.
_LONGEST_SMALL = 6


def build(model: Model) -> None:
    shading, variants = model.shading, model.variants
    clues = list(model.clues)
    numbers = {cell: number for cell, number in model.clues.items() if number >= 0}
    any_shape = "any-shape" in variants and "singles" not in variants
    if "any-shape" in variants and numbers:
        raise InputError("the variant any-shape is for boards without numbers")

    shape, clue = model.rung("shape"), model.rung("clue")
    own_cells = Rows.column(clues)
    shape.implies("box", model.guards(clues), ~shading.shaded(own_cells), about=own_cells)
    shape.some("not-blank", Rows([shading.cells]))
    squares, areas = (None, []) if any_shape else _squares(model, numbers)

    # A sum above zero already needs a shaded neighbour.
    bare = [cell for cell, number in model.clues.items() if number <= 0]
    beside = shading.shaded(model.neighbours.pick(bare))
    clue.some("touch", beside, when=Rows.column(model.guards(bare)), about=Rows.column(bare))
    if "count-cells" in variants:
        places = list(numbers)
        beside = shading.shaded(model.neighbours.pick(places))
        guards = Rows.column(model.guards(places))
        clue.count("count", beside, list(numbers.values()), when=guards, about=Rows.column(places))
    elif squares:
        if model.for_ladder:
            clue.side_sums("sum", numbers, squares, areas, strike=False)
        model.rung("prune").side_sums("afford", numbers, squares, areas, strike=True)

    if "split-white" not in variants:
        model.rung("white").connected("cut", shading.whites)


def _squares(model: Model, numbers: dict[int, int]) -> tuple[Candidates, list[int]]:
    """Every shaded cell lies in a square with a white rim. Returns the squares and their areas."""
    shading, shape = model.shading, model.rung("shape")
    avoid = () if model.switchable else list(model.clues)
    oblongs = "rectangles" in model.variants

    def lay(sizes: Sequence[Grid], over: Sequence[int] | None = None) -> Candidates:
        return model.candidates([each.cells for each in sizes], avoid=avoid, over=over)

    longest = 1 if "singles" in model.variants else max(model.puzzle.size)
    reached, shapes = _small_shapes(model.puzzle.size, longest, oblongs)
    squares, giants = model.candidates(shapes, avoid=avoid), None
    areas = [len(shapes[each]) for each in squares.shapes]
    for side in range(reached + 1, longest + 1):
        check_budget()
        sizes = _sizes(side, oblongs)
        if giants is None and squares.cells.entries > _MOST_CELLS:
            giants = lay([min(sizes), min(sizes, key=lambda each: each.width)][: len(sizes)])
        if giants is None:
            new = lay(sizes)
            if not new.chosen:
                break
        else:
            large = [cell for cell, number in numbers.items() if number >= min(sizes).area]
            if not large:
                break
            sizes = [each for each in sizes if each.area <= max(numbers.values())]
            new = lay(sizes, Rows([large]).join(model.neighbours)[0])
            if squares.cells.entries + new.cells.entries > _MOST_CELLS_NEEDED:
                raise InputError(
                    f"the {numbers[large[0]]} at {cell_name(model.puzzle.size.cell(large[0]))} has "
                    f"too much room: its shapes are past the limit of {_MOST_CELLS_NEEDED:,} cells"
                )
        squares = squares.plus(new)
        areas += [sizes[each].area for each in new.shapes]

    marks = shading.shaded(squares.cells) + ~shading.shaded(model.rims(squares.cells))
    shape.implies("square", squares.chosen, marks, about=squares.cells)
    shape.cover("cover", shading.cells, squares if giants is None else squares.plus(giants))
    if giants is not None:
        _check_giants(model, giants)
    return squares, areas


@lru_cache(maxsize=32)
def _small_shapes(board: Grid, longest: int, oblongs: bool) -> tuple[int, list[Sequence[Cell]]]:
    """The shapes that are few enough to lay all at once on any board of this size.

    Returns the side that they go up to, and their cells.
    """
    side, covered, shapes = 0, 0, list[Sequence[Cell]]()
    while side < min(longest, _LONGEST_SMALL) and covered <= _MOST_CELLS:
        side += 1
        shapes += [each.cells for each in _sizes(side, oblongs)]
        covered = board.area * sum(map(len, shapes))
    return side, shapes


def _sizes(side: int, oblongs: bool) -> list[Grid]:
    """The shapes whose longer side is this."""
    if not oblongs:
        return [Grid(side, side)]
    return sorted({Grid(*each) for n in range(1, side + 1) for each in ((n, side), (side, n))})


def _check_giants(model: Model, giants: Candidates) -> None:
    """A giant is a block, with no rim, that stands for any unlisted square containing it."""
    shape, shading = model.rung("shape"), model.shading
    shape.implies("giant", giants.chosen, shading.shaded(giants.cells), about=giants.cells)
    shape.forbid("solid", "##/#.")
    if "rectangles" not in model.variants:
        shape.no_rectangles("oblong", shading.cells, but_squares=True)
