"""The kernel's help to a solve by techniques: the rung of a step, and assumptions worth trying.

Marks are the bits of an integer here, as they are for techniques.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pencilworks.engine import _solver
from pencilworks.engine.problem import Problem
from pencilworks.values import budget
from pencilworks.values.bitboard import bits
from pencilworks.values.genre import SEARCH
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import Puzzle

_PROBES = 60_000  # To spend on each depth of a search for nested assumptions.
# On a larger board, a probe that came to nothing is made again only after a change within so many
# cells of the marks that it led to.
_MOST_CELLS_IN_SIGHT, _SIGHT = 900, 6


class Lead(NamedTuple):
    """The opposite of the mark `on` or `off` fails, once the leads `inside` have been proved."""

    on: int
    off: int
    inside: Sequence[Lead] = ()


class Scout:
    """Follows marks that leave an answer. `bit_of` gives a mark's bit from its cell or cells."""

    def __init__(
        self,
        puzzle: Puzzle,
        variants: frozenset[str],
        active: int,
        bit_of: Callable[[Sequence[Cell]], int],
    ) -> None:
        problem = Problem(puzzle, variants, for_ladder=True)
        self._rungs = (*puzzle.kind.ladder, SEARCH)
        places = problem.marks.places()
        spots = [place[0] for place in places]
        sight = max(puzzle.size) if puzzle.size.area <= _MOST_CELLS_IN_SIGHT else _SIGHT
        self._kernel = _solver.Scout(
            problem.kernel, len(puzzle.kind.rungs), active, spots, sight, budget.check
        )
        self._kernel.give(problem.givens)
        self._variables = {bit_of(place).bit_length(): each for place, each in places.items()}
        self._places = {each: place - 1 for place, each in self._variables.items()}
        self._given = 0

    def catch_up(self, on: int, off: int) -> None:
        """Be told all the marks that there are by now."""
        new = (on | off | self._given) ^ self._given
        self._kernel.give(self._literals(on & new, off & new))
        self._given |= new

    def lowest_rung(self, on: int, off: int) -> str:
        """The lowest that reaches these marks from those that there are."""
        return self._rungs[self._kernel.lowest_rung(self._literals(on, off))]

    def refutable(self, marks: Sequence[int], on: int, most: int) -> list[Lead]:
        """Of some true marks, the first few that one assumption proves, the quickest first.

        Those among `on` are shaded or joined.
        """
        found = self._kernel.refutable(self._suspects(marks, on), most)
        return [self._lead(each) for each in sorted(found, key=lambda each: each.length)]

    def nested(self, marks: Sequence[int], on: int, longest: int) -> Lead | None:
        """A way to prove one of them in at most `longest` marks, if one is found soon."""
        found = self._kernel.nested(self._suspects(marks, on), _PROBES)
        return self._lead(found) if found and found.length <= longest else None

    def _literals(self, on: int, off: int) -> list[int]:
        return [-each for each in self._suspects(bits(on | off), on)]

    def _suspects(self, marks: Sequence[int], on: int) -> list[int]:
        variables = self._variables
        return [-variables[x.bit_length()] if x & on else variables[x.bit_length()] for x in marks]

    def _lead(self, lead: _solver.Lead) -> Lead:
        bit, inside = 1 << self._places[abs(lead.assumed)], list(map(self._lead, lead.inside))
        return Lead(bit, 0, inside) if lead.assumed < 0 else Lead(0, bit, inside)
