"""Drawings as SVG. Only the standard library is needed, so notebooks and the server stay quick."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape

from pencilworks.publish.board import Emphasis, board
from pencilworks.publish.cells import CELL
from pencilworks.publish.drawing import (
    INK,
    PAPER,
    Boxes,
    Discs,
    Drawing,
    Lines,
    Placed,
    Shape,
    Text,
)
from pencilworks.publish.lettering import printable
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State

_FAMILIES = "'DejaVu Sans',Verdana,Helvetica,Arial,sans-serif"

Runs = Callable[[Text], list[tuple[str, str]]]
"""Cuts a text into pieces, each with the family of its font."""


def board_svg(
    puzzle: Puzzle,
    marks: State | Sequence[str] | None = None,
    *,
    tints: Mapping[Cell, str] | None = None,
    cell: float = CELL,
) -> str:
    """One board as an `<svg>` element. `tints` gives cells a CSS colour; `cell` is in pixels."""
    return svg(board(puzzle, marks, Emphasis(tints or {})), cell / CELL)


def svg(drawing: Drawing, scale: float = 1, runs: Runs | None = None) -> str:
    """It has no ids, styles or scripts, so any number can share a page."""
    width, height = _number(drawing.width), _number(drawing.height)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_number(drawing.width * scale)}" '
            f'height="{_number(drawing.height * scale)}" viewBox="0 0 {width} {height}" '
            f'role="img" font-family="{_FAMILIES}">',
            f"<title>{escape(printable(drawing.label))}</title>",
            f'<rect width="{width}" height="{height}" fill="{PAPER}"/>',
            *_elements(drawing.shapes, runs),
            "</svg>\n",
        ]
    )


def _elements(shapes: Sequence[Shape], runs: Runs | None) -> Iterator[str]:
    for shape in shapes:
        match shape:
            case Boxes(boxes) if boxes:
                path = "".join("M{0} {1}h{2}v{3}h-{2}z".format(*map(_number, x)) for x in boxes)
                yield f'<path d="{path}"{_paint(shape.fill, shape.stroke, shape.width)}/>'
            case Lines(segments, stroke, width, dash) if segments:
                path = "".join("M{} {}L{} {}".format(*map(_number, x)) for x in segments)
                dashes = f'stroke-dasharray="{dash:.4f}" stroke-dashoffset="{dash / 2:.4f}"'
                ends = dashes if dash else 'stroke-linecap="square"'
                yield f'<path d="{path}"{_paint(None, stroke, width)} {ends}/>'
            case Discs(centres, radius) if centres:
                yield f"<g{_paint(shape.fill, shape.stroke, shape.width)}>"
                for x, y in centres:
                    yield f'<circle cx="{_number(x)}" cy="{_number(y)}" r="{_number(radius)}"/>'
                yield "</g>"
            case Text():
                yield _text(shape, runs)
            case Placed(drawing, x, y, scale):
                scaled = f" scale({scale:.5g})" if scale != 1 else ""
                yield f'<g transform="translate({_number(x)} {_number(y)}){scaled}">'
                yield from _elements(drawing.shapes, runs)
                yield "</g>"


def _text(text: Text, runs: Runs | None) -> str:
    x, y = _number(text.x), _number(text.y)
    squeezed = f'transform="matrix({text.squeeze:.3g} 0 0 1 {x} {y})"'
    attributes = [
        f'x="{x}" y="{y}"' if text.squeeze == 1 else squeezed,
        f'font-size="{_number(text.size)}"',
    ]
    if text.anchor != "start":
        attributes.append(f'text-anchor="{text.anchor}"')
    if text.face in ("bold", "title"):
        attributes.append('font-weight="bold"')
    if text.fill != INK:
        attributes.append(f'fill="{text.fill}"')
    content = escape(printable(text.text))
    if runs is not None:
        content = "".join(
            f'<tspan font-family="{x}">{escape(run)}</tspan>' for x, run in runs(text)
        )
    return f"<text {' '.join(attributes)}>{content}</text>"


def _paint(fill: str | None, stroke: str | None, width: float) -> str:
    outline = f' stroke="{escape(stroke)}" stroke-width="{_number(width)}"' if stroke else ""
    return f' fill="{escape(fill or "none")}"{outline}'


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")
