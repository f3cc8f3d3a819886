"""Reading the answer that a setter drew, with or without a puzzle round it."""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import Any

from pencilworks.formats import sources
from pencilworks.formats.entry import Entry
from pencilworks.formats.lines import Block, Lines
from pencilworks.formats.marks import looks_like_marks
from pencilworks.formats.reading import entries_in_text
from pencilworks.formats.record import with_variants
from pencilworks.formats.variants import warn_of_unused
from pencilworks.values.errors import InputError
from pencilworks.values.genre import find_genre
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import BLACK_SIGNS, EMPTY_SIGNS, Puzzle
from pencilworks.values.state import SHADED, WHITE, state_of

_SHADINGS = dict.fromkeys([*BLACK_SIGNS, "1"], SHADED) | dict.fromkeys([*EMPTY_SIGNS, "0"], WHITE)


def load_answer(
    source: sources.Source, genre: str, variants: Iterable[str] = ()
) -> tuple[str, ...]:
    """The rows in a file: bare, as a JSON list, or as the answer or marks of a saved puzzle.

    It warns if they were saved under a variant that is not among `variants`.
    """
    find_genre(genre)
    if sources.is_text(source):
        return _answer_in(sources.text_lines(str(source)), genre, variants)
    with sources.opened(source) as lines:
        try:
            return _answer_in(lines, genre, variants)
        except InputError as error:
            raise InputError(f"{sources.name_of(source)}: {error}") from None


def _answer_in(lines: Lines, genre: str, variants: Iterable[str]) -> tuple[str, ...]:
    block = Block()
    while line := lines.take():
        block.add(line)
    texts = [line.text for line in block if line.text.strip()]
    if not texts:
        raise InputError("it is empty")
    text = "\n".join(line.text for line in block)
    value: Any = None
    with suppress(ValueError, RecursionError):
        value = json.loads(text)
    blank = Puzzle.blank(genre, 1, 1)
    if isinstance(value, dict) and value.keys().isdisjoint(("link", "grid")):
        warn_of_unused(with_variants(Entry(blank), value), "answer", variants)
        value = value.get("answer")
    if isinstance(value, list) and all(isinstance(row, str) for row in value):
        return _bare(value, genre)
    if not text.lstrip().startswith("{") and all(looks_like_marks(blank, x) for x in texts):
        return _bare(texts, genre)
    return _saved(text, genre, variants)


def _bare(texts: list[str], genre: str) -> tuple[str, ...]:
    rows = ["".join(text.replace(",", " ").split()) for text in texts]
    if not mark_kind(find_genre(genre)).shades:
        return tuple(row.upper().replace("X", SHADED) for row in rows)
    return tuple("".join(_SHADINGS.get(sign, sign) for sign in row) for row in rows)


def _saved(text: str, genre: str, variants: Iterable[str]) -> tuple[str, ...]:
    entry, *others = islice(entries_in_text(text, genre), 2)
    if isinstance(entry, InputError):
        raise entry
    if others:
        raise InputError("it holds more than one puzzle")
    if entry.marks is None:
        raise InputError("it holds a puzzle, but no answer is drawn on it")
    warn_of_unused(entry, "answer", variants)
    return mark_kind(entry.puzzle.kind).as_answer(state_of(entry.puzzle, entry.marks))
