"""The last resort. With fewer techniques than a genre has, small boards need it in every form."""

import pytest

import pencilworks as pw
from pencilworks.reasoning.efforts import OFF_THE_SCALE
from pencilworks.reasoning.grade import rate
from pencilworks.reasoning.techniques import assuming, solve
from pencilworks.reasoning.techniques.declaring import techniques_of
from pencilworks.values.state import untouched, with_marks
from tests.conformance import follows, is_refuted
from tests.conformance.test_explanations import assert_well_told
from tests.shared import more_puzzles, needs_shared

GENRES = ["choco-banana", "heteromino", "tasquare", "norinori"]
NO_VARIANTS = frozenset()
STUBBORN = pw.load("cbanana/6/6/3iddh9q4gdg2j1l")


@pytest.fixture
def beginner(monkeypatch):
    def cheap(kind):
        return [each for each in techniques_of(kind) if each.cost <= 2]

    monkeypatch.setattr(solve, "techniques_of", cheap)


def last_resort(genre):
    return pw.techniques(genre)[-1]


def assert_each_line_follows(puzzle, before, step):
    """From what it cites, all of which stands on the board at that point of the argument."""
    boards = [before]
    for line in step.substeps:
        if line.kind == "assume":
            boards.append(boards[-1])
        elif line.is_direct:
            cited = line.grounds
            assert with_marks(boards[-1], cited.marks, cited.walls, cited.joins) == boards[-1]
            judge = is_refuted if line.kind == "contradiction" else follows
            assert judge(puzzle, NO_VARIANTS, line), line.text
        assert line.depth == len(boards) - 2
        boards[-1] = with_marks(boards[-1], line.sets, line.walls, line.joins)
        if line.kind == "contradiction":
            boards.pop()
    assert len(boards) == 1 and follows(puzzle, NO_VARIANTS, step)


@pytest.mark.parametrize("genre", GENRES)
def test_the_lines_of_an_assumption_are_techniques(genre):
    lesson = last_resort(genre)
    assert not lesson.step.is_direct
    assert all(each.is_direct for each in lesson.step.substeps[1:])
    assert_each_line_follows(lesson.puzzle, lesson.state, lesson.step)


@pytest.mark.parametrize("genre", GENRES)
def test_a_direct_explanation_stops_before_the_first_assumption(genre):
    lesson = last_resort(genre)
    found = pw.explain(lesson.puzzle, state=lesson.state, direct=True)
    assert not found.steps and found.note.startswith("Only an assumption would go on")
    assert not pw.grade(lesson.puzzle).direct


def test_an_assumption_keeps_to_cheap_techniques_where_they_will_do():
    puzzle = pw.load("cbanana/6/6/k7i7n2j22g1h2ifh")
    costs = {each.technique: each.cost for each in pw.techniques(puzzle.genre)}
    lines = [line for step in pw.explain(puzzle).steps for line in step.substeps[1:]]
    assert lines and max(costs[line.technique] for line in lines) < 4


@pytest.mark.parametrize("genre", GENRES)
def test_counting_the_choices_changes_no_step(genre):
    puzzle = last_resort(genre).puzzle
    solves = (solve.Solve(puzzle, NO_VARIANTS, untouched(puzzle)) for _ in range(2))
    one, three = (
        [(x.on, x.off) for x in y.advances(choices=n)] for y, n in zip(solves, (1, 3), strict=True)
    )
    assert one == three


def test_assumptions_nest_where_no_single_one_fails(beginner):
    explanation, state, deepest = pw.explain(STUBBORN), untouched(STUBBORN), 0
    assert_well_told(STUBBORN, explanation)
    for step in explanation.steps:
        assert_each_line_follows(STUBBORN, state, step)
        deepest = max([deepest, *(line.depth for line in step.substeps)])
        state = step.applied(STUBBORN, state)
    assert explanation.solved and deepest > 0
    assert pw.grade(STUBBORN).score == rate(STUBBORN).score > OFF_THE_SCALE


def test_a_proof_that_is_too_long_says_so_and_names_its_clues(beginner, monkeypatch):
    monkeypatch.setattr(assuming, "MOST_MOVES", 0)
    monkeypatch.setattr(assuming, "_MOST_UNGUIDED", 0)
    explanation = pw.explain(STUBBORN)
    untold = [step for step in explanation.steps if "too long to print" in step.text]
    assert explanation.solved and untold
    assert all(follows(STUBBORN, NO_VARIANTS, x) and x.grounds.clues for x in untold)


@needs_shared
def test_the_hardest_published_boards_have_a_reason_for_every_step():
    rows = [row for row in more_puzzles() if row["genre"] == "choco-banana"]
    assert len(rows) == 2
    for explanation in (pw.explain(pw.load(row["link"])) for row in rows):
        assert explanation.solved
        assert all(x.is_direct for step in explanation.steps for x in step.substeps[-1:])
