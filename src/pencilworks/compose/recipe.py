"""Everything that decides a puzzle but its seed and index."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from pencilworks.compose.finishing.brief import SETTINGS, Brief
from pencilworks.compose.generator import generator_of
from pencilworks.compose.looks import SYMMETRIES, knobs_of, known_knobs
from pencilworks.compose.themes.choosing import themes_of
from pencilworks.compose.themes.theme import NO_THEME
from pencilworks.reasoning.grade import DIFFICULTIES
from pencilworks.reasoning.techniques.declaring import techniques_of
from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre, built_in_genres, find_genre
from pencilworks.values.grid import Grid, Size, parse_size
from pencilworks.values.kinds import mark_kind
from pencilworks.values.state import SHADED, WHITE

STYLES = ("plain", "crafted")
MAX_CELLS = 10_000

_CHOICES = ("style", "difficulty", "up_to", "symmetry", "direct", "needs", "theme")
"""The settings that are single values. One that is None or False is left out of a record."""


@dataclass(frozen=True)
class Recipe:
    """A checked request. What is None is left to the style. See docs/generating.md."""

    genre: str
    size: Size | None = None
    _: KW_ONLY
    style: str = "plain"
    difficulty: str | None = None
    up_to: str | None = None
    symmetry: str | None = None
    direct: bool = False
    needs: str | None = None
    theme: str | None = None
    knobs: Mapping[str, float] = field(default_factory=dict, hash=False)
    """Those that were given. Each knob is an attribute too, None if it was not."""
    answer: Sequence[str] | None = None
    brief: Brief | None = None
    """The draft, pattern and numbers that were given."""
    variants: Sequence[str] = ()

    def __post_init__(self) -> None:
        kind = find_genre(self.genre)
        generator_of(kind)
        answer = None if self.answer is None else _checked_answer(kind, self.answer)
        object.__setattr__(self, "genre", kind.name)
        size = self.brief.size(self.size) if self.brief else self.size
        object.__setattr__(self, "size", _checked_size(size, answer))
        object.__setattr__(self, "answer", answer)
        if self.grid.area > MAX_CELLS:
            raise InputError(f"{self.grid} is past the limit for generating, {MAX_CELLS:,} cells")
        check_choice("style", self.style, STYLES)
        if self.difficulty is not None:
            check_choice("difficulty", self.difficulty, DIFFICULTIES)
        if self.symmetry is not None:
            check_choice("symmetry", self.symmetry, SYMMETRIES)
        if self.up_to is not None:
            kind.checked_rung(self.up_to)
        if not isinstance(self.direct, bool):
            raise InputError(f"direct is True or False, not {self.direct!r}")
        if self.needs is not None:
            _check_technique(kind, self.needs)
        for name, value in self.knobs.items():
            _check_knob(kind, name, value)
        if self.has_theme:
            _check_theme(self)
        object.__setattr__(self, "variants", tuple(sorted(kind.checked_variants(self.variants))))
        if self.variants:
            _check_variants(self)

    @property
    def kind(self) -> Genre:
        return find_genre(self.genre)

    @property
    def grid(self) -> Grid:
        assert isinstance(self.size, Grid)
        return self.size

    @property
    def has_layout(self) -> bool:
        """Whether the setter has said anything of where clues go."""
        return bool(self.brief and (self.brief.draft or self.brief.pattern or self.brief.usable))

    @property
    def has_theme(self) -> bool:
        """Whether one was asked for by name."""
        return self.theme not in (None, NO_THEME)

    @property
    def has_idea(self) -> bool:
        """Whether the setter has asked for more than a size, a grade and a look."""
        return bool(self.brief or self.has_theme or self.direct or self.needs)

    def __getattr__(self, name: str) -> float | None:
        if name.startswith("_") or name not in known_knobs(*built_in_genres(), self.kind):
            raise AttributeError(f"a recipe has no attribute {name!r}")
        return self.knobs.get(name)

    def settings(self) -> dict[str, Any]:
        """As JSON, without what was left to the style. `Recipe.of(**settings)` is this recipe."""
        given: dict[str, Any] = {"genre": self.genre, "size": str(self.size)}
        given |= {name: getattr(self, name) or None for name in _CHOICES}
        every = {**given, **self.knobs, "answer": self.answer and list(self.answer)}
        every |= self.brief.settings() if self.brief else {}
        every["variants"] = list(self.variants) or None
        return {name: value for name, value in every.items() if value is not None}

    @classmethod
    def of(cls, genre: str, size: Size | None = None, **settings: Any) -> Recipe:
        """With each knob as a setting of its own. An unknown setting is bad input."""
        known = known_knobs(*built_in_genres(), find_genre(genre))
        for name in settings:
            check_choice("setting", name, setting_names(find_genre(genre)))
        knobs = {name: x for name in known if (x := settings.pop(name, None)) is not None}
        brief = Brief.of(find_genre(genre), {x: settings.pop(x, None) for x in SETTINGS})
        return cls(genre, size, knobs=knobs, brief=brief, **settings)


def setting_names(kind: Genre) -> list[str]:
    return [*_CHOICES, *known_knobs(*built_in_genres(), kind), "answer", "variants", *SETTINGS]


def check_choice(what: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"unknown {what} {str(value)[:40]!r}; choose from: {', '.join(choices)}")


def _check_technique(kind: Genre, name: str) -> None:
    if not techniques_of(kind):
        raise InputError(f"{kind.title} declares no techniques, so none can be needed")
    check_choice(f"{kind.title} technique", name, [x.name for x in techniques_of(kind)])


def _check_theme(recipe: Recipe) -> None:
    kind, themes = recipe.kind, themes_of(recipe.kind)
    check_choice(f"{kind.title} theme", recipe.theme, [*themes, NO_THEME])
    theme = themes[str(recipe.theme)]
    if recipe.has_layout or recipe.answer:
        raise InputError(
            "a theme lays out the board itself, so it cannot go with a draft, a pattern, "
            "usable cells or an answer"
        )
    if not theme.fits(recipe.grid):
        board = f"{'a square board of ' * theme.is_square}at least {theme.least_side}"
        raise InputError(
            f"the theme `{theme.name}` needs {board} rows and columns, not {recipe.grid}"
        )
    allowed: Collection[int] = range(1, int(recipe.knobs.get("max_number", MAX_CELLS)) + 1)
    if recipe.brief and recipe.brief.numbers:
        allowed = [each for each in recipe.brief.numbers if each in allowed]
    if theme.suits and not theme.suits(allowed):
        raise InputError(
            f"the theme `{theme.name}` cannot be shown with the numbers that are allowed"
        )


def _check_variants(recipe: Recipe) -> None:
    tuned = {
        "the crafted style": recipe.style == "crafted",
        "a theme": recipe.has_theme,
        "a technique to need": recipe.needs,
        "a draft, a pattern or a choice of numbers": recipe.brief,
    }
    for what in filter(tuned.get, tuned):
        raise InputError(f"{what} is for the standard rules only, so it cannot go with a variant")


def _check_knob(kind: Genre, name: str, value: object) -> None:
    spelled = name.replace("_", "-")
    if name not in knobs_of(kind):
        known = ", ".join(each.replace("_", "-") for each in knobs_of(kind)) or "none"
        raise InputError(f"{kind.title} has no knob {spelled}; it has: {known}")
    _, least, most, _ = knobs_of(kind)[name]
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        raise InputError(f"{spelled} is a number from {least} to {most}, not {value!r}")


def _checked_size(size: Size | None, answer: tuple[str, ...] | None) -> Grid:
    if answer is None:
        if size is None:
            raise InputError("give a size, such as 8 or 6x9, or an answer to find clues for")
        return parse_size(size)
    drawn = parse_size((len(answer), len(answer[0])))
    if size is not None and parse_size(size) != drawn:
        raise InputError(f"the size is {parse_size(size)}, but the answer is {drawn}")
    return drawn


def _checked_answer(kind: Genre, answer: Sequence[str]) -> tuple[str, ...]:
    rows = tuple(answer.split() if isinstance(answer, str) else answer)
    if not rows or not all(isinstance(row, str) for row in rows):
        raise InputError("an answer is a list of row strings")
    allowed = SHADED + (mark_kind(kind).letters or WHITE)
    for r, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(f"row {r} of the answer has {len(row)} cells, not {len(rows[0])}")
        for c, mark in enumerate(row, 1):
            if mark not in allowed:
                raise InputError(
                    f"r{r}c{c} of the answer is {mark!r}, not one of: {' '.join(allowed)}"
                )
    return rows
