"""How far a draft is from unique. Every suggestion lowers this, so following them must end.

With no answer, it is what the draft demands and then how much of that clashes. With several, it is
how many there are, and past `MOST_COUNTED` how many cells they leave undecided.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pencilworks.engine.solver import AnswerRows
from pencilworks.engine.survey import Clashes, Survey
from pencilworks.values import budget
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import clue_kind, mark_kind
from pencilworks.values.puzzle import EMPTY, Puzzle

MOST_COUNTED = 200

# Work is in conflicts on a 10×10. A larger board is allowed more of them, and pays more to set up.
_USUAL_AREA = 100
_SETTING_UP = 30
_ANSWERS_A_CONFLICT = 3
_A_QUESTION = 1_500
_A_DRAFT = 4_000
_A_CLASH = 1_000


@dataclass(frozen=True)
class Standing:
    answers: int
    exact: bool = True
    undecided: list[Cell] | None = None
    """None if it was not needed, or too hard to find."""
    clashes: Clashes = field(default_factory=lambda: Clashes([], 0))

    @property
    def trouble(self) -> int:
        """Conflicts that overlap count as one, so the clues that had to go are added."""
        return len(self.clashes.conflicts) + self.clashes.dropped


def demands(puzzle: Puzzle) -> int:
    """The numbers, the regions, or the cells that need a piece. An edit can always take one off."""
    if clue_kind(puzzle.kind).has_regions:
        return len(puzzle.regions)
    return len(puzzle.clues) if mark_kind(puzzle.kind).shades else puzzle.cells.count(EMPTY)


class Judge:
    """Measures drafts of one size, and counts the work, which is the same on every machine."""

    def __init__(self, area: int) -> None:
        self._scale = max(1, area // _USUAL_AREA)
        self.spent = 0
        self.allowed = _A_QUESTION * self._scale
        """The conflicts after which an edit is too hard to judge."""

    @contextmanager
    def survey(self, puzzle: Puzzle, *, switchable: bool = False) -> Iterator[Survey]:
        budget.check()
        survey = Survey(puzzle, switchable=switchable)
        yield survey
        self.spent += _SETTING_UP * (3 if switchable else 1) + survey.work // self._scale

    def draft(self, puzzle: Puzzle, seen: list[AnswerRows]) -> Standing:
        """Its verdict is found however hard it is. Some of its answers are added to `seen`."""
        # A new number is sure to leave fewer answers. Other edits are measured against the truth.
        work = _A_DRAFT * self._scale if clue_kind(puzzle.kind).numbered else None
        with self.survey(puzzle) as survey:
            seen += survey.answers(2)
            self.allowed = max(self.allowed, 4 * survey.work)
            if len(seen) < 2:
                return Standing(1) if seen else self.impossible(puzzle)
            count, gave_up = survey.tally(MOST_COUNTED, work)
            exact = count < MOST_COUNTED and not gave_up
            return Standing(max(count, 2), exact, survey.undecided(work, seen))

    def edited(self, puzzle: Puzzle, bar: int) -> Standing | None:
        """Counts answers as far as `bar`. None if that is too hard, as it would be to solve."""
        with self.survey(puzzle) as survey:
            count, gave_up = survey.tally(bar, self.allowed)
            self.spent += count // _ANSWERS_A_CONFLICT
            if gave_up:
                return None
            if count < MOST_COUNTED:
                return Standing(count, count < bar)
            return Standing(count, False, survey.undecided(self.allowed))

    def impossible(self, puzzle: Puzzle) -> Standing:
        with self.survey(puzzle, switchable=True) as survey:
            clashes = survey.clashes(_A_CLASH * self._scale)
        if not clashes.conflicts:  # It was too hard to place, so everything is in doubt.
            clashes = Clashes([list(puzzle.size.cells)], puzzle.size.area)
        return Standing(0, clashes=clashes)
