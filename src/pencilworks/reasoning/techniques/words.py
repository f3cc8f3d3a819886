"""Sentences as whole templates with named slots, filled in only when they are to be read.

A puzzle is solved in one standard orientation, so a slot holds cells and not their names, and the
`View` puts them as the reader has the board. docs/techniques.md lists the ways to show a slot.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from string import Formatter
from typing import Any, NamedTuple

from pencilworks.reasoning.techniques.view import View
from pencilworks.values.grid import cell_name, extent
from pencilworks.values.phrases import clue_name, edge_names, listed, names, piece_name

_SIDES = {(-1, 0): "above", (1, 0): "below", (0, -1): "to the left", (0, 1): "to the right"}


class Words(NamedTuple):
    template: str
    slots: Mapping[str, Any]


def say(template: str, **slots: Any) -> Words:
    """A clause in the present tense, with no capital and no full stop."""
    return Words(template, slots)


def spoken(words: Words, view: View, so: Callable[[], str] = str) -> str:
    """`so` gives what the step concludes, for the slot of that name."""
    text = []
    for literal, name, style in _parsed(words.template):
        text.append(literal)
        if name is not None:
            text.append(so() if name == "so" else _shown(words.slots[name], style, view, so))
    return "".join(text)


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str]]:
    return [(literal, name, style or "") for literal, name, style, _ in Formatter().parse(template)]


def _shown(value: Any, style: str, view: View, so: Callable[[], str]) -> str:
    if isinstance(value, Words):
        return spoken(value, view, so)
    if "|" in style:
        one, several = style.removeprefix("#").split("|")
        if style.startswith("#"):
            return f"{value} {one if value == 1 else several}"
        return (
            one if (value.bit_count() if isinstance(value, int) else len(value)) == 1 else several
        )
    if style == "side":
        (r, c), (other_r, other_c) = (view.cells(each)[0] for each in value)
        return _SIDES[(other_r > r) - (other_r < r), (other_c > c) - (other_c < c)]
    if isinstance(value, list | tuple):
        return _list(value, style, view, so)
    return _of_cells(value, style, view) if style else str(value)


def _list(values: Sequence[Any], style: str, view: View, so: Callable[[], str]) -> str:
    last, _, each_style = style.partition(" ")
    if each_style:
        values = sorted(values, key=lambda cells: (-cells.bit_count(), view.cells(cells)))
    items = [_shown(each, each_style, view, so) for each in values]
    return " + ".join(items) if last == "sum" else listed(items, last=last, most=len(items))


def _of_cells(mask: int, style: str, view: View) -> str:
    cells = view.cells(mask)
    match style:
        case "cells" | "or":
            return names(cells, last="or" if style == "or" else "and")
        case "first":
            return cell_name(cells[0])
        case "shape":
            whole = len(cells) > 2 and extent(cells).area == len(cells)
            return names(cells) if whole else "+".join(map(cell_name, cells))
        case "size":
            return "{}×{}".format(*extent(cells))
        case "clue":
            return listed([clue_name(view.puzzle, cell) for cell in view.clues(mask)])
        case "piece":
            return piece_name(view.kind.letter_of(cells) or "", cells)
        case "edges":
            return edge_names(view.edges(mask))
    raise ValueError(f"a slot cannot be shown as {style!r}")
