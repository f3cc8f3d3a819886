"""Find the puzzles in a stream of lines, whatever mix of formats and prose it holds."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from pencilworks.formats import headings, json_reading, links, rows, typed
from pencilworks.formats.entry import Entry, MarksError, credited, warned
from pencilworks.formats.grid_reading import Heading
from pencilworks.formats.lines import Block, Line, LineError, Lines, fault
from pencilworks.formats.puzzlink import SHORT_BODY
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.genre import find_genre
from pencilworks.values.kinds import clue_kind

Found = Entry | InputError

_PZPRV3 = re.compile(r'"?pzprv[0-9.]+($|[/\s,;"])', re.I)
_LINK_PART = re.compile(r"(?!https?:)[\w.%&=+/?#:@*$-]{1,1000}", re.A)
_MOST_WRAPS = 200
_MOST_LOOSE_LINES = 100


class Scanner:
    """Text between puzzles is skipped in a document, but is a bad line in a list.

    The input is a list while it shows nothing but one link or one JSON record a line.
    """

    def __init__(self, lines: Lines, genre: str | None, name: str) -> None:
        self.lines, self.asked, self.name = lines, genre, name
        self.heading = Heading()
        self.last_grid_genre: str | None = None
        self.loose: list[Line] = []  # Text since the last puzzle: a title, prose or bad lines.
        self.listing = ""  # "links" or "records" while the input is a list of those.
        self.prose = False
        self.last_listed = 0

    def __iter__(self) -> Iterator[Found]:
        empty = True
        for found in self._scan():
            empty = False
            yield found
        if empty:
            yield self._last_resort()

    def _scan(self) -> Iterator[Found]:
        line = Line(1, "")
        while True:
            budget.check()
            try:
                if (taken := self.lines.take()) is None:
                    return
                line = taken
                yield from self._read(line)
            except InputError as error:
                yield self._placed(error, line)

    def _read(self, line: Line) -> Iterator[Found]:
        text = line.text.strip()
        if not line.text.strip(" "):
            return
        if json_reading.starts_json(text):
            yield from self._json(line)
        elif link := links.bare_link(text):
            yield from self._bare_link(line, link)
        elif _PZPRV3.match(rows.plain(text[:20])):
            yield self._pzprv3(line)
        elif rows.is_ruling(text):
            return
        elif heading := self._heading_after(text):
            self.heading, self.listing = heading, ""
        elif self.listing != "records" and (found := links.links_in(text)):
            self.prose, self.listing = True, ""
            for link in found:
                yield self._attempt(line, partial(links.read_any_link, link, self.asked))
            self._move_on()
        elif run := self._take_run(line):
            yield from self._grids(run)
        elif not rows.is_blank(text):
            self._text(line)

    def _heading_after(self, text: str) -> Heading | None:
        """Only a genre's name can end a list of records."""
        heading = headings.with_line(self.heading, text)
        return heading if heading and (heading.genre or self.listing != "records") else None

    def _move_on(self) -> None:
        self.heading, self.loose = Heading(), []

    def _attempt(self, line: Line, read: Callable[[], Entry], item: str = "") -> Found:
        try:
            return replace(read(), place=self._place(line, item))
        except InputError as error:
            return self._placed(error, line, item)

    def _place(self, line: Line, item: str) -> str:
        return ", ".join(filter(None, (self.name, item or f"line {line.number}")))

    def _placed(self, error: InputError, line: Line, item: str = "") -> InputError:
        if isinstance(error, MarksError):
            return MarksError(error.cause, replace(error.entry, place=self._place(line, item)))
        if isinstance(error, LineError) and not item:
            return InputError(", ".join(filter(None, (self.name, str(error)))))
        return InputError(f"{self._place(line, item)}: {error}")

    def _text(self, line: Line) -> None:
        text = line.text.strip()
        if self.listing and rows.is_comment(text):
            self.last_listed = line.number
            return
        adjoining = line.number == self.last_listed + 1 and not _is_sentence(text)
        if self.listing == "records" or (self.listing and adjoining):
            self.last_listed = line.number
            raise _no_puzzle(line)
        self.listing = ""
        self.loose = [*self.loose[1 - _MOST_LOOSE_LINES :], line]

    def _json(self, line: Line) -> Iterator[Found]:
        one_line = line.text.lstrip()[0] == "{" and line.text.rstrip()[-1] == "}"
        if one_line and not self.prose and not any("```" in each.text for each in self.loose):
            self.listing = "records"
            unread = [each for each in self.loose if not rows.is_comment(each.text)]
            yield from (self._placed(_no_puzzle(each), each) for each in unread)
        self._move_on()
        value = json_reading.take_json(line, self.lines, listed=bool(self.listing))
        for place, item in json_reading.items_of(value):
            yield self._attempt(line, partial(json_reading.read_item, item, self.asked), place)

    def _bare_link(self, line: Line, link: str) -> Iterator[Found]:
        found = self._attempt(line, partial(links.read_any_link, link, self.asked))
        self.last_listed = line.number
        suspect = isinstance(found, InputError) or SHORT_BODY in found.warnings or link[-1] == "/"
        if suspect and (whole := self._unwrapped(link)):
            link, found = (
                whole,
                self._attempt(line, partial(links.read_any_link, whole, self.asked)),
            )
        text = [each for each in self.loose if not rows.is_comment(each.text)]
        self.prose = self.prose or bool(text)
        if not self.prose:
            self.listing = self.listing or "links"
        if isinstance(found, Entry):
            found = credited(found, self.heading.title, self.heading.author)
            if text and text[-1].number == line.number - 1 and not _is_sentence(text[-1].text):
                # It may be a caption, or a list's bad line.
                found = warned(found, f"{text[-1].text.strip()[:40]!r} above the link was skipped")
        elif self.prose and not links.links_in(link):
            return  # A document may link to anything.
        self._move_on()
        yield found

    def _unwrapped(self, link: str) -> str | None:
        """Mail and terminals break long links. Lines are joined only if that completes one."""
        taken, parts = [], []
        for line in islice(self.lines.following(patient=False), _MOST_WRAPS):
            taken.append(line)
            if not _LINK_PART.fullmatch(part := line.text.strip()) or links.links_in(part):
                break
            parts.append(part)
        # Each try reads the whole link, and a link seldom ends in the middle of such lines.
        counts = range(1, len(parts) + 1)
        for count in sorted({*counts[:2], *counts[-3:]}):
            if links.is_whole(joined := link + "".join(parts[:count]), self.asked):
                self.last_listed = taken[count - 1].number
                self.lines.put_back(*taken[count:])
                return joined
        self.lines.put_back(*taken)
        return None

    def _pzprv3(self, first: Line) -> Found:
        from pencilworks.formats.pzprv3_reading import read_pzprv3

        flag = [line for line in self.loose[-1:] if line.text.startswith("v:")]
        block, named = Block([*flag, first]), "/" in first.text
        for line in self.lines.following():
            text = line.text
            another = _PZPRV3.match(text) or text.startswith(('{"', "https://", "v:", "```"))
            if another or (named and text[:1].isalpha() and headings.is_heading(text)):
                self.lines.put_back(line)
                break
            named = named or not rows.is_blank(text)
            block.add(line)
        self._move_on()
        self.listing = ""
        return self._attempt(first, partial(read_pzprv3, block, self.asked))

    def _take_run(self, first: Line) -> list[Line]:
        if self.listing == "records":
            return []
        genre = self.heading.genre or self.asked or self.last_grid_genre
        lettered = not self.listing and bool(genre and clue_kind(find_genre(genre)).has_regions)
        announced = self.heading != Heading()
        return typed.take_run(first, self.lines, lettered, announced, patient=not self.listing)

    def _grids(self, run: list[Line]) -> Iterator[Found]:
        heading = headings.with_captions(self.heading, self.loose)
        if not heading.genre and not self.asked:
            heading = replace(
                heading, genre=headings.genre_in_title(heading) or self.last_grid_genre
            )
        self.last_grid_genre, self.listing = heading.genre, ""
        self._move_on()
        for line, read in typed.readers(run, self.lines, heading, self.asked):
            yield self._attempt(line, read)

    def _last_resort(self) -> Found:
        """A single row of cells is a grid only when the input holds nothing else."""
        if self.loose and rows.looks_like_row(self.loose[-1].text, lettered=False):
            line = self.loose.pop()
            try:
                return next(self._grids([line]))
            except InputError as error:
                return self._placed(error, line)
        if self.loose:
            return self._placed(_no_puzzle(self.loose[0]), self.loose[0])
        lack = "is empty" if self.heading == Heading() else "has a heading, but no grid under it"
        return InputError(f"{self.name or 'the input'} {lack}")


def _is_sentence(text: str) -> bool:
    return bool(re.search(r"\s.*\w[.!?]$|[,:。]$", text.strip()[-200:]))


def _no_puzzle(line: Line) -> LineError:
    return fault(line, f"{line.text.strip()[:40]!r} is not a puzzle link, record, file or grid")
