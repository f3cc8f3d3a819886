"""Measures where a PDF page has ink, from its operators and its fonts' own widths."""

from typing import NamedTuple

from pypdf import Transformation
from pypdf.generic import ContentStream


class Ink(NamedTuple):
    """In points from the lower left corner. `size` is that of type, and 0 for a path."""

    left: float
    bottom: float
    right: float
    top: float
    size: float = 0
    fill: tuple = ()


def inks(page):
    found, stack, points = [], [], []
    matrix, fill = Transformation(), ()

    def add(corners, through, size=0):
        xs, ys = zip(*(through.apply_on(each) for each in corners), strict=True)
        found.append(Ink(min(xs), min(ys), max(xs), max(ys), size, fill))

    for operands, operator in ContentStream(page.get_contents(), page.pdf).operations:
        match operator.decode():
            case "q":
                stack.append(matrix)
            case "Q":
                matrix = stack.pop()
            case "cm":
                matrix = Transformation(tuple(operands)).transform(matrix)
            case "g" | "rg":
                fill = tuple(operands)
            case "re":
                x, y, width, height = operands
                points += [(x, y), (x + width, y + height)]
            case "m" | "l" | "c":
                points.append(operands[-2:])
            case "f" | "S" | "B":
                (xs, ys), points = zip(*points, strict=True), []
                add([(min(xs), min(ys)), (max(xs), max(ys))], matrix)
            case "Tm":
                line, used = Transformation(tuple(operands)).transform(matrix), 0
            case "Tf":
                widths, size = page["/Resources"]["/Font"][operands[0]]["/Widths"], operands[1]
            case "Tj" if codes := operands[0].original_bytes:
                start, used = used, used + sum(widths[code] for code in codes) * size / 1000
                height = size * max(map(abs, line.ctm[2:4]))
                add([(start, -0.24 * size), (used, 0.93 * size)], line, height)
    return found


def margins(page):
    """Left, bottom, right and top, in inches; none for a blank page."""
    if not (found := inks(page)):
        return None
    left, bottom, right, top, _, _ = zip(*found, strict=True)
    sides = (
        min(left),
        min(bottom),
        page.mediabox.width - max(right),
        page.mediabox.height - max(top),
    )
    return [side / 72 for side in sides]
