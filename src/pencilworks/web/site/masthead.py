"""What a publisher says of a site."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date

from pencilworks.publish.lettering import printable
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
        return list(filter(None, map(printable, re.split(r"\n\s*\n", self.introduction))))


def checked_url(url: str) -> str:
    if url and not (re.fullmatch(r"https?://[^/\s?#][^\s?#]*", url) and url.isprintable()):
        raise InputError(f"a site's address is like https://example.org/daily/, not {url[:60]!r}")
    return url and url.removesuffix("index.html").removesuffix("/") + "/"
