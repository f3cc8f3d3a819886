"""The SAT engine: a genre's own CNF encoding, solved by CaDiCaL with lazy cuts."""

from collections.abc import Callable, Iterable
from typing import Protocol

from pencilworks.crosscheck.encoding import Encoding, Premises
from pencilworks.crosscheck.formula import Assignment, Formula
from pencilworks.values.grid import Cell
from pencilworks.values.parts import Part
from pencilworks.values.puzzle import BLACK, Puzzle
from pencilworks.values.state import State


class Sat(Protocol):
    Encoder: Callable[[Formula, Premises], Encoding]


SAT = Part[Sat]("sat", Sat)


def answers(
    puzzle: Puzzle, variants: frozenset[str] = frozenset(), limit: int | None = None
) -> list[tuple[str, ...]]:
    """Up to `limit` answers, or all of them."""
    cells = frozenset(puzzle.size.cells)
    covers = frozenset(cell for cell in cells if puzzle[cell] != BLACK)
    found: list[tuple[str, ...]] = []
    with Formula() as formula:
        encoding = SAT.of(puzzle.kind).Encoder(formula, Premises(puzzle, variants, cells, covers))
        while (limit is None or len(found) < limit) and (model := _solve(encoding)):
            found.append(encoding.rows(model))
            formula.add(*[-each for each in encoding.choices(model)])
    return found


def follows(
    puzzle: Puzzle,
    variants: frozenset[str],
    given: State,
    clues: Iterable[Cell],
    covers: Iterable[Cell],
    claim: State,
) -> bool:
    """Whether all the marks of `claim` follow from the rules and only what is cited.

    Every clue that is not in `clues` is dropped, and a cell that is not in `covers` may or may not
    lie in a piece. Every mark of `given` counts, so leave `?` on what is not cited.
    """
    premises = Premises(puzzle, variants, frozenset(clues), frozenset(covers))
    with Formula() as formula:
        encoding = SAT.of(puzzle.kind).Encoder(formula, premises)
        for mark in encoding.literals(given):
            formula.add(mark)
        formula.add(*[-mark for mark in encoding.literals(claim)])
        return _solve(encoding) is None


def _solve(encoding: Encoding) -> Assignment | None:
    while (model := encoding.formula.solve()) and encoding.cut(model):
        pass
    return model
