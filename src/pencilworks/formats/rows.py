"""Lines of a typed grid as rows of tokens, however they were separated."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from pencilworks.formats.lines import Line, fault
from pencilworks.grid import MAX_SIDE

EMPTY_SIGNS = frozenset(".-_·・□\u2212\u2013\u2014ー")
BLACK_SIGNS = frozenset("#xX*■█●")

_SIGNS = re.escape("".join(sorted(EMPTY_SIGNS | BLACK_SIGNS)))
_CELL = re.compile(rf"[{_SIGNS}?+|]|[A-Za-z]|[+-]?[0-9]+(\.0+)?")
_SIGN_OR_DIGIT = re.compile(rf"[{_SIGNS}?0-9]")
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


def looks_like_row(text: str, lettered: bool, width: int = 0) -> bool:
    """Mistyped rows count too: taking one for a title would change the puzzle in silence.

    `lettered` allows letters for regions, and `width` is that of a neighbouring row.
    """
    words = _WORD.findall(plain(text[:20_000]))
    if len(words) == 1 and len(words[0]) > 1:
        if width > 2 and 2 < len(words[0]) != width:
            return False
        if lettered and re.fullmatch("[A-Z0-9]+|[a-z0-9]+", words[0]):
            return True
        return 2 * len(_SIGN_OR_DIGIT.findall(words[0])) > len(words[0])
    cells = sum(
        bool(_CELL.fullmatch(word) or (lettered and len(word) < 3 and word.isalpha()))
        for word in words
    )
    if not any(re.search(r"[^\W\d]{3}", word) for word in words):
        return 2 * cells > len(words)
    return len(words) == width and 2 * cells > len(words)


def word_count(text: str) -> int:
    return len(_WORD.findall(plain(text)))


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
