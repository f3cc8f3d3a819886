import pencilworks as pw
from pencilworks.values.state import OPEN, state_of
from tests.conformance import every_genre, judged, random_boards, reach


def half_done(puzzle, answer, rng):
    """Some of an answer's cells and, with pieces, some of its edges."""
    whole, share = state_of(puzzle, answer), rng.fraction() * 0.6
    rows = ["".join(x if rng.fraction() < share else OPEN for x in row) for row in answer]
    walls, joins = (
        frozenset(each for each in sorted(edges) if rng.fraction() < share / 2)
        for edges in (whole.walls, whole.joins)
    )
    if puzzle.kind.marks == "pieces" and rng.below(2):
        rows = [OPEN * puzzle.width] * puzzle.height
    return pw.State(tuple(rows), walls, joins)


def within(part, whole):
    """Whether one state's marks are all in another."""
    cells = zip("".join(part.rows), "".join(whole.rows), strict=True)
    edges = part.walls <= whole.walls and part.joins <= whole.joins
    return edges and all(mine in (OPEN, theirs) for mine, theirs in cells)


def boards_with_states(kind, label, count):
    for puzzle, variants, rng in random_boards(kind, label, count, reach(kind)):
        # Loose letters cannot say which of two touching twins they belong to.
        variants -= {"twins"}
        if answers := judged(puzzle, variants, 60):
            yield puzzle, variants, answers, half_done(puzzle, rng.choice(answers), rng)


@every_genre
def test_no_rung_excludes_an_answer_and_fixpoints_grow_up_the_ladder(kind):
    for puzzle, variants, answers, state in boards_with_states(kind, "sound", 120):
        below = start = state_of(puzzle, state)
        for rung in kind.ladder:
            reached = pw.climb(puzzle, up_to=rung, state=state, variants=variants)
            assert not reached.contradiction and within(below, reached.state), (puzzle.link, rung)
            below = reached.state
        for answer in (state_of(puzzle, rows) for rows in answers):
            assert within(below, answer) == within(start, answer), (puzzle.link, variants)


@every_genre
def test_probe_never_finishes_an_ambiguous_board(kind):
    for puzzle, variants, _ in random_boards(kind, "finish", 150):
        reached, answers = pw.climb(puzzle, variants=variants), judged(puzzle, variants, 2)
        assert not reached.solved or [reached.state.rows] == answers, puzzle.link
        assert not (reached.contradiction and answers), puzzle.link


@every_genre
def test_a_hint_is_a_true_new_step_or_says_that_none_is_left(kind):
    for puzzle, variants, answers, state in boards_with_states(kind, "hint", 80):
        start, hint = state_of(puzzle, state), pw.hint(puzzle, state, variants=variants)
        assert not hint.mistakes
        if hint.step is None:
            assert hint.note
            assert not pw.climb(puzzle, state=state, variants=variants).written
            continue
        after = hint.step.applied(puzzle, start)
        assert after != start
        for answer in (state_of(puzzle, rows) for rows in answers):
            assert within(after, answer) == within(start, answer), (puzzle.link, variants)
