"""Which drawn puzzle fills which slot.

A puzzle keeps the place that it had. An undated one that has lost its place may take another of the
same recipe; a dated one never moves, since it may have been played. The rest come from each
stream in index order, so neither the number of workers nor a stop changes the outcome.
"""

from __future__ import annotations

import json
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import count, islice

from pencilworks.batch.workers import Workers
from pencilworks.compose.distinct import Distinct
from pencilworks.compose.published import Published
from pencilworks.compose.runs import draw_each
from pencilworks.editions.sections import PlannedSection, Slot, Stream
from pencilworks.editions.store import Store
from pencilworks.formats.record import read_record
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError

_UNDATED = "section "


@dataclass
class Vacancy:
    """A slot of the plan, and the name of the draw that fills it, if any does yet."""

    section: PlannedSection
    slot: Slot
    draw: str = ""

    @property
    def place(self) -> str:
        day, section = self.slot.day, self.section
        return str(day) if day else _UNDATED + section.title if section.title else section.name


@dataclass
class _Search:
    stream: Stream
    seen: Distinct
    indices: Iterator[int]
    vacancies: deque[Vacancy] = field(default_factory=deque)
    failures: int = 0


class Placement:
    def __init__(self, sections: list[PlannedSection], store: Store, taken: Published) -> None:
        """Fills what it can from earlier runs. Each puzzle that is placed is added to `taken`."""
        self._store, self._taken = store, taken
        self.vacancies = [Vacancy(section, slot) for section in sections for slot in section.slots]
        earlier = {draw: place for draw, place in store.places.items() if draw in store.draws}
        self._recall(earlier, lambda place: place)
        used = {each.draw for each in self.vacancies}
        spare = {k: x for k, x in earlier.items() if x.startswith(_UNDATED) and k not in used}
        self._recall(spare, lambda _: "")
        self.kept = sum(bool(each.draw) for each in self.vacancies)

    def fill(self, workers: Workers, progress: Callable[[], object]) -> None:
        searches = self._searches()
        while wanted := [(x, index) for x in searches for index in _next_indices(x)]:
            orders = [
                (x.stream.recipe, x.stream.seed, index)
                for x, index in wanted
                if _draw_name(x.stream, index) not in self._store.draws
            ]
            with closing(draw_each(orders, workers)) as drawn:
                for search, index in wanted:
                    name, error = _draw_name(search.stream, index), None
                    if name not in self._store.draws and not (error := (new := next(drawn)).error):
                        self._store.add(name, json.loads(new.line))
                    if search.vacancies and self._offer(search, name, error):
                        progress()

    def _recall(self, earlier: dict[str, str], likeness: Callable[[str], str]) -> None:
        waiting = defaultdict[tuple[str, str], deque[Vacancy]](deque)
        for each in self.vacancies:
            if not each.draw:
                waiting[each.slot.stream.name, likeness(each.place)].append(each)
        for draw, place in earlier.items():
            if (queue := waiting[draw.partition("/")[0], likeness(place)]) and self._claim(draw):
                queue.popleft().draw = draw

    def _searches(self) -> list[_Search]:
        searches: dict[str, _Search] = {}
        for each in self.vacancies:
            stream = each.slot.stream
            if stream.name not in searches:
                seen = Distinct(stream.recipe.has_layout, len(self._taken))
                searches[stream.name] = _Search(stream, seen, self._unplaced(stream))
            if each.draw:
                searches[stream.name].seen.admit(each.draw.encode())
            else:
                searches[stream.name].vacancies.append(each)
        return list(searches.values())

    def _unplaced(self, stream: Stream) -> Iterator[int]:
        return (n for n in count() if _draw_name(stream, n) not in self._store.places)

    def _offer(self, search: _Search, draw: str, error: Exception | None) -> bool:
        """Whether the draw fills a vacancy. Raises once the search is hopeless."""
        search.failures = search.failures + 1 if error else 0
        try:
            if not error:
                is_new = search.seen.admit(draw.encode(), not self._claim(draw))
            elif isinstance(error, BudgetError) and search.failures < search.seen.patience:
                is_new = False
            else:
                raise error
        except (InputError, BudgetError) as hopeless:
            kind = InputError if isinstance(hopeless, InputError) else BudgetError
            raise kind(f"{search.vacancies[0].section.name}: {hopeless}") from None
        if is_new:
            search.vacancies.popleft().draw = draw
        return is_new

    def _claim(self, draw: str) -> bool:
        entry = read_record(self._store.draws[draw])
        answer = entry.answer.rows if entry.answer else ()
        if self._taken.objection(entry.puzzle, answer):
            return False
        self._taken.add(entry.puzzle, answer, draw)
        return True


def _next_indices(search: _Search) -> Iterator[int]:
    """No more than are wanted, unless most draws are turning out to be repeats."""
    budget.check()
    wanted = len(search.vacancies) and max(len(search.vacancies), search.seen.repeats)
    return islice(search.indices, wanted)


def _draw_name(stream: Stream, index: int) -> str:
    return f"{stream.name}/{index}"
