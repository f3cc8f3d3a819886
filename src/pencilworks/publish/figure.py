"""One board with its words: the title above it, and a step's sentences below."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pencilworks.publish.blocks import display, paragraph, space, stacked
from pencilworks.publish.board import board
from pencilworks.publish.captions import Captions
from pencilworks.publish.deduction import after, step_emphasis
from pencilworks.publish.drawing import GREY, Drawing, Placed
from pencilworks.publish.lettering import printable
from pencilworks.publish.typesetter import Style, Typesetter
from pencilworks.reasoning.steps import Step, technique_title
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, untouched

_PADDING = 8
_BODY = Style(13)


def board_figure(
    puzzle: Puzzle, marks: State | Sequence[str] | None, typesetter: Typesetter
) -> Drawing:
    picture = board(puzzle, marks)
    titled = printable(puzzle.title + puzzle.author)
    return _framed(puzzle, picture, [], max(picture.width, 200 if titled else 0), typesetter)


def step_figure(
    puzzle: Puzzle, steps: Sequence[Step], number: int, typesetter: Typesetter
) -> Drawing:
    """Step `number`, counted from 1, on the board as the steps before it left it."""
    before, step = after(puzzle, untouched(puzzle), steps[: number - 1]), steps[number - 1]
    emphasis = step_emphasis(puzzle, before, step)
    picture = board(puzzle, step.applied(puzzle, before), emphasis, coordinates=True)
    has_cases = any(each.cases for each in (step, *step.substeps))
    width = max(picture.width, 460 if has_cases else 320)
    captions = Captions(puzzle, typesetter, _BODY)
    heading = f"Step {number} of {len(steps)}: {technique_title(step.technique)}"
    below = [
        space(10),
        paragraph(typesetter, heading, replace(_BODY, face="bold"), width),
        paragraph(typesetter, step.text, _BODY, width),
        space(4),
        *captions.cases(before, step, width),
        *captions.trial(before, step, width),
    ]
    return _framed(puzzle, picture, below, width, typesetter)


def _framed(
    puzzle: Puzzle, picture: Drawing, below: list[Drawing], width: float, typesetter: Typesetter
) -> Drawing:
    title = display(typesetter, puzzle.title, Style(17, "title"), width, 3, 12)
    byline = display(typesetter, puzzle.author, Style(12, "byline", GREY), width, 2, 10)
    above = [title, byline, space(4 if title.height or byline.height else 0)]
    middle = Drawing(width, picture.height, [Placed(picture, (width - picture.width) // 2, 0)])
    # Whole units above the board keep its lines on whole pixels.
    head = stacked(above)
    whole = stacked([replace(head, height=round(head.height)), middle, *below])
    return Drawing(
        width + 2 * _PADDING,
        round(whole.height) + 2 * _PADDING,
        [Placed(whole, _PADDING, _PADDING)],
        printable(puzzle.title[:500]) or picture.label,
    )
