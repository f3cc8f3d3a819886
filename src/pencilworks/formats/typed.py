"""Where a typed puzzle starts and ends: its run of rows, and the sections of marks under it."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from pencilworks.formats import headings, links, rows
from pencilworks.formats.entry import Entry
from pencilworks.formats.grid_reading import read_table, tables
from pencilworks.formats.headings import Heading
from pencilworks.formats.lines import Block, Line, Lines, fault
from pencilworks.formats.marks import read_edges, read_rows
from pencilworks.formats.pzprv3 import is_pencilbox, read_pencilbox
from pencilworks.formats.record import with_marks
from pencilworks.values import budget
from pencilworks.values.grid import MAX_SIDE

Sections = dict[str, list[Line]]

_ROWS, _EDGES = ("answer", "state"), ("walls", "joins")
_MOST_BLANKS = 250
_MOST_ROWS = 2 * MAX_SIDE + 3  # A PencilBox file has three numbers and two layers.
_SIZE_LINE = re.compile(r"\W*\d+\W+\d+\W*")
_SHORT_RULE = re.compile(r"\|( ?- ?\|)+\s*")


def take_run(first: Line, lines: Lines, lettered: bool, patient: bool) -> list[Line]:
    """The rows from `first` on, with the blank lines and comments among them."""
    sound = partial(rows.looks_like_row, lettered=lettered)

    def is_row(text: str, beside: str) -> bool:
        fits = rows.could_be_row(text, beside if sound(beside) else text, lettered)
        return fits and not _starts_something(text)

    def below() -> Line:
        return _peek(lines, patient) or Line(0, "")

    if not rows.is_blank(first.text) and not (
        sound(first.text) and is_row(first.text, below().text)
    ):
        return []
    run, above, height = Block([first]), first.text, 1
    for line in lines.following(patient):
        budget.check()
        text, gap = line.text, not run[-1].text.strip(" ")
        # Markdown's shortest rule is a row of empty cells only where those are written `-`.
        short_rule = (
            len(run) == 1 and _SHORT_RULE.fullmatch(text) and "-" not in above + below().text
        )
        if short_rule or rows.is_ruling(text):
            continue
        if rows.is_blank(text):
            height = 0
        elif sound(text) and is_row(text, above):
            above, height = text, 1 if _SIZE_LINE.fullmatch(text[:40]) else height + 1
        elif not (
            sound(above) and is_row(text, above) and not (gap and any(x.text for x in run[1::2]))
        ):
            # Text right between two rows is a comment, or else a row that will be refused.
            within = not gap and not _starts_something(text) and below().number == line.number + 1
            if not (within and is_row(below().text, above)):
                lines.put_back(line)
                break
        run.add(line)
        if height > _MOST_ROWS:
            lines.put_back(*islice(filter(_ends_rows, lines.following()), 1))
            raise fault(first, f"the grid is past the limit of {MAX_SIDE}x{MAX_SIDE}")
    return run


def rows_above(run: list[Line], loose: list[Line], model: str, lettered: bool) -> list[Line]:
    """The lines of text that are the run's first rows, mistyped. `model` is a sound row."""
    above, step = [run[0]], 2 if run[1:] and not run[1].text else 1
    for line in reversed(loose):
        near = line.number + step >= above[0].number
        if not near or not rows.could_be_row(line.text, model, lettered):
            break
        above.insert(0, line)
    return above[:-1]


def _ends_rows(line: Line) -> bool:
    return not line.text.strip() or bool(re.search("[a-z]{3}", line.text, re.I))


def _starts_something(text: str) -> bool:
    begins = text.startswith(("pzprv", "{", "```"))
    return begins or headings.is_heading(text) or links.is_link(text) or bool(links.links_in(text))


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
    if is_pencilbox(run):
        yield run[0], partial(read_pencilbox, run, heading.genre or asked)
        return
    *earlier, last = tables(run, heading, asked)
    for table in earlier:
        yield table.rows[0].line, partial(read_table, table, heading.genre, asked)
    sections = _take_sections(lines, len(last.rows))
    yield last.rows[0].line, lambda: _marked(read_table(last, heading.genre, asked), sections)


def _take_sections(lines: Lines, height: int) -> Sections:
    sections: Sections = {}
    name = ""
    while line := _peek(lines):
        label, value = headings.labelled(line.text) or ("", line.text)
        if label in _ROWS + _EDGES:
            name = label
        elif name not in _ROWS or len(sections[name]) >= height or _starts_something(line.text):
            break
        next(each for each in lines.following() if each == line)
        sections.setdefault(name, []).extend([Line(line.number, value)] if value else [])
    return sections


def _marked(entry: Entry, sections: Sections) -> Entry:
    record: dict[str, object] = {}
    for label, section in sections.items():
        if label in _EDGES:
            record[label] = [edge for line in section for edge in read_edges(line)]
        elif section:
            record[label] = read_rows(entry.puzzle, section)
    return with_marks(entry, record)
