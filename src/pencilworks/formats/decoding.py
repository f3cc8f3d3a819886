"""Bytes to text, as they arrive."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from pencilworks.values.errors import InputError

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WINDOWS = {"cp1252": "Windows-1252", "cp932": "Shift-JIS"}
_ASCII_WORDS = re.compile(rb"(?<!\S)[!-~]++\s+|  +")
_MOST_SAMPLED = 1 << 17


def decoded(
    chunks: Iterable[bytes], encoding: str | None, warn: Callable[[str], None]
) -> Iterator[str]:
    """Every encoding reads ASCII alike, so the library is shown the first other words."""
    chunks, head = iter(chunks), b""
    if encoding is None:
        while (head := next(chunks, b"")) and head.isascii() and b"\0" not in head:
            yield head.decode()
        if not head:
            return
        while b"\n" not in head[-4:] and len(head) < _MOST_SAMPLED and (more := next(chunks, b"")):
            head += more
        import chardet  # Loading it takes longer than solving a puzzle.

        encoding = chardet.detect(
            _ASCII_WORDS.sub(b"", head),
            include_encodings=(*_UNICODE, *_WINDOWS),
            no_match_encoding="cp932",
            compat_names=False,
        )["encoding"]
        if encoding is None:
            raise InputError("this is not a text file; save it as CSV or text, or pass --encoding")
        if name := _WINDOWS.get(encoding):
            warn(f"the text is read as {name} ({encoding}); pass --encoding if that is wrong")
    try:
        yield from codecs.iterdecode(chain([head], chunks), encoding, "replace")
    except UnicodeError as error:
        raise InputError(f"this is not {encoding} text: {error}") from None
