"""A publisher's running text: reading it from a file, and finding its paragraphs."""

from __future__ import annotations

import re
from itertools import groupby
from pathlib import Path

from pencilworks.formats import sources
from pencilworks.formats.decoding import decoded
from pencilworks.publish.lettering import printable
from pencilworks.values.errors import InputError, warn

MOST_PROSE = 100_000
"""Characters, in any one text."""

_SHORTEST_WRAPPED = 40
_SENTENCE_END = re.compile(r"[.!?:…。！？][\"'”’)」』]*$")  # noqa: RUF001
_LIST_ITEM = re.compile(r"[-*•–] |[0-9]{1,2}[.)] ")


def read_prose(path: Path) -> str:
    """A text file, in any encoding that puzzles may be in."""
    name = sources.name_of(path)

    def doubt(message: str) -> None:
        warn(f"{name}: {message}")

    try:
        with path.open("rb") as file:
            content = file.read(4 * MOST_PROSE + 8)
        text = "\n".join("".join(decoded([content], sources.ENCODING.get(), doubt)).splitlines())
    except OSError as error:
        raise InputError(f"cannot read the introduction {name}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    if len(text) > MOST_PROSE or len(content) > 4 * MOST_PROSE:
        raise InputError(f"the introduction {name} is past the limit of {MOST_PROSE:,} characters")
    if "\ufffd" in text or "\0" in text:
        raise InputError(f"the introduction {name} is not all plain text; try --encoding")
    if text.startswith("{\\rtf"):
        raise InputError(f"the introduction {name} is rich text; save it as plain text")
    if not printable(text):
        raise InputError(f"the introduction {name} has no text")
    return text


def paragraphs(text: str) -> list[str]:
    """A word processor saves a paragraph to a line, while a text editor wraps it over several.

    So between blank lines, the lines are joined only if a long one stops in mid-sentence.
    """
    found: list[str] = []
    for is_text, run in groupby(map(printable, text.splitlines()), bool):
        lines = list(run) if is_text else []
        wrapped = any(map(_runs_on, lines[:-1]))
        for number, line in enumerate(lines):
            if number and wrapped and not _LIST_ITEM.match(line):
                found[-1] += f" {line}"
            else:
                found.append(line)
    return found


def _runs_on(line: str) -> bool:
    return len(line) >= _SHORTEST_WRAPPED and not _SENTENCE_END.search(line[-10:])
