import pytest

import pencilworks as pw
from pencilworks.reasoning.narration import Narrator
from pencilworks.values.genre import find_genre
from pencilworks.values.grid import MIRROR
from pencilworks.values.state import state_of, untouched, with_marks
from tests.conformance.test_explanations import assert_well_told, follows
from tests.shared import corpus, needs_shared

GENRES = ["choco-banana", "heteromino", "tasquare", "norinori"]
NO_VARIANTS = frozenset()


def example(genre):
    return pw.Puzzle.from_grid(genre, find_genre(genre).example)


@needs_shared
@pytest.mark.parametrize("genre", GENRES)
def test_every_unique_corpus_puzzle_is_explained_to_its_recorded_answer(genre):
    for row in corpus(genre):
        explanation = pw.explain(puzzle := pw.load(row["link"]))
        assert explanation.solved == (row["status"] == "unique"), row["id"]
        if explanation.solved:
            assert list(explanation.state.rows) == row["answer"], row["id"]
        if puzzle.size.area <= 400:
            assert_well_told(puzzle, explanation)


@needs_shared
@pytest.mark.parametrize("genre", GENRES)
def test_the_hardest_steps_of_real_puzzles_follow_from_what_they_cite(genre):
    rows = [row for row in corpus(genre) if row["height"] * row["width"] <= 100]
    for puzzle in (pw.load(row["link"]) for row in rows[:: 1 + len(rows) // 8]):
        steps = sorted(
            pw.explain(puzzle).steps, key=lambda step: -puzzle.kind.rung_order(step.rung)
        )
        assert all(follows(puzzle, NO_VARIANTS, step) for step in steps[:4]), puzzle.link
        if steps:
            assert pw.grade(puzzle) == pw.grade(puzzle.moved(MIRROR))


@pytest.mark.parametrize("genre", GENRES)
def test_the_check_on_steps_fails_when_their_grounds_are_taken_away(genre):
    puzzle = example(genre)
    for step in pw.explain(puzzle).steps:
        bare = pw.Step(step.rung, step.text, (), step.sets, step.walls, step.joins)
        assert follows(puzzle, NO_VARIANTS, step) and not follows(puzzle, NO_VARIANTS, bare)


@pytest.mark.parametrize("genre", GENRES)
def test_a_mark_that_only_a_full_search_shows_still_follows_from_what_it_cites(genre):
    puzzle = example(genre)
    start, answer = untouched(puzzle), state_of(puzzle, pw.solve(puzzle).answers[0])
    narrator = Narrator(puzzle, NO_VARIANTS, start, 0)
    truths = set(narrator.problem.marks.literals(answer)).difference(narrator.problem.givens)
    step = narrator._told(narrator._search(list(truths), True))
    assert "full search" in step.text and follows(puzzle, NO_VARIANTS, step)


@pytest.mark.parametrize("genre", GENRES)
def test_an_explanation_goes_on_from_a_state_or_names_its_mistakes(genre):
    puzzle = example(genre)
    whole = pw.explain(puzzle)
    half = whole.steps[0].applied(puzzle, untouched(puzzle))
    rest = pw.explain(puzzle, state=half)
    assert rest.solved and rest.state.rows == whole.state.rows
    assert set(whole.steps[0].sets).isdisjoint(x for step in rest.steps for x in step.sets)
    assert pw.explain(puzzle, state=whole.state).steps == ()


def test_an_explanation_from_wrong_marks_names_them():
    puzzle = example("tasquare")
    rows = list(pw.solve(puzzle).answers[0])
    rows[0] = {"#": ".", ".": "#"}[rows[0][0]] + "?" * 4
    found = pw.explain(puzzle, state=rows)
    assert (found.steps, found.solved) == ((), False)
    assert found.note == "No answer has the marks at r1c1."


def test_an_explanation_says_why_it_stops():
    ambiguous = pw.Puzzle.from_grid("choco-banana", ["1 . . .", ". . . .", ". . . ."])
    assert "more than one answer" in pw.explain(ambiguous).note
    assert "11 cells undecided" in pw.explain(ambiguous, up_to="value").note
    assert "no answer" in pw.explain(pw.Puzzle.from_grid("tasquare", ["0 ."])).note
    with pytest.raises(pw.InputError, match="no rung 'pairs'"):
        pw.explain(ambiguous, up_to="pairs")
    with pytest.raises(pw.InputError, match="several answers"):
        pw.grade(ambiguous)


@pytest.mark.parametrize("genre", GENRES)
def test_hints_applied_to_plain_rows_reach_the_answer(genre):
    puzzle = example(genre)
    state = untouched(puzzle)
    while step := pw.hint(puzzle, state.rows).step:
        assert step.sets and follows(puzzle, NO_VARIANTS, step)
        state = with_marks(state, step.sets)
    assert state.rows == pw.solve(puzzle).answers[0].rows


def test_a_hint_names_the_marks_that_contradict_the_answer():
    puzzle = example("tasquare")
    rows = list(pw.solve(puzzle).answers[0])
    rows[0] = {"#": ".", ".": "#"}[rows[0][0]] + "?" * 4
    hint = pw.hint(puzzle, rows)
    assert (hint.step, hint.mistakes) == (None, ((0, 0),))


def test_a_hint_names_a_wrong_wall():
    puzzle = example("heteromino")
    join = min(state_of(puzzle, pw.solve(puzzle).answers[0]).joins)
    hint = pw.hint(puzzle, pw.State(untouched(puzzle).rows, walls=frozenset([join])))
    assert (hint.wrong_edges, hint.mistakes) == ((join,), join)


def test_on_an_ambiguous_board_marks_can_be_wrong_only_together():
    hint = pw.hint(pw.Puzzle.blank("choco-banana", 3, 4), ["???#", "?##?", "?#.?"])
    assert hint.mistakes == ((1, 1), (1, 2), (2, 1), (2, 2))


def test_a_plain_search_stops_at_its_cap_and_says_so():
    found = pw.search(pw.Puzzle.blank("tasquare", 6, 6), up_to="shape", limit=None, cap=50)
    assert (found.branch_points, found.capped) == (50, True)


def test_a_full_board_that_breaks_a_higher_rung_is_not_solved():
    reached = pw.climb(pw.Puzzle.blank("heteromino", 1, 6), up_to="fit")
    assert (reached.state.rows, reached.solved, reached.contradiction) == (("------",), False, True)


def test_a_join_into_a_black_cell_is_a_mistake():
    puzzle, join = example("heteromino"), ((0, 0), (1, 0))
    hint = pw.hint(puzzle, pw.State(untouched(puzzle).rows, joins=frozenset([join])))
    assert (hint.mistakes, hint.wrong_edges) == (((0, 0),), (join,))


def test_a_large_board_is_explained_as_soundly():
    tile = example("heteromino").grid
    rows = [" # ".join([row] * 9) for row in (*tile, "# # # #")] * 9
    puzzle = pw.Puzzle.from_grid("heteromino", rows)
    explanation = pw.explain(puzzle)
    assert_well_told(puzzle, explanation)
    assert explanation.solved and pw.check(puzzle, explanation.state).valid
    assert follows(puzzle, NO_VARIANTS, explanation.steps[-1])
