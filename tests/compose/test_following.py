"""Suggestions for drafts that are far from unique, with the SAT engine checking what they claim."""

from itertools import combinations

import pytest

from benchmarks.drafts import draft as random_draft
from pencilworks.compose.bank import bank
from pencilworks.compose.edit_search import EditSearch
from pencilworks.compose.generate import generate
from pencilworks.compose.standing import demands
from pencilworks.compose.suggest import suggest
from pencilworks.engine.survey import Survey
from pencilworks.formats.reading import load
from pencilworks.solving.check import check
from pencilworks.solving.solve import solve
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError
from pencilworks.values.puzzle import EMPTY, QUESTION, Puzzle
from tests.compose.setting import GENRES, NUMBER_GENRES, sat_answers

HEART = [". ? ? . ? ? .", "? . . ? . . ?", "? . . . . . ?", ". ? . . . ? .", ". . ? . ? . ."]
HEART += [". . . ? . . .", ". . . . . . .", ". . . . . . ."]


def assert_claims(each):
    assert len(sat_answers(each.puzzle, each.answers + each.exact)) == each.answers
    assert bool(each.conflicts) == (each.answers == 0)


def differing(answers):
    boards = ["".join(rows) for rows in answers]
    return [at for at, marks in enumerate(zip(*boards, strict=True)) if len(set(marks)) > 1]


@pytest.mark.parametrize("genre", GENRES)
def test_following_the_first_suggestion_ends_in_a_unique_puzzle(genre):
    for puzzle in (Puzzle.blank(genre, 4, 5), *(random_draft(genre, 5, x) for x in range(3))):
        count = len(sat_answers(puzzle))
        for _ in range(puzzle.size.area):
            if not (found := suggest(puzzle, limit=2)):
                break
            best = found[0]
            assert_claims(best)
            if not best.answers:
                assert not count and demands(best.puzzle) <= demands(puzzle)
            puzzle, count = best.puzzle, best.answers
        assert len(sat_answers(puzzle)) == 1


@pytest.mark.parametrize("genre", [*NUMBER_GENRES, "heteromino"])
def test_an_intended_answer_can_be_followed_too(genre):
    puzzle = Puzzle.blank(genre, 4, 3)
    answer = solve(puzzle).answers[0].rows
    if genre in NUMBER_GENRES:
        puzzle, answer = Puzzle.blank(genre, 4, 4), generate(genre, 4)[0].answer.rows
    for _ in range(puzzle.size.area):
        if not (found := suggest(puzzle, answer, limit=1)):
            break
        puzzle, answer = found[0].puzzle, found[0].answer or answer
        assert check(puzzle, answer)
    assert sat_answers(puzzle) == [answer]


@pytest.mark.parametrize("link", ["tasquare/6/6/k3zj3k", "cbanana/6/6/m11x11m"])
def test_one_of_two_mistakes_is_mended(link):
    found = suggest(load(link), limit=2)
    assert [(each.answers, each.conflicts) for each in found] == [(0, 1)] * 2
    assert found[0].record()["count"] == "0" and not sat_answers(found[0].puzzle)
    assert sat_answers(suggest(found[0].puzzle, limit=1)[0].puzzle)


def test_two_misprints_are_both_moved_back():
    puzzle = bank("choco-banana", size=10)[0].puzzle
    slips = [
        {old: EMPTY, new: puzzle[old]}
        for old in puzzle.clues
        for new in puzzle.size.neighbours(old)
        if puzzle[new] == EMPTY
    ]
    slips = [x for x in slips if solve(puzzle.with_cells(x), conflict=False).status == "none"]
    draft = puzzle.with_cells(slips[0] | slips[-1])
    halfway = {puzzle.with_cells(slips[0]), puzzle.with_cells(slips[-1])}
    (mended, *_) = [each.puzzle for each in suggest(draft) if each.puzzle in halfway]
    assert puzzle in [each.puzzle for each in suggest(mended)]


@pytest.mark.parametrize("genre", NUMBER_GENRES)
def test_the_conflicts_that_are_counted_are_real_and_apart(genre):
    most = 0
    for puzzle in (random_draft(genre, 5, index) for index in range(6)):
        conflicts = Survey(puzzle, switchable=True).clashes(1000).conflicts
        assert bool(conflicts) != bool(sat_answers(puzzle, 1))
        assert all(set(a).isdisjoint(b) for a, b in combinations(conflicts, 2))
        for cells in conflicts:
            alone = Puzzle.blank(genre, 5, 5).with_cells({cell: puzzle[cell] for cell in cells})
            assert not sat_answers(alone, 1)
        most = max(most, len(conflicts))
    assert most > 1


@pytest.mark.parametrize("genre", GENRES)
def test_undecided_cells_are_those_where_the_answers_differ(genre):
    puzzle = suggest(Puzzle.blank(genre, 3, 4), limit=1)[0].puzzle
    for each in (Puzzle.blank(genre, 3, 4), puzzle):
        cells = Survey(each).undecided(None)
        assert list(map(each.size.offset, cells)) == differing(sat_answers(each, None))


def test_answers_that_no_number_tells_apart_are_redrawn():
    best = suggest(load("tasquare/3/3/j2j"))[0]
    assert best.unique and best.text.startswith("Redraw")
    assert_claims(best)


def test_a_region_too_broad_to_cut_gives_up_a_domino():
    best = suggest(load("norinori/6/6/c4o000oa2000"))[0]
    assert best.unique and best.text.endswith("a region of their own.")
    assert_claims(best)


@pytest.mark.parametrize("genre", ["heteromino", "norinori"])
@pytest.mark.parametrize("skipped", [0, 1, 2])
def test_larger_edits_stand_behind_the_single_ones(genre, skipped, monkeypatch):
    def run(search):
        for edits in list(search._fallbacks())[skipped:]:
            search._round(() if search.gains else edits, 1000)

    monkeypatch.setattr(EditSearch, "run", run)
    draft = Puzzle.blank(genre, 3, 6)
    best = suggest(draft, limit=1)[0]
    assert best.answers < len(sat_answers(draft, None))
    assert ("Redraw" if skipped else ", then ") in best.text
    assert_claims(best)


@pytest.mark.parametrize("genre", NUMBER_GENRES)
def test_an_open_board_gets_small_numbers_and_in_its_question_marks(genre):
    heart = Puzzle.from_grid(genre, HEART)
    found = suggest(heart)
    assert len(found) == 5 and heart[found[0].cells[0]] == QUESTION
    assert all(1 <= each.puzzle[each.cells[0]] <= 9 for each in found)


def test_the_best_so_far_is_given_when_time_runs_out_and_is_said_to_be(monkeypatch):
    draft, judged, gain = Puzzle.blank("tasquare", 5, 5), [], EditSearch._gain
    assert all(each.complete for each in suggest(draft))
    monkeypatch.setattr(EditSearch, "_gain", lambda *given: judged.append(1) or gain(*given))
    with budget.limit(None, lambda: len(judged) > 2):
        found = suggest(draft)
    assert [(each.complete, each.record()["complete"]) for each in found] == [(False, False)] * 2
    with budget.limit(None, lambda: True), pytest.raises(BudgetError):
        suggest(draft)
