"""Results as JSON fields, the same for the command line, the server and the standalone page."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from pencilworks.formats.record import edge_lists, puzzle_record, state_record
from pencilworks.values.grid import Cell, Edge
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import Puzzle

if TYPE_CHECKING:
    from pencilworks.reasoning.explain import Explanation, Hint
    from pencilworks.reasoning.grade import Grade
    from pencilworks.reasoning.lessons import Lesson
    from pencilworks.reasoning.steps import Case, Step
    from pencilworks.solving.check import Verdict
    from pencilworks.solving.solve import Solution
    from pencilworks.values.violation import Violation

Fields = dict[str, Any]

GRADE_FIELDS = ("difficulty", "score", "rung", "direct", "techniques", "hardest")


def record(puzzle: Puzzle, added: Mapping[str, Any], carried: Mapping[str, Any] = {}) -> Fields:
    """A puzzle's record with a job's fields, and the `carried` ones that neither replaces."""
    own = puzzle_record(puzzle)
    return {**own, **{key: carried[key] for key in carried if key not in own}, **added}


def line(fields: Mapping[str, Any]) -> str:
    """One line of JSON. It is ASCII, so its bytes depend on no encoding."""
    import json

    return json.dumps(fields)


def cells(found: Iterable[Cell]) -> list[list[int]]:
    return [list(cell) for cell in found]


def solution_fields(solution: Solution) -> Fields:
    fields: Fields = {
        "status": solution.status,
        "answers": [list(answer) for answer in solution.answers],
        "ms": round(solution.ms, 3),
    }
    if forced := solution.forced:
        fields["forced"] = list(forced.rows)
        fields |= _edge_fields(forced.walls, forced.joins, "forced_")
    if conflict := solution.conflict:
        fields["conflict"] = {"cells": cells(conflict.cells), "text": conflict.text}
    return fields


def violation_fields(violation: Violation) -> Fields:
    return {"code": violation.code, "cells": cells(violation.cells), "message": violation.message}


def verdict_fields(verdict: Verdict) -> Fields:
    return {"valid": verdict.valid, "violations": list(map(violation_fields, verdict.violations))}


def step_fields(step: Step) -> Fields:
    fields = {
        "technique": step.technique,
        "rung": step.rung,
        "text": step.text,
        "because": cells(step.because),
        "sets": [list(mark) for mark in step.sets],
        **_edge_fields(step.walls, step.joins),
    }
    if step.cases:
        fields["cases"] = list(map(_case_fields, step.cases))
    if step.substeps:
        fields["substeps"] = [
            {**step_fields(each), "kind": each.kind, "depth": each.depth} for each in step.substeps
        ]
    return fields


def _case_fields(case: Case) -> Fields:
    return {
        "text": case.text,
        "sets": [list(mark) for mark in case.sets],
        **_edge_fields(case.walls, case.joins),
        "possible": case.possible,
    }


def explanation_fields(explanation: Explanation) -> Fields:
    return {
        "steps": list(map(step_fields, explanation.steps)),
        **state_record(explanation.state),
        "solved": explanation.solved,
        **_note_field(explanation.note),
    }


def hint_fields(hint: Hint) -> Fields:
    """`mistakes` if there are any, else `step`, which is null when none is left."""
    if hint.mistakes or hint.wrong_edges:
        fields: Fields = {"mistakes": cells(hint.mistakes)}
        if hint.wrong_edges:
            fields["wrong_edges"] = edge_lists(hint.wrong_edges)
    else:
        fields = {"step": step_fields(hint.step) if hint.step else None}
    return fields | _note_field(hint.note)


def lesson_fields(lesson: Lesson) -> Fields:
    """A record of the example, which `hint` can read."""
    taught = {name: getattr(lesson, name) for name in ("technique", "cost", "lesson")}
    edges = {"walls": edge_lists(lesson.state.walls), "joins": edge_lists(lesson.state.joins)}
    # Rows alone would be taken for a state whose walls were lost.
    kept = {} if mark_kind(lesson.puzzle.kind).shades else edges
    return record(lesson.puzzle, {**taught, **state_record(lesson.state), **kept})


def worked_lesson_fields(lesson: Lesson) -> Fields:
    return {**lesson_fields(lesson), "step": step_fields(lesson.step)}


def grade_fields(grade: Grade) -> Fields:
    return {name: getattr(grade, name) for name in GRADE_FIELDS}


def _edge_fields(walls: Iterable[Edge], joins: Iterable[Edge], prefix: str = "") -> Fields:
    both = {f"{prefix}walls": edge_lists(walls), f"{prefix}joins": edge_lists(joins)}
    return both if any(both.values()) else {}


def _note_field(note: str) -> Fields:
    return {"note": note} if note else {}
