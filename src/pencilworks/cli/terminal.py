"""Everything that the commands print goes through here.

Text is composed once, in colour and with box-drawing characters, and is made as plain as its
destination needs on the way out.
"""

from __future__ import annotations

import io
import os
import re
import sys
from collections.abc import Sequence
from typing import TextIO

COLUMNS = 80  # Fixed, so that the output depends on the arguments alone.

_STYLES = {"bold": 1, "dim": 2, "reverse": 7, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_CONTROL = re.compile(r"\s*[\x00-\x1f\x7f-\x9f\u2028\u2029]+\s*")
_ASCII = str.maketrans(
    {
        **dict.fromkeys("┏┓┗┛┣┫┳┻╋╹╻╺╸", "+"),
        "━": "-",
        "┃": "|",
        "█": "#",
        "░": "~",
        "·": ".",
        "═": "=",
        "║": '"',
        "×": "x",
        "–": "-",
    }
)


def prepare() -> None:
    """Make sure that no text can fail to print, and that lines end alike on every system."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else "utf-8"  # Whatever the locale, as files are.
            stream.reconfigure(encoding=encoding, errors="backslashreplace", newline="\n")


def paint(text: str, *styles: str) -> str:
    codes = ";".join(str(_STYLES[style]) for style in styles if style)
    return f"\x1b[{codes}m{text}\x1b[0m" if codes else text


def unpainted(text: str) -> str:
    return _COLOUR.sub("", text)


def width(text: str) -> int:
    return len(unpainted(text))


def one_line(text: str) -> str:
    """A user's text without the control characters that would break a line or steer a terminal."""
    return _CONTROL.sub(" ", text).strip()


def wrapped(text: str, lead: str = "") -> str:
    """`text` after `lead`, with its later lines indented to match."""
    import textwrap

    indent = width(lead)
    lines = textwrap.wrap(text, max(COLUMNS - indent, 40), break_on_hyphens=False)
    return lead + f"\n{' ' * indent}".join(lines)


def table(rows: Sequence[Sequence[object]], *, left: int = 1) -> str:
    """Columns under a heading row. The first `left` are flush left and the rest flush right."""
    from rich.console import Console
    from rich.table import Column, Table

    columns = (Column(justify="left" if n < left else "right") for n in range(len(rows[0])))
    grid = Table.grid(*columns, padding=(0, 2))
    for row in rows:
        grid.add_row(*map(str, row))
    # As wide as need be, and with no markup: a count is never cut, and users' text stays text.
    console = Console(width=sys.maxsize, force_terminal=False, markup=False, emoji=False)
    heading, *lines = "".join(part.text for part in console.render(grid)).splitlines()
    return "\n".join([paint(heading.rstrip(), "bold"), *map(str.rstrip, lines)])


def show(text: str = "") -> None:
    """Print for a person, on standard output."""
    _write(sys.stdout, _suited(text, sys.stdout))


def emit(text: str) -> None:
    """Print data on standard output exactly as given: a JSON line, a link, a file's content."""
    _write(sys.stdout, text)


def note(text: str) -> None:
    """Print for a person, on standard error."""
    _write(sys.stderr, _suited(text, sys.stderr))


def warn(message: str) -> None:
    note(f"{paint('warning:', 'yellow', 'bold')} {one_line(message)}")


def complain(message: str) -> None:
    note(f"{paint('error:', 'red', 'bold')} {one_line(message)}")


def _write(stream: TextIO, text: str) -> None:
    stream.write(f"{text}\n")
    stream.flush()  # A program at the other end of a pipe may be waiting for this line.


def _suited(text: str, stream: TextIO) -> str:
    capable = stream.isatty() and os.environ.get("TERM") != "dumb"
    if not capable or os.environ.get("NO_COLOR"):
        text = _COLOUR.sub("", text)
    # Rich's stand-in for a stream, while a progress bar is up, has no encoding of its own.
    encoding = stream.encoding or getattr(sys.__stdout__, "encoding", "")
    return text if capable and encoding.lower().startswith("utf") else text.translate(_ASCII)
