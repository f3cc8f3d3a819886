"""Changing a draft, just where its solve sticks, until some techniques finish it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pencilworks.compose.headway import Headway
from pencilworks.compose.method import Method
from pencilworks.compose.order import Draft
from pencilworks.reasoning.techniques.declaring import Technique
from pencilworks.values.bitboard import any_bit, bitboard
from pencilworks.values.puzzle import EMPTY
from pencilworks.values.rng import Rng

_PATIENCE = 60
_STUCK = 12
_MOST_LEEWAY = 4
_PRICE_OF_A_CLUE = 5
"""In marks that it must gain, or else in changes that were first tried in vain."""


def eased(
    method: Method,
    draft: Draft,
    techniques: Sequence[Technique],
    allowed: Callable[[Draft], bool],
    rng: Rng,
    endgame: int = 0,
) -> Draft | None:
    """With no clue that those techniques can spare, unless it leaves an `endgame` of open cells.

    If it stops gaining, a small board is given up. A large one is too dear to begin again, and is
    handed back as it is.
    """
    order = method.order
    board, stalled = bitboard(order.size), 0
    headway = Headway(draft.puzzle, techniques, order.work)
    fewest = headway.left
    while headway.left > endgame or (headway.left and order.work.rival(*draft)):
        stalled += 1
        if stalled > _PATIENCE + min(fewest, order.size.area // 4):
            return draft if order.is_large else None
        varied = method.easier(draft, board.cell(any_bit(headway.frontier, rng)), rng)
        if varied and allowed(varied):
            further = headway.after(varied.puzzle)
            gain = headway.left - further.left
            added = draft.puzzle.cells.count(EMPTY) - varied.puzzle.cells.count(EMPTY)
            price = _PRICE_OF_A_CLUE * added
            # A change that gains little, or even loses, may open the way for another.
            leeway = min(stalled // _STUCK, _MOST_LEEWAY)
            if gain > max(price, 0) or (further.left <= fewest + leeway and stalled > price):
                draft, headway = varied, further
            if headway.left < fewest:
                fewest, stalled = headway.left, 0

    def is_finished(thinner: Draft) -> bool:
        nonlocal headway
        if headway.left or (not order.is_large and order.work.rival(*thinner)):
            return False
        further = headway.after(thinner.puzzle)
        headway = headway if further.left > endgame else further
        return further.left <= endgame

    return draft if headway.left else method.tidied(draft, is_finished, rng)
