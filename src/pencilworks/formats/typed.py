"""Where a typed puzzle starts and ends: its run of rows, and the sections of marks under it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice

from pencilworks.formats import headings, links, rows
from pencilworks.formats.entry import Entry, marked
from pencilworks.formats.grid_reading import read_table, tables
from pencilworks.formats.headings import Heading
from pencilworks.formats.lines import Block, Line, Lines, fault
from pencilworks.formats.marks import read_edges, read_rows
from pencilworks.formats.pzprv3 import is_pencilbox, read_pencilbox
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

    starts = sound(first.text) and is_row(first.text, below().text)
    if not starts and not rows.is_blank(first.text):
        return []
    run, above, height = Block([first]), first.text, 1
    for line in lines.following(patient):
        budget.check()
        text, gap = line.text, not run[-1].text.strip(" ")
        # Markdown's shortest rule is a row of empty cells only where those are written `-`.
        short_rule = len(run) == 1 and _SHORT_RULE.fullmatch(text)
        if rows.is_ruling(text) or (short_rule and "-" not in above + below().text):
            continue
        if rows.is_blank(text):
            height = 0
        elif sound(text) and is_row(text, above):
            above, height = text, 1 if _SIZE_LINE.fullmatch(text[:40]) else height + 1
        elif not (sound(above) and is_row(text, above)) or (gap and not _double_spaced(run)):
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


@dataclass
class Run:
    """Lines that hold one grid or several. `lettered` allows letters for regions."""

    lines: list[Line]
    lettered: bool

    def __post_init__(self) -> None:
        filled = [line.text for line in self.lines if not rows.is_blank(line.text)]
        self.model = next(filter(rows.looks_like_row, filled), filled[0])
        self.comments = {x for x in self.lines if rows.is_comment(x.text) and not self._fits(x)}

    def _fits(self, line: Line) -> bool:
        return rows.could_be_row(line.text, self.model, self.lettered)

    def with_rows_above(self, text: list[Line]) -> "Run":
        """With the last lines of the text above, if they are its first rows, mistyped."""
        lines, step = list(self.lines), 2 if self.lines[1:] and not self.lines[1].text else 1
        for line in reversed(text):
            if line.number + step < lines[0].number or not self._fits(line):
                break
            lines.insert(0, line)
        return Run(lines, self.lettered)

    def is_grid(self, genre_known: bool) -> bool:
        """With no heading it takes two rows; with no genre either, short remarks are not rows."""
        texts = [line.text for line in self.lines if line.text.strip(" ")]
        alike = len(set(map(len, texts))) == 1 or any(rows.tokens_of(x)[1:] for x in texts)
        return len(texts) > 1 and (genre_known or alike)

    def might_hold(self, title: Line) -> bool:
        touches = title.number == self.lines[0].number - 1
        return touches and rows.spans_row(title.text, self.model, self.lettered)


def _double_spaced(run: list[Line]) -> bool:
    return not any(line.text for line in run[1::2])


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
    taken: Run, lines: Lines, heading: Heading, asked: str | None
) -> Iterator[tuple[Line, Callable[[], Entry]]]:
    """For each puzzle in a run, its first line and a function that reads it."""
    run = [Line(x.number, "") if x in taken.comments else x for x in taken.lines]
    if is_pencilbox(run):
        yield run[0], partial(read_pencilbox, run, heading.genre or asked)
        return
    *earlier, last = tables(run, heading, asked)
    for table in earlier:
        yield table.rows[0].line, partial(read_table, table, heading.genre, asked)
    sections = _take_sections(lines, len(last.rows))
    yield last.rows[0].line, lambda: _marked(read_table(last, heading.genre, asked), sections)


def _take_sections(lines: Lines, height: int) -> Sections:
    sections: Sections = {name: [] for name in _ROWS + _EDGES}
    name = ""
    while line := _peek(lines):
        label, value = headings.labelled(line.text) or ("", line.text)
        if label in sections:
            name = label
        elif name not in _ROWS or len(sections[name]) >= height or _starts_something(line.text):
            break
        next(each for each in lines.following() if each == line)
        sections[name] += [Line(line.number, value)] if value else []
    return sections


def _marked(entry: Entry, sections: Sections) -> Entry:
    answer, state = (read_rows(entry.puzzle, sections[x]) if sections[x] else None for x in _ROWS)
    walls, joins = (frozenset(chain(*map(read_edges, sections[x]))) for x in _EDGES)
    return marked(entry, answer, state, walls, joins)
