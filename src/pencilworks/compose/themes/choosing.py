"""A genre's themes, and the one that a crafted puzzle is given."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from pencilworks.compose.themes.theme import Theme
from pencilworks.values.genre import Genre, find_genre
from pencilworks.values.grid import Grid
from pencilworks.values.parts import Part
from pencilworks.values.rng import Rng


class Themed(Protocol):
    """A genre's `themes` part, which it may do without."""

    THEMES: Sequence[Theme]


THEMED = Part[Themed]("themes", Themed)


def themes_of(kind: Genre) -> dict[str, Theme]:
    part = THEMED.find(kind)
    return {each.name: each for each in part.THEMES} if part else {}


def themes(genre: str) -> dict[str, str]:
    """Each `theme` that `generate` takes for a genre, with its description."""
    return {name: each.description for name, each in themes_of(find_genre(genre)).items()}


def drawn_theme(kind: Genre, size: Grid, rng: Rng) -> Theme | None:
    """Each by its share. What the shares leave, or the board has no room for, is no theme."""
    every = themes_of(kind).values()
    drawn = [x for x in every if x.least_side_unasked <= min(size)]
    whole = 100 - sum(x.share for x in every if x not in drawn)
    lot = whole * rng.fraction() if any(x.share for x in every) else 100
    for theme in drawn:
        if (lot := lot - theme.share) < 0:
            return theme if theme.fits(size) else None
    return None
