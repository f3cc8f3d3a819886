"""The title page: a masthead, a solved example of each genre, and the contents."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pencilworks.publish import blocks
from pencilworks.publish.board import board
from pencilworks.publish.booklet.paper import Paper
from pencilworks.publish.booklet.rules import worked_example
from pencilworks.publish.drawing import (
    GREY,
    INK,
    MID,
    PALE,
    PAPER,
    Boxes,
    Drawing,
    Lines,
    Placed,
    Shape,
)
from pencilworks.publish.measures import MM
from pencilworks.publish.typesetter import Style, Typesetter
from pencilworks.values.genre import Genre

_MARGIN = 14 * MM
_INSET = 24
_MOST_EXAMPLES = 6


class Part(NamedTuple):
    """A line of the contents."""

    name: str
    detail: str
    page: int
    level: int = 0


def title_page(
    title: str,
    author: str,
    strapline: str,
    genres: Sequence[Genre],
    parts: Sequence[Part],
    paper: Paper,
    typesetter: Typesetter,
) -> Drawing:
    width, height = (side - 2 * _MARGIN for side in paper.size)
    top = masthead(title, author, strapline, width, typesetter)
    contents = _contents(parts, width, height * 0.3, typesetter)
    middle = art(genres, width, height - top.height - contents.height - 16)
    whole = blocks.stacked([top, middle, blocks.space(16), contents])
    return Drawing(*paper.size, [Placed(whole, _MARGIN, _MARGIN)])


def masthead(
    title: str,
    author: str,
    strapline: str,
    width: float,
    typesetter: Typesetter,
    subtitle: str = "",
) -> Drawing:
    room = width - 2 * _INSET
    words = blocks.stacked(
        [
            blocks.paragraph(typesetter, strapline.upper(), Style(11, "bold", PAPER), room),
            blocks.space(16),
            headline(title, Style(58, "title", PAPER), room, typesetter),
            blocks.display(typesetter, subtitle, Style(14, "title", PAPER), room, 3, 10),
            blocks.space(10 if subtitle else 0),
            blocks.display(typesetter, author, Style(15, "byline", PAPER), room, 2, 10),
        ]
    )
    height = words.height + 2 * _INSET - 6
    shapes: list[Shape] = [Boxes([(0, 0, width, height)], INK), Placed(words, _INSET, _INSET - 4)]
    return Drawing(width, height, shapes)


def headline(title: str, largest: Style, width: float, typesetter: Typesetter) -> Drawing:
    for most, smallest in ((1, 36), (2, 34), (4, 18)):
        style, lines = typesetter.fitted(title, largest, width, most, smallest * largest.size / 58)
        if not lines[-1].endswith("…") and (most == 4 or _has_whole_words(lines, title)):
            break
    step = style.size * 1.14
    texts = [style.at(0, style.size * 0.9 + n * step, line) for n, line in enumerate(lines)]
    return Drawing(width, len(lines) * step + 6, texts)


def _has_whole_words(lines: list[str], title: str) -> bool:
    return not title.isascii() or " ".join(lines) == title


def art(genres: Sequence[Genre], width: float, height: float) -> Drawing:
    """The examples, not the book's puzzles, so that the cover gives nothing away."""
    examples = [worked_example(genre) for genre in genres[:_MOST_EXAMPLES]]
    pictures = [board(puzzle, explanation.state) for puzzle, explanation in examples]
    layouts = [list(_tiled(pictures, n + 1, width, height)) for n in range(len(pictures))]
    shapes: list[Shape] = [Boxes([(0, 0, width, height)], PALE)]
    for tile in max(layouts, key=lambda tiles: tiles[0].scale):
        size = tile.drawing.width * tile.scale, tile.drawing.height * tile.scale
        inset = 2 * tile.scale
        shapes += [
            Boxes([(tile.x + 6, tile.y + 6, *size)], MID),
            Boxes(
                [(tile.x + inset, tile.y + inset, size[0] - 2 * inset, size[1] - 2 * inset)], PAPER
            ),
            tile,
        ]
    return Drawing(width, height, shapes)


def _tiled(pictures: list[Drawing], columns: int, width: float, height: float) -> Iterator[Placed]:
    rows = math.ceil(len(pictures) / columns)
    widest, tallest = max(x.width for x in pictures), max(x.height for x in pictures)
    scale = min(
        (width - _INSET * (columns + 1)) / columns / widest,
        (height - _INSET * (rows + 1)) / rows / tallest,
        3,
    )
    across, down = widest * scale + _INSET, tallest * scale + _INSET
    for n, picture in enumerate(pictures):
        row, column = divmod(n, columns)
        in_row = min(columns, len(pictures) - row * columns)
        x = width / 2 + (column - (in_row - 1) / 2) * across - picture.width * scale / 2
        y = height / 2 + (row - (rows - 1) / 2) * down - picture.height * scale / 2
        yield Placed(picture, x - 2, y - 2, scale)


def _contents(parts: Sequence[Part], width: float, most: float, typesetter: Typesetter) -> Drawing:
    step = min(24, most / len(parts))
    name, detail = Style(step * 0.52, "bold"), Style(step * 0.42, fill=GREY)
    shapes: list[Shape] = [Boxes([(0, 0, width, 2)], INK)]
    for n, part in enumerate(parts, 1):
        y = n * step - step * 0.28
        shapes += [
            name.at(0, y, typesetter.lines(part.name, name, width * 0.38, most=1)[0]),
            detail.at(width * 0.4, y, part.detail),
            name.at(width, y, str(part.page), "end"),
            Lines([(0, n * step + 1, width, n * step + 1)], MID, 0.5),
        ]
    return Drawing(width, len(parts) * step + 1, shapes)
