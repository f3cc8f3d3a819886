"""A puzzle compiled for the kernel, and the way back from its literals to the board."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from pencilworks.engine.constraints import Constraints
from pencilworks.engine.marks import Shading, Tiling
from pencilworks.engine.model import Model
from pencilworks.engine.parts import MODEL
from pencilworks.values.facts import Facts
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import clue_kind, mark_kind
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State


class Problem:
    """What a genre's model makes of one puzzle. `Model` says what the two options mean."""

    def __init__(
        self,
        puzzle: Puzzle,
        variants: frozenset[str],
        state: State | None = None,
        *,
        switchable: bool = False,
        for_ladder: bool = False,
    ) -> None:
        kind, made = puzzle.kind, Constraints(puzzle.size, switchable)
        self.puzzle, self.variants, self.switchable = puzzle, variants, switchable
        self.marks = Shading(puzzle, made) if mark_kind(kind).shades else Tiling(puzzle, made)
        MODEL.of(kind).build(Model(puzzle, variants, for_ladder, made, self.marks))
        self.kernel, self.rules = made.kernel, made.rules
        self.clue_guards, self.cover_guards = made.clue_guards, made.cover_guards
        self.marked = [] if state is None else self.marks.literals(state)
        self.givens = [*self.clue_guards.values(), *self.cover_guards.values(), *self.marked]
        """The literals that put every clue in force and make the marks of `state`."""

    def adopt(self, marks: Iterable[int], other: Problem) -> list[int]:
        """The literals here for marks of another problem of the same puzzle."""
        shift = self.marks.first - other.marks.first
        return [each + shift if each > 0 else each - shift for each in marks]

    def describe(self, literals: Iterable[int]) -> Facts:
        ordered, (clues, covers) = sorted(literals, key=abs), self._guarded
        facts = self.marks.describe(ordered)
        if clues.keys().isdisjoint(ordered) and covers.keys().isdisjoint(ordered):
            return facts
        return facts._replace(
            clues=tuple(sorted([clues[each] for each in ordered if each in clues])),
            covers=tuple([covers[each] for each in ordered if each in covers]),
        )

    def clue_cells(self, facts: Facts) -> list[Cell]:
        """The cells of these clues and covers, with the whole of each region."""
        if clue_kind(self.puzzle.kind).has_regions:
            regions = self.puzzle.regions
            return sorted(cell for first in facts.clues for cell in regions[self.puzzle[first]])
        return sorted({*facts.covers, *facts.clues})

    def about(self, rule: int, row: int) -> list[Cell]:
        """The cells that one row of a constraint is about."""
        about, width = self.rules[rule].about, self.puzzle.width
        return [divmod(cell, width) for cell in ([row] if about is None else sorted(about[row]))]

    @cached_property
    def _guarded(self) -> list[dict[int, Cell]]:
        """The cell of each clue's guard, and of each cover's."""
        both, width = (self.clue_guards, self.cover_guards), self.puzzle.width
        return [{guard: divmod(cell, width) for cell, guard in each.items()} for each in both]
