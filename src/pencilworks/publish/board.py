"""A board as a drawing. Its look follows from the genre's traits, and works in black and white."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from pencilworks.publish.cells import CELL, HEAVY, THIN, centre, links, sides, square, strips
from pencilworks.publish.drawing import (
    DARK,
    GREY,
    INK,
    MID,
    PAPER,
    Boxes,
    Discs,
    Drawing,
    Lines,
    Placed,
    Shape,
    Text,
    centred,
)
from pencilworks.values.grid import Cell, Edge
from pencilworks.values.kinds import clue_kind, mark_kind
from pencilworks.values.puzzle import BLACK, Puzzle
from pencilworks.values.state import SHADED, WHITE, State, state_of, untouched

_MARGIN = 2.5
_GUTTER = 18
_TINT_RIM = 4
_FRESH_SHADE = "#505050"
_FAINT_WALL = "#909090"
_DIGITS = {1: (21, 1.0), 2: (20, 0.9), 3: (16, 0.85)}
"""Type size and squeeze, by the length of the number."""


@dataclass(frozen=True)
class Emphasis:
    """What a picture points out, beside the marks themselves."""

    tints: Mapping[Cell, str] = field(default_factory=dict)
    earlier: State | None = None
    """Marks that were there before. They are drawn faintly, so that the rest stand out."""
    overlay: Sequence[Shape] = ()


@dataclass(frozen=True)
class Pen:
    """What a kind of clue draws with."""

    fills: Mapping[Cell, str]
    shapes: list[Shape] = field(default_factory=list)

    def frame(self, cells: Iterable[Cell], inset: float) -> None:
        self.shapes.append(Boxes([square(cell, inset) for cell in cells], None, INK, THIN))

    def write(self, labels: Mapping[Cell, str], scale: float = 1) -> None:
        for cell, text in labels.items():
            size, squeeze = _DIGITS.get(len(text), (54 / len(text), 0.8))
            ink = INK if self.fills.get(cell, MID) == MID else PAPER
            self.shapes.append(centred(*centre(cell), text, size * scale, "regular", ink, squeeze))


def board(
    puzzle: Puzzle,
    marks: State | Sequence[str] | None = None,
    emphasis: Emphasis | None = None,
    *,
    coordinates: bool = False,
    heavy: float = HEAVY,
) -> Drawing:
    """The puzzle, with an answer or a half-done state if one is given.

    `heavy` is the width of the walls and the frame, up to 5.
    """
    width, height = puzzle.width * CELL, puzzle.height * CELL
    shapes = layers(puzzle, marks, emphasis or Emphasis(), heavy)
    shapes += _coordinates(puzzle) if coordinates else ()
    start = _MARGIN + (_GUTTER if coordinates else 0)
    return Drawing(
        start + width + _MARGIN,
        start + height + _MARGIN,
        [Placed(Drawing(width, height, shapes), start, start)],
        f"{puzzle.kind.title}, {puzzle.height}×{puzzle.width}",
    )


def layers(
    puzzle: Puzzle, marks: State | Sequence[str] | None, emphasis: Emphasis, heavy: float
) -> list[Shape]:
    """The shapes of a board whose top left corner is the origin."""
    state, earlier = state_of(puzzle, marks), emphasis.earlier
    pen = Pen(_fills(puzzle, state, earlier))
    clue_kind(puzzle.kind).draw(puzzle, pen)
    return [
        *_grounds(pen.fills, emphasis.tints),
        _grid(puzzle),
        *_edge_marks(puzzle, state, earlier, heavy),
        Lines(sides(puzzle.walls), INK, heavy),
        Boxes([(0, 0, puzzle.width * CELL, puzzle.height * CELL)], None, INK, heavy),
        *pen.shapes,
        *_whites(puzzle, state, earlier),
        *emphasis.overlay,
    ]


def _fills(puzzle: Puzzle, state: State, earlier: State | None) -> dict[Cell, str]:
    # Shading that can hold digits or walls is light enough for them to show on it.
    usual = DARK if clue_kind(puzzle.kind).unshaded else MID
    fills = {}
    for cell in state.cells(SHADED):
        if puzzle[cell] == BLACK:
            fills[cell] = INK
        elif earlier is None:
            fills[cell] = usual
        elif earlier[cell] == SHADED:
            fills[cell] = MID
        else:
            fills[cell] = _FRESH_SHADE
    return fills


def _grounds(fills: Mapping[Cell, str], tints: Mapping[Cell, str]) -> Iterator[Shape]:
    for colour in sorted(set(tints.values())):
        yield Boxes(strips(cell for cell in tints if tints[cell] == colour), colour)
    for colour in sorted(set(fills.values())):
        cells = [cell for cell in fills if fills[cell] == colour]
        rimmed = [square(cell, _TINT_RIM) for cell in cells if cell in tints]
        yield Boxes(strips(cell for cell in cells if cell not in tints) + rimmed, colour)


def _grid(puzzle: Puzzle) -> Lines:
    """Dashed where the player draws walls, so that a pencil line stands out from it."""
    width, height = puzzle.width * CELL, puzzle.height * CELL
    upright = [(x, 0, x, height) for x in range(CELL, width, CELL)]
    level = [(0, y, width, y) for y in range(CELL, height, CELL)]
    return Lines(upright + level, GREY, THIN, 0 if mark_kind(puzzle.kind).shades else CELL / 12)


def _edge_marks(
    puzzle: Puzzle, state: State, earlier: State | None, heavy: float
) -> Iterator[Shape]:
    def inner(edges: frozenset[Edge]) -> set[Edge]:
        return {each for each in edges if all(map(puzzle.size.holds, each))}

    # A whole piece shows its joins by its outline.
    letters = mark_kind(puzzle.kind).letters
    joins = {(a, b) for a, b in inner(state.joins) if not (state[a] == state[b] in letters)}
    walls = inner(state.walls)
    if earlier is not None:
        yield Lines(links(joins & earlier.joins), MID, 2)
        yield Lines(sides(walls & earlier.walls), _FAINT_WALL, heavy)
        joins, walls = joins - earlier.joins, walls - earlier.walls
    yield Lines(links(joins), GREY if earlier is None else INK, 2)
    yield Lines(sides(walls), INK, heavy)


def _whites(puzzle: Puzzle, state: State, earlier: State | None) -> Iterator[Shape]:
    """Cells known to be white: a dot, or a ring round a number. An answer needs neither."""
    if state.finished and earlier is None:
        return
    printed = untouched(puzzle)
    cells = [cell for cell in state.cells(WHITE) if printed[cell] != WHITE]
    numbered = clue_kind(puzzle.kind).labels(puzzle)
    fresh = {cell for cell in cells if earlier is not None and earlier[cell] != WHITE}
    for new, radius, colour, width in ((False, 2.2, GREY, 0.8), (True, 4, INK, 1.6)):
        chosen = [cell for cell in cells if (cell in fresh) == new]
        yield Discs([centre(cell) for cell in chosen if cell not in numbered], radius, colour)
        yield Discs([centre(x) for x in chosen if x in numbered], 13.5, None, colour, width)


def _coordinates(puzzle: Puzzle) -> Iterator[Text]:
    for r in range(puzzle.height):
        yield centred(-_GUTTER / 2 - 2, centre((r, 0))[1], str(r + 1), 11, fill=GREY, squeeze=0.85)
    for c in range(puzzle.width):
        yield centred(centre((0, c))[0], -_GUTTER / 2 - 1, str(c + 1), 11, fill=GREY, squeeze=0.85)
