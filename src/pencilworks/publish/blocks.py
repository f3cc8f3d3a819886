"""Blocks of text as drawings, and ways to stack drawings."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from pencilworks.publish.deduction import lettered
from pencilworks.publish.drawing import DARK, Drawing, Placed, Shape
from pencilworks.publish.typesetter import Style, Typesetter
from pencilworks.reasoning.steps import Step

_MOST_TRIAL_LINES = 26
"""One for each letter."""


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


def display(
    typesetter: Typesetter, text: str, style: Style, width: float, most: int, smallest: float
) -> Drawing:
    """A title or a name, shrunk to fit `most` lines."""
    style, lines = typesetter.fitted(text, style, width, most, smallest)
    return _set(lines, style, width)


def list_item(
    typesetter: Typesetter, label: str, text: str, style: Style, width: float, hang: float
) -> Drawing:
    """A paragraph with a bold label hanging in a margin `hang` wide."""
    body = paragraph(typesetter, text, style, width - hang, most=30)
    tag = replace(style, face="bold").at(hang - style.size * 0.6, style.size, label, "end")
    return Drawing(width, body.height + style.size * 0.35, [tag, Placed(body, hang, 0)])


def trial_lines(
    typesetter: Typesetter, step: Step, style: Style, width: float, *, letters: bool = True
) -> list[Drawing]:
    """The chain of a refutation. A very long one loses its middle, and says so."""
    rows = [
        ("×" if each.kind == "contradiction" else letter if letters else "–", each.text, each.depth)
        for letter, each in lettered(step)
    ]
    if not rows:
        return []
    top, left_out = rows[0][2], len(rows) - 1 - _MOST_TRIAL_LINES
    if left_out > 1:
        rows[_MOST_TRIAL_LINES:-1] = [("", f"({left_out} more lines are left out here.)", top)]
    style = replace(style, size=style.size * 0.93, fill=DARK)
    return [
        list_item(typesetter, label, text, style, width, style.size * (1.5 + min(depth - top, 4)))
        for label, text, depth in rows
    ]
