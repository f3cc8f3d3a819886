"""What a player asks: how the board stands, a hint, a rung's reach, the whole explanation."""

from __future__ import annotations

from dataclasses import dataclass

from pencilworks.compose.practice import practice
from pencilworks.formats import results
from pencilworks.formats.record import state_record
from pencilworks.formats.results import Fields
from pencilworks.reasoning import records
from pencilworks.reasoning.explain import explain, hint
from pencilworks.reasoning.ladder import climb
from pencilworks.reasoning.lessons import techniques
from pencilworks.service.bodies import Position, about
from pencilworks.service.limits import Lane
from pencilworks.service.requests import serves
from pencilworks.solving.records import violation_fields
from pencilworks.solving.review import can_be_finished, review
from pencilworks.values.errors import InputError
from pencilworks.values.state import state_of


@dataclass(kw_only=True)
class Question(Position):
    mistakes_only: bool = about(False, description="Do not look for the next step.")


@dataclass(kw_only=True)
class Ascent(Position):
    up_to: str | None = None


@dataclass(kw_only=True)
class Explaining(Position):
    from_state: bool = about(False, description="Go on from the marks given.")
    direct: bool = about(False, description="Stop where only an assumption would go on.")


@serves("POST", "review", Lane.QUICK)
def reviewed(position: Position) -> Fields:
    """`solved`; `errors`, which no further marks can mend; the cells of `satisfied` clues."""
    entry = position.entry()
    found = review(entry.puzzle, entry.marks)
    return {
        "solved": found.solved,
        "errors": list(map(violation_fields, found.errors)),
        "satisfied": results.cells(found.satisfied),
    }


@serves("POST", "hint", Lane.ASKED)
def hinted(question: Question) -> Fields:
    """`step`, or `mistakes` and `wrong_edges`, as `pencilworks hint --json` adds them.

    `unsolvable` says that the puzzle itself has no answer.
    """
    entry = question.entry()
    puzzle, state = entry.puzzle, state_of(entry.puzzle, entry.marks)
    if question.mistakes_only and can_be_finished(puzzle, state):
        return {"mistakes": [], "unsolvable": False}
    found = hint(puzzle, state)
    unsolvable = not (found.step or found.mistakes or can_be_finished(puzzle))
    return {**records.hint_fields(found), "unsolvable": unsolvable}


@serves("POST", "climb", Lane.ASKED)
def climbed(ascent: Ascent) -> Fields:
    """The `state` that the rungs `up_to` one reach from the marks given.

    Also `written` (row, column and rung of each cell), `share`, `solved` and `contradiction`.
    """
    entry = ascent.entry()
    found = climb(entry.puzzle, up_to=ascent.up_to, state=entry.marks)
    return {
        **state_record(found.state),
        "written": [[*cell, rung] for cell, rung in sorted(found.written.items())],
        "share": found.share,
        "solved": found.solved,
        "contradiction": found.contradiction,
    }


@serves("POST", "explain", Lane.SLOW)
def explained(asked: Explaining) -> Fields:
    """`steps`, `state` and `solved`, as `pencilworks explain --json` adds them."""
    entry = asked.entry()
    state = entry.marks if asked.from_state else None
    return records.explanation_fields(explain(entry.puzzle, state=state, direct=asked.direct))


@serves("GET", "techniques/{genre}", Lane.ASKED)
def taught(genre: str) -> list[Fields]:
    """The records of `pencilworks techniques GENRE --json`, each with its example's `step`."""
    return list(map(records.worked_lesson_fields, techniques(genre)))


@serves("GET", "practice/{genre}/{technique}", Lane.SLOW)
def practised(genre: str, technique: str, skip: int = 0) -> Fields:
    """A record whose marks make this technique the next step. `skip` passes over some.

    `from_bank` is false for the lesson's own example, and `cut_short` is true if that is only
    because time ran out before the whole bank was searched.
    """
    if skip < 0:
        raise InputError(f"skip counts from 0, so it cannot be {skip}")
    found = practice(genre, technique, skip)
    graded = {"difficulty": found.difficulty} if found.difficulty else {}
    source = {"from_bank": bool(graded), "cut_short": found.cut_short}
    return results.record(found.puzzle, {**state_record(found.state), **graded, **source})
