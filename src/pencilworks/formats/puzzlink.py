"""puzz.link links: `https://puzz.link/p?ID/[v:TEXT/][FLAGS/]W/H/BODY`, width first."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import takewhile

from pencilworks.formats.entry import Entry, agreed_genre, warned
from pencilworks.formats.variants import flagged
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Edge, checked_grid
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import Puzzle

PREFIX = "https://puzz.link/p?"
SHORT_BODY = "the link ends before its board does, and may be cut short; the rest is left empty"

# Below this area no clue is large enough to need `%` as its prefix.
_PERCENT_AREA = 8192


def write_link(
    puzzle: Puzzle, rule_change: str | None = None, inner_walls: frozenset[Edge] = frozenset()
) -> str:
    flag = "" if rule_change is None else f"v:{_quoted(rule_change)}/"
    link = f"{PREFIX}{puzzle.kind.link_id}/{flag}{puzzle.width}/{puzzle.height}/"
    link += clue_kind(puzzle.kind).write_link(Entry(puzzle, inner_walls=inner_walls))
    # Chat programs leave a final dot out of a link.
    return link + "/" if link.endswith(".") else link


def variant_flag(variants: Iterable[str]) -> str | None:
    return ",".join(sorted(set(variants))) or None


def read_link(link: str, genre: str | None = None) -> Entry:
    name, *parts = query_of(link).split("/")
    kind = agreed_genre(re.sub(r"_(edit|play)$", "", name, flags=re.I), genre)
    flags = list(takewhile(lambda part: not re.match(r"-?[0-9]", part), parts))
    rule_change = next((unquoted(flag[2:]) for flag in flags if flag.startswith("v:")), None)
    parts = parts[len(flags) :]
    if len(parts) < 2 or not parts[1]:
        raise InputError("the link is cut short before its size: expected GENRE/WIDTH/HEIGHT/CLUES")
    width, height, *rest = parts
    if not all(re.fullmatch(r"-?[0-9]{1,40}", side) for side in (width, height)):
        raise InputError(f"cannot read {width[:20]}/{height[:20]} as the link's width and height")
    size = checked_grid(int(height), int(width))
    body = rest[0] if rest else ""
    if size.area < _PERCENT_AREA:
        body = _unescaped(body)
    entry, short = clue_kind(kind).read_link(size, body)
    return flagged(warned(entry, SHORT_BODY) if short and body else entry, rule_change)


def query_of(link: str) -> str:
    """The link from its genre on, without host, options or what was pasted after it."""
    query = re.sub(r"[\r\n]", "", link).strip().lstrip("<\"'")
    if own := re.search(r"#\w+/(?=[\w-]+/(v:[^/]*/)?\d+/\d)", query):  # Our page's address.
        query = query[own.end() :].partition("?")[0]
    elif "?" in query:
        query = query.partition("?")[2]
    elif re.match(r"https?:", query, flags=re.I):
        advice = "if it is a short link, open it and paste the long address"
        raise InputError(f"{query[:60]!r} is not a puzzle link; {advice}")
    query = re.sub("%2f", "/", query, flags=re.I).replace("&amp;", "&")
    fields = [each.removeprefix("p=") for each in query.partition("#")[0].split("&")]
    for pattern in (r"(v:[^/]*|[\w%.-]+)/", r"[\w%.-]+$"):
        for field in fields:
            if re.match(pattern, field):
                return _without_tail(field)
    raise InputError(f"{link.strip()[:60]!r} is not a puzzle link: it has no GENRE/WIDTH/HEIGHT")


def unquoted(text: str) -> str:
    """Few links need this or `_quoted`, and their library is slow to load."""
    from urllib.parse import unquote

    return unquote(text)


def _quoted(text: str) -> str:
    from urllib.parse import quote

    return quote(text, safe="")


def _without_tail(query: str) -> str:
    backwards = re.match(r"""(?:[\s"'>]|02%|22%)*""", query[::-1])
    return query[: len(query) - backwards.end()] if backwards else query


def _unescaped(body: str) -> str:
    """Undo the escapes of clue prefixes. Any other `%` is itself a prefix."""
    return re.sub("%(2[4abde]|3d|40)", lambda found: chr(int(found[1], 16)), body, flags=re.I)
