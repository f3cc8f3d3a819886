"""How near a search came to finishing an idea, and where it fell short."""

from __future__ import annotations

from collections.abc import Sequence

from pencilworks.compose.finishing.search import Finishing
from pencilworks.compose.order import OutOfWork
from pencilworks.compose.steering import Steering
from pencilworks.values.grid import Cell
from pencilworks.values.phrases import counted, names
from pencilworks.values.puzzle import Puzzle


class Unfinished(OutOfWork):
    """No puzzle was found that keeps the idea and meets the rest of the request."""

    def __init__(
        self, reason: str, nearest: Puzzle | None = None, cells: Sequence[Cell] = ()
    ) -> None:
        super().__init__(reason)
        self.reason, self.nearest = reason, nearest
        """The draft that came nearest, if any had an answer."""
        self.cells = tuple(cells)
        """Where it falls short."""

    def __str__(self) -> str:
        return self.reason + (f"; that draft is {self.nearest.link}" if self.nearest else "")


def unfinished(wanted: str, method: Finishing, steering: Steering) -> Unfinished:
    nearest, cells = None, method.snag
    if steering.nearest:
        (nearest, _), cells = steering.nearest
        how = steering.shortfall()
        if len(cells := sorted(set(cells))) == nearest.size.area:
            cells = []
        how += f", at {names(cells)}" if cells else ""
    elif best := method.nearest:
        nearest, cells = best.draft.puzzle, sorted({*best.doubts, *best.unnumbered})
        faults = [f"has {name.replace('_', '-')} {x:.3g}" for name, x in best.strays.items()]
        if best.doubts:
            faults.append(f"leaves {counted(len(best.doubts), 'cell')} open ({names(best.doubts)})")
        if best.unnumbered:
            faults.append(f"has no allowed number for {names(best.unnumbered)}")
        how = f"the nearest {' and '.join(faults)}" if faults else "the work allowed ran out"
    else:
        how = "no board that was tried had an answer"
        how += f"; the nearest broke the rules at {names(cells)}" if cells else ""
    return Unfinished(f"found no {wanted}: {how}", nearest, cells)
