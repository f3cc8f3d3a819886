"""Rules that the kernel knows whole, and searches without a model.

On a small board, declaring a model takes longer than the search. Answers come in another order
than a `Solver` gives them, so nothing that a seed must reproduce may depend on these.
"""

from __future__ import annotations

from pencilworks.engine import _solver
from pencilworks.engine.parts import MODEL
from pencilworks.values import budget
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import BLACK, Puzzle

_Answers = list[tuple[str, ...]] | None

_WORK = 3000  # In conflicts. The model reasons better about a board that needs more.


def quick_answers(puzzle: Puzzle, variants: frozenset[str], limit: int) -> _Answers:
    """Up to `limit` answers, or None where it takes the model to find them."""
    kind = puzzle.kind
    name = MODEL.of(kind).SHORTCUT
    # A plug-in may have copied a model, name and all, and changed its rules.
    if variants or name is None or not kind.package.startswith("pencilworks."):
        return None
    search, most_cells = _SHORTCUTS[name]
    if len(puzzle.cells) > most_cells:
        return None
    budget.check()
    return search(puzzle, limit)


def _dominoes(puzzle: Puzzle, limit: int) -> _Answers:
    board = _solver.Board(puzzle.height, puzzle.width)
    return _solver.domino_answers(board, puzzle.cells, limit, _WORK, budget.check)


def _unlike_pieces(puzzle: Puzzle, limit: int) -> _Answers:
    board, kind = _solver.Board(puzzle.height, puzzle.width), mark_kind(puzzle.kind)
    blacks = [cell for cell, value in enumerate(puzzle.cells) if value == BLACK]
    shapes, letters = list(kind.shapes.values()), "".join(kind.shapes)
    return _solver.piece_answers(board, blacks, shapes, letters, limit, _WORK, budget.check)


_SHORTCUTS = {"dominoes": (_dominoes, 2500), "unlike pieces": (_unlike_pieces, 900)}
"""Each with the most cells on which it is quicker than the model."""
