"""Train and test sets that share no puzzle, and no twins."""

from __future__ import annotations

import pickle
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import Generic, NamedTuple, TypeVar

from pencilworks.batch.twins import Twins
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rng import Rng

Item = TypeVar("Item")


class Member(NamedTuple, Generic[Item]):
    item: Item
    puzzle: Puzzle
    mark: bytes
    """The puzzle's fingerprint."""
    answer: Sequence[str] | None


def split(
    members: Iterable[Member[Item]], share: float, folder: Path
) -> Iterator[tuple[Item, bool]]:
    """Each item in order, and whether it is for the test set.

    The last puzzle may be the twin of two that were unrelated, so the items wait in `folder`.
    """
    families, numbers = _Families(), []
    with TemporaryFile(dir=folder) as waiting:
        for member in members:
            numbers.append(families.add(member))
            pickle.dump(member.item, waiting)
        tested = _tested(families.sizes(), share)
        waiting.seek(0)
        for number in numbers:
            yield pickle.load(waiting), families.head(number) in tested


class _Families:
    """Distinct puzzles, numbered from 0, joined by every pair of twins."""

    def __init__(self) -> None:
        self._numbers: dict[bytes, int] = {}
        self._parents: list[int] = []
        self._twins = Twins[int]()

    def add(self, member: Member[Item]) -> int:
        number = self._numbers.setdefault(member.mark, len(self._numbers))
        if number == len(self._parents):
            self._parents.append(number)
        if member.answer:
            for twin in self._twins.every(member.puzzle, member.answer):
                self._parents[self.head(number)] = self.head(twin.name)
                if not twin.differences:
                    break  # Whatever is near this answer has been joined to its equal.
            self._twins.add(member.puzzle, member.answer, number)
        return number

    def head(self, number: int) -> int:
        parents = self._parents
        while parents[number] != number:
            parents[number] = parents[parents[number]]
            number = parents[number]
        return number

    def sizes(self) -> Counter[int]:
        """By their heads, in the order in which the families first appear."""
        return Counter(map(self.head, range(len(self._parents))))


def _tested(sizes: Counter[int], share: float) -> set[int]:
    """One puzzle, at a random place, of each stretch of 1/share, with its family.

    So the share is met all along the file, and a period in the input cannot bias it.
    """
    rng, tested = Rng(0, "split"), set()
    wanted = share * sizes.total()
    seen, tests, due = 0, 0, rng.fraction()
    for head, size in sizes.items():
        fits = size == 1 or tests + size <= wanted + 1
        if fits and (seen + 1) * share > due:
            tested.add(head)
            tests += size
            due = tests + rng.fraction()
        seen += size
    return tested
