"""The changes that a setter might make to a Norinori draft."""

from collections.abc import Iterator, Sequence

from pencilworks.kit import Cell, Edit, Puzzle, areas, around, cell_name, edge, edge_names, names


def edits(puzzle: Puzzle, answer: Sequence[str] | None, doubts: list[Cell]) -> Iterator[Edit]:
    """Give a cell away, join two regions, cut one by a wall, or wall off a domino."""
    size, regions, doubtful = puzzle.size, puzzle.regions, set(doubts)
    near = doubtful.union(*map(around, doubts))
    cells = sorted(size.cells, key=lambda cell: (cell not in doubtful, cell not in near))
    joined = set()
    for cell in cells:
        own = regions[puzzle[cell]]
        beside = {puzzle[x]: x for x in size.neighbours(cell) if puzzle[x] != puzzle[cell]}
        if beside and len(areas(set(own) - {cell})) == 1:
            for region, other in beside.items():
                text = f"give {cell_name(cell)} to the region of {cell_name(other)}"
                yield Edit(puzzle.with_cells({cell: region}), (cell,), text)
        for region, other in beside.items():
            if (pair := frozenset((region, puzzle[cell]))) not in joined:
                joined.add(pair)
                text = f"join the regions of {cell_name(cell)} and {cell_name(other)}"
                yield Edit(puzzle.with_cells(dict.fromkeys(own, region)), edge(cell, other), text)
        yield from _cuts(puzzle, own, cell)
        yield from _dominoes(puzzle, own, cell)


def _cuts(puzzle: Puzzle, region: list[Cell], cell: Cell) -> Iterator[Edit]:
    for wall in [(cell, other) for other in around(cell)[2:] if other in region]:
        parts = areas(region, lambda a, b, wall=wall: edge(a, b) != wall)  # type: ignore[misc]
        if len(parts) == 2 and min(map(len, parts)) > 1:
            changed = puzzle.with_cells(dict.fromkeys(parts[1], puzzle.size.area))
            yield Edit(changed, wall, f"draw a wall {edge_names([wall])}")


def _dominoes(puzzle: Puzzle, region: list[Cell], cell: Cell) -> Iterator[Edit]:
    """No single wall cuts a broad region, and no cell can be given away on a blank board."""
    for pair in [(cell, other) for other in around(cell)[2:] if other in region]:
        if len(region) > 3 and len(areas(set(region).difference(pair))) == 1:
            changed = puzzle.with_cells(dict.fromkeys(pair, puzzle.size.area))
            yield Edit(changed, pair, f"make {names(pair)} a region of their own")
