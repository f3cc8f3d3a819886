"""What to try for a recipe: first with all that its style prefers, and last just as asked."""

from __future__ import annotations

import math
from typing import NamedTuple

from pencilworks.compose.generator import generator_of
from pencilworks.compose.recipe import Recipe
from pencilworks.compose.themes.choosing import drawn_theme, themes_of
from pencilworks.compose.themes.theme import NO_THEME, Theme
from pencilworks.reasoning.grade import DIFFICULTIES
from pencilworks.reasoning.steps import ASSUMPTION
from pencilworks.reasoning.techniques.declaring import techniques_of
from pencilworks.values.rng import Rng

_SHARE_FOR_LOOKS = 10
_SHARE_FOR_PRACTICE = 2
_LOOKS_AREA, _ROOM_FOR_BOTH = 400, 100
_STAMINA_FOR_TECHNIQUES = 4


class Aim(NamedTuple):
    """One attempt at a recipe, with the work that it is allowed."""

    symmetry: str
    tiers: tuple[str, ...]
    work: int
    ceiling: float = math.inf
    theme: Theme | None = None
    is_firm: bool = False
    """Whether the style holds however late it is, since a plainer attempt will follow."""


def aims_of(recipe: Recipe, rng: Rng) -> list[Aim]:
    """With all that is preferred, then with less and less of it, and last just as asked."""
    tiers = (recipe.difficulty,) if recipe.difficulty else DIFFICULTIES
    theme = themes_of(recipe.kind).get(recipe.theme or NO_THEME)
    asked = Aim(recipe.symmetry or "none", tiers, _allowance(recipe), theme=theme)
    liked = _preferred(recipe, asked, rng)
    plainer = liked._replace(symmetry=asked.symmetry, theme=asked.theme)
    looks = [liked] if liked != plainer else []
    if liked.theme != asked.theme and _takes_symmetry(recipe):
        # A symmetry is soon met, and stands in for a theme that was not.
        looks.append(plainer._replace(symmetry="rotate"))
    work = min(asked.work // _SHARE_FOR_LOOKS, patience_of(recipe))
    aims = [each._replace(work=work, is_firm=True) for each in looks]
    if plainer != asked:
        # A technique is seldom needed beside dearer ones if it is not without them.
        share = _SHARE_FOR_PRACTICE if plainer.ceiling < math.inf and not recipe.brief else 0.5
        aims.append(plainer._replace(work=int(asked.work * share)))
    return [*aims, asked]


def _preferred(recipe: Recipe, aim: Aim, rng: Rng) -> Aim:
    """What a setter might choose where the recipe is silent: seldom expert, often symmetric."""
    if recipe.needs and not recipe.difficulty:
        # To practise a technique, it is best that nothing in the puzzle is harder.
        [cost] = [x.cost for x in techniques_of(recipe.kind) if x.name == recipe.needs]
        return aim._replace(ceiling=cost)
    if recipe.style != "crafted":
        return aim
    share = generator_of(recipe.kind).CRAFTED_SYMMETRY
    # On a larger board a theme or a symmetry is hard to see, and takes minutes to meet.
    is_free = recipe.answer is None and not recipe.has_layout and recipe.grid.area <= _LOOKS_AREA
    # Few drafts climb as far as expert with a symmetry.
    is_expert = recipe.difficulty == DIFFICULTIES[-1]
    is_bound = recipe.theme or recipe.brief or recipe.knobs
    if is_free and not is_bound:
        theme = drawn_theme(recipe.kind, recipe.grid, rng)
        aim = aim._replace(
            theme=theme if theme and (theme.suits_experts or not is_expert) else None
        )
    # So few small boards have both a theme and a symmetry that the same ones would keep coming.
    is_barred = is_expert or (aim.theme and recipe.grid.area < _ROOM_FOR_BOTH)
    if recipe.symmetry is None and is_free and not is_barred and rng.below(100) < share:
        aim = aim._replace(symmetry="rotate")
    return aim if recipe.difficulty else aim._replace(tiers=DIFFICULTIES[: 2 + rng.below(2)])


def _takes_symmetry(recipe: Recipe) -> bool:
    """Whether the style may give it one."""
    return recipe.symmetry is None and generator_of(recipe.kind).CRAFTED_SYMMETRY > 0


def _allowance(recipe: Recipe) -> int:
    stamina = generator_of(recipe.kind).STAMINA
    is_narrow = recipe.difficulty and (recipe.direct or recipe.needs or recipe.variants)
    if recipe.brief or recipe.has_theme or is_narrow:
        stamina = max(stamina, _STAMINA_FOR_TECHNIQUES)
    elif recipe.needs:
        stamina = 1  # Its work is done by techniques, which cost much the same in every genre.
    return int(stamina * _usual_work(recipe.grid.area))


def patience_of(recipe: Recipe) -> int:
    """The work after which the style gives way. A setter's own idea matters more than it does."""
    if recipe.brief or recipe.needs:
        return _usual_work(recipe.grid.area) // _SHARE_FOR_LOOKS
    return _allowance(recipe)


def _usual_work(area: int) -> int:
    return 100_000 + 10_000 * area + 30 * area**2


def is_direct(recipe: Recipe, tiers: tuple[str, ...]) -> bool:
    """Only an expert puzzle, or a plain one of no chosen grade, may need an assumption unasked."""
    if recipe.direct or recipe.needs:
        return recipe.needs != ASSUMPTION
    if recipe.variants and tiers == DIFFICULTIES[-2:-1]:
        return False  # The techniques that hold under a variant may be too few for a hard puzzle.
    return tiers != DIFFICULTIES[-1:] and (tiers != DIFFICULTIES or recipe.style == "crafted")
