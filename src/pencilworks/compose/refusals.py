"""What to say of a recipe that cannot be met."""

from __future__ import annotations

from pencilworks.compose.generator import generator_of
from pencilworks.compose.recipe import Recipe
from pencilworks.compose.variants import unfitness
from pencilworks.reasoning.grade import DIFFICULTIES
from pencilworks.reasoning.steps import ASSUMPTION

# The score rates steps, so it can be high on a board that anyone solves by trying everything.
_TOO_SMALL_FOR_EXPERTS = 9


def beyond_reach(recipe: Recipe) -> str | None:
    """Why no search could meet it, if that is plain at once."""
    kind, difficulty, up_to = recipe.kind, recipe.difficulty, recipe.up_to
    if difficulty == DIFFICULTIES[-1] and recipe.grid.area <= _TOO_SMALL_FOR_EXPERTS:
        return f"a board of {_TOO_SMALL_FOR_EXPERTS} cells or fewer is too small to be expert"
    if recipe.needs == ASSUMPTION and recipe.direct:
        return "a direct puzzle is one that needs no assumption"
    if reason := unfitness(kind, recipe.variants):
        return reason
    if up_to is None:
        return None
    lowest = generator_of(kind).LOWEST_RUNG or kind.ladder[0]
    if kind.rung_order(up_to) < kind.rung_order(lowest):
        return f"that rung settles too little on its own; the lowest that will do is `{lowest}`"
    return None


def wanted(recipe: Recipe) -> str:
    """The request in words."""
    words = str(recipe.grid), "direct" * recipe.direct, recipe.difficulty, recipe.kind.title
    features = [f"{knob.replace('_', '-')} {value:g}" for knob, value in recipe.knobs.items()]
    if recipe.symmetry not in (None, "none"):
        features.insert(0, f"{recipe.symmetry} symmetry")
    if recipe.has_theme:
        features.insert(0, f"the theme `{recipe.theme}`")
    if recipe.answer:
        features.insert(0, "this answer")
    features[:0] = recipe.brief.words if recipe.brief else []
    having = f" with {' and '.join(features)}" if features else ""
    solves = [f"needs `{recipe.needs}`"] if recipe.needs else []
    solves += [f"`{recipe.up_to}` finishes"] if recipe.up_to else []
    solving = f" that {' and that '.join(solves)}" if solves else ""
    under = f" under {' and '.join(recipe.variants)}" if recipe.variants else ""
    return " ".join(filter(None, words)) + under + having + solving
