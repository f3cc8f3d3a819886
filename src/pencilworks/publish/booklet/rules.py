"""The page that opens a genre's section: its rules, and its example worked step by step."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache

from pencilworks.genre import Genre
from pencilworks.jobs.explain import Explanation, explain
from pencilworks.publish import blocks
from pencilworks.publish.board import board
from pencilworks.publish.booklet.paper import Page, Paper, flowed
from pencilworks.publish.booklet.walkthrough import Panels, key
from pencilworks.publish.cells import CELL
from pencilworks.publish.drawing import INK, PAPER, Boxes, Drawing, Lines, Placed
from pencilworks.publish.typesetter import Style, Typesetter
from pencilworks.puzzle import Puzzle

_GUTTER = 18
_PANELS = 6


@cache
def worked_example(genre: Genre) -> tuple[Puzzle, Explanation]:
    puzzle = Puzzle.from_grid(genre.name, genre.example)
    return puzzle, explain(puzzle)


def rules_pages(genre: Genre, paper: Paper, typesetter: Typesetter) -> Iterator[Page]:
    puzzle, explanation = worked_example(genre)
    width = paper.width
    pair = _example_and_answer(puzzle, explanation, width * 0.5)
    style, room = Style(10.5), width - pair.width - _GUTTER
    rules = [
        blocks.list_item(typesetter, str(number), rule, style, room, 15)
        for number, rule in enumerate(genre.rules, 1)
    ]
    top = blocks.stacked(
        [
            _banner(genre.title, width, typesetter),
            blocks.space(14),
            blocks.beside(blocks.stacked([_subhead("Rules", room), *rules]), _GUTTER, pair),
            blocks.space(14),
            _subhead("Solving the example", width),
            key(typesetter, width),
            blocks.space(8),
        ]
    )
    columns = _columns(puzzle, explanation, paper, paper.height - top.height, typesetter)
    for start in range(0, max(1, len(columns)), 2):
        y = 0 if start else top.height
        shapes = [] if start else [Placed(top, 0, 0)]
        for n, column in enumerate(columns[start : start + 2]):
            shapes.append(Placed(blocks.stacked(column), n * (width + _GUTTER) / 2, y))
        yield Page("How to play", shapes, genre.title)


def _columns(
    puzzle: Puzzle, explanation: Explanation, paper: Paper, room: float, typesetter: Typesetter
) -> list[list[Drawing]]:
    """The panels in two level columns, with as few steps to a picture as the page has room for."""
    width, steps = (paper.width - _GUTTER) / 2, explanation.steps
    cell = min(paper.mm(7), width * 0.42 / (puzzle.width + 0.72))
    fewest = max(1, math.ceil(len(steps) / (_PANELS + 4)))
    for most in range(fewest, fewest + 6):
        panels = list(Panels(puzzle, typesetter, width, cell, most).of(steps))
        half = math.ceil(sum(panel.height for panel in panels) / 2)
        for height in range(half, int(room), 4):
            if len(columns := flowed(panels, height)) <= 2:
                return columns
    return flowed(panels, room)


def _banner(title: str, width: float, typesetter: Typesetter) -> Drawing:
    style, lines = typesetter.fitted(title, Style(34, "bold", PAPER), width - 32, 1, 14)
    name = style.at(16, 31 + style.size * 0.365, lines[0])
    return Drawing(width, 62, [Boxes([(0, 0, width, 62)], INK), name])


def _subhead(text: str, width: float) -> Drawing:
    rule = Lines([(0, 15, width, 15)], INK, 0.5)
    return Drawing(width, 21, [Style(10, "bold").at(0, 10, text.upper()), rule])


def _example_and_answer(puzzle: Puzzle, explanation: Explanation, width: float) -> Drawing:
    pictures = board(puzzle), board(puzzle, explanation.state)
    each = (width - 14) / 2
    scale = min(each / pictures[0].width, 170 / pictures[0].height, 30 / CELL)
    left, right = (
        blocks.stacked([_subhead(name, each), blocks.space(2), blocks.scaled(picture, scale)])
        for name, picture in zip(("Example", "Answer"), pictures, strict=True)
    )
    return blocks.beside(left, 14, right)
