"""Links of either site: finding them in text, and reading whichever kind one is."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from urllib.parse import unquote

from pencilworks.formats.entry import Entry, known_genre
from pencilworks.formats.lines import MAX_LINE, MEGABYTE, Line
from pencilworks.formats.puzzlink import query_of, read_link
from pencilworks.values.errors import InputError
from pencilworks.values.kinds import clue_kind

_PENPA = re.compile(r"penpa[\w./-]{0,40}[#?]|(?:^|[#?&])m=(?:edit|solve)(?:&|$)")
_SIZED = r"[\w-]{1,40}(?:(?:/|%2f)[a-z][\w:%-]{0,200}){0,4}?(?:/|%2f)-?\d+(?:/|%2f)-?\d"
_PUZZLE_SITE = re.compile(
    rf"(?:puzz\.link|pzv\.jp|pzprxs|pzplus)(?:[\w./]{{0,40}}\?|/p\b)|[?&=](?:{_SIZED}|pzprv3)",
    re.I | re.A,
)
_HOSTLESS = re.compile(rf"(?:\?|p\?|p=)?{_SIZED}", re.I | re.A)
_WORD = re.compile(r"[\w!#$%&*+./:=?@\\^~-]+", re.A)
_AFTER_A_LINK = ".:!?*_~"


def read_any_link(link: str, genre: str | None = None) -> Entry:
    if len(link) > MAX_LINE:
        raise InputError(f"the link is past the limit of {MAX_LINE // MEGABYTE} MB")
    link = link.replace("&amp;", "&").strip()
    if _PENPA.search(link):
        from pencilworks.formats import penpa_coding, penpa_reading

        fields = penpa_coding.link_fields(link)
        if not fields.get("p", "").startswith("http"):
            return penpa_reading.read_penpa(fields, genre)
        link = fields["p"]
    query = query_of(link)
    if query.lower().startswith("pzprv3"):
        from pencilworks.formats.pzprv3_reading import read_pzprv3

        return read_pzprv3(
            [Line(*each) for each in enumerate(map(unquote, query.split("/")), 1)], genre
        )
    return read_link(link, genre)


def is_link(text: str) -> bool:
    """Whether a word or a line is meant as a link, readable or not."""
    if re.match(r"https?:|www\.", text, re.I):
        return True
    return _is_puzzle_link(text) or bool(_HOSTLESS.match(text) and text[0].isalpha())


def _is_puzzle_link(word: str) -> bool:
    if _PUZZLE_SITE.search(word) or _PENPA.search(word):
        return True
    name, slash, rest = word.replace("%2F", "/").partition("/")
    if not slash or not re.match(r"(v:[^/]*/|[a-z]/)*(\d|$)", rest[:300]):
        return False
    return known_genre(re.sub(r"^(p?\?|p=)|_(edit|play)$", "", name)) is not None


def bare_link(line: str) -> str | None:
    """The link that a line is, if it holds nothing else."""
    text = _plain(line).strip(" \t\"'<>,;")
    if text.startswith(("http", "?")) and "?pzprv3" in text[:80]:
        return text  # A file's spaces may have lost their escapes.
    return text if _WORD.fullmatch(text) and text[0] not in "*_~" and is_link(text) else None


def links_in(line: str) -> list[str]:
    """The puzzle links in a line of prose, Markdown, HTML or CSV."""
    found: list[str] = []
    line = _plain(line)
    for word in _WORD.findall(line):
        start = re.search(r"https?://", word, re.I)
        word = word[start.start() :] if start else word.lstrip("*_~")
        if _is_puzzle_link(word):
            link = _without_punctuation(re.sub(r"\\([^\w\s]|_)", r"\1", word))
            # Markdown and HTML often show a link as its own text.
            if found[-1:] != [link] or not ("](" in line or "href" in line):
                found.append(link)
    return found


def is_whole(link: str, genre: str | None) -> bool:
    """Whether a link reads, and its body ends just where its board does."""
    with suppress(InputError):
        entry = read_any_link(link, genre)
        if _PENPA.search(link) or "pzprv3" in link:
            return True
        body = clue_kind(entry.puzzle.kind).write_link(entry)
        return query_of(link).rstrip("/").endswith(f"/{body}".rstrip("/"))
    return False


def _plain(line: str) -> str:
    if not line.isascii():
        line = re.sub(
            "[\uff01-\uff5e\u3000\xa0]", lambda x: unicodedata.normalize("NFKC", x[0]), line
        )
    return line.replace("&amp;", "&")


def _without_punctuation(word: str) -> str:
    """A final dot is a `?` clue only if the board has a cell left for it."""
    link = word.rstrip(_AFTER_A_LINK)
    for end in range(len(link) + 1, min(len(word), len(link) + 8) + 1):
        if word[end - 1] == "." and is_whole(word[:end], None):
            return word[:end]
    return link
