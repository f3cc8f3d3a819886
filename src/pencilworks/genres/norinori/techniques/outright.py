"""The rules, each applied by itself."""

from itertools import islice

from pencilworks.genres.norinori.techniques.cells import (
    NO_DOMINOES,
    NO_REGIONS,
    beside,
    beside_two,
    first_cells,
    lone,
    regions_of,
)
from pencilworks.kit import Example, Finding, Layout, Position, bits, per_puzzle, say, technique

_A_GLANCE = 6  # Cells this near are seen together.


def _unfenced(now: Position) -> int:
    board, paired = now.board, now.shaded & ~lone(now)
    return paired & (beside(board, now.open) | beside_two(board, paired))


@technique(
    "whole-domino",
    cost=1,
    at=_unfenced,
    lesson="Two shaded cells side by side are a whole domino, so every cell beside them is white.",
    example=Example("0 0 1 1 / 2 0 0 0 / 2 0 0 0", "??## / ???? / ????"),
    unless=NO_DOMINOES,
    afterword="cells beside a domino are white",
)
def whole_domino(now: Position, cell: int) -> Finding:
    board = now.board
    group = board.grown(cell) & now.shaded
    if group.bit_count() > 2:
        words = say("{group:cells} make a shaded group of more than two", group=group)
        return Finding(words, cites=group, fails=True)
    words = say("{domino:cells} are a whole domino, so {so}", domino=group)
    return Finding(words, white=board.rim(group), cites=group)


@technique(
    "full-region",
    cost=1,
    at=lambda now: now.shaded,
    lesson="Once a region has two shaded cells, the rest of it is white.",
    example=Example("0 0 1 1 / 0 1 1 2 / 0 1 1 2", "??#? / ???# / ?#??"),
    unless=NO_REGIONS,
    afterword="the rest of {region:clue} is white",
)
def full_region(now: Position, cell: int) -> Finding | int:
    region = now.board.region(cell)
    shaded = region & now.shaded
    if shaded.bit_count() > 2:
        words = say("{region:clue} has more than two shaded cells", region=region)
        return Finding(words, cites=shaded, clues=region, fails=True)
    if shaded == cell or not region & now.open:
        return region & now.open  # Nothing to see until one of these cells is marked.
    words = say("{region:clue} has its two shaded cells, so {so}", region=region)
    return Finding(words, white=region & ~shaded, cites=shaded, clues=region)


def _cornered(now: Position) -> int:
    return lone(now) & ~beside_two(now.board, now.open)


@technique(
    "only-partner",
    cost=1,
    at=_cornered,
    lesson=(
        "Every shaded cell needs a partner: the other half of its domino. "
        "If only one of its neighbours is not white, shade that one."
    ),
    example=Example("0 0 1 2 / 0 1 1 2 / 0 0 0 2", "?.?# / ???. / ???#"),
    unless=NO_DOMINOES,
)
def only_partner(now: Position, cell: int) -> Finding:
    board = now.board
    if not board.rim(cell) & now.open:
        words = say("the shaded {cell:cells} has no partner left", cell=cell)
        return Finding(words, cites=board.grown(cell), fails=True)
    # A region's two cells are often shaded in one step, and then paired in the next.
    cells = _cornered(now) & beside(board, now.open) & board.region(cell)
    template = "the shaded {cells:cells} {cells:has|each have} only one possible partner, so {so}"
    partners = board.rim(cells) & now.open
    return Finding(say(template, cells=cells), shaded=partners, cites=board.grown(cells))


@per_puzzle
def _in_regions_of_two(board: Layout) -> int:
    return sum(region for region in board.regions if region.bit_count() == 2)


@technique(
    "two-cell-region",
    cost=1,
    at=lambda now: _in_regions_of_two(now.board) & now.open,
    lesson="A region of two cells is a domino. Start by shading these.",
    example=Example("0 0 0 0 / 1 0 0 2 / 1 0 0 2"),
    unless=NO_REGIONS,
)
def two_cell_region(now: Position, cell: int) -> Finding:
    board, own = now.board, now.board.region(cell)
    near = _in_regions_of_two(board) & now.open & board.near(own, _A_GLANCE) & ~own
    regions = [own, *islice(regions_of(board, near), 2)]
    if len(regions) == 1:
        words = say("{region:clue} has only two cells, so {so}", region=own)
    else:
        words = say("{it:cells} lie in regions of only two cells, so {so}", it=sum(regions))
    return Finding(words, shaded=sum(regions), clues=sum(regions))


@technique(
    "two-left",
    cost=1,
    at=first_cells,
    lesson="If a region has only two cells that are not white, shade both.",
    example=Example("0 0 1 2 / 0 1 1 2 / 0 0 0 2", "?.?? / ???. / ????"),
    unless=NO_REGIONS,
)
def two_left(now: Position, cell: int) -> Finding | int:
    region = now.board.region(cell)
    left = region & ~now.white
    if left.bit_count() < 2:
        words = say("{region:clue} has no room for two shaded cells", region=region)
        return Finding(words, cites=region & now.white, clues=region, fails=True)
    if left.bit_count() > 2 or not left & now.open or left == region:
        return left & now.open
    words = say("{region:clue} has only two cells that are not white, so {so}", region=region)
    return Finding(words, shaded=left, cites=region & now.white, clues=region)


def _shut_in(now: Position) -> int:
    return now.open & ~beside(now.board, now.open | now.shaded)


@technique(
    "no-partner",
    cost=1.5,
    at=_shut_in,
    lesson="A cell whose neighbours are all white cannot be half of a domino, so it is white too.",
    example=Example(
        "0 0 0 1 1 / 0 0 2 2 1 / 3 4 2 2 5 / 3 4 2 2 5 / 3 4 2 2 5",
        "????? / ..?.? / ##.?? / ..?.? / ##.??",
    ),
    unless=NO_DOMINOES,
    afterword="that leaves {it:cells} no partner, so {so}",
)
def no_partner(now: Position, cell: int) -> Finding:
    cells = _shut_in(now) & now.board.near(cell, _A_GLANCE)
    words = say("{it:cells} {it:has|have} no neighbour left to pair with, so {so}", it=cells)
    return Finding(words, white=cells, cites=now.board.rim(cells))


@technique(
    "between-two",
    cost=1.5,
    at=lambda now: now.open & beside_two(now.board, now.shaded),
    lesson="A cell beside two shaded cells is white, since shading it would make a group of three.",
    example=Example("0 0 1 2 / 0 1 1 2 / 0 0 0 2", "???# / ?#?? / ??#?"),
    unless=NO_DOMINOES,
)
def between_two(now: Position, cell: int) -> Finding:
    board = now.board
    two = sum(bits(board.rim(cell) & now.shaded)[:2])
    cells = beside_two(board, two) & now.open
    template = "shading {it:or} would join {two:cells} in a group of three, so {so}"
    return Finding(say(template, it=cells, two=two), white=cells, cites=two)
