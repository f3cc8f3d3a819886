"""JSON values in a stream of lines: one a line, pretty-printed, or gathered in an array."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from pencilworks.formats.entry import Entry
from pencilworks.formats.grid_reading import Heading, read_table, tables
from pencilworks.formats.lines import Block, Line, Lines, fault
from pencilworks.formats.links import read_any_link
from pencilworks.formats.record import read_record
from pencilworks.values.errors import InputError
from pencilworks.values.genre import find_genre

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?')
_CONTINUATION = re.compile(r'$|[\s"}\],\[]')
_MOST_RUN_ON = 100_000
_DECODER = json.JSONDecoder(strict=False)


def starts_json(text: str) -> bool:
    """A Markdown link or a ticked box starts with a bracket too."""
    return bool(re.match(r'\{|\[\s*($|\{|\]\s*$|[\["](?!.*\]\(http))', text))


def take_json(first: Line, lines: Lines, listed: bool) -> Any:
    """The value that starts on this line. In a list, one cut short does not swallow the next."""
    block = Block([first])
    try:
        return _parsed(block, lines)
    except InputError:
        if (depth := _depth(first.text)) <= 0:
            raise
    text = first.text.strip()
    spread = not listed and (text == "{" or text[0] == "[")
    for line in lines.following(patient=spread):
        if (not spread or (text[0], depth) == ("{", 1)) and not _CONTINUATION.match(line.text):
            lines.put_back(line)
            break
        block.add(line)
        depth += _depth(line.text)
        if depth <= 0:
            break
    return _parsed(block, lines)


def _depth(text: str) -> int:
    bare = _STRING.sub("", text)
    return bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")


def _parsed(block: Block, lines: Lines) -> Any:
    text = "\n".join(line.text for line in block).strip()
    try:
        value, end = _DECODER.raw_decode(text)
    except json.JSONDecodeError as error:
        cause = (
            "it is cut short" if error.pos >= len(text) else f"{error.msg}, column {error.colno}"
        )
        raise fault(
            block[min(error.lineno, len(block)) - 1], f"the JSON is broken: {cause}"
        ) from None
    except (ValueError, RecursionError):
        raise fault(
            block[0], "the JSON is nested too deeply, or holds an enormous number"
        ) from None
    if rest := text[end:].lstrip(", \t"):
        if not starts_json(rest) or len(rest) > _MOST_RUN_ON:
            raise fault(block[-1], f"the JSON is followed by {rest[:20]!r}; put one record a line")
        lines.put_back(Line(block[-1].number, rest))
    return value


def items_of(value: Any) -> Iterator[tuple[str, Any]]:
    """Each puzzle and its place in a value: a record, a list, or one list in a wrapper."""
    if isinstance(value, dict) and value.keys().isdisjoint(
        ("link", "url", "grid", "problem", "error")
    ):
        collections = [each for each in value.values() if _is_collection(each)]
        value = collections[0] if len(collections) == 1 else value
        if isinstance(value, dict) and collections:
            yield from ((f"item {name[:40]!r}", item) for name, item in value.items())
            return
    if not isinstance(value, list):
        yield "", value
    elif not value:
        raise InputError("the JSON array is empty")
    else:
        yield from ((f"item {number}", item) for number, item in enumerate(value, 1))


def _is_collection(value: Any) -> bool:
    items = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(items, list) or not items:
        return False
    return isinstance(items[0], dict) or (isinstance(items[0], str) and "://" in items[0])


def read_item(item: Any, genre: str | None) -> Entry:
    if isinstance(item, str):
        return read_any_link(item, genre)
    if (
        isinstance(item, dict)
        and isinstance(item.get("problem"), str)
        and item.keys().isdisjoint(("grid", "link"))
    ):
        return _janko_item(item, genre)
    return read_record(item, genre)


def _janko_item(item: dict[str, Any], genre: str | None) -> Entry:
    """An item of a puzzlekit data set: janko-style text under `problem` and `solution`."""
    text = f"{item['problem']}\n{item.get('solution') or ''}"
    lines = [Line(*each) for each in enumerate(text.splitlines(), 1)]
    try:
        table = next(tables(lines, Heading(), find_genre(genre) if genre else None))
        return read_table(table, Heading(), genre)
    except InputError as error:
        raise InputError(f"in `problem`, {error}") from None
