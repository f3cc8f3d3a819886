"""The puzzles that come with Pencilworks: a `bank.jsonl` in each genre's package."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from typing import Any

from pencilworks.compose.generate import Generated
from pencilworks.compose.recipe import STYLES, Recipe, check_choice
from pencilworks.formats.record import read_record
from pencilworks.reasoning.grade import DIFFICULTIES
from pencilworks.values.genre import Genre, all_genres, find_genre
from pencilworks.values.grid import Size, parse_size
from pencilworks.values.puzzle import Answer

FILE_NAME = "bank.jsonl"

_DERIVED = ("genre", "height", "width", "grid", "style")


def bank(
    genre: str | None = None,
    *,
    size: Size | None = None,
    difficulty: str | None = None,
    style: str | None = None,
) -> list[Generated]:
    """The shipped puzzles that match, in a fixed order.

    A plain one was made with no difficulty or symmetry asked for, so it is a fair sample.
    """
    kinds = all_genres() if genre is None else (find_genre(genre),)
    grid = None if size is None else parse_size(size)
    if difficulty is not None:
        check_choice("difficulty", difficulty, DIFFICULTIES)
    if style is not None:
        check_choice("style", style, STYLES)
    return [
        each
        for kind in kinds
        for each in _shipped(kind)
        if grid in (None, each.puzzle.size)
        and difficulty in (None, each.difficulty)
        and style in (None, each.style)
    ]


def stored_line(made: Generated) -> str:
    """A puzzle's record, less what its link and recipe already say."""
    record = {name: value for name, value in made.record().items() if name not in _DERIVED}
    return json.dumps(record, separators=(",", ":"))


def read_stored(line: str) -> Generated:
    record: dict[str, Any] = json.loads(line)
    puzzle = read_record({name: record[name] for name in ("version", "link")}).puzzle
    names = ("difficulty", "score", "rung", "seed", "index", "symmetry", "draw")
    return Generated(
        puzzle=puzzle,
        answer=Answer(puzzle, tuple(record["answer"])),
        recipe=Recipe.of(**record["recipe"]),
        revision=record["generator"],
        theme=record.get("theme"),
        **{name: record[name] for name in names},
    )


@cache
def _shipped(kind: Genre) -> tuple[Generated, ...]:
    file = files(kind.package) / FILE_NAME
    return tuple(map(read_stored, file.read_text("utf-8").splitlines())) if file.is_file() else ()
