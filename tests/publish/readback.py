"""Reads boards back out of finished PNGs and PDFs, sharing no code with what drew them."""

import io
from dataclasses import dataclass, field
from itertools import product

from PIL import Image
from pypdf import PdfReader
from pypdf.generic import ContentStream

UNIT = 32


class Raster:
    """An untitled picture of a board, found by its frame."""

    def __init__(self, content, height, width):
        self.image = Image.open(io.BytesIO(content)).convert("L")
        left, top, right, _ = self.image.point(lambda x: 255 * (x < 128)).getbbox()
        self.cell = (right - left) / (width + 3 / UNIT)
        self.left, self.top = (x + self.cell * 1.5 / UNIT for x in (left, top))
        self.height, self.width = height, width

    def at(self, row, column):
        return self.image.getpixel((self.left + column * self.cell, self.top + row * self.cell))

    def shading(self):
        return tuple(
            "".join(".#"[self.at(r + 0.22, c + 0.2) < 200] for c in range(self.width))
            for r in range(self.height)
        )

    def walls(self):
        """Edges with ink just to both sides of the grid line, unless a black cell is one."""
        found, off = set(), 1 / UNIT
        for r in range(self.height):
            for c in range(self.width):
                if c and max(self.at(r + 0.5, c - off), self.at(r + 0.5, c + off)) < 20:
                    found.add(((r, c - 1), (r, c)))
                if r and max(self.at(r - off, c + 0.5), self.at(r + off, c + 0.5)) < 20:
                    found.add(((r - 1, c), (r, c)))
        black = {
            (r, c)
            for r, c in product(range(self.height), range(self.width))
            if self.at(r + 0.22, c + 0.2) < 20
        }
        return set(filter(black.isdisjoint, found))

    def ink_box(self, row, column):
        """The bounds of the ink inside a cell, as shares of the cell."""
        x, y = self.left + column * self.cell, self.top + row * self.cell
        rim = self.cell * 0.08
        inside = self.image.crop((x + rim, y + rim, x + self.cell - rim, y + self.cell - rim))
        box = inside.point(lambda x: 255 * (x < 128)).getbbox()
        return box and [(side + rim) / self.cell for side in box]


@dataclass
class Printed:
    """One board on a PDF page."""

    height: int = 0
    width: int = 0
    box: tuple = ()
    """Left, bottom, right and top, in points."""
    shaded: set = field(default_factory=set)
    walls: set = field(default_factory=set)
    numbers: dict = field(default_factory=dict)

    @property
    def cell_mm(self):
        return (self.box[2] - self.box[0]) / self.width * 25.4 / 72


def pages(content):
    return PdfReader(io.BytesIO(content)).pages


def texts(content):
    return [" ".join(page.extract_text().split()) for page in pages(content)]


def fonts(content):
    return [
        font.get_object()
        for page in pages(content)
        for font in page["/Resources"]["/Font"].values()
    ]


def boards(page):
    """A board is whatever is drawn under one transform that holds a frame of whole cells."""
    found, stack, path, dark = [], [], [], True
    matrix, board, width, dashed, spot = (1, 1, 0, 0), Printed(), 1, False, None
    for operands, operator in ContentStream(page.get_contents(), page.pdf).operations:
        match operator.decode():
            case "q":
                stack.append((matrix, board, width, dashed))
            case "Q":
                matrix, board, width, dashed = stack.pop()
            case "cm":
                (a, _, _, d, e, f), (sx, sy, x, y) = operands, matrix
                matrix, board = (sx * a, sy * d, x + sx * e, y + sy * f), Printed()
            case "w":
                width = operands[0]
            case "g" | "rg":
                dark = max(operands) < 0.7
            case "d":
                dashed = True
            case "re" | "m" | "l":
                path.append([value / UNIT for value in operands])
            case "Tm":
                spot = int(operands[5] // UNIT), int(operands[4] // UNIT)
            case "Tj" if str(operands[0]).isdigit() and min(spot) >= 0:
                board.numbers[spot] = int(operands[0])
            case "f" | "S" | "B":
                if operator == b"f":
                    board.shaded |= _covered(path) if dark else set()
                elif width > 1 and len(path) == 1 and path[0][:2] == [0, 0]:
                    board.width, board.height = map(round, path[0][2:])
                    sx, sy, x, y = matrix
                    board.box = x, y + sy * UNIT * board.height, x + sx * UNIT * board.width, y
                    found.append(board)
                elif width > 2 and not dashed and len(path[0]) == 2:
                    board.walls |= _parted(path)
                path = []
    return found


def _covered(path):
    return {
        (round(y), c)
        for x, y, w, h in (each for each in path if len(each) == 4)
        if 0.7 < h <= 1
        for c in range(round(x), round(x + w))
    }


def _parted(path):
    walls = set()
    for (x, y), (right, bottom) in zip(path[::2], path[1::2], strict=True):
        x, y, right, bottom = map(round, (x, y, right, bottom))
        walls |= {((r, x - 1), (r, x)) for r in range(y, bottom)}
        walls |= {((y - 1, c), (y, c)) for c in range(x, right)}
    return walls
