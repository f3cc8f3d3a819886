"""Second counters for boards too large for brute force. They use nothing of the package.

Each goes a whole row at a time with a dictionary of states, and keeps what the rules speak of
(groups, boxes, letters) rather than the packed flags of the real sweep.
"""

from collections import Counter
from functools import cache
from itertools import groupby, product


def _runs(row):
    """(colour, first column, last column + 1) of each run of equal cells."""
    found, start = [], 0
    for colour, cells in groupby(row):
        end = start + len(list(cells))
        found.append((colour, start, end))
        start = end
    return found


def _shadings(height, width, closes, only_one=None):
    """Shadings in which `closes(colour, shape)` allows every group.

    A shape is the (height, width) of a rectangle, or None. Groups of the colour `only_one` must
    number at most one. A state is the groups on the last row, and whether that one has closed.
    """
    rows = [_runs(row) for row in product("#.", repeat=width)]

    @cache
    def advance(groups, closed, runs):
        merged = [(colour, {(a, b)}, []) for colour, a, b in runs]
        for group in groups:
            colour, spans, depth = group
            touched = [
                new
                for new in merged
                if new[0] == colour and any(a < d and c < b for a, b in spans for c, d in new[1])
            ]
            if not touched:
                shape = (depth, spans[0][1] - spans[0][0]) if depth else None
                if not closes(colour, shape) or (closed and colour == only_one):
                    return None
                closed = closed or colour == only_one
                continue
            merged = [new for new in merged if new not in touched]
            parents = [group, *(parent for new in touched for parent in new[2])]
            merged.append((colour, set().union(*(new[1] for new in touched)), parents))
        following = []
        for colour, spans, parents in merged:
            spans = tuple(sorted(spans))
            straight = len(parents) == 1 and parents[0][1] == spans and parents[0][2]
            depth = parents[0][2] + 1 if straight else 0 if parents else 1
            if (closed and colour == only_one) or not (depth or closes(colour, None)):
                return None
            # Depth matters only where some rectangles are allowed and others are not.
            alike = len({closes(colour, (n, spans[0][1] - spans[0][0])) for n in range(1, 12)}) == 1
            following.append((colour, spans, min(depth, 1) if alike else depth))
        return tuple(sorted(following)), closed

    states = Counter({((), False): 1})
    for choices in [*[rows] * height, [[]]]:
        before, states = states, Counter()
        for state, ways in before.items():
            for runs in choices:
                if (after := advance(*state, tuple(runs))) is not None:
                    states[after] += ways
    return sum(states.values())


def choco_banana(height, width, variants=()):
    def closes(colour, shape):
        if colour == "#":
            return shape is not None or "any-chocolate" in variants
        return shape is None or "any-banana" in variants

    return _shadings(height, width, closes)


def tasquare(height, width, variants=()):
    def closes(colour, shape):
        if colour == "#" and "singles" in variants:
            return shape == (1, 1)
        if colour == "." or "any-shape" in variants:
            return True
        return shape is not None and ("rectangles" in variants or shape[0] == shape[1])

    all_white = 1
    return _shadings(height, width, closes, None if "split-white" in variants else ".") - all_white


_PIECES = {
    "-": ((0, 0), (0, 1), (0, 2)),
    "|": ((0, 0), (1, 0), (2, 0)),
    "F": ((0, 0), (0, 1), (1, 0)),
    "7": ((0, 0), (0, 1), (1, 1)),
    "L": ((0, 0), (1, 0), (1, 1)),
    "J": ((0, 0), (1, -1), (1, 0)),
}


def heteromino(height, width, variants=()):
    """A state is the letters of the filled cells, from the row above onwards."""
    states = Counter({frozenset(): 1})
    for r, c in product(range(height), range(width)):
        before, states = states, Counter()
        for state, ways in before.items():
            letters = dict(state)
            kept = frozenset(item for item in state if item[0] > (r - 1, c))
            if (r, c) in letters:
                states[kept] += ways
                continue
            for letter, steps in _PIECES.items():
                cells = [(r + down, c + right) for down, right in steps]
                if any(y >= height or not 0 <= x < width or (y, x) in letters for y, x in cells):
                    continue
                rim = [
                    p for y, x in cells for p in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))
                ]
                if "twins" in variants or all(letters.get(cell) != letter for cell in rim):
                    states[kept.union((cell, letter) for cell in cells)] += ways
    return sum(states.values())
