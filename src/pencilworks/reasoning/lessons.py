"""The techniques of each genre, as a learner meets them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from pencilworks.reasoning.explain import hint
from pencilworks.reasoning.steps import Staged, Step
from pencilworks.reasoning.techniques.declaring import techniques_of
from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre, all_genres, find_genre
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State


@dataclass(frozen=True)
class Lesson(Staged):
    """A technique, with an example: a puzzle, and a state from which a hint uses it."""

    genre: str
    technique: str
    cost: float
    """How hard it is to see, from 1 for what the rules say outright."""
    lesson: str
    puzzle: Puzzle
    state: State

    @cached_property
    def step(self) -> Step:
        """That hint."""
        step = hint(self.puzzle, self.state).step
        assert step is not None, f"the example of {self.technique} has no next step"
        return step


def techniques(genre: str | None = None) -> list[Lesson]:
    """The techniques of one genre or of all, the easiest of each first."""
    kinds = all_genres() if genre is None else (find_genre(genre),)
    return [
        Lesson(name, each.name, each.cost, each.lesson, *each.example.board(name))
        for name, declared in ((kind.name, techniques_of(kind)) for kind in kinds)
        for each in declared
    ]


def checked_technique(kind: Genre, name: str) -> str:
    names = [each.name for each in techniques_of(kind)]
    if name not in names:
        known = ", ".join(names) or "none"
        raise InputError(f"{kind.title} has no technique {name[:40]!r}; it has: {known}")
    return name
