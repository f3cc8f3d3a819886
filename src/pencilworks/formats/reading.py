"""Read puzzles from text, files and standard input, whatever their format."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Literal

from pencilworks.formats import links, sources
from pencilworks.formats.entry import Entry
from pencilworks.formats.lines import MAX_LINE, Block, LineError, Lines
from pencilworks.formats.sources import Source
from pencilworks.formats.variants import refusing, setting_aside
from pencilworks.values.errors import InputError, warn
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State

Rules = Callable[[Entry], Entry]
"""What a job does about a puzzle's variants: `honouring`, `setting_aside` or `refusing`."""


def load(text_or_path: Source, *, genre: str | None = None, encoding: str | None = None) -> Puzzle:
    """The one puzzle in a link, a text or a file. `genre` is for input that does not name it."""
    with sources.encoded_as(encoding):
        return load_entry(text_or_path, genre, setting_aside).puzzle


def load_entry(source: Source, genre: str | None = None, rules: Rules = refusing) -> Entry:
    """As `load`, but with the marks and walls that came with the puzzle."""
    first, *others = islice(sound_entries(source, genre, rules), 2)
    if others:
        raise InputError("the input holds several puzzles, where one is wanted; load_all reads all")
    return first


def load_all(
    text_or_path: Source, *, genre: str | None = None, encoding: str | None = None
) -> list[Puzzle]:
    """Every puzzle in a link, a text or a file. The first bad one raises `InputError`."""
    with sources.encoded_as(encoding):
        return [entry.puzzle for entry in sound_entries(text_or_path, genre, setting_aside)]


def sound_entries(
    source: Source, genre: str | None = None, rules: Rules = refusing
) -> Iterator[Entry]:
    """As `load_all`, with whatever comes with each puzzle."""
    return (admitted(found, rules) for found in entries(source, genre))


def admitted(found: Entry | InputError, rules: Rules) -> Entry:
    """Its warnings are issued, and an error is raised."""
    entry = sound(found, rules)
    for text in entry.warnings:
        warn(entry.placed(text))
    return entry


def standard_board(entry: Entry) -> Puzzle:
    """The puzzle of an entry that was admitted, with a warning if it leaves variants behind."""
    return admitted(replace(entry, warnings=()), setting_aside).puzzle


def sound(found: Entry | InputError, rules: Rules) -> Entry:
    """An error is raised, and so is a refusal by `rules`, with its place."""
    if isinstance(found, InputError):
        raise found
    try:
        return rules(found)
    except InputError as error:
        raise InputError(found.placed(str(error))) from None


def load_marks(
    source: Source,
    puzzle: Puzzle,
    wanted: Literal["answer", "state"] = "answer",
    variants: Iterable[str] = (),
) -> State:
    """The marks in a text or a file: bare rows, a JSON record or list, or a saved puzzle."""
    from pencilworks.formats.record import given_marks

    with sources.opened(source) as lines:
        try:
            block = Block()
            while line := lines.take():
                block.add(line)
            return given_marks(puzzle, "\n".join(line.text for line in block), wanted, variants)
        except InputError as error:
            name = f"the {wanted}" if sources.is_text(source) else sources.name_of(source)
            raise InputError(
                f"{name}{', ' if isinstance(error, LineError) else ': '}{error}"
            ) from None


def entries(source: Source, genre: str | None = None) -> Iterator[Entry | InputError]:
    """Each puzzle as it is read, with an error in place of each bad one; never nothing at all."""
    if not isinstance(source, str | os.PathLike):
        yield InputError(f"expected a link, a text or a path, not {type(source).__name__}")
    elif sources.is_text(source):
        yield from entries_in_text(str(source), genre)
    else:
        try:
            with sources.opened(source) as lines:
                yield from _scanned(lines, genre, sources.name_of(source))
        except InputError as error:
            yield error


def entries_in_text(text: str | bytes, genre: str | None = None) -> Iterator[Entry | InputError]:
    """As `entries`, for text that must never be taken for the name of a file."""
    short = isinstance(text, str) and len(text) <= MAX_LINE
    link = links.bare_link(str(text).strip()) if short else None
    try:
        if link and "\n" not in link:
            yield links.read_any_link(link, genre)
        else:
            yield from _scanned(sources.text_lines(text), genre, "")
    except InputError as error:
        yield error


def _scanned(lines: Lines, genre: str | None, name: str) -> Iterator[Entry | InputError]:
    # A lone link is the commonest input, and starts sooner without the other readers.
    from pencilworks.formats.record import read_item
    from pencilworks.formats.scanning import Scanner

    return iter(Scanner(lines, genre, read_item, name))
