"""What a player has marked on a board, finished or not."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pencilworks.values.errors import InputError
from pencilworks.values.grid import Cell, Edge, areas, around, cell_name, edge
from pencilworks.values.pieces import SHAPES, letter_of, piece_edges, read_pieces
from pencilworks.values.puzzle import BLACK, EMPTY, Puzzle

SHADED = "#"
WHITE = "."
OPEN = "?"


@dataclass(frozen=True)
class State:
    """Rows of answer characters with `?` for undecided cells; with pieces, edge marks too.

    A wall parts two cells and a join puts them in one piece. Black cells are walled off without
    being marked.
    """

    rows: tuple[str, ...]
    walls: frozenset[Edge] = frozenset()
    joins: frozenset[Edge] = frozenset()

    def __getitem__(self, cell: Cell) -> str:
        return self.rows[cell[0]][cell[1]]

    def __str__(self) -> str:
        return "\n".join(self.rows)

    @property
    def finished(self) -> bool:
        return not any(OPEN in row for row in self.rows)

    def cells(self, characters: str) -> list[Cell]:
        """The cells that show any of these characters, in reading order."""
        return [
            (r, c) for r, row in enumerate(self.rows) for c, x in enumerate(row) if x in characters
        ]


def untouched(puzzle: Puzzle) -> State:
    """The board as printed: black cells, and clues that are white by rule."""
    given = WHITE if puzzle.kind.clues_unshaded else OPEN
    marks = (SHADED if x == BLACK else OPEN if x == EMPTY else given for x in puzzle.cells)
    return State(puzzle.size.rows("".join(marks)))


def state_of(puzzle: Puzzle, marks: State | Sequence[str] | None, *, close: bool = True) -> State:
    """An answer or a half-done state, checked against its puzzle and put in normal form.

    What `untouched` shows is filled in. A piece spelled in letters gains its walls and joins, and
    with `close`, one closed by walls gains its letters and joins.
    """
    if marks is None:
        return untouched(puzzle)
    state = marks if isinstance(marks, State) else State(_rows(marks))
    _check_characters(puzzle, state.rows)
    rows = [
        [given if x == OPEN else x for x, given in zip(row, printed, strict=True)]
        for row, printed in zip(state.rows, untouched(puzzle).rows, strict=True)
    ]
    if puzzle.kind.marks == "pieces":
        return _with_pieces(puzzle, rows, state, close)
    return State(tuple(map("".join, rows)))


def with_marks(
    state: State,
    cells: Iterable[tuple[int, int, str]],
    walls: Iterable[Edge] = (),
    joins: Iterable[Edge] = (),
) -> State:
    rows = list(state.rows)
    for r, c, character in cells:
        rows[r] = rows[r][:c] + character + rows[r][c + 1 :]
    return State(tuple(rows), state.walls.union(walls), state.joins.union(joins))


def _rows(marks: Sequence[str]) -> tuple[str, ...]:
    if isinstance(marks, str):
        return tuple(marks.split())
    if not isinstance(marks, Sequence) or not all(isinstance(row, str) for row in marks):
        raise InputError("an answer or state is a list of row strings")
    return tuple(marks)


def _check_characters(puzzle: Puzzle, rows: Sequence[str]) -> None:
    if len(rows) != puzzle.height:
        raise InputError(f"the marks have {len(rows)} rows, but the board has {puzzle.height}")
    pieces = puzzle.kind.marks == "pieces"
    allowed = SHADED + WHITE + OPEN + ("".join(SHAPES) if pieces else "")
    for r, row in enumerate(rows):
        if len(row) != puzzle.width:
            raise InputError(
                f"row {r + 1} of the marks has {len(row)} cells, but the board has {puzzle.width}"
            )
        for c, x in enumerate(row):
            if x not in allowed:
                raise InputError(
                    f"{cell_name((r, c))} is marked {x!r}, not one of: {' '.join(allowed)}"
                )
            if pieces and x not in OPEN + WHITE and (x == SHADED) != (puzzle[r, c] == BLACK):
                colour = "white" if x == SHADED else "black"
                raise InputError(f"{cell_name((r, c))} is marked {x!r}, but is a {colour} cell")


def _checked_edges(puzzle: Puzzle, edges: Iterable[Edge]) -> set[Edge]:
    """Rim edges are allowed, since files can hold stray walls there."""
    found = {edge((a[0], a[1]), (b[0], b[1])) for a, b in edges}
    for a, b in found:
        if b not in around(a) or not (puzzle.size.holds(a) or puzzle.size.holds(b)):
            raise InputError(f"{cell_name(a)} and {cell_name(b)} share no edge on this board")
    return found


def _with_pieces(puzzle: Puzzle, rows: list[list[str]], state: State, close: bool) -> State:
    size = puzzle.size
    white = {cell for cell in size.cells if puzzle[cell] != BLACK}
    walls, joins = _checked_edges(puzzle, state.walls), _checked_edges(puzzle, state.joins)
    for r, c in size.cells:
        if (r, c) not in white:
            rows[r][c] = SHADED
        elif rows[r][c] == WHITE:
            rows[r][c] = OPEN
    for _, cells in read_pieces(state.rows):
        round_it, within = piece_edges(size, cells)
        walls |= {each for each in round_it if white.issuperset(each)}
        joins |= within
    for part in areas(white, lambda a, b: edge(a, b) not in walls) if close else ():
        letter = letter_of(part)
        if letter and all(rows[r][c] in (OPEN, letter) for r, c in part):
            joins |= piece_edges(size, part)[1]
            for r, c in part:
                rows[r][c] = letter
    return State(tuple(map("".join, rows)), frozenset(walls), frozenset(joins))
