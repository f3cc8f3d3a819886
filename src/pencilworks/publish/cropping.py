"""The part of a board's drawing that lies over some of its cells."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pencilworks.publish.cells import CELL, centre
from pencilworks.publish.drawing import (
    GREY,
    Boxes,
    Discs,
    Drawing,
    Lines,
    Placed,
    Shape,
    Text,
    centred,
)

_FRINGE = 5
"""So much of the cells beyond shows, which tells a cut from the board's own edge."""
_GUTTER = 20
_NUMBER_SIZE = 17


def cropped(shapes: Iterable[Shape], rows: range, columns: range) -> Drawing:
    """With the numbers of these rows and columns. Every line must be level or upright."""
    left, top = columns.start * CELL - _FRINGE, rows.start * CELL - _FRINGE
    right, bottom = columns.stop * CELL + _FRINGE, rows.stop * CELL + _FRINGE
    numbers = [
        *(_number(left - _GUTTER / 2, centre((r, 0))[1], r) for r in rows),
        *(_number(centre((0, c))[0], top - _GUTTER / 2, c) for c in columns),
    ]
    part = Drawing(right, bottom, [*_within(shapes, left, top, right, bottom), *numbers])
    placed = Placed(part, _GUTTER - left, _GUTTER - top)
    return Drawing(_GUTTER + right - left, _GUTTER + bottom - top, [placed])


def _number(x: float, y: float, index: int) -> Text:
    return centred(x, y, str(index + 1), _NUMBER_SIZE, fill=GREY, squeeze=0.8)


def _within(
    shapes: Iterable[Shape], left: float, top: float, right: float, bottom: float
) -> Iterator[Shape]:
    def holds(x: float, y: float) -> bool:
        return left <= x <= right and top <= y <= bottom

    def cut(x0: float, y0: float, x1: float, y1: float) -> list[tuple[float, float, float, float]]:
        x0, y0, x1, y1 = max(x0, left), max(y0, top), min(x1, right), min(y1, bottom)
        return [(x0, y0, x1, y1)] if x0 <= x1 and y0 <= y1 else []

    for shape in shapes:
        match shape:
            case Boxes(boxes, fill, stroke, width):
                corners = [(x, y, x + across, y + down) for x, y, across, down in boxes]
                if fill:
                    parts = (part for each in corners for part in cut(*each))
                    yield Boxes([(a, b, c - a, d - b) for a, b, c, d in parts], fill)
                if stroke:
                    # A frame is cut side by side, or the cut would be framed too.
                    sides = (
                        side
                        for a, b, c, d in corners
                        for side in ((a, b, c, b), (a, d, c, d), (a, b, a, d), (c, b, c, d))
                    )
                    yield Lines([part for side in sides for part in cut(*side)], stroke, width)
            case Lines(segments):
                yield replace(shape, segments=[part for each in segments for part in cut(*each)])
            case Discs(centres):
                yield replace(shape, centres=[each for each in centres if holds(*each)])
            case Text(x, y) if holds(x, y - shape.size / 3):
                yield shape
