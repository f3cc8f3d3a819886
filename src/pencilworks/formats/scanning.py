"""Find the puzzles in a stream of lines, whatever mix of formats and prose it holds."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from pencilworks.formats import headings, json_reading, links, rows, typed
from pencilworks.formats.entry import Entry, MarksError, credited, mentioned_genre, warned
from pencilworks.formats.headings import Heading
from pencilworks.formats.lines import Block, Line, LineError, Lines, fault, skipping
from pencilworks.formats.puzzlink import SHORT_BODY
from pencilworks.formats.pzprv3 import read_pzprv3
from pencilworks.values import budget
from pencilworks.values.errors import InputError, warn
from pencilworks.values.genre import find_genre
from pencilworks.values.kinds import clue_kind

Found = Entry | InputError
ItemReader = Callable[[object, str | None], Entry]
"""Reads one JSON item. The scanner is given it, as a record's answer may itself need scanning."""

_PZPRV3 = re.compile(r'"?pzprv[0-9.]+($|[/\s,;"])', re.I)
_MOST_LOOSE_LINES = 200


class Scanner:
    """Text between puzzles is skipped with a warning in a document, but is a bad line in a list.

    The input is a list while it shows nothing but one link or one JSON record a line.
    """

    def __init__(
        self, lines: Lines, genre: str | None, read_item: ItemReader, name: str = ""
    ) -> None:
        self.lines, self.read_item, self.name = lines, read_item, name
        self.asked = None if genre is None else find_genre(genre).name
        self.heading = Heading()
        self.last_grid_genre: str | None = None
        self.loose: list[Line] = []  # Text since the last puzzle: a title, prose or bad lines.
        self.listing = ""  # "links" or "records" while the input is a list of those.
        self.prose = False
        self.end = 0  # The last line of the latest puzzle.
        self.headed: list[Line] = []  # The lines that `heading` came from.
        self.skipped: list[Line] = []

    def __iter__(self) -> Iterator[Found]:
        """The latest puzzle waits until more is read, so that it can tell of the text after it."""
        held, empty = None, True
        for found in self._scan():
            if held and (found or not self.loose):
                yield held
                held = None
            if found:
                held, empty = self._told(found), False
        if empty:
            yield self._told(self._last_resort())
            return
        self._move_on(self.headed)
        if held:
            yield self._told(held)
        elif self.skipped:
            warn(skipping(self.skipped))

    def _told(self, found: Found) -> Found:
        """With the warnings that have gathered since the last puzzle."""
        if type(found) is InputError and self.lines.warnings:
            return InputError(f"{found}; {self.lines.warnings[0]}")
        if not isinstance(found, Entry) or not (self.skipped or self.lines.warnings):
            return found
        told = [*self.lines.warnings, *([skipping(self.skipped)] if self.skipped else [])]
        self.lines.warnings[:], self.skipped = [], []
        return warned(found, *told)

    def _scan(self) -> Iterator[Found | None]:
        """`None` comes before each wait for input."""
        line = Line(1, "")
        while True:
            budget.check()
            if self.lines.stalled:
                yield None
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
            self.headed.append(line)
        elif self.listing != "records" and (found := links.links_in(text)):
            self.prose, self.listing = True, ""
            self._move_on()
            for link in found:
                yield self._attempt(line, partial(links.read_any_link, link, self.asked))
        elif self.listing != "records" and (run := self._take_run(line)):
            yield from self._grids(run)
        elif not rows.is_blank(text):
            self._text(line)

    def _heading_after(self, text: str) -> Heading | None:
        """Only a genre's name can end a list of records."""
        heading = headings.with_line(self.heading, text)
        return heading if heading and (heading.genre or self.listing != "records") else None

    def _move_on(self, unused: Iterable[Line] = ()) -> None:
        """Whatever text is still loose has been skipped, unless it is the comments of a list."""
        self.skipped += [
            *unused,
            *(x for x in self.loose if not self.listing and "```" not in x.text),
        ]
        self.heading, self.loose, self.headed = Heading(), [], []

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
        adjoining = line.number == self.end + 1 and not _is_sentence(text)
        if self.listing and rows.is_comment(text):
            self.end = line.number
        elif self.listing == "records" or (self.listing and adjoining):
            self.end = line.number
            raise _no_puzzle(line)
        else:
            self.listing = ""
            self.loose.append(line)
            if len(self.loose) > _MOST_LOOSE_LINES:
                oldest = self.loose.pop(0)
                self.skipped.append(Line(oldest.number, "" if self.skipped else oldest.text))

    def _json(self, line: Line) -> Iterator[Found]:
        one_line = line.text.lstrip()[0] == "{" and line.text.rstrip()[-1] == "}"
        if one_line and not self.prose and not any("```" in each.text for each in self.loose):
            self.listing = "records"
            unread = [each for each in self.loose if not rows.is_comment(each.text)]
            yield from (self._placed(_no_puzzle(each), each) for each in unread)
        self._move_on(self.headed)
        value = json_reading.take_json(line, self.lines, listed=bool(self.listing))
        for place, item in json_reading.items_of(value):
            yield self._attempt(line, partial(self.read_item, item, self.asked), place)

    def _bare_link(self, line: Line, link: str) -> Iterator[Found]:
        found = self._attempt(line, partial(links.read_any_link, link, self.asked))
        self.end = line.number
        suspect = isinstance(found, InputError) or SHORT_BODY in found.warnings or link[-1] == "/"
        if suspect and (whole := links.rejoined(link, self.lines, self.asked)):
            link, self.end = whole
            found = self._attempt(line, partial(links.read_any_link, link, self.asked))
        self.prose = self.prose or not all(rows.is_comment(each.text) for each in self.loose)
        if not self.prose:
            self.listing = self.listing or "links"
        if isinstance(found, Entry):
            found = credited(found, self.heading.title, self.heading.author)
        elif self.prose and not links.links_in(link):
            self.loose.append(line)  # A document may link to anything.
            return
        self._move_on()
        yield found

    def _pzprv3(self, first: Line) -> Found:
        flag = [self.loose.pop()] if self.loose and self.loose[-1].text.startswith("v:") else []
        block, named = Block([*flag, first]), "/" in first.text
        for line in self.lines.following():
            text = line.text
            another = _PZPRV3.match(text) or text.startswith(('{"', "https://", "v:", "```"))
            if another or (named and text[:1].isalpha() and headings.is_heading(text)):
                self.lines.put_back(line)
                break
            named = named or not rows.is_blank(text)
            block.add(line)
        self.listing = ""
        self._move_on()
        return self._attempt(first, partial(read_pzprv3, block, self.asked))

    def _genre(self, heading: Heading) -> str | None:
        """The one that a grid's heading or title names, or else that of the grid before it."""
        if heading.genre or self.asked:
            return heading.genre
        kind = mentioned_genre(heading.title) if heading.title else None
        return kind.name if kind else self.last_grid_genre

    def _take_run(self, first: Line) -> typed.Run | None:
        if not rows.is_blank(first.text) and not rows.looks_like_row(first.text, lettered=True):
            return None
        genre = self._genre(headings.with_captions(self.heading, self.loose)[0]) or self.asked
        lettered = bool(not self.listing and genre and clue_kind(find_genre(genre)).has_regions)
        taken = typed.take_run(first, self.lines, lettered, patient=not self.listing)
        if all(rows.is_blank(line.text) for line in taken):
            return None
        run = typed.Run(taken, lettered).with_rows_above(self.loose)
        if self.headed or run.is_grid(genre_known=bool(genre)):
            return run
        self.lines.put_back(*taken[1:])
        return None

    def _grids(self, run: typed.Run) -> Iterator[Found]:
        above = [line for line in self.loose if line.number < run.lines[0].number]
        heading, captions = headings.with_captions(self.heading, above)
        heading = replace(heading, genre=self._genre(heading))
        doubts = [
            f"line {line.number} is read as a title or author, not as a row"
            for line in captions
            if run.might_hold(line) or (self.last_grid_genre and line.number == self.end + 1)
        ]
        self.loose = [line for line in above if line not in captions]
        self.last_grid_genre, self.listing, self.end = heading.genre, "", run.lines[-1].number
        self._move_on(run.comments)
        for line, read in typed.readers(run, self.lines, heading, self.asked):
            if isinstance(found := self._attempt(line, read), Entry):
                found = warned(credited(found, heading.title, heading.author), *doubts)
            yield found

    def _last_resort(self) -> Found:
        """Lines that make a poor grid are one only when the input holds nothing else."""
        run = [line for line in self.loose if rows.looks_like_row(line.text)]
        if run and run == self.loose[-len(run) :]:
            try:
                return next(self._grids(typed.Run(run, lettered=False)))
            except InputError as error:
                return self._placed(error, run[0])
        if self.loose:
            line = next((x for x in self.loose if links.bare_link(x.text)), self.loose[0])
            if link := links.bare_link(line.text):
                return self._attempt(line, partial(links.read_any_link, link, self.asked))
            return self._placed(_no_puzzle(line), line)
        lack = "is empty" if self.heading == Heading() else "has a heading, but no grid under it"
        return InputError(f"{self.name or 'the input'} {lack}")


def _is_sentence(text: str) -> bool:
    return bool(re.search(r"\s.*\w[.!?]$|[,:。]$", text.strip()[-200:]))


def _no_puzzle(line: Line) -> LineError:
    return fault(line, f"{line.text.strip()[:40]!r} is not a puzzle link, record, file or grid")
