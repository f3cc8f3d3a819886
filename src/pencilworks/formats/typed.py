"""Where a typed puzzle starts and ends: its run of rows, and the sections of marks under it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial

from pencilworks.formats import headings, links, rows
from pencilworks.formats.entry import Entry, warned
from pencilworks.formats.grid_reading import Heading, TypedGrid, read_table, tables
from pencilworks.formats.lines import Block, Line, Lines, fault
from pencilworks.formats.marks import read_edges, read_rows
from pencilworks.formats.record import with_marks
from pencilworks.values import budget
from pencilworks.values.genre import find_genre
from pencilworks.values.grid import MAX_SIDE

Sections = dict[str, list[Line]]

_MOST_BLANKS = 250
_MOST_ROWS = 2 * MAX_SIDE + 1  # A janko-style grid has a size line and two layers.
_SIZE_LINE = re.compile(r"\W*\d+\W+\d+\W*")


def take_run(
    first: Line, lines: Lines, lettered: bool, announced: bool, patient: bool
) -> list[Line]:
    """The rows from `first` on, with the blank lines among them; nothing if no grid starts here.

    One row alone is a grid only if a heading has announced it.
    """

    def is_row(text: str, neighbour: str) -> bool:
        if not rows.looks_like_row(text, lettered, neighbour):
            return False
        return not headings.is_heading(text) and not links.is_link(text)

    def starts_grid() -> bool:
        if not is_row(first.text, "") and not is_row(first.text, first.text):
            return False
        below = _peek(lines, patient)
        return is_row(first.text, below.text if below and is_row(below.text, "") else "")

    if not rows.is_blank(first.text) and not starts_grid():
        return []
    run, above, height = Block([first]), first.text, 1
    for line in lines.following(patient):
        budget.check()
        if rows.is_ruling(line.text):
            continue
        if rows.is_blank(line.text):
            height = 0
        elif is_row(line.text, above):
            above = line.text
            height = 1 if _SIZE_LINE.fullmatch(line.text[:40]) else height + 1
            if height > _MOST_ROWS:
                _skip_rows(lines)
                raise fault(first, f"the grid is past the limit of {MAX_SIDE}x{MAX_SIDE}")
        else:
            # Text right between two rows is a comment, or else a row that will be refused.
            within = not rows.is_blank(run[-1].text) and not _starts_something(line.text)
            below = _peek(lines, patient) if within else None
            if not below or below.number != line.number + 1 or not is_row(below.text, above):
                lines.put_back(line)
                break
            if rows.is_comment(line.text):
                continue
        run.add(line)
    filled = sum(not rows.is_blank(line.text) for line in run)
    spread = sum(bool(line.text.strip(" ")) for line in run)
    if filled and (spread > 1 or announced):
        return run
    if filled:
        lines.put_back(*run[1:])
    return []


def _skip_rows(lines: Lines) -> None:
    for line in lines.following():
        if not line.text.strip() or re.search(r"[a-z]{3}", line.text, re.I):
            lines.put_back(line)
            return


def _starts_something(text: str) -> bool:
    return (
        headings.is_heading(text)
        or text.startswith(("pzprv", "{", "```"))
        or bool(links.links_in(text))
    )


def _peek(lines: Lines, patient: bool = True) -> Line | None:
    """The next line that is not blank, left in the stream."""
    seen = []
    for line in lines.following(patient):
        seen.append(line)
        if not rows.is_blank(line.text) or len(seen) > _MOST_BLANKS:
            break
    lines.put_back(*seen)
    return seen[-1] if seen and not rows.is_blank(seen[-1].text) else None


def readers(
    run: list[Line], lines: Lines, heading: Heading, asked: str | None
) -> Iterator[tuple[Line, Callable[[], Entry]]]:
    """For each puzzle in a run, its first line and a function that reads it."""
    genre = heading.genre or asked
    *earlier, last = tables(run, heading, find_genre(genre) if genre else None)
    for table in earlier:
        yield table.rows[0].line, partial(read_table, table, heading, asked)
    under = _peek(lines)
    stray = under and under.number == run[-1].number + 1 and not rows.is_blank(run[-1].text)
    warnings = []
    if under and stray and not _starts_something(under.text) and not rows.is_comment(under.text):
        warnings.append(f"line {under.number} does not look like a row, and was ignored")
    read = partial(_read_with_marks, last, heading, asked, _take_sections(lines, len(last.rows)))
    yield last.rows[0].line if last.rows else run[0], lambda: warned(read(), *warnings)


def _take_sections(lines: Lines, height: int) -> Sections:
    sections: Sections = {}
    while (line := _peek(lines)) and (labelled := headings.labelled(line.text)):
        label, value = labelled
        if label not in ("answer", "state", "walls", "joins"):
            break
        _skip_to(lines, line)
        section = sections.setdefault(label, [])
        if value:
            section.append(Line(line.number, value))
        while label in ("answer", "state") and len(section) < height:
            row = _peek(lines)
            if row is None or _starts_something(row.text):
                break
            section.append(_skip_to(lines, row))
    return sections


def _skip_to(lines: Lines, wanted: Line) -> Line:
    return next(line for line in lines.following() if line == wanted)


def _read_with_marks(
    table: TypedGrid, heading: Heading, asked: str | None, sections: Sections
) -> Entry:
    entry = read_table(table, heading, asked)
    record: dict[str, object] = {}
    for label, section in sections.items():
        if label in ("walls", "joins"):
            record[label] = [edge for line in section for edge in read_edges(line)]
        elif section:
            record[label] = read_rows(entry.puzzle, section)
    return with_marks(entry, record)
