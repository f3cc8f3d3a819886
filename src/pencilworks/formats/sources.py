"""What a source is (a file, standard input, or the text itself), and its lines."""

from __future__ import annotations

import os
import re
import select
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import BufferedIOBase
from pathlib import Path

from pencilworks.formats.entry import known_genre
from pencilworks.formats.lines import Lines, decoded
from pencilworks.values.errors import InputError

Source = str | os.PathLike[str]

_CHUNK = 1 << 16
_PIPE_SECONDS = 0.2
_TEXT = re.compile(
    r"[\n\r?]|://|^\s*([{\[]|pzprv3\S*/|[mp]=|[\w-]{1,40}/\d+/\d+(/[^/.]*)?/?$)", re.I
)


def is_text(source: Source) -> bool:
    """A string is the puzzle itself if it looks like one and no file has that name."""
    if not isinstance(source, str) or os.path.exists(source):  # noqa: PTH110 (never raises)
        return False
    if not source.strip() or _TEXT.search(source):
        return True
    genre, slash, rest = source.replace("%2F", "/").partition("/")
    file_name = re.search(r"\.(txt|jsonl?|csv|tsv|md|pzprv3)$", rest[-10:], re.I)
    return bool(slash and not file_name and known_genre(re.sub("_(edit|play)$", "", genre)))


def text_lines(text: str | bytes) -> Lines:
    starts = range(0, len(text), _CHUNK)
    if isinstance(text, str):
        return Lines(text[start : start + _CHUNK] for start in starts)
    return Lines(decoded(text[start : start + _CHUNK] for start in starts))


def name_of(source: Source) -> str:
    """For messages, which are one line each."""
    if source == "-":
        return "standard input"
    name = os.fspath(source)
    return name if name.isprintable() and len(name) < 300 else ascii(name[:80])


@contextmanager
def opened(source: Source) -> Iterator[Lines]:
    """The lines of a file or of standard input, read as they are needed."""
    if source == "-":
        if sys.stdin is None:
            raise InputError("standard input is closed")
        stream = getattr(sys.stdin, "buffer", None)
        if isinstance(stream, BufferedIOBase):
            yield Lines(decoded(_chunks(stream)), _stdin_is_ready)
        else:
            yield Lines(sys.stdin)
        return
    try:
        file = Path(source).open("rb")  # noqa: SIM115 (only opening is guarded)
    except FileNotFoundError:
        raise InputError(f"{name_of(source)}: no such file, and not a puzzle link") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{name_of(source)}: cannot be read: {_cause(error)}") from None
    with file:
        yield Lines(decoded(_chunks(file)))


def _chunks(stream: BufferedIOBase) -> Iterator[bytes]:
    try:
        yield from iter(partial(stream.read1, _CHUNK), b"")
    except OSError as error:
        raise InputError(f"cannot be read: {_cause(error)}") from None


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or "the name is not valid").lower()


def _stdin_is_ready() -> bool:
    try:
        return bool(select.select([sys.stdin], [], [], _PIPE_SECONDS)[0])
    except (OSError, ValueError):
        return True  # It is not a pipe that can be asked.
