"""A book of puzzles as a PDF: title page, a section for each genre, walkthroughs and answers."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Any, get_args

from pencilworks.formats import files
from pencilworks.publish.booklet.boards import answer_pages, puzzle_pages
from pencilworks.publish.booklet.cover import Part, cover
from pencilworks.publish.booklet.lineup import Listing, lined_up
from pencilworks.publish.booklet.paper import PAPERS, Page, Paper, finished
from pencilworks.publish.booklet.rules import rules_pages
from pencilworks.publish.booklet.walkthrough import walkthrough_pages
from pencilworks.publish.design import Design
from pencilworks.publish.drawing import Drawing
from pencilworks.publish.lettering import printable
from pencilworks.publish.pdf import pdf
from pencilworks.publish.typesetter import Typesetter
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.phrases import counted
from pencilworks.values.puzzle import Puzzle

MAX_PUZZLES = 2000
_FIRST_PAGE = 2


def book(
    puzzles: Iterable[Puzzle], out: files.PathName, *, timeout: float | None = None, **settings: Any
) -> None:
    """Write a book to a `.pdf` file, whole or not at all.

    The settings are the options of the `book` command, which docs/publishers.md lists.
    """
    write_book(puzzles, out, Design(**settings), timeout)


def _spelt_out() -> inspect.Signature:
    """The signature of `book`, with each setting by name, for `help` and for editors."""
    puzzles, out, timeout, _ = inspect.signature(book).parameters.values()
    settings = [
        each.replace(kind=each.KEYWORD_ONLY, annotation=get_args(each.annotation)[0])
        for each in inspect.signature(Design).parameters.values()
    ]
    return inspect.Signature([puzzles, out, *settings, timeout], return_annotation=None)


book.__signature__ = _spelt_out()  # type: ignore[attr-defined]


def write_book(
    puzzles: Iterable[Puzzle],
    out: files.PathName,
    design: Design,
    timeout: float | None = None,
    progress: Callable[[], object] = lambda: None,
) -> None:
    """`progress` is called as each puzzle is graded."""
    if Path(out).suffix.lower() != ".pdf":
        raise InputError(f"a book is a PDF, so its name must end in .pdf, unlike {out}")
    with files.naming_failures(out):
        Path(out).parent.stat()  # A missing folder is found before the long work, not after it.
    paper = PAPERS.get(design.paper.lower()) or Paper(design.trim)
    with budget.limit(timeout):
        typesetter, chosen = Typesetter(design.font), _checked(puzzles)
        usual = chosen[0].kind.title if len({x.genre for x in chosen}) == 1 else "Pencil Puzzles"
        title, author = printable(design.title) or usual, design.author
        for each_title, each_author in ((title, author), *((x.title, x.author) for x in chosen)):
            typesetter.require(each_title, "title")
            typesetter.require(each_author, "byline")
        sections = lined_up(chosen, design.allow_flawed, progress)
        pages, parts = _bound(sections, title, paper, design, typesetter)
        strapline = _extent([listing for section in sections for listing in section])
        genres = [section[0].puzzle.kind for section in sections]
        pages.insert(0, cover(title, author, strapline, genres, parts, paper, typesetter))
        bookmarks = [(part.name, part.page) for part in parts]
        content = pdf(
            pages, typesetter, title=title, author=author, bookmarks=bookmarks, scale=paper.scale
        )
    files.write(out, content)


def _checked(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    chosen = list(islice(puzzles, MAX_PUZZLES + 1))
    if not chosen:
        raise InputError("a book needs at least one puzzle")
    if len(chosen) > MAX_PUZZLES:
        raise InputError(f"the input is past the limit of {MAX_PUZZLES:,} puzzles to a book")
    return chosen


def _bound(
    sections: list[list[Listing]], title: str, paper: Paper, design: Design, typesetter: Typesetter
) -> tuple[list[Drawing], list[Part]]:
    """Every page after the cover, and the lines of the contents."""
    pages: list[Page] = []
    parts: list[Part] = []

    def add(name: str, detail: str, added: Iterable[Page]) -> None:
        parts.append(Part(name, detail, _FIRST_PAGE + len(pages)))
        pages.extend(added)

    for section in sections:
        genre = section[0].puzzle.kind
        add(genre.title, _extent(section), rules_pages(genre, paper, typesetter))
        pages += puzzle_pages(section, design.per_page or 4, paper, typesetter)
    back, listings = _FIRST_PAGE + len(pages), [x for section in sections for x in section]
    if design.walkthrough:
        add("Walkthroughs", "Step by step", walkthrough_pages(listings, paper, typesetter))
    add("Answers", "", answer_pages(listings, paper))

    numbered = list(enumerate(pages, _FIRST_PAGE))
    found_on: dict[str, dict[int, int]] = {}
    for number, page in numbered[back - _FIRST_PAGE :]:
        for puzzle in page.puzzles:
            found_on.setdefault(page.head, {}).setdefault(puzzle, number)
    drawings = [
        finished(page, n, title, _pointer(page, found_on) if n < back else "", paper, typesetter)
        for n, page in numbered
    ]
    return drawings, parts


def _pointer(page: Page, found_on: dict[str, dict[int, int]]) -> str:
    """Where the walkthroughs and answers of a page's puzzles start."""
    return " · ".join(
        f"{head}: page {numbers[first]}"
        for head, numbers in found_on.items()
        for first in page.puzzles[:1]
    )


def _extent(listings: list[Listing]) -> str:
    count = counted(len(listings), "puzzle")
    rated = sorted({(x.level, x.rating) for x in listings if x.level})
    ends = dict.fromkeys(rating for _, rating in rated[:1] + rated[-1:])
    return f"{count}, {' to '.join(ends)}" if ends else count
