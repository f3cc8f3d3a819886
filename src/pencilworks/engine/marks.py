"""The variables that a player sees: shaded cells, or joins between cells."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from pencilworks.engine._solver import Rows
from pencilworks.engine.constraints import FALSE, Constraints
from pencilworks.values.facts import Facts, Piece
from pencilworks.values.grid import Cell, Edge
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import BLACK, Puzzle
from pencilworks.values.state import OPEN, SHADED, State

_CHARACTERS = bytes.maketrans(b"\0\1", b".#")

Completion = tuple[Facts, list[int], list[int]]
"""New marks and all that they bring, as facts and as literals; and the old marks that it takes."""


class Candidates(NamedTuple):
    """Shapes laid on the board: for each its variable, its cells and which shape it is."""

    chosen: list[int]
    cells: Rows
    shapes: list[int]

    def on(self, area: int) -> Rows:
        """For each cell, the variables of the candidates that lie on it."""
        return self.cells.inverted(area).look_up(self.chosen)

    def plus(self, other: Candidates) -> Candidates:
        """Both together. `shapes` keeps the numbers that each gave them."""
        cells = self.cells.above(other.cells)
        return Candidates(self.chosen + other.chosen, cells, self.shapes + other.shapes)


class Shading:
    """One variable a cell, true where it is shaded."""

    def __init__(self, puzzle: Puzzle, made: Constraints) -> None:
        self._size = puzzle.size
        self.cells = made.variables(len(puzzle.cells))
        self.first = self.cells[0]
        made.kernel.set_marks(self.cells)
        made.kernel.set_outputs(self.cells)

    @cached_property
    def whites(self) -> list[int]:
        return [-cell for cell in self.cells]

    def shaded(self, cells: Rows) -> Rows:
        """The literals that shade these cells; `~` makes them white."""
        return cells.look_up(self.cells)

    def places(self) -> Mapping[tuple[Cell], int]:
        """The variable of each mark, by its cell or by the two cells of its edge."""
        return {(cell,): each for cell, each in zip(self._size.cells, self.cells, strict=True)}

    def read(self, outputs: bytes) -> tuple[str, ...]:
        return self._size.rows(outputs.translate(_CHARACTERS).decode())

    def literals(self, state: State) -> list[int]:
        marks = zip(self.cells, "".join(state.rows), strict=True)
        return [cell if mark == SHADED else -cell for cell, mark in marks if mark != OPEN]

    def differing(self, rows: Sequence[str]) -> list[int]:
        """A clause that every other answer satisfies."""
        return [-literal for literal in self.literals(State(tuple(rows)))]

    def complete(self, new: list[int], known: set[int]) -> Completion:
        return self.describe(sorted(new, key=abs)), new, []

    def order(self, literal: int) -> int:
        return abs(literal)

    def describe(self, literals: list[int]) -> Facts:
        first, last, width = self.first, self.cells[-1], self._size.width
        shaded = [divmod(each - first, width) for each in literals if first <= each <= last]
        white = [divmod(-each - first, width) for each in literals if first <= -each <= last]
        return Facts(tuple(shaded), tuple(white))


class Tiling:
    """One variable an inner edge, true where a piece spans it, and one for each possible piece."""

    def __init__(self, puzzle: Puzzle, made: Constraints) -> None:
        self._made, self._size, self._kind = made, puzzle.size, mark_kind(puzzle.kind)
        self._letters = self._kind.letters
        cells, edges, area = puzzle.cells, made.board.edges, len(puzzle.cells)
        self.blacks, whites = list[int](), list[int]()
        for cell, value in enumerate(cells):
            (self.blacks if value == BLACK else whites).append(cell)
        self.needed = [FALSE] * area
        """For each cell, the literal that says it must be in a piece."""
        for cell, guard in zip(whites, made.guards(made.cover_guards, whites), strict=True):
            self.needed[cell] = guard

        height, width = self._size
        self.joins = made.variables(2 * area - height - width)
        self.first = self.joins[0] if self.joins else 0
        self._open_edges = Rows([whites]).join(edges, times=2)[0]
        self._open_edges.sort()
        self.possible_joins = self.joins
        """Like `joins`, but false beside a black cell that cannot be switched off."""
        if not made.switchable:
            self.possible_joins = [FALSE] * len(self.joins)
            for edge in self._open_edges:
                self.possible_joins[edge] = self.joins[edge]
        avoid = () if made.switchable else self.blacks
        laid, shapes = made.board.place(list(self._kind.shapes.values()), avoid, None)
        self.pieces = Candidates(made.variables(len(shapes)), laid, shapes)
        self.on_cell = self.pieces.cells.inverted(area)
        """The pieces that lie on each cell."""
        self.within = self.pieces.cells.join(edges, times=2)
        """The two edges inside each piece."""
        self.around = self.pieces.cells.join(edges, times=1)
        """The inner edges of the board that lie round each piece."""
        self.ends = edges.inverted(len(self.joins))
        """The two cells of each edge."""
        self._letter_marks: dict[int, tuple[Cell, str]] = {}
        made.kernel.set_marks([self.joins[edge] for edge in self._open_edges])
        made.kernel.set_outputs(self.pieces.chosen)
        made.kernel.set_candidates(self.pieces.chosen)
        # Laying pieces in reading order leaves one open area, not islands of the wrong size.
        made.kernel.set_preferred(
            Rows([range(area)]).join(self.on_cell).look_up(self.pieces.chosen)[0]
        )

    def joined(self, edges: Rows) -> Rows:
        """The literals that join across these edges; `~` makes them walls."""
        return edges.look_up(self.joins)

    def places(self) -> Mapping[Edge, int]:
        return self._join_of

    def read(self, outputs: bytes) -> tuple[str, ...]:
        letters, (_, cells, shapes) = [SHADED] * self._size.area, self.pieces
        for piece in compress(range(len(outputs)), outputs):
            letter = self._letters[shapes[piece]]
            for cell in cells[piece]:
                letters[cell] = letter
        return self._size.rows("".join(letters))

    @cached_property
    def _join_of(self) -> dict[Edge, int]:
        edges = self._size.edges
        return {edges[each]: self.joins[each] for each in self._open_edges}

    def literals(self, state: State) -> list[int]:
        """The marks of a state in normal form. Edges of the rim and of black cells say nothing."""
        join_of = self._join_of
        found = [join_of[edge] for edge in sorted(state.joins) if edge in join_of]
        found += [-join_of[edge] for edge in sorted(state.walls) if edge in join_of]
        whole = {cell for cells in self._kind.pieces(state.rows) for cell in cells}
        loose = [cell for cell in state.cells(self._letters) if cell not in whole]
        return found + self._letter_literals({cell: state[cell] for cell in loose})

    def _letter_literals(self, letters: dict[Cell, str]) -> list[int]:
        """A letter outside any whole piece rules out the other shapes on its cell."""
        if not letters:
            return []
        made, pieces = self._made, self.pieces
        cells = [self._size.offset(cell) for cell in letters]
        on = self.on_cell
        others = [
            [
                -pieces.chosen[piece]
                for piece in on[cell]
                if self._letters[pieces.shapes[piece]] != x
            ]
            for cell, x in zip(cells, letters.values(), strict=True)
        ]
        marks, ruled_out = made.variables(len(cells)), Rows(others)
        rule = made.add_rule(0, "letter", Rows.column(cells), ruled_out)
        made.kernel.add_implications(rule, marks, ruled_out)
        self._letter_marks.update(zip(marks, letters.items(), strict=True))
        return marks

    def differing(self, rows: Sequence[str]) -> list[int]:
        """A clause that every other answer satisfies."""
        join_of = self._join_of
        spans = ((a, b) for cells in self._kind.pieces(rows) for a in cells for b in cells)
        return [-join_of[edge] for edge in spans if edge in join_of]

    @cached_property
    def _spanning(self) -> Rows:
        return self.within.inverted(len(self.joins))

    def complete(self, new: list[int], known: set[int]) -> Completion:
        """A piece is finished by its second join: it gains its letters and its walls."""
        size, letters, walls, needs = self._size, [], set[int](), []
        edges = [literal - self.first for literal in new if literal > 0]
        for piece in {piece for each in edges for piece in self._spanning[each]}:
            joins = [self.joins[each] for each in self.within[piece]]
            if known.issuperset(joins):
                letter = self._letters[self.pieces.shapes[piece]]
                letters += [(size.cell(cell), letter) for cell in self.pieces.cells[piece]]
                rim = [each for each in self.around[piece] if size.edges[each] in self._join_of]
                walls.update(-self.joins[each] for each in rim)
                needs += [join for join in joins if join not in new]
        new = new + sorted(walls - known)
        facts = self.describe(sorted(new, key=abs))
        return facts._replace(letters=tuple(letters)) if letters else facts, new, needs

    def order(self, literal: int) -> tuple[bool, Edge]:
        """Joins before walls, each in reading order."""
        return literal < 0, self._size.edges[abs(literal) - self.first]

    def describe(self, literals: list[int]) -> Facts:
        size, pieces, edges = self._size, self.pieces, len(self.joins)
        letters, walls, joins = [], list[Edge](), list[Edge]()
        placed, struck = list[Piece](), list[Piece]()
        for literal in literals:
            # The pieces' variables come straight after the edges'.
            if 0 <= (index := abs(literal) - self.first) < edges:
                (joins if literal > 0 else walls).append(size.edges[index])
            elif 0 <= (index := index - edges) < len(pieces.chosen):
                piece = (
                    self._letters[pieces.shapes[index]],
                    tuple(map(size.cell, pieces.cells[index])),
                )
                (placed if literal > 0 else struck).append(piece)
            elif literal in self._letter_marks:
                letters.append(self._letter_marks[literal])
        return Facts(
            (), (), tuple(letters), tuple(walls), tuple(joins), tuple(placed), tuple(struck)
        )
