"""A board as text, for every kind of clue and mark. Colour adds emphasis but never meaning."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from pencilworks.cli.terminal import COLUMNS, paint, width
from pencilworks.values.grid import Cell, Edge
from pencilworks.values.kinds import clue_kind, mark_kind
from pencilworks.values.puzzle import BLACK, EMPTY, Puzzle
from pencilworks.values.state import OPEN, SHADED, WHITE, State, state_of

SOLID, FOG, DOT = "█", "░", "·"

# By which of the four walls meet at a corner: up 8, down 4, left 2, right 1.
_CORNERS = " ╺╸━╻┏┓┳╹┗┛┻┃┣┫╋"
_GUTTER = "   "


def draw(
    puzzle: Puzzle,
    marks: State | Sequence[str] | None = None,
    *,
    flagged: Iterable[Cell] = (),
    cited: Iterable[Cell] = (),
    labels: Mapping[Cell, str] | None = None,
) -> str:
    """The puzzle with any marks, and with `labels`, if given, in place of its numbers.

    Flagged cells are in (round) brackets, and cited ones in [square].
    """
    if labels is None:
        labels = clue_kind(puzzle.kind).labels(puzzle)
    brackets = dict.fromkeys(cited, ("[]", "cyan")) | dict.fromkeys(flagged, ("()", "red"))
    return "\n".join(_Drawing(puzzle, marks, labels, brackets).lines())


def beside(boards: Sequence[str]) -> str:
    """Blocks of text side by side, as many to a row as fit."""
    blocks = [board.split("\n") for board in boards]
    widest = max(width(line) for block in blocks for line in block)
    fitting = max(1, (COLUMNS + len(_GUTTER)) // (widest + len(_GUTTER)))
    rows = [
        "\n".join(
            _GUTTER.join(line + " " * (widest - width(line)) for line in lines).rstrip()
            for lines in zip_longest(*blocks[start : start + fitting], fillvalue="")
        )
        for start in range(0, len(blocks), fitting)
    ]
    return "\n\n".join(rows)


def undecided_key(puzzle: Puzzle) -> str:
    """How to tell an undecided cell of this genre."""
    return f"{FOG if mark_kind(puzzle.kind).shades else DOT} undecided"


class _Drawing:
    def __init__(
        self,
        puzzle: Puzzle,
        marks: State | Sequence[str] | None,
        labels: Mapping[Cell, str],
        brackets: dict[Cell, tuple[str, str]],
    ) -> None:
        kind = puzzle.kind
        self.puzzle, self.labels, self.brackets = puzzle, labels, brackets
        self.state = state_of(puzzle, marks)
        self.foggy = marks is not None and mark_kind(kind).shades
        self.ruled = clue_kind(kind).has_regions or not mark_kind(kind).shades
        self.walls = puzzle.walls | self.state.walls | self._round_black_cells()
        # Brackets take the place of a cell's fill, so a number between them needs room for some.
        crowded = [
            len(label) + (cell in brackets and self._fill(cell) != " ")
            for cell, label in self.labels.items()
        ]
        self.inner = max([1, len(str(puzzle.width)) - 1, *crowded])

    def lines(self) -> list[str]:
        height, columns = self.puzzle.size
        margin, span = len(str(height)), self.inner + 2 + self.ruled
        ruler = "".join(f"{c + 1:>{self.inner + 1}}".ljust(span) for c in range(columns))
        if self.inner == 1:  # A two-digit column number starts over the cell's centre.
            ruler = " " + "".join(str(c + 1).ljust(span) for c in range(columns))
        lines = [" " * (margin + 2) + paint(ruler.rstrip(), "dim")]
        for r in range(height + 1):
            if self.ruled or r in (0, height):
                lines.append(" " * (margin + 1) + self._line_above(r))
            if r < height:
                lines.append(f"{paint(f'{r + 1:>{margin}}', 'dim')} {self._row(r)}")
        return lines

    def _row(self, r: int) -> str:
        parts = ["┃"]
        for c in range(self.puzzle.width):
            parts.append(self._cell((r, c)))
            if self.ruled or c + 1 == self.puzzle.width:
                parts.append(self._between(((r, c), (r, c + 1)), "┃", "═"))
        return "".join(parts)

    def _line_above(self, r: int) -> str:
        parts = [self._corner(r, 0)]
        for c in range(self.puzzle.width):
            span = self.inner + 2
            parts.append(self._between(((r - 1, c), (r, c)), "━" * span, "║".center(span)))
            if self.ruled or c + 1 == self.puzzle.width:
                parts.append(self._corner(r, c + 1))
        return "".join(parts)

    def _between(self, edge: Edge, wall: str, join: str) -> str:
        if self._is_wall(edge):
            return wall
        first, second = (self._fill(cell) for cell in edge)
        if edge in self.state.joins and self.state[edge[0]] == OPEN:
            return paint(join, "green")
        return _filled(first if first == second else " ", len(wall))

    def _corner(self, r: int, c: int) -> str:
        """The corner at the top left of a cell."""
        a, b, x, y = (r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)
        walls = [self._is_wall(edge) for edge in ((a, b), (x, y), (a, x), (b, y))]
        if any(walls):
            return _CORNERS[sum(bit for bit, wall in zip((8, 4, 2, 1), walls, strict=True) if wall)]
        fills = {self._fill(cell) for cell in (a, b, x, y)}
        return _filled(fills.pop(), 1) if len(fills) == 1 else " "

    def _is_wall(self, edge: Edge) -> bool:
        inside = sum(map(self.puzzle.size.holds, edge))
        return inside == 1 or (inside == 2 and edge in self.walls)

    def _fill(self, cell: Cell) -> str:
        mark = self.state[cell]
        return SOLID if mark == SHADED else FOG if mark == OPEN and self.foggy else " "

    def _cell(self, cell: Cell) -> str:
        fill, label = self._fill(cell), self.labels.get(cell, "")
        pair, colour = self.brackets.get(cell, ("", ""))
        if label:
            face = paint(label, "bold", "reverse" if fill == SOLID else "", colour)
        elif fill == " ":
            label = DOT if self.state[cell] in (OPEN, WHITE) else self.state[cell]
            face = paint(label, colour or "dim")
        else:
            face = ""
        middle = _filled(fill, self.inner - len(label), colour) + face
        if pair:
            return paint(pair[0], "bold", colour) + middle + paint(pair[1], "bold", colour)
        return _filled(fill, 1) + middle + _filled(fill, 1)

    def _round_black_cells(self) -> frozenset[Edge]:
        puzzle = self.puzzle
        if BLACK not in puzzle.cells:
            return frozenset()
        edges = puzzle.size.edges
        return frozenset((a, b) for a, b in edges if {puzzle[a], puzzle[b]} == {BLACK, EMPTY})


def _filled(fill: str, length: int, colour: str = "") -> str:
    style = "" if fill == " " or not length else colour or ("dim" if fill == FOG else "")
    return paint(fill * length, style)
