from collections import Counter

import pytest

import pencilworks as pw
from pencilworks.reasoning.grade import rate
from pencilworks.values.grid import SYMMETRIES
from pencilworks.values.state import OPEN, state_of, untouched, with_marks
from tests.conformance import every_genre, follows, judged, random_boards, reach


def assert_well_told(puzzle, explanation):
    """Each step marks something new, cites only what is there, and is a sentence."""
    state = untouched(puzzle)
    for step in explanation.steps:
        assert step.sets or step.walls or step.joins
        assert all(state[r, c] == OPEN for r, c, _ in step.sets)
        assert all(state[r, c] == mark for r, c, mark in step.grounds.marks)
        assert state.walls >= set(step.grounds.walls) and state.joins >= set(step.grounds.joins)
        for told in step, *step.substeps:
            assert told.text.endswith(".") and "  " not in told.text and " ," not in told.text
        assert step.technique and all(each.technique for each in step.substeps)
        assert step.is_direct == (not step.substeps) or not puzzle.kind.has("techniques")
        if step.substeps:
            kinds = [each.kind for each in step.substeps]
            assert kinds[0] == "assume" and kinds.count("assume") == kinds.count("contradiction")
        state = with_marks(state, step.sets, step.walls, step.joins)
    assert state == explanation.state


@every_genre
def test_an_explanation_ends_at_what_is_forced(kind):
    for puzzle, variants, _ in random_boards(kind, "explain", 250, reach(kind)):
        explanation = pw.explain(puzzle, variants=variants)
        answers = judged(puzzle, variants, 2)
        assert_well_told(puzzle, explanation)
        assert explanation.solved == (len(answers) == 1) != bool(explanation.note), puzzle.link
        if len(answers) == 1:
            assert explanation.state.rows == answers[0]
        elif answers:
            forced = pw.solve(puzzle, variants=variants, forced=True).forced
            assert explanation.state.rows == forced.rows, puzzle.link


@every_genre
def test_each_step_follows_from_what_it_cites_alone(kind):
    if not kind.has("sat"):
        pytest.skip("the genre has no SAT encoding")
    rungs = set()
    for puzzle, variants, _ in random_boards(kind, "cites", 120, 36):
        for step in pw.explain(puzzle, variants=variants).steps:
            assert follows(puzzle, variants, step), (puzzle.link, variants, step.text)
            rungs.add(step.rung)
    assert rungs >= set(kind.ladder)


@every_genre
def test_up_to_a_rung_an_explanation_stops_at_its_fixpoint(kind):
    for puzzle, variants, _ in random_boards(kind, "up to", 60, reach(kind)):
        if not judged(puzzle, variants, 1):
            continue
        for height, rung in enumerate(kind.ladder):
            explanation = pw.explain(puzzle, up_to=rung, variants=variants)
            reached = pw.climb(puzzle, up_to=rung, variants=variants)
            assert state_of(puzzle, explanation.state) == reached.state, (puzzle.link, rung)
            assert all(kind.rung_order(step.rung) <= height for step in explanation.steps)


@every_genre
def test_without_a_rung_an_explanation_stops_at_the_fixpoint_of_the_others(kind):
    for puzzle, variants, rng in random_boards(kind, "without", 60, reach(kind)):
        if judged(puzzle, variants, 1):
            asked = {"without": rng.choice(kind.ladder), "variants": variants}
            end = state_of(puzzle, pw.explain(puzzle, **asked).state)
            assert end == pw.climb(puzzle, **asked).state, (puzzle.link, asked)


@every_genre
def test_the_rung_of_a_step_is_the_lowest_that_reaches_it(kind):
    if not kind.has("techniques"):
        pytest.skip("its steps are the rungs' own")
    for puzzle, variants, _ in random_boards(kind, "rung", 30, 36):
        state = untouched(puzzle)
        for step in pw.explain(puzzle, variants=variants).steps:
            ends = (pw.climb(puzzle, state=state, up_to=x, variants=variants) for x in kind.ladder)
            reached = [step.applied(puzzle, each.state) == each.state for each in ends]
            assert kind.rung_order(step.rung) == [*reached, True].index(True), puzzle.link
            state = step.applied(puzzle, state)


@every_genre
def test_the_grade_names_the_lowest_rung_that_finishes_in_any_orientation(kind):
    graded = 0
    for puzzle, _, _ in random_boards(kind, "grade", 250, min(reach(kind), 20), variants=False):
        if pw.solve(puzzle, conflict=False).status != "unique":
            continue
        graded += 1
        grade = pw.grade(puzzle)
        finishing = [rung for rung in kind.ladder if pw.climb(puzzle, up_to=rung).solved]
        assert grade.rung == [*finishing, "search"][0], puzzle.link
        steps = pw.explain(puzzle).steps
        assert grade.techniques == Counter(step.technique for step in steps)
        assert grade.direct == all(step.is_direct for step in steps)
        assert not steps or steps[grade.hardest].is_direct == grade.direct
        assert (grade.difficulty, grade.score, grade.rung) == rate(puzzle)
        assert all(pw.grade(puzzle.moved(turn)) == grade for turn in SYMMETRIES[1:4:2])
    assert graded >= 3
