"""What the clues of a puzzle look like, as named numbers. Nothing here solves it."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby, product
from statistics import fmean, median, pstdev

from pencilworks.values.grid import (
    HALF_TURN,
    MIRROR,
    QUARTER_TURN,
    SYMMETRIES,
    Cell,
    Grid,
    Symmetry,
    areas,
    around,
    edge,
    extent,
)
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import QUESTION, Puzzle

Features = dict[str, float]

_TURNS = {
    "half turn": HALF_TURN,
    "mirror": MIRROR,
    "upside down": Symmetry(flip_rows=True),
    "quarter turn": QUARTER_TURN,
    "diagonal": Symmetry(transpose=True),
    "other diagonal": Symmetry(True, True, True),
}
_STEPS = {
    "side by side": [(0, 1), (1, 0)],
    "corner to corner": [(1, 1), (1, -1)],
    "two apart": [(0, 2), (2, 0)],
    "a knight's move apart": [(1, 2), (2, 1), (1, -2), (2, -1)],
    "two corners apart": [(2, 2), (2, -2)],
    "three apart": [(0, 3), (3, 0)],
}
_VALUES = [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (7, 9), (10, 15), (16, math.inf)]
_AREAS = [(2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (7, 8), (9, 12), (13, math.inf)]
_RUNS = [(1, 1), (2, 2), (3, 3), (4, 5), (6, math.inf)]


def features(puzzle: Puzzle) -> Features:
    """The same names for every puzzle of a genre."""
    kind = clue_kind(puzzle.kind)
    if kind.has_regions:
        return _regions(puzzle) | _walls(puzzle)
    return _places(puzzle.size, set(puzzle.clues)) | (_numbers(puzzle) if kind.numbered else {})


def _places(size: Grid, cells: set[Cell]) -> Features:
    found = {"cells clued": len(cells) / size.area}
    found |= _symmetries(size, lambda turn: _mean(turn.cell(size, x) in cells for x in cells))
    for name, steps in _STEPS.items():
        pairs = ((r + down, c + across) in cells for r, c in cells for down, across in steps)
        found[f"clues {name}"] = _mean(pairs)
    shifts = Counter((a[0] - b[0], a[1] - b[1]) for a, b in product(cells, cells) if a < b)
    found["commonest shift"] = max(shifts.values(), default=0) / max(len(cells), 1)
    depths = [_depth(size, cell) for cell in cells]
    found |= _shares("clues at depth", depths, [(0, 0), (1, 1), (2, 2), (3, math.inf)])
    corners = product((0, size.height - 1), (0, size.width - 1))
    found["corners clued"] = _mean(cell in cells for cell in corners)
    found["clues on diagonals"] = _mean(r in (c, size.width - 1 - c) for r, c in cells)
    found["chessboard bias"] = abs(_mean((r + c) % 2 for r, c in cells) - 0.5)
    lines = [_mean(cell in cells for cell in line) for line in _lines(size)]
    found |= _spread("clued in a line", lines) | {"empty lines": _mean(x == 0 for x in lines)}
    clusters = areas(cells)
    found |= _spread("cluster size", map(len, clusters)) | _repeats("clusters", clusters)
    gaps = [min((math.dist(x, y) for y in cells), default=0) for x in size.cells]
    nearest = [min((math.dist(x, y) for y in cells if y != x), default=0) for x in cells]
    found["clearings, for the density"] = _mean(gaps) * math.sqrt(found["cells clued"])
    found["entropy of depths"] = _entropy(depths)
    middle = _mean(r for r, _ in cells), _mean(c for _, c in cells)
    found["off centre"] = math.dist(middle, [(x - 1) / 2 for x in size]) / max(size)
    return found | _spread("way to a clue", gaps) | _spread("way to the next clue", nearest)


def _numbers(puzzle: Puzzle) -> Features:
    size, clues = puzzle.size, puzzle.clues
    numbers = {cell: x for cell, x in clues.items() if x != QUESTION}
    counts, total = Counter(numbers.values()), max(len(numbers), 1)
    found = {
        "question marks": _mean(x == QUESTION for x in clues.values()),
        "distinct numbers": len(counts) / total,
        "commonest number": max(counts.values(), default=0) / total,
        "numbers seen once": list(counts.values()).count(1) / total,
        "entropy of numbers": _entropy(numbers.values()),
        "even numbers": _mean(x % 2 == 0 for x in numbers.values()),
        "square numbers": _mean(math.isqrt(x) ** 2 == x for x in numbers.values()),
        "numbers with a successor": _mean(x + 1 in counts for x in counts),
        "edge numbers": _mean(math.log1p(x) for at, x in numbers.items() if not _depth(size, at)),
    }
    logs = _mean(map(math.log1p, numbers.values()))
    found["edge numbers against all"] = found["edge numbers"] - logs
    found |= _shares("numbers", numbers.values(), _VALUES)
    found |= _spread("log of a number", map(math.log1p, numbers.values()))
    pairs = [(a, b) for a, b in product(numbers, numbers) if a < b]
    relations = {
        "touching": lambda a, b: math.dist(a, b) < 2,
        "near": lambda a, b: math.dist(a, b) < 3,
        "in line": lambda a, b: a[0] == b[0] or a[1] == b[1],
        "opposite": lambda a, b: HALF_TURN.cell(size, a) == b,
    }
    for name, related in relations.items():
        gaps = [abs(numbers[a] - numbers[b]) for a, b in pairs if related(a, b)]
        found[f"{name} numbers equal"] = _mean(gap == 0 for gap in gaps)
        found[f"{name} numbers in a run"] = _mean(gap == 1 for gap in gaps)
        alike = sum(a < b and clues[a] == clues[b] and related(a, b) for a in clues for b in clues)
        found[f"{name} clues alike, for each clue"] = alike / max(len(clues), 1)
    return found


def _regions(puzzle: Puzzle) -> Features:
    size, regions = puzzle.size, puzzle.regions
    sizes, boxes = list(map(len, regions)), list(map(extent, regions))
    fills = [n / box.area for n, box in zip(sizes, boxes, strict=True)]
    outlines = [sum(y not in own for x in own for y in around(x)) for own in map(set, regions)]
    inward = [sum(puzzle[y] == puzzle[x] for y in size.neighbours(x)) for x in size.cells]
    outer = [len(x) for x in regions if any(not _depth(size, cell) for cell in x)]
    contacts = {frozenset((puzzle[a], puzzle[b])) for a, b in puzzle.walls}
    found = {
        "rectangles": _mean(x == 1 for x in fills),
        "rectangles past 3 cells": _mean(
            x == 1 and n > 3 for x, n in zip(fills, sizes, strict=True)
        ),
        "bars": _mean(min(box) == 1 for box in boxes),
        "bars of three": _mean(sorted(box) == [1, 3] for box in boxes),
        "symmetric regions": _mean(
            len({_laid(x, turn) for turn in SYMMETRIES}) < 8 for x in regions if len(x) > 4
        ),
        "median size": median(sizes),
        "upright bias": abs(_mean((x.height > x.width) - (x.height < x.width) for x in boxes)),
        "distinct sizes": len(set(sizes)) / len(sizes),
        "commonest size": max(Counter(sizes).values()) / len(sizes),
        "edge regions' size": _mean(outer) / _mean(sizes),
        "neighbours of a region": 2 * len(contacts) / len(regions),
        "dominoes side by side": _mean(all(sizes[x] == 2 for x in pair) for pair in contacts),
        "equal sizes side by side": _mean(sizes[a] == sizes[b] for a, b in contacts),
    }
    found |= _shares("regions of size", sizes, _AREAS) | _spread("region size", sizes)
    found |= _spread("box filled", fills) | _spread("region length", map(max, boxes))
    found |= _spread("outline", (x / math.sqrt(n) for x, n in zip(outlines, sizes, strict=True)))
    found |= _spread("corners", map(_corners, regions)) | _repeats("regions", regions)
    found |= _repeats("regions past 3 cells", [x for x in regions if len(x) > 3])
    return found | _shares("cells with joins", inward, [(n, n) for n in range(1, 5)])


def _walls(puzzle: Puzzle) -> Features:
    size, walls = puzzle.size, puzzle.walls
    found = {"edges walled": len(walls) / max(len(size.edges), 1)}
    found |= _symmetries(
        size,
        lambda turn: _mean(edge(turn.cell(size, a), turn.cell(size, b)) in walls for a, b in walls),
    )
    rows, columns = range(size.height), range(size.width)
    lines = [[((r, c), (r + 1, c)) in walls for c in columns] for r in rows[:-1]]
    lines += [[((r, c), (r, c + 1)) in walls for r in rows] for c in columns[:-1]]
    runs = [len(list(run)) for line in lines for is_wall, run in groupby(line) if is_wall]
    found |= _shares("walls of length", runs, _RUNS) | _spread("wall length", runs)
    found |= _spread("walled in a line", map(_mean, lines))
    for depth in range(2):
        ring = (x in walls for x in size.edges if {_depth(size, y) for y in x} == {depth})
        frame = ({_depth(size, y) for y in x} == {depth, depth + 1} for x in walls)
        found[f"walls across ring {depth}"] = _mean(ring)
        found[f"walls round ring {depth}"] = _mean(frame)
    points = Counter(_junction(puzzle, r, c) for r, c in product(rows[:-1], columns[:-1]))
    for name in ("open", "straight", "bend", "fork", "cross"):
        found[f"{name} points"] = points[name] / max(points.total(), 1)
    return found


def _junction(puzzle: Puzzle, r: int, c: int) -> str:
    """How the walls meet at the lower right corner of a cell."""
    ring = [puzzle[x] for x in ((r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c))]
    arms = [ring[i] != ring[i - 1] for i in range(4)]
    two = "straight" if arms[0] == arms[2] else "bend"
    return {0: "open", 2: two, 3: "fork", 4: "cross"}[sum(arms)]


def _corners(cells: Collection[Cell]) -> int:
    touched = Counter((r + down, c + across) for r, c in cells for down, across in Grid(2, 2).cells)
    return sum(count % 2 for count in touched.values())


def _symmetries(size: Grid, overlap) -> Features:
    """An oblong board has no quarter turn or diagonal."""
    found = {
        f"{name} overlap": overlap(turn) if turn.grid(size) == size else 0
        for name, turn in _TURNS.items()
    }
    best = max(found.values())
    return found | {"best overlap": best, "symmetric": float(best == 1)}


def _laid(cells: Sequence[Cell], turn: Symmetry) -> tuple[Cell, ...]:
    moved = sorted(turn.cell(Grid(0, 0), cell) for cell in cells)
    return tuple((r - moved[0][0], c - moved[0][1]) for r, c in moved)


def _repeats(name: str, shapes: Sequence[Sequence[Cell]]) -> Features:
    free = Counter(min(_laid(x, turn) for turn in SYMMETRIES) for x in shapes)
    fixed, total = {_laid(x, Symmetry()) for x in shapes}, max(len(shapes), 1)
    return {
        f"{name}: distinct shapes": len(free) / total,
        f"{name}: distinct unturned": len(fixed) / total,
        f"{name}: commonest shape": max(free.values(), default=0) / total,
    }


def _shares(name: str, values: Iterable[float], ranges: Sequence[tuple[float, float]]) -> Features:
    listed, found = list(values), {}
    for low, high in ranges:
        span = f"{low}" if low == high else f"{low}+" if high == math.inf else f"{low}-{high}"
        found[f"{name} {span}"] = _mean(low <= x <= high for x in listed)
    return found


def _spread(name: str, values: Iterable[float]) -> Features:
    listed = list(values) or [0]
    figures = {"mean": fmean, "deviation": pstdev, "least": min, "most": max}
    return {f"{name}: {word}": figure(listed) for word, figure in figures.items()}


def _entropy(values: Collection[int]) -> float:
    return -sum(n * math.log(n / len(values)) for n in Counter(values).values()) / max(
        len(values), 1
    )


def _lines(size: Grid) -> list[list[Cell]]:
    rows = [[(r, c) for c in range(size.width)] for r in range(size.height)]
    return [*rows, *map(list, zip(*rows, strict=True))]


def _depth(size: Grid, cell: Cell) -> int:
    return min(*cell, size.height - 1 - cell[0], size.width - 1 - cell[1])


def _mean(values: Iterable[float]) -> float:
    return fmean(list(values) or [0])
