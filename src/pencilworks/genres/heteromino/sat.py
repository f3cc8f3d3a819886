"""Heteromino in CNF, for the second engine: one variable for each place that a piece can lie."""

from __future__ import annotations

from collections import defaultdict
from itertools import combinations

from pencilworks.kit import (
    SHADED,
    Assignment,
    Cell,
    Edge,
    Encoding,
    Formula,
    Premises,
    State,
    areas,
    around,
    check_budget,
    trominoes,
)


class Encoder(Encoding):
    def __init__(self, formula: Formula, premises: Premises) -> None:
        super().__init__(formula, premises)
        free = set(self.size.cells).difference(premises.numbers)
        self.pieces: dict[int, tuple[str, list[Cell]]] = {}
        self.over: dict[Cell, list[int]] = defaultdict(list)
        for first in self.size.cells:
            check_budget()
            for letter in trominoes.SHAPES:
                if free.issuperset(cells := trominoes.placed(letter, first)):
                    piece = formula.variable()
                    self.pieces[piece] = (letter, cells)
                    for cell in cells:
                        self.over[cell].append(piece)
        for cell in sorted(premises.covers):
            formula.add(*self.over[cell])
        for pieces in self.over.values():
            for one, other in combinations(pieces, 2):
                formula.add(-one, -other)
        if "twins" not in premises.variants:
            self._part_twins("lits" in premises.variants)
        # Resolution needs exponential time to count cells in threes.
        if any(len(part) % 3 and premises.covers.issuperset(part) for part in areas(free)):
            formula.add()

    def _part_twins(self, turned_alike: bool) -> None:
        shape = {
            piece: letter in "-|" if turned_alike else letter
            for piece, (letter, _) in self.pieces.items()
        }
        for piece, (_, cells) in self.pieces.items():
            near = {x for cell in cells for side in around(cell) for x in self.over.get(side, ())}
            for other in sorted(near):
                if other > piece and shape[other] == shape[piece]:
                    self.formula.add(-piece, -other)

    def choices(self, model: Assignment) -> list[int]:
        return [piece for piece in self.pieces if piece in model]

    def rows(self, model: Assignment) -> tuple[str, ...]:
        chosen = map(self.pieces.__getitem__, self.choices(model))
        letters = {cell: letter for letter, cells in chosen for cell in cells}
        return self.size.rows("".join(letters.get(cell, SHADED) for cell in self.size.cells))

    def literals(self, marks: State) -> list[int]:
        some = self.formula.some
        found = [-some(self.over[cell]) for cell in marks.cells(SHADED)]
        for cell in marks.cells("".join(trominoes.SHAPES)):
            found.append(some(x for x in self.over[cell] if self.pieces[x][0] == marks[cell]))
        found += [self._joined(each) for each in sorted(marks.joins)]
        return found + [-self._joined(each) for each in sorted(marks.walls)]

    def _joined(self, edge: Edge) -> int:
        return self.formula.some(x for x in self.over[edge[0]] if x in self.over[edge[1]])
