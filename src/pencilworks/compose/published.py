"""Puzzles that are spoken for, which a new one must neither repeat nor be the twin of."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pencilworks.batch.twins import Twins, tolerance
from pencilworks.formats.entry import Entry
from pencilworks.solving.solve import solve
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.puzzle import Puzzle, fingerprint


class Published:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._places: dict[bytes, str] = {}
        self._twins = Twins[str]()
        for entry in entries:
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

    def check_answer(self, genre: str, answer: Sequence[str] | None) -> None:
        """`InputError` if every puzzle with this answer would be a twin."""
        if not answer:
            return
        if twin := self._twins.first(Puzzle.blank(genre, len(answer), len(answer[0])), answer):
            raise InputError(f"any puzzle with this answer is excluded: it has {twin.likeness()}")

    def objection(self, puzzle: Puzzle, answer: Sequence[str]) -> str | None:
        """Why it is not new, to follow `it`."""
        if not self._places:
            return None
        if place := self.repeated(puzzle):
            return f"repeats {place}"
        twin = self._twins.first(puzzle, answer) if answer else None
        return f"has {twin.likeness()}" if twin else None


def _answer(entry: Entry) -> Sequence[str] | None:
    if tolerance(entry.puzzle.size) is None:
        return None
    if entry.answer is not None and entry.answer.finished:
        return entry.rows_of(entry.answer)
    solution = solve(entry.puzzle, variants=entry.variants, conflict=False)
    budget.check()
    return solution.answers[0] if solution.status == "unique" else None
