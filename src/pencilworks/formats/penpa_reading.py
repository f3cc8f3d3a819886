"""Read a Penpa+ link. Whatever is drawn in its problem layer is either used or warned about."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from pencilworks.formats import penpa_coding as penpa
from pencilworks.formats.entry import (
    Entry,
    Marks,
    agreed_genre,
    credited,
    fitting_genre,
    known_genre,
    mentioned_genre,
    saved_game,
    walled_entry,
    warned,
)
from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre, find_genre
from pencilworks.values.grid import MAX_SIDE, Cell, Edge, Grid, cell_name, checked_grid, extent
from pencilworks.values.puzzle import BLACK, EMPTY, QUESTION, Puzzle
from pencilworks.values.state import OPEN, SHADED, WHITE, State, state_of, untouched

_DARK = (1, 3, 4, 8)
_GIVEN_WALLS = (2, 21)
_LINES_READ = 18
_HEADER_FIELDS = 21
_DECORATIONS = {
    "surface": "coloured cell",
    "number": "text",
    "numberS": "corner text",
    "symbol": "shape",
    "lineE": "edge line",
    "deletelineE": "erased edge",
}

Layer = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class _Board:
    size: Grid
    points: penpa.Points
    cut_out: list[Cell]

    def cells_of(self, marks: Mapping[str, Any]) -> dict[Cell, str]:
        """The cells that have a mark, each with its key."""
        keys = ((cell, str(self.points.index(cell))) for cell in self.size.cells if marks)
        return {cell: key for cell, key in keys if key in marks}


def read_penpa(fields: Mapping[str, str], genre: str | None = None) -> Entry:
    if not fields.get("p"):
        raise InputError("the Penpa+ link has no `p=` data; it may be cut short")
    lines = penpa.lengthened(penpa.unpacked(fields["p"], "p")).split("\n", _LINES_READ)
    if len(lines) < 6:
        raise InputError("the Penpa+ link holds no board")
    lines += [""] * _LINES_READ
    header = lines[0].split(",", _HEADER_FIELDS) + [""] * _HEADER_FIELDS
    board, problem = _board(header, lines[5]), _layer(lines[3], "problem layer")
    title, author = _credit(header[15], "Title:"), _credit(header[16], "Author:")
    kind, warnings = _genre(lines[17], f"{title} {_credit(header[18], '')}", problem, genre)

    entry = credited(_clues(kind, board, problem), title, author)
    entry = warned(entry, *warnings, *_left_over(problem))
    state = _progress(entry.puzzle, board, _layer(lines[4] or "{}", "answer layer"))
    if state != untouched(entry.puzzle):
        entry = saved_game(entry, state)
    if fields.get("a") and header[20] == "true":
        return warned(entry, "the Penpa+ link's answer has alternatives, and is ignored")
    if fields.get("a"):
        return replace(entry, answer=_answer(entry.puzzle, board, fields["a"]))
    return entry


def _json(text: str, expected: type, what: str) -> Any:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, expected):
        raise InputError(f"the Penpa+ link's {what} is damaged")
    return value


def _layer(text: str, what: str) -> Layer:
    """Its marks by tool. Lists of marks are keyed by position, so that all can be counted."""
    layer: Layer = {tool: {} for tool in ("surface", "number", "symbol", "line", "lineE")}
    for tool, marks in _json(text, dict, what).items():
        if isinstance(marks, list):
            marks = {f"#{index}": mark for index, mark in enumerate(marks) if mark}
        if isinstance(marks, dict) and not tool.startswith("command_"):
            layer[tool] = marks
    return layer


def _credit(field: str, label: str) -> str:
    return field.removeprefix(label).replace("%2C", ",").strip()


def _board(header: list[str], cell_list: str) -> _Board:
    if header[0] != "square":
        raise InputError(
            f"the Penpa+ link has a {header[0][:20]!r} grid; only square ones are read"
        )
    steps = _json(cell_list, list, "list of cells")
    if len(steps) > MAX_SIDE**2:
        raise InputError(f"the Penpa+ board is past the limit of {MAX_SIDE}x{MAX_SIDE}")
    sized = all(re.fullmatch("[0-9]{1,6}", side) for side in header[1:3])
    if not sized or not steps or not all(type(x) is int and abs(x) < 10**12 for x in steps):
        raise InputError("the Penpa+ link's size or list of cells is damaged")
    points = replace(penpa.Points.of(int(header[2]), int(header[1])), origin=(0, 0))
    cells = {points.cell(index) for index in accumulate(steps)}
    size = checked_grid(*extent(cells))
    top, left = min(r for r, _ in cells), min(c for _, c in cells)
    cut_out = [(r, c) for r, c in size.cells if (r + top, c + left) not in cells]
    return _Board(size, replace(points, origin=(top, left)), cut_out)


def _genre(tag_line: str, words: str, problem: Layer, asked: str | None) -> tuple[Genre, list[str]]:
    tags = [str(tag) for tag in _json(tag_line or "[]", list, "list of tags")[:50]]
    named = {kind.name for tag in tags if (kind := known_genre(tag))}
    if len(named) == 1:
        return agreed_genre(named.pop(), asked), []
    shown = repr(", ".join(tags)[:60])
    if asked is not None:
        unheeded = [f"the Penpa+ link is tagged {shown}"] if tags and not named else []
        return find_genre(asked), unheeded
    if tags:
        raise InputError(
            f"the Penpa+ link is tagged {shown}, not as one of our genres; pass --genre"
        )
    if kind := mentioned_genre(words):
        return kind, []
    boxed = any(map(_is_box, problem["symbol"].values()))
    drawn = {
        "numbers": problem["number"] or boxed,
        "blocks": problem["surface"],
        "regions": problem["lineE"],
    }
    kind, warning = fitting_genre(
        lambda kind: bool(drawn[kind.clues]) and (kind.clues_unshaded or not boxed), "Penpa+ link"
    )
    return kind, [warning]


def _clues(kind: Genre, board: _Board, problem: Layer) -> Entry:
    """What is read is taken out of `problem`."""
    if board.cut_out and kind.clues != "blocks":
        raise InputError(
            f"{cell_name(board.cut_out[0])} is cut out of the Penpa+ board, "
            f"but a {kind.title} board is a whole rectangle"
        )
    if kind.clues == "regions":
        lines, keys = problem["lineE"], {x: board.points.wall(x) for x in board.size.edges}
        walls = {edge for edge, key in keys.items() if lines.get(key) in _GIVEN_WALLS}
        for edge in (*walls, *_rim(board.size)):
            lines.pop(board.points.wall(edge), None)
        return walled_entry(kind, board.size, walls)
    if kind.clues == "blocks":
        surfaces = problem["surface"]
        dark = {
            x: key for x, key in board.cells_of(surfaces).items() if _colour(surfaces[key]) in _DARK
        }
        clues = dict.fromkeys([*dark, *board.cut_out], BLACK)
        for key in dark.values():
            del surfaces[key]
    else:
        clues = _numbers(kind, board, problem)
    return Entry(Puzzle.blank(kind.name, *board.size).with_cells(clues))


def _rim(size: Grid) -> list[Edge]:
    sides = [((r, c - 1), (r, c)) for r in range(size.height) for c in (0, size.width)]
    return sides + [((r - 1, c), (r, c)) for r in (0, size.height) for c in range(size.width)]


def _numbers(kind: Genre, board: _Board, problem: Layer) -> dict[Cell, int]:
    clues, symbols, numbers = {}, problem["symbol"], problem["number"]
    for cell, key in board.cells_of(symbols if kind.clues_unshaded else {}).items():
        if _is_box(symbols[key]):
            clues[cell] = QUESTION
            del symbols[key]
    for cell, key in board.cells_of(numbers).items():
        mark = numbers[key][0] if isinstance(numbers[key], list) and numbers[key] else "-"
        text = unicodedata.normalize("NFKC", str(mark)[:40]).strip()
        if re.fullmatch(r"[0-9]{1,11}|\?|", text):
            clues[cell] = (
                int(text) if text.isdigit() else QUESTION if text else clues.get(cell, EMPTY)
            )
            del numbers[key]
    return clues


def _is_box(symbol: Any) -> bool:
    return isinstance(symbol, list) and len(symbol) > 1 and str(symbol[1]).startswith("square_")


def _colour(surface: Any) -> Any:
    """A cell of several colours holds a list."""
    return surface[0] if isinstance(surface, list) and len(surface) == 1 else surface


def _left_over(problem: Layer) -> list[str]:
    counts = [
        f"{len(marks)} × {_DECORATIONS.get(tool) or ascii(tool[:20])[1:-1]}"
        for tool, marks in problem.items()
        if marks
    ]
    return [f"Penpa+ decorations were ignored: {', '.join(counts[:12])}"] if counts else []


def _progress(puzzle: Puzzle, board: _Board, layer: Layer) -> State:
    printed, points = untouched(puzzle), board.points
    if puzzle.kind.marks == "pieces":
        edges = [(a, b) for a, b in board.size.edges if printed[a] == printed[b] == OPEN]
        walls = [x for x in edges if points.wall(x) in layer["lineE"]]
        joins = [
            x
            for x in edges
            if points.midpoint(x) in layer["lineE"] or points.link(x) in layer["line"]
        ]
        return State(printed.rows, frozenset(walls), frozenset(joins))
    marks = {cell: printed[cell] for cell in board.size.cells}
    for cell, key in board.cells_of(layer["surface"]).items():
        colour = _colour(layer["surface"][key])
        marks[cell] = SHADED if colour in _DARK else WHITE if colour == penpa.GREEN else marks[cell]
    return State(board.size.rows("".join(marks.values())))


def _answer(puzzle: Puzzle, board: _Board, data: str) -> Marks:
    lists = _json(penpa.unpacked(data, "a"), list, "answer")
    if len(lists) < 3 or not all(isinstance(each, list) for each in lists):
        raise InputError("the Penpa+ link's answer is damaged")
    layer = _layer("{}", "answer")
    layer["surface"] = dict.fromkeys(map(str, lists[0]), penpa.GREY)
    layer["lineE"] = {str(wall).rpartition(",")[0]: penpa.ANSWER_WALL for wall in lists[2]}
    drawn = _progress(puzzle, board, layer)
    if puzzle.kind.marks != "pieces":
        return tuple(row.replace(OPEN, WHITE) for row in drawn.rows)
    spelled = state_of(puzzle, drawn)
    return spelled.rows if spelled.finished else drawn
