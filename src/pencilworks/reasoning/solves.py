"""A solve that can be followed in words or only weighed: by techniques, or else by the rungs."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Protocol

from pencilworks.engine.solver import Solver
from pencilworks.reasoning.efforts import ASSUMPTION_COST, Effort
from pencilworks.reasoning.steps import ASSUMPTION, Step
from pencilworks.reasoning.techniques.player import Line
from pencilworks.reasoning.techniques.solve import Solve
from pencilworks.reasoning.techniques.telling import Teller
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import OPEN, State, untouched


class Reasoner(Protocol):
    """Its steps and its efforts are the same solve. Only one of the two can be asked for."""

    is_upright: bool
    """Whether it takes the same steps however the board is turned."""

    @property
    def state(self) -> State:
        """Where it has got to."""

    @property
    def left(self) -> float:
        """The share of the marks that were open at its start and still are."""

    @property
    def latest(self) -> list[Cell]:
        """The cells at the marks of its newest step."""

    def steps(self, *, direct: bool = False) -> Iterator[Step]: ...

    def efforts(self, *, direct: bool = False, nested: bool = True) -> Iterator[Effort]:
        """Without `nested`, it stops where an assumption would need another inside it."""


def reasoner_for(
    puzzle: Puzzle,
    variants: frozenset[str] = frozenset(),
    start: State | None = None,
    active: int | None = None,
) -> Reasoner:
    """`start` must leave an answer. With `active`, it goes only as far as those rungs do."""
    start = start or untouched(puzzle)
    if puzzle.kind.has("techniques"):
        reasoner = _ByTechniques(puzzle, variants, start, active)
        if not _needs_loose_letters(reasoner, start, active is not None):
            return reasoner
    from pencilworks.reasoning.narration import Narrator

    return Narrator(puzzle, variants, start, active)


def _needs_loose_letters(solve: Solve, start: State, by_rungs: bool) -> bool:
    """Techniques do not read letters that spell no whole piece.

    Those matter where they choose among answers, or take some rungs further.
    """
    view = solve.view
    if not (lettered := start.cells(view.kind.letters)):
        return False
    read = solve.state
    if all(read[cell] != OPEN for cell in lettered):
        return False
    return by_rungs or Solver(view.puzzle, view.board.variants, state=read).count(2) > 1


class _ByTechniques(Solve):
    is_upright = True

    @property
    def latest(self) -> list[Cell]:
        return self.view.cells(self._near)

    @property
    def left(self) -> float:
        return self.player.now.open.bit_count() / (self.start.open.bit_count() or 1)

    def steps(self, *, direct: bool = False) -> Iterator[Step]:
        teller = Teller(self.view, self.start)
        for advance in self.advances(direct=direct, choices=1):
            yield teller.step(advance, self.lowest_rung(advance))

    def efforts(self, *, direct: bool = False, nested: bool = True) -> Iterator[Effort]:
        left = self.left
        for advance in self.advances(direct=direct, nested=nested):
            lead, seen = advance.lead, (advance.choices, left)
            if isinstance(lead, Line):
                yield Effort(lead.technique.name, lead.technique.cost, *seen)
            else:
                yield Effort(ASSUMPTION, ASSUMPTION_COST, *seen, lead.length, lead.is_nested)
            left = self.left
