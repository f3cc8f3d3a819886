"""JSON values in a stream of lines: one a line, pretty-printed, or gathered in an array."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from pencilworks.formats.lines import Block, Line, Lines, fault
from pencilworks.values.errors import InputError

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?')
_CONTINUATION = re.compile(r'$|[\s"}\],\[]')
_PUZZLE_FIELDS = ("link", "url", "grid", "problem", "error")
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
        cut = error.pos >= len(text)
        cause = "it is cut short" if cut else f"{error.msg}, column {error.colno}"
        line = block[min(error.lineno, len(block)) - 1]
        raise fault(line, f"the JSON is broken: {cause}") from None
    except (ValueError, RecursionError):
        raise fault(block[0], "the JSON is nested too deeply, or holds a huge number") from None
    if rest := text[end:].lstrip(", \t"):
        if not starts_json(rest) or len(rest) > _MOST_RUN_ON:
            raise fault(block[-1], f"the JSON is followed by {rest[:20]!r}; put one record a line")
        lines.put_back(Line(block[-1].number, rest))
    return value


def items_of(value: Any) -> Iterator[tuple[str, Any]]:
    """Each puzzle and its place in a value: a record, a list, or one list in a wrapper."""
    if isinstance(value, dict) and value.keys().isdisjoint(_PUZZLE_FIELDS):
        collections = [each for each in value.values() if _is_collection(each)]
        value = collections[0] if len(collections) == 1 else value
        if isinstance(value, dict) and collections:
            yield from ((f"item {name[:40]!r}", item) for name, item in value.items())
            return
    if not isinstance(value, list) or _is_grid(value):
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


def _is_grid(rows: list[Any]) -> bool:
    """Lists of cells, or strings of which none is a link."""
    if all(isinstance(row, list) for row in rows):
        return bool(rows) and not any(re.search(r"\S \S|\[", str(x)) for x in chain(*rows))
    return len(rows) > 1 and all(isinstance(row, str) and "/" not in row for row in rows)
