"""The page that opens a genre's section: its rules, and its example worked step by step."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache

from pencilworks.publish import blocks
from pencilworks.publish.board import board
from pencilworks.publish.booklet.paper import Page, Paper, flowed, flowed_pages
from pencilworks.publish.booklet.walkthrough import Panels, key
from pencilworks.publish.cells import CELL
from pencilworks.publish.drawing import INK, PAPER, Boxes, Drawing, Face, Lines, Placed
from pencilworks.publish.typesetter import Style, Typesetter
from pencilworks.reasoning.explain import Explanation, explain
from pencilworks.values.genre import Genre
from pencilworks.values.puzzle import Puzzle

_GUTTER = 18
_NARROWEST_COLUMN = 220
_NARROWEST_PAIRING = 310
"""On a narrower page, the example cannot go beside the rules."""
_MOST_SHRUNK = 0.6
"""The example is scaled down this far to stay on the page of its rules."""


@cache
def worked_example(genre: Genre) -> tuple[Puzzle, Explanation]:
    puzzle = Puzzle.from_grid(genre.name, genre.example)
    return puzzle, explain(puzzle)


def rules_pages(
    genre: Genre, paper: Paper, typesetter: Typesetter, *, bound: bool = False
) -> list[Page]:
    """The example goes without its cases if they would take it past one page.

    If it is still too long, a `bound` book gives the rules a page to themselves.
    """
    cases = any(step.cases for step in worked_example(genre)[1].steps)
    choices = (True, False) if cases else (False,)
    if not bound or paper.width >= _NARROWEST_PAIRING:
        for drawn in choices:
            if len(pages := list(_pages(genre, paper, typesetter, drawn, False))) == 1:
                return pages
        if not bound:
            return pages
    return min((list(_pages(genre, paper, typesetter, x, True)) for x in choices), key=len)


def _pages(
    genre: Genre, paper: Paper, typesetter: Typesetter, cases: bool, apart: bool
) -> Iterator[Page]:
    puzzle, explanation = worked_example(genre)
    width = paper.width
    pair = _example_and_answer(puzzle, explanation, width if apart else width * 0.5)
    style, room = Style(10.5), width if apart else width - pair.width - _GUTTER
    rules = [
        blocks.list_item(typesetter, str(number), rule, style, room, 15)
        for number, rule in enumerate(genre.rules, 1)
    ]
    trials = any(step.substeps for step in explanation.steps)
    told = blocks.stacked([subhead("Rules", room), *rules])
    opening = [banner(genre.title, width, typesetter), blocks.space(14)]
    if apart:
        opening += [told, blocks.space(10)]
        shrunk = (paper.height - 1 - sum(x.height for x in opening)) / pair.height
        opening.append(blocks.scaled(pair, shrunk) if _MOST_SHRUNK < shrunk < 1 else pair)
    else:
        opening += [blocks.beside(told, _GUTTER, pair), blocks.space(14)]
    preface = [
        subhead("Solving the example", width),
        key(typesetter, width, cases=cases, trials=trials),
        blocks.space(8),
    ]
    top = blocks.stacked([*opening, *preface])
    if apart:
        yield from flowed_pages("How to play", opening, paper, genre.title)
        top = blocks.stacked(preface)
    room = paper.height - top.height
    # Cases need the whole width.
    if not cases and (columns := _two_columns(puzzle, explanation, paper, room, typesetter)):
        across = (width + _GUTTER) / 2
        body = [Placed(blocks.stacked(x), n * across, top.height) for n, x in enumerate(columns)]
        yield Page("How to play", [Placed(top, 0, 0), *body], genre.title)
        return
    panels = _one_column(puzzle, explanation, paper, room, typesetter, cases)
    yield from flowed_pages("How to play", [top, *panels], paper, genre.title)


def _two_columns(
    puzzle: Puzzle, explanation: Explanation, paper: Paper, room: float, typesetter: Typesetter
) -> list[list[Drawing]]:
    """Level columns, with as few steps to a picture as there is room for; none if nothing fits."""
    width = (paper.width - _GUTTER) / 2
    if width < _NARROWEST_COLUMN:
        return []
    cell = min(paper.mm(7), width * 0.42 / (puzzle.width + 1))
    for most in (1, 2, 3):
        panels = list(
            Panels(puzzle, typesetter, width, cell, room / 2, most, False).of(explanation.steps)
        )
        half = math.ceil(sum(panel.height for panel in panels) / 2)
        for height in range(half, int(room), 4):
            if len(columns := flowed(panels, height)) <= 2:
                return columns
    return []


def _one_column(
    puzzle: Puzzle,
    explanation: Explanation,
    paper: Paper,
    room: float,
    typesetter: Typesetter,
    cases: bool,
) -> list[Drawing]:
    """The most pictures that leave the example on one page, or else the fewest."""
    cell, steps = min(paper.mm(5.6), paper.width * 0.4 / (puzzle.width + 1)), explanation.steps
    for pictures in (4, 3, 2):
        most = max(1, math.ceil(len(steps) / pictures))
        panels = list(Panels(puzzle, typesetter, paper.width, cell, room, most, cases).of(steps))
        if sum(panel.height for panel in panels[:-1]) <= room:
            break
    return panels


def banner(title: str, width: float, typesetter: Typesetter, face: Face = "bold") -> Drawing:
    style, lines = typesetter.fitted(title, Style(34, face, PAPER), width - 32, 1, 10)
    name = style.at(16, 31 + style.size * 0.365, lines[0])
    return Drawing(width, 62, [Boxes([(0, 0, width, 62)], INK), name])


def subhead(text: str, width: float) -> Drawing:
    rule = Lines([(0, 15, width, 15)], INK, 0.5)
    return Drawing(width, 21, [Style(10, "bold").at(0, 10, text.upper()), rule])


def _example_and_answer(puzzle: Puzzle, explanation: Explanation, width: float) -> Drawing:
    pictures = board(puzzle), board(puzzle, explanation.state)
    each = (width - 14) / 2
    scale = min(each / pictures[0].width, 170 / pictures[0].height, 30 / CELL)
    left, right = (
        blocks.stacked([subhead(name, each), blocks.space(2), blocks.scaled(picture, scale)])
        for name, picture in zip(("Example", "Answer"), pictures, strict=True)
    )
    return blocks.beside(left, 14, right)
