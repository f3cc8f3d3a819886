"""A paperback's pages of puzzles. The boards of a page share one cell size, the largest to fit."""

from __future__ import annotations

from collections.abc import Iterator

from pencilworks.publish.booklet.boards import (
    HEADING,
    PER_PAGE,
    SMALLEST_MM,
    placed_puzzle,
    span_of,
)
from pencilworks.publish.booklet.lineup import Chapter, Listing
from pencilworks.publish.booklet.paper import Page, Paper
from pencilworks.publish.booklet.slots import Ruling
from pencilworks.publish.design import Design
from pencilworks.publish.drawing import Shape
from pencilworks.publish.typesetter import Typesetter
from pencilworks.values import budget
from pencilworks.values.grid import Grid

_COMFORTABLE_MM = {6: 8, 4: 8, 2: 6.5, 1: 0}
"""So many boards share a page only if their cells are at least this. A lone board wastes most."""
_LARGEST_MM = 14
_LARGE_PRINT = 1.5
_GAP = 16
_NARROWEST_HEADING = 150
_SLOT = Grid(1, 1)


def puzzle_pages(
    chapter: Chapter, design: Design, paper: Paper, typesetter: Typesetter
) -> Iterator[Page]:
    largest = paper.mm(_LARGEST_MM * (_LARGE_PRINT if design.large_print else 1))
    for shown, count in _dealt(chapter.listings, design, paper):
        budget.check()
        cell, ruling = _best(shown, count, paper)
        cell = min(cell, largest)
        shapes: list[Shape] = []
        tallest = HEADING + cell * (max(x.puzzle.height for x in shown) + 0.16)
        for listing, (row, column) in zip(shown, ruling.slots.cells, strict=False):
            left, top, room, height = ruling.box(row, column, _SLOT)
            top += (height - tallest) * 0.35
            shapes += placed_puzzle(listing, left, top, room, cell, typesetter, _NARROWEST_HEADING)
        yield Page(chapter.name, shapes, span_of(shown), [x.number for x in shown])


def is_cramped(listing: Listing, paper: Paper) -> bool:
    return _best([listing], 1, paper)[0] < paper.mm(SMALLEST_MM)


def _dealt(
    listings: list[Listing], design: Design, paper: Paper
) -> Iterator[tuple[list[Listing], int]]:
    """The puzzles of each page, and how many it is ruled for."""
    page, count = listings[:1], _most(listings[:1], design, paper)
    for listing in listings[1:]:
        if (shared := _most([*page, listing], design, paper)) > len(page):
            page, count = [*page, listing], shared
        else:
            yield page, count
            page, count = [listing], _most([listing], design, paper)
    yield page, count


def _most(listings: list[Listing], design: Design, paper: Paper) -> int:
    """How many boards like these a page holds."""
    for count, comfortable in _COMFORTABLE_MM.items():
        if design.per_page is None:
            least = comfortable * (_LARGE_PRINT if design.large_print else 1)
        else:
            least = SMALLEST_MM
        if count <= (design.per_page or count) and _best(listings, count, paper)[0] >= paper.mm(
            least
        ):
            return count
    return 1


def _best(listings: list[Listing], count: int, paper: Paper) -> tuple[float, Ruling]:
    """The page ruled down or across, whichever gives the larger cell."""
    found: list[tuple[float, Ruling]] = []
    for slots in (PER_PAGE[count], Grid(PER_PAGE[count].width, PER_PAGE[count].height)):
        ruling = Ruling(paper.width, paper.height, slots, _GAP, HEADING, 0)
        box = ruling.box(0, 0, _SLOT)
        if not found or box[2] >= _NARROWEST_HEADING:
            found.append((min(ruling.cell(x.puzzle.size, box) for x in listings), ruling))
    return max(found, key=lambda each: each[0])
