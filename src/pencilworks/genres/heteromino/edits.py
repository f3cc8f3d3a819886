"""The changes that a setter might make to a Heteromino draft."""

from collections.abc import Iterator, Sequence
from itertools import islice

from pencilworks.genres.heteromino.laying import lettered
from pencilworks.kit import (
    BLACK,
    EMPTY,
    SHADED,
    Cell,
    Draft,
    Edit,
    Puzzle,
    around,
    cell_name,
    names,
    trominoes,
)

_BLACKENED_FIRST = 12


def edits(puzzle: Puzzle, answer: Sequence[str] | None, doubts: list[Cell]) -> Iterator[Edit]:
    """Black cells are part of an answer, so one that is kept still gives up or slides one piece."""
    if answer is not None:
        yield from _piece_edits(Draft(puzzle, tuple(answer)), set(doubts))
        return
    blacks = list(puzzle.clues)
    whites = [cell for cell in doubts if puzzle[cell] != BLACK]
    whites += sorted(set(puzzle.size.cells).difference(blacks, whites))
    if len(whites) % 3 == 2:
        doubtful = set(doubts).union(*map(around, doubts))
        for cell in sorted(blacks, key=lambda cell: cell not in doubtful):
            yield Edit(puzzle.with_cells({cell: EMPTY}), (cell,), f"make {cell_name(cell)} white")
    elif len(whites) % 3 == 0:
        pieces = trominoes.within([cell for cell in doubts if puzzle[cell] != BLACK])
        blackened = (_blackened(puzzle, cells) for cells in pieces)
        # On an open board, a black cell decides no more for being moved.
        if 3 * len(doubts) > 2 * len(whites):
            yield from islice(blackened, _BLACKENED_FIRST)
        yield from _near_moves(puzzle, set(doubts))
        yield from blackened
        if not pieces:
            yield from (_blackened(puzzle, [cell]) for cell in doubts if puzzle[cell] != BLACK)
        yield from (_move(puzzle, old, new) for new in whites for old in blacks)
    yield from (_blackened(puzzle, [cell]) for cell in whites)


def _near_moves(puzzle: Puzzle, doubts: set[Cell]) -> Iterator[Edit]:
    """By one or two cells, those into or out of the doubts first."""
    moves = []
    for old in puzzle.clues:
        near = {x for cell in around(old) for x in (cell, *around(cell))}
        moves += [(old, x) for x in sorted(near) if puzzle.size.holds(x) and puzzle[x] != BLACK]
    beside = doubts.union(*map(around, doubts))
    moves = [move for move in moves if beside.intersection(move)]
    moves.sort(key=lambda move: _distance(*move) + 2 * doubts.isdisjoint(move))
    return (_move(puzzle, *move) for move in moves)


def sparings(draft: Draft) -> Iterator[Edit]:
    """Black cells can go only three at a time, as a new piece among the old ones."""
    for cells in trominoes.within(list(draft.puzzle.clues)):
        rows = lettered(draft.answer, dict.fromkeys(cells, trominoes.letter_of(cells) or ""))
        puzzle = draft.puzzle.with_cells(dict.fromkeys(cells, EMPTY))
        yield Edit(puzzle, tuple(cells), f"make {names(cells)} white", rows)


def _piece_edits(draft: Draft, doubts: set[Cell]) -> Iterator[Edit]:
    puzzle = draft.puzzle
    pieces = [x for _, x in trominoes.read_pieces(draft.answer) if doubts.intersection(x)]
    for cells in pieces:
        beside = {x for cell in cells for x in around(cell)}.intersection(puzzle.clues)
        for old, new in ((old, new) for old in sorted(beside) for new in cells):
            slid = sorted({*cells, old} - {new})
            if letter := trominoes.letter_of(slid):
                rows = lettered(draft.answer, dict.fromkeys(slid, letter) | {new: SHADED})
                yield _move(puzzle, old, new)._replace(answer=rows)
    for cells in pieces:
        rows = lettered(draft.answer, dict.fromkeys(cells, SHADED))
        yield _blackened(puzzle, cells)._replace(answer=rows)


def _move(puzzle: Puzzle, old: Cell, new: Cell) -> Edit:
    text = f"move the black cell at {cell_name(old)} to {cell_name(new)}"
    return Edit(puzzle.with_cells({old: EMPTY, new: BLACK}), (old, new), text)


def _blackened(puzzle: Puzzle, cells: list[Cell]) -> Edit:
    changed = puzzle.with_cells(dict.fromkeys(cells, BLACK))
    return Edit(changed, tuple(cells), f"make {names(cells)} black")


def _distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
