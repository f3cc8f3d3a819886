"""Write a Penpa+ link: in solve mode with its answer check, or in edit mode with marks drawn."""

from __future__ import annotations

import json
from itertools import pairwise
from typing import Any

from pencilworks.formats import penpa_coding as penpa
from pencilworks.formats.entry import Entry
from pencilworks.values.grid import Grid
from pencilworks.values.puzzle import BLACK, QUESTION, Puzzle
from pencilworks.values.state import SHADED, WHITE, State, state_of, untouched

_CELL_PIXELS = 38
_UNDO_LISTS = ("command_redo", "command_undo", "command_replay")
_KEYED_TOOLS = (
    "surface",
    "number",
    "numberS",
    "symbol",
    "line",
    "lineE",
    "wall",
    "cage",
    "deletelineE",
)
_LISTED_TOOLS = (
    "thermo",
    "arrows",
    "direction",
    "squareframe",
    "polygon",
    "killercages",
    "nobulbthermo",
)


def write_solve_link(entry: Entry) -> str:
    pieces = entry.puzzle.kind.marks == "pieces"
    tool = '["1","2","1"]~' + ('"lineE"~["1",3]' if pieces else '"surface"~["",1]')
    link = f"{penpa.PREFIX}m=solve&p={_data(entry, tool, '')}"
    if entry.answer is None:
        return link
    drawn = _marks(entry.puzzle, state_of(entry.puzzle, entry.answer), notes=False)
    # Penpa+ compares this as text, so it is sorted as strings.
    walls = sorted(f"{key},1" for key in drawn.get("lineE", ()))
    answer = [sorted(drawn.get("surface", ())), [], walls, [], [], []]
    return f"{link}&a={penpa.packed(_json(answer))}"


def write_edit_link(entry: Entry) -> str:
    state, notes = entry.to_draw()
    return (
        f"{penpa.PREFIX}m=edit&p={_data(entry, '{}', _layer(_marks(entry.puzzle, state, notes)))}"
    )


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _data(entry: Entry, tool: str, answer_layer: str) -> str:
    puzzle = entry.puzzle
    indices = map(penpa.Points.of(*puzzle.size).index, puzzle.size.cells)
    checked = "sol_loopedge" if puzzle.kind.marks == "pieces" else "sol_surface"
    lines = {
        0: _header(puzzle),
        1: "[0,0,0,0]",
        2: tool,
        3: _layer(_clues(entry)),
        4: answer_layer,
        5: _json([after - before for before, after in pairwise([0, *indices])]),
        6: "[]",
        7: _json({checked: True}),
        8: '"x"',
        9: '"x"',
        10: "[3,2,3]",
        12: '"x"',
        13: "0",
        16: "{}",
        17: _json([puzzle.kind.title.lower()]),
    }
    return penpa.packed(penpa.shortened("\n".join(lines.get(number, "") for number in range(19))))


def _header(puzzle: Puzzle) -> str:
    rows, columns = puzzle.size
    canvas = (_CELL_PIXELS * (columns + 1), _CELL_PIXELS * (rows + 1))
    centre = _centre(puzzle.size)
    # The rules name the genre, since Penpa+ drops the tags that it does not know.
    rules = f"{puzzle.kind.title}: {' '.join(puzzle.kind.rules)}"
    rules = rules.replace("&", "%2E").replace("=", "%2F")
    texts = (f"Title: {puzzle.title}", f"Author: {puzzle.author}", "", rules)
    fields = [
        *("square", columns, rows, _CELL_PIXELS, 0, 1, 1, *canvas, centre, centre, 0, 0, 0, 0),
        *(" ".join(text.splitlines()).replace(",", "%2C") for text in texts),
        *("OFF", "false"),
    ]
    return ",".join(map(str, fields))


def _centre(size: Grid) -> int:
    """The middle of the board is a cell, a corner or the midpoint of an edge."""
    points = penpa.Points.of(*size)
    sort = {(1, 1): 0, (0, 0): 1, (0, 1): 2, (1, 0): 3}[size.height % 2, size.width % 2]
    return points.index(((size.height - 1) // 2, (size.width - 1) // 2)) + sort * points.count


def _layer(marks: dict[str, dict[str, Any]]) -> str:
    layer: dict[str, object] = {name: {"__a": []} for name in _UNDO_LISTS}
    layer |= {tool: marks.get(tool, {}) for tool in _KEYED_TOOLS}
    return _json(layer | {tool: [] for tool in _LISTED_TOOLS})


def _clues(entry: Entry) -> dict[str, dict[str, Any]]:
    puzzle = entry.puzzle
    kind, points = puzzle.kind, penpa.Points.of(*puzzle.size)
    if kind.clues == "regions":
        walls = sorted(puzzle.walls | entry.inner_walls)
        return {"lineE": {points.wall(edge): penpa.GIVEN_WALL for edge in walls}}
    clues = {str(points.index(cell)): value for cell, value in puzzle.clues.items()}
    if kind.clues == "blocks":
        return {"surface": dict.fromkeys(clues, penpa.BLACK_SURFACE)}
    unknown = " " if kind.clues_unshaded else "?"
    return {
        "number": {key: [unknown if x == QUESTION else str(x), 1, "1"] for key, x in clues.items()},
        "symbol": {key: [1, "square_L", 1] for key in clues if kind.clues_unshaded},
    }


def _marks(puzzle: Puzzle, state: State, notes: bool) -> dict[str, dict[str, Any]]:
    """Notes are the marks that a finished answer does without: known white cells, and joins."""
    points, printed = penpa.Points.of(*puzzle.size), untouched(puzzle)
    if puzzle.kind.marks == "pieces":
        edges = [(a, b) for a, b in puzzle.size.edges if BLACK not in (puzzle[a], puzzle[b])]
        joins = {points.midpoint(x): penpa.CROSS for x in edges if notes and x in state.joins}
        return {
            "lineE": joins | {points.wall(x): penpa.ANSWER_WALL for x in edges if x in state.walls}
        }
    colours = {SHADED: penpa.GREY, WHITE: penpa.GREEN} if notes else {SHADED: penpa.GREY}
    marked = [cell for cell in state.cells("".join(colours)) if state[cell] != printed[cell]]
    return {"surface": {str(points.index(cell)): colours[state[cell]] for cell in marked}}
