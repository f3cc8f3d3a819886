"""What reading and writing Penpa+ links share: the packing of text, and the numbering of points."""

from __future__ import annotations

import base64
import binascii
import re
import zlib
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from pencilworks.formats.lines import MAX_BLOCK, MEGABYTE
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Cell, Edge

PREFIX = "https://swaroopg92.github.io/penpa-edit/#"

Layer = dict[str, dict[str, Any]]
"""Marks by tool, and then by the key of their place."""

_CODES = {
    "qa": "9", "pu_q": "Q", "pu_a": "A", "grid": "G", "edit_mode": "M", "surface": "S",
    "line": "L", "lineE": "E", "wall": "W", "cage": "C", "number": "N", "symbol": "Y",
    "special": "P", "board": "B", "command_redo": "R", "numberS": "1", "freeline": "F",
    "freelineE": "2", "command_undo": "U", "command_replay": "8", "thermo": "T", "arrows": "3",
    "direction": "D", "squareframe": "0", "polygon": "5", "__a": "_", "deletelineE": "4",
    "killercages": "6", "nobulbthermo": "7",
}  # fmt: skip
_SHORTENINGS = (
    ("z", "zZ"),
    *((f'"{name}"', f"z{code}") for name, code in _CODES.items()),
    ("null", "zO"),
)
_TOO_LARGE = f"the Penpa+ link inflates past the limit of {MAX_BLOCK // MEGABYTE} MB"


@dataclass(frozen=True)
class Points:
    """Penpa+ numbers a padded grid four times: cells, corners, lower edges and right edges."""

    count: int
    first: int
    """The cell at the top left of the screen."""
    down: int
    right: int
    """The steps to the next cell on the screen, which depend on how the view is turned."""

    @classmethod
    def of(cls, rows: int, columns: int) -> Points:
        across = columns + 4
        return cls(across * (rows + 4), 2 * across + 2, across, 1)

    def index(self, cell: Cell) -> int:
        return self.first + cell[0] * self.down + cell[1] * self.right

    def key(self, cell: Cell) -> str:
        return str(self.index(cell))

    def wall(self, edge: Edge) -> str:
        """An edge by its two corners."""
        a, b = sorted(map(self.index, edge))
        along = abs(self.down * self.right) // (b - a)
        return f"{self.count + a - along},{self.count + a}"

    def midpoint(self, edge: Edge) -> str:
        a, b = sorted(map(self.index, edge))
        return str(self.count * (3 if b - a == 1 else 2) + a)

    def link(self, edge: Edge) -> str:
        """An edge by the line that crosses it."""
        return ",".join(map(str, sorted(map(self.index, edge))))


def link_fields(link: str) -> dict[str, str]:
    """`+` is data here, so this is not form decoding."""
    start = re.search(r"(?:^|[#?&])(?=[mp]=)", link)
    query = re.sub(r"[\r\n]", "", link[start.end() :] if start else "")
    pairs = (field.partition("=") for field in query.partition("#")[0].split("&"))
    return {name: unquote(value).strip("\"' ") for name, _, value in pairs}


def shortened(text: str) -> str:
    for long, short in _SHORTENINGS:
        text = text.replace(long, short)
    return text


def lengthened(text: str) -> str:
    for long, short in reversed(_SHORTENINGS):
        if len(text) + text.count(short) * (len(long) - len(short)) > MAX_BLOCK:
            raise InputError(_TOO_LARGE)
        text = text.replace(short, long)
    return text


def packed(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(errors="replace"), 9, wbits=-15)).decode()


def unpacked(data: str, field: str) -> str:
    inflater = zlib.decompressobj(wbits=-15)
    digits = data.replace(" ", "+").rstrip("=").encode(errors="replace")
    try:
        raw = inflater.decompress(base64.b64decode(digits + b"==", altchars=b"-_"), MAX_BLOCK + 1)
    except (binascii.Error, zlib.error):
        raw = b""
    if len(raw) > MAX_BLOCK:
        raise InputError(_TOO_LARGE)
    if not inflater.eof:
        raise InputError(f"the Penpa+ link's `{field}=` data is cut short or damaged")
    return raw.decode(errors="replace")
