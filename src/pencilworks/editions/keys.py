"""Taking values from a table of a plan, so that every mistake names its key."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from pencilworks.formats.dates import read_date
from pencilworks.formats.sources import is_text
from pencilworks.publish.prose import read_prose
from pencilworks.values.errors import InputError

Value = TypeVar("Value")

_WANTED = {str: "text in quotes", int: "a whole number", bool: "true or false", dict: "a table"}
_PLURALS = {"genres": "genre", "sizes": "size", "difficulties": "difficulty", "themes": "theme"}
_TEXT_FILE = re.compile(r".*\.(txt|md|rtf|docx?)", re.IGNORECASE)
_ALIKE = 0.7
"""At difflib's own 0.6, `title` is taken for `site`."""


class Keys:
    """A table's keys, spelt as Python has them. What is taken is removed from `left`."""

    def __init__(
        self, table: Mapping[str, Any], plan: Path, name: str = "", defaults: Keys | None = None
    ) -> None:
        self.plan, self.place = plan, f"{plan}, {name}" if name else str(plan)
        self.left: dict[str, Any] = {}
        self._places: dict[str, str] = {}
        for written, value in table.items():
            key, place = _PLURALS.get(written, written.replace("-", "_")), f"`{written[:40]}`"
            if key in self.left:
                raise self.mistake(key, f"{place} sets it again")
            self.left[key], self._places[key] = value, f"{self.place}, {place}"
        self.own = frozenset(self.left)
        if defaults:
            for key in [x for x in defaults.left if x not in self.own]:
                self.left[key] = defaults.left[key]
                self._places[key] = f"{defaults._places[key]} (for {name})"

    def mistake(self, key: str, cause: object) -> InputError:
        return InputError(f"{self._places.get(key, f'{self.place}, `{key}`')}: {cause}")

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise self.mistake(key, error) from None

    def take(self, key: str, kind: type[Value]) -> Value | None:
        if (value := self.left.pop(key, None)) is not None and type(value) is not kind:
            raise self.mistake(key, f"it must be {_WANTED[kind]}, not {repr(value)[:40]}")
        return value

    def several(self, key: str, kind: type[Value]) -> list[Value]:
        """One value may stand for a list."""
        values = given if isinstance(given := self.left.pop(key, []), list) else [given]
        for value in values:
            if type(value) is not kind:
                raise self.mistake(key, f"each must be {_WANTED[kind]}, not {repr(value)[:40]}")
        return values

    def day(self, key: str) -> date | None:
        with self.blaming(key):
            return read_date(self.left.pop(key)) if key in self.left else None

    def file(self, key: str) -> Path | None:
        if not (name := self.take(key, str)):
            return None
        if not os.path.isfile(file := self.plan.parent / name):  # noqa: PTH113
            raise self.mistake(key, f"it names a file, but there is no {str(file)[:200]!r}")
        return file

    def prose(self, key: str) -> str:
        """The text itself, or that of the file which it names."""
        if not _TEXT_FILE.fullmatch(str(self.left.get(key))):
            return self.take(key, str) or ""
        file = self.file(key)
        with self.blaming(key):
            return read_prose(file) if file else ""

    def source(self, given: str) -> str | Path:
        """A link or a text as it is, and a file's name from the plan's folder."""
        file = self.plan.parent / given
        return given if is_text(given) and not os.path.isfile(file) else file  # noqa: PTH113

    def refuse_others(self, known: Collection[str]) -> None:
        for key in [x for x in self.left if x not in known]:
            close = get_close_matches(key[:40], known, n=1, cutoff=_ALIKE)
            advice = f"did you mean `{close[0]}`?" if close else f"there are: {', '.join(known)}"
            raise self.mistake(key, f"there is no such key; {advice}")
