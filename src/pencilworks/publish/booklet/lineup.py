"""Which puzzle goes where: every one is solved and graded, then numbered in rising difficulty."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, islice
from typing import NamedTuple

from pencilworks.batch.twins import Twins
from pencilworks.publish.design import Design
from pencilworks.publish.lettering import printable
from pencilworks.reasoning.explain import Explanation, explain
from pencilworks.reasoning.grade import DIFFICULTIES, Grade, grade, rate
from pencilworks.solving.solve import solve
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError, warn
from pencilworks.values.genre import Genre
from pencilworks.values.phrases import counted, listed
from pencilworks.values.puzzle import Puzzle

SEVERAL = "several answers"
NONE = "no answer"


@dataclass(frozen=True)
class Listing:
    """A puzzle as the book lists it."""

    puzzle: Puzzle
    answer: tuple[str, ...] | None
    rating: str
    """A difficulty, or what is wrong with it: `SEVERAL` or `NONE`."""
    score: float = 0
    number: int = 0
    hardest: int | None = None
    """The index of that step, if the book has hints."""

    @property
    def level(self) -> int:
        """1 for the easiest difficulty; 0 if it has none."""
        return DIFFICULTIES.index(self.rating) + 1 if self.rating in DIFFICULTIES else 0

    @cached_property
    def explanation(self) -> Explanation:
        return explain(self.puzzle)


class Chapter(NamedTuple):
    """A section, with its puzzles. One with no `title` is all of a genre, and goes by its name."""

    title: str
    listings: list[Listing]
    introduction: str = ""

    @property
    def name(self) -> str:
        return self.title or self.listings[0].puzzle.kind.title


def lined_up(
    puzzles: list[Puzzle], design: Design, progress: Callable[[], object]
) -> list[Chapter]:
    """Unless the order is kept, each section rises in difficulty and ends with its flawed."""
    solved = [_solved(place, puzzle) for place, puzzle in enumerate(puzzles, 1)]
    _object_to_flaws(solved, design.allow_flawed)
    _warn_of_repeats(solved)
    graded = []
    for place, listing in enumerate(solved, 1):
        graded.append(_graded(place, listing, design.hints))
        progress()
    chapters, count = _parted(graded, design), 0
    for _, listings, _ in chapters:
        if not design.keep_order:
            listings.sort(key=_size_then_score if design.is_paperback else _score_then_size)
        listings[:] = [replace(x, number=n) for n, x in enumerate(listings, count + 1)]
        count += len(listings)
    return chapters


def genres_of(listings: list[Listing]) -> list[Genre]:
    return list(dict.fromkeys(listing.puzzle.kind for listing in listings))


def extent(listings: list[Listing]) -> str:
    count = counted(len(listings), "puzzle")
    rated = sorted({(x.level, x.rating) for x in listings if x.level})
    ends = dict.fromkeys(rating for _, rating in rated[:1] + rated[-1:])
    return f"{count}, {' to '.join(ends)}" if ends else count


def _parted(listings: list[Listing], design: Design) -> list[Chapter]:
    if design.sections:
        rest = iter(listings)
        return [
            Chapter(printable(title), list(islice(rest, count)), introduction)
            for title, count, introduction in design.sections
        ]
    genres = genres_of(listings)
    if design.keep_order and len(list(groupby(x.puzzle.genre for x in listings))) > len(genres):
        return [Chapter("Puzzles", listings)]
    return [Chapter("", [x for x in listings if x.puzzle.kind == genre]) for genre in genres]


def _score_then_size(x: Listing) -> tuple[float, ...]:
    return not x.level, x.level, x.score, x.puzzle.size.area


def _size_then_score(x: Listing) -> tuple[float, ...]:
    """Boards of one size and difficulty come together, so that they share pages and a cell size."""
    return not x.level, x.level, x.puzzle.size.area, x.puzzle.height, x.score


def _solved(place: int, puzzle: Puzzle) -> Listing:
    solution = solve(puzzle, conflict=False)
    if solution.status == "timeout":
        raise BudgetError(f"the time ran out while solving {_named(place, puzzle)}")
    flaw = {"multiple": SEVERAL, "none": NONE}.get(solution.status, "")
    return Listing(puzzle, solution.answers[0].rows if solution.answers else None, flaw)


def _graded(place: int, listing: Listing, hints: bool) -> Listing:
    if listing.rating:
        return listing
    try:
        graded = grade(listing.puzzle) if hints else rate(listing.puzzle)
    except BudgetError as error:
        raise BudgetError(f"{error} while grading {_named(place, listing.puzzle)}") from None
    hardest = graded.hardest if isinstance(graded, Grade) else None
    return replace(listing, rating=graded.difficulty, score=graded.score, hardest=hardest)


def _object_to_flaws(listings: list[Listing], allowed: bool) -> None:
    flawed = [(place, x) for place, x in enumerate(listings, 1) if x.rating]
    if not flawed:
        return
    (place, first), others = flawed[0], [str(place) for place, _ in flawed[1:]]
    message = f"{_named(place, first.puzzle)} is not unique: it has {first.rating}"
    if others:
        message += f" (also not unique: {listed(others, most=10)})"
    if not allowed:
        raise InputError(f"{message}; mend it, or print it anyway with --allow-flawed")
    warn(message)


def _warn_of_repeats(listings: list[Listing]) -> None:
    first_place: dict[Puzzle, int] = {}
    repeats, twins = [], Twins[int]()
    for place, listing in enumerate(listings, 1):
        budget.check()
        puzzle, answer = listing.puzzle, listing.answer
        if (first := first_place.setdefault(puzzle.canonical(), place)) != place:
            repeats.append(f"{place} repeats {first}")
        elif answer and not listing.rating:
            if twin := twins.first(puzzle, answer):
                likeness = "nearly the" if twin.differences else "the"
                repeats.append(f"{place} has {likeness} same answer as {twin.name}")
            twins.add(puzzle, answer, place)
    if repeats:
        message = (
            f"in the input, counting rotations and reflections, puzzle {listed(repeats, most=10)}"
        )
        warn(message)


def _named(place: int, puzzle: Puzzle) -> str:
    title = printable(puzzle.title[:40])
    quoted = f", {title!r}" if title else ""
    return f"puzzle {place} of the input ({puzzle.kind.title} {puzzle.size}{quoted})"
