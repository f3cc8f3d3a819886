"""JSON records: a puzzle, with its answer or a player's state."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from pencilworks.formats.entry import Entry, MarksError, agreed_genre, credited
from pencilworks.formats.links import read_any_link
from pencilworks.formats.puzzlink import write_link
from pencilworks.values.errors import InputError
from pencilworks.values.genre import find_genre
from pencilworks.values.grid import Edge
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, as_state, state_of, untouched

RECORD_VERSION = 1
"""The newest `version` that can be read. A record without one is of version 1."""

_OWN_FIELDS = frozenset(
    ("genre", "height", "width", "grid", "link", "title", "author", "answer", "state")
) | {"walls", "joins"}


def puzzle_record(puzzle: Puzzle) -> dict[str, Any]:
    record = {
        "genre": puzzle.genre,
        "height": puzzle.height,
        "width": puzzle.width,
        "grid": list(puzzle.grid),
        "link": write_link(puzzle),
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


def read_record(record: object, genre: str | None = None) -> Entry:
    if not isinstance(record, Mapping):
        raise InputError("a JSON record is an object with `link`, or with `genre` and `grid`")
    _check_version(record.get("version"))
    entry = _board(record, genre)
    puzzle = entry.puzzle
    for name in ("height", "width"):
        if record.get(name) not in (None, getattr(puzzle, name), str(getattr(puzzle, name))):
            said = str(record[name])[:20]
            raise InputError(f"`{name}` is {said}, but the board is {puzzle.size}")
    others = {name: value for name, value in record.items() if name not in _OWN_FIELDS}
    entry = replace(entry, fields=others)
    return with_marks(credited(entry, _credit(record, "title"), _credit(record, "author")), record)


def with_marks(entry: Entry, record: Mapping[str, Any]) -> Entry:
    """With a record's answer and state, checked against the puzzle."""
    puzzle = entry.puzzle
    state = _rows(puzzle, record, "state")
    if not mark_kind(puzzle.kind).shades and (record.get("walls") or record.get("joins")):
        walls, joins = _edges(record, "walls"), _edges(record, "joins")
        drawn = State((state or untouched(puzzle)).rows, walls, joins)
        state = replace(drawn, rows=state_of(puzzle, drawn).rows)
    try:
        answer = _rows(puzzle, record, "answer")
    except InputError as error:
        raise MarksError(str(error), replace(entry, answer=None, state=None)) from None
    if answer is None and state is None:
        return entry
    return replace(entry, answer=answer or entry.answer, state=state)


def _check_version(version: object) -> None:
    if isinstance(version, int | float) and version > RECORD_VERSION:
        raise InputError(
            f"the record has version {version}, but this Pencilworks reads up to "
            f"{RECORD_VERSION}; upgrade it"
        )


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
    puzzle = Puzzle.from_grid(find_genre(genre).name, _grid_rows(grid))
    if linked and linked.puzzle != puzzle:
        raise InputError("`grid` and `link` are different puzzles; remove the one that is stale")
    return linked or Entry(puzzle)


def _grid_rows(grid: object) -> list[str]:
    """Rows of tokens; also one string of lines, or rows that are lists."""
    rows = grid.strip().splitlines() if isinstance(grid, str) else grid
    if not isinstance(rows, list) or not all(isinstance(row, str | list) for row in rows):
        raise InputError("`grid` must be a list of row strings")
    return [row if isinstance(row, str) else " ".join(map(_token, row)) for row in rows]


def _token(value: object) -> str:
    return "." if value is None else "".join(str(value).split()) or "."


def _credit(record: Mapping[str, Any], name: str) -> str:
    value = record.get(name)
    if not isinstance(value, str | int | float | None):
        raise InputError(f"`{name}` must be a string")
    return "" if value is None else str(value)


def _rows(puzzle: Puzzle, record: Mapping[str, Any], name: str) -> State | None:
    rows = record.get(name)
    if rows is None:
        return None
    try:
        state_of(puzzle, rows)
    except InputError as error:
        raise InputError(f"in `{name}`, {error}") from None
    return as_state(rows)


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
