"""Font files: the ones that come with Matplotlib, the machine's own, and what each can print."""

from __future__ import annotations

import hashlib
import io
import json
import re
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pencilworks.values import budget
from pencilworks.values.errors import InputError

if TYPE_CHECKING:
    from matplotlib.font_manager import FontEntry

_JAPANESE = (
    "Noto Sans (CJK|JP)|Source Han Sans",
    "Hiragino (Sans|Kaku)|Yu ?Gothic|Meiryo|BIZ ?UD",
    "IPAexGothic|IPAPGothic|Takao ?PGothic",
    "IPAGothic|MS Gothic|VL P?Gothic|M ?(PLUS|[+])",
    "CJK|IPA|Hiragino|Unicode|Fallback|WenQuanYi",
)
"""Families in the order of preference. Many fonts have kanji, but in their Chinese forms."""
_PLACEHOLDERS = "Last ?Resort|Blank|NotDef"
"""These claim every character, and draw a box or nothing."""
_RESTRICTED, _ALLOWED = 0x0002, 0x000C  # Where a font says both, the laxer holds.
_NO_SUBSET_OR_OUTLINES = 0x0300  # We embed just that: a subset, as outlines.

WIDTHS = Path(__file__).with_name("widths.json")
"""Only in the static site's engine, which has no fonts and no fontTools."""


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
        if rights & _NO_SUBSET_OR_OUTLINES or (rights & _RESTRICTED and not rights & _ALLOWED):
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


class _Widths(FontFile):
    """Enough of a bundled font to lay out an SVG."""

    def __init__(self, bold: bool) -> None:
        self.bold, self.bundled = bold, True
        self._advances = json.loads(WIDTHS.read_bytes())[bold]

    def advance(self, character: str) -> float | None:
        return self._advances.get(character)


def width_tables() -> str:
    """The content of `WIDTHS`."""
    fonts = bundled_font(False), bundled_font(True)
    return json.dumps([{x: font.advance(x) for x in map(chr, font._names)} for font in fonts])


def bundled_path(bold: bool) -> Path:
    """DejaVu Sans, from Matplotlib's data. Importing Matplotlib would cost most of a second."""
    spec = find_spec("matplotlib")
    if spec is None or spec.origin is None:
        raise InputError("printing needs the fonts that come with Matplotlib: install matplotlib")
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / name


@cache
def bundled_font(bold: bool) -> FontFile:
    if sys.platform == "emscripten":
        return _Widths(bold)
    return FontFile(bundled_path(bold), bold, bundled=True)


def system_fonts(character: str, bold: bool) -> Iterator[FontFile]:
    """The machine's fonts that claim a character and can be embedded, the most fitting first."""
    from matplotlib import font_manager, ft2font

    ranked = []
    # Not `fontManager.ttflist`, which is cached on disk and so misses a font just installed.
    for path in map(Path, font_manager.findSystemFonts()):
        budget.check()
        with suppress(OSError, RuntimeError, ValueError):  # A damaged file, or only bitmaps.
            face = ft2font.FT2Font(str(path))
            entry = font_manager.ttfFontProperty(face)
            if face.get_char_index(ord(character)) and not re.search(_PLACEHOLDERS, entry.name):
                ranked.append((_rank(entry, bold), -path.stat().st_size, path))
    for *_, path in sorted(ranked):
        with suppress(InputError):
            yield _system_font(path, bold)


_system_font = lru_cache(maxsize=4)(FontFile)


def _rank(entry: FontEntry, bold: bool) -> tuple[int, bool, int]:
    family = next((i for i, x in enumerate(_JAPANESE) if re.search(x, entry.name)), len(_JAPANESE))
    odd = entry.style != "normal" or "Mono" in entry.name
    return family, odd, abs(int(entry.weight) - (700 if bold else 400))
