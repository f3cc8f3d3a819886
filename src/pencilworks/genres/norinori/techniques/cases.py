"""Ways put into words, as the cases that are drawn beside a step."""

from pencilworks.genres.norinori.techniques.cells import beside, beside_two
from pencilworks.genres.norinori.techniques.faults import Fault
from pencilworks.genres.norinori.techniques.ways import (
    Way,
    agreed,
    grounds_of,
    ways_of,
    why_no_other_pairs,
)
from pencilworks.kit import Finding, Option, Position, Words, say


def _reasons(now: Position, way: Way, white: int) -> list[Words]:
    board, shaded = now.board, now.shaded | way.shaded
    fenced = white & beside(board, shaded & beside(board, shaded))
    between = white & ~fenced & beside_two(board, shaded)
    kinds = (
        ("{cells:cells} {cells:is|are} beside a domino", fenced),
        ("{cells:cells} {cells:is|are} beside two shaded cells", between),
        ("{cells:cells} {cells:is|are} in a full region", white & ~fenced & ~between),
    )
    return [say(template, cells=cells) for template, cells in kinds if cells]


def outcome(now: Position, way: Way, fault: Fault) -> Words:
    """The fault, after why the cells that bring it about are white."""
    if reasons := _reasons(now, way, fault.lost):
        return say("{reasons:and}, so {fault}", reasons=reasons, fault=fault.words)
    return fault.words


def case_of(now: Position, way: Way, white: int, fault: Fault | None = None) -> Option:
    """With its fault, or else with why it leaves those cells white."""
    partners = way.shaded & ~way.chosen
    reasons = [outcome(now, way, fault)] if fault else _reasons(now, way, white)
    if reasons and partners:
        template = (
            "shading {chosen:cells} needs {partners:cells} as {partners:a partner|partners}, "
            "and then {reasons:and}"
        )
    elif reasons:
        template = "with {chosen:cells} shaded, {reasons:and}"
    elif partners:
        template = "shading {chosen:cells} needs {partners:cells} as {partners:a partner|partners}"
    else:
        template = "one way is to shade {chosen:cells}"
    words = say(template, chosen=way.chosen, partners=partners, reasons=reasons)
    return Option(words, way.shaded & now.open, way.white & now.open, possible=not fault)


def from_cases(now: Position, region: int, words: Words, cases: dict[Way, Fault | None]) -> Finding:
    """What the cases without a fault agree on. Between them, they cover every way of a region."""
    kept = [way for way, fault in cases.items() if not fault]
    shaded, white = agreed(now, kept)
    pairs = [way.chosen for way in ways_of(now, region)]
    cites, clues = why_no_other_pairs(now, region, pairs), region
    for way, fault in cases.items():
        grounds = fault or grounds_of(now, way, white)
        cites, clues = cites | grounds.cites, clues | grounds.clues
    drawn = [case_of(now, way, white, fault) for way, fault in cases.items()]
    return Finding(words, shaded, white, cites=cites, clues=clues, cases=drawn, fails=not kept)
