"""Heteromino's techniques see all that its rungs do, and tell a piece whole."""

from collections import Counter

import pencilworks as pw
from pencilworks.genres.heteromino import GENRE
from pencilworks.genres.heteromino.techniques import TECHNIQUES
from pencilworks.reasoning.techniques.player import Player
from pencilworks.reasoning.techniques.view import View
from pencilworks.values.bitboard import any_bit, bits
from pencilworks.values.state import state_of, untouched, with_marks
from tests.conformance import judged, random_boards
from tests.shared import corpus, needs_shared

RUNG_BY_RUNG = {
    "whole-piece",
    "only-piece",
    "different-piece",
    "too-large",
    "identical-wall",
    "count-in-threes",
}


def test_six_of_them_see_all_that_the_rungs_below_probe_do():
    chosen, outcomes = [x for x in TECHNIQUES if x.name in RUNG_BY_RUNG], Counter()
    for puzzle, variants, rng in random_boards(GENRE, "rungs", 250, 42):
        view = View(puzzle, variants)
        now = start = view.position(untouched(puzzle))
        if start.open and (answers := judged(puzzle, variants, 1)):
            end, share = view.position(state_of(puzzle, answers[0])), rng.fraction() / 2
            some = sum(mark for mark in bits(start.open) if rng.fraction() < share)
            wrong = any_bit(start.open, rng) * rng.below(2)
            now = start.marked(
                (end.on ^ wrong) & (some | wrong), (end.off ^ wrong) & (some | wrong)
            )
        state = with_marks(untouched(puzzle), [], view.edges(now.off), view.edges(now.on))
        climbed = pw.climb(puzzle, up_to="hetero", state=state, variants=variants)
        player = Player(chosen, now)
        while (lines := player.round()) and not lines[-1].fails:
            pass
        if not lines:
            assert not climbed.contradiction, (puzzle.link, variants, state)
            assert not player.now.open & ~view.position(climbed.state).open, (puzzle.link, state)
        outcomes[bool(lines), bool(variants)] += 1
    assert len(outcomes) == 4 and min(outcomes.values()) > 10


def test_a_piece_gets_its_letters_and_walls_in_the_step_that_finishes_it():
    for made in [x for x in pw.bank("heteromino") if x.puzzle.size.area <= 49][::8]:
        # Black cells alone may fence in a piece, which is then finished before any step.
        state = state_of(made.puzzle, untouched(made.puzzle))
        for step in pw.explain(made.puzzle).steps:
            lettered = [x for line in step.substeps if not line.depth for x in line.sets]
            assert len(lettered) == len({mark[:2] for mark in lettered})
            state = with_marks(state, step.sets, step.walls, step.joins)
            assert state == state_of(made.puzzle, state), step.text
        assert state.rows == made.answer.rows


@needs_shared
def test_published_puzzles_need_no_assumption():
    rows = corpus("heteromino")
    assert rows and all(pw.explain(pw.load(row["link"]), direct=True).solved for row in rows)


def test_a_loose_letter_that_chooses_among_answers_is_read():
    assert pw.explain(pw.Puzzle.blank("heteromino", 2, 3), state=["F??", "???"]).state.rows == (
        "FFJ",
        "FJJ",
    )


def test_a_loose_letter_takes_some_rungs_as_far_as_it_does_in_a_climb():
    puzzle, rows = pw.load("heteromino/6/3/c7b7h7b"), ["?7?#F?", "#??L??", "??-#JJ"]
    asked = {"state": rows, "without": ["probe"]}
    assert pw.explain(puzzle, **asked).state.rows == pw.climb(puzzle, **asked).state.rows


def test_the_rows_of_an_example_are_enough_for_a_hint_of_its_name():
    lessons = pw.techniques("heteromino")
    other = [x for x in lessons if pw.hint(x.puzzle, x.state.rows).step.technique != x.technique]
    # Two pairs have to be joined first, by steps that cost at least as much.
    assert [each.technique for each in other] == ["too-large"]
