"""The pages of a paperback in order, with each part on a right-hand page."""

from __future__ import annotations

from collections.abc import Iterable

from pencilworks.publish.booklet.binding import Bound, walked_through
from pencilworks.publish.booklet.boards import answer_pages, warn_of_cramped
from pencilworks.publish.booklet.lineup import Chapter, Listing, extent, genres_of
from pencilworks.publish.booklet.paper import Page, Paper, numbered
from pencilworks.publish.booklet.rules import rules_pages
from pencilworks.publish.booklet.title import Part
from pencilworks.publish.booklet.walkthrough import walkthrough_pages
from pencilworks.publish.design import Design
from pencilworks.publish.measures import INCH, least_inside_margin
from pencilworks.publish.paperback import matter
from pencilworks.publish.paperback.coaching import Taught, hint_pages, lesson_pages
from pencilworks.publish.paperback.spreads import is_cramped, puzzle_pages
from pencilworks.publish.typesetter import Typesetter
from pencilworks.values.errors import warn
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Grid

_OUTER_MARGIN = 0.5 * INCH
_LEAST_END = 0.3 * INCH
_PENCIL_ROOM = 0.25 * INCH
"""Added to the least inside margin, since a page that curves into the spine takes no pencil."""
_LEAST_PAGE, _LEAST_LARGE_PAGE = (415, 560), (330, 470)
"""In units. Type is scaled down on smaller paper, and for large print it is scaled up to this."""
_MOST_ENLARGED = 1.8
_ANSWER_SLOT = 120
_BLANK = Page("", (), is_bare=True)


def paperback(
    chapters: list[Chapter], introduction: str, design: Design, typesetter: Typesetter
) -> Bound:
    """The margin depends on the pages, and they on it, so the book is set until both hold."""
    gutter, reserved = design.gutter or least_inside_margin(0) + _PENCIL_ROOM, 2
    while True:
        book = _Binder(_paper(design, gutter), design, typesetter)
        book.bind(chapters, introduction, reserved)
        contents = matter.contents_pages(book.parts, book.paper, typesetter)
        least = least_inside_margin(len(book.pages))
        if len(contents) > reserved:
            reserved = len(contents) + len(contents) % 2
        elif not design.gutter and gutter < least + _PENCIL_ROOM:
            gutter = least + _PENCIL_ROOM
        else:
            break
    if gutter < least - 0.01:
        message = (
            f"print on demand asks for an inside margin of at least {least / INCH:g} in "
            f"at {len(book.pages):,} pages, and {design.inside_margin} is less"
        )
        warn(message)
    warn_of_cramped([x for each in chapters for x in each.listings if is_cramped(x, book.paper)])
    book.pages[2 : 2 + len(contents)] = contents
    pages = numbered(book.pages, 1, book.back, design.title, book.paper, typesetter)
    return Bound(pages, [Part("Title", "", 1), Part("Contents", "", 3), *book.parts], book.paper)


def _paper(design: Design, gutter: float) -> Paper:
    least, most = (_LEAST_LARGE_PAGE, _MOST_ENLARGED) if design.large_print else (_LEAST_PAGE, 1)
    scale = min(most, *(side / units for side, units in zip(design.trim, least, strict=True)))
    outer = min(_OUTER_MARGIN, design.trim[0] / 10)
    ends = (max(usual, _LEAST_END / scale) for usual in (Paper.top, Paper.bottom))
    return Paper(design.trim, scale, gutter / scale, outer / scale, *ends)


class _Binder:
    def __init__(self, paper: Paper, design: Design, typesetter: Typesetter) -> None:
        self.paper, self._design, self._typesetter = paper, design, typesetter
        self.pages: list[Page] = []
        self.parts: list[Part] = []
        self.back = 0
        """The first page after the puzzles."""
        self._taught: Taught = {}

    def bind(self, chapters: list[Chapter], introduction: str, reserved: int) -> None:
        """`reserved` pages are left blank for the contents."""
        paper, design, typesetter = self.paper, self._design, self._typesetter
        listings = [x for chapter in chapters for x in chapter.listings]
        self.pages += [
            matter.title_page(listings, design, paper, typesetter),
            matter.copyright_page(listings, design, paper, typesetter),
            *[_BLANK] * reserved,
        ]
        if introduction:
            self._open("Introduction", "")
            self.pages += matter.opening_pages("Introduction", introduction, paper, typesetter)
        unmet = genres_of(listings)
        for chapter in chapters:
            genres = genres_of(chapter.listings)
            new = [x for x in genres if x in unmet]
            # A section that is named for its genre makes one part with that genre's rules.
            is_joined = new == genres and [x.title.lower() for x in new] == [chapter.name.lower()]
            for genre in new:
                unmet.remove(genre)
                self._open(genre.title, extent(chapter.listings) if is_joined else "")
                self._teach(genre, listings)
            self._set_puzzles(chapter, is_joined)
        self.back = len(self.pages) + 1
        if design.hints:
            self._open("Hints", "")
            self.pages += hint_pages(listings, self._taught, paper, typesetter)
        if chosen := walked_through(listings, design):
            self._open("Walkthroughs", "Step by step")
            self.pages += walkthrough_pages(chosen, paper, typesetter)
        self._open("Answers", "")
        slots = Grid(*(round(side / _ANSWER_SLOT - 0.1) for side in (paper.height, paper.width)))
        self.pages += answer_pages(listings, paper, slots, max(1, paper.scale))
        self.pages += [_BLANK] * (len(self.pages) % 2)

    def _teach(self, genre: Genre, listings: list[Listing]) -> None:
        own = [x for x in listings if x.puzzle.kind == genre]
        self._add("How to play", rules_pages(genre, self.paper, self._typesetter, bound=True))
        if self._design.lessons:
            pages, taught = lesson_pages(own, len(self.pages) + 1, self.paper, self._typesetter)
            self._taught |= taught
            self._add("How to solve", pages)

    def _set_puzzles(self, chapter: Chapter, is_joined: bool) -> None:
        pages = list(puzzle_pages(chapter, self._design, self.paper, self._typesetter))
        if chapter.introduction or not is_joined:
            pages[:0] = matter.section_pages(chapter, self.paper, self._typesetter)
        if is_joined:
            self._add("Puzzles", pages)
        else:
            self._open(chapter.title, extent(chapter.listings))
            self.pages += pages

    def _open(self, name: str, detail: str) -> None:
        self.pages += [_BLANK] * (len(self.pages) % 2)
        self.parts.append(Part(name, detail, len(self.pages) + 1))

    def _add(self, name: str, added: Iterable[Page]) -> None:
        if pages := list(added):
            self.parts.append(Part(name, "", len(self.pages) + 1, 1))
            self.pages += pages
