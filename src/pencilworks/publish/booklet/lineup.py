"""Which puzzle goes where: every one is solved and graded, then numbered in rising difficulty."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace

from pencilworks.batch.twins import Twins
from pencilworks.publish.lettering import printable
from pencilworks.reasoning.grade import DIFFICULTIES, rate
from pencilworks.solving.solve import solve
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError, InputWarning
from pencilworks.values.phrases import listed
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

    @property
    def level(self) -> int:
        """1 for the easiest difficulty; 0 if it has none."""
        return DIFFICULTIES.index(self.rating) + 1 if self.rating in DIFFICULTIES else 0


def lined_up(
    puzzles: list[Puzzle], allow_flawed: bool, progress: Callable[[], object]
) -> list[list[Listing]]:
    """A section for each genre, in the order they first appear. Flawed puzzles end a section."""
    solved = [_solved(place, puzzle) for place, puzzle in enumerate(puzzles, 1)]
    _object_to_flaws(solved, allow_flawed)
    _warn_of_repeats(solved)
    sections: dict[str, list[Listing]] = {}
    for place, listing in enumerate(solved, 1):
        sections.setdefault(listing.puzzle.genre, []).append(_graded(place, listing))
        progress()
    numbered, count = [], 0
    for section in sections.values():
        section.sort(key=lambda x: (not x.level, x.level, x.score, x.puzzle.size.area))
        numbered.append([replace(x, number=n) for n, x in enumerate(section, count + 1)])
        count += len(section)
    return numbered


def _solved(place: int, puzzle: Puzzle) -> Listing:
    solution = solve(puzzle, conflict=False)
    if solution.status == "timeout":
        raise BudgetError(f"the time ran out while solving {_named(place, puzzle)}")
    flaw = {"multiple": SEVERAL, "none": NONE}.get(solution.status, "")
    return Listing(puzzle, solution.answers[0].rows if solution.answers else None, flaw)


def _graded(place: int, listing: Listing) -> Listing:
    if listing.rating:
        return listing
    try:
        graded = rate(listing.puzzle)
    except BudgetError as error:
        raise BudgetError(f"{error} while grading {_named(place, listing.puzzle)}") from None
    return replace(listing, rating=graded.difficulty, score=graded.score)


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
    warnings.warn(message, InputWarning, stacklevel=2)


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
        warnings.warn(message, InputWarning, stacklevel=2)


def _named(place: int, puzzle: Puzzle) -> str:
    title = printable(puzzle.title[:40])
    quoted = f", {title!r}" if title else ""
    return f"puzzle {place} of the input ({puzzle.kind.title} {puzzle.size}{quoted})"
