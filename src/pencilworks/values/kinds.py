"""A genre's kinds of clue and of mark, which are found by name in `pencilworks.kinds`."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, cast

from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre

if TYPE_CHECKING:
    from pencilworks.kinds import ClueKind, MarkKind


@cache
def clue_kind(genre: Genre) -> ClueKind:
    boxed = genre.clues == "numbers" and genre.clues_unshaded
    return cast("ClueKind", _kind("boxed_numbers" if boxed else genre.clues)(genre))


@cache
def mark_kind(genre: Genre) -> MarkKind:
    return cast("MarkKind", _kind(genre.marks)())


def _kind(name: str) -> Any:
    if not find_spec(module := f"pencilworks.kinds.{name}"):
        raise InputError(f"{name!r} is no kind of clue or of mark")
    return import_module(module).KIND
