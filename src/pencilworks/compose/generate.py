"""New puzzles, each proved to have one answer. See docs/generating.md for the methods."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from pencilworks.compose.aims import Aim, aims_of, is_direct, patience_of
from pencilworks.compose.distinct import Distinct
from pencilworks.compose.finishing.meaning import idea_of
from pencilworks.compose.finishing.search import Finishing
from pencilworks.compose.generator import generator_of
from pencilworks.compose.logbook import Logbook
from pencilworks.compose.looks import SYMMETRIES
from pencilworks.compose.method import Method
from pencilworks.compose.numbering import Numbering
from pencilworks.compose.order import Order, OutOfWork, Work
from pencilworks.compose.published import Published
from pencilworks.compose.recipe import Recipe
from pencilworks.compose.refusals import beyond_reach, wanted
from pencilworks.compose.shortfall import unfinished
from pencilworks.compose.steering import Steering
from pencilworks.compose.target import Target
from pencilworks.compose.themes.theming import UNTHEMED, Theming
from pencilworks.compose.variants import Painting
from pencilworks.compose.walking import Walking
from pencilworks.formats.entry import Entry
from pencilworks.formats.record import RECORD_VERSION, puzzle_record
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.grid import Size
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import Answer, Puzzle, fingerprint
from pencilworks.values.rng import Rng

REVISION = 2
"""Raised whenever a change to a method, the grades or the kernel alters what a seed gives."""


@dataclass(frozen=True)
class Generated:
    """A puzzle with its grade, and what it takes to make it again."""

    puzzle: Puzzle
    answer: Answer
    difficulty: str
    score: float
    rung: str
    seed: int
    index: int
    symmetry: str
    """The one that it was given, which the style picks if the recipe does not."""
    draw: str
    """Where the answer came from: `uniform` over all answers, `built` otherwise, or `given`."""
    recipe: Recipe = field(repr=False)
    revision: int = field(default=REVISION, repr=False)
    theme: str | None = None
    """The one that it was given, which the style picks if the recipe does not."""

    @property
    def style(self) -> str:
        return self.recipe.style

    @property
    def variants(self) -> tuple[str, ...]:
        """The changes of rules that it is under."""
        return tuple(self.recipe.variants)

    def record(self) -> dict[str, Any]:
        """As a line of `generate --json`."""
        names = ("difficulty", "score", "rung", "style", "symmetry", "draw", "seed", "index")
        return {
            "version": RECORD_VERSION,
            **puzzle_record(self.puzzle, self.variants),
            **({"variants": list(self.variants)} if self.variants else {}),
            "answer": list(self.answer),
            **{name: getattr(self, name) for name in names},
            **({"theme": self.theme} if self.theme else {}),
            "generator": self.revision,
            "recipe": self.recipe.settings(),
        }

    def _repr_svg_(self) -> str:
        return self.puzzle._repr_svg_()


def generate(
    genre: str,
    size: Size | None = None,
    *,
    count: int = 1,
    seed: int = 0,
    exclude: Iterable[Entry] | None = None,
    timeout: float | None = None,
    **settings: Any,
) -> list[Generated]:
    """`count` puzzles, no two alike, and the same as the command gives for this seed.

    None repeats a puzzle of `exclude`, or has nearly its answer: give files, puzzles or results.
    The settings are `style`, `difficulty`, `up_to`, `direct`, `needs`, `symmetry`, `theme`, an
    `answer` to find clues for, and the knobs `density`, `questions`, `max_number`, `large_squares`
    and `region_size`. An idea to finish is a `draft` with any `marks`, a `pattern`, the `usable`
    cells and the `numbers` allowed. `variants` change the rules.

    A request that cannot be met raises `InputError`, and one that was given up or ran out of time
    `BudgetError`. For an idea that is an `Unfinished`, which holds the nearest draft.
    """
    if type(count) is not int or count < 0:
        raise InputError(f"a count is a whole number that is not negative, not {count!r}")
    recipe = Recipe.of(genre, size, **settings)
    index = failures = 0
    with budget.limit(timeout):
        published = Published(exclude or ())
        published.check_answer(recipe.genre, recipe.answer)
        seen, found = Distinct(recipe.has_layout, len(published)), list[Generated]()
        while len(found) < count:
            try:
                made, failures = make(recipe, seed, index), 0
                is_excluded = bool(published.objection(made.puzzle, made.answer))
                if seen.admit(fingerprint(made.puzzle), is_excluded):
                    found.append(made)
            except OutOfWork:
                failures += 1
                if failures >= seen.patience or budget.is_spent():
                    raise
            index += 1
    return found


def make(recipe: Recipe, seed: int, index: int = 0) -> Generated:
    """Puzzle `index` of a seed, the same on any machine.

    `InputError` if no index can give one, and `BudgetError` if this one ran out of work.
    """
    if type(seed) is not int:
        raise InputError(f"a seed is a whole number, not {seed!r}")
    if reason := beyond_reach(recipe):
        raise InputError(f"cannot make any {wanted(recipe)}: {reason}")
    rng = stream_of(recipe, seed, index)
    aims = aims_of(recipe, rng)
    # What the style prefers, some requests cannot have.
    for aim in aims[:-1]:
        try:
            return _made(recipe, aim, rng, seed, index)
        except (OutOfWork, InputError):
            if budget.is_spent():
                raise
    return _made(recipe, aims[-1], rng, seed, index)


def stream_of(recipe: Recipe, seed: int, index: int) -> Rng:
    """Each recipe has its own, or one seed would give near twins at two difficulties."""
    settings = {name: x for name, x in recipe.settings().items() if name not in recipe.knobs}
    if (
        settings.keys() == {"genre", "size", "style"}
        and recipe.style == "plain"
        and not recipe.knobs
    ):
        return Rng(seed, index)  # The studies' findings rest on these draws.
    knobs = {name: float(value) for name, value in recipe.knobs.items()}
    return Rng(seed, index, json.dumps(settings | knobs, sort_keys=True))


def _made(recipe: Recipe, aim: Aim, rng: Rng, seed: int, index: int) -> Generated:
    symmetry, tiers, work, ceiling, theme, is_firm = aim
    name = theme.name if theme else None
    kind, crafted = recipe.kind, recipe.style == "crafted"
    part, answer = generator_of(kind), None if recipe.answer is None else tuple(recipe.answer)
    allowance = Work(work, frozenset(recipe.variants), patience_of(recipe))
    order = Order(recipe.grid, crafted, SYMMETRIES[symmetry], {}, allowance, answer, name)
    leaning = part.leaning(order, recipe.difficulty) if part.leaning else {}
    style = {**part.CRAFTED, **(part.whim(order, rng) if part.whim else {})} if crafted else {}
    order = replace(order, knobs={**style, **leaning, **recipe.knobs})
    direct = is_direct(recipe, tiers)
    target = Target(kind, order, tiers, recipe.up_to, direct, recipe.needs, ceiling, is_firm)
    method = usual = _method(recipe, target)
    numbers = recipe.brief.numbers if recipe.brief else None
    if theme or (numbers and not recipe.has_layout and not answer):
        method = Theming(theme or UNTHEMED, usual, target, recipe.knobs, numbers)
    log, found = Logbook(target, recipe.knobs), None
    try:
        if reason := method.objection():
            raise InputError(f"there is no {wanted(recipe)}: {reason}")
        found = Steering(method, log, rng).run()
    except OutOfWork:
        pass
    except BudgetError as limit:
        if not recipe.has_idea:
            raise
        raise unfinished(recipe, usual, log, limit) from None
    if found is None:
        raise unfinished(recipe, usual, log)
    (puzzle, rows), grade = found
    draw = "given" if answer else "uniform" if rows == method.uniform_draw else "built"
    graded = grade.difficulty, grade.score, grade.rung
    solution = Answer(puzzle, rows)
    return Generated(puzzle, solution, *graded, seed, index, symmetry, draw, recipe, theme=name)


def _method(recipe: Recipe, target: Target) -> Method:
    kind, order, brief = recipe.kind, target.order, recipe.brief
    if brief is None:
        doubts = target.doubts if target.up_to else None
        numbering = Painting if recipe.variants else Numbering
        return numbering(kind, order, doubts) if clue_kind(kind).numbered else Walking(kind, order)
    try:
        idea = idea_of(brief, kind, order)
    except InputError as error:
        raise InputError(f"there is no {wanted(recipe)}: {error}") from None
    is_choosy = bool(target.is_bounded or target.low or target.up_to or target.needs)
    return Finishing(idea, order, recipe.knobs, is_choosy)
