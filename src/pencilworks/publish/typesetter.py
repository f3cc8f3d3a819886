"""Choosing a font for each character, measuring text, and breaking it into lines."""

from __future__ import annotations

import os
import re
import unicodedata
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from pencilworks.publish.drawing import INK, Anchor, Drawing, Face, Text
from pencilworks.publish.fontfile import FontFile, bundled_font, system_fonts
from pencilworks.publish.lettering import printable
from pencilworks.values.errors import InputError

CONDENSED = 0.9
"""DejaVu Sans is wide for print. Its own condensed cut is this scaling."""

_MOST_CHARACTERS = 2000
_CJK = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = "、。，．・：；！？ー）」』】〉》ぁぃぅぇぉっゃゅょァィゥェォッャュョ々"  # noqa: RUF001
_WORD = re.compile(f"(?:[{_CJK}]|[^ {_CJK}]+)[{_NEVER_FIRST}]{{0,3}} ?")
"""What stays on one line: a word, or one Japanese character with the marks that trail it."""
_PART = re.compile(r"r\d+c\d+\+?|.")
"""Where a word longer than its line may break: anywhere but inside a cell's name."""
_SHAPED = re.compile(
    "[\u0590-\u08ff\u0900-\u0dff\u0f00-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]"
)
"""Scripts that run right to left or join up. Set one glyph after another, they come out wrong."""


@dataclass(frozen=True)
class Style:
    size: float
    face: Face = "regular"
    fill: str = INK
    squeeze: float = CONDENSED

    @property
    def leading(self) -> float:
        return self.size * 1.36

    def at(self, x: float, y: float, text: str, anchor: Anchor = "start") -> Text:
        return Text(x, y, text, self.size, self.face, anchor, self.fill, self.squeeze)


class Typesetter:
    """The fonts of one document: the user's for their own words, then DejaVu, then the machine's.

    Without `embed` the viewer will supply the glyphs, so none is missing and widths are estimates.
    """

    def __init__(self, font: str | os.PathLike[str] | None = None, *, embed: bool = True) -> None:
        self._embed = embed
        self._supplied = None if font is None else Path(font)
        if self._supplied is not None and not self._supplied.is_file():
            raise InputError(f"there is no font file {self._supplied}")
        self._own = {
            bold: [FontFile(self._supplied, bold)] if self._supplied else []
            for bold in (False, True)
        }
        self._borrowed: dict[bool, list[FontFile]] = {False: [], True: []}
        self._chosen: dict[tuple[str, Face], tuple[FontFile, float]] = {}

    def require(self, text: str, face: Face, *, whole: bool = False) -> None:
        """Refuse, before the long work starts, words that cannot be printed."""
        for start in range(0, len(text) if whole else 1, _MOST_CHARACTERS):
            self.runs(printable(text[start : start + _MOST_CHARACTERS]), face)

    def runs(self, text: str, face: Face) -> list[tuple[FontFile, str]]:
        """The text, cut where its font changes."""
        pieces = groupby(text, lambda character: self._glyph(character, face, text)[0])
        return [(font, "".join(characters)) for font, characters in pieces]

    def fonts(self, drawings: list[Drawing]) -> dict[FontFile, set[str]]:
        """The characters that these drawings take from each font."""
        used: dict[FontFile, set[str]] = {}
        for text, face in dict.fromkeys((x.text, x.face) for y in drawings for x in y.texts()):
            for font, run in self.runs(text, face):
                used.setdefault(font, set()).update(run)
        return used

    def width(self, text: str, style: Style | Text) -> float:
        ems = sum(self._glyph(character, style.face, text)[1] for character in text)
        return ems * style.size * style.squeeze

    def lines(
        self, text: str, style: Style, width: float, most: int | None = None, start: float = 0
    ) -> list[str]:
        """Broken to fit `width`, of which the first line loses `start`.

        What does not fit in `most` lines gives way to an ellipsis.
        """
        lines, used = [""], start
        space = self.width(" ", style)
        for word in _WORD.findall(printable(text[:_MOST_CHARACTERS] if most else text)):
            whole = self.width(word.rstrip(), style) <= width
            for part in [word] if whole else _PART.findall(word):
                needed = self.width(part, style)
                if used and part != " " and used + needed - space * (part[-1] == " ") > width:
                    lines.append("")
                    used = 0
                lines[-1] += part
                used += needed
        lines = [x.rstrip() for n, x in enumerate(lines) if x.strip() or (start and n == 0)]
        if most is not None and len(lines) > most:
            last = lines[most - 1]
            while last and self.width(last + "…", style) > width:
                last = last[:-1]
            lines[most - 1 :] = [last.rstrip() + "…"]
        return lines

    def suited(self, text: str, style: Style) -> Style:
        """Fonts other than our own keep the width that they were drawn with."""
        ours = all(font.bundled for font, _ in self.runs(text, style.face))
        return style if ours else replace(style, squeeze=1)

    def fitted(
        self, text: str, style: Style, width: float, most: int, smallest: float
    ) -> tuple[Style, list[str]]:
        """As `lines`, but shrinking the type as far as `smallest` before anything is cut."""
        text = printable(text[:_MOST_CHARACTERS])
        style = self.suited(text, style)
        words = _WORD.findall(text)
        while style.size > smallest and (
            len(self.lines(text, style, width)) > most
            or any(self.width(word.rstrip(), style) > width for word in words)
        ):
            style = replace(style, size=max(smallest, style.size * 0.92))
        lines = self.lines(text, style, width, most)
        # Even out the lines, so that the last is not a stub.
        widest = max((self.width(word.rstrip(), style) for word in words), default=0)
        while len(lines) > 1 and (width := width * 0.95) > widest:
            if len(narrower := self.lines(text, style, width)) != len(lines):
                break
            lines = narrower
        return style, lines

    def _glyph(self, character: str, face: Face, text: str) -> tuple[FontFile, float]:
        found = self._chosen.get((character, face))
        if found is None:
            found = self._chosen[character, face] = self._find(character, face, text)
        return found

    def _find(self, character: str, face: Face, text: str) -> tuple[FontFile, float]:
        bold = face in ("bold", "title")
        if not self._embed:
            return bundled_font(bold), bundled_font(bold).advance(character) or 1.1
        if _SHAPED.match(character):
            raise InputError(
                f"cannot print {text[:40]!r}: right-to-left and joined scripts can be set "
                "only in SVG and HTML; give it a title or name in another script"
            )
        own, usual = self._own[bold], [bundled_font(bold), bundled_font(False)]
        fonts = own + usual if face in ("title", "byline") else usual + own
        for font in fonts + self._borrowed[bold]:
            if (advance := font.advance(character)) is not None:
                return font, advance
        for font in system_fonts(character, bold):
            if (advance := font.advance(character)) is not None:
                self._borrowed[bold].append(font)
                return font, advance
        raise InputError(self._missing(character, text))

    def _missing(self, character: str, text: str) -> str:
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        if re.match("[\uac00-\ud7af]", character):
            example = "Noto Sans KR"
        elif re.match(f"[{_CJK}]", character):
            example = "Noto Sans JP or IPAexGothic"
        else:
            symbol = unicodedata.category(character) == "So"
            example = (
                "Noto Emoji or Noto Sans Symbols 2" if symbol else "the Noto font for its script"
            )
        tried = f"neither {self._supplied.name} nor any font" if self._supplied else "no font"
        return (
            f"{tried} found on this machine has {character!r} ({name}) in {text[:40]!r}; "
            f"supply one with --font FILE, such as {example}"
        )
