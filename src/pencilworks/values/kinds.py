"""A genre's kinds of clue and of mark, which are found by name in `pencilworks.kinds`."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre, find_module

if TYPE_CHECKING:
    from pencilworks.kinds import ClueKind, MarkKind


@cache
def clue_kind(genre: Genre) -> ClueKind:
    boxed = genre.clues == "numbers" and genre.clues_unshaded
    kind: ClueKind = _kind(genre, "clues", "boxed_numbers" if boxed else genre.clues)(genre)
    return kind


@cache
def mark_kind(genre: Genre) -> MarkKind:
    kind: MarkKind = _kind(genre, "marks", genre.marks)()
    return kind


def _kind(genre: Genre, field: str, name: str) -> Any:
    module = find_module(f"pencilworks.kinds.{name}") if name.isidentifier() else None
    if (kind := getattr(module, "KIND", None)) and kind.field == field:
        return kind
    raise InputError(f"{genre.title} has {field}={name!r}, but there is no such kind")
