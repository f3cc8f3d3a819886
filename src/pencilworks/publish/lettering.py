"""Users' words, made fit to set on one line."""

from __future__ import annotations

import unicodedata

# Controls, format marks, surrogates: XML forbids some of them, and none has a glyph.
_UNSEEN = ("Cc", "Cf", "Cs")


def printable(text: str) -> str:
    """With accents composed, white space collapsed, and invisible characters dropped."""
    if not (text.isascii() and text.isprintable()):
        text = "".join(x for x in unicodedata.normalize("NFC", text) if x.isspace() or _seen(x))
    return " ".join(text.split())


def _seen(character: str) -> bool:
    return not (
        unicodedata.category(character) in _UNSEEN
        or character in "\ufffe\uffff"
        or unicodedata.name(character, "").startswith("VARIATION SELECTOR")
    )
