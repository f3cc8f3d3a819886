"""Blocks of text as drawings, and ways to stack drawings."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from pencilworks.publish.drawing import Drawing, Placed, Shape
from pencilworks.publish.prose import paragraphs
from pencilworks.publish.typesetter import Style, Typesetter


def space(height: float) -> Drawing:
    return Drawing(0, height, ())


def stacked(blocks: Iterable[Drawing]) -> Drawing:
    shapes: list[Shape] = []
    width = height = 0.0
    for block in blocks:
        shapes.append(Placed(block, 0, height))
        width, height = max(width, block.width), height + block.height
    return Drawing(width, height, shapes)


def scaled(drawing: Drawing, scale: float) -> Drawing:
    return Drawing(drawing.width * scale, drawing.height * scale, [Placed(drawing, 0, 0, scale)])


def indented(drawing: Drawing, x: float) -> Drawing:
    return Drawing(x + drawing.width, drawing.height, [Placed(drawing, x, 0)])


def beside(left: Drawing, gap: float, right: Drawing) -> Drawing:
    shapes = [Placed(left, 0, 0), Placed(right, left.width + gap, 0)]
    return Drawing(left.width + gap + right.width, max(left.height, right.height), shapes)


def _set(lines: list[str], style: Style, width: float) -> Drawing:
    texts = [style.at(0, style.size + n * style.leading, line) for n, line in enumerate(lines)]
    return Drawing(width, len(lines) * style.leading, texts)


def paragraph(
    typesetter: Typesetter, text: str, style: Style, width: float, most: int | None = None
) -> Drawing:
    return _set(typesetter.lines(text, style, width, most), style, width)


def prose(typesetter: Typesetter, text: str, style: Style, width: float) -> list[Drawing]:
    """Users' paragraphs, in blocks that leave no line alone on a page."""
    found: list[Drawing] = []
    texts = paragraphs(text)
    style = typesetter.suited(" ".join(texts), style)
    for each in texts:
        lines = typesetter.lines(each, style, width)
        cuts = [0, *range(2, len(lines) - 1), len(lines)]
        found += [_set(lines[start:end], style, width) for start, end in pairwise(cuts)]
        found.append(space(style.leading * 0.6))
    return found


def display(
    typesetter: Typesetter, text: str, style: Style, width: float, most: int, smallest: float
) -> Drawing:
    """A title or a name, shrunk to fit `most` lines."""
    style, lines = typesetter.fitted(text, style, width, most, smallest)
    return _set(lines, style, width)


def list_item(
    typesetter: Typesetter,
    label: str,
    text: str,
    style: Style,
    width: float,
    hang: float,
    lead: str = "",
) -> Drawing:
    """A paragraph that opens with a bold `lead`. Its label hangs in a margin `hang` wide."""
    bold = replace(style, face="bold")
    start = typesetter.width(f"{lead} ", bold) if lead else 0
    lines = typesetter.lines(text, style, width - hang, 30, start)
    texts = [
        bold.at(hang - style.size * 0.6, style.size, label, "end"),
        *([bold.at(hang, style.size, lead)] if lead else []),
        *(
            style.at(hang + (0 if n else start), style.size + n * style.leading, line)
            for n, line in enumerate(lines)
        ),
    ]
    return Drawing(width, len(lines) * style.leading + style.size * 0.35, texts)
