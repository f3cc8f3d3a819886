"""Paper sizes, and what surrounds the body of every page: margins, running head and folio."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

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
from pencilworks.publish.typesetter import Style, Typesetter

MM = 72 / 25.4

_INNER, _OUTER, _TOP, _BOTTOM = 18 * MM, 14 * MM, 12 * MM, 11 * MM
_HEAD, _FOOT = 34, 32


@dataclass(frozen=True)
class Paper:
    """Pages are laid out in units of `scale` points, so small paper gets slightly smaller type."""

    points: tuple[float, float]
    scale: float = 1

    @property
    def size(self) -> tuple[float, float]:
        return self.points[0] / self.scale, self.points[1] / self.scale

    @property
    def width(self) -> float:
        """Of the body."""
        return self.size[0] - _INNER - _OUTER

    @property
    def height(self) -> float:
        """Of the body."""
        return self.size[1] - _TOP - _HEAD - _FOOT - _BOTTOM

    def mm(self, length: float) -> float:
        return length * MM / self.scale


PAPERS = {
    "a4": Paper((210 * MM, 297 * MM)),
    "letter": Paper((612, 792)),
    "a5": Paper((148 * MM, 210 * MM), 0.85),
}


@dataclass(frozen=True)
class Page:
    """The body of a page, before it has a number."""

    head: str
    shapes: Sequence[Shape]
    aside: str = ""
    """Said opposite the head."""
    puzzles: Sequence[int] = ()
    """The numbers of the puzzles that it shows."""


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


def finished(
    page: Page, number: int, title: str, pointer: str, paper: Paper, typesetter: Typesetter
) -> Drawing:
    """Odd pages are right-hand ones: the wider margin is on the left, the folio on the right."""
    width, right_hand = paper.width, number % 2 == 1
    head, small = Style(11, "bold"), Style(8, fill=GREY)
    foot = _HEAD + paper.height + _FOOT - 15
    folio_x = width - 26 if right_hand else 0
    name, (short_title,) = typesetter.fitted(title, Style(8, "byline", GREY), width * 0.5, 1, 8)
    shapes: list[Shape] = [
        head.at(0, 10, page.head.upper()),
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
            small.at(0, foot + 11, pointer),
        ]
    else:
        shapes += [name.at(33, foot + 11, short_title), small.at(width, foot + 11, pointer, "end")]
    frame = Drawing(width, foot + 15, shapes)
    return Drawing(*paper.size, [Placed(frame, _INNER if right_hand else _OUTER, _TOP)])
