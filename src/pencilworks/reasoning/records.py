"""Steps, hints, lessons and grades as JSON fields, the same for the command and the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pencilworks.formats.record import edge_lists, state_record
from pencilworks.formats.results import Fields, cells, edge_fields, record
from pencilworks.values.kinds import mark_kind

if TYPE_CHECKING:
    from pencilworks.reasoning.explain import Explanation, Hint
    from pencilworks.reasoning.grade import Grade
    from pencilworks.reasoning.lessons import Lesson
    from pencilworks.reasoning.steps import Case, Step

GRADE_FIELDS = ("difficulty", "score", "rung", "direct", "techniques", "hardest")


def step_fields(step: Step) -> Fields:
    fields = {
        "technique": step.technique,
        "rung": step.rung,
        "text": step.text,
        "because": cells(step.because),
        "sets": [list(mark) for mark in step.sets],
        **edge_fields(step.walls, step.joins),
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
        **edge_fields(case.walls, case.joins),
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


def _note_field(note: str) -> Fields:
    return {"note": note} if note else {}
