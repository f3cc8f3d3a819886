"""Heteromino puzzles: scatter black cells, then move them to where the answers differ."""

from dataclasses import replace

from pencilworks.genres.heteromino import blocks, rules
from pencilworks.genres.heteromino.edits import edits as edits
from pencilworks.genres.heteromino.edits import sparings as sparings
from pencilworks.genres.heteromino.laying import laid, relaid
from pencilworks.genres.heteromino.walk import Walk, blacked
from pencilworks.kit import Cell, Draft, Order, Rng, any_bit, bitboard, differences, names, state_of

KNOBS = ("density",)
CRAFTED = {"density": 21}
CRAFTED_SYMMETRY = 70
THEMED_CONFLICTS = {"easy": 10, "medium": 18, "hard": 28, "expert": 45}
SLOW_WHEN_LARGE = True
STAMINA = 2  # A drawn theme gets a tenth of the work, and most need more than the usual tenth.

_PLAIN_DENSITY, _THEMED_DENSITY = 14, 26
_CRAFTED_SHIFT: dict[str | None, int] = {"easy": 6, "medium": 3}
"""Easing is slow, so a puzzle that is to be easy starts with more black cells."""
_TRIES = 12
_THIN = 3


def leaning(order: Order, difficulty: str | None) -> dict[str, float]:
    if order.is_large:  # Far from the frame, only black cells give a start.
        return {"density": 22 if difficulty == "expert" else 26}
    usual = _THEMED_DENSITY if order.theme else CRAFTED["density"]
    if order.crafted:
        return {"density": usual + _CRAFTED_SHIFT.get(difficulty, 0)}
    return {"density": usual} if order.theme else {}


def objection(order: Order) -> str | None:
    """Why no puzzle can meet an order, if that is plain from the start."""
    if order.theme and order.is_large:
        return "a large board needs so many black cells that no theme would show"
    if order.answer is None:
        return "no piece fits on it" if order.size.area < 3 else None
    puzzle = blacked(order.answer)
    drawn = replace(state_of(puzzle, order.answer), rows=order.answer)
    for broken in rules.check(puzzle, drawn, order.variants):
        return f"the answer is illegal: {broken.message}"
    if order.symmetry and puzzle.moved(order.symmetry) != puzzle:
        return "the answer's black cells do not have that symmetry"
    if rival := order.work.rival(puzzle, order.answer):
        return (
            "black cells are its only clues, and the answer's own allow another tiling of "
            f"{names(differences(order.answer, rival))}; `suggest` finds edits that mend that"
        )
    return None


def sketch(order: Order, rng: Rng) -> Draft | None:
    """A board with at least one answer."""
    if order.answer:
        return Draft(blacked(order.answer), order.answer)
    if _is_laid(order):
        return laid(order, order.knobs.get("density", _PLAIN_DENSITY), rng)
    walk = Walk(order, rng)
    wanted = order.knobs.get("density", _PLAIN_DENSITY) * order.size.area / 100
    return walk.draft() if walk.scatter(wanted) or walk.carve() else None


def settle(order: Order, draft: Draft, rng: Rng) -> Draft | None:
    """A board like it with just one."""
    return draft if order.answer else _walk(order, draft, rng).settle()


def vary(order: Order, draft: Draft, cell: Cell, easier: bool, rng: Rng) -> Draft | None:
    """A board with an answer that differs near a cell. More black cells make it easier."""
    if _is_laid(order) and not order.answer:
        return relaid(order, draft.answer, cell, easier and not rng.below(4), rng)
    walk = _walk(order, draft, rng)
    near = walk.near(walk.board.bit(cell), 2) & ~walk.black
    if order.answer or not near:
        return None
    adding = easier and not rng.below(4)
    for _ in range(_TRIES):
        black = walk.added(near, walk.near(near, 1)) if adding else walk.moved(any_bit(near, rng))
        if walk.count(black, 1):
            walk.black = black
            return walk.draft()
    return None


def _is_laid(order: Order) -> bool:
    return order.is_large and min(order.size) > _THIN and not order.variants


def _walk(order: Order, draft: Draft, rng: Rng) -> Walk:
    walk = blocks.resumed if order.theme in blocks.BLOCKS else Walk
    return walk(order, rng, bitboard(order.size).shading(draft.answer))
