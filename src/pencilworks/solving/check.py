"""Judge an answer by the genre's plain rules."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import Answer, Puzzle
from pencilworks.values.rules import RULES
from pencilworks.values.state import BareRows, State, as_state, state_of
from pencilworks.values.violation import Violation


@dataclass(frozen=True)
class Verdict:
    """Whether an answer obeys the rules, and each place where it does not."""

    valid: bool
    violations: tuple[Violation, ...]

    def __bool__(self) -> bool:
        return self.valid


def check(
    puzzle: Puzzle, answer: Answer | State | Sequence[str], *, variants: Iterable[str] = ()
) -> Verdict:
    """Every broken rule, in the order that puzz.link checks them. Undecided cells are white."""
    chosen = puzzle.kind.checked_variants(variants)
    if answer is None:
        raise InputError("there is no answer to check")
    state = state_of(puzzle, answer)
    if mark_kind(puzzle.kind).letters and isinstance(given := as_state(answer), BareRows):
        # An answer in letters must spell every piece: none is filled in from its neighbours.
        state = replace(state, rows=given.rows)
    violations = []
    for each in RULES.of(puzzle.kind).check(puzzle, state, chosen):
        budget.check()
        violations.append(each)
    return Verdict(not violations, tuple(violations))
