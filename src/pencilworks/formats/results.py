"""The JSON record that a job prints: a puzzle, with the fields that the job adds."""

from collections.abc import Iterable, Mapping
from typing import Any

from pencilworks.formats.record import edge_lists, puzzle_record
from pencilworks.values.grid import Cell, Edge
from pencilworks.values.puzzle import Puzzle

Fields = dict[str, Any]


def record(puzzle: Puzzle, added: Mapping[str, Any], carried: Mapping[str, Any] = {}) -> Fields:
    """A puzzle's record with a job's fields, and the `carried` ones that neither replaces."""
    own = puzzle_record(puzzle)
    return {**own, **{key: carried[key] for key in carried if key not in own}, **added}


def line(fields: Mapping[str, Any]) -> str:
    """One line of JSON. It is ASCII, so its bytes depend on no encoding."""
    import json

    return json.dumps(fields)


def cells(found: Iterable[Cell]) -> list[list[int]]:
    return [list(cell) for cell in found]


def edge_fields(walls: Iterable[Edge], joins: Iterable[Edge], prefix: str = "") -> Fields:
    both = {f"{prefix}walls": edge_lists(walls), f"{prefix}joins": edge_lists(joins)}
    return both if any(both.values()) else {}
