"""Choco Banana in CNF, for the second engine.

Chocolate is encoded outright. Rectangular bananas and groups of the wrong size are cut when they
appear, and a clue that keeps needing cuts gets a counter over its group.
"""

from __future__ import annotations

from collections import Counter

from pencilworks.kit import (
    FALSE,
    Assignment,
    Cell,
    Formula,
    Premises,
    ShadingEncoding,
    areas,
    around,
    check_budget,
    extent,
)

CUTS_BEFORE_COUNTING = 12


class Encoder(ShadingEncoding):
    def __init__(self, formula: Formula, premises: Premises) -> None:
        super().__init__(formula, premises)
        self.variants = premises.variants
        self.numbers = {cell: number for cell, number in premises.numbers.items() if number > 0}
        self.cuts: Counter[tuple[Cell, int]] = Counter()
        self.members: dict[tuple[Cell, int], dict[Cell, int]] = {}
        if "any-chocolate" not in self.variants:
            self.require_rectangles()
            for cell, number in self.numbers.items():
                formula.add(-self.shaded(cell), self.rectangle(cell, number))
        if "any-banana" not in self.variants:
            for cell in self.size.cells:
                self._forbid_banana([cell])
        for cell, number in self.numbers.items():
            if number > self.size.area:
                formula.add()
            elif number < 3 and "any-banana" not in self.variants:
                formula.add(self.shaded(cell))

    def _coloured(self, cells: list[Cell], colour: int) -> list[int]:
        """A colour is the sign of its literals: 1 for chocolate, -1 for banana."""
        return [colour * self.shaded(cell) for cell in cells]

    def _forbid_banana(self, group: list[Cell]) -> None:
        self.forbid(*self.all_white(group), *self.all_shaded(self.rim(group)))

    def cut(self, model: Assignment) -> bool:
        shaded = self.shaded_in(model)
        broken = False
        for colour, cells in ((1, shaded), (-1, set(self.size.cells) - shaded)):
            for group in areas(cells):
                is_rectangle = extent(group).area == len(group)
                if colour < 0 and is_rectangle and "any-banana" not in self.variants:
                    self._forbid_banana(group)
                    broken = True
                for clue in group:
                    if self.numbers.get(clue, len(group)) != len(group):
                        self._cut_size(clue, colour, group, model)
                        broken = True
        return broken

    def _cut_size(self, clue: Cell, colour: int, group: list[Cell], model: Assignment) -> None:
        check_budget()
        number = self.numbers[clue]
        if len(group) < number:
            self.forbid(colour * self.shaded(clue), *self._coloured(self.rim(group), -colour))
        else:
            self.forbid(*self._coloured(_nearest(clue, set(group), number + 1), colour))
        self.cuts[clue, colour] += 1
        if (clue, colour) in self.members:
            self._cut_strays(clue, self.members[clue, colour], model)
        elif self.cuts[clue, colour] > CUTS_BEFORE_COUNTING:
            self.members[clue, colour] = self._count_members(clue, colour)

    def _count_members(self, clue: Cell, colour: int) -> dict[Cell, int]:
        """Variables for a clue's group: closed under its colour, and as many as it says."""
        add, number = self.formula.add, self.numbers[clue]
        members = {
            (r, c): self.formula.variable()
            for r, c in self.size.cells
            if abs(r - clue[0]) + abs(c - clue[1]) < number
            and self.numbers.get((r, c), number) == number
        }
        active = colour * self.shaded(clue)
        add(-active, members[clue])
        for cell, member in members.items():
            beside = self.size.neighbours(cell)
            add(-member, active)
            add(-member, colour * self.shaded(cell))
            if cell != clue:
                add(-member, *[members.get(other, FALSE) for other in beside])
            for other in beside:
                add(-member, -colour * self.shaded(other), members.get(other, FALSE))
        self.formula.exactly(number, list(members.values()), when=active)
        return members

    def _cut_strays(self, clue: Cell, members: dict[Cell, int], model: Assignment) -> None:
        """Members that are not joined to the clue need a member on their rim."""
        for part in areas(cell for cell, member in members.items() if member in model):
            if clue not in part:
                way_out = [members.get(cell, FALSE) for cell in self.rim(part)]
                for cell in part:
                    self.formula.add(-members[cell], *way_out)


def _nearest(start: Cell, group: set[Cell], count: int) -> list[Cell]:
    """A connected part of a group, of this many cells."""
    found = [start]
    group.remove(start)
    for cell in found:
        for other in group.intersection(around(cell)):
            group.remove(other)
            found.append(other)
        if len(found) >= count:
            break
    return found[:count]
