"""The pages of puzzles, and the pages of answers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pencilworks.publish.blocks import scaled
from pencilworks.publish.board import board
from pencilworks.publish.booklet.lineup import SEVERAL, Chapter, Listing
from pencilworks.publish.booklet.paper import Page, Paper
from pencilworks.publish.booklet.slots import Ruling
from pencilworks.publish.cells import CELL, HEAVY
from pencilworks.publish.drawing import (
    GREY,
    INK,
    PAPER,
    Box,
    Boxes,
    Drawing,
    Placed,
    Shape,
    centred,
)
from pencilworks.publish.lettering import printable
from pencilworks.publish.typesetter import Style, Typesetter
from pencilworks.reasoning.grade import DIFFICULTIES
from pencilworks.values import budget
from pencilworks.values.errors import warn
from pencilworks.values.grid import Grid
from pencilworks.values.phrases import listed
from pencilworks.values.puzzle import Puzzle

PER_PAGE = {1: Grid(1, 1), 2: Grid(2, 1), 4: Grid(2, 2), 6: Grid(3, 2)}

HEADING = 27
SMALLEST_MM = 3.5
"""Below this a cell is hard to mark with a pencil."""
_LARGEST_MM = {1: 18, 2: 14, 4: 12, 6: 11}
_NARROWEST_HEADING = 190
_ANSWER_SLOTS = Grid(4, 3)


def puzzle_pages(
    chapter: Chapter, per_page: int, paper: Paper, typesetter: Typesetter
) -> Iterator[Page]:
    section, smallest = chapter.listings, paper.mm(SMALLEST_MM)
    ruling = Ruling(paper.width, paper.height, PER_PAGE[per_page], 20, HEADING, smallest)
    cramped = []
    for placings in ruling.dealt([x.puzzle.size for x in section]):
        budget.check()
        largest = paper.mm(_LARGEST_MM[per_page])
        cells = {i: min(ruling.cell(section[i].puzzle.size, box), largest) for i, box in placings}
        cramped += [section[i] for i, cell in cells.items() if cell < smallest]
        # Every heading on the page drops by the same share of the spare height.
        drop = min(box[3] - HEADING - cells[i] * section[i].puzzle.height for i, box in placings)
        shapes: list[Shape] = []
        for i, (left, top, room, _) in placings:
            top += min(60, drop * 0.3)
            shapes += placed_puzzle(section[i], left, top, room, cells[i], typesetter)
        shown = [section[index] for index, _ in placings]
        yield Page(chapter.name, shapes, span_of(shown), [x.number for x in shown])
    warn_of_cramped(cramped)


def warn_of_cramped(cramped: list[Listing]) -> None:
    if cramped:
        numbers = listed([str(x.number) for x in cramped], most=10)
        message = (
            f"even a whole page leaves cells under {SMALLEST_MM} mm in No. {numbers}; "
            "`render` draws a board at any size"
        )
        warn(message)


def answer_pages(
    listings: list[Listing], paper: Paper, slots: Grid = _ANSWER_SLOTS, enlarged: float = 1
) -> Iterator[Page]:
    ruling = Ruling(paper.width, paper.height, slots, 14, 14, paper.mm(2.3 * enlarged))
    for placings in ruling.dealt([x.puzzle.size for x in listings]):
        budget.check()
        shapes: list[Shape] = []
        for index, box in placings:
            cell = min(ruling.cell(listings[index].puzzle.size, box), paper.mm(7 * enlarged))
            shapes += _answer(listings[index], box, cell)
        shown = [listings[index] for index, _ in placings]
        yield Page("Answers", shapes, span_of(shown), [x.number for x in shown])


def heading(listing: Listing, width: float, typesetter: Typesetter) -> Drawing:
    """The number in a black tab, then the title and author, and the difficulty at the right."""
    number, puzzle, label = str(listing.number), listing.puzzle, Style(7, "bold")
    tab = max(21, 8 + 7.5 * len(number))
    rating = listing.rating.upper()
    pips = [(width - 8.5 * n + 2, 2, 6, 6) for n in range(len(DIFFICULTIES), 0, -1)]
    shapes: list[Shape] = [
        Boxes([(0, 0, tab, 21)], INK),
        centred(tab / 2, 10.5, number, 12, "bold", PAPER, 0.9),
        Boxes(pips[: listing.level], INK, INK, 0.6),
        Boxes(pips[listing.level :] if listing.level else [], None, INK, 0.6),
        label.at(width, 19, rating, "end"),
    ]
    room = width - tab - 14 - max(34, typesetter.width(rating, label))
    size = f"{puzzle.height}×{puzzle.width}"
    title, author = printable(puzzle.title), printable(puzzle.author)
    style = Style(10, "title" if title else "bold")
    style, lines = typesetter.fitted(title or puzzle.kind.title, style, room, 1, 7.5)
    byline = Style(7.5, "byline" if author else "regular", GREY)
    byline, credit = typesetter.fitted(
        f"{size} · {author}" if author else size, byline, room, 1, 6.5
    )
    shapes += [style.at(tab + 7, 9, lines[0]), byline.at(tab + 7, 19.5, credit[0])]
    return Drawing(width, HEADING, shapes)


def _printed(puzzle: Puzzle, answer: Sequence[str] | None, cell: float) -> Drawing:
    """Walls follow the cells' size only so far: they stay clear when small and neat when large."""
    scale = cell / CELL
    heavy = min(5, max(1.5, min(3, HEAVY * scale)) / scale)
    return scaled(board(puzzle, answer, heavy=heavy), scale)


def placed_puzzle(
    listing: Listing,
    left: float,
    top: float,
    room: float,
    cell: float,
    typesetter: Typesetter,
    narrowest: float = _NARROWEST_HEADING,
) -> list[Shape]:
    picture = _printed(listing.puzzle, None, cell)
    # The frame lies about a unit inside the picture, and the heading lines up with the frame.
    span = max(picture.width - 2 * cell / CELL, min(room, narrowest))
    return [
        Placed(heading(listing, span, typesetter), left + (room - span) / 2, top),
        Placed(picture, left + (room - picture.width) / 2, top + HEADING),
    ]


def _answer(listing: Listing, box: Box, cell: float) -> list[Shape]:
    left, top, _, _ = box
    puzzle, number = listing.puzzle, str(listing.number)
    tab = max(15, 6 + 5 * len(number))
    if listing.answer is None:
        note = "This puzzle has no answer"
    else:
        note = "One of several answers" if listing.rating == SEVERAL else puzzle.kind.title
    return [
        Boxes([(left + cell / CELL, top, tab, 11)], INK),
        centred(left + cell / CELL + tab / 2, top + 5.5, number, 7.5, "bold", PAPER, 0.9),
        Style(7.5, fill=GREY).at(left + tab + 5, top + 8.3, note),
        Placed(_printed(puzzle, listing.answer, cell), left, top + 14),
    ]


def span_of(shown: list[Listing]) -> str:
    first, last = shown[0].number, shown[-1].number
    return f"Puzzle {first}" if first == last else f"Puzzles {first}–{last}"
