"""JSON records: a puzzle, with its answer or a player's state."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from pencilworks.formats.entry import Entry, MarksError, agreed_genre, credited, marked, warned
from pencilworks.formats.lines import numbered
from pencilworks.formats.links import read_any_link
from pencilworks.formats.puzzlink import variant_flag, write_link
from pencilworks.formats.sources import text_lines
from pencilworks.formats.variants import honouring, variant_list, warn_of_unused
from pencilworks.values.errors import InputError
from pencilworks.values.genre import find_genre
from pencilworks.values.grid import Edge
from pencilworks.values.puzzle import Puzzle, row_texts
from pencilworks.values.state import State, as_state, state_of

RECORD_VERSION = 1
"""The newest `version` that can be read. A record without one is of version 1."""

_SAVED = r"\d/\d|pzprv|[&#?]p="
_OWN_FIELDS = frozenset(
    ("genre", "height", "width", "grid", "link", "title", "author", "answer", "state")
) | {"walls", "joins"}


def puzzle_record(puzzle: Puzzle, variants: Iterable[str] = ()) -> dict[str, Any]:
    """With `variants`, the link names them."""
    record = {
        "genre": puzzle.genre,
        "height": puzzle.height,
        "width": puzzle.width,
        "grid": list(puzzle.grid),
        "link": write_link(puzzle, variant_flag(variants)),
    }
    credits = {"title": puzzle.title, "author": puzzle.author}
    return record | {name: text for name, text in credits.items() if text}


def state_record(state: State) -> dict[str, Any]:
    """`state`, with `walls` and `joins` where there are any."""
    edges = {"walls": state.walls, "joins": state.joins}
    return {"state": list(state.rows)} | {
        name: edge_lists(each) for name, each in edges.items() if each
    }


def edge_lists(edges: Iterable[Edge]) -> list[list[list[int]]]:
    return [[list(a), list(b)] for a, b in sorted(edges)]


def read_item(item: object, genre: str | None) -> Entry:
    """Whatever stands for a puzzle in JSON: a link, an array of rows or a record."""
    if isinstance(item, str):
        return read_any_link(item, genre)
    if isinstance(item, list):
        where, rows = "the array", row_texts(item, "an array of rows")
    elif isinstance(item, dict) and "problem" in item and item.keys().isdisjoint(("grid", "link")):
        # An item of a puzzlekit data set holds janko-style text.
        where, rows = "`problem`", f"{item['problem']}\n{item.get('solution') or ''}".splitlines()
    else:
        return read_record(item, genre)
    from pencilworks.formats.grid_reading import read_table, tables
    from pencilworks.formats.headings import Heading

    try:
        table, *others = tables(numbered(rows), Heading(), genre)
        if others and isinstance(item, list):
            raise InputError("there is more than one grid")
        return read_table(table, None, genre)
    except InputError as error:
        raise InputError(f"in {where}, {error}") from None


def read_record(record: object, genre: str | None = None) -> Entry:
    if not isinstance(record, Mapping):
        raise InputError("a JSON record is an object with `link`, or with `genre` and `grid`")
    if isinstance(version := record.get("version"), int | float) and version > RECORD_VERSION:
        cause = f"the record has version {version}, but this Pencilworks reads up to"
        raise InputError(f"{cause} {RECORD_VERSION}; upgrade it")
    entry = _board(record, genre)
    puzzle = entry.puzzle
    for name in ("height", "width"):
        if record.get(name) not in (None, getattr(puzzle, name), str(getattr(puzzle, name))):
            said = str(record[name])[:20]
            raise InputError(f"`{name}` is {said}, but the board is {puzzle.size}")
    others = {name: value for name, value in record.items() if name not in _OWN_FIELDS}
    entry = with_variants(replace(entry, fields=others), record)
    return _with_marks(credited(entry, _credit(record, "title"), _credit(record, "author")), record)


def with_variants(entry: Entry, record: Mapping[str, Any]) -> Entry:
    """The field may be a user's own, so one that names no variant is kept as it is."""
    kind, names = entry.puzzle.kind, variant_list(record)
    known = [name for name in names if isinstance(name, str) and name in kind.variants]
    entry = honouring(entry, known)
    for name in (each for each in names if each not in known):
        cause = f"`variants` holds {str(name)[:40]!r}, which {kind.title} does not have"
        entry = replace(entry, fields={**entry.fields, "variants": record["variants"]})
        return warned(entry, f"{cause}; it is ignored")
    return entry


def _with_marks(entry: Entry, record: Mapping[str, Any]) -> Entry:
    puzzle = entry.puzzle
    state = _marks(puzzle, record, "state")
    try:
        answer = _marks(puzzle, record, "answer")
    except InputError as error:
        raise MarksError(str(error), replace(entry, answer=None, state=None)) from None
    return marked(entry, answer, state, _edges(record, "walls"), _edges(record, "joins"))


def given_marks(
    puzzle: Puzzle, value: object, wanted: str, variants: Iterable[str] | None = None
) -> State:
    """Marks as rows however they are typed, or as part of the same puzzle in any format.

    `wanted` says which to prefer where there is both an `answer` and a `state`. Given the
    `variants` in force, it warns if the marks were saved under another.
    """
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        import json

        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    if isinstance(value, Mapping):
        if value.keys().isdisjoint(("link", "grid")):
            entry = _with_marks(with_variants(Entry(puzzle, fields=value), value), value)
        else:
            entry = read_record(value)
        return _saved_marks(puzzle, entry, wanted, variants)
    if isinstance(value, State | Sequence):
        with suppress(InputError):  # Rows as we write them need no more work.
            state_of(puzzle, value)
            return as_state(value)
    from pencilworks.formats.marks import read_rows
    from pencilworks.formats.scanning import Scanner

    if isinstance(value, str):
        saved, *others = islice(Scanner(text_lines(value), puzzle.genre, read_item), 2)
        if isinstance(saved, Entry) and (saved.marks or re.search(_SAVED, value)):
            if others:
                raise InputError("it holds more than one puzzle")
            return _saved_marks(puzzle, saved, wanted, variants)
        if isinstance(saved, InputError) and (not value.strip() or re.search(_SAVED, value)):
            raise saved
        one_line = "\n" not in value.strip() and len(value.split()) == puzzle.height > 1
        value = value.split() if one_line else value.splitlines()
    if not isinstance(value, State):
        value = read_rows(puzzle, numbered(row_texts(value, "an answer or state")))
    state_of(puzzle, value)
    return value


def _saved_marks(
    puzzle: Puzzle, saved: Entry, wanted: str, variants: Iterable[str] | None
) -> State:
    if saved.puzzle != puzzle:
        raise InputError("it holds a different puzzle")
    if variants is not None:
        warn_of_unused(saved, wanted, variants)
    if marks := saved.marks if wanted == "answer" else saved.state or saved.answer:
        return marks
    if isinstance(solved := saved.fields.get("answers"), list) and solved:
        return given_marks(puzzle, solved[0], wanted)
    raise InputError(f"it holds the puzzle, but no {wanted}")


def _board(record: Mapping[str, Any], genre: str | None) -> Entry:
    link = record.get("link", None if "grid" in record else record.get("url"))
    grid, named = record.get("grid"), record.get("genre")
    for name, value in (("link", link), ("genre", named)):
        if not isinstance(value, str | None):
            raise InputError(f"`{name}` must be a string")
    if named:
        genre = agreed_genre(named, genre).name
    linked = read_any_link(link, genre) if link else None
    if grid is None:
        if linked is None:
            if record.get("status") == "error" and record.get("error"):
                raise InputError(" ".join(str(record["error"]).split())[:500])
            raise InputError("the record has neither `link` nor `grid`")
        return linked
    genre = linked.puzzle.genre if linked else genre
    if genre is None:
        raise InputError("the record has no `genre`; add one, or pass --genre")
    puzzle = Puzzle.from_grid(find_genre(genre).name, row_texts(grid, "`grid`"))
    if linked and linked.puzzle != puzzle:
        raise InputError("`grid` and `link` are different puzzles; remove the one that is stale")
    return linked or Entry(puzzle)


def _credit(record: Mapping[str, Any], name: str) -> str:
    value = record.get(name)
    if not isinstance(value, str | int | float | None):
        raise InputError(f"`{name}` must be a string")
    return "" if value is None else str(value)


def _marks(puzzle: Puzzle, record: Mapping[str, Any], name: str) -> State | None:
    try:
        return None if record.get(name) is None else given_marks(puzzle, record[name], name)
    except (InputError, RecursionError) as error:
        cause = re.sub(
            "^line [0-9]+: ", "", re.sub("^line ([0-9]+): this row", r"row \1", str(error))
        )
        raise InputError(f"in `{name}`, {cause[-300:]}") from None


def _edges(record: Mapping[str, Any], name: str) -> frozenset[Edge]:
    found = set()
    edges = record.get(name) or []
    for each in edges if isinstance(edges, list) else [edges]:
        match each:
            case [[int(r), int(c)], [int(other_r), int(other_c)]]:
                found.add(((r, c), (other_r, other_c)))
            case _:
                raise InputError(f"`{name}` must be a list of edges, each [[r, c], [r, c]]")
    return frozenset(found)
