"""Lines of a typed grid as rows of tokens, however they were separated."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from pencilworks.formats.lines import Line, fault
from pencilworks.values.grid import MAX_SIDE
from pencilworks.values.puzzle import BLACK_SIGNS, EMPTY_SIGNS

_SIGNS = re.escape("".join(sorted(EMPTY_SIGNS | BLACK_SIGNS)))
_CELL = re.compile(rf"[{_SIGNS}?+|]|[A-Za-z]|[+-]?[0-9]+(\.0+)?")
_SIGN_OR_DIGIT = re.compile(rf"[{_SIGNS}?0-9]")
_CLUE = re.compile(r"[.?#-]|[0-9]+")
_LABEL = re.compile("[A-Za-z]{2}")
_SEPARATOR = re.compile("[,;\t]")
_WORD = re.compile(r'[^\s,;"|]+')


class Row(NamedTuple):
    line: Line
    tokens: list[str]
    """A field that a spreadsheet left blank is the empty string."""


def plain(text: str) -> str:
    """Full-width characters become their ASCII twins."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).replace("、", ",")


def is_ruling(text: str) -> bool:
    """A table's rule, or the line that tells a spreadsheet its separator."""
    return len(text) < 4000 and bool(re.fullmatch(r"\s*[|+][-=+:| ]*--[-=+:| ]*|sep=.", text))


def is_comment(text: str) -> bool:
    return bool(re.match(r"\s*(//|#+ ?(?=\w)(?=.*[^\W\d]{3})|```)", text[:200]))


def is_blank(text: str) -> bool:
    return not _WORD.search(plain(text))


def looks_like_row(text: str, lettered: bool = False, neighbour: str = "") -> bool:
    """Mistyped rows count too: taking one for a title would change the puzzle in silence.

    `lettered` allows letters for regions, and `neighbour` is a row beside this one.
    """
    text, neighbour = plain(text[:20_000]), plain(neighbour[:20_000])
    fields, width = _fields(text), len(_fields(neighbour))
    if len(fields) == width > 2 and any(_CLUE.fullmatch(x.strip(' "')) for x in fields):
        separated = _SEPARATOR.search(text)
        if separated or 2 * sum(map(bool, map(_CELL.fullmatch, fields))) > width:
            return True
    words = _WORD.findall(text)
    if is_comment(text) or not words:
        return False
    if len(words) == 1 and not _CELL.fullmatch(words[0]):
        return _runs_together(words[0], lettered) and (width <= 2 or len(words[0]) in (2, width))
    if len(fields) == 1 and width > 2 and 2 < len(words[0]) != width:
        return False  # A year, say.
    cells = sum(bool(_CELL.fullmatch(x) or (lettered and _LABEL.fullmatch(x))) for x in words)
    return 2 * cells > len(words) and not re.search(r"[^\W\d]{3}", text)


def _fields(text: str) -> list[str]:
    return _SEPARATOR.split(text) if _SEPARATOR.search(text) else _WORD.findall(text)


def _runs_together(word: str, lettered: bool) -> bool:
    if lettered and re.fullmatch("[A-Z0-9]+|[a-z0-9]+", word):
        return True
    return 2 * len(_SIGN_OR_DIGIT.findall(word)) > len(word)


def split_row(line: Line, pipes: bool = True) -> Row:
    text = plain(line.text)
    if pipes and "|" in text:
        fields = text.strip().removeprefix("|").removesuffix("|").split("|")
    elif separator := next((each for each in ";,\t" if each in text), None):
        try:
            fields = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
        except csv.Error:
            raise fault(line, "the row cannot be split into cells") from None
    else:
        fields = text.replace('"', " ").split()
    if len(fields) > 4 * MAX_SIDE:
        raise fault(line, f"the row is past the limit of {MAX_SIDE}x{MAX_SIDE}")
    # Separators may be mixed, and a spreadsheet may add a decimal point or a leading apostrophe.
    tokens = [token for field in fields for token in re.split(r"[\s,;]+", field.strip())]
    return Row(
        line, [re.sub(r"(?<=[0-9])\.0+$|^'(?=.)", "", x) if len(tokens) > 1 else x for x in tokens]
    )


def without_padding(rows: Sequence[Row]) -> list[Row]:
    """For grids that spell out their empty cells: blank fields round the grid mean nothing."""
    filled = [row for row in rows if any(row.tokens)]
    indent = min((next(i for i, x in enumerate(row.tokens) if x) for row in filled), default=0)
    return [
        Row(row.line, row.tokens[indent : max(i for i, x in enumerate(row.tokens) if x) + 1])
        for row in filled
    ]


def check_even(rows: Sequence[Row]) -> None:
    """Blame the row that differs from most."""
    widths = [len(row.tokens) for row in rows]
    usual = max(dict.fromkeys(widths), key=widths.count)
    for row in rows:
        if len(row.tokens) != usual:
            other = rows[widths.index(usual)].line.number
            raise fault(
                row.line, f"this row has {len(row.tokens)} cells, but line {other} has {usual}"
            )
