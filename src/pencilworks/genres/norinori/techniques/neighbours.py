"""The few ways to shade a region, held against the regions next to it."""

from collections.abc import Callable, Iterable

from pencilworks.genres.norinori.techniques.cases import case_of, from_cases
from pencilworks.genres.norinori.techniques.cells import (
    ANY_VARIANT,
    first_cells,
    partners_of,
    regions_of,
)
from pencilworks.genres.norinori.techniques.faults import Fault, any_fault, plain_fault
from pencilworks.genres.norinori.techniques.ways import (
    Way,
    cramped,
    grounds_of,
    in_plain_sight,
    in_sight,
    pairs_of,
    until_fewer,
    way_of,
    ways_of,
    why_no_other_pairs,
)
from pencilworks.kit import MOST_CASES, Example, Finding, Position, bits, say, technique

Judge = Callable[[Position, Way], Fault | None]


def _judged(now: Position, ways: Iterable[Way], fault_of: Judge) -> dict[Way, Fault | None]:
    """Each way with its fault, or none at all if those without one agree on nothing."""
    cases, shaded, white = {}, now.open, now.open
    for way in ways:
        cases[way] = fault = fault_of(now, way)
        if not fault:
            shaded, white = shaded & way.shaded, white & way.white
            if not shaded | white:
                return {}
    return cases


def _weeded(now: Position, cell: int, fault_of: Judge) -> Finding | int:
    region = now.board.region(cell)
    if not region & now.open or not (ways := ways_of(now, region)):
        return until_fewer(now, region)
    cases = _judged(now, ways, fault_of)
    kept = [way for way, fault in cases.items() if not fault]
    if not cases or kept == ways:
        if fault_of is plain_fault and now.board.is_large:
            return in_plain_sight(now, ways) | until_fewer(now, region)
        return in_sight(now, region & ~now.white)
    if not kept:
        template = "every way to shade {region:clue} would break a rule nearby"
    else:
        template = (
            "of the {count} ways to shade {region:clue}, {out} would break a rule nearby, "
            "and in the {kept:other|others} {so}"
        )
    words = say(template, count=len(ways), region=region, out=len(ways) - len(kept), kept=kept)
    return from_cases(now, region, words, cases)


@technique(
    "ways-that-fit",
    cost=4,
    at=first_cells,
    lesson=(
        "Of the few ways to shade a region, strike out those that give the next region too many "
        "shaded cells, leave it no room for two, or leave a shaded cell no partner. Mark what the "
        "others agree on."
    ),
    example=Example(
        "0 0 0 1 2 / 0 3 4 1 2 / 0 3 4 1 2 / 3 3 4 4 2", "????? / ????. / ????? / ?????"
    ),
    unless=ANY_VARIANT,
)
def ways_that_fit(now: Position, cell: int) -> Finding | int:
    return _weeded(now, cell, plain_fault)


@technique(
    "spoilt-neighbour",
    cost=4.5,
    at=first_cells,
    lesson=(
        "A way to shade one region may leave the next so few cells that one of its two must end up "
        "with no partner, or with two. Strike out such ways, and mark what the others agree on."
    ),
    example=Example(
        "0 0 1 2 2 / 0 0 1 1 2 / 3 0 0 1 4 / 3 3 4 4 4", "????# / ???.? / ?..?? / ?????"
    ),
    unless=ANY_VARIANT,
)
def spoilt_neighbour(now: Position, cell: int) -> Finding | int:
    return _weeded(now, cell, any_fault)


def _together(now: Position, ways: list[Way], other: int, wanted: int) -> dict[Way, Fault | None]:
    """Each of these ways with each that it leaves a region.

    None at all if they are many, or if those without a fault agree on no `wanted` cell.
    """
    cases: dict[Way, Fault | None] = {}
    shaded = white = wanted
    for way in ways:
        if fault := any_fault(now, way):
            cases[way] = fault
            continue
        then = now.marked(way.shaded, way.white & now.open)
        if not (pairs := pairs_of(then, other, MOST_CASES - len(cases))):
            return {}
        joint = []
        for pair in pairs:
            joint.append(both := way_of(now, way.chosen | pair))
            if not any_fault(now, both):
                shaded, white = shaded & both.shaded, white & both.white
                if not shaded | white:
                    return {}
        seen = why_no_other_pairs(then, other, pairs)
        cites, clues = grounds_of(now, way, seen)
        for each in joint:
            both = each._replace(cites=each.cites | cites | seen, clues=each.clues | clues | other)
            # A fault is looked for again only so that it cites these grounds too.
            cases[both] = any_fault(now, each) and any_fault(now, both)
    return cases if len(cases) <= MOST_CASES else {}


@technique(
    "two-regions",
    cost=5,
    at=first_cells,
    lesson=(
        "Two neighbouring regions may have only a few ways to be shaded together. Strike out those "
        "that break a rule nearby, and mark what the others agree on."
    ),
    example=Example(
        "0 0 1 1 1 / 0 0 2 2 2 / 3 0 0 2 2 / 3 3 4 4 4", "????? / ???.? / ?...? / ?????"
    ),
    unless=ANY_VARIANT,
)
def two_regions(now: Position, cell: int) -> Finding | int:
    board = now.board
    region = board.region(cell)
    if not region & now.open or not ways_of(now, region):
        return until_fewer(now, region)
    looked = left = region & ~now.white
    for other in regions_of(board, board.near(left, 2) & board.rim(region) & now.open):
        looked |= other & ~now.white
        if cases := _together(now, ways_of(now, region), other, now.open):
            kept = [way for way, fault in cases.items() if not fault]
            if not kept:
                template = "every way to shade both regions at {regions:and first} breaks a rule"
            else:
                template = (
                    "the regions at {regions:and first} can be shaded together in only "
                    "{count:#way that breaks|ways that break} no rule, and in {kept:that|each} {so}"
                )
            words = say(template, regions=[region, other], count=len(kept), kept=kept)
            return from_cases(now, region, words, cases)
    return in_sight(now, looked)


@technique(
    "domino-and-region",
    cost=5,
    at=cramped,
    lesson=(
        "Take each domino that could cover a cell with each way that it leaves to shade a small "
        "region beside it. If none of these fits, the cell is white."
    ),
    example=Example(
        "0 0 0 1 2 / 3 0 1 1 2 / 3 4 1 1 2 / 3 4 4 4 2", "????? / ????? / ?.??? / ?????"
    ),
    unless=ANY_VARIANT,
)
def domino_and_region(now: Position, cell: int) -> Finding | int:
    board, partners = now.board, partners_of(now, cell)
    ways, looked = [way_of(now, cell | partner) for partner in bits(partners)], cell
    for region in regions_of(board, board.grown(cell) & now.open):
        if not ways_of(now, region):
            continue
        looked |= region & ~now.white
        if cases := _together(now, ways, region, 0):
            cites, clues = partners if partners & now.shaded else board.rim(cell), 0
            for fault in filter(None, cases.values()):
                cites, clues = cites | fault.cites, clues | fault.clues
            template = (
                "{cell:cells} can pair only with {partners:or}, "
                "and then every way to shade {region:clue} breaks a rule, so {so}"
            )
            words = say(template, cell=cell, partners=partners, region=region)
            drawn = [case_of(now, way, 0, fault) for way, fault in cases.items()]
            return Finding(words, white=cell, cites=cites, clues=clues, cases=drawn)
    return in_sight(now, looked)
