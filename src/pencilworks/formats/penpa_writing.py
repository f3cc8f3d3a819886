"""Write a Penpa+ link: in solve mode with its answer check, or in edit mode with marks drawn."""

from __future__ import annotations

import json
from itertools import pairwise

from pencilworks.formats import penpa_coding as penpa
from pencilworks.formats.entry import Entry
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Grid
from pencilworks.values.kinds import clue_kind, mark_kind
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, state_of

_CELL_PIXELS = 38
_LONGEST_SIDE = 100
_UNDO_LISTS = "command_redo command_undo command_replay"
_KEYED_TOOLS = "surface number numberS symbol line lineE wall cage deletelineE"
_LISTED_TOOLS = "thermo arrows direction squareframe polygon killercages nobulbthermo"


def write_solve_link(entry: Entry) -> str:
    puzzle, kind = entry.puzzle, mark_kind(entry.puzzle.kind)
    tool = f'["1","2","1"]~{kind.penpa_mode}'
    link = f"{penpa.PREFIX}m=solve&p={_data(entry, tool, '')}"
    if entry.answer is None:
        return link
    drawn = _marks(puzzle, state_of(puzzle, entry.answer), notes=False)
    # Penpa+ compares this as text, so it is sorted as strings.
    walls = sorted(f"{key},1" for key in drawn.get("lineE", ()))
    answer = [sorted(drawn.get("surface", ())), [], walls, [], [], []]
    return f"{link}&a={penpa.packed(_json(answer))}"


def write_edit_link(entry: Entry) -> str:
    state, notes = entry.to_draw()
    drawn = _layer(_marks(entry.puzzle, state, notes))
    return f"{penpa.PREFIX}m=edit&p={_data(entry, '{}', drawn)}"


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _data(entry: Entry, tool: str, answer_layer: str) -> str:
    puzzle = entry.puzzle
    if max(puzzle.size) > _LONGEST_SIDE:
        raise InputError(f"Penpa+ opens no side over {_LONGEST_SIDE}; this board is {puzzle.size}")
    points = penpa.Points.of(*puzzle.size)
    indices = map(points.index, puzzle.size.cells)
    lines = {
        0: _header(puzzle),
        1: "[0,0,0,0]",
        2: tool,
        3: _layer(clue_kind(puzzle.kind).write_penpa(entry, points)),
        4: answer_layer,
        5: _json([after - before for before, after in pairwise([0, *indices])]),
        6: "[]",
        7: _json({mark_kind(puzzle.kind).penpa_check: True}),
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


def _layer(marks: penpa.Layer) -> str:
    layer: dict[str, object] = {name: {"__a": []} for name in _UNDO_LISTS.split()}
    layer |= {tool: marks.get(tool, {}) for tool in _KEYED_TOOLS.split()}
    return _json(layer | {tool: [] for tool in _LISTED_TOOLS.split()})


def _marks(puzzle: Puzzle, state: State, notes: bool) -> penpa.Layer:
    return mark_kind(puzzle.kind).write_penpa(puzzle, state, notes, penpa.Points.of(*puzzle.size))
