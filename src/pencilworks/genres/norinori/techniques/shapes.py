"""The few ways to shade one region, and what they have in common."""

from pencilworks.genres.norinori.techniques.cases import case_of, from_cases
from pencilworks.genres.norinori.techniques.cells import (
    ANY_VARIANT,
    beside,
    beside_two,
    first_cells,
    whole_regions,
)
from pencilworks.genres.norinori.techniques.faults import own_fault
from pencilworks.genres.norinori.techniques.ways import (
    agreed,
    all_pairs,
    bare_way,
    pairs_of,
    until_fewer,
    way_of,
    why_no_other_pairs,
)
from pencilworks.kit import (
    MOST_CASES,
    Example,
    Finding,
    Layout,
    Pattern,
    Position,
    bits,
    pattern,
    per_puzzle,
    say,
    technique,
)

L_OF_THREE = pattern(
    "l-of-three",
    Pattern(
        "a b / c k",
        "any two cells of {a:clue} would make a group of three with {k:cells}, so {so}",
        region="abc",
        then_white="k",
    ),
    cost=2,
    lesson="The cell in the crook of a three-cell L is white, whichever two of the L are shaded.",
    example=Example("0 0 1 2 / 0 1 1 2 / 0 0 0 2"),
    unless=ANY_VARIANT,
)


@technique(
    "l-left-over",
    cost=2,
    at=first_cells,
    lesson=(
        "When all but three cells of a region are white, and those three make an L, "
        "the cell in its crook is white too."
    ),
    example=Example("0 1 1 1 / 0 1 2 3 / 0 2 2 3 / 0 2 3 3", "???? / ??.? / ???? / ????"),
    unless=ANY_VARIANT,
)
def l_left_over(now: Position, cell: int) -> Finding | int:
    board = now.board
    region = board.region(cell)
    left = region ^ region & now.white
    is_three = left.bit_count() == 3 and left != region and left & beside_two(board, left)
    if not is_three or not (crook := beside_two(board, left) & now.open & ~left):
        return left & now.open
    template = (
        "{region:clue} has only {left:cells} left, "
        "and any two would make a group of three with {it:cells}, so {so}"
    )
    words = say(template, region=region, left=left, it=crook)
    return Finding(words, white=crook, cites=region & now.white, clues=region)


@technique(
    "dead-end",
    cost=2,
    at=first_cells,
    lesson=(
        "A cell in a dead end cannot be shaded without its one possible partner. If a region could "
        "not shade two cells without those, the partner is shaded."
    ),
    example=Example("0 0 0 0 / 1 1 1 2 / 3 3 1 2 / 3 2 2 2", "???? / ???? / ???? / ?.??"),
    unless=ANY_VARIANT,
)
def dead_end(now: Position, cell: int) -> Finding | int:
    board = now.board
    region, unwhite = board.region(cell), now.open | now.shaded
    left = region & unwhite
    if not left & now.open:
        return 0
    if left.bit_count() <= 6:
        all_ends = left & now.open & ~beside_two(board, unwhite)
        for partner in bits(beside(board, all_ends) & now.open):
            ends = all_ends & board.rim(partner)
            if (left & ~ends & ~partner).bit_count() < 2:
                template = (
                    "if {partner:cells} were white, {ends:cells} would have no partner, "
                    "which leaves {region:clue} no room for two shaded cells, so {so}"
                )
                words = say(template, ends=ends, partner=partner, region=region)
                cites = (region | board.rim(ends)) & now.white
                return Finding(words, shaded=partner, cites=cites, clues=region)
    return board.grown(left & now.open) & now.open


@per_puzzle
def _bearing_on(board: Layout, cells: int) -> int:
    return board.near(cells, 3) | whole_regions(board, board.grown(cells))


def _common_ground(now: Position, region: int, fewest: int, most: int) -> Finding | int:
    board, cells, shaded = now.board, region & now.open, region & now.shaded
    pairs = (pairs_of(now, region, most) if cells else None) or []
    if not cells or (len(pairs) < fewest and board.is_large):
        return until_fewer(now, region)
    if len(pairs) < fewest or not any(agreed(now, ways := [way_of(now, x) for x in pairs])):
        return _bearing_on(board, cells | shaded) & now.open
    struck = [bare_way(now, pair) for pair in all_pairs(now, region) if pair not in pairs]
    if len(ways) == 1:
        template = (
            "{pairs:or shape} is the only pair in {region:clue} that keeps to dominoes, so {so}"
        )
    elif shaded and not struck:
        template = "{region:clue} needs {others:or} as its second cell, and in each case {so}"
    elif shaded:
        template = (
            "to keep to dominoes, {region:clue} needs {others:or} as its second cell, "
            "and in each case {so}"
        )
    elif not struck:
        template = "{region:clue} must shade {pairs:or shape}, and in each case {so}"
    else:
        template = (
            "to keep to dominoes, {region:clue} must shade {pairs:or shape}, and in each case {so}"
        )
    words = say(template, region=region, pairs=pairs, others=sum(x & ~shaded for x in pairs))
    found = from_cases(now, region, words, dict.fromkeys(ways))
    if len(ways) + len(struck) > MOST_CASES:
        return found
    drawn = [case_of(now, way, 0, own_fault(now, way)) for way in struck]
    return found._replace(cases=[*found.cases, *drawn])


@technique(
    "only-way",
    cost=2.5,
    at=first_cells,
    lesson=(
        "A region's two cells are either one domino, or each has a partner outside the region. "
        "If only one pair of its cells can be either, shade that pair."
    ),
    example=Example(
        "0 1 1 2 2 / 0 1 1 3 2 / 0 4 4 3 2 / 0 4 3 3 3 / 0 5 5 5 3",
        "????? / ????? / #???? / ??.?? / ?????",
    ),
    unless=ANY_VARIANT,
)
def only_way(now: Position, cell: int) -> Finding | int:
    region = now.board.region(cell)
    if region & now.open and pairs_of(now, region, 0) == []:
        words = say("no two cells of {region:clue} can each have one partner", region=region)
        return Finding(words, cites=why_no_other_pairs(now, region, []), clues=region, fails=True)
    return _common_ground(now, region, 1, 1)


@technique(
    "one-of-these",
    cost=2.5,
    at=lambda now: now.shaded,
    lesson=(
        "A region with one shaded cell needs one more. "
        "If each of the few candidates rules out the same cell, that cell is white."
    ),
    example=Example("0 0 1 2 / 0 1 1 2 / 0 0 0 2", "?.?? / #??? / ????"),
    unless=ANY_VARIANT,
)
def one_of_these(now: Position, cell: int) -> Finding | int:
    return _common_ground(now, now.board.region(cell), 2, MOST_CASES)


def _unshaded(now: Position, cell: int, fewest: int, most: int) -> Finding | int:
    region = now.board.region(cell)
    return 0 if region & now.shaded else _common_ground(now, region, fewest, most)


@technique(
    "few-ways",
    cost=3,
    at=first_cells,
    lesson=(
        "List the pairs that a region can shade, leaving out any in which a cell could not have "
        "exactly one partner. If there are two or three, mark what they agree on."
    ),
    example=Example("0 0 1 2 / 0 1 1 2 / 0 0 0 2", "?.?? / ???? / ????"),
    unless=ANY_VARIANT,
)
def few_ways(now: Position, cell: int) -> Finding | int:
    return _unshaded(now, cell, 2, 3)


@technique(
    "small-shape",
    cost=3.5,
    at=first_cells,
    lesson=(
        "A line, a square or a T has only a few ways to be shaded, above all at the edge of the "
        "board. Go through four to six of them, and mark what they agree on."
    ),
    example=Example("0 1 1 1 / 0 1 2 3 / 0 2 2 3 / 0 2 3 3"),
    unless=ANY_VARIANT,
)
def small_shape(now: Position, cell: int) -> Finding | int:
    return _unshaded(now, cell, 4, MOST_CASES)
