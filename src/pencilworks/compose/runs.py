"""A run of `generate`: the first distinct puzzles of a seed, on any number of workers.

Workers only draw. Which draws are kept is decided here, in index order, from the draws before. So
the output is a function of the recipe and the seed, and its own lines are all that resuming needs.
"""

from __future__ import annotations

import json
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from pencilworks.batch.workers import Workers
from pencilworks.compose.distinct import Distinct
from pencilworks.compose.generate import REVISION, make
from pencilworks.compose.published import Published
from pencilworks.compose.recipe import Recipe
from pencilworks.formats import results
from pencilworks.formats.entry import Entry
from pencilworks.formats.record import read_record
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.puzzle import fingerprint

_Order = tuple[Recipe, int, int]
"""With a seed and an index."""


@dataclass(frozen=True)
class Draw:
    """One index of a seed: a record's line with its puzzle's fingerprint, or why there is none."""

    index: int
    line: str = ""
    mark: bytes = b""
    error: Exception | None = None
    foreseen: bool = False
    """The generator itself gave this index up, as it will on every run and every machine."""
    revision: int = REVISION


class Run:
    def __init__(
        self, recipe: Recipe, seed: int, workers: Workers, exclude: Iterable[Entry] = ()
    ) -> None:
        self._published = Published(exclude)
        self._published.check_answer(recipe.genre, recipe.answer)
        self._recipe, self._seed, self._workers = recipe, seed, workers
        self._seen = Distinct(recipe.has_layout, len(self._published))
        self._next_index = 0

    @property
    def made(self) -> int:
        return len(self._seen)

    def take_up(self, lines: Iterable[bytes]) -> Iterator[None]:
        """Go on from an earlier run's lines, yielding once for each.

        `InputError` unless they are what this run would have written. Lines from an earlier
        revision of the generator cannot be made again, and are kept as they are.
        """
        last = None
        rereading = partial(_reread, _request(self._recipe, self._seed))
        for number, last in enumerate(self._workers.map(rereading, lines), 1):
            budget.check()
            if last.error:
                raise InputError(f"line {number} {last.error}")
            if objection := self._objection(last):
                raise InputError(f"line {number} is excluded: it {objection}")
            if last.index < self._next_index or not self._seen.admit(last.mark):
                raise InputError(f"line {number} is out of order, or repeats an earlier one")
            self._next_index = last.index + 1
            yield
        if last and last.revision >= REVISION:
            [again] = self._draws(range(last.index, last.index + 1))
            if again.line != last.line:
                raise InputError(
                    f"line {self.made} does not come out the same again; it was edited, or made "
                    "by another version of Pencilworks"
                )

    def until(self, count: int) -> Iterator[Draw]:
        """Each new puzzle until there are `count` in all, and each draw that failed on the way."""
        failures = 0
        while self.made < count:
            # Ask for no more than are wanted, unless most draws are turning out to be repeats.
            wanted = max(count - self.made, self._seen.repeats)
            for draw in self._draws(range(self._next_index, self._next_index + wanted)):
                self._next_index = draw.index + 1
                failures = failures + 1 if draw.error else 0
                if draw.error and draw.foreseen and not self.made:
                    raise draw.error  # The request is impossible, or as good as.
                if draw.error or self._seen.admit(draw.mark, bool(self._objection(draw))):
                    yield draw
                if self.made == count:
                    return
                if failures >= self._seen.patience:
                    raise BudgetError(f"gave up after {failures} draws in a row had failed")

    def _objection(self, draw: Draw) -> str | None:
        if not self._published:
            return None
        entry = read_record(json.loads(draw.line))
        return self._published.objection(entry.puzzle, entry.answer.rows if entry.answer else ())

    def _draws(self, indices: range) -> Iterator[Draw]:
        orders = ((self._recipe, self._seed, n) for n in indices)
        if self._recipe.has_idea and not self.made and budget.is_limited():
            # A worker knows of no time limit, so it could not say how near it had come by then.
            yield _made(*next(orders))
        yield from draw_each(orders, self._workers)


def draw_each(orders: Iterable[_Order], workers: Workers) -> Generator[Draw, None, None]:
    for draw in workers.map(_draw, orders, _lost):
        budget.check()  # A draw that the clock cut short must not count, even as a failure.
        yield draw


def _draw(order: _Order) -> Draw:
    try:
        return _made(*order)
    except Exception as error:
        return Draw(order[2], error=error, foreseen=isinstance(error, InputError | BudgetError))


def _made(recipe: Recipe, seed: int, index: int) -> Draw:
    made = make(recipe, seed, index)
    return Draw(index, results.line(made.record()), fingerprint(made.puzzle))


def _lost(order: _Order, cause: str) -> Draw:
    return Draw(order[2], error=BudgetError(cause))


def _request(recipe: Recipe, seed: int) -> dict[str, Any]:
    """What every record of a run says about how it was asked for, as JSON would give it back."""
    request: dict[str, Any] = json.loads(json.dumps(recipe.settings()))
    return request | {"seed": seed}


def _reread(request: dict[str, Any], line: bytes) -> Draw:
    try:
        fields = json.loads(line)
        index, asked = int(fields["index"]), {**fields["recipe"], "seed": fields["seed"]}
        puzzle, revision = read_record(fields).puzzle, int(fields["generator"])
    except InputError as error:
        return Draw(0, error=InputError(f"cannot be read: {error}"))
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
        return Draw(0, error=InputError("is not a record that `generate` wrote"))
    for name in {**request, **asked}:
        if asked.get(name) != request.get(name):
            then, now = (_setting(name, each.get(name)) for each in (asked, request))
            return Draw(0, error=InputError(f"was made with {then}, but this run has {now}"))
    text = line.decode(errors="replace").removesuffix("\n")
    return Draw(index, text, fingerprint(puzzle), revision=revision)


def _setting(name: str, value: object) -> str:
    name = name.replace("_", "-")
    return f"no {name}" if value is None else f"{name} {str(value)[:60]}"
