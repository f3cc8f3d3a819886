"""The puzzles that INPUT arguments name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pencilworks.cli import terminal
from pencilworks.formats import reading
from pencilworks.formats.entry import Entry, MarksError
from pencilworks.formats.variants import refusing, setting_aside
from pencilworks.values.errors import InputError
from pencilworks.values.genre import find_genre

_BLOCK_BYTES = 1 << 20


def entries(sources: Sequence[str], genre: str | None) -> Iterator[Entry | InputError]:
    """Every puzzle of every source as it is read, with an error in place of each bad one."""
    if genre is not None:
        find_genre(genre)  # A bad option is one error, not one a line.
    for number, source in enumerate(sources, 1):
        for entry in reading.entries(source, genre):
            # A link has no place of its own, but among several the user must know which is meant.
            if len(sources) == 1 or "://" not in source or isinstance(entry, MarksError):
                yield entry
            elif isinstance(entry, Entry):
                yield replace(entry, place=entry.place or f"input {number}")
            else:
                yield InputError(f"input {number}: {entry}")


def sound_entries(
    sources: Sequence[str], genre: str | None, rules: reading.Rules = setting_aside
) -> Iterator[Entry]:
    """For jobs that need all of their input: warnings are printed, and an error is raised."""
    for found in entries(sources, genre):
        entry = reading.sound(found, rules)
        for message in warnings_of(entry):
            terminal.warn(message)
        yield entry


def one_entry(source: str, genre: str | None) -> Entry:
    """The puzzle of a source that must hold just one, under the standard rules."""
    found = sound_entries([source], genre, refusing)
    first = next(found)
    if next(found, None):
        raise InputError(f"{source[:80]} holds several puzzles, but this command takes one")
    return first


def warnings_of(entry: Entry, more: Iterable[str] = ()) -> list[str]:
    return [entry.placed(message) for message in (*entry.warnings, *more)]


def estimate(sources: Sequence[str]) -> int | None:
    """How many puzzles to expect, if every source is a link or a file of one puzzle a line."""
    counts = [1 if "://" in source else _lines(source) for source in sources]
    return sum(counts) if all(counts) else None


def _lines(source: str) -> int:
    from pathlib import Path

    with suppress(OSError):
        if (path := Path(source)).is_file():
            with path.open("rb") as file:
                if file.readline(_BLOCK_BYTES).startswith((b'{"', b"http")):
                    blocks = iter(partial(file.read, _BLOCK_BYTES), b"")
                    return 1 + sum(block.count(b"\n") for block in blocks)
    return 0
