"""What a source is (a file, standard input, or the text itself), and its lines."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from io import BufferedIOBase
from typing import Any

from pencilworks.formats.decoding import decoded
from pencilworks.formats.entry import known_genre
from pencilworks.formats.lines import Lines
from pencilworks.values.errors import InputError

Source = str | os.PathLike[str]

_CHUNK = 1 << 16
ENCODING: ContextVar[str | None] = ContextVar("encoding", default=None)
_TEXT = re.compile(
    r"[\n\r?]|://|^\s*([{\[]|pzprv3\S*/|[mp]=|[\w-]{1,40}/\d+/\d+(/[^/.]*)?/?$)", re.I
)


@contextmanager
def encoded_as(encoding: str | None) -> Iterator[None]:
    """Within the block, every source is read in this encoding. `None` changes nothing."""
    try:
        b"\n\0\0\0".decode("ascii" if encoding is None else encoding, "replace")
    except (LookupError, ValueError):
        raise InputError(f"unknown encoding {encoding!r:.40}; try utf-8, cp1252 or cp932") from None
    token = ENCODING.set(encoding or ENCODING.get())
    try:
        yield
    finally:
        ENCODING.reset(token)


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
    pieces: Iterable[Any] = (text[at : at + _CHUNK] for at in range(0, len(text), _CHUNK))
    return Lines(pieces) if isinstance(text, str) else _decoded_lines(pieces)


def name_of(source: Source) -> str:
    """For messages, which are one line each."""
    if source == "-":
        return "standard input"
    name = os.fspath(source)
    return name if name.isprintable() and len(name) < 300 else ascii(name[:80])


@contextmanager
def opened(source: Source) -> Iterator[Lines]:
    """The lines of a text, a file or standard input, read as they are needed."""
    if is_text(source):
        yield text_lines(str(source))
        return
    if source == "-":
        if sys.stdin is None:
            raise InputError("standard input is closed")
        stream = getattr(sys.stdin, "buffer", None)
        binary = isinstance(stream, BufferedIOBase)
        yield _decoded_lines(_chunks(stream), _stdin_arrives) if binary else Lines(sys.stdin)
        return
    from pathlib import Path

    try:
        file = Path(source).open("rb")  # noqa: SIM115 (only opening is guarded)
    except FileNotFoundError:
        raise InputError(f"{name_of(source)}: no such file, and not a puzzle link") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{name_of(source)}: cannot be read: {_cause(error)}") from None
    with file:
        yield _decoded_lines(_chunks(file))


def _decoded_lines(
    chunks: Iterable[bytes], arrives: Callable[[float], bool] = lambda _: True
) -> Lines:
    warnings: list[str] = []
    return Lines(decoded(chunks, ENCODING.get(), warnings.append), warnings, arrives)


def _chunks(stream: Any) -> Iterator[bytes]:
    try:
        yield from iter(partial(stream.read1, _CHUNK), b"")
    except OSError as error:
        raise InputError(f"cannot be read: {_cause(error)}") from None


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or "the name is not valid").lower()


def _stdin_arrives(seconds: float) -> bool:
    import select

    try:
        return bool(select.select([sys.stdin], [], [], seconds)[0])
    except (OSError, ValueError):
        return True  # It is not a pipe that can be asked.
