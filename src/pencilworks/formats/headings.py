"""The lines above a grid: its genre, size, title and author."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pencilworks.formats.entry import known_genre
from pencilworks.formats.lines import Line
from pencilworks.formats.rows import looks_like_row, plain, tokens_of
from pencilworks.values.errors import InputError
from pencilworks.values.genre import find_genre
from pencilworks.values.grid import Grid, parse_size

_LABEL = re.compile(
    r'[\s"#]{0,20}(genre|size|title|author|by|answer|solution|state|walls|joins)"?\s?[:\uff1a=,;\t]',
    re.I,
)
_SYNONYMS = {"by": "author", "solution": "answer"}
_MOST_CAPTIONS = 3
_SIZE = r"[0-9]{1,9} ?[x×] ?[0-9]{1,9}"
_PADDING = ' \t,;"'


@dataclass(frozen=True)
class Heading:
    genre: str | None = None
    size: Grid | None = None
    title: str = ""
    author: str = ""


def labelled(text: str) -> tuple[str, str] | None:
    """The label and the value of a line like `title: Spring`."""
    if (found := _LABEL.match(text)) and not _is_row(text, found):
        label, value = found[1].lower(), text[found.end() :]
        # Only a spreadsheet pads and quotes: what follows `label: ` is otherwise kept as it is.
        if not re.match("[a-z]+: ", text) or text.endswith((",,", ";;")):
            value = _unpadded('"' + value.strip() if text.startswith(f'"{found[1]}:') else value)
        return _SYNONYMS.get(label, label), value.strip()
    bare = text.strip(_PADDING).strip("# ").lower()
    return ("answer", "") if bare in ("answer", "solution") else None


def _is_row(text: str, label: re.Match[str]) -> bool:
    """`by` is also a label for a region, and a heading fills no more than two cells of a sheet."""
    if len(label[1]) == 2 and looks_like_row(text, True):
        return True
    cells = tokens_of(text)[1:]
    return label[0][-1] in ",;\t" and any(cells[1:]) and looks_like_row(" ".join(cells), True)


def is_heading(text: str) -> bool:
    try:
        return labelled(text) is not None or with_line(Heading(), text) is not None
    except InputError:
        return True


def with_line(heading: Heading, text: str) -> Heading | None:
    """The heading after this line, if the line is a label, a genre's name or a size."""
    match labelled(text):
        case ("genre", value):
            return replace(heading, genre=find_genre(plain(value).strip(_PADDING)).name)
        case ("size", value):
            return replace(heading, size=parse_size(plain(value).strip(_PADDING)))
        case ("title", value):
            return replace(heading, title=value)
        case ("author", value):
            return replace(heading, author=value)
    if len(bare := plain(text.strip(_PADDING)[:100]).strip("#*: \t").lower()) > 60:
        return None
    if found := re.fullmatch(rf"(.*?)[\s,;:(]*({_SIZE})\)?", bare):
        bare = found[1]
    kind = known_genre(bare) if bare else None
    if kind is None and (bare or not found):
        return None
    size = parse_size(found[2]) if found else heading.size
    return replace(heading, genre=kind.name if kind else heading.genre, size=size)


def with_captions(heading: Heading, lines: Sequence[Line]) -> tuple[Heading, list[Line]]:
    """The free text just above a grid is its title, and its author after `by`. Also those lines."""
    credits, used = {"title": heading.title, "author": heading.author}, []
    for line in lines[-_MOST_CAPTIONS:]:
        caption = _unpadded(line.text).lstrip("#/ ").strip()
        name = "author" if caption.lower().startswith("by ") else "title"
        if not credits[name] and any(map(str.isalnum, caption)) and not caption.startswith("```"):
            credits[name] = caption[3:].strip() if name == "author" else caption
            used.append(line)
    return replace(heading, title=credits["title"], author=credits["author"]), used


def _unpadded(text: str) -> str:
    text = text.strip(" \t,;")
    quoted = len(text) > 1 and text[0] == text[-1] == '"'
    return text[1:-1].replace('""', '"') if quoted else text
