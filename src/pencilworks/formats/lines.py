"""Text as numbered lines, whatever the line ends."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import NamedTuple

from pencilworks.values.errors import InputError

MEGABYTE = 1 << 20
MAX_LINE = MEGABYTE
MAX_BLOCK = 16 * MEGABYTE
"""The most text that is held at once: one grid, file, JSON value or inflated link."""

_MOST_NAMED = 20
_PIPE_SECONDS = 0.2
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_INVISIBLE = "[\ufeff\u200b\u2060\x1a]"
_SURROGATE = r"[\ud800-\udfff]"


class Line(NamedTuple):
    number: int
    text: str


class LineError(InputError):
    """An error whose message starts with its line."""


def fault(line: Line, cause: object) -> LineError:
    return LineError(f"line {line.number}: {cause}")


def skipping(lines: list[Line]) -> str:
    first, *others = sorted(lines)
    rest = ", ".join(str(line.number) for line in others[:_MOST_NAMED])
    rest += f" and the text up to line {others[-1].number}" if others[_MOST_NAMED:] else ""
    said = f"skipped line {first.number} ({first.text.strip()[:40]!r})"
    return f"{said} and line{'s' * bool(others[1:])} {rest}" if others else said


class Lines:
    """A stream of lines that can be put back.

    `arrives` says whether more text comes within some seconds, for a pipe whose writer may be
    waiting for our reply to its last line. `warnings` gathers doubts until a reader takes them.
    """

    def __init__(
        self,
        pieces: Iterable[str],
        warnings: list[str] | None = None,
        arrives: Callable[[float], bool] = lambda _: True,
    ) -> None:
        self.warnings = [] if warnings is None else warnings
        self._batches = _split(pieces)
        self._arrives = arrives
        self._held: deque[Line] = deque()

    @property
    def stalled(self) -> bool:
        """Whether taking a line would have to wait."""
        return not self._held and not self._arrives(0)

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
        while not self._held and (patient or self._arrives(_PIPE_SECONDS)):
            if (batch := next(self._batches, None)) is None:
                break
            self._held.extend(batch)
            if bad := next((line.number for line in batch if "\ufffd" in line.text), None):
                self.warnings.append(f"line {bad} cannot all be decoded; try --encoding")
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
        yield [Line(next(numbers), _bare(text)) for text in whole]
    if pending:
        yield [Line(next(numbers), _bare(pending))]


def _bare(text: str) -> str:
    """Without the marks that editors hide in a line, or that mail quotes it with."""
    if len(text) > MAX_LINE:
        return text
    if not text.isascii():
        text = re.sub(_SURROGATE, "\ufffd", re.sub(_INVISIBLE, "", text))
    return (text.lstrip("> ") if text.startswith(">") else text).rstrip("\x1a")


def numbered(texts: Iterable[str]) -> list[Line]:
    return [Line(*each) for each in enumerate(texts, 1)]
