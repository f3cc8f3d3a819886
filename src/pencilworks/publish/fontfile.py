"""Font files: the ones that come with Matplotlib, the machine's own, and what each can print."""

from __future__ import annotations

import hashlib
import io
import os
import re
import threading
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pencilworks.values import budget
from pencilworks.values.errors import InputError

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_JAPANESE = (
    "notosans(cjk|jp)|sourcehansans",
    "角ゴシック|hiragino|yugoth|meiryo|bizud",
    "ipaexg|ipagp|takaopgothic",
    "ipag|msgothic|vl-?p?gothic|mplus|japanese",
    "cjk|ipa|unicode|fallback|wqy",
)
"""Patterns for the file names of fonts that are likely to have Japanese, the best first."""
_PLACEHOLDERS = "lastresort|blank|notdef"
"""These claim every character, and draw a box or nothing."""
_MOST_TRIED = 60
_NO_EMBEDDING = 0x0302
_FREE_EMBEDDING = 0x000C


class FontFile:
    """The first font in a file. Its outlines are read only when they are asked for."""

    def __init__(self, path: Path, bold: bool, *, bundled: bool = False) -> None:
        from fontTools.ttLib import TTFont

        self.path, self.bold, self.bundled = path, bold, bundled
        self._lock = threading.Lock()
        self._advances: dict[str, float | None] = {}
        try:
            self._font = TTFont(io.BytesIO(path.read_bytes()), fontNumber=0, lazy=True)
            self._names: dict[int, str] = self._font.getBestCmap() or {}
            self._em: int = self._font["head"].unitsPerEm
            rights = self._font["OS/2"].fsType if "OS/2" in self._font else 0
        except OSError as error:
            raise InputError(f"cannot read the font {path}: {error.strerror}") from None
        except Exception:  # fontTools has no one error for a damaged file.
            raise InputError(f"{path} is not a TrueType or OpenType font") from None
        if rights & _NO_EMBEDDING and not rights & _FREE_EMBEDDING:
            raise InputError(f"the licence flags of the font {path} forbid embedding it")

    @cached_property
    def _glyphs(self) -> Any:
        # A variable font's default weight is often its thinnest.
        weight = {"wght": 700 if self.bold else 400} if "fvar" in self._font else None
        return self._font.getGlyphSet(location=weight)

    def advance(self, character: str) -> float | None:
        """The width of a character as a share of the type size, or None if it has no glyph."""
        if character not in self._advances:
            with self._lock:
                self._advances[character] = self._measured(character)
        return self._advances[character]

    def _measured(self, character: str) -> float | None:
        from fontTools.pens.recordingPen import RecordingPen

        name = self._names.get(ord(character))
        if name is None or name == ".notdef":
            return None
        outline = RecordingPen()
        try:
            glyph = self._glyphs[name]
            if not self.bundled:
                glyph.draw(outline)
        except Exception:  # A glyph that is damaged, or only a bitmap, is a missing one.
            return None
        # Colour fonts map their emoji to empty outlines.
        visible = self.bundled or outline.value or character.isspace()
        return glyph.width / self._em if visible else None

    def extract(self, characters: Iterable[str]) -> tuple[str, bytes]:
        """The name and content of a small TrueType font with only these characters.

        ReportLab embeds only TrueType outlines, and most Japanese fonts have PostScript ones.
        """
        from fontTools.fontBuilder import FontBuilder

        codes = sorted(set(map(ord, characters)))
        digest = hashlib.sha256(repr((self.path.name, self.bold, codes)).encode()).hexdigest()
        family = f"{re.sub('[^A-Za-z]', '', self.path.stem)[:30] or 'Font'}-x{digest[:8]}"
        names = {code: f"u{code:05X}" for code in codes}
        with self._lock:
            sources = {".notdef": None} | {names[code]: self._names[code] for code in codes}
            outlines = {name: self._outline(source) for name, source in sources.items()}
            widths = {name: self._glyphs[x].width if x else 0 for name, x in sources.items()}
        builder = FontBuilder(self._em, isTTF=True)
        builder.updateHead(created=2**31, modified=2**31)
        builder.setupGlyphOrder(list(outlines))
        builder.setupCharacterMap(names)
        builder.setupGlyf(outlines)
        builder.setupHorizontalMetrics(
            {name: (round(widths[name]), getattr(x, "xMin", 0)) for name, x in outlines.items()}
        )
        builder.setupHorizontalHeader(ascent=self._em * 7 // 8, descent=-self._em // 8)
        builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
        builder.setupOS2(fsType=0)
        builder.setupPost(keepGlyphNames=False)
        content = io.BytesIO()
        builder.save(content)
        return family, content.getvalue()

    def _outline(self, name: str | None) -> Any:
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.recordingPen import DecomposingRecordingPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        flat, quadratic = DecomposingRecordingPen(self._glyphs), TTGlyphPen(None)
        if name is not None:
            self._glyphs[name].draw(flat)
        flat.replay(Cu2QuPen(quadratic, self._em / 2000))
        return quadratic.glyph()


def bundled_path(bold: bool) -> Path:
    """DejaVu Sans, from Matplotlib's data. Importing Matplotlib would cost most of a second."""
    spec = find_spec("matplotlib")
    if spec is None or spec.origin is None:
        raise InputError("printing needs the fonts that come with Matplotlib: install matplotlib")
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / name


@cache
def bundled_font(bold: bool) -> FontFile:
    return FontFile(bundled_path(bold), bold, bundled=True)


def font_folders() -> list[Path]:
    """Where Linux, macOS and Windows keep fonts."""
    folders = (
        "~/.local/share/fonts",
        "~/.fonts",
        "/usr/local/share/fonts",
        "/usr/share/fonts",
        "~/Library/Fonts",
        "/Library/Fonts",
        "/System/Library/Fonts",
        "$WINDIR/Fonts",
        "$LOCALAPPDATA/Microsoft/Windows/Fonts",
    )
    # Unlike Path.expanduser, this leaves `~` alone for a user with no home.
    paths = (Path(os.path.expandvars(os.path.expanduser(x))) for x in folders)  # noqa: PTH111
    return [path for path in paths if path.is_absolute()]


def system_fonts(bold: bool) -> Iterator[FontFile]:
    """Those that can be embedded, the likeliest to have Japanese first, then the largest."""
    paths = [
        path
        for folder in font_folders()
        for root, _, names in os.walk(folder)
        for path in (Path(root, name) for name in names)
        if path.suffix.lower() in _SUFFIXES
        and not re.search(_PLACEHOLDERS, path.name.lower())
        and path.is_file()
    ]
    for path in sorted(paths, key=lambda path: _rank(path, bold))[:_MOST_TRIED]:
        budget.check()
        try:
            yield _system_font(path, bold)
        except InputError:
            continue


@lru_cache(maxsize=4)
def _system_font(path: Path, bold: bool) -> FontFile:
    return FontFile(path, bold)


def _rank(path: Path, bold: bool) -> tuple[int, bool, bool, int, str]:
    name = unicodedata.normalize("NFC", path.stem.lower())
    family = next((i for i, x in enumerate(_JAPANESE) if re.search(x, name)), len(_JAPANESE))
    heavy = re.search(r"bold|w6|(goth|meiryo)b$", name) is not None
    odd = re.search(r"thin|light|black|heavy|mono|italic|oblique|w[0-24-57-9]", name) is not None
    return family, odd, heavy != bold, -path.stat().st_size, name
