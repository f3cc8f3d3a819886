"""Read puzzles from text, files and standard input, whatever their format."""

from __future__ import annotations

import json
import os
import sys
import warnings
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pencilworks.errors import InputError, InputWarning
from pencilworks.formats.entry import Entry, Marks
from pencilworks.formats.puzzlink import read_link
from pencilworks.formats.record import read_record
from pencilworks.puzzle import Puzzle

__all__ = ["Entry", "entries", "entries_in_text", "load", "load_all", "load_marks"]

Source = str | os.PathLike[str]


def load(text_or_path: Source, *, genre: str | None = None) -> Puzzle:
    found = load_all(text_or_path, genre=genre)
    if len(found) != 1:
        raise InputError(f"the input holds {len(found)} puzzles; use load_all")
    return found[0]


def load_all(text_or_path: Source, *, genre: str | None = None) -> list[Puzzle]:
    found = []
    for entry in entries(text_or_path, genre):
        if isinstance(entry, InputError):
            raise entry
        for text in entry.warnings:
            warnings.warn(text, InputWarning, stacklevel=2)
        found.append(entry.puzzle)
    return found


def load_marks(source: Source, puzzle: Puzzle, wanted: str = "answer") -> Marks:
    return tuple(Path(source).read_text().split())


def entries(source: Source, genre: str | None = None) -> Iterator[Entry | InputError]:
    if source == "-":
        return entries_in_text(sys.stdin.read(), genre)
    if os.path.isfile(source):  # noqa: PTH113
        return entries_in_text(Path(source).read_bytes(), genre)
    return entries_in_text(str(source), genre)


def entries_in_text(text: str | bytes, genre: str | None = None) -> Iterator[Entry | InputError]:
    text = text if isinstance(text, str) else text.decode(errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        try:
            if line.startswith("{"):
                yield replace(read_record(json.loads(line), genre), place=f"line {number}")
            elif line.strip():
                yield read_link(line, genre)
        except ValueError as error:
            yield InputError(f"line {number}: {error}")
