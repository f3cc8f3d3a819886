"""Drawings as the pages of a vector PDF with embedded fonts. One unit is one point."""

from __future__ import annotations

import io
import threading
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from pencilworks.publish.drawing import Boxes, Discs, Drawing, Lines, Placed, Shape, Text, Turned
from pencilworks.publish.fontfile import FontFile, bundled_path
from pencilworks.publish.lettering import printable
from pencilworks.publish.typesetter import Typesetter
from pencilworks.values import budget
from pencilworks.values.version import VERSION

_HAIRLINE = 0.25
"""Presses lose lines thinner than this."""
_SHIFT = {"start": 0, "middle": 0.5, "end": 1}

# ReportLab's registry of fonts is global, and a font serves one document at a time.
_one_at_a_time = threading.Lock()


class Bookmark(NamedTuple):
    heading: str
    page: int
    level: int = 0


def pdf(
    pages: list[Drawing],
    typesetter: Typesetter,
    *,
    title: str = "",
    author: str = "",
    bookmarks: Iterable[Bookmark] = (),
    scale: float = 1,
    bleed: float = 0,
) -> bytes:
    """The outer `bleed` points of each page will be cut off. The same pages give the same bytes."""
    used, content = typesetter.fonts(pages), io.BytesIO()
    with _one_at_a_time:
        extracts = {x: _registered(*x.extract(used[x])) for x in used if not x.bundled}
        # ASCII85 makes a file a quarter larger and takes longer than all the drawing.
        usual_encoding, rl_config.useA85 = rl_config.useA85, 0
        try:
            names = {font: (extracts.get(font) or _bundled(font.bold)).fontName for font in used}
            # The default initial font is Helvetica, which would be listed but not embedded.
            canvas = Canvas(
                content,
                pageCompression=1,
                invariant=1,
                initialFontName=_bundled(False).fontName,  # type: ignore[arg-type]
                lang="en",
            )
            canvas.setTitle(printable(title[:500]))
            canvas.setAuthor(printable(author[:500]))
            canvas.setSubject("Pencil puzzles")
            canvas.setCreator(f"Pencilworks {VERSION}")
            _write(_Painter(canvas, typesetter, names), pages, list(bookmarks), scale, bleed)
        finally:
            rl_config.useA85 = usual_encoding
            for extract in extracts.values():
                extract.unregister()
    return content.getvalue()


def _write(
    painter: _Painter, pages: list[Drawing], bookmarks: list[Bookmark], scale: float, bleed: float
) -> None:
    canvas = painter.canvas
    for number, page in enumerate(pages, 1):
        budget.check()
        width, height = page.width * scale, page.height * scale
        canvas.setPageSize((width, height))
        if bleed:
            canvas.setBleedBox((0, 0, width, height))
            canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
        for index, (heading, start, level) in enumerate(bookmarks):
            if start == number:
                canvas.bookmarkPage(f"section{index}")
                canvas.addOutlineEntry(heading, f"section{index}", level)
        canvas.transform(scale, 0, 0, -scale, 0, height)
        painter.paint(page.shapes, scale)
        canvas.showPage()
    canvas.save()


@cache
def _bundled(bold: bool) -> TTFont:
    name = "pencilworks-bold" if bold else "pencilworks-regular"
    return _registered(name, bundled_path(bold).read_bytes())


def _registered(name: str, content: bytes) -> TTFont:
    font = TTFont(name, io.BytesIO(content))
    pdfmetrics.registerFont(font)
    return font


class _Painter:
    """Paths are written as operators directly: ReportLab's path objects are ten times slower."""

    def __init__(
        self, canvas: Canvas, typesetter: Typesetter, names: Mapping[FontFile, str]
    ) -> None:
        self.canvas, self._typesetter, self._names = canvas, typesetter, names

    def paint(self, shapes: Sequence[Shape], scale: float) -> None:
        for shape in shapes:
            match shape:
                case Boxes(boxes) if boxes:
                    path = ["{:.2f} {:.2f} {:.2f} {:.2f} re".format(*box) for box in boxes]
                    self._path(path, shape.fill, shape.stroke, shape.width, scale)
                case Discs(centres, radius) if centres:
                    path = [_circle(x, y, radius) for x, y in centres]
                    self._path(path, shape.fill, shape.stroke, shape.width, scale)
                case Lines(segments, stroke, width, dash) if segments:
                    path = [f"[{dash:.4f}] {dash / 2:.4f} d" if dash else "2 J"]
                    path += ["{:.2f} {:.2f} m {:.2f} {:.2f} l".format(*x) for x in segments]
                    self._path(path, None, stroke, width, scale)
                case Text():
                    self._text(shape)
                case Placed(drawing, x, y, factor):
                    turn = "0 {0} -{0} 0" if isinstance(shape, Turned) else "{0} 0 0 {0}"
                    self.canvas.addLiteral(f"q {turn.format(f'{factor:.5f}')} {x:.2f} {y:.2f} cm")
                    self.paint(drawing.shapes, scale * factor)
                    self.canvas.addLiteral("Q")

    def _path(
        self, path: list[str], fill: str | None, stroke: str | None, width: float, scale: float
    ) -> None:
        inks = _ink(fill) if fill else ""
        if stroke:
            inks += f" {_ink(stroke).upper()} {max(width, _HAIRLINE / scale):.2f} w"
        operator = "B" if fill and stroke else "f" if fill else "S"
        self.canvas.addLiteral("\n".join([f"q {inks}", *path, f"{operator} Q"]))

    def _text(self, text: Text) -> None:
        shift = _SHIFT[text.anchor] and _SHIFT[text.anchor] * self._typesetter.width(
            text.text, text
        )
        line = self.canvas.beginText()
        line.setTextTransform(text.squeeze, 0, 0, -1, text.x - shift, text.y)
        for font, run in self._typesetter.runs(text.text, text.face):
            line.setFont(self._names[font], text.size)
            line.textOut(run)
        self.canvas.addLiteral(_ink(text.fill))
        self.canvas.drawText(line)


@cache
def _ink(colour: str) -> str:
    """Greys are set as grey, not as RGB, so that a press uses only its black plate."""
    red, green, blue = (value / 255 for value in bytes.fromhex(colour[1:]))
    return f"{red:.3f} g" if red == green == blue else f"{red:.3f} {green:.3f} {blue:.3f} rg"


def _circle(x: float, y: float, radius: float) -> str:
    """Four Bézier arcs."""
    r, k = radius, radius * 0.5523
    arcs = (
        (x + r, y + k, x + k, y + r, x, y + r),
        (x - k, y + r, x - r, y + k, x - r, y),
        (x - r, y - k, x - k, y - r, x, y - r),
        (x + k, y - r, x + r, y - k, x + r, y),
    )
    curves = " ".join(" ".join(f"{value:.2f}" for value in arc) + " c" for arc in arcs)
    return f"{x + r:.2f} {y:.2f} m {curves} h"
