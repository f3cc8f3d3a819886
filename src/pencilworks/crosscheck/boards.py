"""Random puzzles, for comparing engines.

Clues scattered at random nearly always conflict. So most boards are drawn round a marking that is
already legal, and some of those are then spoiled. A large board drawn so is almost never near to
having one answer, so those are better made by editing a finished puzzle.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from pencilworks.crosscheck import brute
from pencilworks.values.genre import Genre, find_genre
from pencilworks.values.grid import SYMMETRIES, Cell, Grid, areas
from pencilworks.values.kinds import clue_kind, mark_kind
from pencilworks.values.puzzle import BLACK, EMPTY, QUESTION, Puzzle
from pencilworks.values.rng import Rng
from pencilworks.values.rules import RULES
from pencilworks.values.state import SHADED, WHITE, State

_NO_VARIANTS: frozenset[str] = frozenset()
_STOCK = 100  # Drawing a shading costs more than solving it, so each size has a stock of them.


def random_puzzle(genre: str | Genre, rng: Rng, most_cells: int = 12) -> Puzzle:
    """A board of up to `most_cells` cells that may have one answer, several or none."""
    kind = find_genre(genre) if isinstance(genre, str) else genre
    return random_puzzle_of(kind, _random_size(rng, most_cells), rng)


def random_puzzle_of(kind: Genre, size: Grid, rng: Rng) -> Puzzle:
    clues = clue_kind(kind)
    draw = _regions if clues.has_regions else _numbers if clues.numbered else _blocks
    # Few small boards of regions are unique, so some get more tries at it.
    tries = 8 if clues.has_regions and 6 <= size.area <= 12 and rng.below(4) == 0 else 1
    for left in reversed(range(tries)):
        cells = draw(kind, size, rng)
        puzzle = Puzzle(kind.name, *size, tuple([cells.get(x, EMPTY) for x in size.cells]))
        if left and len(brute.answers(puzzle, limit=2)) == 1:
            break
    return puzzle


def edited(puzzle: Puzzle, size: Grid, rng: Rng) -> Puzzle:
    """The puzzle turned, cut down to at most `size`, and changed in up to two places."""
    puzzle = puzzle.moved(rng.choice(SYMMETRIES))
    size = Grid(min(size.height, puzzle.height), min(size.width, puzzle.width))
    cells, clues = {cell: puzzle[cell] for cell in size.cells}, clue_kind(puzzle.kind)
    for _ in range(rng.below(3)):
        unlike = [(a, b) for a, b in size.edges if cells[a] != cells[b]]
        cell, other = rng.shuffled(rng.choice(unlike or size.edges))
        if clues.has_regions:
            cells[cell] = cells[other]
        elif clues.numbered and rng.below(4):
            cells[cell] = cells[other] = EMPTY
        else:
            cells[cell], cells[other] = cells[other], cells[cell]
    return Puzzle(puzzle.genre, *size, tuple(cells.values()))


def random_variants(kind: Genre, rng: Rng) -> frozenset[str]:
    """The standard rules half the time; otherwise one variant, and sometimes more."""
    if not kind.variants or rng.below(2):
        return _NO_VARIANTS
    names = list(kind.variants)
    return frozenset([rng.choice(names), *(name for name in names if rng.below(5) == 0)])


def _random_size(rng: Rng, most_cells: int) -> Grid:
    if most_cells < 4 or rng.below(8) == 0:
        short, long = 1, 1 + rng.below(min(most_cells, 12))
    else:
        widest = int(most_cells**0.5)
        short = 2 + max(rng.below(widest - 1), rng.below(widest - 1))
        longest = min(most_cells // short, 3 * short)
        long = short + max(rng.below(longest - short + 1), rng.below(longest - short + 1))
    return Grid(short, long) if rng.below(2) else Grid(long, short)


@lru_cache(maxsize=50_000)
def _stock_shading(kind: Genre, size: Grid, number: int) -> State:
    """Stamp small rectangles, keeping each one that leaves the shapes no worse."""
    check, rng = RULES.of(kind).check_shapes, Rng(number, "shading", *size)
    stamps = 3 * size.area if clue_kind(kind).has_regions else 1 + rng.below(size.area)

    def state(shaded: set[Cell]) -> State:
        return State(size.rows("".join([SHADED if x in shaded else WHITE for x in size.cells])))

    def faults(shaded: set[Cell]) -> int:
        return len(list(check(state(shaded), _NO_VARIANTS))) if check else 0

    shaded: set[Cell] = set()
    fewest = faults(shaded)
    for _ in range(stamps):
        top, left = rng.choice(size.cells)
        height, width = (rng.choice((1, 1, 1, 2, 2, 2, 3)) for _ in range(2))
        stamp = {(top + r, left + c) for r in range(height) for c in range(width)}
        more = shaded.union(filter(size.holds, stamp))
        if more != shaded and (count := faults(more)) <= fewest:
            shaded, fewest = more, count
    return state(shaded)


def _numbers(kind: Genre, size: Grid, rng: Rng) -> dict[Cell, int]:
    state = _stock_shading(kind, size, rng.below(_STOCK))
    groups = areas(state.cells(SHADED)) + areas(state.cells(WHITE))
    clues: dict[Cell, int] = {}
    for cell in rng.shuffled(size.cells)[: rng.below(size.area + 1)]:
        for number in _likely_numbers(size, state, groups, cell) if rng.below(8) else [QUESTION]:
            if _suits(kind, size, state, cell, number):
                clues[cell] = number
                break
    if rng.below(4) == 0:
        spoilers = (QUESTION, 0, size.area, size.area + 1, 300, *range(1, min(size.area, 9) + 1))
        clues[rng.choice(size.cells)] = rng.choice(spoilers)
    return clues


def _likely_numbers(
    size: Grid, state: State, groups: list[list[Cell]], cell: Cell
) -> Iterator[int]:
    """What numbers usually tell: the cell's group, the shading it touches, or its neighbours."""
    beside = {other for other in size.neighbours(cell) if state[other] == SHADED}
    yield from (len(group) for group in groups if cell in group)
    yield sum(len(group) for group in groups if not beside.isdisjoint(group))
    yield len(beside)


def _suits(kind: Genre, size: Grid, state: State, cell: Cell, number: int) -> bool:
    """Whether the rules have nothing against this one clue on this shading."""
    rules = RULES.of(kind)
    if not rules.check_clues:
        return not (clue_kind(kind).unshaded and state[cell] == SHADED)
    puzzle = Puzzle(kind.name, *size, tuple([number if x == cell else EMPTY for x in size.cells]))
    return not any(rules.check_clues(puzzle, state, _NO_VARIANTS))


def _blocks(kind: Genre, size: Grid, rng: Rng) -> dict[Cell, int]:
    """Black cells are what is left over from laying pieces at random."""
    left, shapes = set(size.cells), mark_kind(kind).shapes.values()
    if shapes and rng.below(4):
        for top, column in size.cells:
            laid = ([(top + r, column + c) for r, c in shape] for shape in shapes)
            fitting = list(filter(left.issuperset, laid))
            if fitting and rng.below(10):
                left.difference_update(rng.choice(fitting))
        return dict.fromkeys(left, BLACK)
    count = size.area % 3 + 3 * rng.below(1 + size.area // 9) + (rng.below(8) == 0)
    return dict.fromkeys(rng.shuffled(size.cells)[:count], BLACK)


def _regions(kind: Genre, size: Grid, rng: Rng) -> dict[Cell, int]:
    """Regions grow from the groups of a legal shading, or from cells drawn at random."""
    seeds = areas(_stock_shading(kind, size, rng.below(_STOCK)).cells(SHADED))
    if not seeds or rng.below(3) == 0:
        seeds = [[cell] for cell in rng.shuffled(size.cells)[: 1 + rng.below(1 + size.area // 4)]]
    regions = {cell: number for number, seed in enumerate(seeds) for cell in seed}
    # Regions that stay tight are what make an answer unique.
    _grow(size, regions, list(rng.choice(seeds)) if rng.below(2) else [], rng)
    _grow(size, regions, list(regions), rng)
    return regions


def _grow(size: Grid, regions: dict[Cell, int], growing: list[Cell], rng: Rng) -> None:
    while growing:
        cell = growing.pop(rng.below(len(growing)))
        if free := [other for other in size.neighbours(cell) if other not in regions]:
            other = rng.choice(free)
            regions[other] = regions[cell]
            growing += [cell, other]
