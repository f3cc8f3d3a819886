"""Cells on which no domino fits."""

from collections.abc import Callable

from pencilworks.genres.norinori.techniques.cases import outcome
from pencilworks.genres.norinori.techniques.cells import (
    ANY_VARIANT,
    beside,
    beside_two,
    lone,
    partners_of,
)
from pencilworks.genres.norinori.techniques.faults import Fault, any_fault, plain_fault
from pencilworks.genres.norinori.techniques.ways import (
    Way,
    cramped,
    in_plain_sight,
    in_sight,
    way_of,
)
from pencilworks.kit import Example, Finding, Option, Position, bits, say, technique


def _misfit(
    now: Position, cell: int, fault_of: Callable[[Position, Way], Fault | None]
) -> Finding | int:
    partners = partners_of(now, cell)
    misfits = []
    for partner in bits(partners):
        way = way_of(now, cell | partner)
        if not (fault := fault_of(now, way)):
            is_plain = fault_of is plain_fault and now.board.is_large
            return in_plain_sight(now, [way]) if is_plain else in_sight(now, cell)
        misfits.append((way, fault))
    shaded = partners & now.shaded
    cites, clues, cases, faults = shaded or now.board.rim(cell), 0, [], []
    for way, fault in misfits:
        cites, clues = cites | fault.cites, clues | fault.clues
        faults.append(fault.words)
        then = outcome(now, way, fault)
        words = say("with {pair:shape} as a domino, {then}", pair=way.chosen, then=then)
        cases.append(Option(words, way.shaded & now.open, way.white & now.open, possible=False))
    if not faults:
        return 0
    if shaded:
        template = "if {cell:cells} paired with the shaded {partners:cells}, {fault}, so {so}"
    elif len(faults) == 1:
        template = "{cell:cells} can pair only with {partners:cells}, and then {fault}, so {so}"
    elif faults.count(faults[0]) == len(faults):
        template = "whether {cell:cells} paired with {partners:or}, {fault}, so {so}"
    else:
        template = "{cell:cells} can pair only with {partners:or}, and no such domino fits, so {so}"
    words = say(template, cell=cell, partners=partners, fault=faults[0])
    return Finding(words, white=cell, cites=cites, clues=clues, cases=cases)


def _one_domino(now: Position) -> int:
    return now.open & (beside(now.board, lone(now)) | ~beside_two(now.board, now.open))


@technique(
    "wrong-partner",
    cost=2.5,
    at=_one_domino,
    lesson=(
        "A cell beside a shaded one, or in a dead end, can be in only one domino. The cell is "
        "white if that domino would give a region too many shaded cells, leave a region no room "
        "for two, or take a shaded cell's last partner."
    ),
    example=Example("0 1 1 1 / 0 1 2 3 / 0 2 2 3 / 0 2 3 3", "???? / ???? / ?#?? / ????"),
    unless=ANY_VARIANT,
)
def wrong_partner(now: Position, cell: int) -> Finding | int:
    return _misfit(now, cell, plain_fault)


@technique(
    "no-domino-fits",
    cost=3.5,
    at=lambda now: cramped(now) & ~_one_domino(now),
    lesson=(
        "At most four dominoes can cover a cell. The cell is white if each would give a region too "
        "many shaded cells, leave a region no room for two, or take a shaded cell's last partner."
    ),
    example=Example("0 0 0 1 / 2 2 1 1 / 3 2 2 1 / 3 3 3 1", "???? / ?.?? / ???? / ????"),
    unless=ANY_VARIANT,
)
def no_domino_fits(now: Position, cell: int) -> Finding | int:
    return _misfit(now, cell, plain_fault)


@technique(
    "spoilt-region",
    cost=4.5,
    at=cramped,
    lesson=(
        "A domino may leave a region so few cells that one of its two must end up with no partner, "
        "or with two. If every domino on a cell does that, or does not fit, the cell is white."
    ),
    example=Example(
        "0 1 1 2 2 / 0 0 1 2 3 / 0 0 2 2 3 / 4 4 4 2 3", "????? / ?.??? / ?.?.? / ?????"
    ),
    unless=ANY_VARIANT,
)
def spoilt_region(now: Position, cell: int) -> Finding | int:
    return _misfit(now, cell, any_fault)
