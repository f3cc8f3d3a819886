"""A CNF formula held by CaDiCaL, with the few gates and counters that the encodings use."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import pysolvers  # type: ignore[import-not-found]
from pysat.solvers import Cadical195

from pencilworks.values import budget
from pencilworks.values.errors import BudgetError

TRUE = 1
FALSE = -TRUE
MAX_CLAUSES = 10_000_000

Assignment = frozenset[int]
"""The literals that hold."""

# Conflicts times clauses in one slice of a search: about a tenth of a second.
_SLICE_WORK = 30_000_000


class Formula:
    def __init__(self) -> None:
        self._solver = Cadical195()
        self._solver.configure({"phase": 0})
        self._variables = TRUE
        self._clauses = 0
        self._solver.add_clause([TRUE])

    def __enter__(self) -> Formula:
        return self

    def __exit__(self, *_: object) -> None:
        self._solver.delete()

    def variable(self) -> int:
        self._variables += 1
        return self._variables

    def add(self, *clause: int) -> None:
        """Require one of these literals."""
        self._clauses += 1
        if self._clauses % 1024 == 0:
            budget.check()
            if self._clauses > MAX_CLAUSES:
                raise BudgetError(f"the SAT engine's limit of {MAX_CLAUSES:,} clauses ran out")
        self._solver.add_clause(clause)

    def every(self, literals: Iterable[int]) -> int:
        """A literal that holds just when all of these do."""
        needed = [each for each in literals if each != TRUE]
        if FALSE in needed:
            return FALSE
        if len(needed) < 2:
            return needed[0] if needed else TRUE
        gate = self.variable()
        for each in needed:
            self.add(-gate, each)
        self.add(gate, *[-each for each in needed])
        return gate

    def some(self, literals: Iterable[int]) -> int:
        """A literal that holds just when any of these does."""
        return -self.every([-each for each in literals])

    def exactly(self, count: int, literals: Sequence[int], when: int = TRUE) -> None:
        at_least = [*self._tally(literals, count + 1), FALSE]
        if count >= len(at_least) - 1:
            self.add(-when)
        else:
            self.add(-when, at_least[count])
            self.add(-when, -at_least[count + 1])

    def _tally(self, literals: Sequence[int], cap: int) -> list[int]:
        """A totalizer: item k, up to `cap`, holds just when at least k of the literals do."""
        if len(literals) < 2:
            return [TRUE, *literals]
        half = len(literals) // 2
        left = [*self._tally(literals[:half], cap), FALSE]
        right = [*self._tally(literals[half:], cap), FALSE]
        top = min(cap, len(literals))
        total = [TRUE, *(self.variable() for _ in range(top))]
        for i in range(len(left) - 1):
            for j in range(min(len(right) - 1, top - i + 1)):
                if i + j:
                    self.add(-left[i], -right[j], total[i + j])
                if i + j < top:
                    self.add(left[i + 1], right[j + 1], -total[i + j + 1])
        return total

    def solve(self) -> Assignment | None:
        """Search in short slices, so that a time limit or Ctrl-C is seen between them."""
        while True:
            budget.check()
            self._solver.conf_budget(max(20, min(2000, _SLICE_WORK // (self._clauses + 1))))
            # PySAT's own method traps Ctrl-C with a long jump that leaves the solver broken. The
            # final 0 here leaves the signal to Python.
            outcome = pysolvers.cadical195_solve_lim(self._solver.cadical, [], 0)
            if outcome > 0:
                return frozenset(pysolvers.cadical195_model(self._solver.cadical))
            if outcome < 0:
                return None
