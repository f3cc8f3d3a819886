"""Bytes to numbered lines, whatever the encoding and the line ends."""

from __future__ import annotations

import codecs
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, count
from typing import NamedTuple

from pencilworks.values.errors import InputError

MEGABYTE = 1 << 20
MAX_LINE = MEGABYTE
MAX_BLOCK = 16 * MEGABYTE
"""The most text that is held at once: one grid, file, JSON value or inflated link."""

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a]")
_NOT_UTF_8 = r"[\ud800-\udfff]"
_JAPANESE = r"[\u3000-\u30ff\uff01-\uff5e]|[\u4e00-\u9fff]{2}"


class Line(NamedTuple):
    number: int
    text: str


class LineError(InputError):
    """An error whose message starts with its line."""


def fault(line: Line, cause: object) -> LineError:
    return LineError(f"line {line.number}: {cause}")


class Lines:
    """A stream of lines that can be put back.

    `arrived` says whether more text can be had without waiting, for a pipe whose writer may be
    waiting for our reply to its last line.
    """

    def __init__(self, pieces: Iterable[str], arrived: Callable[[], bool] = lambda: True) -> None:
        self._batches = _split(pieces)
        self._arrived = arrived
        self._held: deque[Line] = deque()

    def take(self) -> Line | None:
        """The next line; one that is past the limit is dropped with an error."""
        line = self._held.popleft() if self._fill(patient=True) else None
        if line and len(line.text) > MAX_LINE:
            raise fault(line, f"the line is past the limit of {MAX_LINE // MEGABYTE} MB")
        return line

    def following(self, patient: bool = True) -> Iterator[Line]:
        """For a reader that looks ahead: it stops before a line that is past the limit."""
        while self._fill(patient) and len(self._held[0].text) <= MAX_LINE:
            yield self._held.popleft()

    def put_back(self, *lines: Line) -> None:
        self._held.extendleft(reversed(lines))

    def _fill(self, patient: bool) -> bool:
        while not self._held and (patient or self._arrived()):
            if (batch := next(self._batches, None)) is None:
                break
            self._held.extend(batch)
        return bool(self._held)


class Block(list[Line]):
    """Lines that are read together, within a limit."""

    _length = 0

    def add(self, line: Line) -> None:
        self._length += len(line.text) + 16
        if self._length > MAX_BLOCK:
            raise InputError(
                f"what starts here runs past the limit of {MAX_BLOCK // MEGABYTE} MB; "
                "larger collections need one link or JSON record a line"
            )
        self.append(line)


def decoded(chunks: Iterable[bytes]) -> Iterator[str]:
    """UTF-8, or UTF-16 or UTF-32 where the first bytes say so."""
    chunks = iter(chunks)
    head = b""
    while len(head) < 4 and (chunk := next(chunks, None)):
        head += chunk
    encoding = _encoding(head)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    yield from map(decoder.decode, chain([head], chunks))
    yield decoder.decode(b"", final=True)


def _encoding(head: bytes) -> str:
    for bom, encoding in _BOMS:
        if head.startswith(bom):
            return encoding
    sample = head[:512]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) // 4 and min(even, odd) <= len(sample) // 16:
        return "utf-16-be" if even > odd else "utf-16-le"
    if even + odd or head.startswith((b"%PDF", b"\x1f\x8b")):
        raise InputError(
            "this is not a text file; save a spreadsheet as CSV, and unpack an archive"
        )
    return "utf-8"


def _split(pieces: Iterable[str]) -> Iterator[list[Line]]:
    """A line past the limit is handed on as soon as it is seen to be, and its rest is dropped."""
    numbers, pending, dropping, after_cr = count(1), "", False, False
    for piece in filter(None, pieces):
        *whole, pending = _LINE_END.split(pending + piece.removeprefix("\n" * after_cr))
        after_cr = piece.endswith("\r")
        if dropping and whole:
            whole, dropping = whole[1:], False
        if len(pending) > MAX_LINE and not dropping:
            whole, dropping = [*whole, pending], True
        pending = "" if dropping else pending
        yield [Line(next(numbers), _repaired(text)) for text in whole]
    if pending:
        yield [Line(next(numbers), _repaired(pending))]


def _repaired(text: str) -> str:
    """A line that is not UTF-8 comes from Japanese or Western Windows."""
    if len(text) > MAX_LINE:
        return text
    if text.isascii():
        return text.rstrip("\x1a")
    if not re.search(_NOT_UTF_8, text):
        return _INVISIBLE.sub("", text)
    try:
        raw = text.encode(errors="surrogateescape")
    except UnicodeError:
        return text.encode(errors="replace").decode()
    with suppress(UnicodeError):
        if re.search(_JAPANESE, japanese := raw.decode("cp932")):
            return japanese
    return raw.decode("cp1252", errors="replace")
