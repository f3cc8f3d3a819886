"""Where a shaded cell's partner must lie, and the place that it takes up in a region."""

from pencilworks.genres.norinori.techniques.cells import (
    ANY_VARIANT,
    NO_DOMINOES,
    beside,
    first_cells,
    lone,
)
from pencilworks.kit import Example, Finding, Pattern, Position, bits, pattern, say, technique

EITHER_PARTNER = pattern(
    "either-partner",
    Pattern(
        "_ x _ / y a b / _ c k",
        "the shaded {a:cells} pairs with {b:cells} or {c:cells}, "
        "and {k:cells} is beside both, so {so}",
        shaded="a",
        white="xy",
        then_white="k",
    ),
    cost=2,
    lesson=(
        "If a shaded cell has two possible partners, a cell beside both of them is white: "
        "it is beside the domino either way."
    ),
    example=Example("0 1 1 2 / 0 3 1 2 / 0 3 2 2 / 0 3 2 2", "#??? / ???? / ???? / ????"),
    unless=NO_DOMINOES,
)


@technique(
    "partner-inside",
    cost=2,
    at=lone,
    lesson=(
        "If all of a shaded cell's possible partners are in its own region, "
        "its domino fills that region. The region's other cells are white."
    ),
    example=Example(
        "0 0 0 1 1 / 2 2 1 1 3 / 2 4 4 4 3 / 2 4 5 3 3 / 5 5 5 3 3",
        "????? / ????? / ????? / ????# / ?????",
    ),
    unless=ANY_VARIANT,
)
def partner_inside(now: Position, cell: int) -> Finding | int:
    region, rim = now.board.region(cell), now.board.rim(cell)
    rest = region & ~rim & ~cell
    if rim & now.open & ~region or not rest & now.open:
        return rim & now.open
    template = "the shaded {cell:cells} can pair only inside its region, which fills it, so {so}"
    return Finding(say(template, cell=cell), white=rest, cites=cell | rim & ~region, clues=region)


@technique(
    "no-room-for-two",
    cost=2,
    at=lambda now: now.shaded,
    lesson=(
        "A region with one shaded cell has no room for another whole domino. "
        "A cell away from the shaded one is white if it could pair only inside the region."
    ),
    example=Example(
        "0 0 0 1 2 / 0 3 4 1 2 / 0 3 4 1 2 / 3 3 4 4 2", "????? / ????? / #???? / ?????"
    ),
    unless=ANY_VARIANT,
)
def no_room_for_two(now: Position, cell: int) -> Finding | int:
    board = now.board
    region = board.region(cell)
    cells = region & now.open & ~beside(board, cell | board.all & ~region & ~now.white)
    if not cells or region & now.shaded != cell:
        return board.grown(region & now.open) & now.open
    template = (
        "{region:clue} already has {cell:cells}, and a domino on {it:or} "
        "would give it two more shaded cells, so {so}"
    )
    words = say(template, region=region, cell=cell, it=cells)
    return Finding(words, white=cells, cites=cell | board.rim(cells) & ~region, clues=region)


def _callers(now: Position, region: int) -> int:
    """The shaded cells outside a region whose partners can only be in it."""
    board = now.board
    near = lone(now) & board.rim(region)
    return near and near & ~beside(board, now.open & ~region)


@technique(
    "partner-next-door",
    cost=2.5,
    at=first_cells,
    lesson=(
        "If all of a shaded cell's possible partners are in the region next door, "
        "it takes one of that region's two places. When both are taken, the other cells are white."
    ),
    example=Example(
        "0 1 1 1 2 2 / 0 1 3 1 1 2 / 0 1 3 1 1 4 / 5 5 3 3 6 4 / 7 5 3 6 6 6 / 7 7 3 3 3 6",
        "#.?.## / #.??.. / ..??.# / ##.?.# / ..?#.. / ##..##",
    ),
    unless=ANY_VARIANT,
)
def partner_next_door(now: Position, cell: int) -> Finding | int:
    board = now.board
    region = board.region(cell)
    if not region & now.open:
        return 0
    shaded = region & now.shaded
    callers = sum(bits(_callers(now, region))[: 1 if shaded else 2])
    rest = region & now.open & ~beside(board, callers)
    if not callers or (shaded | callers).bit_count() != 2 or not rest:
        return board.near(region & now.open, 2) & now.open
    if shaded:
        template = (
            "the shaded {callers:cells} can pair only into {region:clue}, "
            "which already has {shaded:cells} and is then full, so {so}"
        )
    else:
        template = (
            "the shaded {callers:cells} can each pair only into {region:clue}, "
            "which is then full, so {so}"
        )
    words = say(template, callers=callers, region=region, shaded=shaded)
    cites = shaded | board.grown(callers) & ~region
    return Finding(words, white=rest, cites=cites, clues=region)
