"""The pages of a booklet in order: a title page, the sections, walkthroughs and answers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pencilworks.publish.booklet.boards import answer_pages, puzzle_pages
from pencilworks.publish.booklet.lineup import Chapter, Listing, extent, genres_of
from pencilworks.publish.booklet.paper import PAPERS, Page, Paper, numbered
from pencilworks.publish.booklet.rules import rules_pages
from pencilworks.publish.booklet.title import Part, title_page
from pencilworks.publish.booklet.walkthrough import walkthrough_pages
from pencilworks.publish.design import Design
from pencilworks.publish.drawing import Drawing
from pencilworks.publish.typesetter import Typesetter

_FIRST_PAGE = 2


class Bound(NamedTuple):
    pages: list[Drawing]
    parts: list[Part]
    paper: Paper


def booklet(chapters: list[Chapter], design: Design, typesetter: Typesetter) -> Bound:
    paper = PAPERS[design.paper.lower()]
    pages: list[Page] = []
    parts: list[Part] = []

    def add(name: str, detail: str, added: Iterable[Page]) -> None:
        parts.append(Part(name, detail, _FIRST_PAGE + len(pages)))
        pages.extend(added)

    for chapter in chapters:
        for genre in genres_of(chapter.listings):
            own = [x for x in chapter.listings if x.puzzle.kind == genre]
            add(genre.title, extent(own), rules_pages(genre, paper, typesetter))
        if chapter.title:
            add(chapter.title, "", ())
        pages += puzzle_pages(chapter, design.per_page or 4, paper, typesetter)
    back, listings = _FIRST_PAGE + len(pages), [x for each in chapters for x in each.listings]
    if chosen := walked_through(listings, design):
        add("Walkthroughs", "Step by step", walkthrough_pages(chosen, paper, typesetter))
    add("Answers", "", answer_pages(listings, paper))
    words = design.title, design.author, extent(listings)
    first = title_page(*words, genres_of(listings), parts, paper, typesetter)
    rest = numbered(pages, _FIRST_PAGE, back, design.title, paper, typesetter)
    return Bound([first, *rest], parts, paper)


def walked_through(listings: list[Listing], design: Design) -> list[Listing]:
    return [x for x in listings if design.walkthrough or x.number in (design.walkthrough_of or ())]
