"""The changes that a setter might make to a draft with numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from pencilworks.compose.generator import NUMBERS
from pencilworks.compose.order import Edit
from pencilworks.engine.solver import Solver
from pencilworks.values.grid import Cell, cell_name
from pencilworks.values.phrases import clue_name
from pencilworks.values.puzzle import EMPTY, QUESTION, Puzzle

_SAMPLED = 200
_MOST_MOVED = 12
_STRAIGHT = ((0, -1), (0, 1), (-1, 0), (1, 0))
_DIAGONAL = ((-1, -1), (-1, 1), (1, -1), (1, 1))


def edits(puzzle: Puzzle, answer: Sequence[str] | None, doubts: list[Cell]) -> Iterator[Edit]:
    """Move, add, change or remove one clue, the likeliest first."""
    clues_of = NUMBERS.of(puzzle.kind).clues
    if answer is not None:
        numbers, doubtful = clues_of(answer), set(doubts)
        yield from _moves(
            puzzle, [cell for cell in puzzle.clues if puzzle[cell] != numbers.get(cell)]
        )
        for cell in sorted(puzzle.size.cells, key=lambda cell: cell not in doubtful):
            if puzzle[cell] != (number := numbers.get(cell, EMPTY)):
                yield _edit(puzzle, cell, number)
        return
    answers = Solver(puzzle).answers(_SAMPLED)
    yield from _moves(puzzle, _nearest(puzzle, doubts) if answers else doubts)
    # The rarer a number is among the answers, the fewer of them it leaves.
    seen = Counter(clue for rows in answers for clue in clues_of(rows).items())
    for cell, number in sorted(seen, key=lambda clue: (seen[clue], clue[1], clue[0])):
        if puzzle[cell] < 0 and (seen[cell, number] < len(answers) or len(answers) == _SAMPLED):
            yield _edit(puzzle, cell, number)
    if len(answers) == _SAMPLED:
        for number in sorted({number for _, number in seen}):
            free = [cell for cell in doubts if puzzle[cell] < 0 and (cell, number) not in seen]
            yield from (_edit(puzzle, cell, number) for cell in free)
    for cell in puzzle.clues if answers else doubts:
        without = _edit(puzzle, cell, EMPTY)
        if not answers:
            yield without
        others = {clues_of(x).get(cell, EMPTY) for x in Solver(without.puzzle).answers(_SAMPLED)}
        for number in sorted(others - {EMPTY, puzzle[cell]}):
            if puzzle[cell] != QUESTION or not answers:
                yield _edit(puzzle, cell, number)


def _nearest(puzzle: Puzzle, doubts: list[Cell]) -> list[Cell]:
    def distance(cell: Cell) -> int:
        return min((abs(cell[0] - r) + abs(cell[1] - c) for r, c in doubts), default=0)

    return sorted(puzzle.clues, key=distance)[:_MOST_MOVED]


def _moves(puzzle: Puzzle, cells: list[Cell]) -> Iterator[Edit]:
    """A number one cell out of place is the usual misprint."""
    for steps in (_STRAIGHT, _DIAGONAL):
        for old in cells:
            for new in ((old[0] + down, old[1] + across) for down, across in steps):
                if puzzle.size.holds(new) and puzzle[new] == EMPTY:
                    text = f"move {clue_name(puzzle, old)} to {cell_name(new)}"
                    yield Edit(puzzle.with_cells({old: EMPTY, new: puzzle[old]}), (old, new), text)


def _edit(puzzle: Puzzle, cell: Cell, number: int) -> Edit:
    if number == EMPTY:
        text = f"remove {clue_name(puzzle, cell)}"
    elif puzzle[cell] == EMPTY:
        text = f"write {number} at {cell_name(cell)}"
    else:
        text = f"change {clue_name(puzzle, cell)} to {number}"
    return Edit(puzzle.with_cells({cell: number}), (cell,), text)
