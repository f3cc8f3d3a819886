"""Choco Banana as constraints."""

from pencilworks.kit import Candidates, Grid, Model, Rows

# Listing a number's bars costs about its square. Past these many cells, for one number or for the
# board, the size of the group and the rectangle rule enforce the same thing without the list.
_MOST_CELLS_A_NUMBER = 300_000
_MOST_CELLS = 3_000_000

_L_SHAPE = "##/#."
_LONE_WHITE = "?#?/#.#/?#?"


def build(model: Model) -> None:
    shading, size = model.shading, model.puzzle.size
    numbers = {cell: number for cell, number in model.clues.items() if number > 0}
    bars = "any-chocolate" not in model.variants
    bananas = "any-banana" not in model.variants
    sides = {number: sides_of(number, size) for number in sorted(set(numbers.values()))}

    if bananas:
        _colour(model, "small", [cell for cell, n in numbers.items() if n <= 2], shading.cells)
    if bars:
        _colour(
            model, "no-bar", [cell for cell, n in numbers.items() if not sides[n]], shading.whites
        )
        model.rung("rect").forbid("box", _L_SHAPE)

    unlisted, laid = numbers, Candidates([], Rows([]), [])
    if bars:
        listed, laid = _list_bars(model, numbers, sides)
        if not model.for_ladder:
            unlisted = {cell: number for cell, number in numbers.items() if number not in listed}
    sizes = model.rung("size")
    sizes.group_sizes("chocolate", shading.cells, unlisted)
    sizes.group_sizes("banana", shading.whites, numbers)
    sizes.shared_room("shared", numbers, laid)
    if sum(sides) > model.area and not model.for_ladder:
        # Different numbers lie in different groups. A search would have to try every packing.
        one_each = {number: cell for cell, number in numbers.items()}
        sizes.some("room", ~Rows([model.guards(list(one_each.values()))]))

    if bananas:
        anti = model.rung("anti")
        anti.no_rectangles("way-out", shading.whites)
        if not model.for_ladder:
            anti.forbid("lone", _LONE_WHITE, outside_shaded=True)


def _colour(model: Model, name: str, cells: list[int], colours: list[int]) -> None:
    clues = Rows.column(cells)
    model.rung("value").implies(name, model.guards(cells), clues.look_up(colours), about=clues)


def _list_bars(
    model: Model, numbers: dict[int, int], sides: dict[int, list[Grid]]
) -> tuple[set[int], Candidates]:
    """A shaded number lies in a rectangle of its area, with a white rim and no other number in it.

    Returns the numbers whose rectangles were few enough to list, and those rectangles.
    """
    shading, rung = model.shading, model.rung("size")
    places: dict[int, list[int]] = {number: [] for number in sides}
    for cell, number in numbers.items():
        places[number].append(cell)

    bars, options, cells, listed = Candidates([], Rows([]), []), Rows([]), [], set()
    for number, own in places.items():
        cost = len(own) * len(sides[number]) * number**2
        if cost > _MOST_CELLS_A_NUMBER * len(own) or bars.cells.entries + cost > _MOST_CELLS:
            continue
        others = [cell for cell, other in numbers.items() if other != number]
        shapes = [Grid(*each).cells for each in sides[number]]
        new = model.candidates(shapes, over=own, avoid=() if model.switchable else others)
        if model.switchable:
            crossed = ~new.on(model.area).pick(others)
            rung.implies("other-number", model.guards(others), crossed, about=Rows.column(others))
        on_own = new.cells.inverted(model.area).pick(own)
        first = len(bars.chosen)
        options = options.above(on_own.look_up(range(first, first + len(new.chosen))))
        bars = bars.plus(new)
        cells += own
        listed.add(number)

    implied = shading.shaded(bars.cells) + ~shading.shaded(model.rims(bars.cells))
    clues = Rows.column(cells)
    when = Rows.column(model.guards(cells)) + shading.shaded(clues)
    rung.one_of("bars", when, options, bars.chosen, implied, about=clues)
    rung.implies("bar", bars.chosen, implied, about=bars.cells)
    return listed, bars


def sides_of(area: int, board: Grid) -> list[Grid]:
    """The rectangles of this area that fit on a board."""
    heights = range(1, min(area, board.height) + 1)
    return [Grid(h, area // h) for h in heights if area % h == 0 and area // h <= board.width]
