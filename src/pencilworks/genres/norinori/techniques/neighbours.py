"""The few ways to shade a region, held against the regions next to it."""

from collections.abc import Callable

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
    agreed,
    cramped,
    grounds_of,
    in_sight,
    pairs_of,
    way_of,
    ways_of,
    why_no_other_pairs,
)
from pencilworks.kit import MOST_CASES, Example, Finding, Position, bits, say, technique


def _weeded(
    now: Position, cell: int, fault_of: Callable[[Position, Way], Fault | None]
) -> Finding | int:
    region = now.board.region(cell)
    if not region & now.open or not (ways := ways_of(now, region)):
        return _until_fewer(now, region)
    cases = {way: fault_of(now, way) for way in ways}
    kept = [way for way in ways if not cases[way]]
    if kept == ways or (kept and not any(agreed(now, kept))):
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


def _until_fewer(now: Position, region: int) -> int:
    return region & now.open and now.board.near(region & ~now.white, 2) & now.open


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


def _together(now: Position, ways: list[Way], other: int) -> dict[Way, Fault | None]:
    """Each of these ways with each that it leaves a region, or none if they are many."""
    cases: dict[Way, Fault | None] = {}
    for way in ways:
        if fault := any_fault(now, way):
            cases[way] = fault
            continue
        then = now.marked(way.shaded, way.white & now.open)
        if not (pairs := pairs_of(then, other)) or len(cases) + len(pairs) > MOST_CASES:
            return {}
        seen = why_no_other_pairs(then, other, pairs)
        cites, clues = grounds_of(now, way, seen)
        for pair in pairs:
            both = way_of(now, way.chosen | pair)
            both = both._replace(cites=both.cites | cites | seen, clues=both.clues | clues | other)
            cases[both] = any_fault(now, both)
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
        return _until_fewer(now, region)
    looked = left = region & ~now.white
    for other in regions_of(board, board.near(left, 2) & board.rim(region) & now.open):
        cases, looked = _together(now, ways_of(now, region), other), looked | other & ~now.white
        kept = [way for way, fault in cases.items() if not fault]
        if cases and (not kept or any(agreed(now, kept))):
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
        cases, looked = _together(now, ways, region), looked | region & ~now.white
        if cases and all(cases.values()):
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
