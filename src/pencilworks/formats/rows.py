"""Lines of a typed grid as rows of tokens, and whether a line is a row at all."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from pencilworks.formats.lines import Line, fault
from pencilworks.values.grid import MAX_SIDE
from pencilworks.values.puzzle import BLACK_SIGNS, EMPTY_SIGNS

_SIGNS = re.escape("".join(sorted(EMPTY_SIGNS | BLACK_SIGNS)))
_CELL = re.compile(rf"[{_SIGNS}?+]|[A-Za-z]|[+-]?[0-9]+")
_SIGN_OR_DIGIT = re.compile(rf"[{_SIGNS}?0-9]")
_LABEL = re.compile("[A-Za-z]{2}")
_TITLE_FIELD = re.compile(r'"?(?:#+ )?(?:[^\W\d][^,;\t]{2}|[^\W\0-\x7f])[^\t]*?[,;\t]+')
_FAILED_CELL = re.compile(r"#[A-Z/0]+[!?]|\b(?:[Nn]/[Aa]|Err:\d+|NaN|nan|TRUE|FALSE)\b|#N/A")
_TWINS = str.maketrans("、│┃║─━═┌┐└┘├┤┬┴┼", ",|||---+++++++++")
_LONGEST_ROW = 20_000


class Row(NamedTuple):
    line: Line
    tokens: list[str]
    """A field that a spreadsheet left blank is the empty string."""


def plain(text: str) -> str:
    """Full-width and box-drawing characters become their ASCII twins."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_TWINS)


def is_ruling(text: str) -> bool:
    """A table's rule, or the line that tells a spreadsheet its separator."""
    return bool(re.fullmatch(r"\s*[|+](?=.*(--|:-))[-=+:| ]*|sep=.", plain(text[:4000])))


def is_comment(text: str) -> bool:
    marked = re.match(r"\s*(//|#+ ?(?=\w)(?=.*[^\W\d]{3})|```)", text[:200])
    return bool(marked) and not _FAILED_CELL.match(text.lstrip())


def is_blank(text: str) -> bool:
    return not re.search(r'[^\s,;"|]', plain(text))


def tokens_of(text: str, pipes: bool = True) -> list[str]:
    text = plain(text[:_LONGEST_ROW])
    if pipes and "|" in text:
        fields = text.strip().removeprefix("|").removesuffix("|").split("|")
    elif (separator := max(";,\t", key=text.count)) in text:
        fields = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    else:
        fields = text.replace('"', " ").split()
    # Separators may be mixed.
    tokens = [token for field in fields for token in re.split(r"[\s,;]+", field.strip())]
    return list(map(_unformatted, tokens)) if tokens[1:] else tokens


def _unformatted(token: str) -> str:
    """A spreadsheet may add a decimal point, an exponent or a leading apostrophe."""
    if re.fullmatch(r"[0-9]{1,9}(\.0+|(\.[0-9]{1,20})?[Ee]\+0?[0-9])", token):
        return str(int(float(token))) if float(token).is_integer() else token
    return token.removeprefix("'") or token


def split_row(line: Line, pipes: bool = True) -> Row:
    if len(line.text.rstrip()) > _LONGEST_ROW:
        raise fault(line, f"the row is past the limit of {MAX_SIDE}x{MAX_SIDE}")
    return Row(line, tokens_of(line.text, pipes))


def looks_like_row(text: str, lettered: bool = False) -> bool:
    """Whether a line is mostly cells. `lettered` allows letters for regions."""
    words = list(filter(None, tokens_of(text)))
    if len(words) == 1 and not _CELL.fullmatch(word := words[0]):
        if lettered and re.fullmatch("[A-Z0-9]+|[a-z0-9]+", word):
            return True
        repeats = re.findall(r"(\w)(?=\1)", word) if lettered else ()
        return 2 * len(_SIGN_OR_DIGIT.findall(word)) > len(word) or 3 * len(repeats) > len(word)
    cells = sum(bool(_CELL.fullmatch(x) or (lettered and _LABEL.fullmatch(x))) for x in words)
    return 2 * cells > len(words) and ("." in words or not re.search(r"[^\W\d]{3}", text))


def could_be_row(text: str, beside: str, lettered: bool) -> bool:
    """Whether a line is a row of the grid that has the row `beside`, however mistyped.

    It is if it is mostly cells, or would be a row but for one stretch of other text.
    """
    text = _FAILED_CELL.sub("?", text[:_LONGEST_ROW])
    cells, model = _aligned(text, beside, lettered)
    if looks_like_row(text, lettered):
        # One long word, such as a year, is a row of separated cells only at their width.
        word = cells[0] if len(cells) == 1 and len(model) > 2 else ""
        return len(word) < 3 or len(word) == len(model) or ".." in word
    alone = _TITLE_FIELD.fullmatch(text[:300]) and not any(tokens_of(text)[1 - len(model) :])
    if alone or re.match(r"[Bb]y [^\W\d]{3}", text):
        return False
    known = {*model, ".", "?", "#"}
    if lettered and len(tokens_of(beside)) == 1:
        # Letters run together are told from a word by their repeats, or by their case.
        worded = text.istitle() or " " in text.strip() or len(cells) != len(model)
        known |= {a for a, b in pairwise(cells) if a == b} if worded else set(cells)
    elif lettered and any(map(str.isalpha, model)):
        known |= {x for x in cells if len(x) < 3 and x.isascii()}
    fits = [x in known or x.isdecimal() for x in cells]
    at_ends = sum(takewhile(bool, fits)) + sum(takewhile(bool, reversed(fits)))
    if len(cells) == len(model):
        return at_ends >= len(model) - 1 or 2 * sum(fits) > len(model)
    return at_ends >= max(len(model) - 1, 2)


def spans_row(text: str, beside: str, lettered: bool) -> bool:
    """Whether a title has a row's shape: as wide, padded like one, or one word over letters."""
    cells, model = _aligned(text, beside, lettered)
    one_word = lettered and len(tokens_of(text)) == len(tokens_of(beside)) == 1
    return one_word or "" in cells or len(cells) == len(model)


def _aligned(text: str, beside: str, lettered: bool) -> tuple[list[str], list[str]]:
    """The cells of both lines, with `text` divided as `beside` is."""
    cells, model = tokens_of(text.lower()), tokens_of(beside.lower())
    if lettered or any(x in EMPTY_SIGNS or ".." in x for x in model):
        cells, model = list(filter(None, cells)), list(filter(None, model))
    return (list(" ".join(cells)), list(model[0])) if len(model) == 1 else (cells, model)


def characters(rows: Sequence[Row]) -> list[Row]:
    """A row typed without separators has one character a cell."""
    return [Row(line, x if x[1:] else list(x[0]) or x) for line, x in rows]


def without_padding(rows: Sequence[Row]) -> list[Row]:
    """For grids that spell out their empty cells: blank fields round the grid mean nothing."""
    filled = [(row, at) for row in rows if (at := [i for i, x in enumerate(row.tokens) if x])]
    indent = min((at[0] for _, at in filled), default=0)
    return [Row(row.line, row.tokens[indent : at[-1] + 1]) for row, at in filled]
