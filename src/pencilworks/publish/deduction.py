"""Pictures of the steps of an explanation.

New marks are black and earlier ones grey. A refutation also shows its trial: each mark that the
assumption forces is hollow and carries the letter of its line, and the contradiction is crossed.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase

from pencilworks.publish.board import Emphasis
from pencilworks.publish.cells import CELL, centre, links, sides, square
from pencilworks.publish.drawing import DARK, INK, PAPER, Boxes, Discs, Lines, Shape, centred
from pencilworks.reasoning.steps import Step
from pencilworks.values.grid import Cell, Edge, edges_of
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import SHADED, WHITE, State, state_of, with_marks

FOCUS = "#ffe28a"
"""The tint of the cells to look at. It prints as a light grey."""


def after(puzzle: Puzzle, state: State, steps: Sequence[Step]) -> State:
    """`state` with the marks of all these steps, put in normal form only once."""
    for step in steps:
        state = with_marks(state, step.sets, step.walls, step.joins)
    return state_of(puzzle, state)


def step_emphasis(puzzle: Puzzle, before: State, step: Step, focus: str = FOCUS) -> Emphasis:
    return Emphasis(dict.fromkeys(step.because, focus), before, list(_trial(puzzle, step)))


def run_emphasis(before: State, steps: Sequence[Step], first: int) -> Emphasis:
    """Several steps in one picture, with their numbers, from `first`, on the cells they decide."""
    labels: dict[Cell, str] = {}
    for number, step in enumerate(steps, first):
        labels |= {cell: str(number) for cell in _touched(step, labels)}
    return Emphasis({}, before, list(corner_labels(labels)))


def lettered(step: Step) -> list[tuple[str, Step]]:
    """The lines of a refutation. Those too late or too deep for the picture have no letter."""
    letters, top = iter(ascii_lowercase), step.substeps[0].depth if step.substeps else 0
    return [
        (next(letters, "") if each.depth == top and each.kind != "contradiction" else "", each)
        for each in step.substeps
    ]


def corner_labels(labels: Mapping[Cell, str]) -> Iterator[Shape]:
    """A small tag in the top left corner of each cell."""
    tags = {
        cell: (*square(cell, 1.5)[:2], min(29, 2 + 6.2 * len(text)), 11)
        for cell, text in labels.items()
    }
    yield Boxes(list(tags.values()), PAPER)
    for cell, (x, y, width, height) in tags.items():
        squeeze = min(0.8, 3.5 / max(1, len(labels[cell])))
        yield centred(x + width / 2, y + height / 2, labels[cell], 11, "bold", INK, squeeze)


def _touched(step: Step, taken: Mapping[Cell, str]) -> list[Cell]:
    """Where a step's label goes: on each cell it shades or clears, but once on a piece or edge."""
    cells = [(r, c) for r, c, _ in step.sets]
    if cells and step.sets[0][2] in (SHADED, WHITE):
        return cells
    cells += [cell for each in (*step.joins, *step.walls) for cell in each]
    return [cell for cell in cells if cell not in taken][:1]


def _trial(puzzle: Puzzle, step: Step) -> Iterator[Shape]:
    lines = lettered(step)
    if not lines:
        return
    decided = {(r, c) for r, c, _ in step.sets}
    numbered = clue_kind(puzzle.kind).labels(puzzle)
    labels: dict[Cell, str] = {}
    walls: set[Edge] = set()
    for letter, each in lines:
        if each.depth != lines[0][1].depth:
            continue
        if each.kind == "contradiction":
            yield from _crosses(each.because)
        if letter:
            labels |= {cell: letter for cell in _touched(each, labels) if cell not in labels}
        marks = {(r, c): x for r, c, x in each.sets if (r, c) not in decided}
        whites = [cell for cell, x in marks.items() if x == WHITE]
        yield from _hatched([cell for cell, x in marks.items() if x == SHADED])
        yield Discs([centre(cell) for cell in whites if cell not in numbered], 4, PAPER, INK)
        yield Discs([centre(cell) for cell in whites if cell in numbered], 13.5, None, INK, 0.5)
        piece = [(r, c) for r, c, x in each.sets if x not in (SHADED, WHITE)]
        walls |= edges_of(puzzle.size, piece)[0].union(each.walls)
        yield Lines(links(set(each.joins).difference(step.joins)), DARK, 1.5, 2)
    yield Lines(sides(walls.difference(step.walls)), INK, 3, CELL / 8)
    yield from corner_labels({x: label for x, label in labels.items() if puzzle.size.holds(x)})


def _hatched(cells: Sequence[Cell]) -> Iterator[Shape]:
    segments = []
    for cell in cells:
        x, y, side, _ = square(cell, 1)
        for n in range(1, 6):
            reach = side * n / 5
            segments.append((x + reach, y, x, y + reach))
            segments.append((x + side - reach, y + side, x + side, y + side - reach))
    yield Lines(segments, DARK, 0.7)


def _crosses(cells: Sequence[Cell]) -> Iterator[Shape]:
    """In the lower right corner, clear of digits and labels."""
    corners = [((c + 1) * CELL - 5.5, (r + 1) * CELL - 5.5) for r, c in cells]
    yield Discs(corners, 4.2, INK)
    arms = [(x - 1.6, y - dy, x + 1.6, y + dy) for x, y in corners for dy in (-1.6, 1.6)]
    yield Lines(arms, PAPER, 1.2)
