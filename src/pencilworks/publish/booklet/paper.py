"""Paper sizes, and what surrounds the body of every page: margins, running head and folio."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pencilworks.publish.blocks import stacked
from pencilworks.publish.drawing import (
    GREY,
    INK,
    PAPER,
    Boxes,
    Drawing,
    Lines,
    Placed,
    Shape,
    centred,
)
from pencilworks.publish.measures import MM, NAMED_PAPERS
from pencilworks.publish.typesetter import Style, Typesetter

_HEAD, _FOOT = 34, 32


@dataclass(frozen=True)
class Paper:
    """Pages are laid out in units of `scale` points, so small paper gets slightly smaller type."""

    points: tuple[float, float]
    scale: float = 1
    inner: float = 18 * MM
    outer: float = 14 * MM
    top: float = 12 * MM
    bottom: float = 11 * MM

    @property
    def size(self) -> tuple[float, float]:
        return self.points[0] / self.scale, self.points[1] / self.scale

    @property
    def width(self) -> float:
        """Of the body."""
        return self.size[0] - self.inner - self.outer

    @property
    def height(self) -> float:
        """Of the body."""
        return self.size[1] - self.top - _HEAD - _FOOT - self.bottom

    def mm(self, length: float) -> float:
        return length * MM / self.scale

    def sheet(self, body: Drawing, number: int) -> Drawing:
        """Odd pages are right-hand ones, so their inner margin is on the left."""
        return Drawing(
            *self.size, [Placed(body, self.inner if number % 2 else self.outer, self.top)]
        )

    @property
    def full_height(self) -> float:
        """Of a page with no head or foot."""
        return self.size[1] - self.top - self.bottom


PAPERS = {name: Paper(size, 0.85 if name == "a5" else 1) for name, size in NAMED_PAPERS.items()}


@dataclass(frozen=True)
class Page:
    """The body of a page, before it has a number."""

    head: str
    shapes: Sequence[Shape]
    aside: str = ""
    """Said opposite the head."""
    puzzles: Sequence[int] = ()
    """The numbers of the puzzles that it shows."""
    is_bare: bool = False
    """Whether it has no head or foot."""


def flowed(blocks: Iterable[Drawing], height: float) -> list[list[Drawing]]:
    """Blocks in order, cut into columns of at most `height`. Space at a break is dropped."""
    columns: list[list[Drawing]] = [[]]
    room = height
    for block in blocks:
        if block.height > room and room < height:
            columns.append([])
            room = height
        if block.shapes or columns[-1]:
            columns[-1].append(block)
            room -= block.height
    return columns if columns[-1] else columns[:-1]


def flowed_pages(head: str, blocks: Iterable[Drawing], paper: Paper, aside: str = "") -> list[Page]:
    """Blocks in order, one column to a page."""
    return [Page(head, [Placed(stacked(x), 0, 0)], aside) for x in flowed(blocks, paper.height)]


def finished(
    page: Page, number: int, title: str, pointer: str, paper: Paper, typesetter: Typesetter
) -> Drawing:
    """The folio is at the outer edge, and the `pointer` to other pages at the inner."""
    if page.is_bare:
        return paper.sheet(Drawing(paper.width, paper.full_height, page.shapes), number)
    width, right_hand = paper.width, number % 2 == 1
    head, small = Style(11, "bold"), Style(8, fill=GREY)
    foot = _HEAD + paper.height + _FOOT - 15
    folio_x = width - 26 if right_hand else 0
    pointing, pointers = typesetter.fitted(pointer, small, width - 33, 1, 6)
    pointer = "".join(pointers)
    room = min(width * 0.5, width - 43 - typesetter.width(pointer, pointing))
    name, titles = typesetter.fitted(title, Style(8, "byline", GREY), max(room, 40), 1, 8)
    short_title = titles[0] if room > 40 else ""
    room = width - 10 - typesetter.width(page.aside, small)
    shapes: list[Shape] = [
        head.at(0, 10, typesetter.lines(page.head.upper(), head, room, 1)[0]),
        small.at(width, 10, page.aside, "end"),
        Boxes([(0, 15.5, width, 2)], INK),
        Placed(Drawing(width, paper.height, page.shapes), 0, _HEAD),
        Lines([(0.25, foot, width - 0.25, foot)], INK, 0.5),
        Boxes([(folio_x, foot, 26, 15)], INK),
        centred(folio_x + 13, foot + 7.5, str(number), 8.5, "bold", PAPER, 0.9),
    ]
    if right_hand:
        shapes += [
            name.at(width - 33, foot + 11, short_title, "end"),
            pointing.at(0, foot + 11, pointer),
        ]
    else:
        shapes += [
            name.at(33, foot + 11, short_title),
            pointing.at(width, foot + 11, pointer, "end"),
        ]
    return paper.sheet(Drawing(width, foot + 15, shapes), number)


def numbered(
    pages: Sequence[Page], first: int, back: int, title: str, paper: Paper, typesetter: Typesetter
) -> list[Drawing]:
    """Each page of puzzles says where its own start in each part from page `back` on."""
    found_on: dict[str, dict[int, int]] = {}
    for number, page in enumerate(pages[back - first :], back):
        for puzzle in page.puzzles:
            found_on.setdefault(page.head, {}).setdefault(puzzle, number)

    def pointer(page: Page) -> str:
        starts = {head: [on[x] for x in page.puzzles if x in on] for head, on in found_on.items()}
        return " · ".join(f"{head}: page {found[0]}" for head, found in starts.items() if found)

    return [
        finished(page, number, title, pointer(page) if number < back else "", paper, typesetter)
        for number, page in enumerate(pages, first)
    ]
