"""One puzzle as it was read, with whatever came with it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre, all_genres, find_genre
from pencilworks.values.grid import Edge
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rules import RULES
from pencilworks.values.state import OPEN, WHITE, BareRows, State, as_state, state_of, untouched


@dataclass(frozen=True)
class Entry:
    puzzle: Puzzle
    answer: State | None = None
    """What the input offers as the answer, right or wrong."""
    state: State | None = None
    """A player's progress."""
    fields: Mapping[str, Any] = field(default_factory=dict)
    """The fields of a JSON record that are not read here."""
    warnings: tuple[str, ...] = ()
    place: str = ""
    """Where it was found, such as `book.txt, line 3`; empty for a lone link."""
    rule_change: str | None = None
    """The text of a link's variant flag."""
    inner_walls: frozenset[Edge] = frozenset()
    """Walls drawn inside a region. They have no effect, but converting keeps them."""
    attempt: bool = False
    """The state is a player's attempt, and the answer is only the setter's key to it."""
    variants: frozenset[str] = frozenset()
    """The genre's own changes of rules that it is under."""

    @property
    def walls(self) -> frozenset[Edge]:
        return self.puzzle.walls | self.inner_walls

    @property
    def marks(self) -> State | None:
        """What there is to check: the answer, or else the progress."""
        return self.state if self.answer is None or self.attempt else self.answer

    @property
    def progress(self) -> State | None:
        """The state, unless nothing is marked in it."""
        marked = self.state and state_of(self.puzzle, self.state) != untouched(self.puzzle)
        return self.state if marked else None

    def placed(self, message: str) -> str:
        """A message about it, led by its place."""
        return f"{self.place}: {message}" if self.place else message

    def rows_of(self, marks: State) -> tuple[str, ...]:
        return marks.rows if isinstance(marks, BareRows) else state_of(self.puzzle, marks).rows

    def to_draw(self) -> tuple[State, bool]:
        """For a file with one layer of marks: those marks, and whether they are progress."""
        progress = self.progress
        marks = self.answer if progress is None else progress
        drawn = state_of(self.puzzle, marks)
        joins = marks.joins if marks else frozenset()
        return replace(drawn, joins=joins), progress is not None


class MarksError(InputError):
    """A record whose puzzle is sound, but whose answer does not fit the board."""

    def __init__(self, cause: str, entry: Entry) -> None:
        super().__init__(entry.placed(cause))
        self.cause = cause
        self.entry = entry

    def __reduce__(self) -> tuple[type[MarksError], tuple[str, Entry]]:
        return MarksError, (self.cause, self.entry)


def saved_game(entry: Entry, state: State) -> Entry:
    """With a player's marks, which are its answer too if they obey the rules."""
    puzzle = entry.puzzle
    normal = state_of(puzzle, state)
    answer = None
    if not any(RULES.of(puzzle.kind).check(puzzle, normal, entry.variants)):
        answer = as_state([row.replace(OPEN, WHITE) for row in normal.rows])
    # Only the edges that the player drew are kept, so that the file can be written as it came.
    return replace(entry, answer=answer, state=replace(state, rows=normal.rows))


def marked(
    entry: Entry,
    answer: State | None,
    state: State | None,
    walls: frozenset[Edge],
    joins: frozenset[Edge],
) -> Entry:
    """With the marks written beside a puzzle, which replace any progress that it came with."""
    puzzle = entry.puzzle
    if (walls or joins) and not mark_kind(puzzle.kind).shades:
        drawn = State((state or untouched(puzzle)).rows, walls, joins)
        state = replace(drawn, rows=state_of(puzzle, drawn).rows)
    if answer is None and state is None:
        return entry
    return replace(entry, answer=answer or entry.answer, state=state, attempt=False)


def agreed_genre(named: str, asked: str | None) -> Genre:
    """The genre that an input names, which the caller may repeat but not contradict."""
    kind = find_genre(named)
    if asked is not None and find_genre(asked) is not kind:
        raise InputError(f"this is a {kind.title} puzzle, not {find_genre(asked).title}")
    return kind


def known_genre(name: str) -> Genre | None:
    """A miss searches the installed packages, so what cannot be a name is not looked up."""
    try:
        return find_genre(name) if len(name) < 60 and re.match(r"\s*[^\W\d]{2}", name) else None
    except InputError:
        return None


def mentioned_genre(text: str) -> Genre | None:
    """The one genre that a title or a paragraph of rules names."""

    def mentions(name: str) -> bool:
        letters = "[ _-]?".join(map(re.escape, name.replace(" ", "")))
        return bool(re.search(f"(?<![a-z]){letters}(?![a-z])", text, re.I))

    named = [kind for kind in all_genres() if any(map(mentions, (kind.title, *kind.aliases)))]
    return named[0] if len(named) == 1 else None


def fitting_genre(fits: Callable[[Genre], bool], what: str) -> tuple[Genre, str]:
    """For input that names no genre: the only one that it can be, and a warning that says so."""
    fitting = [kind for kind in all_genres() if fits(kind)]
    if len(fitting) != 1:
        names = " or ".join(kind.name for kind in fitting or all_genres())
        raise InputError(f"the {what} does not name its genre; pass --genre ({names})")
    return fitting[0], f"the {what} names no genre, and is read as {fitting[0].title}"


def clean_text(text: object) -> str:
    """JSON can spell half a surrogate pair, which no file can hold; macOS splits off accents."""
    return unicodedata.normalize("NFC", str(text).encode(errors="replace").decode()).strip()


def warned(entry: Entry, *warnings: str) -> Entry:
    return replace(entry, warnings=(*entry.warnings, *warnings)) if warnings else entry


def credited(entry: Entry, title: str, author: str) -> Entry:
    if not title and not author:
        return entry
    puzzle = entry.puzzle
    title, author = clean_text(title or puzzle.title), clean_text(author or puzzle.author)
    return replace(entry, puzzle=replace(puzzle, title=title, author=author))


def unmarked(entry: Entry) -> Entry:
    """For a job on all the answers of a puzzle, which a player's marks do not narrow."""
    ignored = "its marks are ignored: every answer of its clues is included"
    return warned(entry, ignored) if entry.progress else entry
