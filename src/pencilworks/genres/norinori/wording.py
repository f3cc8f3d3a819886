"""Norinori's deductions in words."""

from itertools import combinations

from pencilworks.kit import (
    SHADED,
    WHITE,
    Cell,
    Deduction,
    are,
    around,
    cell_name,
    clue_name,
    listed,
    names,
    verdict,
)

_MOST_CELLS_TO_PAIR = 16
_MOST_PAIRS_NAMED = 4


def sentence(step: Deduction) -> str:
    words = {"count": _count, "crowd": _crowd, "partner": _partner, "pairs": _pairs}
    return words[step.rule](step) if step.rule in words else ""


def _count(step: Deduction) -> str:
    region, shaded = clue_name(step.puzzle, step.cell), step.cites.shaded
    if step.fails and shaded:
        return f"{region} has three shaded cells, {names(shaded)}"
    if step.fails:
        return f"{region} has no room for two shaded cells"
    if step.sets.white:
        return f"{region} has its two shaded cells, {names(shaded)}, so the rest of it is white"
    left = [cell for cell in step.about[0] if cell not in step.cites.white]
    return f"{region} has only {names(left)} to shade, so {are(step.sets.shaded, 'shaded')}"


def _crowd(step: Deduction) -> str:
    shaded, white = step.cites.shaded, step.sets.white
    if step.fails:
        return f"{listed([cell_name(cell) for cell in shaded])} make a shaded group of three"
    if shaded[1] in around(shaded[0]):
        return f"{names(shaded)} are a whole domino, so {are(white, 'white')}"
    return f"shading {names(white, last='or')} would join {names(shaded)}, so {are(white, 'white')}"


def _partner(step: Deduction) -> str:
    if step.sets.white:
        them = "it" if len(step.sets.white) == 1 else "them"
        return f"{are(step.sets.white, 'white')}, since no cell beside {them} can be a partner"
    lone = names(step.cites.shaded)
    if step.fails:
        return f"the shaded {lone} has no neighbour left for its domino"
    return f"the shaded {lone} has one neighbour left, so {are(step.sets.shaded, 'its partner')}"


def _pairs(step: Deduction) -> str:
    """Lists the ways to shade each region where they are few, and says what none of them allows."""
    puzzle, own = step.puzzle, step.about[0]
    region = clue_name(puzzle, step.cell)
    others = [clue for clue in step.cites.clues if clue != step.cell]
    ways = _ways(step, own)
    if not others:
        if step.fails:
            return f"no two cells of {region} can both be in dominoes"
        if ways:
            return f"{region} can only shade {ways}, so {verdict(step.sets)}"
        does = "holds" if step.sets.shaded else "leaves out"
        cells = names(step.sets.shaded or step.sets.white)
        every = f"every pair in {region} that can be in dominoes"
        return f"{every} {does} {cells}, so {verdict(step.sets, cells)}"

    told = [(clue, _ways(step, step.regions[puzzle[clue]])) for clue in others]
    choices = [f"{clue_name(puzzle, clue)} must shade {text}" for clue, text in told if text]
    if len(choices) == len(others) <= 2:
        lead, suit = f"{', and '.join(choices)}; ", "that" if len(others) == 1 else "both"
    else:
        plural = "s" if len(others) > 1 else ""
        lead, suit = "", f"the region{plural} at {listed([cell_name(clue) for clue in others])}"
    if step.fails:
        return f"{lead}no pair in {region} suits {suit}"
    needs = [f"with {names(step.sets.white, last='or')}"] if step.sets.white else []
    needs += [f"without {names(step.sets.shaded, last='or')}"] if step.sets.shaded else []
    return f"{lead}no pair in {region} {' or '.join(needs)} suits {suit}, so {verdict(step.sets)}"


def _ways(step: Deduction, region: list[Cell]) -> str:
    """The pairs that a player can see are still open to a region, if they are few."""
    board, size, inside = step.board, step.puzzle.size, set(region)
    live = [cell for cell in region if board.get(cell) != WHITE]
    if len(live) > _MOST_CELLS_TO_PAIR:
        return ""
    shaded = {cell for cell in live if board.get(cell) == SHADED}

    def can_pair(cell: Cell, other: Cell) -> bool:
        marks = [board.get(each) for each in size.neighbours(cell) if each not in inside]
        marks += [SHADED] if other in around(cell) else []
        return marks.count(SHADED) <= 1 and marks.count(WHITE) < len(marks)

    pairs = [
        f"{cell_name(a)}+{cell_name(b)}"
        for a, b in combinations(live, 2)
        if shaded <= {a, b} and can_pair(a, b) and can_pair(b, a)
    ]
    return listed(pairs, last="or") if len(pairs) <= _MOST_PAIRS_NAMED else ""
