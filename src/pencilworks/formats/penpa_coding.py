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

    across: int
    """The padded width."""
    count: int
    origin: Cell
    """Where the board's first cell lies in the padded grid."""

    @classmethod
    def of(cls, rows: int, columns: int) -> Points:
        return cls(columns + 4, (columns + 4) * (rows + 4), (2, 2))

    def index(self, cell: Cell) -> int:
        return (cell[0] + self.origin[0]) * self.across + cell[1] + self.origin[1]

    def key(self, cell: Cell) -> str:
        return str(self.index(cell))

    def cell(self, index: int) -> Cell:
        r, c = divmod(index, self.across)
        return r - self.origin[0], c - self.origin[1]

    def wall(self, edge: Edge) -> str:
        """An edge by its two corners."""
        corner = self.count + self.index(edge[0])
        return f"{corner - (self.across if edge[0][0] == edge[1][0] else 1)},{corner}"

    def midpoint(self, edge: Edge) -> str:
        return str(self.count * (3 if edge[0][0] == edge[1][0] else 2) + self.index(edge[0]))

    def link(self, edge: Edge) -> str:
        """An edge by the line that crosses it."""
        return f"{self.index(edge[0])},{self.index(edge[1])}"


def link_fields(link: str) -> dict[str, str]:
    """`+` is data here, so this is not form decoding."""
    start = re.search(r"(?:^|[#?&])(?=[mp]=)", link)
    query = re.sub(r"[\r\n]", "", link[start.end() :] if start else "")
    if imported := re.search(r"(?:^|&)p=(http.*)", query):
        return {"p": imported[1] if "?" in imported[1] else unquote(imported[1])}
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
