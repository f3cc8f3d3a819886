"""What a player has marked on a board, finished or not."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pencilworks.values.errors import InputError
from pencilworks.values.grid import Cell, Edge, cell_name
from pencilworks.values.kinds import clue_kind, mark_kind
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


class BareRows(State):
    """A state that came in a form with no room for edges, so only letters tell its pieces."""


def untouched(puzzle: Puzzle) -> State:
    """The board as printed: black cells, and clues that are white by rule."""
    given = WHITE if clue_kind(puzzle.kind).unshaded else OPEN
    marks = (SHADED if x == BLACK else OPEN if x == EMPTY else given for x in puzzle.cells)
    return State(puzzle.size.rows("".join(marks)))


def state_of(puzzle: Puzzle, marks: State | Sequence[str] | None, *, close: bool = True) -> State:
    """An answer or a half-done state, checked against its puzzle and put in normal form.

    What `untouched` shows is filled in. A piece spelled in letters gains its walls and joins, and
    with `close`, one closed by walls gains its letters and joins.
    """
    if marks is None:
        return untouched(puzzle)
    state = as_state(marks)
    _check_characters(puzzle, state.rows)
    rows = tuple(
        "".join([given if x == OPEN else x for x, given in zip(row, printed, strict=True)])
        for row, printed in zip(state.rows, untouched(puzzle).rows, strict=True)
    )
    return mark_kind(puzzle.kind).normal(puzzle, State(rows, state.walls, state.joins), close)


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


def as_state(marks: State | Sequence[str]) -> State:
    """Marks just as they were given, whether as a state, a list of rows or one string."""
    if isinstance(marks, State):
        return marks
    if isinstance(marks, str):
        marks = marks.split()
    if not isinstance(marks, Sequence) or not all(isinstance(row, str) for row in marks):
        raise InputError("an answer or state is a list of row strings")
    return BareRows(tuple(marks))


def _check_characters(puzzle: Puzzle, rows: Sequence[str]) -> None:
    if len(rows) != puzzle.height:
        raise InputError(f"the marks have {len(rows)} rows, but the board has {puzzle.height}")
    pieces = not mark_kind(puzzle.kind).shades
    allowed = SHADED + WHITE + OPEN + mark_kind(puzzle.kind).letters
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
