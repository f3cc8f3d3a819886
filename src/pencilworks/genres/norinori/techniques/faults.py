"""What is plainly wrong with a way to shade a few cells, as it is drawn."""

from typing import NamedTuple

from pencilworks.genres.norinori.techniques.cells import beside, beside_two, regions_of
from pencilworks.genres.norinori.techniques.ways import (
    Way,
    all_pairs,
    grounds_of,
    pairs_of,
    unpaired,
    why_no_other_pairs,
)
from pencilworks.kit import Position, Words, per_position, say

_MOST_PAIRS_LEFT = 3  # Of a region that is seen, beside a way, to have no pair that works.


class Fault(NamedTuple):
    words: Words
    cites: int
    clues: int
    lost: int
    """The open cells that the way leaves white, as far as the fault is due to them."""


def own_fault(now: Position, way: Way) -> Fault | None:
    """Shading that is plainly no domino."""
    board, shaded = now.board, now.shaded | way.shaded
    crowded = shaded & beside_two(board, shaded)
    if middle := crowded and crowded & board.grown(way.shaded):
        group = board.grown(middle & -middle) & shaded
        words = say("there would be a group of more than two at {group:cells}", group=group)
        return _fault(now, way, words, group, 0)
    return _stranded(now, way, way.shaded)


def _stranded(now: Position, way: Way, among: int) -> Fault | None:
    left = now.shaded | way.shaded | now.open ^ now.open & way.white
    if not among or not (cells := among ^ among & beside(now.board, left)):
        return None
    cell = cells & -cells
    words = say("the shaded {cell:cells} would have no partner", cell=cell)
    return _fault(now, way, words, now.board.grown(cell), 0)


def plain_fault(now: Position, way: Way) -> Fault | None:
    """A rule that the way breaks as it is drawn."""
    if fault := own_fault(now, way):
        return fault
    board, shaded, lost = now.board, now.shaded | way.shaded, way.white & now.open
    for region in regions_of(board, way.shaded):
        if (region & shaded).bit_count() > 2:
            words = say("{region:clue} would have more than two shaded cells", region=region)
            return _fault(now, way, words, region & shaded, region)
    unwhite = (now.open | now.shaded) ^ lost
    for region in regions_of(board, lost):
        if (left := region & unwhite).bit_count() < 2:
            words = say("{region:clue} would have no room for two shaded cells", region=region)
            return _fault(now, way, words, region ^ left, region)
    return _stranded(now, way, now.shaded & beside(board, lost))


def fault_next_door(now: Position, way: Way) -> Fault | None:
    """A region that the way leaves with a few cells, of which no two can both have partners."""
    board = now.board
    then = now.marked(way.shaded, way.white & now.open)
    unwhite = then.open | then.shaded
    for region in regions_of(board, board.grown(now.open ^ then.open) & unwhite):
        left = region & unwhite
        if left.bit_count() > _MOST_PAIRS_LEFT + 1 or (region & then.shaded).bit_count() > 2:
            continue
        if pairs_of(then, region, 0) is None:
            continue
        if 0 < len(pairs := list(all_pairs(then, region))) <= _MOST_PAIRS_LEFT:
            lonely, crowded = _culprits(then, region, pairs)
            words = say(
                "{region:clue} would have to shade {left:cells}, and {trouble}"
                if len(pairs) == 1
                else "{region:clue} would have only {left:cells}, "
                "and however it were shaded, {trouble}",
                region=region,
                left=left,
                trouble=_trouble(lonely, crowded),
            )
            fault = _fault(now, way, words, why_no_other_pairs(then, region, []), region)
            return fault._replace(lost=fault.lost & (region | beside(board, lonely)))
    return None


def _culprits(now: Position, region: int, pairs: list[int]) -> tuple[int, int]:
    """A few cells without a partner, and with two, such that each pair has one of them."""
    lonely = crowded = 0
    for none, two in (unpaired(now, region, pair) for pair in pairs):
        if not (none & lonely or two & crowded):
            lonely, crowded = lonely | none & -none, crowded | (0 if none else two & -two)
    return lonely, crowded


def _trouble(lonely: int, crowded: int) -> Words:
    if lonely and crowded:
        template = "{lonely:or} would have no partner, or {crowded:or} would have two"
    elif lonely:
        template = "{lonely:or} would have no partner"
    else:
        template = "{crowded:or} would have two partners"
    return say(template, lonely=lonely, crowded=crowded)


@per_position
def any_fault(now: Position, way: Way) -> Fault | None:
    return plain_fault(now, way) or fault_next_door(now, way)


def _fault(now: Position, way: Way, words: Words, cells: int, region: int) -> Fault:
    cites, clues = grounds_of(now, way, cells)
    return Fault(words, cites | cells, clues | region, cells & way.white & now.open)
