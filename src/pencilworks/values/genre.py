"""What a genre declares, and how genres are found by name.

A genre is a package. Its `__init__` holds a `Genre` named `GENRE`, and its other modules are its
parts: `rules`, `model`, and any of the optional ones that docs/new-genre.md lists. See
`pencilworks.values.parts` for how a job loads one.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Literal

from pencilworks.values.errors import InputError, warn

ENTRY_POINT = "pencilworks.genres"
PROBE = "probe"
PROBE_TEXT = "Assume one thing, run the earlier rungs, and rule it out if a rule breaks."
SEARCH = "search"
"""The rung of a case split, which lies beyond every ladder."""

# The built-in genres load without the entry-point scan, which would slow every start.
_BUILT_IN = ("choco_banana", "heteromino", "tasquare", "norinori")


@dataclass(frozen=True, eq=False, kw_only=True)
class Genre:
    """Everything about a genre that is data."""

    package: str
    """The package that holds the parts: pass `__name__`."""
    name: str
    title: str
    link_id: str
    """Its id in puzz.link links and pzprv3 files."""
    aliases: tuple[str, ...] = ()
    """Other names that files give it."""
    rules: tuple[str, ...]
    """The rules, in sentences for a player."""
    clues: Literal["numbers", "blocks", "regions"]
    marks: Literal["shading", "pieces"]
    """What a player draws: shaded cells, or walls and joins between cells."""
    rungs: Mapping[str, str]
    """The inferences below `probe`, weakest first, each with a line that describes it."""
    example: tuple[str, ...]
    """The grid of a small puzzle with one answer."""
    variants: Mapping[str, str] = field(default_factory=dict)
    """Each change of rules, with a line that describes it."""
    tiers: tuple[float, float, float] = (3.5, 5.0, 7.0)
    """The scores from which a puzzle is medium, hard and expert."""
    clues_unshaded: bool = False
    """Clue cells are never shaded. They are drawn in a box, and `?` as an empty one."""
    drag_limit: int | None = None
    """The most cells that one drag of the mouse shades."""
    obvious_rung: str | None = None
    """The highest rung that players fill in without thought; by default the first."""

    def __repr__(self) -> str:
        return f"<Genre {self.name}>"

    @property
    def ladder(self) -> tuple[str, ...]:
        return (*self.rungs, PROBE)

    def rung_order(self, rung: str) -> int:
        """A rung's place on the ladder; a case split comes after them all."""
        return (*self.ladder, SEARCH).index(rung)

    def part(self, name: str) -> ModuleType:
        """One of the genre's modules, unchecked. Jobs go through a `Part`."""
        module = find_module(f"{self.package}.{name}")
        if module is None:
            raise InputError(f"{self.title} has no `{name}` part, which this job needs")
        return module

    def has(self, name: str) -> bool:
        return find_module(f"{self.package}.{name}") is not None

    def checked_variants(self, names: Iterable[str]) -> frozenset[str]:
        chosen = frozenset([names] if isinstance(names, str) else names or ())
        for name in sorted(chosen.difference(self.variants)):
            known = ", ".join(self.variants) or "none"
            raise InputError(f"{self.title} has no variant {name!r}; it has: {known}")
        return chosen

    def checked_rung(self, name: str) -> str:
        if name not in self.ladder:
            raise InputError(f"{self.title} has no rung {name!r}; it has: {', '.join(self.ladder)}")
        return name


@cache
def find_module(name: str) -> ModuleType | None:
    return import_module(name) if find_spec(name) else None


@cache
def built_in_genres() -> tuple[Genre, ...]:
    return tuple(import_module(f"pencilworks.genres.{name}").GENRE for name in _BUILT_IN)


@cache
def all_genres() -> tuple[Genre, ...]:
    """The built-in genres, then those that other packages register."""
    from importlib.metadata import entry_points

    found = list(built_in_genres())
    for point in sorted(entry_points(group=ENTRY_POINT), key=lambda point: point.name):
        try:
            if not isinstance(genre := point.load(), Genre):
                raise TypeError("it is not a Genre")
            found.append(genre)
        except Exception as error:
            message = f"the genre {point.name} ({point.value}) failed to load: {error!r}"
            warn(message)
    return tuple(found)


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]+", "", unicodedata.normalize("NFKC", name)).lower()


@cache
def find_genre(name: str) -> Genre:
    """The genre with this name, title, link id or alias, whatever its case and spacing."""
    wanted = _folded(name)
    for source in (built_in_genres, all_genres):
        for genre in source():
            if wanted in map(_folded, (genre.name, genre.title, genre.link_id, *genre.aliases)):
                return genre
    known = ", ".join(genre.name for genre in all_genres())
    raise InputError(f"unknown genre {name[:40]!r}; the genres are: {known}")
