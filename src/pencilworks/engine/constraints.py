"""Where a model's variables and constraints are kept.

A literal is a variable's number, negated for its opposite.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pencilworks.engine import _solver
from pencilworks.engine._solver import Rows
from pencilworks.values.grid import Grid

TRUE, FALSE = 1, -1


class Rule(NamedTuple):
    """One constraint of a model. Its row `i` is about the cells `about[i]`, or else cell `i`."""

    rung: int
    name: str
    about: Rows | None
    implied: Rows | None
    """What each row sets all at once, if it is an implication."""


class Constraints:
    """The kernel's clauses and propagators, with the names and cells that the kernel never sees."""

    def __init__(self, size: Grid, switchable: bool) -> None:
        self.switchable = switchable
        self.board = _solver.Board(*size)
        self.kernel = _solver.Problem()
        self.rules: list[Rule] = []
        self.clue_guards: dict[int, int] = {}
        self.cover_guards: dict[int, int] = {}

    def variables(self, count: int) -> list[int]:
        first = self.kernel.add_variables(count)
        return list(range(first, first + count))

    def guards(self, made: dict[int, int], cells: Sequence[int]) -> list[int]:
        """The guard of each cell in `made`, which gains those that it lacks."""
        if not self.switchable:
            return [TRUE] * len(cells)
        new = [cell for cell in dict.fromkeys(cells) if cell not in made]
        made.update(zip(new, self.variables(len(new)), strict=True))
        return [made[cell] for cell in cells]

    def add_rule(self, rung: int, name: str, about: Rows | None, implied: Rows | None) -> int:
        self.rules.append(Rule(rung, name, about, implied))
        return self.kernel.add_rule(rung)
