"""Read a Penpa+ link. Whatever is drawn in its problem layer is either used or warned about."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from pencilworks.formats import penpa_coding as penpa
from pencilworks.formats.entry import (
    Entry,
    agreed_genre,
    credited,
    fitting_genre,
    known_genre,
    mentioned_genre,
    saved_game,
    warned,
)
from pencilworks.formats.penpa_coding import Layer
from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre, find_genre
from pencilworks.values.grid import MAX_SIDE, Cell, Grid, cell_name, checked_grid, extent
from pencilworks.values.kinds import clue_kind, mark_kind
from pencilworks.values.puzzle import BLACK, Puzzle
from pencilworks.values.state import SHADED, WHITE, State, untouched

_DARK = (1, 3, 4, 8)
_GREEN = 2
_DOTS_AND_CROSSES = [[shape, f"ox_{colour}"] for shape in (4, 7, 8) for colour in "BEG"]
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


@dataclass(frozen=True)
class Canvas:
    """Where the board lies among the points."""

    size: Grid
    points: penpa.Points
    cut_out: list[Cell]

    def cells_of(self, marks: Mapping[str, Any]) -> dict[Cell, str]:
        """The cells that have a mark, each with its key."""
        keys = ((cell, self.points.key(cell)) for cell in self.size.cells if marks)
        return {cell: key for cell, key in keys if key in marks}

    def shading(self, layer: Layer) -> dict[Cell, str]:
        """The cells whose colour, dot or cross says shaded or white."""
        surfaces = layer["surface"]
        colours = {cell: _colour(surfaces[key]) for cell, key in self.cells_of(surfaces).items()}
        whites = {cell: WHITE for cell, colour in colours.items() if colour == _GREEN}
        symbols = layer["symbol"]
        whites |= {x: WHITE for x, key in self.cells_of(symbols).items() if _is_dot(symbols[key])}
        return whites | {cell: SHADED for cell, colour in colours.items() if colour in _DARK}

    def take_boxes(self, layer: Layer) -> list[Cell]:
        symbols = layer["symbol"]
        keys = {cell: key for cell, key in self.cells_of(symbols).items() if _is_box(symbols[key])}
        for key in keys.values():
            del symbols[key]
        return list(keys)


def read_penpa(link: str, genre: str | None = None) -> Entry:
    fields = penpa.link_fields(link)
    if not fields.get("p"):
        raise InputError("the Penpa+ link has no `p=` data; it may be cut short")
    lines = penpa.lengthened(penpa.unpacked(fields["p"], "p")).split("\n", _LINES_READ)
    if lines[0][:1].isdigit():
        advice = "open it in Penpa+, and share it again"
        raise InputError(f"the link is in the old format of Penpa's first version; {advice}")
    if len(lines) < 6:
        raise InputError("the Penpa+ link holds no board")
    lines += [""] * _LINES_READ
    header = lines[0].split(",", _HEADER_FIELDS) + [""] * _HEADER_FIELDS
    board, problem = _board(header, lines[5]), _layer(lines[3], "problem layer")
    title, author = _credit(header[15], "Title:"), _credit(header[16], "Author:")
    kind, warnings = _genre(lines[17], f"{title} {_credit(header[18], '')}", problem, genre)

    if board.cut_out and not clue_kind(kind).holds(BLACK):
        raise InputError(
            f"{cell_name(board.cut_out[0])} is cut out of the Penpa+ board, "
            f"but a {kind.title} board is a whole rectangle"
        )
    entry = credited(clue_kind(kind).read_penpa(board, problem), title, author)
    entry = warned(entry, *warnings, *_left_over(problem))
    drawn = _layer(lines[4] or "{}", "answer layer")
    state = mark_kind(kind).read_penpa(entry.puzzle, board, drawn)
    if state != untouched(entry.puzzle) or fields.get("l") == "solvedup":
        entry = replace(saved_game(entry, state), attempt=bool(fields.get("a")))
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


def _board(header: list[str], cell_list: str) -> Canvas:
    if header[0] != "square":
        raise InputError(f"the Penpa+ link has a {header[0][:20]!r} grid, not a square one")
    steps = _json(cell_list, list, "list of cells")
    if len(steps) > MAX_SIDE**2:
        raise InputError(f"the Penpa+ board is past the limit of {MAX_SIDE}x{MAX_SIDE}")
    sized = all(re.fullmatch("[0-9]{1,6}", side) for side in header[1:3])
    if not sized or not steps or not all(type(x) is int and abs(x) < 10**12 for x in steps):
        raise InputError("the Penpa+ link's size or list of cells is damaged")
    points, indices = penpa.Points.of(int(header[2]), int(header[1])), set(accumulate(steps))
    cells = [divmod(index, points.down) for index in indices]
    height, width = checked_grid(*extent(cells))
    first = min(r for r, _ in cells) * points.down + min(c for _, c in cells)
    # The board is read as it is shown: turned clockwise, and then mirrored.
    down, right = points.down, points.right
    for _ in range({"90": 1, "180": 2, "270": 3}.get(header[4], 0)):
        down, right, height, width = right, -down, width, height
    down, right = -down if header[6] == "-1" else down, -right if header[5] == "-1" else right
    first -= min(down, 0) * (height - 1) + min(right, 0) * (width - 1)
    size, points = Grid(height, width), penpa.Points(points.count, first, down, right)
    return Canvas(size, points, [x for x in size.cells if points.index(x) not in indices])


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
        raise InputError(f"the Penpa+ link is tagged {shown}, not with our genres; pass --genre")
    if kind := mentioned_genre(words):
        return kind, []
    boxed = any(map(_is_box, problem["symbol"].values()))
    kind, warning = fitting_genre(
        lambda x: clue_kind(x).unshaded if boxed else bool(problem[clue_kind(x).penpa_tool]),
        "Penpa+ link",
    )
    return kind, [warning]


def _is_box(symbol: Any) -> bool:
    return isinstance(symbol, list) and len(symbol) > 1 and str(symbol[1]).startswith("square_")


def _is_dot(symbol: Any) -> bool:
    return isinstance(symbol, list) and symbol[:2] in _DOTS_AND_CROSSES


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


def _answer(puzzle: Puzzle, board: Canvas, data: str) -> State:
    lists = _json(penpa.unpacked(data, "a"), list, "answer")
    if len(lists) < 3 or not all(isinstance(each, list) for each in lists):
        raise InputError("the Penpa+ link's answer is damaged")
    layer = _layer("{}", "answer")
    # A check of exact colours lists each cell with its colours.
    cells = (x if isinstance(x, list) and x else [x, _DARK[0]] for x in lists[0])
    layer["surface"] = {str(key): colours for key, *colours in cells}
    layer["lineE"] = dict.fromkeys(str(wall).rpartition(",")[0] for wall in lists[2])
    kind = mark_kind(puzzle.kind)
    return kind.penpa_answer(puzzle, kind.read_penpa(puzzle, board, layer))
