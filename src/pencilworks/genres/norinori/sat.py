"""Norinori in CNF, for the second engine."""

from __future__ import annotations

from itertools import combinations

from pencilworks.kit import Formula, Premises, ShadingEncoding


class Encoder(ShadingEncoding):
    def __init__(self, formula: Formula, premises: Premises) -> None:
        super().__init__(formula, premises)
        if "no-dominoes" not in premises.variants:
            for cell in self.size.cells:
                here, beside = self.shaded(cell), self.all_shaded(self.size.neighbours(cell))
                formula.add(-here, *beside)
                for one, other in combinations(beside, 2):
                    formula.add(-here, -one, -other)
        if "no-regions" not in premises.variants:
            for region in premises.puzzle.regions:
                if not premises.clues.isdisjoint(region):
                    formula.exactly(2, self.all_shaded(region))
