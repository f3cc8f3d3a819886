"""Drawings as PNG: their SVG, rasterised with the fonts that the PDF would embed."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

import resvg_py

from pencilworks.publish.drawing import PAPER, Drawing, Text
from pencilworks.publish.fontfile import bundled_path
from pencilworks.publish.svg import svg
from pencilworks.publish.typesetter import Typesetter
from pencilworks.values.errors import InputError

MAX_PIXELS = 64_000_000


def png(drawing: Drawing, typesetter: Typesetter, scale: float = 1) -> bytes:
    """`scale` is pixels to the unit. System fonts are not loaded, so they cannot change it."""
    width, height = round(drawing.width * scale), round(drawing.height * scale)
    if width * height > MAX_PIXELS:
        raise InputError(
            f"a PNG of {width}x{height} pixels is past the limit of {MAX_PIXELS:,} pixels; "
            "choose smaller cells, or SVG or PDF"
        )
    with TemporaryDirectory() as folder:
        families, files = {}, [bundled_path(False), bundled_path(True)]
        for font, characters in typesetter.fonts([drawing]).items():
            if not font.bundled:
                families[font], content = font.extract(characters)
                files.append(Path(folder, f"{len(files)}.ttf"))
                files[-1].write_bytes(content)

        def runs(text: Text) -> list[tuple[str, str]]:
            found = typesetter.runs(text.text, text.face)
            return [(families.get(font, "DejaVu Sans"), run) for font, run in found]

        return bytes(
            resvg_py.svg_to_bytes(
                svg(drawing, scale, runs),
                background=PAPER,
                skip_system_fonts=True,
                font_files=list(map(str, files)),
            )
        )
