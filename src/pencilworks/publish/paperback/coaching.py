"""What helps a solver short of the answer: a genre's how-to-solve chapter, and the hints."""

from __future__ import annotations

import re
from dataclasses import replace

from pencilworks.publish import blocks
from pencilworks.publish.booklet.boards import span_of
from pencilworks.publish.booklet.lineup import Listing
from pencilworks.publish.booklet.paper import Page, Paper, flowed
from pencilworks.publish.booklet.rules import banner
from pencilworks.publish.booklet.walkthrough import Panels, key
from pencilworks.publish.drawing import GREY, INK, Drawing, Lines, Placed, Shape
from pencilworks.publish.typesetter import Style, Typesetter
from pencilworks.reasoning.lessons import Lesson, techniques
from pencilworks.reasoning.steps import Step, technique_title
from pencilworks.values import budget
from pencilworks.values.grid import cell_name

Taught = dict[tuple[str, str], int]
"""The page of each lesson, by its genre and technique."""

_BODY, _NOTE = Style(9.5), Style(8, fill=GREY)
_GUTTER = 18
_NARROWEST_COLUMN = 220
_ORDER = (
    "These are the techniques that the {} puzzles in this book call for, in the order in which "
    "you will first need them. Each comes with an example."
)
_HINTS = (
    "Each hint says where you can start, and where the hardest step of one solution lies. It names "
    "the technique, but not the result. r3c5 is row 3 from the top, column 5 from the left."
)


def lesson_pages(
    listings: list[Listing], first_page: int, paper: Paper, typesetter: Typesetter
) -> tuple[list[Page], Taught]:
    """For the puzzles of one genre. What is used inside an assumption is needed too."""
    genre, width = listings[0].puzzle.kind, paper.width
    first_use: dict[str, int] = {}
    for listing in (x for x in listings if x.level):
        for line in (x for step in listing.explanation.steps for x in (step, *step.substeps)):
            first_use.setdefault(line.technique, listing.number)
    known = {each.technique: each for each in techniques(genre.name)}
    if not (needed := [known[name] for name in first_use if name in known]):
        return [], {}
    cases, trials = any(x.step.cases for x in needed), any(x.step.substeps for x in needed)
    stream = [
        banner(f"Solving {genre.title}", width, typesetter),
        blocks.space(12),
        blocks.paragraph(typesetter, _ORDER.format(genre.title), _BODY, width),
        blocks.space(4),
        key(typesetter, width, cases=cases, trials=trials, numbered=False),
    ]
    opened = {}
    for lesson in needed:
        budget.check()
        parts = _lesson(lesson, first_use[lesson.technique], paper, typesetter)
        opened[id(parts[0])] = genre.name, lesson.technique
        stream += [blocks.space(14), *parts]
    columns = flowed(stream, paper.height)
    pages = [Page("How to solve", [Placed(blocks.stacked(x), 0, 0)], genre.title) for x in columns]
    on = ((id(x), number) for number, column in enumerate(columns, first_page) for x in column)
    return pages, {opened[block]: number for block, number in on if block in opened}


def _lesson(lesson: Lesson, first_use: int, paper: Paper, typesetter: Typesetter) -> list[Drawing]:
    """One block, unless it would fill most of a page."""
    width, puzzle = paper.width, lesson.puzzle
    title: list[Shape] = [
        Style(11, "bold").at(0, 11, technique_title(lesson.technique)),
        _NOTE.at(width, 11, f"First in puzzle {first_use}", "end"),
        Lines([(0.25, 16, width - 0.25, 16)], INK, 0.5),
    ]
    cell = min(20, width * 0.36 / (puzzle.width + 1))
    panels = Panels(puzzle, typesetter, width, cell, paper.height, 1, not lesson.step.substeps)
    words = blocks.paragraph(typesetter, lesson.lesson, _BODY, width - panels.indent)
    step = replace(lesson.step, text=f"Example: {lesson.step.text}")
    parts = panels.alone(lesson.state, step, [words, blocks.space(5)])
    parts[0] = blocks.stacked([Drawing(width, 19, title), parts[0]])
    whole = blocks.stacked(parts)
    return [whole] if whole.height < paper.height * 0.6 else parts


def hint_pages(
    listings: list[Listing], taught: Taught, paper: Paper, typesetter: Typesetter
) -> list[Page]:
    across = max(1, int((paper.width + _GUTTER) // (_NARROWEST_COLUMN + _GUTTER)))
    pitch = (paper.width + _GUTTER) / across
    hints = [_hint(x, taught, pitch - _GUTTER, typesetter) for x in listings]
    top = blocks.stacked(
        [
            banner("Hints", paper.width, typesetter),
            blocks.space(12),
            blocks.paragraph(typesetter, _HINTS, _BODY, paper.width),
            blocks.space(12),
        ]
    )
    pages: list[Page] = []
    done = 0
    while done < len(hints):
        shapes: list[Shape] = [] if pages else [Placed(top, 0, 0)]
        drop = 0 if pages else top.height
        columns = flowed(hints[done:], paper.height - drop)[:across]
        shapes += [Placed(blocks.stacked(x), n * pitch, drop) for n, x in enumerate(columns)]
        shown = listings[done : (done := done + sum(map(len, columns)))]
        pages.append(Page("Hints", shapes, span_of(shown), [x.number for x in shown]))
    return pages


def _hint(listing: Listing, taught: Taught, width: float, typesetter: Typesetter) -> Drawing:
    budget.check()
    if listing.hardest is None:
        note = "Nothing is left to deduce." if listing.level else f"It has {listing.rating}."
        lines = [("No hint.", note)]
    else:
        steps, genre = listing.explanation.steps, listing.puzzle.genre
        place = f"(step {listing.hardest + 1} of {len(steps)})"
        hardest = _pointer(steps[listing.hardest], genre, taught)
        lines = [
            ("Start", f"at {_pointer(steps[0], genre, taught)}."),
            ("Hardest", f"{place} at {hardest}." if listing.hardest else "is that first step."),
        ]
    items = [
        blocks.list_item(typesetter, label, text, Style(9), width, 30, lead)
        for label, (lead, text) in zip((str(listing.number), ""), lines, strict=False)
    ]
    return blocks.stacked([*items, blocks.space(4)])


def _pointer(step: Step, genre: str, taught: Taught) -> str:
    """The cell that its sentence starts from, and its technique."""
    cells = [(r, c) for r, c, _ in step.sets] or (*step.joins, *step.walls)[0]
    where = named[0] if (named := re.search(r"\br\d+c\d+\b", step.text)) else cell_name(cells[0])
    page = f" (p.{taught[genre, step.technique]})" if (genre, step.technique) in taught else ""
    return f"{where}: {technique_title(step.technique)}{page}" if step.technique else where
