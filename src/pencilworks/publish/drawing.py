"""The one description of a picture that every back end writes out.

The origin is the top left corner, and y runs down. Shapes are painted in order. Those that look
alike are held together, so that a whole grid is one path in the output.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

INK = "#000000"
DARK = "#333333"
GREY = "#707070"
MID = "#a8a8a8"
PALE = "#e6e6e6"
PAPER = "#ffffff"

CAP_HEIGHT = 0.73
"""The height of digits and capitals, as a share of the type size."""

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

Segment = tuple[float, float, float, float]
"""The x and y of one end, then of the other."""

Face = Literal["regular", "bold", "title", "byline"]
"""`title` (bold) and `byline` (regular) are for users' words, and take the font they supply."""

Anchor = Literal["start", "middle", "end"]


@dataclass(frozen=True)
class Boxes:
    boxes: Sequence[Box]
    fill: str | None
    stroke: str | None = None
    width: float = 1


@dataclass(frozen=True)
class Discs:
    centres: Sequence[tuple[float, float]]
    radius: float
    fill: str | None
    stroke: str | None = None
    width: float = 1


@dataclass(frozen=True)
class Lines:
    """Solid lines have square ends, so that they meet in clean corners."""

    segments: Sequence[Segment]
    stroke: str
    width: float
    dash: float = 0
    """The length of each dash and of each gap. A dashed line starts with half a dash."""


@dataclass(frozen=True)
class Text:
    """One line. `y` is its baseline."""

    x: float
    y: float
    text: str
    size: float
    face: Face = "regular"
    anchor: Anchor = "start"
    fill: str = INK
    squeeze: float = 1
    """The horizontal scale of its letters."""


@dataclass(frozen=True)
class Placed:
    """Another drawing, scaled, with its top left corner at `x`, `y`."""

    drawing: Drawing
    x: float
    y: float
    scale: float = 1


@dataclass(frozen=True)
class Turned(Placed):
    """Turned a quarter clockwise about that corner, for a spine. Only a PDF can hold it."""


Shape = Boxes | Discs | Lines | Text | Placed


@dataclass(frozen=True)
class Drawing:
    width: float
    height: float
    shapes: Sequence[Shape]
    label: str = ""
    """What it shows, for readers who cannot see it."""

    def texts(self) -> Iterator[Text]:
        for shape in self.shapes:
            if isinstance(shape, Text):
                yield shape
            elif isinstance(shape, Placed):
                yield from shape.drawing.texts()


def centred(
    x: float,
    y: float,
    text: str,
    size: float,
    face: Face = "regular",
    fill: str = INK,
    squeeze: float = 1,
) -> Text:
    """Digits or capitals with their middle at `x`, `y`."""
    return Text(x, y + size * CAP_HEIGHT / 2, text, size, face, "middle", fill, squeeze)
