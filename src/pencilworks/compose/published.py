"""Puzzles that are spoken for, which a new one must neither repeat nor be the twin of."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence

from pencilworks.batch.twins import Twins, tolerance
from pencilworks.formats import reading
from pencilworks.formats.entry import Entry, MarksError
from pencilworks.formats.record import read_record
from pencilworks.solving.solve import solve
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.puzzle import Puzzle, fingerprint


class Published:
    def __init__(self, given: object = ()) -> None:
        """From a file, a link, a puzzle, a record or a result, or any number of them."""
        self._places: dict[bytes, str] = {}
        self._twins = Twins[str]()
        for entry in _entries(given):
            budget.check()
            self.add(entry.puzzle, _answer(entry), entry.place or "an excluded puzzle")

    def __len__(self) -> int:
        return len(self._places)

    def add(self, puzzle: Puzzle, answer: Sequence[str] | None, place: str) -> None:
        self._places.setdefault(fingerprint(puzzle), place)
        if answer:
            self._twins.add(puzzle, answer, place)

    def repeated(self, puzzle: Puzzle) -> str | None:
        """The place of the same puzzle, in any orientation."""
        return self._places.get(fingerprint(puzzle))

    def objection(self, puzzle: Puzzle, answer: Sequence[str]) -> str | None:
        """Why it is not new, to follow `it`."""
        if not self._places:
            return None
        if place := self.repeated(puzzle):
            return f"repeats {place}"
        twin = self._twins.first(puzzle, answer) if answer else None
        return f"has {twin.likeness()}" if twin else None


def _entries(given: object) -> Iterator[Entry]:
    if isinstance(given, str | os.PathLike):
        yield from _read(given)
    elif isinstance(given, Mapping):
        yield read_record(given)
    elif isinstance(puzzle := getattr(given, "puzzle", given), Puzzle):
        yield Entry(puzzle)
    elif isinstance(given, Iterable) and not isinstance(given, bytes):
        for each in given:
            yield from _entries(each)
    else:
        raise InputError(f"only puzzles and files can be excluded, not {type(given).__name__}")


def _read(source: str | os.PathLike[str]) -> Iterator[Entry]:
    for entry in reading.entries(source):
        if isinstance(entry, MarksError):
            yield entry.entry
        elif isinstance(entry, InputError):
            raise entry
        else:
            yield entry


def _answer(entry: Entry) -> Sequence[str] | None:
    if tolerance(entry.puzzle.size) is None:
        return None
    if entry.answer is not None and entry.answer.finished:
        return entry.rows_of(entry.answer)
    solution = solve(entry.puzzle, conflict=False)
    budget.check()
    return solution.answers[0] if solution.status == "unique" else None
