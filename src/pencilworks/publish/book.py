"""A book of puzzles as a PDF: a booklet, or a paperback and its cover."""

from __future__ import annotations

import inspect
import os
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, get_args

from pencilworks.formats import files
from pencilworks.publish.booklet.binding import booklet
from pencilworks.publish.booklet.lineup import lined_up
from pencilworks.publish.design import Design, blaming
from pencilworks.publish.drawing import Face
from pencilworks.publish.lettering import printable
from pencilworks.publish.measures import FEWEST_PAGES, MOST_PAGES
from pencilworks.publish.paperback.binding import paperback
from pencilworks.publish.paperback.cover import BLEED, cover
from pencilworks.publish.pdf import Bookmark, pdf
from pencilworks.publish.prose import read_prose
from pencilworks.publish.typesetter import Typesetter
from pencilworks.values import budget
from pencilworks.values.errors import InputError, warn
from pencilworks.values.phrases import counted
from pencilworks.values.puzzle import Puzzle

MAX_PUZZLES = 2000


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
) -> int:
    """Returns the page count. `progress` is called as each puzzle is graded."""
    _check_outputs(Path(out), design)
    with budget.limit(timeout):
        (typesetter, introduction), chosen = proofread(design), _checked(puzzles, design)
        usual = chosen[0].kind.title if len({x.genre for x in chosen}) == 1 else "Pencil Puzzles"
        design = replace(design, title=printable(design.title) or usual)
        for puzzle in chosen:
            typesetter.require(puzzle.title, "title")
            typesetter.require(puzzle.author, "byline")
        chapters = lined_up(chosen, design, progress)
        if design.is_paperback:
            pages, parts, paper = paperback(chapters, introduction, design, typesetter)
        else:
            pages, parts, paper = booklet(chapters, design, typesetter)
        made = partial(pdf, typesetter=typesetter, title=design.title, author=design.author)
        bookmarks = [Bookmark(part.name, part.page, part.level) for part in parts]
        contents = {out: made(pages, bookmarks=bookmarks, scale=paper.scale)}
        if design.cover:
            listings = [x for chapter in chapters for x in chapter.listings]
            sheet = cover(listings, len(pages), design, typesetter)
            contents[design.cover] = made([sheet], bleed=BLEED)
            _warn_of_thickness(len(pages))
    with ExitStack() as both:  # A cover fits only its own book, so neither is written alone.
        for path, content in contents.items():
            both.enter_context(files.replacing(path)).write(content)
    return len(pages)


def proofread(design: Design) -> tuple[Typesetter, str]:
    """The book's fonts and its introduction. Words that cannot be printed are refused."""
    with blaming("font"):
        typesetter = Typesetter(design.font)
    with blaming("introduction"):
        introduction = read_prose(design.introduction) if design.introduction else ""
        typesetter.require(introduction, "byline", whole=True)
    for key in ("title", "subtitle", "author", "publisher", "copyright", "blurb"):
        with blaming(key):
            face: Face = "title" if key in ("title", "subtitle") else "byline"
            typesetter.require(getattr(design, key), face, whole=key in ("copyright", "blurb"))
    with blaming("sections"):
        for section in design.sections or ():
            typesetter.require(section.title, "title")
            typesetter.require(section.introduction, "byline", whole=True)
    return typesetter, introduction


def _check_outputs(out: Path, design: Design) -> None:
    for what, path in (("book", out), ("cover", design.cover)):
        if path is None:
            continue
        if path.suffix.lower() != ".pdf":
            raise InputError(f"a {what} is a PDF, so its name must end in .pdf, unlike {path}")
        with files.naming_failures(path):
            path.parent.stat()  # A missing folder is found before the long work, not after it.
    named = (x for x in (out, design.cover, design.introduction) if x)
    for name, count in Counter(map(os.path.realpath, named)).items():
        if count > 1:
            raise InputError(
                f"the book, cover and introduction need a file each, but two are {name}"
            )


def _checked(puzzles: Iterable[Puzzle], design: Design) -> list[Puzzle]:
    chosen = list(islice(puzzles, MAX_PUZZLES + 1))
    if not chosen:
        raise InputError("a book needs at least one puzzle")
    if len(chosen) > MAX_PUZZLES:
        raise InputError(f"the input is past the limit of {MAX_PUZZLES:,} puzzles to a book")
    has = f"the input has {counted(len(chosen), 'puzzle')}"
    if design.sections and (held := sum(x.puzzles for x in design.sections)) != len(chosen):
        raise InputError(f"{has}, but the sections hold {held:,}")
    for number in design.walkthrough_of or ():
        if not 1 <= number <= len(chosen):
            raise InputError(f"{has}, so there can be no walkthrough of No. {number}")
    return chosen


def _warn_of_thickness(pages: int) -> None:
    if not FEWEST_PAGES <= pages <= MOST_PAGES:
        message = (
            f"the book has {pages:,} pages, and print on demand binds "
            f"from {FEWEST_PAGES} to {MOST_PAGES}"
        )
        warn(message)
