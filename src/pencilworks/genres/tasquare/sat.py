"""Tasquare in CNF, for the second engine. White connectivity is left to lazy cuts."""

from __future__ import annotations

from math import isqrt

from pencilworks.kit import (
    FALSE,
    QUESTION,
    TRUE,
    Assignment,
    Cell,
    Formula,
    InputError,
    Premises,
    ShadingEncoding,
    areas,
)


class Encoder(ShadingEncoding):
    def __init__(self, formula: Formula, premises: Premises) -> None:
        super().__init__(formula, premises)
        self.variants, self.clues = premises.variants, premises.numbers
        if "any-shape" in self.variants and max(premises.puzzle.cells) >= 0:
            raise InputError("the variant any-shape is for boards without numbers")
        formula.add(*self.all_shaded(self.size.cells))
        self._require_shapes()
        for cell, number in self.clues.items():
            beside = self.size.neighbours(cell)
            formula.add(-self.shaded(cell))
            formula.add(*self.all_shaded(beside))
            if number != QUESTION:
                self._require_sum(number, [self._worths(cell, x, number) for x in beside])

    def _require_shapes(self) -> None:
        if "singles" in self.variants:
            for pair in self.size.edges:
                self.forbid(*self.all_shaded(pair))
        elif "any-shape" not in self.variants:
            self.require_rectangles()
            if "rectangles" not in self.variants:
                self._require_equal_sides()

    def _require_equal_sides(self) -> None:
        """A rectangle is square just when its diagonal meets both far sides at once."""
        add = self.formula.add
        diagonal = {cell: self.formula.variable() for cell in self.size.cells}
        for (r, c), here in diagonal.items():
            add(-self.shaded((r, c)), self.shaded((r - 1, c)), self.shaded((r, c - 1)), here)
            add(-here, self.shaded((r, c)))
            onward = diagonal.get((r + 1, c + 1), FALSE)
            add(-here, -self.shaded((r, c + 1)), onward)
            add(-here, -self.shaded((r + 1, c)), onward)

    def _worths(self, clue: Cell, cell: Cell, number: int) -> dict[int, int]:
        """What one neighbour may add to a clue, each amount with the literal that says it does."""
        worths = {0: -self.shaded(cell)}
        if self.variants & {"count-cells", "singles"}:
            worths[1] = self.shaded(cell)
        elif "rectangles" in self.variants:
            for area in range(1, min(number, self.size.area) + 1):
                worths[area] = self.rectangle(cell, area)
        else:
            away = (cell[0] - clue[0], cell[1] - clue[1])
            for side in range(1, min(isqrt(number), *self.size) + 1):
                worths[side * side] = self.run_from(cell, away, side)
        return {amount: literal for amount, literal in worths.items() if literal != FALSE}

    def _require_sum(self, number: int, sides: list[dict[int, int]]) -> None:
        """No rectangle touches a cell on two sides, so the sides add up independently."""
        reached = {0: TRUE}
        for index, worths in enumerate(sides):
            self.formula.add(*worths.values())
            later = {0}
            for others in sides[index + 1 :]:
                later = {a + b for a in later for b in others if a + b <= number}
            after = {number - rest: self.formula.variable() for rest in sorted(later)}
            for total, so_far in reached.items():
                for amount, literal in worths.items():
                    self.formula.add(-so_far, -literal, after.get(total + amount, FALSE))
            reached = after

    def cut(self, model: Assignment) -> bool:
        if "split-white" in self.variants:
            return False
        parts = areas(set(self.size.cells) - self.shaded_in(model))
        if len(parts) < 2:
            return False
        largest = max(parts, key=len)
        outside = self._witness(largest)
        for part in parts:
            if part is not largest:
                ends = self.all_white([self._witness(part), outside])
                self.forbid(*ends, *self.all_shaded(self.rim(part)))
        return True

    def _witness(self, part: list[Cell]) -> Cell:
        """A clue makes the strongest cut, since it is white in every answer."""
        return next((cell for cell in part if cell in self.clues), part[0])
