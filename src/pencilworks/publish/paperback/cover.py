"""The cover as one sheet: back, spine and front, with bleed all round. Units are points."""

from __future__ import annotations

from pencilworks.publish import blocks
from pencilworks.publish.booklet.lineup import Listing, extent, genres_of
from pencilworks.publish.booklet.title import art, headline
from pencilworks.publish.design import Design
from pencilworks.publish.drawing import INK, PAPER, Boxes, Drawing, Placed, Shape, Turned
from pencilworks.publish.lettering import printable
from pencilworks.publish.measures import INCH
from pencilworks.publish.typesetter import Style, Typesetter
from pencilworks.values.errors import InputError

BLEED = 0.125 * INCH

_BARCODE, _BARCODE_CLEARANCE = (2 * INCH, 1.2 * INCH), 0.25 * INCH
_FOLD_DRIFT = 0.0625 * INCH
"""How far a fold may miss its line, so how far the spine's words keep from it."""
_FEWEST_PAGES_FOR_SPINE_TEXT = 80
_SPINE_TYPE = 6, 18
_INK_HEIGHT, _BASELINE = 1.2, 0.93
"""Of a line with accents and descenders, in type sizes."""
_PANEL, _INSET = (432, 600), 36
"""A panel is laid out on at least this much, and then scaled to the trim."""


def cover(listings: list[Listing], pages: int, design: Design, typesetter: Typesetter) -> Drawing:
    (width, height), spine = design.trim, pages * design.page_thickness
    scale = min(width / _PANEL[0], height / _PANEL[1])
    inset, ink = max(_INSET * scale, 0.3 * INCH), _ink_on(design.cover_colour)
    room = (width - 2 * inset) / scale, (height - 2 * inset) / scale
    fold, top = BLEED + width, BLEED + inset
    barcode = (
        fold - _BARCODE_CLEARANCE - _BARCODE[0],
        BLEED + height - _BARCODE_CLEARANCE - _BARCODE[1],
        *_BARCODE,
    )
    back = _back(listings, design, room[0], (barcode[1] - top) / scale - 16, ink, typesetter)
    sheet = 2 * fold + spine, height + 2 * BLEED
    shapes: list[Shape] = [
        Boxes([(0, 0, *sheet)], design.cover_colour),
        Placed(back, top, top, scale),
        Boxes([barcode], PAPER),
        Placed(_front(listings, design, *room, ink, typesetter), fold + spine + inset, top, scale),
    ]
    beside = (barcode[0] - top) / scale - 16
    if beside > 60:
        name = blocks.display(typesetter, design.publisher, Style(11, "title", ink), beside, 3, 8)
        shapes.append(Placed(name, top, BLEED + height - inset - name.height * scale, scale))
    if pages >= _FEWEST_PAGES_FOR_SPINE_TEXT:
        words = _spine(design, height - 2 * inset, spine - 2 * _FOLD_DRIFT, ink, typesetter)
        shapes.append(Turned(words, fold + (spine + words.height) / 2, top))
    return Drawing(*sheet, shapes)


def _ink_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else PAPER


def _front(
    listings: list[Listing],
    design: Design,
    width: float,
    height: float,
    ink: str,
    typesetter: Typesetter,
) -> Drawing:
    top = blocks.stacked(
        [
            blocks.paragraph(typesetter, extent(listings).upper(), Style(12, "bold", ink), width),
            blocks.space(14),
            headline(design.title, Style(62, "title", ink), width, typesetter),
            blocks.display(typesetter, design.subtitle, Style(17, "byline", ink), width, 3, 11),
            blocks.space(18),
        ]
    )
    name = blocks.display(typesetter, design.author, Style(20, "title", ink), width, 2, 11)
    foot = blocks.stacked([blocks.space(16 if name.height else 0), name])
    middle = art(genres_of(listings), width, height - top.height - foot.height)
    return blocks.stacked([top, middle, foot])


def _back(
    listings: list[Listing],
    design: Design,
    width: float,
    height: float,
    ink: str,
    typesetter: Typesetter,
) -> Drawing:
    title = blocks.display(typesetter, design.title, Style(26, "title", ink), width, 2, 14)
    for size in (13, 12, 11, 10, 9):
        style = Style(size, "byline", ink)
        stream = [title, blocks.space(12), *blocks.prose(typesetter, design.blurb, style, width)]
        stream.append(blocks.space(size))
        for genre in genres_of(listings):
            line = extent([x for x in listings if x.puzzle.kind == genre])
            stream.append(
                blocks.list_item(
                    typesetter, "", line, Style(size, fill=ink), width, 0, f"{genre.title}:"
                )
            )
        if (back := blocks.stacked(stream)).height <= height:
            return back
    raise InputError("the blurb does not fit on the back cover, even in small type; shorten it")


def _spine(design: Design, length: float, room: float, ink: str, typesetter: Typesetter) -> Drawing:
    """The title and author, or the title alone, or nothing: words on a spine are never cut."""
    title = printable(design.title)
    for author in (printable(design.author), ""):
        bold = typesetter.suited(title, Style(1, "title", ink))
        plain = typesetter.suited(author, Style(1, "byline", ink))
        ems = typesetter.width(title, bold) + typesetter.width(author, plain) + 2
        if (size := min(room / _INK_HEIGHT, length / ems, _SPINE_TYPE[1])) >= _SPINE_TYPE[0]:
            texts = [
                bold.at(0, _BASELINE, title),
                plain.at(length / size, _BASELINE, author, "end"),
            ]
            return blocks.scaled(Drawing(length / size, _INK_HEIGHT, texts), size)
    return blocks.space(0)
