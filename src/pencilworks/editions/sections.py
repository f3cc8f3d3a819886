"""A plan's sections: each is a publisher's own puzzles, or a row of slots for the generator."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import islice, product
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

from pencilworks.compose.drawn import load_answer
from pencilworks.compose.generator import generator_of
from pencilworks.compose.recipe import Recipe, setting_names
from pencilworks.compose.themes.choosing import themes_of
from pencilworks.compose.themes.theme import NO_THEME
from pencilworks.editions.keys import Keys
from pencilworks.formats import reading
from pencilworks.formats.dates import date_of
from pencilworks.formats.entry import Entry
from pencilworks.publish.lettering import printable
from pencilworks.values.errors import InputError, warn
from pencilworks.values.genre import find_genre

MAX_PUZZLES = 20_000

_KEYS = (
    "title",
    "introduction",
    "genre",
    "size",
    "count",
    "seed",
    "files",
    "first",
    "last",
    "days",
)
_WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_LISTS = ("numbers", "pattern", "usable", "answer", "marks")
"""One value of these is a list. Any other list is of values that take turns."""
_SOURCES = ("draft", "pattern", "usable", "answer")


@dataclass(frozen=True)
class Stream:
    """The puzzles that `generate` would draw for a recipe and a seed."""

    recipe: Recipe
    seed: int

    @cached_property
    def name(self) -> str:
        asked = json.dumps([self.recipe.settings(), self.seed], sort_keys=True)
        return hashlib.sha256(asked.encode()).hexdigest()[:16]


class Slot(NamedTuple):
    stream: Stream
    day: date | None


@dataclass(frozen=True)
class PlannedSection:
    title: str
    introduction: str
    name: str
    """For messages: its number, with its title if it has one."""
    slots: list[Slot] = field(default_factory=list)
    own: list[tuple[Entry, date | None]] = field(default_factory=list)
    files: list[str | Path] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.slots) + len(self.own)


def read_section(
    table: Mapping[str, Any], number: int, defaults: Keys, seed: int
) -> PlannedSection:
    title = table.get("title", defaults.left.get("title"))
    name = f"section {number}" + (f" ({title[:40]!r})" if title else "")
    keys = Keys(table, defaults.plan, name, defaults)
    words = printable(keys.take("title", str) or ""), keys.prose("introduction"), name
    calendar = _Calendar(keys)
    if "files" not in keys.left:
        return PlannedSection(*words, slots=_slots(keys, calendar, seed))
    files, genre = list(map(keys.source, keys.several("files", str))), None
    if "genre" in keys.own:
        genre = keys.take("genre", str)
        with keys.blaming("genre"):
            find_genre(str(genre))
    for key in sorted(keys.own & keys.left.keys()):
        raise keys.mistake(key, "a section with `files` takes them whole, and has no such key")
    with keys.blaming("files"):
        found = (entry for file in files for entry in reading.sound_entries(file, genre))
        entries = list(islice(found, MAX_PUZZLES + 1))
        if not entries:
            raise InputError("name at least one file")
        days = list(map(_own_date, entries))
    if calendar.first:
        free = iter(calendar.days(days.count(None)))
        days = [day or next(free) for day in days]
    return PlannedSection(*words, own=list(zip(entries, days, strict=True)), files=files)


def _own_date(entry: Entry) -> date | None:
    try:
        return date_of(entry)
    except InputError as error:
        raise InputError(f"{entry.place}: {error}") from None


class _Calendar:
    def __init__(self, keys: Keys) -> None:
        self._keys, self.first, self.last = keys, keys.day("first"), keys.day("last")
        named = [self._weekday(x) for x in keys.several("days", str)]
        if not self.first and (self.last or named):
            raise keys.mistake("first", "a section with `last` or `days` needs a first date")
        self._weekdays = sorted(set(named)) or list(range(7))

    def days(self, count: int | None) -> list[date]:
        """So many, or all up to the last."""
        assert self.first
        span = range(self.first.toordinal(), (self.last or date.max).toordinal() + 1)
        fitting = (x for x in map(date.fromordinal, span) if x.weekday() in self._weekdays)
        days = list(islice(fitting, MAX_PUZZLES + 1 if count is None else count))
        if len(days) < (1 if count is None else count):
            some = f"only {len(days):,} of the {count:,} dates needed" if days else "no date"
            raise self._keys.mistake("last", f"the section has {some} from {self.first} up to it")
        return days

    def _weekday(self, name: str) -> int:
        for number, full in enumerate(_WEEK):
            if len(name) >= 3 and full.startswith(name.lower()):
                return number
        raise self._keys.mistake("days", f"{name[:20]!r} is no day; write mon, tue and so on")


def _slots(keys: Keys, calendar: _Calendar, plan_seed: int) -> list[Slot]:
    count, seed = keys.take("count", int), keys.take("seed", int)
    if count is None and not calendar.last:
        raise keys.mistake("count", "say how many puzzles, or give `first` and `last`, or `files`")
    if count is not None and not 1 <= count <= MAX_PUZZLES:
        raise keys.mistake("count", f"it is from 1 to {MAX_PUZZLES:,}, not {count}")
    streams = [Stream(x, plan_seed if seed is None else seed) for x in _recipes(keys)]
    if calendar.first:
        return [Slot(streams[_turn(x, len(streams))], x) for x in calendar.days(count)]
    assert count
    if count < len(streams):
        cause = f"the lists make {len(streams):,} combinations, and only {count:,} can be used"
        warn(str(keys.mistake("count", cause)))
    return [Slot(streams[n], None) for n in sorted(n % len(streams) for n in range(count))]


def _turn(day: date, choices: int) -> int:
    """By the date alone, so other dates may come and go. Each weekday meets every choice."""
    week, weekday = divmod(day.toordinal() - 1, 7)
    return (weekday + week * (7 if choices % 7 else 1)) % choices


def _recipes(keys: Keys) -> list[Recipe]:
    """One for each combination. The genre changes fastest, and the size next."""
    if not (genres := keys.several("genre", str)):
        raise keys.mistake("genre", "name a genre, or give `files`")
    with keys.blaming("genre"):
        kinds = list(map(find_genre, genres))
        list(map(generator_of, kinds))
    keys.refuse_others(dict.fromkeys([*_KEYS, *(x for k in kinds for x in setting_names(k))]))
    choices: dict[str, list[Any]] = {"style": ["crafted"]}
    for key, value in sorted(keys.left.items(), key=lambda item: (item[0] == "size", item[0])):
        choices[key] = value if isinstance(value, list) and key not in _LISTS else [value]
        if not choices[key]:
            raise keys.mistake(key, "the list is empty")
    choices["genre"] = genres
    if prod(map(len, choices.values())) > MAX_PUZZLES:
        raise InputError(f"{keys.place}: its lists make over {MAX_PUZZLES:,} combinations")
    combinations = [dict(zip(choices, x, strict=True)) for x in product(*choices.values())]
    return [_recipe(keys, each) for each in _without_foreign_themes(combinations)]


def _without_foreign_themes(combinations: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A theme goes with the genres that have it. One that fits none stays, to be refused.

    So does a genre that has none of the themes.
    """

    def fits(each: dict[str, Any]) -> bool:
        return each.get("theme") in (None, NO_THEME, *themes_of(find_genre(each["genre"])))

    fitting = list(filter(fits, combinations))
    used = {(key, str(each.get(key))) for each in fitting for key in ("genre", "theme")}
    unused = (x for x in combinations for k in ("genre", "theme") if (k, str(x.get(k))) not in used)
    return [*islice(unused, 1), *fitting]


def _recipe(keys: Keys, settings: dict[str, Any]) -> Recipe:
    for key in _SOURCES:
        if isinstance(given := settings.get(key), str):
            with keys.blaming(key):
                source = keys.source(given)
                rules = settings["genre"], settings.get("variants", ())
                settings[key] = load_answer(source, *rules) if key == "answer" else source
    if isinstance(made := _tried(settings), Recipe):
        return made
    # The key at fault is one without which the complaint is no longer the same.
    suspects = (x for x in settings if x != "genre")
    guilty = (x for x in suspects if _tried({k: v for k, v in settings.items() if k != x}) != made)
    raise keys.mistake(next(guilty, "size"), made)


def _tried(settings: Mapping[str, Any]) -> Recipe | str:
    try:
        return Recipe.of(**settings)
    except InputError as error:
        return str(error)
    except TypeError:
        return "it cannot be that kind of value"
