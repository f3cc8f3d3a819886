from collections import Counter

import pencilworks as pw
from pencilworks.crosscheck import brute, sat
from pencilworks.engine.solver import Solver
from pencilworks.values.state import OPEN
from tests.conformance import every_genre, judged, random_boards, reach


@every_genre
def test_the_example_has_one_answer_and_it_obeys_the_rules(kind):
    puzzle = pw.Puzzle.from_grid(kind.name, kind.example)
    solution = pw.solve(puzzle)
    assert solution.status == "unique"
    assert pw.check(puzzle, solution.answers[0]).valid
    assert pw.load(puzzle.link) == puzzle


@every_genre
def test_all_engines_find_the_same_answers_on_small_boards(kind):
    verdicts = Counter()
    for puzzle, variants, _ in random_boards(kind, "small", 2000 if kind.has("sat") else 300, 9):
        found = sorted(Solver(puzzle, variants).answers(None))
        assert found == sorted(brute.answers(puzzle, variants, None)), (puzzle.link, variants)
        if kind.has("sat"):
            assert found == sorted(sat.answers(puzzle, variants, None)), (puzzle.link, variants)
        verdicts[min(len(found), 2)] += 1
    assert min(verdicts[0], verdicts[1], verdicts[2]) >= 3


@every_genre
def test_a_second_engine_agrees_on_larger_boards(kind):
    for puzzle, variants, _ in random_boards(kind, "larger", 100, reach(kind)):
        expected = judged(puzzle, variants, 40)
        for solver in Solver(puzzle, variants), Solver(puzzle, variants, switchable=True):
            found = solver.answers(40)
            assert len(set(found)) == len(expected) == solver.count(40), (puzzle.link, variants)
            assert len(found) == 40 or sorted(found) == sorted(expected), (puzzle.link, variants)


@every_genre
def test_forced_cells_are_those_that_all_answers_share(kind):
    for puzzle, variants, _ in random_boards(kind, "forced", 100):
        answers = judged(puzzle, variants)
        forced = pw.solve(puzzle, variants=variants, forced=True).forced
        assert (forced is None) == (not answers)
        for r, c in puzzle.size.cells if answers else ():
            seen = {rows[r][c] for rows in answers}
            if forced[r, c] != OPEN:
                assert seen == {forced[r, c]}, puzzle.link
            elif kind.marks == "shading":
                assert len(seen) > 1, puzzle.link


@every_genre
def test_a_rival_differs_and_is_missing_only_when_the_answer_is_unique(kind):
    for puzzle, variants, _ in random_boards(kind, "rival", 100):
        answers, solver = judged(puzzle, variants), Solver(puzzle, variants)
        for rows in answers[:3]:
            assert solver.rival(rows) in ({*answers} - {rows} or {None})


@every_genre
def test_conflicting_clues_conflict_and_none_of_them_is_spare(kind):
    tried = 0
    for puzzle, variants, _ in random_boards(kind, "conflict", 150):
        if judged(puzzle, variants, 1):
            continue
        tried += 1
        assert pw.solve(puzzle, variants=variants).conflict.text.endswith(".")
        facts = Solver(puzzle, variants, switchable=True).contradiction()
        assert not _satisfiable(puzzle, variants, facts.clues, facts.covers), puzzle.link
        for spare in facts.clues:
            rest = [clue for clue in facts.clues if clue != spare]
            assert _satisfiable(puzzle, variants, rest, facts.covers), puzzle.link
    assert tried >= 10


def _satisfiable(puzzle, variants, clues, covers):
    if not puzzle.kind.has("sat"):
        dropped = dict.fromkeys(puzzle.clues.keys() - set(clues), -1)
        return bool(brute.answers(puzzle.with_cells(dropped), variants, 1))
    # Premises that admit nothing imply both colours of a cell.
    nothing = pw.State((OPEN * puzzle.width,) * puzzle.height)
    claims = [pw.State((x + nothing.rows[0][1:], *nothing.rows[1:])) for x in _two_marks(puzzle)]
    return not all(sat.follows(puzzle, variants, nothing, clues, covers, each) for each in claims)


def _two_marks(puzzle):
    return "#." if puzzle.kind.marks == "shading" else "#-"


@every_genre
def test_with_any_one_rung_off_both_searches_find_the_same_answers(kind):
    for puzzle, variants, _ in random_boards(kind, "off", 40, 9):
        expected = sorted(judged(puzzle, variants))
        for rung in kind.ladder:
            for options in {"without": [rung]}, {"up_to": rung}:
                found = pw.search(puzzle, limit=None, variants=variants, **options)
                assert sorted(answer.rows for answer in found.answers) == expected, options
            assert sorted(Solver(puzzle, variants, without=[rung]).answers(None)) == expected
