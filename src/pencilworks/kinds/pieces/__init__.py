"""Three-cell pieces, marked by their letters or by walls and joins between cells."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from pencilworks.kinds import MarkKind
from pencilworks.kinds.pieces.trominoes import SHAPES, letter_of, read_pieces, tilings
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Cell, Edge, areas, around, cell_name, edge, edges_of
from pencilworks.values.phrases import counted
from pencilworks.values.puzzle import BLACK, BLACK_SIGNS, Puzzle
from pencilworks.values.state import OPEN, SHADED, WHITE, State, as_state, state_of, untouched

if TYPE_CHECKING:
    from pencilworks.formats.entry import Entry
    from pencilworks.formats.penpa_coding import Layer, Points
    from pencilworks.formats.penpa_reading import Canvas
    from pencilworks.formats.pzprv3 import Block, Blocks

_WALL_STYLE, _CROSS = 3, 98
_TRANSPOSED = {x: letter_of(sorted((c, r) for r, c in SHAPES[x])) or x for x in SHAPES}
_NO_LABEL = ("", WHITE, OPEN)
_SPELLINGS = {x: x.upper() for x in (*SHAPES, *map(str.lower, SHAPES))}


class Pieces(MarkKind):
    shades = False
    letters = "".join(SHAPES)
    shapes = SHAPES
    transposed = _TRANSPOSED
    brute_limit, small_board = 36, 16
    spellings = _SPELLINGS
    penpa_mode = '"lineE"~["1",3]'
    penpa_check = "sol_loopedge"

    def normal(self, puzzle: Puzzle, state: State, close: bool) -> State:
        size = puzzle.size
        white = {cell for cell in size.cells if puzzle[cell] != BLACK}
        walls, joins = _checked_edges(puzzle, state.walls), _checked_edges(puzzle, state.joins)
        marks = {x: state[x].replace(WHITE, OPEN) if x in white else SHADED for x in size.cells}
        for _, cells in read_pieces(state.rows):
            round_it, within = edges_of(size, cells)
            walls |= {each for each in round_it if white.issuperset(each)}
            joins |= within
        for part in areas(white, lambda a, b: edge(a, b) not in walls) if close else ():
            letter = letter_of(part)
            if letter and all(marks[cell] in (OPEN, letter) for cell in part):
                joins |= edges_of(size, part)[1]
                marks |= dict.fromkeys(part, letter)
        return State(size.rows("".join(marks.values())), frozenset(walls), frozenset(joins))

    def pieces(self, rows: Sequence[str]) -> Iterator[list[Cell]]:
        return (cells for _, cells in read_pieces(rows))

    def letter_of(self, cells: Sequence[Cell]) -> str | None:
        return letter_of(cells)

    def as_answer(self, state: State) -> tuple[str, ...]:
        return state.rows

    def markings(self, puzzle: Puzzle) -> Iterator[State]:
        size = puzzle.size
        for letters in tilings(frozenset(untouched(puzzle).cells(OPEN + WHITE))):
            yield State(size.rows("".join([letters.get(cell, SHADED) for cell in size.cells])))

    def obstacle(self, puzzle: Puzzle) -> tuple[tuple[Cell, ...], str] | None:
        white = [cell for cell in puzzle.size.cells if puzzle[cell] != BLACK]
        if odd := min((area for area in areas(white) if len(area) % 3), key=len, default=None):
            size = f"{counted(len(odd), 'cell')} at {cell_name(odd[0])}"
            return tuple(odd), f"The white area of {size} cannot be cut into threes."
        return None

    def read_labels(self, puzzle: Puzzle, tokens: list[str]) -> State | None:
        """Such as `AAA#`. One strange sign among the letters of shapes is a slip, not a label."""
        signs = dict(zip(puzzle.size.cells, tokens, strict=True))
        black = {signs.pop(cell) for cell in puzzle.clues}
        label = {cell: x for cell, x in signs.items() if x not in _NO_LABEL}
        strange = [x for x in label.values() if x not in _SPELLINGS]
        if len(set(strange)) == len(strange) or not all(map(str.isalnum, label.values())):
            return None
        if not black <= {*BLACK_SIGNS, *_NO_LABEL, "-", "0", "-1"}:
            return None
        parts = areas(label, lambda a, b: label[a] == label[b])
        letters = {cell: letter_of(part) for part in parts for cell in part}
        printed = untouched(puzzle)
        if all(letters.values()):
            text = "".join(letters.get(x) or printed[x] for x in puzzle.size.cells)
            return as_state(puzzle.size.rows(text))
        edges = [(a, b) for a, b in puzzle.size.edges if a in signs and b in signs]
        walls = frozenset((a, b) for a, b in edges if label.get(a) != label.get(b))
        return State(printed.rows, walls)

    def read_pzprv3(self, puzzle: Puzzle, blocks: Blocks) -> State:
        """The blocks of edges include the rim."""
        across = blocks.block(puzzle.height, puzzle.width + 1, "[012]|-1", "the upright edges")
        down = blocks.block(puzzle.height + 1, puzzle.width, "[012]|-1", "the level edges")
        tokens = {((r, c - 1), (r, c)): token for (r, c), token in across.items()}
        tokens |= {((r - 1, c), (r, c)): token for (r, c), token in down.items()}
        printed = untouched(puzzle)
        white = set(printed.cells(OPEN))
        # The outline of the white cells is a wall already.
        walls = [x for x in tokens if tokens[x] in ("1", "2") and len(white.intersection(x)) != 1]
        joins = [x for x in tokens if tokens[x] in ("-1", "2") and white.issuperset(x)]
        return State(printed.rows, frozenset(walls), frozenset(joins))

    def write_pzprv3(self, entry: Entry, clues: list[Block]) -> list[Block]:
        (height, width), (state, notes) = entry.puzzle.size, entry.to_draw()

        def drawn(side: Edge) -> str:
            joined = notes and side in state.joins
            return ("2" if joined else "1") if side in state.walls else "-1" if joined else "0"

        return [
            *clues,
            (height, width + 1, lambda x: drawn(((x[0], x[1] - 1), x))),
            (height + 1, width, lambda x: drawn(((x[0] - 1, x[1]), x))),
        ]

    def read_penpa(self, puzzle: Puzzle, canvas: Canvas, layer: Layer) -> State:
        printed, points, lines = untouched(puzzle), canvas.points, layer["lineE"]
        edges = [(a, b) for a, b in puzzle.size.edges if printed[a] == printed[b] == OPEN]
        walls = [x for x in edges if points.wall(x) in lines]
        joins = [x for x in edges if points.midpoint(x) in lines or points.link(x) in layer["line"]]
        return State(printed.rows, frozenset(walls), frozenset(joins))

    def penpa_answer(self, puzzle: Puzzle, drawn: State) -> State:
        spelled = state_of(puzzle, drawn)
        return as_state(spelled.rows) if spelled.finished else drawn

    def write_penpa(self, puzzle: Puzzle, state: State, notes: bool, points: Points) -> Layer:
        edges = [(a, b) for a, b in puzzle.size.edges if BLACK not in (puzzle[a], puzzle[b])]
        joins = {points.midpoint(x): _CROSS for x in edges if notes and x in state.joins}
        return {"lineE": joins | {points.wall(x): _WALL_STYLE for x in edges if x in state.walls}}


def _checked_edges(puzzle: Puzzle, edges: Iterable[Edge]) -> set[Edge]:
    """Rim edges are allowed, since files can hold stray walls there."""
    found = {edge((a[0], a[1]), (b[0], b[1])) for a, b in edges}
    for a, b in found:
        if b not in around(a) or not (puzzle.size.holds(a) or puzzle.size.holds(b)):
            raise InputError(f"{cell_name(a)} and {cell_name(b)} share no edge on this board")
    return found


KIND = Pieces
