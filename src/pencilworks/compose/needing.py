"""Changing a draft until some techniques finish it, but not without a certain one.

Few finished drafts need a rare technique. It is far more often of help at some point where the
others stick, so such a point is looked for first, and kept while the rest of the board is eased.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pencilworks.compose.easing import eased
from pencilworks.compose.headway import Headway
from pencilworks.compose.method import Method
from pencilworks.compose.order import Draft
from pencilworks.reasoning.techniques.declaring import Technique
from pencilworks.values.bitboard import any_bit, bitboard
from pencilworks.values.rng import Rng

_CHANGES = 60


def needing(
    method: Method,
    draft: Draft,
    needed: Technique,
    techniques: Sequence[Technique],
    allowed: Callable[[Draft], bool],
    rng: Rng,
) -> Draft | None:
    """None if no such point is soon found, or it cannot be kept."""
    board = bitboard(method.order.size)
    others = [each for each in techniques if each is not needed]
    without = Headway(draft.puzzle, others, method.order.work)

    def is_kept(other: Draft) -> bool:
        return allowed(other) and without.after(other.puzzle).is_helped_by(needed)

    for _ in range(_CHANGES):
        if without.is_helped_by(needed):
            return eased(method, draft, techniques, is_kept, rng)
        if without.left:
            varied = method.easier(draft, board.cell(any_bit(without.frontier, rng)), rng)
        else:
            varied = method.harder(draft, rng.choice(method.order.size.cells), rng)
        if varied and allowed(varied):
            draft, without = varied, without.after(varied.puzzle)
    return None
