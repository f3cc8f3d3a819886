"""A book's settings, declared once: for `book`'s flags and keywords, and a plan's `[book]`."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from numbers import Integral
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_args

from pencilworks.publish import measures
from pencilworks.publish.lettering import printable
from pencilworks.publish.prose import MOST_PROSE
from pencilworks.values.errors import InputError
from pencilworks.values.option import Option


class Section(NamedTuple):
    """The next `puzzles` of the input, under a title."""

    title: str
    puzzles: int
    introduction: str = ""


class SettingError(InputError):
    """A bad value. `key` names its setting."""

    key = ""


def _section(text: str) -> list[Section]:
    if not (found := re.fullmatch(r"([0-9]{1,9}):(.+)", text)):
        raise InputError(f"give a count and a title, as in 20:Warm-up, not {text[:40]!r}")
    return [Section(found[2], int(found[1]))]


def _numbers(text: str) -> list[int]:
    if not re.fullmatch(r" *[0-9]{1,9} *(, *[0-9]{1,9} *)*", text):
        raise InputError(f"give puzzles' numbers, as in 1,5,12, not {text[:40]!r}")
    return [int(each) for each in text.split(",")]


@dataclass(frozen=True)
class Design:
    """Every value is checked as it is made. Any setting after `paperback` implies it."""

    title: Annotated[str, Option("For the title page.", "TEXT")] = ""
    author: Annotated[str, Option("For the title page.", "TEXT")] = ""
    paper: Annotated[
        str, Option("a4, letter or a5, or a paperback's trim size: 6x9in, 148x210mm.", "P")
    ] = "a4"
    per_page: Annotated[
        int | None,
        Option("1, 2, 4 or 6 puzzles to a page. Default: 4; in a paperback, by size.", "N"),
    ] = None
    walkthrough: Annotated[bool, Option("Add a pictured explanation of every puzzle.")] = False
    allow_flawed: Annotated[bool, Option("Print puzzles that are not unique too.")] = False
    font: Annotated[
        Path | None, Option("A TrueType or OpenType font for your own words.", "FILE")
    ] = None
    walkthrough_of: Annotated[
        list[int] | None, Option("Explain the puzzles with these numbers.", "N,N", parse=_numbers)
    ] = None
    keep_order: Annotated[bool, Option("Print the puzzles in the order of the input.")] = False
    paperback: Annotated[
        bool, Option("Lay out a bound book. A trim size implies it, as does each option below.")
    ] = False
    cover: Annotated[
        Path | None, Option("Write the back, spine and front too, as one sheet.", "FILE.pdf")
    ] = None
    subtitle: Annotated[str, Option("For the title page and the cover.", "TEXT")] = ""
    publisher: Annotated[str, Option("For the title and copyright pages.", "TEXT")] = ""
    copyright: Annotated[str, Option("The notice on the copyright page.", "TEXT")] = ""
    isbn: Annotated[str, Option("For the copyright page.", "ISBN")] = ""
    introduction: Annotated[
        Path | None, Option("Plain text, with a blank line between paragraphs.", "FILE")
    ] = None
    sections: Annotated[
        list[Section] | None,
        Option(
            "The next N puzzles are a section; repeat it. Default: one for each genre.",
            "N:TITLE",
            flag="--section",
            parse=_section,
        ),
    ] = None
    lessons: Annotated[
        bool, Option("Leave out the how-to-solve chapters.", flag="--no-lessons")
    ] = True
    hints: Annotated[bool, Option("Add where each puzzle starts, and its hardest step.")] = False
    large_print: Annotated[bool, Option("Larger type and cells.")] = False
    inside_margin: Annotated[
        str | None, Option("Such as 0.75in or 19mm. Default: by the page count.", "LENGTH")
    ] = None
    stock: Annotated[
        str, Option("For the spine: white, cream, or one page's thickness, as 0.06mm.", "STOCK")
    ] = "white"
    blurb: Annotated[str, Option("For the back cover.", "TEXT")] = ""
    cover_colour: Annotated[str, Option("The cover's background.", "#RRGGBB")] = "#1d3557"

    def __post_init__(self) -> None:
        for field in fields(self):
            if (value := getattr(self, field.name)) is not None or field.default is not None:
                with blaming(field.name):
                    kind = get_args(field.type)[0]
                    object.__setattr__(self, field.name, _typed(field.name, kind, value))
        checks: dict[str, Callable[[], object]] = {
            "paper": lambda: self.trim,
            "inside_margin": lambda: self.gutter,
            "stock": lambda: self.page_thickness,
            "per_page": lambda: _check_per_page(self.per_page),
            "isbn": lambda: _check_isbn(self.isbn),
            "cover_colour": lambda: _check_colour(self.cover_colour),
        }
        for key, check in checks.items():
            with blaming(key):
                check()

    @property
    def is_paperback(self) -> bool:
        names = [field.name for field in fields(self)]
        asked = (getattr(self, x) != getattr(Design, x) for x in names[names.index("paperback") :])
        return any(asked) or self.paper.lower() not in measures.NAMED_PAPERS

    @property
    def trim(self) -> tuple[float, float]:
        return measures.trim_size(self.paper)

    @property
    def gutter(self) -> float | None:
        """The inside margin in points, if it is given."""
        if self.inside_margin is None:
            return None
        return measures.length(self.inside_margin, "the inside margin", self.trim[0] / 4)

    @property
    def page_thickness(self) -> float:
        return measures.STOCKS.get(self.stock.lower()) or measures.length(
            self.stock, "a stock other than white or cream", 0.02 * measures.INCH
        )


@contextmanager
def blaming(key: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        blamed = SettingError(str(error))
        blamed.key = key
        raise blamed from None


def _typed(key: str, kind: object, value: Any) -> object:
    """The value as its setting's type, from what Python or TOML would plainly write."""
    typed: object
    many = isinstance(value, list | tuple | range | set)
    if kind is bool:
        wanted, typed = "true or false", bool(value) if value in (0, 1, None) else None
    elif kind == Path | None:
        wanted, typed = "a path", Path(value) if isinstance(value, str | os.PathLike) else None
    elif kind == int | None:
        wanted, typed = "a whole number", int(value) if _is_whole(value) else None
    elif kind == list[int] | None:
        fits = many and all(map(_is_whole, value))
        wanted, typed = (
            "a list of numbers, as [1, 5]",
            sorted(set(value)) if fits else None,
        )
    elif kind == list[Section] | None:
        wanted, typed = "a list of sections", list(map(_as_section, value)) if many else None
    else:
        wanted, typed = "text in quotes", value if isinstance(value, str) else None
    if isinstance(typed, str) and len(typed) > MOST_PROSE and key not in ("title", "author"):
        raise InputError(f"`{key}` is past the limit of {MOST_PROSE:,} characters")
    if typed is None:
        raise InputError(f"`{key}` must be {wanted}, not {repr(value)[:40]}")
    return typed


def _is_whole(value: object) -> bool:
    return isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())


def _as_section(value: object) -> Section:
    match value:
        case (title, puzzles):
            return _as_section((title, puzzles, ""))
        case (str(title), int(puzzles), str(introduction)) if puzzles > 0 and printable(title):
            if len(introduction) > MOST_PROSE:
                raise InputError(f"an introduction is past the limit of {MOST_PROSE:,} characters")
            return Section(title, puzzles, introduction)
    raise InputError(
        "a section is a title, a count of puzzles from 1, and perhaps an introduction, "
        f"not {repr(value)[:60]}"
    )


def _check_per_page(count: int | None) -> None:
    if count not in (None, 1, 2, 4, 6):
        raise InputError(f"a page holds 1, 2, 4 or 6 puzzles, not {count}")


def _check_isbn(isbn: str) -> None:
    digits = re.sub("[- ]", "", isbn)
    if isbn and not re.fullmatch("97[89][0-9]{10}", digits):
        raise InputError(f"an ISBN is 13 digits that start with 978 or 979, unlike {isbn[:30]!r}")
    if sum(int(digit) * (3 if n % 2 else 1) for n, digit in enumerate(digits)) % 10:
        raise InputError(f"the ISBN {isbn} fails its check digit, so a digit is mistyped")


def _check_colour(colour: str) -> None:
    if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        raise InputError(f"a colour is written like #1d3557, not {colour[:20]!r}")
