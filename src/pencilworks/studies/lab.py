"""All that a running study is given: its genre, parameters, puzzles, randomness and workers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from pencilworks.batch.workers import Workers
from pencilworks.compose.order import Draft
from pencilworks.studies.shelves import Maker, Shelf, fresh, made_by, own_shelves, shipped
from pencilworks.values import budget
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Grid, parse_size
from pencilworks.values.rng import Rng

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
Label = int | str

Watch = Callable[[str, Iterator[Any], int], Iterable[Any]]
"""Passes on a known number of a named study's outcomes, and may show how far they have come."""


@dataclass(frozen=True)
class Lab:
    kind: Genre
    name: str
    parameters: Mapping[str, Any]
    seed: int = 0
    own: Sequence[Draft] = ()
    workers: Workers = field(default_factory=Workers)
    watch: Watch = lambda name, outcomes, total: outcomes
    made: dict[tuple[str, Grid, int], list[Draft]] = field(default_factory=dict)
    """Puzzles by genre and maker, size and number, which the studies of one run share."""
    makers: Sequence[Maker] = ()

    def __getitem__(self, parameter: str) -> int:
        return int(self.parameters[parameter])

    @property
    def sizes(self) -> list[Grid]:
        return list(map(parse_size, self.parameters["sizes"]))

    def shelves(self) -> list[Shelf]:
        """A fair sample at each size, then each maker's puzzles, then the user's own."""
        others = [
            self._made(maker.name, size, partial(made_by, maker))
            for maker in self.makers
            for size in self.sizes
            if size.area <= maker.largest
        ]
        return [*map(self.fair_sample, self.sizes), *others, *own_shelves(self.own)]

    def map(self, function: Callable[[Item], Outcome], items: Sequence[Item]) -> list[Outcome]:
        """On the workers, so the function must be a module's own, or a `partial` of one."""
        outcomes = []
        for outcome in self.watch(self.name, self.workers.map(function, items), len(items)):
            budget.check()
            outcomes.append(outcome)
        return outcomes

    def draws(self, function: Callable[[Rng], Outcome], *labels: Label) -> list[Outcome]:
        """`samples` trials. The labels and a trial's number name its stream, never its worker."""
        trial = partial(_trial, function, self.seed, (self.name, *labels))
        return self.map(trial, [(index, ()) for index in range(self["samples"])])

    def shuffling(self, function: Callable[[Draft, Rng], Outcome], shelf: Shelf) -> list[Outcome]:
        """As `map` over a shelf, with a stream of its own for each board."""
        trial = partial(_trial, function, self.seed, (self.name, shelf.name))
        return self.map(trial, list(enumerate(zip(shelf.boards))))

    def fair_sample(self, size: Grid) -> Shelf:
        genre, wanted = self.kind.name, self["boards"]
        banked = [board for board in shipped(genre) if board.puzzle.size == size]
        if len(banked) >= wanted:
            return Shelf(f"bank {size}", banked[:wanted])
        return self._made("fresh", size, partial(fresh, genre))

    def _made(self, name: str, size: Grid, make: Callable[[Grid, int, int], Draft]) -> Shelf:
        if (key := (f"{self.kind.name}/{name}", size, self["boards"])) not in self.made:
            self.made[key] = self.map(partial(make, size, self.seed), range(self["boards"]))
        return Shelf(f"{name} {size}", self.made[key])


def _trial(
    function: Callable[..., Outcome],
    seed: int,
    labels: tuple[Label, ...],
    numbered: tuple[int, tuple[Draft, ...]],
) -> Outcome:
    index, boards = numbered
    return function(*boards, Rng(seed, *labels, index))
