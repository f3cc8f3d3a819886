"""Links of either site: finding them in text, and reading whichever kind one is."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from itertools import islice

from pencilworks.formats.entry import Entry, known_genre
from pencilworks.formats.lines import MAX_LINE, MEGABYTE, Lines, numbered
from pencilworks.formats.puzzlink import query_of, read_link, unquoted
from pencilworks.values.errors import InputError
from pencilworks.values.kinds import clue_kind

# Patterns that a lone link does not need are left as text: compiling them would slow every start.
_PENPA = re.compile(r"penpa[\w./-]{0,40}[#?]|(?:^|[#?&])m=(?:edit|solve)(?:&|$)")
_SIZED = r"[\w-]{1,40}(?:(?:/|%2f)[a-z][\w:%-]{0,200}){0,4}?(?:/|%2f)-?\d+(?:/|%2f)-?\d"
_PUZZLE_SITE = (
    r"(?ai)(?:puzz\.link|pzv\.jp|pzprxs|pzplus)(?:[\w./]{0,40}\?|/p\b)"
    rf"|(?:[?&=]|#\w+/)(?:{_SIZED}|pzprv3)"
)
_HOSTLESS = rf"(?ai)(?:\?|p\?|p=)?{_SIZED}"
_WORD = re.compile(r"[\w!#$%&*+./:=?@\\^~-]+", re.A)
_VARIANT_FLAG = re.compile(r"/v:[\w,-]{1,200}/", re.A)
_INNER = re.compile(r"[?&#]\w+=(https?:[^?&]*\?.*|https?(?::|%3a)[^&]*)", re.I)
_SHOWN = (
    r"\[[^][]*+\]\(([^\s)]*+)"  # Markdown
    r"|href=([^\s>]++)(?:[^<>]{0,500}>(?:<\w[^<>]*+>)*+[^<]*+)?"  # HTML
    r"|\[url=([^][]*+)\][^[]*+"  # Forums
    r"|<([^\s<>|]*+)\|[^<>]*+>"  # Slack
)
_LINK_PART = r"(?!https?:)[\w.%&=+/?#:@*$-]{1,1000}"
_MOST_WRAPS = 200
_MOST_REDIRECTS = 4
_FULL_WIDTH = "[\uff01-\uff5e\u3000\xa0]"
_AFTER_A_LINK = ".:!?*_~"


def read_any_link(link: str, genre: str | None = None) -> Entry:
    if len(link) > MAX_LINE:
        raise InputError(f"the link is past the limit of {MAX_LINE // MEGABYTE} MB")
    link = _innermost(link.replace("&amp;", "&").strip())
    if _PENPA.search(link):
        from pencilworks.formats.penpa_reading import read_penpa

        return read_penpa(link, genre)
    query = link if link.startswith("pzprv") and " " in link else query_of(link)
    if re.match("(v:[^/]*/)?pzprv3", query, re.I):
        from pencilworks.formats.pzprv3 import read_pzprv3

        return read_pzprv3(numbered(map(unquoted, query.split("/"))), genre)
    return read_link(link, genre)


def _innermost(link: str) -> str:
    """A redirect holds its target as a field, and so does a link for Penpa+ to import."""
    inner = link
    for _ in range(_MOST_REDIRECTS):
        if not (found := _INNER.search(inner)):
            break
        inner = found[1] if "?" in found[1] else unquoted(found[1])
        link = inner if _is_puzzle_link(inner) else link
    return link


def is_link(text: str) -> bool:
    """Whether a word or a line is meant as a link, readable or not."""
    if re.match(r"https?:|www\.", text, re.I):
        return True
    return _is_puzzle_link(text) or bool(re.match(_HOSTLESS, text) and text[0].isalpha())


def _is_puzzle_link(word: str) -> bool:
    if re.search(_PUZZLE_SITE, word) or _PENPA.search(word):
        return True
    name, slash, rest = word.replace("%2F", "/").partition("/")
    if not slash or not re.match(r"(v:[^/]*/|[a-z]/)*(\d|$)", rest[:300]):
        return False
    return known_genre(re.sub(r"^(p?\?|p=)|_(edit|play)$", "", name)) is not None


def bare_link(line: str) -> str | None:
    """The link that a line is, if it holds nothing else."""
    text = _plain(line).strip(" \t\"'<>,;")
    if text.startswith(("http", "?")) and re.search("[?&/]pzprv3", text[:120]):
        return text  # A file's spaces may have lost their escapes.
    return text if _WORD.fullmatch(text) and text[0] not in "*_~" and is_link(text) else None


def links_in(line: str) -> list[str]:
    """The puzzle links in a line of prose, Markdown, HTML or CSV."""
    # The text shown for a link is often the link again, whole or shortened.
    line = re.sub(
        _SHOWN,
        lambda x: f" {to} " if _is_puzzle_link(to := "".join(x.groups(""))) else x[0],
        _plain(line),
    )
    found = []
    for word in _WORD.findall(line):
        start = re.search(r"https?://", word, re.I)
        word = _innermost(word[start.start() :] if start else word.lstrip("*_~"))
        if _is_puzzle_link(word):
            found.append(_without_punctuation(re.sub(r"\\([^\w\s]|_)", r"\1", word)))
    return found


def rejoined(link: str, lines: Lines, genre: str | None) -> tuple[str, int] | None:
    """Mail and terminals break long links: the whole, and its last line, if lines complete it."""
    taken, parts = [], []
    for line in islice(lines.following(patient=False), _MOST_WRAPS):
        taken.append(line)
        if not re.fullmatch(_LINK_PART, part := line.text.strip(), re.A) or links_in(part):
            break
        parts.append(part)
    # Each try reads the whole link, and a link seldom ends in the middle of such lines.
    counts = range(1, len(parts) + 1)
    for count in sorted({*counts[:2], *counts[-3:]}):
        if _is_whole(joined := link + "".join(parts[:count]), genre):
            lines.put_back(*taken[count:])
            return joined, taken[count - 1].number
    lines.put_back(*taken)
    return None


def _is_whole(link: str, genre: str | None) -> bool:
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
        line = re.sub(_FULL_WIDTH, lambda x: unicodedata.normalize("NFKC", x[0]), line)
    # Any other comma ends a link.
    line = _VARIANT_FLAG.sub(lambda x: x[0].replace(",", "%2C"), line)
    return line.replace("&amp;", "&")


def _without_punctuation(word: str) -> str:
    """A final dot is a `?` clue only if the board has a cell left for it."""
    link = word.rstrip(_AFTER_A_LINK)
    for end in range(len(link) + 1, min(len(word), len(link) + 8) + 1):
        if word[end - 1] == "." and _is_whole(word[:end], None):
            return word[:end]
    return link
