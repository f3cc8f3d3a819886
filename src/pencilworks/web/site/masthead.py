"""What a publisher says of a site."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from pencilworks.publish.lettering import printable
from pencilworks.publish.prose import paragraphs
from pencilworks.values.errors import InputError


@dataclass(frozen=True)
class Masthead:
    name: str = ""
    introduction: str = ""
    url: str = ""
    """Where the site will be, ending in a slash. Only the feed needs it."""
    until: date | None = None
    """Puzzles with a later date are left out."""

    @property
    def title(self) -> str:
        return printable(self.name) or "Pencilworks"

    @property
    def paragraphs(self) -> list[str]:
        return paragraphs(self.introduction)


def check_until(until: date, days: Sequence[date | None]) -> None:
    """It must bear on some puzzle, and leave one."""
    if not (dated := list(filter(None, days))):
        raise InputError("puzzles are left out by their `date`, but none of these has one")
    if all(days) and min(dated) > until:
        raise InputError(f"no puzzle is left by {until}: the first is dated {min(dated)}")


def checked_url(url: str) -> str:
    if url and not (re.fullmatch(r"https?://[^/\s?#][^\s?#]*", url) and url.isprintable()):
        raise InputError(f"a site's address is like https://example.org/daily/, not {url[:60]!r}")
    return url and url.removesuffix("index.html").removesuffix("/") + "/"
