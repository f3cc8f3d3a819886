"""A paperback's pages of words: title, copyright, contents, introduction and sections' openings."""

from __future__ import annotations

from collections.abc import Sequence

from pencilworks.publish import blocks
from pencilworks.publish.booklet.boards import span_of
from pencilworks.publish.booklet.lineup import Chapter, Listing, extent, genres_of
from pencilworks.publish.booklet.paper import Page, Paper, flowed_pages
from pencilworks.publish.booklet.rules import banner
from pencilworks.publish.booklet.title import Part, art, masthead
from pencilworks.publish.design import Design
from pencilworks.publish.drawing import GREY, MID, Drawing, Lines, Placed, Shape
from pencilworks.publish.lettering import printable
from pencilworks.publish.typesetter import Style, Typesetter
from pencilworks.values.errors import InputError
from pencilworks.values.phrases import listed

_PROSE = Style(10.5, "byline")
_LONGEST_LINE = 400
_LEAST_ART = 150


def title_page(
    listings: list[Listing], design: Design, paper: Paper, typesetter: Typesetter
) -> Page:
    width, height = paper.width, paper.full_height
    words = design.title, design.author, extent(listings)
    top = masthead(*words, width, typesetter, design.subtitle)
    if top.height > height * 0.62:  # Set wider, then shrunk, it takes less of the page.
        shrunk = height * 0.62 / top.height
        top = blocks.scaled(masthead(*words, width / shrunk, typesetter, design.subtitle), shrunk)
    imprint = blocks.display(typesetter, design.publisher, Style(12, "title"), width, 1, 8)
    foot = blocks.stacked([blocks.space(12 if imprint.height else 0), imprint])
    middle = art(genres_of(listings), width, height - top.height - foot.height)
    return Page("", [Placed(blocks.stacked([top, middle, foot]), 0, 0)], is_bare=True)


def copyright_page(
    listings: list[Listing], design: Design, paper: Paper, typesetter: Typesetter
) -> Page:
    owner = printable(design.author) or printable(design.publisher)
    paragraphs = [
        ": ".join(filter(None, map(printable, (design.title, design.subtitle)))),
        design.copyright or (owner and f"Copyright © {owner}"),
        design.publisher and f"Published by {printable(design.publisher)}",
        design.isbn and f"ISBN {design.isbn}",
        "Every puzzle in this book has exactly one answer." * all(x.level for x in listings),
    ]
    text, width = "\n\n".join(paragraphs), min(paper.width, _LONGEST_LINE)
    notice = blocks.stacked(blocks.prose(typesetter, text, Style(8.5, "byline"), width))
    if notice.height > paper.full_height:
        raise InputError("the title, copyright and publisher do not fit on the copyright page")
    return Page("", [Placed(notice, 0, paper.full_height - notice.height)], is_bare=True)


def contents_pages(parts: Sequence[Part], paper: Paper, typesetter: Typesetter) -> list[Page]:
    lines = [_entry(part, paper.width, typesetter) for part in parts]
    return flowed_pages(
        "Contents", [banner("Contents", paper.width, typesetter), blocks.space(6), *lines], paper
    )


def opening_pages(title: str, text: str, paper: Paper, typesetter: Typesetter) -> list[Page]:
    return flowed_pages(title, _opening(title, text, paper, typesetter), paper)


def section_pages(chapter: Chapter, paper: Paper, typesetter: Typesetter) -> list[Page]:
    """Its title, its introduction and what it holds, then pictures in the room that is left."""
    listings, width = chapter.listings, paper.width
    stream = _opening(chapter.title, chapter.introduction, paper, typesetter)
    for genre in genres_of(listings):
        own = [x for x in listings if x.puzzle.kind == genre]
        sizes = sorted({x.puzzle.size for x in own}, key=lambda size: (size.area, size.height))
        shown = listed([f"{x.height}×{x.width}" for x in sizes])
        line = f"{extent(own)}; {shown}."
        stream.append(
            blocks.list_item(typesetter, "", line, Style(10.5), width, 0, f"{genre.title}:")
        )
    room = paper.height - sum(block.height for block in stream) - 14
    if room > _LEAST_ART:
        stream += [blocks.space(13), art(genres_of(listings), width, room)]
    return flowed_pages(chapter.title, stream, paper, span_of(listings))


def _opening(title: str, text: str, paper: Paper, typesetter: Typesetter) -> list[Drawing]:
    words = blocks.prose(typesetter, text, _PROSE, min(paper.width, _LONGEST_LINE))
    return [banner(title, paper.width, typesetter, "title"), blocks.space(14), *words]


def _entry(part: Part, width: float, typesetter: Typesetter) -> Drawing:
    if part.level:
        style = Style(10)
        texts = [style.at(14, 11, part.name), style.at(width, 11, str(part.page), "end")]
        return Drawing(width, 14, texts)
    bold, small = Style(11.5, "bold"), Style(8.5, fill=GREY)
    room = width - 44 - typesetter.width(part.detail, small)
    name = blocks.display(typesetter, part.name, Style(11.5, "title"), room, 2, 10)
    shapes: list[Shape] = [
        Lines([(0.25, 5, width - 0.25, 5)], MID, 0.5),
        Placed(name, 0, 8),
        small.at(width - 34, 19.5, part.detail, "end"),
        bold.at(width, 19.5, str(part.page), "end"),
    ]
    return Drawing(width, name.height + 8, shapes)
